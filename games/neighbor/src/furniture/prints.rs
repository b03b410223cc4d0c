//! Rugs, paintings and drawings. They are painted side by side on one texture.

use std::f32::consts::TAU;

use misket::{
    math::{atan2, noise, smoothstep},
    prelude::*,
};

/// Prints along a side of the texture.
const ACROSS: usize = 3;
const TEXELS: u32 = 768;
/// The share of each print's square that is spare, so that its neighbours don't bleed into it.
const MARGIN: f32 = 0.04;
/// Half the width of a shape's soft edge.
const EDGE: f32 = 0.003;

#[derive(Clone, Copy)]
pub enum Print {
    RedRug,
    BlueRug,
    PlayMat,
    /// The toymaker, with a hand on what he made.
    Portrait,
    Hills,
    Blueprint,
    /// A child's drawing of a man with a key in his back.
    Crayon,
    /// Days, counted in fives.
    Tally,
    Eye,
}

const PAINTERS: [fn(Vec2) -> Color; ACROSS * ACROSS] = [
    |at| rug(at, [0x9c242c, 0x1c3050, 0xdca448, 0xe4d0a8]),
    |at| rug(at, [0x1c5c68, 0x50204c, 0xe88838, 0xe4d0a8]),
    play_mat,
    portrait,
    hills,
    blueprint,
    crayon,
    tally,
    eye,
];

impl Print {
    /// Where a point of this print, from 0 to 1, is on the texture.
    pub fn uv(self, at: Vec2) -> Vec2 {
        let cell = vec2((self as usize % ACROSS) as f32, (self as usize / ACROSS) as f32);
        (cell + 0.5 + (at - 0.5) * (1.0 - MARGIN)) / ACROSS as f32
    }
}

pub fn texture() -> Texture {
    Texture::paint(TEXELS, |uv| {
        let at = uv * ACROSS as f32;
        PAINTERS[at.y as usize * ACROSS + at.x as usize]((at.fract() - 0.5) / (1.0 - MARGIN))
    })
}

// A painter is given a point from −0.5 to 0.5, with Y down. Shapes are distances, which are negative inside.

fn round(at: Vec2, x: f32, y: f32, radius: f32) -> f32 {
    at.distance(vec2(x, y)) - radius
}

fn stroke(at: Vec2, from: [f32; 2], to: [f32; 2], radius: f32) -> f32 {
    let (at, along) = (at - Vec2::from(from), Vec2::from(to) - Vec2::from(from));
    at.distance(along * (at.dot(along) / along.length_squared()).clamp(0.0, 1.0)) - radius
}

fn cog(at: Vec2, x: f32, y: f32, radius: f32) -> f32 {
    round(at, x, y, radius) + (cos(atan2(at.y - y, at.x - x) * 9.0) * 0.03).clamp(-0.01, 0.01)
}

/// A winding key that points left to `x`.
fn key(at: Vec2, x: f32, y: f32) -> f32 {
    let bow = round(vec2(at.x, (at.y - y).abs()), x + 0.15, 0.055, 0.045).abs() - 0.012;
    bow.min(stroke(at, [x, y], [x + 0.15, y], 0.012))
}

fn layers(ground: Color, shapes: &[(u32, f32)]) -> Color {
    let touching = shapes.iter().filter(|(_, shape)| *shape < EDGE);
    touching.fold(ground, |under, &(hex, shape)| under.mix(Color::hex(hex), smoothstep(EDGE, -EDGE, shape)))
}

fn rug(at: Vec2, [field, dark, gold, pale]: [u32; 4]) -> Color {
    let (inset, radius) = (0.5 - at.abs().max_element(), at.length());
    let diamond = |pitch: f32| (((at.abs() / pitch).fract() - 0.5).abs().element_sum() - 0.3) * pitch;
    let wheel = radius + 0.018 * (cos(atan2(at.y, at.x) * 12.0) * 2.0).clamp(-1.0, 1.0);
    let shapes = [
        (dark, diamond(0.11) + 0.01),
        (gold, wheel - 0.25),
        (dark, wheel - 0.23),
        (pale, radius - 0.15),
        (field, radius - 0.135),
        (gold, wheel - 0.08),
        (dark, radius - 0.03),
        (gold, inset - 0.135),
        (dark, inset - 0.12),
        (pale, diamond(0.085).max((inset - 0.075).abs() - 0.035)),
        (gold, inset - 0.03),
        (field, inset - 0.018),
    ];
    layers(Color::hex(field), &shapes).mix(Color::hex(0x38201c), 0.3 * noise(at * 128.0 + 128.0, UVec2::splat(256)))
}

fn play_mat(at: Vec2) -> Color {
    let turns = at.length() * 1.5 + atan2(at.y, at.x) / TAU + 1.0;
    let spiral = Color::hex([0xd8443c, 0xf0e2c0, 0x2c9c98, 0xf0e2c0, 0xf0b830, 0xf0e2c0][(turns * 12.0) as usize % 6]);
    layers(spiral, &[(0xf0b830, 0.44 - at.length()), (0x34488c, 0.455 - at.length()), (0x34488c, at.length() - 0.05)])
}

