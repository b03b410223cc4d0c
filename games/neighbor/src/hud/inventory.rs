//! The bar at the bottom: four slots, what the buttons would do with the chosen one, and the player's breath.

use misket::prelude::*;

use super::{by_device, look::*, words};
use crate::{player::controls::SLOTS, run::Run};

pub fn show(run: &Run, ctx: &Context, ui: &mut Ui) {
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
                    canvas.text(index + 1, vec2(6.0, 10.0), TextStyle::new(10.0, CREAM));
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
                ui.text(name).font(10.0, Weight::SemiBold).width(36.0).one_line().role(Role::Group);
                width -= 42.0;
            }
            meter(ui, vec2(width, 5.0), name, stamina, color, language);
        });
    });
}
