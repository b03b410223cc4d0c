//! The question page.

use misket::prelude::*;

use super::{result::Outcomes, summary};
use crate::{
    dialogs::Pause,
    frame,
    look::*,
    profile::Profile,
    round::{Happened, Outcome, Round},
    strings::strings,
};

/// The options' letters, which are also their input actions.
const LETTERS: [&str; 4] = ["A", "B", "C", "D"];
/// The clock ticks aloud and turns red from this many seconds down.
const HURRY_SECONDS: u32 = 5;

/// A–D and 1–4 answer, wherever the keyboard's layout puts them.
pub fn bind_keys(ctx: &mut Context) {
    for (action, (letter, digit)) in LETTERS.into_iter().zip(('a'..).zip('1'..)) {
        ctx.input.bind(action, letter).bind(action, digit);
    }
}

pub struct Play {
    player: String,
    round: Round,
    language: Language,
}

impl Play {
    pub fn begin(profile: &mut Profile, ctx: &mut Context, player: String) -> Next<Profile> {
        ctx.audio.play(profile.sounds.start);
        let language = ctx.settings().language;
        Next::Switch(Box::new(Self { player, round: Round::new(profile.deal(ctx), language), language }))
    }

    /// Each question's buttons are new ones, so a press that began on the last question can't land on this one.
    fn option_id(&self, option: usize) -> ((&'static str, usize), usize) {
        (("option", self.round.number()), option)
    }

    fn chosen(&self, ctx: &Context) -> Option<usize> {
        (0..4).find(|&option| ctx.ui.clicked(self.option_id(option)) || ctx.input.pressed(LETTERS[option]))
    }

    fn is_waiting(&self, profile: &Profile) -> bool {
        profile.saved.waits_after_miss && matches!(self.round.outcome(), Some(Outcome::Wrong { .. } | Outcome::TimeUp))
    }
}

impl Scene<Profile> for Play {
    fn update(&mut self, profile: &mut Profile, ctx: &mut Context) -> Next<Profile> {
        if std::mem::replace(&mut self.language, ctx.settings().language) != self.language {
            self.round.translate(self.language);
        }
        if !ctx.is_active() {
            profile.rest(ctx);
            return Next::Stay;
        }
        if ctx.ui.clicked("pause") || ctx.input.pressed(Key::Escape) || ctx.input.pressed(Pad::Start) {
            return Next::Push(Box::new(Pause { player: self.player.clone() }));
        }
        let happened = match self.chosen(ctx).and_then(|option| self.round.answer(option)) {
            None if ctx.ui.clicked("go on") => self.round.advance(),
            None => self.round.tick(profile.saved.waits_after_miss),
            answered => answered,
        };
        let sounds = profile.sounds;
        let (sound, pitch) = match happened {
            // Up the major scale, a step for each right answer in a row.
            Some(Happened::Right) => {
                let semitones = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0][(self.round.streak() as usize - 1).min(7)];
                (sounds.right, note(semitones) / note(0.0))
            }
            Some(Happened::Wrong) => (sounds.wrong, 1.0),
            Some(Happened::TimeUp) => (sounds.time_up, 1.0),
            Some(Happened::Second(left)) if left <= HURRY_SECONDS => (sounds.tick, 1.0),
            Some(Happened::Finished) => return Outcomes::show(profile, ctx, &self.player, &self.round),
            _ => {
                if self.is_waiting(profile) && self.round.feedback_ticks() > 60 {
                    profile.rest(ctx);
                }
                return Next::Stay;
            }
        };
        ctx.audio.play_with(sound, Playback { pitch, ..Playback::default() });
        Next::Stay
    }

    fn ui(&self, profile: &Profile, ctx: &Context, ui: &mut Ui) {
        let room = Room::of(ctx);
        let is_covered = profile.has_dialog || !ctx.is_active();
        // Where the space under the answers may be out of sight, the verdict floats over the header instead.
        let floats = room.is_phone || ctx.size().y < 690.0;
        frame::page(profile, ctx, ui, "play page", &self.player, |ui| {
            self.clock(ctx, ui, room);
            if is_covered {
                return cover(ctx, ui, room);
            }
            self.question(ui, room);
            self.options(ctx, ui, room);
            if !floats {
                ui.column()
                    .above(14.0)
                    .min_height(room.pick(0.0, 72.0))
                    .children(|ui| self.verdict(profile, ctx, ui, room));
            }
        });
        if floats && !is_covered {
            ui.layer().padding(10.0, 8.0).across(Place::Center).children(|ui| {
                ui.column().width_up_to(680.0).children(|ui| self.verdict(profile, ctx, ui, room));
            });
        }
    }

