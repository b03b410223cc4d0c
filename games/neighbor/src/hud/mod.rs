//! What is shown over the world during play.

pub mod look;
mod messages;
mod touch;
pub mod words;

use std::f32::consts::FRAC_PI_2;

use look::*;
pub use messages::Messages;
use misket::{math::atan2, prelude::*};

use crate::{chain::Lock, game::Shared, house::Room, neighbor::State, player::controls::SLOTS, run::Run};

/// The dot in the middle, the mark that points to him, and the dark of a hiding place.
pub fn draw(run: &Run, ctx: &Context, canvas: &mut Canvas) {
    let (window, center) = (canvas.rect(), canvas.rect().center());
    let chased = run.neighbor.state() == State::Chase;
    if run.player.hidden.is_some() {
        canvas.fill(Shape::rect(window), Paint::radial(NIGHT.alpha(0.0), NIGHT.alpha(0.95), Vec2::splat(0.5), 0.6));
    } else if chased || run.player.trapped > 0.0 {
        let pulse = if ctx.settings().reduced_motion { 0.0 } else { 0.08 * sin(canvas.time() * 9.0) };
        let edge = Paint::radial(RED.alpha(0.0), RED.alpha(0.24 + pulse), Vec2::splat(0.5), 0.85);
        canvas.fill(Shape::rect(window), edge);
    }
    canvas.fill(Shape::circle(center, 3.5), NIGHT.alpha(0.5));
    canvas.fill(Shape::circle(center, 2.2), CREAM);
    if let Some(prompt) = run.prompt(ctx) {
        canvas.stroke(Shape::circle(center, 10.0), 2.0, if prompt.is_offer() { AMBER } else { CREAM.alpha(0.6) });
    }

    let suspicion = if chased { 1.0 } else { run.neighbor.suspicion };
    if suspicion > 0.02 && !run.finale.has_begun() {
        let way = run.player.bearing(run.neighbor.feet());
        let (angle, radius, sweep) = (atan2(way.x, way.y) - FRAC_PI_2, window.size().min_element() * 0.24, 0.8);
        let color = AMBER.mix(RED, suspicion * suspicion);
        canvas.fill(Shape::arc(center, radius, 12.0, angle - sweep / 2.0, sweep), SMOKE);
        canvas.fill(Shape::arc(center, radius, 7.0, angle - sweep * suspicion / 2.0, sweep * suspicion), color);
        let tip = center + vec2(cos(angle), sin(angle)) * (radius + 14.0);
        canvas.fill(Shape::polygon(tip, 9.0, 3).turned(angle + FRAC_PI_2), color);
    }
}

pub fn show(shared: &Shared, ctx: &Context, ui: &mut Ui) {
    let (run, language, has_thumbs) = (&shared.run, ctx.settings().language, ctx.input.uses_touch());
    let (margin, is_narrow) = (if is_small(ctx) { 8.0 } else { 18.0 }, is_narrow(ctx));
    // In the basement there is nothing left to hide from or unlock.
    let is_upstairs = !run.finale.has_begun();
    ui.layer().padding(margin, margin).gap(6.0).color(CREAM).children(|ui| {
        ui.row().across(Place::Start).along(Place::Spread).gap(6.0).children(|ui| {
            if is_upstairs {
                stealth(run, ctx, ui);
            } else {
                ui.column();
            }
            ui.row().across(Place::Start).along(Place::End).gap(6.0).wrap().children(|ui| {
                if is_upstairs {
                    locks(run, ctx, ui);
                }
                ui.row().gap(6.0).children(|ui| buttons(ctx, ui));
            });
        });
        if shared.preferences.captions {
            ui.column().across(Place::Start).gap(4.0).children(|ui| shared.messages.show_captions(&run.player, ui));
        }
    });
    ui.layer().padding(margin, margin).along(Place::End).gap(6.0).color(CREAM).children(|ui| {
        ui.column().across(Place::Center).gap(4.0).children(|ui| {
            if let Some(line) = run.finale.caption(language) {
                messages::subtitle(ui, line, 1.0);
            } else if run.neighbor.state() != State::Chase {
                shared.messages.show_news(ui);
            }
        });
        if has_thumbs && is_narrow {
            touch::show(run, language, ui);
        }
        if is_upstairs || has_thumbs {
            ui.column().across(Place::Center).gap(4.0).children(|ui| inventory(run, ctx, ui));
        }
    });
    if has_thumbs && !is_narrow {
        ui.layer().padding(16.0, 16.0).along(Place::End).children(|ui| touch::show(run, language, ui));
    }
    ui.layer().across(Place::Center).padding(margin, 0.0).color(CREAM).children(|ui| prompt(run, ctx, ui));
}

