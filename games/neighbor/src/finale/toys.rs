//! The toymaker's stock. Each model is in metres, stands on its origin and faces −Z.

use std::f32::consts::{FRAC_PI_2, PI};

use misket::prelude::*;

use crate::figure::pieces::Form::{Ball, Block, Chest, Cog, Cone, Drum, Hoop};
use crate::figure::pieces::{BRASS, Piece, paint};

pub const RED: Material = paint(0xd6303a);
pub const BLUE: Material = paint(0x2f6fd6);
pub const GREEN: Material = paint(0x2fae78);
pub const YELLOW: Material = paint(0xf6c22e);
pub const PINK: Material = paint(0xf27aa8);
pub const CREAM: Material = paint(0xf6eedb);
pub const WOOD: Material = paint(0x7a4526).rough(0.7);
const INK: Material = paint(0x1b1420);
const FUR: Material = paint(0xc07a38).rough(1.0);
/// In the dark, this is all that shows of a toy.
const EYE: Material = Material::glowing(Color::hex(0xb8ffe6), 2.5);
const GOLD: Material = Material { glow: 0.7, ..BRASS };

/// The bright paints, in turn.
pub fn bright(index: usize) -> Material {
    [RED, YELLOW, GREEN, BLUE, PINK][index % 5]
}

/// Its bit is at the origin, and its stem runs along +Z.
pub const GREAT_KEY: &[Piece] = &[
    Drum.at([0.0, 0.0, 0.15], [0.055, 0.42, 0.055], GOLD).turned(FRAC_PI_2, 0.0, 0.0),
    Block.at([0.0, -0.05, -0.02], [0.03, 0.09, 0.08], GOLD),
    Cog.at([0.0, 0.0, 0.16], [0.12, 0.03, 0.12], GOLD).turned(FRAC_PI_2, 0.0, 0.0),
    Ball.at([0.0, 0.0, 0.37], [0.12, 0.09, 0.14], GOLD),
    Hoop.at([0.17, 0.0, 0.4], [0.3, 0.06, 0.3], GOLD).paired(),
];

pub const PLINTH: &[Piece] = &[
    Cog.at([0.0, 0.07, 0.0], [1.15, 0.14, 1.15], BRASS),
    Chest.at([0.0, 0.45, 0.0], [0.55, 0.9, 0.55], BLUE).turned(PI, 0.0, 0.0),
    Cog.at([0.0, 0.87, 0.0], [0.75, 0.07, 0.75], BRASS),
    Ball.at([0.0, 0.93, 0.0], [0.62, 0.18, 0.62], RED.rough(1.0)),
];

pub const fn soldier(coat: Material) -> [Piece; 10] {
    [
        Drum.at([0.06, 0.19, 0.0], [0.09, 0.34, 0.09], CREAM).paired(),
        Ball.at([0.06, 0.035, -0.03], [0.1, 0.08, 0.17], INK).paired(),
        Chest.at([0.0, 0.48, 0.0], [0.28, 0.34, 0.22], coat),
        Drum.at([0.16, 0.47, -0.04], [0.06, 0.24, 0.06], coat).turned(0.5, 0.0, 0.15).paired(),
        Drum.at([0.0, 0.39, -0.17], [0.2, 0.12, 0.18], YELLOW),
        Ball.at([0.0, 0.72, 0.0], [0.2, 0.2, 0.2], CREAM),
        Ball.at([0.04, 0.73, -0.088], [0.035, 0.035, 0.02], EYE).paired(),
        Ball.at([0.0, 0.695, -0.1], [0.04, 0.04, 0.05], RED),
        Drum.at([0.0, 0.87, 0.0], [0.2, 0.21, 0.2], INK),
        Ball.at([0.0, 0.98, -0.07], [0.05, 0.14, 0.05], coat),
    ]
}

