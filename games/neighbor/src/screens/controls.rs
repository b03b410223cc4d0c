//! The list of controls.

use std::fmt;

use misket::prelude::*;

use super::{dialog, wait_for_close};
use crate::{game::Shared, hud::look::*, player::controls::letter};

/// What is done, with keys and mouse, and with a gamepad. A letter in braces is the key at its place on a US keyboard.
const TURKISH: [[&str; 3]; 14] = [
    ["", "Klavye ve fare", "Oyun kolu"],
    ["Yürü", "{W} {A} {S} {D}", "Sol çubuk"],
    ["Bak", "Fare", "Sağ çubuk"],
    ["Koş", "Shift", "Sol çubuğa bas"],
    ["Çömel", CROUCH, "B"],
    ["Zıpla", "Boşluk", "A"],
    ["Aç, al, saklan", "{E}", "X"],
    ["Fırlat", "Sol tık, {G}", "RT"],
    ["Kullan, bırak", "Sağ tık, {R}", "LT"],
    ["Eşya seç", "1–4, tekerlek", "LB, RB"],
    ["Fener", "{F}", "Y"],
    ["Görevler", "{Q}", "Select"],
    ["Duraklat", "Esc, {P}", "Start"],
    ["Sessize al", "{M}", ""],
];
const ENGLISH: [[&str; 3]; 14] = [
    ["", "Keys and mouse", "Gamepad"],
    ["Walk", "{W} {A} {S} {D}", "Left stick"],
    ["Look", "Mouse", "Right stick"],
    ["Run", "Shift", "Press left stick"],
    ["Crouch", CROUCH, "B"],
    ["Jump", "Space", "A"],
    ["Open, take, hide", "{E}", "X"],
    ["Throw", "Left click, {G}", "RT"],
    ["Use, place", "Right click, {R}", "LT"],
    ["Choose an item", "1–4, wheel", "LB, RB"],
    ["Torch", "{F}", "Y"],
    ["Objectives", "{Q}", "Select"],
    ["Pause", "Esc, {P}", "Start"],
    ["Mute", "{M}", ""],
];
const CROUCH: &str = if cfg!(target_arch = "wasm32") { "{C}" } else { "{C}, Ctrl" };
const NAMED_KEYS: [(&str, Key); 12] = [
    ("W", Key::KeyW),
    ("A", Key::KeyA),
    ("S", Key::KeyS),
    ("D", Key::KeyD),
    ("C", Key::KeyC),
    ("E", Key::KeyE),
    ("G", Key::KeyG),
    ("R", Key::KeyR),
    ("F", Key::KeyF),
    ("Q", Key::KeyQ),
    ("P", Key::KeyP),
    ("M", Key::KeyM),
];

pub struct Controls;

impl Scene<Shared> for Controls {
    fn update(&mut self, shared: &mut Shared, ctx: &mut Context) -> Next<Shared> {
        if wait_for_close(shared, ctx) { Next::Pop } else { Next::Stay }
    }

    fn ui(&self, _: &Shared, ctx: &Context, ui: &mut Ui) {
        let language = ctx.settings().language;
        dialog(ctx, ui, language.pick("Kontroller", "Controls"), language.pick("Geri", "Back"), |ui| {
            let [head, rows @ ..] = language.pick(TURKISH, ENGLISH);
            if is_short(ctx) {
                ui.row().across(Place::Start).gap(6.0).font(12.0, Weight::SemiBold).children(|ui| {
                    for half in rows.chunks(rows.len().div_ceil(2)) {
                        let column = ui.column().grow().padding(6.0, 3.0).radius(10.0);
                        column.fill(Color::WHITE.alpha(0.05)).children(|ui| table(ctx, ui, head, half));
                    }
                });
            } else {
                ui.column().gap(8.0).font(14.0, Weight::SemiBold).children(|ui| table(ctx, ui, head, &rows));
            }
            let (size, above) = if is_short(ctx) { (11.0, 0.0) } else { (13.0, 6.0) };
            let touch = language.pick(
                "Dokunmatik ekranda soldaki çubukla yürü, bakmak için parmağını sürükle, gerisi için düğmelere dokun.",
                "On a touch screen, walk with the stick, drag a finger to look, and tap the buttons for the rest.",
            );
            ui.text(touch).font(size, Weight::Regular).above(above);
        });
    }

    fn state(&self, _: &Shared, _: &Context, state: &mut Value) {
        state["screen"] = "controls".into();
    }
}

fn table(ctx: &Context, ui: &mut Ui, head: [&str; 3], rows: &[[&str; 3]]) {
    for (row, colors) in [(head, [TEAL; 3])].into_iter().chain(rows.iter().map(|&row| (row, [CREAM, AMBER, DUST]))) {
        ui.row().gap(4.0).children(|ui| {
            for (text, color) in row.into_iter().zip(colors) {
                ui.text(with_letters(ctx, text)).grow().color(color);
            }
        });
    }
}

/// Fills the braces with the letters on the player's own keys.
fn with_letters<'a>(ctx: &'a Context, text: &'a str) -> impl fmt::Display + 'a {
    fmt::from_fn(move |f| {
        text.split(['{', '}']).enumerate().try_for_each(|(index, part)| {
            match NAMED_KEYS.iter().find(|(name, _)| index % 2 == 1 && *name == part) {
                Some(&(_, key)) => write!(f, "{}", letter(ctx, key)),
                None => f.write_str(part),
            }
        })
    })
}