    fn state(&self, _: &Profile, _: &Context, state: &mut Value) {
        *state = summary("play", &self.player, Some(&self.round));
        state["seconds"] = self.round.seconds().into();
        state["feedback"] = match self.round.outcome() {
            None => Value::Null,
            Some(Outcome::Right { .. }) => "right".into(),
            Some(Outcome::Wrong { chosen }) => format!("wrong {}", LETTERS[chosen]).into(),
            Some(Outcome::TimeUp) => "time up".into(),
        };
    }
}

impl Play {
    /// The two counters, the time bar, and the line under it.
    fn clock(&self, ctx: &Context, ui: &mut Ui, room: Room) {
        let (text, round) = (strings(ctx), &self.round);
        let hurry = round.seconds() <= HURRY_SECONDS;
        let height = room.pick(40.0, 58.0);
        let counter = |ui: &mut Ui, name: &str, value: std::fmt::Arguments, color: Color| {
            let well = ui.row().grow().along(Place::Spread).height(height).padding(room.pick(11.0, 20.0), 0.0);
            well.radius(room.pick(13.0, 17.0)).fill(WELL).border(1.0, Color::WHITE.alpha(0.07)).children(|ui| {
                ui.text(name)
                    .font(room.pick(10.5, 13.0), Weight::SemiBold)
                    .spacing(room.pick(8.0, 12.0) / 100.0)
                    .color(PALE)
                    .one_line();
                ui.text(value).font(room.pick(17.0, 28.0), Weight::ExtraBold).color(color).tabular().rigid();
            });
        };
        ui.row().gap(room.pick(6.0, 12.0)).children(|ui| {
            counter(ui, text.time, format_args!("{}", round.seconds()), if hurry { RED } else { CYAN });
            counter(ui, text.question, format_args!("{}/{}", round.number(), round.questions().len()), WHITE);
            let pause = ui.row().clickable("pause").label(text.pause).size(height, height).center().gap(height * 0.1);
            pause.radius(room.pick(13.0, 17.0)).fill(WELL).border(1.0, Color::WHITE.alpha(0.07)).children(|ui| {
                for _ in 0..2 {
                    ui.column().size((height * 0.09).round(), height * 0.32).radius(2.0).fill(PALE);
                }
            });
        });
        ui.row().above(room.pick(9.0, 16.0)).height(8.0).radius(4.0).fill(Color::WHITE.alpha(0.09)).children(|ui| {
            let (from, to) = if hurry { (RED, ORANGE) } else { (CYAN, YELLOW) };
            let bar = ui.column().eased("time bar").width(Length::Share(round.time_left())).height(8.0).radius(4.0);
            bar.fill(Paint::linear(from, to, 0.0)).shadow(10.0, 0.0, from.alpha(0.28));
        });
        ui.row()
            .above(room.pick(8.0, 14.0))
            .along(Place::Spread)
            .font(room.pick(13.0, 15.0), Weight::SemiBold)
            .children(|ui| {
                let category = &round.question().category;
                let name = category.name(self.language);
                ui.row().gap(7.0).children(|ui| {
                    ui.text(category.emoji()).role(Role::Group);
                    ui.text(format_args!("{name} • {}", text.hard)).color(PALE).highlight(name, CYAN);
                });
                let pop = if matches!(round.outcome(), Some(Outcome::Right { .. })) { self.pulse(ctx) } else { 0.0 };
                let streak = ui.text(format_args!("{} {} 🔥", text.streak, round.streak()));
                streak.color(if round.streak() > 0 { YELLOW } else { PALE }).zoom(1.0 + 0.2 * pop);
            });
    }

    fn question(&self, ui: &mut Ui, room: Room) {
        let question = ui
            .text(&self.round.question().text)
            .role(Role::Heading)
            .grow()
            .appear(("question", self.round.number()), 0.0);
        question
            .font(room.pick(17.0, 26.0), Weight::SemiBold)
            .line_height(1.32)
            .spacing(-0.01)
            .padding(2.0, room.pick(8.0, 14.0));
    }

    fn options(&self, ctx: &Context, ui: &mut Ui, room: Room) {
        let (columns, gap) = (if room.has_grid { 2 } else { 1 }, room.pick(6.0, 12.0));
        ui.column().gap(gap).children(|ui| {
            for first in (0..4).step_by(columns) {
                ui.row()
                    .gap(gap)
                    .across(Place::Spread)
                    .children(|ui| (first..first + columns).for_each(|option| self.option(ctx, ui, room, option)));
            }
        });
    }

