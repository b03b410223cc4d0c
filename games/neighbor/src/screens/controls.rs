//! The list of controls.

use misket::prelude::*;

use super::{dialog, wait_for_close};
use crate::{game::Shared, hud::look::*};

/// What is done, with keys and mouse, and with a gamepad.
const TURKISH: [[&str; 3]; 14] = [
    ["", "Klavye ve fare", "Oyun kolu"],
    ["Yürü", "W A S D", "Sol çubuk"],
    ["Bak", "Fare", "Sağ çubuk"],
    ["Koş", "Shift", "Sol çubuğa bas"],
    ["Çömel", CROUCH, "B"],
    ["Zıpla", "Boşluk", "A"],
    ["Aç, al, saklan", "E", "X"],
    ["Fırlat", "Sol tık, G", "RT"],
    ["Kullan, bırak", "Sağ tık, R", "LT"],
    ["Eşya seç", "1–4, tekerlek", "LB, RB"],
    ["Fener", "F", "Y"],
    ["Görevler", "Q", "Select"],
    ["Duraklat", "Esc, P", "Start"],
    ["Sessize al", "M", ""],
];
const ENGLISH: [[&str; 3]; 14] = [
    ["", "Keys and mouse", "Gamepad"],
    ["Walk", "W A S D", "Left stick"],
    ["Look", "Mouse", "Right stick"],
    ["Run", "Shift", "Press left stick"],
    ["Crouch", CROUCH, "B"],
    ["Jump", "Space", "A"],
    ["Open, take, hide", "E", "X"],
    ["Throw", "Left click, G", "RT"],
    ["Use, place", "Right click, R", "LT"],
    ["Choose an item", "1–4, wheel", "LB, RB"],
    ["Torch", "F", "Y"],
    ["Objectives", "Q", "Select"],
    ["Pause", "Esc, P", "Start"],
    ["Mute", "M", ""],
];
const CROUCH: &str = if cfg!(target_arch = "wasm32") { "C" } else { "C, Ctrl" };

pub struct Controls;

impl Scene<Shared> for Controls {
    fn update(&mut self, shared: &mut Shared, ctx: &mut Context) -> Next<Shared> {
        if wait_for_close(shared, ctx) { Next::Pop } else { Next::Stay }
    }

    fn ui(&self, _: &Shared, ctx: &Context, ui: &mut Ui) {
        let language = ctx.settings().language;
        dialog(ctx, ui, language.pick("Kontroller", "Controls"), language.pick("Geri", "Back"), |ui| {
            for (index, row) in language.pick(TURKISH, ENGLISH).into_iter().enumerate() {
                let colors = if index == 0 { [TEAL; 3] } else { [CREAM, AMBER, DUST] };
                ui.row().gap(8.0).font(14.0, Weight::SemiBold).children(|ui| {
                    for (text, color) in row.into_iter().zip(colors) {
                        ui.text(text).grow().color(color);
                    }
                });
            }
            let touch = language.pick(
                "Dokunmatik ekranda soldaki çubukla yürü, bakmak için parmağını sürükle, gerisi için düğmelere dokun.",
                "On a touch screen, walk with the stick, drag a finger to look, and tap the buttons for the rest.",
            );
            ui.text(touch).font(13.0, Weight::Regular).above(6.0);
        });
    }

    fn state(&self, _: &Shared, _: &Context, state: &mut Value) {
        state["screen"] = "controls".into();
    }
}
