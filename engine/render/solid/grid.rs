//! Where the still things are, so that a view looks only at those near it.
//!
//! A thing belongs to the cell that holds its centre, and cells are gathered into regions. Each keeps a box around all
//! that it has held, so a large thing simply makes its cell's box large.

use glam::{IVec3, Vec3};
use rustc_hash::FxHashMap;

use super::view::{Frustum, Overlap};
use crate::math::Bounds;

const CELL_METRES: f32 = 8.0;
const CELLS_ACROSS_REGION: i32 = 16;

/// All that choosing what to draw needs to know of a thing, kept close together.
#[derive(Clone, Copy)]
pub(super) struct Thing {
    pub id: u32,
    pub batch: u32,
    pub casts: bool,
    pub bounds: Bounds,
}

struct Bin<T> {
    bounds: Bounds,
    /// A region's cells, or a cell's things.
    members: Vec<T>,
}

/// A thing's cell, and its place in that cell's list.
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
    cells: Level<Thing>,
    regions: Level<u32>,
    /// The cells of the last search: the squared distance, the number, and how much of it is in view.
    found: Vec<(f32, u32, Overlap)>,
}

impl Grid {
    pub fn insert(&mut self, thing: Thing) -> Address {
        let bounds = thing.bounds;
        let place = (bounds.center() / CELL_METRES).floor().as_ivec3();
        let (region, _) = self.regions.cover(place.div_euclid(IVec3::splat(CELLS_ACROSS_REGION)), bounds);
        let (cell, is_new) = self.cells.cover(place, bounds);
        if is_new {
            self.regions.bins[region as usize].members.push(cell);
        }
        let members = &mut self.cells.bins[cell as usize].members;
        members.push(thing);
        Address(cell, members.len() as u32 - 1)
    }

    /// Returns the thing, and the id of the one that has moved into the freed address.
    pub fn remove(&mut self, Address(cell, index): Address) -> (Thing, Option<u32>) {
        let members = &mut self.cells.bins[cell as usize].members;
        (members.swap_remove(index as usize), members.get(index as usize).map(|thing| thing.id))
    }

    /// Visits the things in a view. Given a point to start `from`, it takes the nearest cells first.
    pub fn search(&mut self, frustum: &Frustum, from: Option<Vec3>, mut visit: impl FnMut(&Thing)) {
        for region in self.regions.bins.iter().filter(|region| frustum.touches(&region.bounds)) {
            for &cell in &region.members {
                let bounds = &self.cells.bins[cell as usize].bounds;
                let distance = from.map_or(0.0, |from| from.distance_squared(bounds.center()));
                match frustum.overlap(bounds) {
                    Overlap::Outside => {}
                    overlap => self.found.push((distance, cell, overlap)),
                }
            }
        }
        self.found.sort_unstable_by_key(|&(distance, cell, _)| (distance.to_bits(), cell));
        for (_, cell, overlap) in self.found.drain(..) {
            cull(&self.cells.bins[cell as usize].members, overlap, frustum, &mut visit);
        }
    }
}

/// Visits those of a group that are in view, given how the box around the group overlaps it.
#[inline]
pub(super) fn cull<'a>(
    things: impl IntoIterator<Item = &'a Thing>,
    overlap: Overlap,
    frustum: &Frustum,
    visit: impl FnMut(&'a Thing),
) {
    match overlap {
        Overlap::Outside => {}
        Overlap::Partly => things.into_iter().filter(|thing| frustum.touches(&thing.bounds)).for_each(visit),
        Overlap::Inside => things.into_iter().for_each(visit),
    }
}
