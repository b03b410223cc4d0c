//! The crooked house on Komşu's poster, in a stage's units. Each storey is drawn upright, and then tilted.

use std::f32::consts::TAU;

use misket::prelude::*;

use super::{block, tilted};

/// The height at which the walls meet the lawn.
pub const GROUND: f32 = 98.0;
/// How far across the front door is.
pub const DOOR: f32 = -14.0;
pub const NIGHT: Color = Color::hex(0x140f26);
pub const TRIM: Color = Color::hex(0xc3c8e6);
pub const LAMPLIGHT: Color = Color::hex(0xffd98a);

const MAROON: Color = Color::hex(0x9a3358);
const MUSTARD: Color = Color::hex(0xb98f3e);
const BLUE: Color = Color::hex(0x2585b8);
const SHUTTER: Color = Color::hex(0x5d34a0);
const BRASS: Color = Color::hex(0xe0b04a);

pub fn draw(canvas: &mut Canvas, seconds: f32) {
    tilted(canvas, vec2(90.0, -12.0), 0.1, |canvas| tower(canvas, seconds));
    tilted(canvas, vec2(98.0, GROUND - 27.0), 0.0, garage);
    tilted(canvas, vec2(-66.0, -100.0), -0.08, |canvas| chimney(canvas, seconds));
    tilted(canvas, vec2(DOOR, GROUND - 26.0), 0.0, |canvas| {
        wall(canvas, vec2(152.0, 54.0), BLUE);
        [-49.0, 49.0].into_iter().for_each(|x| window(canvas, vec2(x, -1.0), 1.0, true));
    });
    tilted(canvas, vec2(-12.0, 24.0), 0.035, |canvas| {
        wall(canvas, vec2(166.0, 50.0), MUSTARD);
        // Someone goes from room to room upstairs.
        for (x, phase) in [(-54.0, 0.0), (0.0, 2.1), (54.0, 4.2)] {
            window(canvas, vec2(x, -1.0), (2.4 + 3.0 * sin(seconds * 0.5 + phase)).clamp(0.0, 1.0), true);
        }
    });
    tilted(canvas, vec2(-17.0, -22.0), -0.03, |canvas| attic(canvas, seconds));
    tilted(canvas, vec2(DOOR, GROUND), 0.0, porch);
}

/// Clapboards between corner posts, in the shade of what is above.
fn wall(canvas: &mut Canvas, size: Vec2, color: Color) {
    let (whole, half) = (block(0.0, 0.0, size.x, size.y), size / 2.0);
    canvas.fill(whole, Paint::linear(color.mix(Color::WHITE, 0.06), color.mix(NIGHT, 0.3), 0.0));
    for board in 1..(size.y / 5.5) as u8 + 1 {
        canvas.fill(block(0.0, 5.5 * f32::from(board) - half.y - 0.6, size.x, 0.9), NIGHT.alpha(0.24));
    }
    canvas.fill(block(0.0, 9.0 - half.y, size.x, 18.0), Paint::vertical(NIGHT.alpha(0.5), NIGHT.alpha(0.0)));
    for side in [-1.0, 1.0] {
        canvas.fill(block(side * half.x, 0.0, 3.5, size.y), TRIM.mix(NIGHT, 0.25 + 0.12 * side));
    }
    canvas.fill(block(0.0, half.y, size.x + 7.0, 3.5).rounded(1.0), TRIM.mix(NIGHT, 0.15));
}

/// `light` is 0 for a dark room, and 1 for a lit one.
fn window(canvas: &mut Canvas, at: Vec2, light: f32, has_shutters: bool) {
    let part = |x: f32, y: f32, width: f32, height: f32| block(at.x + x, at.y + y, width, height);
    for side in [-1.0, 1.0].into_iter().filter(|_| has_shutters) {
        canvas.fill(part(side * 16.0, 0.0, 8.0, 28.0).rounded(1.0).turned(0.05 * side), SHUTTER);
        for slat in -2..=2_i8 {
            canvas.fill(part(side * 16.0, 4.6 * f32::from(slat), 4.6, 1.2), NIGHT.alpha(0.4));
        }
    }
    canvas.shadow(part(0.0, 0.0, 24.0, 30.0), 13.0, Color::hex(0xffa24d).alpha(0.6 * light));
    canvas.fill(part(0.0, 0.0, 23.0, 29.0).rounded(1.0), TRIM);
    let [top, bottom] =
        [(0x34408c, 0xffe9a8), (0x1d1f52, 0xff9448)].map(|(dark, lit)| Color::hex(dark).mix(Color::hex(lit), light));
    canvas.fill(part(0.0, 0.0, 18.5, 24.5), Paint::vertical(top, bottom));
    let bars = TRIM.mix(Color::hex(0x8a4a3a), light);
    canvas.fill(part(0.0, 0.0, 1.5, 25.0), bars);
    canvas.fill(part(0.0, -2.0, 19.0, 1.5), bars);
    canvas.fill(part(0.0, 15.0, 28.0, 2.6).rounded(1.0), TRIM);
}