/// A panel at the top, which a small window can't spare much room for.
fn card<'a, 'ui>(ctx: &Context, ui: &'a mut Ui<'ui>) -> Element<'a, 'ui> {
    let card = panel(ui.column());
    if is_small(ctx) { card.padding(8.0, 4.0).radius(10.0) } else { card }
}

/// The two values that his senses really use, and what he is doing.
fn stealth(run: &Run, ctx: &Context, ui: &mut Ui) {
    let (language, neighbor) = (ctx.settings().language, &run.neighbor);
    let meters = [
        (language.pick("Görünürlük", "Visibility"), neighbor.visibility),
        (language.pick("Gürültü", "Noise"), neighbor.noise),
    ];
    card(ctx, ui).gap(if is_small(ctx) { 0.0 } else { 3.0 }).rigid().font(12.0, Weight::SemiBold).children(|ui| {
        ui.row().along(Place::Spread).gap(8.0).children(|ui| {
            heading(ui, language.pick("Gizlilik", "Stealth"));
            let color = match neighbor.state() {
                State::Patrol | State::Stunned | State::Held => TEAL,
                State::Suspicious | State::Search => AMBER,
                State::Chase | State::Capture => RED,
            };
            ui.text(words::state(neighbor.state(), language)).color(color);
        });
        for (name, share) in meters {
            ui.row().gap(6.0).children(|ui| {
                ui.text(name).width(66.0).one_line();
                let color = if share < 0.5 { TEAL.mix(AMBER, share * 2.0) } else { AMBER.mix(RED, share * 2.0 - 1.0) };
                let size = vec2(if is_small(ctx) { 64.0 } else { 110.0 }, 8.0);
                ui.picture(size, |canvas| bar(canvas, share, color))
                    .label(format_args!("{name} {:.0}%", share * 100.0));
            });
        }
        ui.text(Room::at(run.player.feet).name(language)).color(CREAM.alpha(0.65));
    });
}

fn locks(run: &Run, ctx: &Context, ui: &mut Ui) {
    let (language, progress) = (ctx.settings().language, &run.puzzle.progress);
    let colors = [0xffd23f, 0x4a9dff, 0xc98a4b, 0xff6a55].map(Color::hex);
    let card = card(ctx, ui).gap(if is_small(ctx) { 0.0 } else { 2.0 }).across(Place::Center).rigid();
    card.holds("objectives").label(language.pick("Görevler", "Objectives")).children(|ui| {
        let title = language.pick("Kilitler", "Locks");
        heading(ui, format_args!("{title} {}/{}", progress.locks_opened(), Lock::ALL.len()));
        ui.row().gap(3.0).children(|ui| {
            for (lock, color) in Lock::ALL.into_iter().zip(colors) {
                let open = progress.is_open(lock);
                ui.picture(vec2(21.0, 24.0), |canvas| padlock(canvas, color, open)).label(lock.name(language));
            }
        });
        let key = by_device(run, ctx, "Q · ", "Select · ").unwrap_or_default();
        let help = ui.text(format_args!("{key}{}", language.pick("Görevler", "Objectives")));
        help.font(11.0, Weight::SemiBold).color(CREAM.alpha(0.65));
    });
}

fn buttons(ctx: &Context, ui: &mut Ui) {
    mute_button(ctx, ui);
    let label = ctx.settings().language.pick("Duraklat", "Pause");
    ui.button("pause", "⏸").label(label).size(44.0, 44.0).padding(0.0, 0.0).fill(SMOKE);
}