    fn option(&self, ctx: &Context, ui: &mut Ui, room: Room, option: usize) {
        let (question, outcome) = (self.round.question(), self.round.outcome());
        let mark = match outcome {
            Some(_) if option == question.answer => Some(("✓", GREEN)),
            Some(Outcome::Wrong { chosen }) if chosen == option => Some(("✗", RED)),
            _ => None,
        };
        let (id, text) = (self.option_id(option), &question.options[option]);
        let mut button = ui.row().clickable(id).appear(id, 0.03 * option as f32).disabled(outcome.is_some());
        button = button.label(format_args!(
            "{}) {text}{}",
            LETTERS[option],
            mark.map_or(String::new(), |(sign, _)| format!(" {sign}"))
        ));
        button =
            button.grow().min_height(room.pick(68.0, 76.0)).padding(room.pick(14.0, 18.0), 8.0).gap(14.0).radius(17.0);
        button = match mark {
            Some((_, color)) => button.fill(color.alpha(0.2)).border(2.0, color).shadow(24.0, 4.0, color.alpha(0.22)),
            None => button.fill(WELL).border(1.0, HAIRLINE).opacity(if outcome.is_some() { 0.5 } else { 1.0 }),
        };
        button = match (outcome, mark) {
            (Some(Outcome::Right { .. }), Some(_)) => button.zoom(1.0 + 0.03 * self.pulse(ctx)),
            (_, Some(("✗", _))) => {
                button.offset(Vec2::X * 22.0 * self.pulse(ctx) * sin(self.round.feedback_ticks() as f32 * 0.8))
            }
            _ => button,
        };
        (if option == 0 { button.first_stop() } else { button }).children(|ui| {
            let side = room.pick(36.0, 40.0);
            let badge = ui
                .text(LETTERS[option])
                .eased((id, 0))
                .size(side, side)
                .radius(12.0)
                .font(room.pick(16.0, 17.0), Weight::ExtraBold);
            match mark {
                Some((_, color)) => badge.align(Align::Center).fill(color).color(NAVY),
                None => badge.align(Align::Center).fill(CYAN.alpha(0.14)).border(1.0, CYAN.alpha(0.3)).color(CYAN),
            };
            ui.text(text).grow().font(room.pick(18.0, 20.0), Weight::SemiBold).line_height(1.2);
            if let Some((sign, color)) = mark {
                ui.text(sign).font(room.pick(22.0, 24.0), Weight::ExtraBold).color(color).rigid();
            }
        });
    }

    /// What became of the question, with the explanation after a miss.
    fn verdict(&self, profile: &Profile, ctx: &Context, ui: &mut Ui, room: Room) {
        let Some(outcome) = self.round.outcome() else { return };
        let text = strings(ctx);
        let color = match outcome {
            Outcome::Right { .. } => GREEN,
            Outcome::Wrong { .. } => RED,
            Outcome::TimeUp => ORANGE,
        };
        let panel =
            ui.row().appear(("verdict", self.round.number()), 0.0).color(WHITE).gap(12.0).radius(room.pick(12.0, 17.0));
        let panel =
            panel.min_height(room.pick(82.0, 72.0)).padding(room.pick(16.0, 20.0), 9.0).fill(NAVY.mix(color, 0.16));
        // It is gone in a moment, so the header under it stays within reach, unless it has a button of its own.
        let panel = if self.is_waiting(profile) { panel } else { panel.click_through() };
        panel.border(1.0, color.alpha(0.55)).shadow(20.0, 6.0, NAVY.alpha(0.5)).children(|ui| {
            ui.column().grow().gap(2.0).children(|ui| match outcome {
                Outcome::Right { points } => {
                    let message = ui.text(format_args!("{} +{points} 🎉", text.right)).role(Role::Status);
                    message.font(room.pick(22.0, 22.0), Weight::ExtraBold).color(color).align(Align::Center);
                }
                _ => {
                    let message =
                        ui.text(if outcome == Outcome::TimeUp { text.time_up } else { text.wrong }).role(Role::Status);
                    message.font(room.pick(16.0, 17.0), Weight::ExtraBold).color(color);
                    ui.text(&self.round.question().explanation).font(room.pick(13.5, 15.0), Weight::Regular);
                }
            });
            if self.is_waiting(profile) {
                main_button(ui, "go on", text.go_on)
                    .autofocus()
                    .rigid()
                    .min_height(46.0)
                    .padding(room.pick(14.0, 24.0), 0.0);
            }
        });
    }

    /// Swells from 0 towards 1 and dies away again, just after an answer.
    fn pulse(&self, ctx: &Context) -> f32 {
        let along = (self.round.feedback_ticks() as f32 * TICK / 0.45).min(1.0);
        if ctx.settings().reduced_motion { 0.0 } else { 6.75 * along * (1.0 - along) * (1.0 - along) }
    }
}

/// Stands where the question would, while the clock is stopped.
fn cover(ctx: &Context, ui: &mut Ui, room: Room) {
    ui.column().grow().center().gap(8.0).padding(16.0, 40.0).appear("cover", 0.0).children(|ui| {
        emblem(ui, "🔒", room.pick(48.0, 60.0), YELLOW);
        ui.text(strings(ctx).paused).role(Role::Status).font(room.pick(22.0, 28.0), Weight::ExtraBold);
        ui.text(strings(ctx).paused_note).font(room.pick(14.0, 16.0), Weight::Regular).color(PALE);
    });
}
