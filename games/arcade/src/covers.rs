//! The launcher's picture of each game. Each is drawn in a square, in hundredths of its side.

use misket::prelude::*;
use puzzle::Puzzle;

use crate::launcher::{INK, ORANGE, YELLOW};

pub fn quiz(canvas: &mut Canvas) {
    let (center, unit) = (canvas.rect().center(), canvas.rect().size().x / 100.0);
    canvas.shadow(Shape::circle(center, 22.0 * unit), 24.0 * unit, YELLOW.alpha(0.4));
    for radius in [33.0, 44.0] {
        canvas.stroke(Shape::circle(center, radius * unit), 1.0, Color::WHITE.alpha(0.16));
    }
    let tile = Shape::rect(Rect::around(center, Vec2::splat(40.0 * unit))).rounded(12.0 * unit).turned(-0.12);
    canvas.fill(tile, Paint::linear(YELLOW, ORANGE, 0.7));
    let style = |size: f32| TextStyle::new(size * unit, INK).align(Align::Center);
    canvas.text("🧠", center, style(24.0));
    for (emoji, angle, radius) in [("📐", -2.5, 44.0), ("🍕", -0.6, 44.0), ("🕒", 0.75, 44.0), ("🧩", 2.6, 44.0)]
    {
        canvas.text(emoji, center + Vec2::from_angle(angle) * radius * unit, style(12.0));
    }
    for (angle, radius, size) in [(-1.45, 33.0, 4.5), (0.1, 33.0, 3.0), (1.75, 33.0, 3.6), (3.2, 33.0, 2.6)] {
        canvas.fill(Shape::star(center + Vec2::from_angle(angle) * radius * unit, size * unit, 4, 0.36), YELLOW);
    }
}

/// A crooked house under the moon, and someone at an upstairs window.
pub fn neighbor(canvas: &mut Canvas) {
    const NIGHT: Color = Color::hex(0x120f2e);
    const MOON: Color = Color::hex(0xe4f6ee);
    let (center, unit) = (canvas.rect().center(), canvas.rect().size().x / 100.0);
    let at = |x: f32, y: f32| center + vec2(x, y) * unit;
    let block = |x, y, width, height| Shape::rect(Rect::around(at(x, y), vec2(width, height) * unit)).rounded(unit);

    canvas.shadow(Shape::circle(at(30.0, -28.0), 13.0 * unit), 14.0 * unit, MOON.alpha(0.45));
    canvas.fill(Shape::circle(at(30.0, -28.0), 12.0 * unit), MOON);
    for (x, y, size) in [(-42.0, -36.0, 2.6), (-30.0, -44.0, 1.6), (-46.0, -12.0, 1.8), (47.0, -4.0, 2.0)] {
        canvas.fill(Shape::star(at(x, y), size * unit, 4, 0.36), MOON);
    }

    canvas.fill(block(-19.0, -29.0, 7.0, 20.0).turned(-0.2), Color::hex(0x8c3b3b));
    // The gable is a square on its corner, with its lower half behind the walls.
    canvas.fill(block(-2.0, -15.0, 41.0, 41.0).turned(0.85), Color::hex(0xc4452f));
    canvas.fill(block(31.0, 30.0, 26.0, 24.0).turned(0.04), Color::hex(0x27577a));
    canvas.fill(block(31.0, 17.0, 30.0, 4.0).turned(0.1), Color::hex(0xc4452f));
    canvas.fill(block(-5.0, 26.0, 52.0, 32.0).turned(-0.04), Color::hex(0x2f6f95));
    canvas.fill(block(-3.0, -1.0, 48.0, 28.0).turned(0.06), Color::hex(0x3b8cab));
    canvas.fill(block(-2.0, -15.0, 62.0, 4.0).turned(0.06), Color::hex(0x8c2f2a));
    canvas.fill(block(-5.0, 32.0, 11.0, 20.0).turned(-0.04), Color::hex(0xc4452f));
    canvas.fill(block(33.0, 33.0, 16.0, 16.0).turned(0.04), NIGHT.alpha(0.6));

    for (x, y, side) in
        [(-16.0, -1.0, 11.0), (7.0, 0.0, 18.0), (-21.0, 26.0, 10.0), (11.0, 25.0, 10.0), (-1.5, -26.0, 7.0)]
    {
        canvas.shadow(block(x, y, side, side), 5.0 * unit, ORANGE.alpha(0.7));
        canvas.fill(block(x, y, side, side), Paint::linear(YELLOW, ORANGE, 1.2));
        if side < 18.0 {
            canvas.fill(block(x, y, 1.0, side), NIGHT);
            canvas.fill(block(x, y, side, 1.0), NIGHT);
        }
    }
    canvas.fill(block(7.0, 6.8, 14.0, 5.0).rounded(2.4 * unit), NIGHT);
    canvas.fill(block(7.0, 0.0, 7.4, 10.0).rounded(3.4 * unit), NIGHT);
    for x in [5.4, 8.6] {
        canvas.fill(Shape::circle(at(x, -1.0), 0.9 * unit), INK);
    }

    canvas.fill(block(0.0, 44.0, 98.0, 6.0).rounded(3.0 * unit), Color::hex(0x14523f));
    for post in -7..=7_i16 {
        if post != -1 {
            let x = f32::from(post) * 6.0;
            canvas.fill(block(x, 40.0, 2.6, 9.0).turned(0.14 * sin(x)), MOON);
        }
    }
}

/// A puzzle's own title picture.
pub fn emblem<P: Puzzle>(canvas: &mut Canvas) {
    let place = Placement { zoom: canvas.rect().size().x / 310.0, ..Placement::at(canvas.rect().center()) };
    canvas.placed(place, |canvas| P::emblem(canvas, puzzle::STILL));
}
