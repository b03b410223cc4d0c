//! A loose grid of the static renderables, so that a view culls only those near it.
//!
//! A renderable belongs to the cell that holds its centre, and cells are gathered into regions. Each keeps a box around
//! all that it has held, so a large renderable simply makes its cell's box large.

use std::ops::{Index, IndexMut};

use glam::IVec3;
use rustc_hash::FxHashMap;

use super::frustum::Frustum;
use crate::{math::Bounds, scene::Layers};

const CELL_METRES: f32 = 8.0;
const CELLS_ACROSS_REGION: i32 = 16;
const SPARE_MEMBERS: usize = 4;

/// All that culling needs to know of an entity, kept close together.
#[derive(Clone, Copy)]
pub(super) struct Renderable {
    pub id: u32,
    /// In the table of transforms or, if it bends, of poses.
    pub slot: u32,
    pub material: u32,
    pub batch: u32,
    /// Of its longest axis.
    pub scale: f32,
    pub casts_shadow: bool,
    /// Whether it has faces that can hide other things.
    pub occludes: bool,
    pub layers: Layers,
    pub bounds: Bounds,
}

impl Renderable {
    /// Whether it has ever had a transform or a pose that could be drawn.
    #[inline]
    pub fn is_placed(&self) -> bool {
        self.bounds.min.x <= self.bounds.max.x
    }
}

struct Bin<T> {
    bounds: Bounds,
    /// A region's cells, or a cell's renderables.
    members: Vec<T>,
}

/// A renderable's cell, and its place in that cell's list.
#[derive(Clone, Copy)]
pub(super) struct Address(u32, u32);

struct Level<T> {
    bins: Vec<Bin<T>>,
    by_place: FxHashMap<IVec3, u32>,
}

impl<T> Default for Level<T> {
    fn default() -> Self {
        Self { bins: Vec::new(), by_place: FxHashMap::default() }
    }
}

impl<T> Level<T> {
    /// Stretches the bin at `place` over `bounds`. Returns its number, and whether it is new.
    fn cover(&mut self, place: IVec3, bounds: Bounds) -> (u32, bool) {
        let count = self.bins.len() as u32;
        let index = *self.by_place.entry(place).or_insert(count);
        match self.bins.get_mut(index as usize) {
            Some(bin) => bin.bounds = bin.bounds.union(bounds),
            None => self.bins.push(Bin { bounds, members: Vec::new() }),
        }
        (index, index == count)
    }
}

#[derive(Default)]
pub(super) struct Grid {
    cells: Level<Renderable>,
    regions: Level<u32>,
}

impl Grid {
    pub fn insert(&mut self, renderable: Renderable) -> Address {
        let bounds = renderable.bounds;
        let place = (bounds.center() / CELL_METRES).floor().as_ivec3();
        let (region, _) = self.regions.cover(place.div_euclid(IVec3::splat(CELLS_ACROSS_REGION)), bounds);
        let (cell, is_new) = self.cells.cover(place, bounds);
        if is_new {
            self.regions.bins[region as usize].members.push(cell);
        }
        let members = &mut self.cells.bins[cell as usize].members;
        members.push(renderable);
        Address(cell, members.len() as u32 - 1)
    }

    /// Makes room in each cell for a few things to come to rest there.
    pub fn reserve(&mut self) {
        self.cells.bins.iter_mut().for_each(|cell| cell.members.reserve_exact(SPARE_MEMBERS));
    }

    /// Returns the renderable, and the id of the one that has moved into the freed address.
    pub fn remove(&mut self, Address(cell, index): Address) -> (Renderable, Option<u32>) {
        let members = &mut self.cells.bins[cell as usize].members;
        (members.swap_remove(index as usize), members.get(index as usize).map(|renderable| renderable.id))
    }

    /// The cells of the regions that a view reaches: each one's number, and its box.
    pub fn cells_near(&self, frustum: &Frustum) -> impl Iterator<Item = (u32, &Bounds)> {
        let regions = self.regions.bins.iter().filter(|region| frustum.touches(&region.bounds));
        regions.flat_map(|region| &region.members).map(|&cell| (cell, &self.cells.bins[cell as usize].bounds))
    }

    /// A cell's box, and what is in it.
    pub fn cell(&self, number: u32) -> (&Bounds, &[Renderable]) {
        let Bin { bounds, members } = &self.cells.bins[number as usize];
        (bounds, members)
    }
}

impl Index<Address> for Grid {
    type Output = Renderable;

    fn index(&self, Address(cell, index): Address) -> &Renderable {
        &self.cells.bins[cell as usize].members[index as usize]
    }
}

impl IndexMut<Address> for Grid {
    fn index_mut(&mut self, Address(cell, index): Address) -> &mut Renderable {
        &mut self.cells.bins[cell as usize].members[index as usize]
    }
}
