//! What the hands do, as a few places to pass through. They ease from each to the next.

use misket::prelude::*;

use super::frame::Frame;
use crate::chain::Item;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// For a handle, a drawer or a switch.
    Reach,
    /// With a flat palm.
    Shove,
    /// Comes back with what was picked up.
    Take,
    Throw,
    /// Takes the player's weight on a sill or a table.
    Plant,
    Pry,
    Strike,
    Saw,
    Twist,
}

/// Where the right hand makes for until so many seconds have passed, as [`Frame::place`] takes it, and how far its
/// fingers close. The left hand mirrors it.
struct Beat(f32, [f32; 2], f32, [f32; 3], f32);

const REACH: &[Beat] = &[
    Beat(0.15, [0.46, -0.14], 0.98, [44.0, 30.0, 62.0], 0.1),
    Beat(0.34, [0.44, -0.18], 1.0, [30.0, 38.0, 28.0], 0.95),
];
const SHOVE: &[Beat] = &[
    Beat(0.07, [0.55, -0.55], 1.1, [68.0, 10.0, 85.0], 0.25),
    Beat(0.34, [0.48, -0.2], 0.98, [78.0, 5.0, 85.0], 0.05),
];
const TAKE: &[Beat] = &[Beat(0.16, [0.42, -0.26], 0.85, [16.0, 30.0, 20.0], 0.2)];
const THROW: &[Beat] = &[
    Beat(0.05, [0.8, 0.1], 1.15, [70.0, 20.0, 70.0], 0.6),
    Beat(0.2, [0.36, -0.12], 0.9, [44.0, 18.0, 80.0], 0.0),
    Beat(0.34, [0.22, -0.6], 0.8, [10.0, 25.0, 80.0], 0.3),
];
const PLANT: &[Beat] = &[
    Beat(0.26, [0.6, -0.42], 1.1, [42.0, 12.0, 88.0], 0.05),
    Beat(0.46, [0.72, -0.75], 1.25, [48.0, 16.0, 88.0], 0.15),
];
/// A stroke of work lasts a little longer than the wait for the next, so that the tool stays up between them.
const PRY: &[Beat] =
    &[Beat(0.26, [0.72, -0.5], 1.0, [4.0, 25.0, 42.0], 1.0), Beat(0.6, [0.52, -0.26], 0.85, [-32.0, 20.0, 38.0], 1.0)];
const STRIKE: &[Beat] = &[
    Beat(0.16, [0.46, -0.34], 0.85, [-30.0, 42.0, 14.0], 1.0),
    Beat(0.6, [0.66, -0.32], 0.95, [28.0, 38.0, -12.0], 1.0),
];
const SAW: &[Beat] =
    &[Beat(0.25, [0.42, -0.22], 0.8, [-48.0, 42.0, 0.0], 1.0), Beat(0.6, [0.7, -0.44], 1.05, [-48.0, 42.0, 0.0], 1.0)];
const TWIST: &[Beat] =
    &[Beat(0.28, [0.44, -0.2], 0.95, [-38.0, 8.0, 42.0], 1.0), Beat(0.6, [0.42, -0.26], 0.95, [-30.0, 62.0, 4.0], 1.0)];

impl Gesture {
    /// One stroke of work with a tool.
    pub fn working(tool: Item) -> Self {
        match tool {
            Item::Crowbar => Self::Pry,
            Item::Hammer => Self::Strike,
            Item::Saw => Self::Saw,
            _ => Self::Twist,
        }
    }

    /// Where a hand makes for so many seconds in, and its curl. It is `None` once the gesture is over.
    pub fn goal(self, seconds: f32, side: f32, frame: &Frame) -> Option<(Transform, f32)> {
        let beats = match self {
            Self::Reach => REACH,
            Self::Shove => SHOVE,
            Self::Take => TAKE,
            Self::Throw => THROW,
            Self::Plant => PLANT,
            Self::Pry => PRY,
            Self::Strike => STRIKE,
            Self::Saw => SAW,
            Self::Twist => TWIST,
        };
        let &Beat(_, [right, up], size, [x, y, z], curl) = beats.iter().find(|beat| seconds < beat.0)?;
        Some((frame.place(vec2(side * right, up), size, [x, side * y, side * z]), curl))
    }
}
