//! A poster of every 2D shape, with strokes, gradients, soft shadows and clipping. There are no controls.
//!
//! Each shape is one quad whose pixels measure their distance to an outline, so it is smooth at any size.

use std::f32::consts::{PI, TAU};

use misket::prelude::*;

const PAPER: Color = Color::hex(0xfbf3e4);
const INK: Color = Color::hex(0x1b1f4b);
const CORAL: Color = Color::hex(0xff5d5d);
const GOLD: Color = Color::hex(0xffc53d);
const TEAL: Color = Color::hex(0x12b5a5);
const BLUE: Color = Color::hex(0x3558f0);
const PINK: Color = Color::hex(0xffb8c6);

/// Draws about a centre, in a unit that is a hundredth of its tile's side.
type Motif = fn(&mut Canvas, Vec2, f32);

/// A name, the colours of its tile and of its label, and its picture.
const TILES: [(&str, Color, Color, Motif); 8] = [
    ("rect", BLUE, PAPER, rects),
    ("circle", GOLD, INK, circles),
    ("line", INK, PAPER, lines),
    ("arc", PINK, INK, arcs),
    ("star", CORAL, PAPER, stars),
    ("polygon", INK, PAPER, polygons),
    ("shadow", TEAL, PAPER, shadows),
    ("clipped", Color::hex(0x4a2a9c), PAPER, sunset),
];

struct Poster;

impl Game for Poster {
    fn new(_: &mut Context) -> Self {
        Poster
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas) {
        let window = canvas.rect();
        let columns = if window.size().x > window.size().y { 4 } else { 2 };
        let grid = vec2(columns as f32, (TILES.len() / columns) as f32);
        let step = (window.size() / (grid + vec2(0.3, 0.62))).min_element();
        let corner = window.center() - step * (grid / 2.0 - vec2(0.0, 0.17));
        let unit = step * 0.0094;

        canvas.fill(Shape::rect(window), PAPER);
        let title = corner + unit * vec2(4.0, -17.0);
        canvas.text("Shapes", title, TextStyle::new(22.0 * unit, INK).weight(Weight::ExtraBold));
        let note = TextStyle::new(7.0 * unit, INK.alpha(0.65)).align(Align::Right);
        canvas.text("No images, no meshes.\nOne draw call.", title + Vec2::X * (step * grid.x - 8.0 * unit), note);

        for (index, (name, ground, ink, motif)) in TILES.into_iter().enumerate() {
            let center = corner + step * (vec2((index % columns) as f32, (index / columns) as f32) + 0.5);
            let tile = |drop: f32| Shape::rect(Rect::around(center + Vec2::Y * drop, Vec2::splat(100.0 * unit)));
            canvas.shadow(tile(3.0 * unit).rounded(14.0 * unit), 5.0 * unit, INK.alpha(0.2));
            canvas.fill(tile(0.0).rounded(10.0 * unit), Paint::vertical(ground.mix(Color::WHITE, 0.1), ground));
            motif(canvas, center - Vec2::Y * 6.0 * unit, unit);
            let label = TextStyle::new(7.0 * unit, ink).weight(Weight::SemiBold).align(Align::Center);
            canvas.text(name, center + Vec2::Y * 39.0 * unit, label);
        }
    }
}

fn rects(canvas: &mut Canvas, center: Vec2, unit: f32) {
    for (layer, color) in (0..).zip([PAPER, PINK, CORAL, INK]) {
        let (side, turn) = (58.0 - 13.5 * layer as f32, 0.2 * layer as f32 * cos(canvas.time() * 0.7));
        let square = Shape::rect(Rect::around(center, Vec2::splat(side * unit)));
        canvas.fill(square.rounded(side * unit * 0.22).turned(turn), color);
    }
}

fn circles(canvas: &mut Canvas, center: Vec2, unit: f32) {
    canvas.fill(Shape::circle(center, 19.0 * unit), Paint::radial(PINK, CORAL, vec2(0.3, 0.25), 0.7));
    for (radius, speed, size, color) in [(26.0, -0.9, 3.6, PAPER), (33.0, 0.5, 5.0, BLUE)] {
        canvas.stroke(Shape::circle(center, radius * unit), 0.8 * unit, INK.alpha(0.7));
        let moon = center + Vec2::from_angle(canvas.time() * speed + radius) * (radius - 0.4) * unit;
        canvas.fill(Shape::circle(moon, size * unit), color);
    }
}