pub const BEAR: &[Piece] = &[
    Ball.at([0.0, 0.28, 0.0], [0.52, 0.58, 0.46], FUR),
    Ball.at([0.0, 0.26, -0.12], [0.34, 0.38, 0.26], CREAM),
    Ball.at([0.19, 0.09, -0.24], [0.2, 0.19, 0.4], FUR).turned(0.0, -0.4, 0.0).paired(),
    Ball.at([0.28, 0.38, -0.12], [0.16, 0.16, 0.38], FUR).turned(-0.4, -0.35, 0.0).paired(),
    Cone.at([0.06, 0.52, -0.19], [0.12, 0.13, 0.05], RED).turned(0.0, 0.0, FRAC_PI_2).paired(),
    Ball.at([0.0, 0.71, -0.02], [0.46, 0.4, 0.4], FUR),
    Ball.at([0.18, 0.89, 0.0], [0.17, 0.17, 0.08], FUR).paired(),
    Ball.at([0.0, 0.66, -0.19], [0.19, 0.15, 0.14], CREAM),
    Ball.at([0.0, 0.69, -0.26], [0.07, 0.05, 0.04], INK),
    Ball.at([0.09, 0.77, -0.188], [0.07, 0.07, 0.03], INK).paired(),
    Ball.at([0.09, 0.77, -0.2], [0.03, 0.03, 0.02], EYE).paired(),
];

pub const fn horse(saddle: Material) -> [Piece; 10] {
    [
        Ball.at([0.0, 0.5, 0.0], [0.28, 0.3, 0.66], CREAM),
        Drum.at([0.08, 0.27, -0.28], [0.06, 0.42, 0.06], CREAM).turned(0.5, 0.0, 0.0).paired(),
        Drum.at([0.08, 0.27, 0.28], [0.06, 0.42, 0.06], CREAM).turned(-0.5, 0.0, 0.0).paired(),
        Ball.at([0.0, 0.7, -0.27], [0.15, 0.42, 0.2], CREAM).turned(-0.4, 0.0, 0.0),
        Ball.at([0.0, 0.84, -0.42], [0.14, 0.15, 0.32], CREAM).turned(-0.6, 0.0, 0.0),
        Cone.at([0.045, 0.97, -0.32], [0.05, 0.11, 0.05], CREAM).paired(),
        Ball.at([0.062, 0.88, -0.41], [0.03, 0.035, 0.035], EYE).paired(),
        Ball.at([0.0, 0.76, -0.2], [0.06, 0.42, 0.18], saddle).turned(-0.4, 0.0, 0.0),
        Ball.at([0.0, 0.58, 0.03], [0.3, 0.2, 0.28], saddle),
        Ball.at([0.0, 0.45, 0.39], [0.08, 0.34, 0.11], saddle).turned(-0.5, 0.0, 0.0),
    ]
}

pub const ROCKERS: &[Piece] = &[
    Block.at([0.09, 0.055, -0.25], [0.05, 0.06, 0.56], RED).turned(0.14, 0.0, 0.0).paired(),
    Block.at([0.09, 0.055, 0.25], [0.05, 0.06, 0.56], RED).turned(-0.14, 0.0, 0.0).paired(),
];

pub const ENGINE: &[Piece] = &[
    Drum.at([0.0, 0.2, -0.08], [0.19, 0.36, 0.19], GREEN).turned(FRAC_PI_2, 0.0, 0.0),
    Block.at([0.0, 0.25, 0.16], [0.23, 0.3, 0.19], RED),
    Block.at([0.0, 0.41, 0.16], [0.28, 0.04, 0.25], INK),
    Cone.at([0.0, 0.33, -0.17], [0.12, 0.2, 0.12], BRASS).turned(PI, 0.0, 0.0),
    Ball.at([0.0, 0.2, -0.26], [0.07, 0.07, 0.04], EYE),
];
pub const WHEELS: &[Piece] = &[
    Cog.at([0.115, 0.08, -0.13], [0.15, 0.03, 0.15], BRASS).turned(0.0, 0.0, FRAC_PI_2).paired(),
    Cog.at([0.115, 0.08, 0.13], [0.15, 0.03, 0.15], BRASS).turned(0.0, 0.0, FRAC_PI_2).paired(),
];

pub const fn wagon(side: Material) -> [Piece; 2] {
    [Block.at([0.0, 0.17, 0.0], [0.21, 0.16, 0.42], side), Ball.at([0.0, 0.27, 0.0], [0.17, 0.17, 0.17], CREAM)]
}

