//! What is shown over the world during play.

mod cards;
mod inventory;
pub mod look;
mod messages;
mod sights;
mod touch;
pub mod words;

use look::*;
pub use messages::Messages;
use misket::prelude::*;
pub use sights::draw;

use crate::{game::Shared, neighbor::State, player::controls::letter, run::Run};

pub fn show(shared: &Shared, ctx: &Context, ui: &mut Ui) {
    let (run, language, has_thumbs) = (&shared.run, ctx.settings().language, ctx.input.uses_touch());
    let (margin, is_narrow) = (if is_small(ctx) { 8.0 } else { 18.0 }, is_narrow(ctx));
    // In the basement there is nothing left to hide from or unlock.
    let is_upstairs = !run.finale.has_begun();
    // Whether the prompt and the thumbs leave no room for the story at the bottom.
    let is_crowded = is_small(ctx) || has_thumbs;
    ui.layer().padding(margin, margin).gap(6.0).color(CREAM).children(|ui| {
        ui.row().across(Place::Start).along(Place::Spread).gap(6.0).children(|ui| {
            if is_upstairs {
                cards::stealth(run, ctx, ui);
            } else {
                ui.column();
            }
            ui.row().across(Place::Start).along(Place::End).gap(6.0).wrap().children(|ui| {
                if is_upstairs {
                    cards::locks(run, ctx, ui);
                }
                ui.row().gap(6.0).children(|ui| buttons(ctx, ui));
            });
        });
        if is_crowded {
            story(shared, language, ui);
        }
        if shared.preferences.captions {
            ui.column().across(Place::Start).gap(4.0).children(|ui| shared.messages.show_captions(&run.player, ui));
        }
    });
    ui.layer().padding(margin, margin).along(Place::End).gap(6.0).color(CREAM).children(|ui| {
        if !is_crowded {
            story(shared, language, ui);
        }
        if has_thumbs && is_narrow {
            touch::show(run, ctx, ui);
        }
        if is_upstairs || has_thumbs {
            ui.column().across(Place::Center).gap(4.0).children(|ui| inventory::show(run, ctx, ui));
        }
    });
    if has_thumbs && !is_narrow {
        ui.layer().padding(16.0, 16.0).along(Place::End).children(|ui| touch::show(run, ctx, ui));
    }
    ui.layer().across(Place::Center).padding(margin, 0.0).color(CREAM).children(|ui| prompt(run, ctx, ui));
}

fn story(Shared { run, messages, .. }: &Shared, language: Language, ui: &mut Ui) {
    ui.column().across(Place::Center).children(|ui| {
        if let Some(line) = run.finale.caption(language) {
            messages::subtitle(ui, line, 1.0);
        } else if run.neighbor.state() != State::Chase {
            messages.show_news(ui);
        }
    });
}

/// They hold their actions, and so never have the focus. One that had it would take Space from jumping.
fn buttons(ctx: &Context, ui: &mut Ui) {
    mute_button(ctx, ui).holds("mute");
    let label = ctx.settings().language.pick("Duraklat", "Pause");
    ui.button("pause", "⏸").holds("pause").label(label).size(44.0, 44.0).padding(0.0, 0.0).fill(SMOKE);
}

pub fn mute_button<'a, 'ui>(ctx: &Context, ui: &'a mut Ui<'ui>) -> Element<'a, 'ui> {
    let settings = ctx.settings();
    let (icon, label) = match settings.muted {
        true => ("🔇", settings.language.pick("Sesi Aç", "Unmute")),
        false => ("🔊", settings.language.pick("Sessize Al", "Mute")),
    };
    ui.button("mute", icon).label(label).size(44.0, 44.0).padding(0.0, 0.0).fill(SMOKE)
}

fn prompt(run: &Run, ctx: &Context, ui: &mut Ui) {
    let below_middle = ctx.size().y / 2.0 + 24.0;
    if let Some(prompt) = run.prompt(ctx) {
        panel(ui.row()).above(below_middle).padding(10.0, 6.0).gap(8.0).children(|ui| {
            if let Some(key) = by_device(run, ctx, letter(ctx, Key::KeyE), 'X').filter(|_| prompt.is_offer()) {
                let key = ui.text(key).size(24.0, 24.0).radius(6.0).fill(AMBER).click_through();
                key.font(14.0, Weight::ExtraBold).color(NIGHT).align(Align::Center);
            }
            ui.text(prompt).font(15.0, Weight::SemiBold).role(Role::Status);
        });
    } else if by_device(run, ctx, !ctx.input.is_locked(), false) == Some(true) {
        let text = ctx.settings().language.pick("Etrafa bakmak için tıkla", "Click to look around");
        panel(ui.text(text)).above(below_middle).font(14.0, Weight::SemiBold).appear("unlocked", 0.5);
    }
}

/// Whichever suits what the player is playing with. A touch screen's buttons name themselves.
fn by_device<T>(run: &Run, ctx: &Context, keys: T, pad: T) -> Option<T> {
    (!ctx.input.uses_touch()).then_some(if run.latches.on_pad { pad } else { keys })
}
