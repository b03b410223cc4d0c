//! Rubber bands, paper clips and ink.

use std::f32::consts::{FRAC_PI_2, PI};

use misket::prelude::*;

use super::{
    ALARM, INK, PAPER, SHADOW, paint,
    pencil::{HALF, Pose},
    place, slab, stamp,
};
use crate::rules::Colour;

const RUBBER: [Color; 3] = [Color::hex(0x57093a), Color::hex(0xff5fb8), Color::hex(0xffc9e8)];
const STEEL: [Color; 2] = [Color::hex(0x232a3a), Color::hex(0xeef3fb)];
/// The parts of a blot: the angle and distance of each, its radius, and the width of what joins it to the middle.
const SPLAT: [(f32, f32, f32, f32); 9] = [
    (0.0, 0.24, 0.19, 0.0),
    (1.0, 0.39, 0.095, 0.12),
    (1.9, 0.25, 0.15, 0.0),
    (2.9, 0.27, 0.17, 0.0),
    (3.9, 0.4, 0.075, 0.1),
    (4.9, 0.26, 0.16, 0.0),
    (1.6, 0.5, 0.035, 0.0),
    (4.45, 0.5, 0.03, 0.0),
    (5.6, 0.48, 0.05, 0.0),
];

/// A band round two pencils, so many cells from each one's eraser. Its two strands cross between them, and thin as
/// they stretch.
pub fn band(canvas: &mut Canvas, ends: [(Pose, f32); 2]) {
    let cell = ends[0].0.zoom();
    let middles = ends.map(|(pose, along)| pose.along(along));
    let way = (middles[1] - middles[0]).normalize_or(Vec2::X);
    let thinning = (cell / middles[0].distance(middles[1]).max(cell)).sqrt().max(0.5);
    for strand in [-1.0, 1.0] {
        // Each wrap runs from the far side of its pencil to the side that faces the other.
        let wrap = |end: usize, towards: Vec2| {
            let across = ends[end].0.heading().perp();
            let across = across * across.dot(towards).signum() * ends[end].0.zoom();
            let middle = middles[end] + across.perp() * 0.085 * strand;
            [middle - across * (HALF + 0.01), middle + across * (HALF - 0.06)]
        };
        let ([a, b], [d, c]) = (wrap(0, way), wrap(1, -way));
        for (shift, width, edge, color) in [
            (vec2(0.03, 0.06), 0.115, 0.08, SHADOW.alpha(0.2)),
            (Vec2::ZERO, 0.115, 0.065, RUBBER[0]),
            (Vec2::ZERO, 0.115, 0.0, RUBBER[1]),
            (Vec2::splat(-0.02), 0.035, 0.0, RUBBER[2]),
        ] {
            for (from, to, thinning) in [(a, b, 1.0), (b, c, thinning), (c, d, 1.0)] {
                canvas
                    .fill(Shape::line(from + shift * cell, to + shift * cell, (width * thinning + edge) * cell), color);
            }
        }
    }
}

/// A band that has come off. `wobble` squashes it, from -1 to 1.
pub fn loose_band(canvas: &mut Canvas, wobble: f32) {
    let half = vec2(0.5 + 0.16 * wobble, 0.3 - 0.1 * wobble);
    for (grown, width, color) in [(0.03, 0.15, RUBBER[0]), (0.0, 0.09, RUBBER[1]), (-0.015, 0.03, RUBBER[2])] {
        canvas.stroke(Shape::rect(Rect::around(Vec2::ZERO, 2.0 * (half + grown))).rounded(1.0), width, color);
    }
}

/// A paper clip along X, a little over a cell long. `flash` reddens it.
pub fn clip(canvas: &mut Canvas, flash: f32) {
    let steel = STEEL[1].mix(ALARM, flash);
    for (shift, width, color) in [(0.05, 0.11, SHADOW.alpha(0.2)), (0.0, 0.11, STEEL[0]), (0.0, 0.058, steel)] {
        for (from, to, y) in [(-0.32, 0.16, 0.23), (-0.32, 0.38, -0.23), (-0.2, 0.38, 0.09), (-0.2, 0.2, -0.09)] {
            canvas.fill(Shape::line(vec2(from, y + shift), vec2(to, y + shift), width), color);
        }
        for (x, y, radius, side) in [(-0.32, 0.0, 0.23, 1.0), (0.38, -0.07, 0.16, -1.0), (-0.2, 0.0, 0.09, 1.0)] {
            canvas.fill(Shape::arc(vec2(x, y + shift), radius, width, side * FRAC_PI_2, PI), color);
        }
    }
}

