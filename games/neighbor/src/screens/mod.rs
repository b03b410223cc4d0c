//! The screens. The bottom one of the stack is the menu, play, a capture or the victory; any above it are dialogs.

mod capture;
mod controls;
mod menu;
mod pages;
mod pause;
mod play;
mod settings;
#[cfg(test)]
mod tests;
mod victory;

pub use menu::Menu;
use misket::{SaveNotice, prelude::*};
pub use play::Play;

use crate::{game::Shared, hud::look::*, sounds::Mood};

/// A large button. The main one of a screen is amber, and has the keyboard to begin with.
fn button(ui: &mut Ui, id: &str, text: &str, is_main: bool) {
    let button = ui.button(id, text).font(17.0, Weight::ExtraBold).radius(12.0);
    if is_main {
        button.fill(Paint::vertical(Color::hex(0xffcf4d), Color::hex(0xff9a2e))).color(NIGHT).autofocus();
    } else {
        button.fill(Color::hex(0x35295c).alpha(0.85)).color(CREAM);
    }
}

/// A dialog with a title, a body that scrolls, and a button that closes it.
fn dialog(ctx: &Context, ui: &mut Ui, title: &str, close: &str, body: impl FnOnce(&mut Ui)) {
    let (padding, gap) = if is_small(ctx) { (14.0, 8.0) } else { (24.0, 14.0) };
    ui.modal("dialog", |card| {
        let card = card.width_up_to(540.0).padding(padding, padding).gap(gap).label(title).color(CREAM);
        card.fill(Paint::vertical(Color::hex(0x261c48), NIGHT)).border(2.0, AMBER.alpha(0.35)).children(|ui| {
            ui.text(title).font(24.0, Weight::ExtraBold).color(AMBER);
            ui.scroll(title).gap(8.0).font(15.0, Weight::SemiBold).children(body);
            button(ui, "close", close, true);
        });
    });
}

/// Holds the world still beneath a dialog, and says whether the player has closed it.
fn wait_for_close(shared: &mut Shared, ctx: &mut Context) -> bool {
    ctx.freeze();
    ctx.rest();
    shared.run.view.set_mouse_look(ctx, false);
    if !matches!(shared.mood, Mood::Menu) {
        shared.mood = Mood::Paused;
    }
    ctx.ui.clicked("close") || ctx.ui.dismissed("dialog")
}

/// Tells of trouble with saves, if there has been any.
fn notice(shared: &Shared, language: Language, ui: &mut Ui) {
    let text = match &shared.notice {
        None => return,
        Some(SaveNotice::Damaged(name) | SaveNotice::Newer(name)) => language.pick(
            format!("Bir kayıt okunamadı ve “{name}” adıyla saklandı."),
            format!("A save couldn't be read, and has been kept as “{name}”."),
        ),
        Some(_) => language.pick("İlerlemen burada kaydedilemiyor.", "Your progress can't be saved here.").into(),
    };
    ui.text(format_args!("⚠ {text}")).font(13.0, Weight::Regular).color(AMBER);
}

/// Minutes and seconds.
fn clock(seconds: f32) -> String {
    format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60)
}