pub fn mute_button(ctx: &Context, ui: &mut Ui) {
    let settings = ctx.settings();
    let (icon, label) = match settings.muted {
        true => ("🔇", settings.language.pick("Sesi Aç", "Unmute")),
        false => ("🔊", settings.language.pick("Sessize Al", "Mute")),
    };
    ui.button("mute", icon).label(label).size(44.0, 44.0).padding(0.0, 0.0).fill(SMOKE);
}

fn inventory(run: &Run, ctx: &Context, ui: &mut Ui) {
    let (language, inventory) = (ctx.settings().language, &run.puzzle.inventory);
    let side = if is_small(ctx) { 44.0 } else { 60.0 };
    let buttons =
        by_device(run, ctx, language.pick(["Sol tık", "Sağ tık"], ["Left click", "Right click"]), ["RT", "LT"]);
    if let Some((item, [first, second])) =
        inventory.held().zip(buttons).filter(|_| !is_small(ctx) && run.player.hidden.is_none())
    {
        let (throw, usage) = (language.pick("fırlat", "throw"), words::usage(item, language));
        panel(ui.text(format_args!("{first}: {throw} · {second}: {usage}")))
            .padding(10.0, 3.0)
            .font(12.0, Weight::Regular);
    }
    let gap = if is_small(ctx) { 2.0 } else { 4.0 };
    panel(ui.column()).padding(8.0, gap + 2.0).gap(gap).children(|ui| {
        ui.row().along(Place::Spread).children(|ui| {
            heading(ui, language.pick("Envanter", "Inventory"));
            ui.text(inventory.held().map_or("", |item| item.name(language))).font(12.0, Weight::SemiBold);
        });
        ui.row().gap(6.0).children(|ui| {
            for (index, item) in inventory.slots.into_iter().enumerate() {
                let (is_chosen, name) = (index == inventory.chosen, item.map(|item| item.name(language)));
                let slot = ui.picture(Vec2::splat(side), |canvas| {
                    if let Some(item) = item {
                        item.icon(canvas, canvas.rect().grown(-side * 0.12));
                    }
                    canvas.text(index + 1, vec2(6.0, 10.0), TextStyle::new(10.0, CREAM.alpha(0.7)));
                });
                let slot = slot.label(format_args!("{}: {}", index + 1, name.unwrap_or(language.pick("Boş", "Empty"))));
                let slot = slot.holds(SLOTS[index]).checked(is_chosen).radius(10.0);
                let edge = if is_chosen { AMBER } else { CREAM.alpha(0.15) };
                slot.fill(edge.alpha(if is_chosen { 0.22 } else { 0.07 })).border(2.0, edge);
            }
        });
        let (stamina, color) = (run.player.stamina, if run.player.out_of_breath { RED } else { TEAL });
        ui.row().gap(6.0).children(|ui| {
            let name = language.pick("Nefes", "Breath");
            let mut width = 4.0 * side + 18.0;
            if !is_small(ctx) {
                ui.text(name).font(10.0, Weight::SemiBold).width(36.0).one_line();
                width -= 42.0;
            }
            let meter = ui.picture(vec2(width, 5.0), |canvas| bar(canvas, stamina, color));
            meter.label(format_args!("{name} {:.0}%", stamina * 100.0));
        });
    });
}

fn prompt(run: &Run, ctx: &Context, ui: &mut Ui) {
    let below_middle = ctx.size().y / 2.0 + 24.0;
    if let Some(prompt) = run.prompt(ctx) {
        panel(ui.row()).above(below_middle).padding(10.0, 6.0).gap(8.0).children(|ui| {
            if let Some(key) = by_device(run, ctx, "E", "X").filter(|_| prompt.is_offer()) {
                let key = ui.text(key).size(24.0, 24.0).radius(6.0).fill(AMBER).click_through();
                key.font(14.0, Weight::ExtraBold).color(NIGHT).align(Align::Center);
            }
            ui.text(prompt).font(15.0, Weight::SemiBold);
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
