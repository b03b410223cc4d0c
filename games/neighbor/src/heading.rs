//! Which way things face. A yaw is in radians anticlockwise from −Z, seen from above, and a pitch in radians up.

use std::f32::consts::{PI, TAU};

use misket::{math::atan2, prelude::*};

/// The ways that a piece built facing +Z is turned, in degrees. The street is to the south.
pub mod compass {
    pub const SOUTH: f32 = 0.0;
    pub const EAST: f32 = 90.0;
    pub const NORTH: f32 = 180.0;
    pub const WEST: f32 = -90.0;
}

pub fn yaw_of(direction: Vec3) -> f32 {
    atan2(-direction.x, -direction.z)
}

pub fn pitch_of(direction: Vec3) -> f32 {
    atan2(direction.y, direction.with_y(0.0).length())
}

/// The same turn the short way round, from −π to π.
pub fn shortest(turn: f32) -> f32 {
    (turn + PI).rem_euclid(TAU) - PI
}
