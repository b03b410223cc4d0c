//! The things in the house that make a noise by themselves, and so draw him away.

use misket::prelude::*;

use crate::happening::Happening;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lure {
    Television,
    Telephone,
    Gramophone,
    Tap,
    Kettle,
    Clock,
}

impl Lure {
    /// The seconds from one of its sounds to the next.
    pub const fn beat(self) -> f32 {
        [1.5, 3.0, 4.0, 1.0, 1.0, 1.5][self as usize]
    }
}

/// What a sounding lure asks of him.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Call {
    /// Which of the house's lures it is.
    pub index: usize,
    /// Where he stands to see to it, the way he faces there, and for how many seconds.
    pub stand: Vec3,
    pub face: Vec3,
    pub seconds: f32,
}

pub struct Lures;

impl Lures {
    /// The lure that he should see to next, of those that can be heard at `feet`.
    pub fn call(&self, _feet: Vec3) -> Option<Call> {
        None
    }

    /// He has seen to it.
    pub fn answer(&mut self, _ctx: &mut Context, _index: usize, _happenings: &mut Vec<Happening>) {}

    /// Multiplies how far a sound that is made at a place carries: 1 where no lure drowns it.
    pub fn masking(&self, _at: Vec3) -> f32 {
        1.0
    }

    /// Whether the floor is wet there.
    pub fn is_wet(&self, _feet: Vec3) -> bool {
        false
    }
}