fn portrait(at: Vec2) -> Color {
    let (left, right) = (vec2((at.x + 0.2).abs(), at.y), vec2((at.x - 0.15).abs(), at.y));
    let shapes = [
        (0xc4202f, stroke(right, [0.0, 0.2], [0.0, 0.6], 0.25)),
        (0xe8b088, stroke(right, [0.0, -0.24], [0.0, -0.12], 0.135)),
        (0x2c1810, round(right, 0.0, -0.26, 0.145).max(at.y + 0.3)),
        (0xffffff, round(right, 0.055, -0.22, 0.04)),
        (0x101018, round(right, 0.055, -0.22, 0.013)),
        (0x2c1810, stroke(right, [0.02, -0.125], [0.12, -0.09], 0.028)),
        (0x2c4878, stroke(left, [0.0, 0.36], [0.0, 0.6], 0.18)),
        (0xe8e8e0, round(left, 0.0, 0.03, 0.135)),
        (0xe0a888, round(left, 0.0, 0.03, 0.1)),
        (0xe8e8e0, stroke(left, [0.0, 0.15], [0.0, 0.2], 0.075)),
        (0x403020, round(left, 0.045, 0.02, 0.033).abs() - 0.006),
        (0x101018, round(left, 0.045, 0.02, 0.008)),
        (0xffd860, key(at, -0.1, 0.36)),
    ];
    layers(Color::hex(0x3c8478).mix(Color::hex(0x10242c), at.length() * 1.4), &shapes)
}

fn hills(at: Vec2) -> Color {
    let ridge = |top: f32, pace: f32| top + 0.06 * sin(at.x * pace + top * 20.0) - at.y;
    let house = ((at.x + 0.17 + at.y * 0.15).abs() - 0.07).max((at.x + 0.15).abs() * 1.3 - at.y - 0.17);
    let shapes = [
        (0xfff0c0, round(at, 0.2, -0.12, 0.11)),
        (0xa8507c, ridge(0.02, 7.0)),
        (0x281c40, house),
        (0xffd050, round(at, -0.165, -0.02, 0.022)),
        (0x3c3870, ridge(0.15, 9.0)),
        (0x184850, ridge(0.3, 5.0)),
    ];
    layers(Color::hex(0x5c4ca0).mix(Color::hex(0xffa050), smoothstep(-0.5, 0.05, at.y)), &shapes)
}

fn blueprint(at: Vec2) -> Color {
    let half = vec2((at.x + 0.1).abs(), at.y);
    let limbs = stroke(half, [0.15, -0.12], [0.28, 0.12], 0.035).min(stroke(half, [0.07, 0.2], [0.09, 0.4], 0.04));
    let body = stroke(half, [0.0, -0.05], [0.0, 0.06], 0.15).min(round(half, 0.0, -0.3, 0.095)).min(limbs);
    let shapes = [
        (0x3868b0, ((at * 12.0 + 12.0).fract() - 0.5).abs().min_element() / 12.0 - 0.001),
        (0xe8f4ff, body.abs() - 0.005),
        (0xe8f4ff, stroke(half, [0.01, -0.27], [0.06, -0.255], 0.012).min(round(half, 0.035, -0.325, 0.012))),
        (0xe8f4ff, cog(at, -0.13, -0.06, 0.065).abs().min(cog(at, -0.06, 0.07, 0.06).abs()) - 0.005),
        (0xffd860, key(at, 0.2, -0.16)),
        (0xff6050, round(at, 0.3, -0.16, 0.155).abs() - 0.006),
        (0xe8f4ff, (at.abs().max_element() - 0.47).abs() - 0.003),
    ];
    layers(Color::hex(0x1c4890), &shapes)
}

fn crayon(at: Vec2) -> Color {
    let at = at + 0.008 * vec2(sin(at.y * 40.0), sin(at.x * 33.0));
    let half = vec2((at.x + 0.08).abs(), at.y);
    let shapes = [
        (0x58a848, 0.38 - at.y),
        (0xf8c020, cog(at, 0.33, -0.33, 0.09)),
        (0xe8a020, key(at, 0.04, 0.03)),
        (0x3460c0, stroke(half, [0.04, 0.15], [0.09, 0.38], 0.022)),
        (0xd83830, stroke(half, [0.0, -0.03], [0.0, 0.1], 0.11).min(stroke(half, [0.1, -0.06], [0.24, -0.2], 0.02))),
        (0x403030, round(half, 0.0, -0.24, 0.1).abs() - 0.008),
        (0x403030, round(half, 0.04, -0.27, 0.013).min(stroke(half, [0.0, -0.22], [0.06, -0.19], 0.015))),
    ];
    layers(Color::hex(0xf4ecd8), &shapes)
}

fn tally(at: Vec2) -> Color {
    let cell = ((at + 0.45) * vec2(4.4, 5.5) + 5.0).fract() - 0.5 + 0.04 * sin(at.x * 17.0 + at.y * 23.0);
    let upright = ((cell.x.abs() - 0.18).abs() - 0.09).abs().max(cell.y.abs() - 0.3) - 0.022;
    let marks = upright.min(stroke(cell, [-0.38, 0.2], [0.38, -0.2], 0.022)) / 4.0;
    layers(Color::hex(0x1c302c), &[(0xe0e8dc, marks.max(at.abs().max_element() - 0.45))])
}

fn eye(at: Vec2) -> Color {
    let lids = round(at.abs(), 0.0, -0.28, 0.48);
    let rays = Color::hex(if sin(atan2(at.y, at.x) * 14.0) > 0.0 { 0xd85830 } else { 0xf0a030 });
    let shapes = [
        (0x281830, lids - 0.025),
        (0xf8f0e0, lids),
        (0x209890, lids.max(at.length() - 0.16)),
        (
            0x100c18,
            round(at, 0.0, -0.025, 0.055).min((at.x.abs() - 0.015 - at.y * 0.3).max((at.y - 0.05).abs() - 0.06)),
        ),
    ];
    layers(rays, &shapes)
}
