//! What comes over a board: being stuck, the pause, the end of the time, and the win.

use misket::{prelude::*, ui::Id};

use super::{Layout, Phase, Play, STAR_TIMES, Tool, Trouble};
use crate::{
    Phrase, Puzzle,
    kit::Kit,
    look::{Button, Heading, Icon, Look, Sheet, confetti, overlay, place, pop, rays, star},
    progress::Source,
    words::*,
};

/// A small button: its id, its name and its sign.
type Tile = (&'static str, Phrase, Icon);

const SHARING: Tile = ("share", SHARE, Icon::Share);

impl<P: Puzzle> Play<P> {
    /// It stands in for the tools, and leaves the board in sight.
    pub(super) fn trouble_panel(&self, look: Look, ui: &mut Ui, layout: &Layout, trouble: Trouble) {
        let (ctx, theme, unit) = (look.ctx, P::THEME, layout.unit);
        let (title, note) = match trouble {
            Trouble::Stuck => (STUCK, STUCK_NOTE),
            Trouble::DeadEnd(_) => (DEAD_END, DEAD_END_NOTE),
            Trouble::Hopeless => (DEAD_END, HOPELESS_NOTE),
            Trouble::TooHard => (NO_HINT, TOO_HARD),
        };
        let offer = |id: Id, name: Phrase, icon, hue| Some((id, Button::new(name.of(ctx), hue), icon));
        let never_mind = offer("never mind".into(), CLOSE, Icon::Close, theme.plain);
        let offers = match trouble {
            Trouble::Stuck => [
                P::BOOSTER
                    .filter(|_| !self.used.booster)
                    .and_then(|it| offer("boost".into(), it.name, Icon::Plus, theme.go)),
                offer(self.id_of(Tool::Undo).into(), UNDO, Icon::Undo, theme.gold)
                    .filter(|_| !self.table.moves().is_empty()),
                offer(self.id_of(Tool::Restart).into(), RESTART, Icon::Restart, theme.plain),
            ],
            Trouble::DeadEnd(_) => [offer("go back".into(), GO_BACK, Icon::Undo, theme.go), never_mind, None],
            Trouble::Hopeless | Trouble::TooHard => [never_mind, None, None],
        };
        place(ui, layout.trouble, |ui| {
            let panel =
                look.panel(ui.column(), 24.0 * unit).width(layout.trouble.size().x).center().appear("trouble", 0.0);
            panel.padding(10.0 * unit, look.pick(10.0, 16.0) * unit).gap(2.0 * unit).line_height(1.2).children(|ui| {
                ui.text(title.of(ctx)).role(Role::Status).font(20.0 * unit, Weight::ExtraBold).color(theme.alarm.lip);
                ui.text(note.of(ctx)).role(Role::Status).font(12.5 * unit, Weight::SemiBold).color(theme.faint);
                let list = if look.is_wide { ui.column() } else { ui.row() };
                list.gap(8.0 * unit).above(8.0 * unit).children(|ui| {
                    for (index, (id, button, icon)) in offers.into_iter().flatten().enumerate() {
                        let size = look.pick(vec2(100.0, 60.0), vec2(176.0, 60.0)) * unit;
                        let button = look.button(ui, id, look.pick(button.tile(icon), button.icon(icon)), size);
                        if index == 0 {
                            button.autofocus();
                        }
                    }
                });
            });
        });
    }

    pub(super) fn dialog(&self, kit: &Kit<P>, look: Look, ui: &mut Ui) {
        let (ctx, theme) = (look.ctx, P::THEME);
        let leave = if self.source.level().is_some() { ("map", MAP, Icon::Map) } else { ("home", HOME, Icon::Home) };
        let main = |ui: &mut Ui, sheet: Sheet, (id, name, icon): Tile| {
            sheet.button(ui, id, Button::new(name.of(ctx), theme.go).icon(icon), 1.0, 62.0).autofocus();
        };
        let heading = |id, title: Phrase| Heading {
            id,
            title: title.of(ctx),
            hue: theme.chapters[self.table.chapter],
            party: None,
        };
        let again = ("again", AGAIN, Icon::Restart);
        // A phone on its side has room for little but the buttons.
        let is_short = ctx.size().y < 480.0;
        match self.phase {
            Phase::Paused => look.dialog(ui, heading("pause", PAUSED), |ui, sheet| {
                let (name, about) = self.names(ctx.settings().language);
                ui.text(format_args!("{name} · {about}")).font(16.0 * sheet.unit, Weight::ExtraBold);
                if self.is_covered(kit) {
                    sheet.note(ui, CLOCK_STOPPED.of(ctx));
                }
                main(ui, sheet, ("resume", CONTINUE, Icon::Play));
                tiles(sheet, ui, &[("again", RESTART, Icon::Restart), leave]);
                tiles(sheet, ui, &[SHARING, ("settings", SETTINGS, Icon::Settings)]);
            }),
            Phase::TimeUp => {
                look.dialog(ui, Heading { hue: theme.alarm, ..heading("time up", TIME_UP) }, |ui, sheet| {
                    let side = if is_short { 48.0 } else { 84.0 * sheet.unit };
                    ui.picture(Vec2::splat(side), |canvas| {
                        let top = look.slab(canvas, canvas.rect(), side / 2.0, theme.alarm);
                        Icon::Clock.draw(canvas, top.center(), side * 0.6, [Color::WHITE, look.outline(theme.alarm)]);
                    });
                    sheet.note(ui, TIME_UP_NOTE.of(ctx));
                    main(ui, sheet, again);
                    tiles(sheet, ui, &[("clock off", CLOCK_OFF, Icon::Clock), leave]);
                })
            }
            Phase::Won(since) => {
                let praise = [GOOD, GREAT, PERFECT][usize::from(self.stars()) - 1];
                look.dialog(ui, Heading { party: Some(since), ..heading("win", praise) }, |ui, sheet| {
                    let size = vec2(sheet.width, if is_short { 64.0 } else { 112.0 * sheet.unit });
                    let stars = ui.picture(size, |canvas| self.count_stars(look, canvas, since));
                    stars.label(format_args!("{}/3 {}", self.stars(), STARS.of(ctx)));
                    if !is_short {
                        let counts = ui.row().width(sheet.width).gap(8.0 * sheet.unit);
                        counts.children(|ui| self.counts(look, ui, None, 1.25 * sheet.unit));
                    }
                    sheet.note(ui, self.verdict().of(ctx));
                    if matches!(self.source, Source::Level(_) | Source::Endless(_)) {
                        main(ui, sheet, ("next", NEXT, Icon::Play));
                        tiles(sheet, ui, &[again, leave, SHARING]);
                    } else {
                        main(ui, sheet, leave);
                        tiles(sheet, ui, &[again, SHARING]);
                    }
                });
                overlay(ctx, ui, |canvas| confetti(canvas, look, canvas.time() - since, 0..30));
            }
            Phase::Playing | Phase::Troubled(_) | Phase::Winning => {}
        }
    }

    /// Why the win has as many stars as it has.
    pub(super) fn verdict(&self) -> Phrase {
        match self.used {
            _ if self.stars() == 3 => ON_PAR,
            used if used.hint => HINTED,
            used if used.booster => BOOSTED,
            used if used.no_clock => UNTIMED,
            _ => OVER_PAR,
        }
    }

    /// Three hollows, into which the stars spring one by one.
    fn count_stars(&self, look: Look, canvas: &mut Canvas, since: f32) {
        let (middle, age) = (canvas.rect().center(), canvas.time() - since);
        let motion = look.motion();
        let spread = (canvas.rect().size() * vec2(0.32, 0.8)).min_element();
        rays(
            canvas,
            middle,
            spread * 1.5,
            age * motion,
            P::THEME.gold.light.alpha(0.55 * Ease::Out.at(age - STAR_TIMES[0])),
        );
        for (slot, across) in [-1.0_f32, 0.0, 1.0].into_iter().enumerate() {
            let (at, radius) =
                (middle + vec2(across, 0.22 * across.abs() - 0.04) * spread, spread * (0.6 - 0.14 * across.abs()));
            let (place, age) = (Placement { angle: across * 0.26, ..Placement::at(at) }, age - STAR_TIMES[slot]);
            canvas.placed(place, |canvas| star(canvas, look, Vec2::ZERO, radius, false));
            if slot >= usize::from(self.stars()) || age < 0.0 {
                continue;
            }
            let (zoom, spin) = (pop(look.ctx, age), (1.0 - Ease::Out.at(age / 0.35)) * motion);
            canvas.placed(Placement { zoom, angle: place.angle - spin, ..place }, |canvas| {
                star(canvas, look, Vec2::ZERO, radius, true)
            });
            let flight = Ease::Out.at(age / 0.6);
            for spark in 0..8 {
                let out = Vec2::from_angle(spark as f32 * std::f32::consts::FRAC_PI_4 + across)
                    * radius
                    * (0.7 + 0.8 * flight);
                canvas.fill(Shape::star(at + out, 11.0 * (1.0 - flight) * motion, 4, 0.4), P::THEME.gold.face);
            }
        }
    }
}

/// A row of small buttons.
fn tiles(sheet: Sheet, ui: &mut Ui, tiles: &[Tile]) {
    const GAP: f32 = 0.03;
    let Look { ctx, theme, .. } = sheet.look;
    ui.row().gap(GAP * sheet.width).children(|ui| {
        for &(id, name, icon) in tiles {
            let button = Button::new(name.of(ctx), theme.plain).tile(icon);
            sheet.button(ui, id, button, (1.0 + GAP) / tiles.len() as f32 - GAP, 66.0);
        }
    });
}
