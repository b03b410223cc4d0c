//! What comes over a board: being stuck, the pause, the end of the time, and the win.

use misket::{prelude::*, ui::Id};

use super::{Layout, Phase, Play, STAR_TIMES, Tool, Trouble};
use crate::{
    Phrase, Puzzle,
    kit::Kit,
    look::{Button, Icon, Look, confetti, overlay, place, pop, rays, star},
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
        let never_mind = offer("never mind".into(), CLOSE, Icon::Play, theme.plain);
        let offers = match trouble {
            Trouble::Stuck => [
                P::BOOSTER
                    .filter(|_| !self.used.booster)
                    .and_then(|it| offer("boost".into(), it.name, Icon::Plus, theme.go)),
                offer(self.id_of(Tool::Undo).into(), UNDO, Icon::Undo, theme.gold),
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
                ui.text(note.of(ctx)).font(12.5 * unit, Weight::SemiBold).color(theme.faint);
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
        let main = |ui: &mut Ui, id: &str, name: Phrase, icon, width| {
            look.button(ui, id, Button::new(name.of(ctx), theme.go).icon(icon), vec2(width, 62.0)).autofocus();
        };
        match self.phase {
            Phase::Paused => {
                look.dialog(ui, "pause", PAUSED.of(ctx), theme.chapters[self.table.chapter], |ui, width| {
                    let (name, about) = self.names(ctx);
                    ui.text(format_args!("{name} · {about}")).font(16.0, Weight::ExtraBold);
                    if self.is_covered(kit) {
                        look.note(ui, CLOCK_STOPPED.of(ctx));
                    }
                    main(ui, "resume", CONTINUE, Icon::Play, width);
                    tiles(look, ui, width, &[("again", RESTART, Icon::Restart), leave]);
                    tiles(look, ui, width, &[SHARING, ("settings", SETTINGS, Icon::Settings)]);
                })
            }
            Phase::TimeUp => look.dialog(ui, "time up", TIME_UP.of(ctx), theme.alarm, |ui, width| {
                ui.picture(Vec2::splat(84.0), |canvas| {
                    let top = look.slab(canvas, canvas.rect(), 42.0, theme.alarm);
                    Icon::Clock.draw(canvas, top.center(), 52.0, [Color::WHITE, look.outline(theme.alarm)]);
                });
                look.note(ui, TIME_UP_NOTE.of(ctx));
                main(ui, "again", AGAIN, Icon::Restart, width);
                tiles(look, ui, width, &[("clock off", CLOCK_OFF, Icon::Clock), leave]);
            }),
            Phase::Won(since) => {
                let praise = [GOOD, GREAT, PERFECT][usize::from(self.stars()) - 1];
                look.dialog(ui, "win", praise.of(ctx), theme.chapters[self.table.chapter], |ui, width| {
                    let stars = ui.picture(vec2(width, 112.0), |canvas| self.count_stars(look, canvas, since));
                    stars.label(format_args!("{}/3 {}", self.stars(), STARS.of(ctx)));
                    ui.row().width(width).gap(8.0).children(|ui| self.counts(look, ui, None, 1.25));
                    look.note(ui, self.verdict().of(ctx));
                    let again = ("again", AGAIN, Icon::Restart);
                    if matches!(self.source, Source::Level(_) | Source::Endless(_)) {
                        main(ui, "next", NEXT, Icon::Play, width);
                        tiles(look, ui, width, &[again, leave, SHARING]);
                    } else {
                        main(ui, "next", HOME, Icon::Home, width);
                        tiles(look, ui, width, &[again, SHARING]);
                    }
                });
                overlay(ctx, ui, |canvas| confetti(canvas, look, canvas.time() - since));
            }
            Phase::Playing | Phase::Troubled(_) | Phase::Winning => {}
        }
    }

    /// Why the win has as many stars as it has.
    fn verdict(&self) -> Phrase {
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
        let motion = f32::from(!look.ctx.settings().reduced_motion);
        let spread = (canvas.rect().size().x * 0.31).min(88.0);
        rays(canvas, middle, 130.0, age * motion, P::THEME.gold.light.alpha(0.55 * Ease::Out.at(age - STAR_TIMES[0])));
        for (slot, across) in [-1.0_f32, 0.0, 1.0].into_iter().enumerate() {
            let (at, radius) =
                (middle + vec2(across * spread, 20.0 * across.abs() - 4.0), spread * (0.6 - 0.14 * across.abs()));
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
fn tiles(look: Look, ui: &mut Ui, width: f32, tiles: &[Tile]) {
    let size = vec2((width + 8.0) / tiles.len() as f32 - 8.0, 60.0);
    ui.row().gap(8.0).children(|ui| {
        for &(id, name, icon) in tiles {
            look.button(ui, id, Button::new(name.of(look.ctx), look.theme.plain).tile(icon), size);
        }
    });
}