/// The top storey and its gable, with the clock that runs too fast.
fn attic(canvas: &mut Canvas, seconds: f32) {
    const EAVES: f32 = -23.0;
    const HALF: f32 = 92.0;
    const RIDGE: Vec2 = vec2(-8.0, -112.0);
    let ends = [vec2(-HALF, EAVES), vec2(HALF, EAVES)];
    canvas.fill(Shape::triangle(ends[0], ends[1], RIDGE), Paint::linear(MAROON, MAROON.mix(NIGHT, 0.35), 0.0));
    for plank in -11..=11_i8 {
        let x = 7.6 * f32::from(plank);
        let end = ends[usize::from(x > RIDGE.x)];
        let top = RIDGE.y.lerp(EAVES, (x - RIDGE.x) / (end.x - RIDGE.x));
        canvas.fill(Shape::line(vec2(x, top + 1.0), vec2(x, EAVES), 0.9), NIGHT.alpha(0.24));
    }
    wall(canvas, vec2(176.0, 46.0), MAROON);
    canvas.fill(block(0.0, EAVES, 2.0 * HALF, 3.5), TRIM.mix(NIGHT, 0.2));
    for end in ends {
        let tip = RIDGE.lerp(end, 1.08);
        canvas.shadow(Shape::line(RIDGE + Vec2::Y * 8.0, end + Vec2::Y * 4.0, 5.0), 4.0, NIGHT.alpha(0.45));
        canvas.fill(Shape::line(RIDGE - Vec2::Y * 3.0, tip - Vec2::Y * 3.0, 7.0), Color::hex(0x35307e));
        canvas.fill(Shape::line(RIDGE, tip, 4.5), TRIM.mix(NIGHT, if end.x > 0.0 { 0.2 } else { 0.0 }));
    }

    window(canvas, vec2(0.0, -1.0), 0.0, true);
    // Eyes in the dark, which look about and blink.
    let (look, open) = (1.2 * sin(seconds * 0.9), ((seconds % 4.0 - 3.8).abs() * 9.0).min(1.0));
    for x in [-4.6, 4.6] {
        canvas.fill(block(x, 4.0, 5.4, 4.6 * open).rounded(2.3), LAMPLIGHT);
        canvas.fill(block(x + look, 4.0, 2.0, 3.0 * open).rounded(1.0), NIGHT);
    }
    window(canvas, vec2(56.0, -1.0), 0.0, false);
    window(canvas, vec2(-56.0, -1.0), 0.5, false);
    for (y, angle) in [(-8.0, -0.25), (-1.0, 0.16), (7.0, -0.12)] {
        canvas.fill(block(-56.0, y, 31.0, 5.0).rounded(0.8).turned(angle), Color::hex(0x7d5236));
    }

    let dial = vec2(-6.0, -58.0);
    canvas.shadow(Shape::circle(dial + vec2(1.5, 2.5), 22.0), 4.0, NIGHT.alpha(0.5));
    canvas.fill(Shape::circle(dial, 22.0), Paint::vertical(Color::hex(0x4a2f3c), Color::hex(0x21141f)));
    canvas.shadow(Shape::circle(dial, 17.0), 9.0, LAMPLIGHT.alpha(0.5));
    canvas.fill(Shape::circle(dial, 15.5), Paint::vertical(Color::hex(0xfff6d6), Color::hex(0xf2d79a)));
    let spoke = |turns: f32, from: f32, to: f32, width: f32| {
        let out = Vec2::from_angle((turns - 0.25) * TAU);
        Shape::line(dial + out * from, dial + out * to, width)
    };
    (0..12_u8).for_each(|hour| canvas.fill(spoke(f32::from(hour) / 12.0, 12.0, 13.4, 1.1), NIGHT));
    let minutes = (seconds.floor() + Ease::Back.at(seconds.fract() * 4.0) - 3.0) / 12.0;
    canvas.fill(spoke(minutes, 0.0, 10.5, 1.6), NIGHT);
    canvas.fill(spoke((4.0 + minutes) / 12.0, 0.0, 6.5, 2.4), NIGHT);
}

/// A turret with a wind-up key for a weathercock.
fn tower(canvas: &mut Canvas, seconds: f32) {
    const ROOF: Color = Color::hex(0xb03f80);
    wall(canvas, vec2(42.0, 112.0), Color::hex(0x2b8ca8));
    window(canvas, vec2(3.0, -28.0), 1.0, false);
    canvas.fill(Shape::line(vec2(2.0, -100.0), vec2(3.0, -120.0), 2.2), BRASS);
    for side in [-1.0, 1.0] {
        let width = cos(seconds * 1.3 - 3.0).abs().max(0.2) * 13.0;
        canvas.stroke(block(3.0 + side * width * 0.46, -124.0, width, 13.0).rounded(6.5), 2.4, BRASS);
    }
    let tiles = Paint::linear(ROOF, ROOF.mix(NIGHT, 0.5), 0.0);
    canvas.fill(Shape::triangle(vec2(-21.0, -58.0), vec2(21.0, -58.0), vec2(2.0, -106.0)), tiles);
    canvas.fill(Shape::triangle(vec2(-30.0, -56.0), vec2(30.0, -56.0), vec2(0.0, -78.0)), tiles);
    canvas.fill(block(0.0, -55.0, 60.0, 4.0).rounded(2.0), TRIM);
}

