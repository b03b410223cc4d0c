//! The stick and buttons for two thumbs. Dragging anywhere else looks around.

use misket::prelude::*;

use super::look::*;
use crate::{player::controls::MOVE, run::Run};

/// The width of a button, and of all else that shares their row: the stick, the gaps and the margins.
const BUTTON: f32 = 56.0;
const BESIDE: f32 = 170.0;

pub fn show(run: &Run, ctx: &Context, ui: &mut Ui) {
    let (language, side) = (ctx.settings().language, ((ctx.size().x - BESIDE) / 3.0).clamp(44.0, BUTTON));
    let has_item = run.puzzle.inventory.held().is_some();
    // The action, its label, whether it can do anything, and whether it is lit.
    let rows = [
        [
            ("throw", language.pick("Fırlat", "Throw"), has_item, false),
            ("use", language.pick("Kullan", "Use"), has_item, false),
            ("interact", language.pick("Dokun", "Touch"), true, true),
        ],
        [
            ("toggle run", language.pick("Koş", "Run"), true, run.latches.run),
            ("toggle crouch", language.pick("Çömel", "Crouch"), true, run.latches.crouch),
            ("jump", language.pick("Zıpla", "Jump"), true, false),
        ],
    ];
    ui.row().across(Place::End).along(Place::Spread).children(|ui| {
        ui.stick(MOVE, language.pick("Yürü", "Walk"));
        ui.column().gap(8.0).rigid().children(|ui| {
            for row in rows {
                ui.row().gap(6.0).children(|ui| {
                    for (action, label, is_useful, is_lit) in row {
                        let (fill, ink) = if is_lit { (AMBER.alpha(0.85), NIGHT) } else { (SMOKE, CREAM) };
                        let button = ui.button(action, label).holds(action).size(side, side).padding(0.0, 0.0);
                        let button = button.radius(side / 2.0).font(13.0, Weight::SemiBold).fill(fill).color(ink);
                        let button = button.border(2.0, CREAM.alpha(0.3)).disabled(!is_useful);
                        button.opacity(if is_useful { 1.0 } else { 0.35 });
                    }
                });
            }
        });
    });
}
