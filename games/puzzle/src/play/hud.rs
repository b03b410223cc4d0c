//! What stands around the board: the counts, the tools, and the lesson or the rules.

use std::fmt::{self, Display};

use misket::prelude::*;

use super::{
    Layout, Phase, Play, Tool,
    clock::{HURRY_SECONDS, TICKS_PER_SECOND},
    lesson,
};
use crate::{
    Phrase, Puzzle,
    kit::Kit,
    look::{Button, Icon, Look, hand, overlay, place, star},
    progress::Source,
    words::*,
};

/// How long a pressed tool or a changed count wobbles.
pub const BOUNCE_SECONDS: f32 = 0.45;

const TOOLS: [Tool; 4] = [Tool::Undo, Tool::Restart, Tool::Hint, Tool::Pause];

impl Tool {
    /// Its name, its sign, and its key as a player reads it.
    fn face(self) -> (Phrase, Icon, &'static str) {
        match self {
            Self::Undo => (UNDO, Icon::Undo, "Z"),
            Self::Restart => (RESTART, Icon::Restart, "R"),
            Self::Hint => (HINT, Icon::Hint, "H"),
            Self::Pause => (PAUSE, Icon::Pause, "Esc"),
        }
    }

    fn is_pressed(self, ctx: &Context) -> bool {
        let (letter, key, pad) = match self {
            Self::Undo => ('z', Some(Key::Backspace), Pad::West),
            Self::Restart => ('r', None, Pad::Select),
            Self::Hint => ('h', None, Pad::North),
            Self::Pause => ('p', Some(Key::Escape), Pad::Start),
        };
        ctx.input.pressed(letter) || key.is_some_and(|key| ctx.input.pressed(key)) || ctx.input.pressed(pad)
    }
}

/// A zoom that starts at `from` and springs to 1.
fn bounce(ctx: &Context, since: f32, from: f32) -> f32 {
    if ctx.settings().reduced_motion {
        1.0
    } else {
        from.lerp(1.0, Ease::Spring.at((ctx.time() - since) / BOUNCE_SECONDS))
    }
}

impl<P: Puzzle> Play<P> {
    pub(super) fn tool_asked_for(&self, ctx: &Context) -> Option<Tool> {
        TOOLS.into_iter().find(|&tool| ctx.ui.clicked(self.id_of(tool)) || tool.is_pressed(ctx))
    }