fn garage(canvas: &mut Canvas) {
    wall(canvas, vec2(70.0, 56.0), Color::hex(0x8f4440));
    canvas.fill(block(3.0, 7.0, 50.0, 42.0), TRIM.mix(NIGHT, 0.2));
    canvas.fill(block(3.0, 8.5, 44.0, 39.0), Paint::vertical(NIGHT, Color::hex(0x6b3a34)));
    canvas.fill(block(3.0, 19.0, 34.0, 12.0).rounded(5.0), Color::hex(0xc22e38));
    for x in [-7.0, 13.0] {
        canvas.shadow(Shape::circle(vec2(x, 19.0), 4.0), 6.0, LAMPLIGHT.alpha(0.8));
        canvas.fill(Shape::circle(vec2(x, 19.0), 2.6), LAMPLIGHT);
    }
    for slat in 0..5_u8 {
        canvas.fill(block(3.0, -9.0 + 4.2 * f32::from(slat), 44.0, 3.7), Color::hex(0x6482bd));
    }
    for baluster in -5..=6_i8 {
        canvas.fill(block(5.6 * f32::from(baluster), -36.0, 1.6, 14.0), TRIM.mix(NIGHT, 0.3));
    }
    [-43.0, -29.0].into_iter().for_each(|y| canvas.fill(block(1.0, y, 76.0, 3.0).rounded(1.0), TRIM.mix(NIGHT, 0.2)));
}

fn chimney(canvas: &mut Canvas, seconds: f32) {
    for puff in 0..5_u8 {
        let age = (seconds * 0.16 + f32::from(puff) / 5.0).fract();
        let at = vec2(5.0 * sin(age * 7.0) - 8.0 * age, -22.0 - 46.0 * age);
        let smoke = Color::hex(0xd9ccf5).alpha(3.0 * age * (1.0 - age) * (1.0 - age));
        canvas.shadow(Shape::circle(at, 4.0 + 9.0 * age), 4.0 + 6.0 * age, smoke);
    }
    canvas.fill(block(0.0, 4.0, 16.0, 48.0), Paint::linear(Color::hex(0x93494a), Color::hex(0x562a3c), 0.0));
    (-3..3_i8).for_each(|course| canvas.fill(block(0.0, 5.0 * f32::from(course), 16.0, 0.8), NIGHT.alpha(0.3)));
    canvas.fill(block(0.0, -21.0, 21.0, 5.0).rounded(1.0), TRIM.mix(NIGHT, 0.15));
}

/// About the foot of the front door.
fn porch(canvas: &mut Canvas) {
    canvas.fill(block(0.0, -17.0, 23.0, 36.0), TRIM);
    canvas.fill(block(0.0, -16.0, 18.0, 33.0), Paint::vertical(Color::hex(0xc93a3c), Color::hex(0x741e30)));
    for (x, y) in [(-4.0, -23.0), (4.0, -23.0), (-4.0, -9.0), (4.0, -9.0)] {
        canvas.fill(block(x, y, 5.0, 10.0).rounded(0.6), NIGHT.alpha(0.22));
    }
    canvas.fill(Shape::circle(vec2(6.6, -16.0), 1.2), BRASS);
    let (peak, eaves) = (vec2(2.0, -58.0), [vec2(-28.0, -39.0), vec2(28.0, -37.0)]);
    canvas.fill(Shape::triangle(eaves[0], eaves[1], peak), MAROON.mix(NIGHT, 0.3));
    for end in eaves {
        canvas.fill(Shape::line(vec2(end.x * 0.75, end.y), vec2(end.x * 0.78, 2.0), 3.0), TRIM);
        canvas.fill(Shape::line(peak - Vec2::Y * 3.0, end - Vec2::Y * 3.0, 5.0), Color::hex(0x35307e));
        canvas.fill(Shape::line(peak, end, 3.4), TRIM);
    }
    canvas.shadow(Shape::circle(vec2(0.0, -40.0), 8.0), 14.0, LAMPLIGHT.alpha(0.75));
    canvas.fill(block(0.0, -41.0, 4.6, 6.0).rounded(2.0), Color::hex(0xfff6d6));
    canvas.fill(block(0.0, 2.5, 40.0, 4.0).rounded(1.0), Color::hex(0xd8b9a4));
}
