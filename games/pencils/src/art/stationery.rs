//! Rubber bands, paper clips and ink.

use std::f32::consts::{FRAC_PI_2, PI};

use misket::prelude::*;

use super::{
    ALARM, INK, PAPER, SHADOW, paint,
    pencil::{HALF, Pose},
    place, slab, stamp,
};
use crate::rules::Colour;

const RUBBER: [Color; 3] = [Color::hex(0x5b2f14), Color::hex(0xf2c48b), Color::hex(0xffeccb)];
const STEEL: [Color; 2] = [Color::hex(0x232a3a), Color::hex(0xeef3fb)];

/// A band round two pencils, so many cells from each one's eraser. It thins as it stretches.
pub fn band(canvas: &mut Canvas, ends: [(Pose, f32); 2]) {
    let cell = ends[0].0.zoom();
    let [a, b] = ends.map(|(pose, along)| pose.along(along));
    let thinning = (cell / a.distance(b).max(cell)).sqrt().max(0.4);
    let wraps = ends.map(|(pose, along)| {
        let across = pose.heading().perp() * (HALF + 0.01) * pose.zoom();
        [pose.along(along) - across, pose.along(along) + across]
    });
    let nearer = |[one, other]: [Vec2; 2], to: Vec2| if one.distance(to) < other.distance(to) { one } else { other };
    let span = [nearer(wraps[0], b), nearer(wraps[1], a)];
    let layers = [
        (vec2(0.03, 0.06), 0.2, 0.1, SHADOW.alpha(0.22)),
        (Vec2::ZERO, 0.2, 0.08, RUBBER[0]),
        (Vec2::ZERO, 0.2, 0.0, RUBBER[1]),
        (vec2(-0.035, -0.035), 0.06, 0.0, RUBBER[2]),
    ];
    for (shift, width, edge, color) in layers {
        for ([from, to], thinning) in [(wraps[0], 1.0), (wraps[1], 1.0), (span, thinning)] {
            let shift = shift * cell * thinning;
            canvas.fill(Shape::line(from + shift, to + shift, (width * thinning + edge) * cell), color);
        }
    }
}

/// A band that has come off. `wobble` squashes it, from -1 to 1.
pub fn loose_band(canvas: &mut Canvas, wobble: f32) {
    let half = vec2(0.42 + 0.14 * wobble, 0.32 - 0.1 * wobble);
    for (grown, width, color) in [(0.035, 0.19, RUBBER[0]), (0.0, 0.12, RUBBER[1]), (-0.02, 0.04, RUBBER[2])] {
        canvas.stroke(Shape::rect(Rect::around(Vec2::ZERO, 2.0 * (half + grown))).rounded(1.0), width, color);
    }
}

/// A paper clip along X, a little over a cell long. `flash` reddens it.
pub fn clip(canvas: &mut Canvas, flash: f32) {
    let steel = STEEL[1].mix(ALARM, flash);
    for (shift, width, color) in [(0.05, 0.13, SHADOW.alpha(0.2)), (0.0, 0.125, STEEL[0]), (0.0, 0.065, steel)] {
        for (from, to, y) in [(-0.34, 0.2, 0.21), (-0.34, 0.37, -0.21), (-0.2, 0.37, 0.1), (-0.2, 0.16, -0.08)] {
            canvas.fill(Shape::line(vec2(from, y + shift), vec2(to, y + shift), width), color);
        }
        for (x, y, radius, side) in [(-0.34, 0.0, 0.21, 1.0), (0.37, -0.055, 0.155, -1.0), (-0.2, 0.01, 0.09, 1.0)] {
            canvas.fill(Shape::arc(vec2(x, y + shift), radius, width, side * FRAC_PI_2, PI), color);
        }
    }
}

/// The tag that says how many pulls a clip still waits for. Text is drawn at its true size, so this is in pixels.
pub fn counter(canvas: &mut Canvas, pulls: u32, cell: f32, flash: f32) {
    let radius = 0.29 * cell;
    canvas.fill(Shape::circle(Vec2::Y * 0.04 * cell, radius + 0.045 * cell), SHADOW.alpha(0.35));
    canvas.fill(Shape::circle(Vec2::ZERO, radius + 0.045 * cell), STEEL[0]);
    canvas.fill(Shape::circle(Vec2::ZERO, radius), PAPER.mix(ALARM, flash));
    let size = cell * 0.62 / (1.5 + 0.4 * pulls.max(1).ilog10() as f32);
    let style = TextStyle::new(size.round(), INK.mix(Color::WHITE, flash));
    canvas.text(pulls, Vec2::ZERO, style.weight(Weight::ExtraBold).align(Align::Center));
}

/// A blot, which shrinks to a faint stain as `wet` falls from 1 to 0. Each `number` has a shape of its own.
pub fn blot(canvas: &mut Canvas, colour: Colour, number: usize, wet: f32, flash: f32) {
    let hue = paint(colour);
    let splat = |canvas: &mut Canvas, growth: f32, color: Color| {
        let mut rng = Rng::new(number as u64 + 3);
        canvas.fill(Shape::circle(Vec2::ZERO, 0.3 + growth), color);
        for arm in 0..7 {
            let way = Vec2::from_angle(arm as f32 * 0.9 + rng.range(-0.2..0.2));
            let (reach, radius) = if arm % 2 == 0 { (0.39, 0.07) } else { (0.26, 0.125) };
            let end = way * reach * rng.range(0.9..1.08);
            canvas.fill(Shape::line(Vec2::ZERO, end, 1.3 * radius + 2.0 * growth), color);
            canvas.fill(Shape::circle(end, radius + growth), color);
        }
    };
    canvas.shadow(Shape::circle(Vec2::ZERO, 0.32), 0.12, hue.face.alpha(0.16));
    canvas.placed(place(Vec2::ZERO, 1.0 - wet, wet * (1.0 + 0.2 * flash)), |canvas| {
        splat(canvas, 0.04, hue.lip.mix(SHADOW, 0.55));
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
