//! The UI scene.

use misket::prelude::*;

/// The number on each button.
pub struct Cards(Vec<u64>);

impl Game for Cards {
    fn new(ctx: &mut Context) -> Self {
        Self((0..super::count(ctx) as u64).collect())
    }

    fn update(&mut self, ctx: &mut Context) {
        for number in self.0.iter_mut().skip(ctx.ticks() as usize % 10).step_by(10) {
            *number = ctx.rng.below(100_000) as u64;
        }
    }

    fn ui(&self, ctx: &Context, ui: &mut Ui) {
        let columns = (self.0.len() as f32 * 0.625).sqrt().ceil();
        let cell = ctx.size() / vec2(columns, (self.0.len() as f32 / columns).ceil());
        for (row, numbers) in self.0.chunks(columns as usize).enumerate() {
            ui.row().height(cell.y).gap(2.0).children(|ui| {
                for (column, number) in numbers.iter().enumerate() {
                    let button =
                        ui.button((("card", row), column), number).size(cell.x - 2.0, cell.y - 2.0).min_height(0.0);
                    button.padding(0.0, 0.0).radius(6.0).font(cell.y * 0.6, Weight::SemiBold).fill(Color::hsl(
                        *number as f32,
                        0.5,
                        0.3,
                    ));
                }
            });
        }
    }
}
