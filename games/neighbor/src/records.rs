//! What a second night is played for.

use serde::{Deserialize, Serialize};

use crate::{happening::Happening, neighbor::Neighbor};

/// The marks that a game can still earn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {}

impl Marks {
    /// A new game's.
    pub const ALL: Self = Self {};

    /// Takes away those that this tick has lost.
    pub fn follow(&mut self, _neighbor: &Neighbor, _happenings: &[Happening]) {}
}