    pub(super) fn id_of(&self, tool: Tool) -> ((&'static str, usize), usize) {
        (("tool", tool as usize), self.tool_set)
    }

    pub fn ui(&self, kit: &Kit<P>, ctx: &Context, ui: &mut Ui, is_under_dialog: bool) {
        let look = Look::new(P::THEME, ctx);
        let layout = Layout::new(look, lesson::<P>(self.source).is_some());
        if !self.is_covered(kit) {
            self.picture.pieces(ctx, &self.table, &mut |role, rect, name| {
                place(ui, rect, |ui| {
                    ui.column().size(rect.size().x, rect.size().y).role(role).label(name);
                });
            });
        }
        place(ui, layout.plate, |ui| self.plate(kit, look, ui, &layout));
        let trouble = if let Phase::Troubled(trouble) = self.phase { Some(trouble) } else { None };
        if look.is_wide || trouble.is_none() {
            place(ui, layout.words, |ui| self.words(look, ui, &layout));
        }
        for tool in TOOLS.into_iter().filter(|&tool| trouble.is_none() || tool == Tool::Pause) {
            self.tool(look, ui, tool, layout.tools[tool as usize]);
        }
        if let Some(trouble) = trouble {
            self.trouble_panel(look, ui, &layout, trouble);
        } else if look.is_wide && look.unit > 0.9 && !ctx.input.uses_touch() {
            let under = layout.tools[Tool::Hint as usize].moved(Vec2::Y * 76.0 * layout.unit);
            place(ui, under, |ui| {
                let keys = ui.text(P::KEYS.of(ctx)).font(10.5 * layout.unit, Weight::SemiBold).width(under.size().x);
                look.panel(keys, 14.0 * layout.unit).padding(10.0 * layout.unit, 9.0 * layout.unit);
            });
        }
        if let Some(step) = self.table.hint.filter(|_| self.is_open() && !self.gestures.is_pressing()) {
            overlay(ctx, ui, |canvas| {
                hand(canvas, look, self.picture.pointing(&self.table, step), kit.drift.at(canvas))
            });
        }
        if !is_under_dialog {
            self.dialog(kit, look, ui);
        }
    }

    fn tool(&self, look: Look, ui: &mut Ui, tool: Tool, rect: Rect) {
        let (ctx, theme, (name, icon, key)) = (look.ctx, P::THEME, tool.face());
        let is_idle = tool == Tool::Undo && self.table.moves().is_empty();
        let hue = match tool {
            _ if is_idle => theme.dull,
            Tool::Hint => theme.gold,
            Tool::Pause => theme.chapters[self.table.chapter],
            Tool::Undo | Tool::Restart => theme.plain,
        };
        let button = Button::new(name.of(ctx), hue);
        let button =
            look.pick(if tool == Tool::Pause { button.sign(icon) } else { button.tile(icon) }, button.icon(icon));
        let zoom = match self.search {
            // It breathes while the solver thinks.
            Some((_, true)) if tool == Tool::Hint => 0.92 - 0.06 * cos((ctx.time() - self.last_tool.1) * 9.0),
            _ if self.last_tool.0 == tool => bounce(ctx, self.last_tool.1, 0.84),
            _ => 1.0,
        };
        place(ui, rect, |ui| {
            look.button(ui, self.id_of(tool), button, rect.size()).zoom(zoom).disabled(is_idle).children(|ui| {
                if look.is_wide && !ctx.input.uses_touch() {
                    ui.layer().across(Place::End).children(|ui| {
                        let cap = ui.text(key).role(Role::Group).font(10.0 * look.unit, Weight::ExtraBold);
                        look.panel(cap, 7.0 * look.unit)
                            .padding(7.0 * look.unit, 3.0 * look.unit)
                            .above(-5.0 * look.unit);
                    });
                }
            });
        });
    }

    /// What the board is called, and a line about it.
    pub(super) fn names(&self, ctx: &Context) -> (impl Display, impl Display) {
        let (source, language) = (self.source, ctx.settings().language);
        let name = fmt::from_fn(move |f| match source {
            Source::Level(level) => write!(f, "{} {level}", LEVEL.said_in(language)),
            Source::Daily(_) => f.write_str(DAILY.said_in(language)),
            Source::Endless(_) => f.write_str(ENDLESS.said_in(language)),
            Source::Code => f.write_str(SHARED.said_in(language)),
        });
        let about = fmt::from_fn(move |f| match source {
            Source::Level(_) => f.write_str(P::CHAPTERS[source.chapter()].said_in(language)),
            Source::Daily(date) if language == Language::Turkish => {
                write!(f, "{:02}.{:02}.{}", date.day, date.month, date.year)
            }
            Source::Daily(date) => date.fmt(f),
            Source::Endless(difficulty) => f.write_str(DIFFICULTIES[difficulty].said_in(language)),
            Source::Code => f.write_str(SHARED_BOARD.said_in(language)),
        });
        (name, about)
    }

    fn plate(&self, kit: &Kit<P>, look: Look, ui: &mut Ui, layout: &Layout) {
        let (ctx, unit, size) = (look.ctx, layout.unit, layout.plate.size());
        let (name, about) = self.names(ctx);
        let plate = if look.is_wide { ui.column().along(Place::Center) } else { ui.row() };
        let plate = look.panel(plate, look.pick(19.0, 26.0) * unit).size(size.x, size.y).appear("plate", 0.0);
        plate.padding(look.pick(6.0, 12.0) * unit, 0.0).gap(look.pick(4.0, 10.0) * unit).line_height(1.15).children(
            |ui| {
                ui.column()
                    .center()
                    .width(look.pick(96.0, 176.0) * unit)
                    .rigid()
                    .gap(look.pick(1.0, 3.0) * unit)
                    .children(|ui| {
                        ui.text(name)
                            .role(Role::Heading)
                            .font(look.pick(15.5, 26.0) * unit, Weight::ExtraBold)
                            .one_line();
                        if look.is_wide {
                            ui.text(about).font(12.5 * unit, Weight::SemiBold).color(P::THEME.faint).one_line();
                        }
                        let side = look.pick(21.0, 46.0) * unit;
                        let stars = ui.picture(vec2(3.0 * side, side), |canvas| {
                            let (before, now, since) = self.shown_stars;
                            let change = (canvas.time() - since) / BOUNCE_SECONDS;
                            for slot in 0..3 {
                                let at = vec2(f32::from(slot) + 0.5, 0.5) * side;
                                let size = match (slot < before, slot < now) {
                                    (true, true) => 1.0,
                                    (false, true) => Ease::Back.at(change),
                                    (true, false) => Ease::Back.at(1.0 - change),
                                    (false, false) => 0.0,
                                };
                                star(canvas, look, at, side * 0.46, false);
                                star(canvas, look, at, side * 0.48 * size, true);
                            }
                        });
                        stars.label(format_args!("{}/3 {}", self.stars(), STARS.of(ctx)));
                    });
                let counts = ui.row().gap(4.0 * unit);
                let counts = if look.is_wide { counts } else { counts.grow() };
                counts.children(|ui| self.counts(look, ui, self.seconds_left(kit), look.pick(1.0, 1.18) * unit));
            },
        );
    }

    /// The count, par and the clock, each in a hollow of a row.
    pub(super) fn counts(&self, look: Look, ui: &mut Ui, seconds: Option<u32>, unit: f32) {
        let (ctx, theme) = (look.ctx, P::THEME);
        let mut cell = |name: Phrase, value: &dyn Display, zoom: f32, color: Color| {
            let cell = ui.column().grow().center().height(41.0 * unit).radius(13.0 * unit).line_height(1.12);
            let cell = cell.role(Role::Text).label(format_args!("{} {value}", name.of(ctx)));
            cell.fill(theme.hollow()).children(|ui| {
                let size = if seconds.is_some() { 9.5 / look.pick(1.0, 1.12) } else { 11.0 };
                ui.text(name.of(ctx))
                    .role(Role::Group)
                    .font(size * unit, Weight::ExtraBold)
                    .color(theme.faint)
                    .one_line();
                let size = if seconds.is_some() { 17.0 } else { 20.0 };
                ui.text(value).role(Role::Group).font(size * unit, Weight::ExtraBold).tabular().color(color).zoom(zoom);
            });
        };
        let zoom = if self.table.moves().is_empty() { 1.0 } else { bounce(ctx, self.seen.1, 1.3) };
        cell(P::COUNT, &self.table.count(), zoom, theme.ink);
        cell(PAR, self.par.as_ref().map_or(&"–", |par| par), 1.0, theme.ink);
        if let Some(left) = seconds {
            let is_hurried = left <= HURRY_SECONDS;
            let beat = ctx.time() - (self.used.ticks % TICKS_PER_SECOND) as f32 * TICK;
            let (zoom, color) = if is_hurried { (bounce(ctx, beat, 1.3), theme.alarm.lip) } else { (1.0, theme.ink) };
            cell(TIME, &format_args!("{}:{:02}", left / 60, left % 60), zoom, color);
        }
    }

    /// The lesson, if there is one. A wide window has room for the rules too.
    fn words(&self, look: Look, ui: &mut Ui, layout: &Layout) {
        let (ctx, theme, unit, size) = (look.ctx, P::THEME, layout.unit, layout.words.size());
        ui.column().size(size.x, size.y).along(look.pick(Place::Center, Place::Start)).children(|ui| {
            if let Some(lesson) = lesson::<P>(self.source) {
                let letters = look.pick(13.0 * unit, (15.0 * unit).max(13.0));
                let line =
                    ui.text(lesson.line.of(ctx)).role(Role::Status).font(letters, Weight::ExtraBold).line_height(1.25);
                let line = look.panel(line, 18.0 * unit).padding(12.0 * unit, look.pick(7.0, 16.0) * unit);
                line.fill(theme.gold.light.mix(theme.paper, 0.55)).appear("lesson", 0.25);
            } else if look.is_wide && unit > 0.9 {
                let card = look.panel(ui.column(), 22.0 * unit).padding(14.0 * unit, 14.0 * unit).gap(8.0 * unit);
                card.align(Align::Left).appear("rules", 0.1).children(|ui| {
                    ui.text(HOW_TO.of(ctx)).font(14.0 * unit, Weight::ExtraBold);
                    for (index, rule) in P::RULES.iter().enumerate() {
                        ui.row().gap(8.0 * unit).children(|ui| {
                            ui.picture(Vec2::splat(22.0 * unit), |canvas| {
                                let place = Placement { zoom: 0.4 * unit, ..Placement::at(canvas.rect().center()) };
                                canvas.placed(place, |canvas| P::trinket(canvas, index));
                            });
                            ui.text(rule.of(ctx))
                                .font(10.5 * unit, Weight::SemiBold)
                                .line_height(1.28)
                                .color(theme.faint)
                                .grow();
                        });
                    }
                });
            }
        });
    }
}
