//! Outlined letters and signs, which read on any colour.

use std::{f32::consts::TAU, fmt::Display};

use misket::prelude::*;

/// Heavy letters with an outline that is deeper below, centred on `at`: for titles and praise.
pub fn lettering(canvas: &mut Canvas, text: impl Display, at: Vec2, size: f32, colors: [Color; 2]) {
    outlined(canvas, 0.5 + size * 0.075, colors, |canvas, color| canvas.text(&text, at, heavy(size, color)));
}

fn heavy(size: f32, color: Color) -> TextStyle {
    TextStyle::new(size, color).weight(Weight::ExtraBold).align(Align::Center)
}

/// Stamps a drawing all around in the outline's colour, and then once in the middle. The stamps are moved copies, so
/// a letter is rasterised only once.
pub fn outlined(canvas: &mut Canvas, width: f32, [fill, outline]: [Color; 2], draw: impl Fn(&mut Canvas, Color)) {
    let mut stamp = |shift, color| canvas.placed(Placement::at(shift), |canvas| draw(canvas, color));
    let steps = (6.0 + width * 3.0).min(24.0) as u32;
    for step in 0..steps {
        let out = Vec2::from_angle(TAU * step as f32 / steps as f32) * width;
        stamp(out, outline);
        if out.y > -0.1 {
            stamp(out + Vec2::Y * width * 0.7, outline);
        }
    }
    stamp(Vec2::ZERO, fill);
}

/// The largest size up to `size` at which `text` fits in `width`, judged by an average letter.
pub fn fitting(text: &str, size: f32, width: f32) -> f32 {
    size.min(width / (0.62 * text.chars().count().max(1) as f32)).max(1.0)
}

/// One letter of a logo, about the origin: its face in a colour, or with `None` the thick outline behind it.
pub fn logo_letter(canvas: &mut Canvas, letter: char, size: f32, color: Option<Color>, ink: Color) {
    let draw = |canvas: &mut Canvas, color| canvas.text(letter, Vec2::ZERO, heavy(size, color));
    let Some(color) = color else { return outlined(canvas, size * 0.12, [ink; 2], draw) };
    for (drop, color) in [(0.045, color.mix(ink, 0.4)), (-0.03, color.mix(Color::WHITE, 0.75)), (0.0, color)] {
        canvas.placed(Placement::at(Vec2::Y * size * drop), |canvas| draw(canvas, color));
    }
}
