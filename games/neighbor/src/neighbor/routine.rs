//! His round, which takes about two minutes and never varies, so that a player can learn it.

use misket::prelude::*;

use crate::{figure::Chore, house::plan::UPPER};

/// Somewhere that he stops.
#[derive(Clone, Copy)]
pub struct Station {
    pub at: Vec3,
    /// The way that he faces there.
    pub face: Vec3,
    pub chore: Chore,
    pub seconds: f32,
}

const fn station(at: Vec3, face: Vec3, chore: Chore, seconds: f32) -> Station {
    Station { at, face, chore, seconds }
}

/// He starts at the first, where he can be seen from the street.
pub const ROUTINE: [Station; 8] = [
    station(vec3(-4.0, 0.0, 5.0), Vec3::NEG_X, Chore::Water, 12.0), // the front garden
    station(vec3(-5.25, 0.0, -1.2), Vec3::Z, Chore::Peer, 5.0),     // the living room's window
    station(vec3(-6.0, 0.0, -9.0), Vec3::NEG_X, Chore::Dust, 5.0),  // the library
    station(vec3(-1.3, 0.0, -8.8), Vec3::Z, Chore::Peer, 3.0),      // the basement door
    station(vec3(5.6, 0.0, -4.0), Vec3::X, Chore::Oil, 7.0),        // the kitchen
    station(vec3(11.0, 0.0, -5.0), Vec3::NEG_Z, Chore::Hammer, 10.0), // the workshop
    station(vec3(5.25, UPPER, -1.2), Vec3::Z, Chore::Peer, 5.0),    // the playroom's window
    station(vec3(0.0, UPPER, -1.2), Vec3::Z, Chore::Peer, 3.0),     // the landing's window
];
