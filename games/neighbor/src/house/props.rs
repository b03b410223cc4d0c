//! Furniture that the player can pull down in his way.

use misket::prelude::*;

pub struct Props;

impl Props {
    /// The fallen piece that someone at `feet` has run into.
    pub fn fallen_at(&self, _feet: Vec3) -> Option<usize> {
        None
    }

    /// Stands it up again.
    pub fn right(&mut self, _ctx: &mut Context, _index: usize) {}
}
