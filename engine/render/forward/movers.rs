//! The renderables that are read again in every frame, side by side as the GPU gets them.

use super::{grid::Renderable, table::SLOTS_ACROSS};
use crate::{
    math::{Bounds, Rows},
    scene::World,
};

/// So many neighbours in the list are culled as one, where they can be. Things that are spawned together lie together.
const GROUP: usize = 64;
const SPARE_GROUPS: usize = 16;

/// In the table of transforms, they start the row after the world's own.
pub(super) fn first_mover_slot(world: &World) -> u32 {
    (world.settled().len() as u32).next_multiple_of(SLOTS_ACROSS)
}

#[derive(Default)]
pub(super) struct Movers {
    pub renderables: Vec<Renderable>,
    /// As this frame has them.
    pub transforms: Vec<Rows>,
    /// A box around each group.
    groups: Vec<Bounds>,
}

impl Movers {
    /// Makes room for as many as usually start to move in mid-play.
    pub fn reserve(&mut self) {
        self.renderables.reserve(SPARE_GROUPS * GROUP);
        self.transforms.reserve(SPARE_GROUPS * GROUP);
        self.groups.reserve(SPARE_GROUPS);
    }

    /// Returns its index. Its transform is all zeros, which shrinks a mesh to a point.
    pub fn push(&mut self, renderable: Renderable) -> u32 {
        self.renderables.push(renderable);
        self.transforms.push(Rows::default());
        self.renderables.len() as u32 - 1
    }

    /// Returns the renderable, and the id of the one that now has its index.
    pub fn remove(&mut self, index: u32) -> (Renderable, Option<u32>) {
        self.transforms.swap_remove(index as usize);
        (self.renderables.swap_remove(index as usize), self.renderables.get(index as usize).map(|it| it.id))
    }

    /// Ends a frame's update. Returns a box around them all.
    pub fn enclose(&mut self) -> Bounds {
        let around = |group: &[Renderable]| group.iter().fold(Bounds::EMPTY, |all, it| all.union(it.bounds));
        self.groups.clear();
        self.groups.extend(self.renderables.chunks(GROUP).map(around));
        self.groups.iter().copied().fold(Bounds::EMPTY, Bounds::union)
    }

    pub fn groups(&self) -> impl Iterator<Item = (&Bounds, &[Renderable])> {
        self.groups.iter().zip(self.renderables.chunks(GROUP))
    }
}
