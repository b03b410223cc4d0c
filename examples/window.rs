//! The smallest program: a window, a gradient, and a marble that bounces. There are no controls.

use misket::prelude::*;

struct Marble;

impl Game for Marble {
    fn new(_: &mut Context) -> Self {
        Marble
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas) {
        let (size, time) = (canvas.rect().size(), canvas.time());
        let (radius, height) = (size.min_element() * 0.18, cos(time * 2.6).abs());
        let ground = size * vec2(0.5 + 0.26 * sin(time * 0.7), 0.84);
        let center = ground - Vec2::Y * (radius + height * size.y * 0.36);
        let glass = Paint::radial(Color::hex(0x9ff6ff), Color::hex(0x1f3fc4), vec2(0.36, 0.3), 0.85);
        let shade = Shape::rect(Rect::around(ground, radius * vec2(2.6, 0.2))).rounded(radius);
        let dusk = Paint::radial(Color::hex(0x4a1a60), Color::hex(0x4a1a60).alpha(0.0), Vec2::splat(0.5), 0.5);

        canvas.fill(Shape::rect(canvas.rect()), Paint::vertical(Color::hex(0x5b3fe0), Color::hex(0xffb48a)));
        canvas.shadow(shade, radius * (0.12 + 0.3 * height), dusk);
        canvas.fill(Shape::circle(center, radius), glass);
        canvas.shadow(Shape::circle(center - radius * vec2(0.36, 0.46), radius * 0.16), radius * 0.08, Color::WHITE);
    }
}

fn main() -> misket::Result {
    misket::run::<Marble>("A window")
}