fn lines(canvas: &mut Canvas, center: Vec2, unit: f32) {
    for ray in 0..20 {
        let angle = ray as f32 / 20.0 * TAU;
        let (along, reach) = (Vec2::from_angle(angle) * unit, 27.0 + 5.0 * sin(angle * 5.0 + canvas.time() * 2.0));
        canvas.fill(
            Shape::line(center + along * 14.0, center + along * reach, 3.0 * unit),
            Paint::linear(GOLD, CORAL, 0.0),
        );
    }
}

fn arcs(canvas: &mut Canvas, center: Vec2, unit: f32) {
    for (radius, color) in [(29.0, BLUE), (20.0, CORAL), (11.0, INK)] {
        let sweep = TAU * (0.6 + 0.2 * sin(canvas.time() + radius));
        canvas.stroke(Shape::circle(center, (radius + 3.5) * unit), 7.0 * unit, PAPER.alpha(0.55));
        canvas.fill(Shape::arc(center, radius * unit, 7.0 * unit, -PI / 2.0, sweep), color);
    }
}

fn stars(canvas: &mut Canvas, center: Vec2, unit: f32) {
    let turn = canvas.time() * 0.2;
    canvas.fill(Shape::star(center, 35.0 * unit, 16, 0.84).turned(turn), PAPER);
    canvas.fill(
        Shape::star(center, 24.0 * unit, 5, 0.5).rounded(2.0 * unit),
        Paint::vertical(GOLD, Color::hex(0xff8a2b)),
    );
    for (place, phase) in [(vec2(34.0, -29.0), 0.0), (vec2(-35.0, 29.0), 2.0)] {
        canvas.fill(Shape::star(center + place * unit, (6.0 + sin(turn * 14.0 + phase)) * unit, 4, 0.35), GOLD);
    }
}

fn polygons(canvas: &mut Canvas, center: Vec2, unit: f32) {
    let turn = canvas.time() * 0.25;
    canvas.stroke(
        Shape::polygon(center, 35.0 * unit, 6).rounded(4.0 * unit).turned(turn),
        3.0 * unit,
        Paint::vertical(TEAL, BLUE),
    );
    canvas.stroke(Shape::polygon(center, 24.0 * unit, 5).rounded(3.0 * unit).turned(-turn), 3.0 * unit, PINK);
    canvas.fill(Shape::polygon(center, 13.0 * unit, 3).rounded(1.5 * unit).turned(turn), GOLD);
}

fn shadows(canvas: &mut Canvas, center: Vec2, unit: f32) {
    for (layer, color) in [(-1.0, BLUE), (0.0, GOLD), (1.0, PAPER)] {
        let lift = 4.0 + 2.0 * layer + 1.5 * sin(canvas.time() * 1.4 + layer);
        let card = |down: f32| {
            let at = center + vec2(16.0 * layer, 3.0 * layer * layer + down) * unit;
            Shape::rect(Rect::around(at, vec2(34.0, 48.0) * unit)).rounded(5.0 * unit).turned(0.26 * layer)
        };
        canvas.shadow(card(5.0), (3.0 + lift) * unit, INK.alpha(0.5));
        canvas.fill(card(4.0 - lift), color);
    }
}

/// One disc, drawn through a stack of slits.
fn sunset(canvas: &mut Canvas, center: Vec2, unit: f32) {
    let sun = Shape::circle(center, 32.0 * unit);
    canvas.shadow(Shape::circle(center, 26.0 * unit), 16.0 * unit, CORAL.alpha(0.35));
    for (top, height) in [(-33.0, 33.0), (2.0, 7.0), (12.0, 5.0), (21.0, 3.5), (28.0, 2.0)] {
        let slit = Rect::new(center.x - 33.0 * unit, center.y + top * unit, 66.0 * unit, height * unit);
        canvas.clipped(slit, |canvas| canvas.fill(sun, Paint::vertical(GOLD, Color::hex(0xff3d8b))));
    }
}

fn main() -> misket::Result {
    misket::run::<Poster>("Shapes")
}
