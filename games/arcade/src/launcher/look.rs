//! The launcher's palette, and the marble that the engine is named for.

use std::f32::consts::PI;

use misket::prelude::*;

pub const INK: Color = Color::hex(0xf7f9ff);
pub const PALE: Color = Color::hex(0xb9c5ec);
pub const YELLOW: Color = Color::hex(0xffd84d);
pub const ORANGE: Color = Color::hex(0xff9a3d);
pub const CYAN: Color = Color::hex(0x53e3ff);
/// Text on a bright fill, and the base of dark ones.
pub const NAVY: Color = Color::hex(0x0a0f2e);

/// A glass ball with a twist of another colour in it, which shows how it turns.
pub fn marble(canvas: &mut Canvas, center: Vec2, radius: f32, turn: f32, [color, twist]: [Color; 2]) {
    let ball = Shape::circle(center, radius);
    // Squaring deepens a colour without greying it.
    let shade = Color::rgb(color.r * color.r, color.g * color.g, color.b * color.b).mix(NAVY, 0.14);
    canvas.fill(ball, Paint::radial(color.mix(Color::WHITE, 0.4), shade, vec2(0.36, 0.3), 0.75));
    for turn in [turn, turn + PI] {
        let middle = center + Vec2::from_angle(turn) * radius * 0.34;
        canvas.fill(Shape::arc(middle, radius * 0.34, radius * 0.22, turn + 0.6, 2.54), twist);
    }
    canvas.stroke(ball, radius * 0.06, Paint::vertical(color.alpha(0.0), color.alpha(0.7)));
    canvas.shadow(Shape::circle(center - radius * vec2(0.36, 0.44), radius * 0.2), radius * 0.14, Color::WHITE);
}
