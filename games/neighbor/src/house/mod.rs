//! The neighbour's house.

pub mod plan;
mod room;
mod words;

pub use room::{Entrance, Room, Surface};

/// The collider layer of window panes, which stop bodies but not sight.
pub const GLASS: u32 = 2;
/// The layers that block sight.
pub const OPAQUE: u32 = 1;