/// The tag that says how many pulls a clip still waits for. Text is drawn at its true size, so this is in pixels.
pub fn counter(canvas: &mut Canvas, pulls: u32, cell: f32, flash: f32) {
    let radius = 0.27 * cell;
    canvas.fill(Shape::circle(Vec2::Y * 0.05 * cell, radius + 0.07 * cell), SHADOW.alpha(0.35));
    canvas.fill(Shape::circle(Vec2::ZERO, radius + 0.07 * cell), STEEL[0]);
    canvas.fill(Shape::circle(Vec2::ZERO, radius + 0.04 * cell), STEEL[1]);
    canvas.fill(Shape::circle(Vec2::ZERO, radius - 0.015 * cell), Color::hex(0x323c54).mix(ALARM, flash));
    let size = cell * 0.6 / (1.5 + 0.4 * pulls.max(1).ilog10() as f32);
    let style = TextStyle::new(size.round(), Color::WHITE);
    canvas.text(pulls, Vec2::ZERO, style.weight(Weight::ExtraBold).align(Align::Center));
}

/// A blot, which shrinks away as `wet` falls from 1 to 0. Each `number` has a shape of its own.
pub fn blot(canvas: &mut Canvas, colour: Colour, number: usize, wet: f32, flash: f32) {
    let hue = paint(colour);
    let splat = |canvas: &mut Canvas, growth: f32, color: Color| {
        let mut rng = Rng::new(number as u64 + 3);
        let turn = rng.range(0.0..PI);
        canvas.fill(Shape::circle(Vec2::ZERO, 0.29 + growth), color);
        // Broad lobes, two runs that end in a drop, and drops that flew clear.
        for (angle, reach, radius, neck) in SPLAT {
            let end = Vec2::from_angle(turn + angle + rng.range(-0.12..0.12)) * reach;
            if neck > 0.0 {
                canvas.fill(Shape::line(Vec2::ZERO, end, neck + 2.0 * growth), color);
            }
            canvas.fill(Shape::circle(end, radius + growth), color);
        }
    };
    canvas.placed(place(Vec2::ZERO, 1.0 - wet, wet * (1.0 + 0.2 * flash)), |canvas| {
        splat(canvas, 0.03, hue.lip.mix(SHADOW, 0.55));
        splat(canvas, 0.0, hue.face.mix(hue.lip, 0.2).mix(Color::WHITE, 0.75 * flash));
        canvas.shadow(Shape::circle(vec2(-0.04, -0.05), 0.22), 0.1, hue.light.alpha(0.45));
        canvas.fill(Shape::arc(Vec2::ZERO, 0.245, 0.045, 3.5, 0.8), Color::WHITE.alpha(0.8));
        stamp(canvas, colour, Vec2::ZERO, 0.16, 0.0);
    });
}

/// A two-coloured eraser along X, two cells long.
pub fn eraser(canvas: &mut Canvas) {
    canvas.shadow(slab(-0.95, -0.35, 1.08, 0.66).rounded(0.2), 0.14, SHADOW.alpha(0.35));
    canvas.fill(slab(-1.05, -0.5, 1.05, 0.55).rounded(0.24), INK);
    for (left, right, radius, colour) in [(-1.0, 0.5, 0.2, Colour::Red), (0.1, 1.0, 0.2, Colour::Blue)] {
        let hue = paint(colour);
        canvas.fill(slab(left, -0.45, right, 0.5).rounded(radius), hue.lip);
        canvas.fill(slab(left, -0.45, right, 0.34).rounded(radius), Paint::vertical(hue.light, hue.face));
    }
    canvas.fill(slab(-0.3, -0.45, 0.4, 0.5), Color::hex(0xd9c39b));
    canvas.fill(slab(-0.3, -0.45, 0.4, 0.34), PAPER);
}