pub const fn aeroplane(wings: Material) -> [Piece; 5] {
    [
        Ball.at([0.0, 0.0, 0.0], [0.14, 0.15, 0.55], CREAM),
        Block.at([0.0, 0.09, -0.08], [0.66, 0.02, 0.15], wings),
        Block.at([0.0, -0.05, -0.08], [0.56, 0.02, 0.15], wings),
        Block.at([0.0, 0.06, 0.24], [0.02, 0.16, 0.1], wings),
        Cog.at([0.0, 0.0, -0.27], [0.2, 0.015, 0.2], BRASS).turned(FRAC_PI_2, 0.0, 0.0),
    ]
}

pub const fn top(belt: Material) -> [Piece; 3] {
    [
        Cone.at([0.0, 0.16, 0.0], [0.5, 0.32, 0.5], CREAM).turned(PI, 0.0, 0.0),
        Cog.at([0.0, 0.35, 0.0], [0.6, 0.09, 0.6], belt),
        Cone.at([0.0, 0.56, 0.0], [0.2, 0.36, 0.2], BRASS),
    ]
}

/// A jester on a spring, and the box that he came out of.
pub const JACK: &[Piece] = &[
    Hoop.at([0.0, 0.52, 0.0], [0.2, 0.04, 0.2], BRASS).turned(0.0, 0.0, 0.2),
    Hoop.at([0.0, 0.6, 0.0], [0.2, 0.04, 0.2], BRASS).turned(0.0, 0.0, -0.2),
    Hoop.at([0.0, 0.68, 0.0], [0.2, 0.04, 0.2], BRASS).turned(0.0, 0.0, 0.2),
    Cog.at([0.0, 0.75, 0.0], [0.42, 0.05, 0.42], YELLOW),
    Ball.at([0.0, 0.9, 0.0], [0.3, 0.3, 0.3], CREAM),
    Ball.at([0.0, 0.89, -0.16], [0.08, 0.08, 0.08], RED),
    Ball.at([0.0, 0.825, -0.1], [0.17, 0.05, 0.07], RED),
    Ball.at([0.06, 0.95, -0.125], [0.05, 0.05, 0.03], EYE).paired(),
    Cone.at([0.13, 1.11, 0.0], [0.17, 0.32, 0.17], PINK).turned(0.0, 0.0, -0.7).paired(),
    Ball.at([0.235, 1.23, 0.0], [0.06, 0.06, 0.06], BRASS).paired(),
];
pub const JACKS_BOX: &[Piece] = &[
    Block.at([0.0, 0.24, 0.0], [0.48, 0.48, 0.48], BLUE),
    Block.at([0.0, 0.68, 0.33], [0.48, 0.48, 0.04], RED).turned(0.4, 0.0, 0.0),
    Cog.at([0.0, 0.24, -0.24], [0.32, 0.02, 0.32], YELLOW).turned(FRAC_PI_2, 0.0, 0.0),
];

pub const CAROUSEL: &[Piece] = &[
    Cog.at([0.0, 0.08, 0.0], [3.1, 0.16, 3.1], BRASS),
    Drum.at([0.0, 0.2, 0.0], [2.6, 0.14, 2.6], BLUE),
    Chest.at([0.0, 1.2, 0.0], [0.75, 2.1, 0.75], PINK),
    Drum.at([0.0, 2.2, 0.0], [2.8, 0.16, 2.8], CREAM),
    Cone.at([0.0, 2.6, 0.0], [3.0, 0.66, 3.0], RED),
];

/// What holds the big wheel's axle, 1.6 m up.
pub const TRESTLE: &[Piece] = &[
    Block.at([0.42, 0.8, 0.15], [0.1, 1.85, 0.1], RED).turned(0.0, 0.0, 0.48).paired(),
    Block.at([0.0, 0.06, 0.1], [2.2, 0.12, 0.6], BLUE),
];

pub const WORKBENCH: &[Piece] = &[
    Block.at([0.0, 0.9, 0.0], [2.8, 0.12, 0.9], WOOD),
    Chest.at([1.15, 0.43, 0.0], [0.3, 0.92, 0.6], WOOD).paired(),
    Cog.at([1.1, 0.98, -0.2], [0.3, 0.04, 0.3], BRASS).paired(),
];
