//! Casting rays at the things, through a uniform grid. A ray steps from cell to cell by a 3D DDA, and tries only what
//! the cells list. The grid is the lattice's with one more cell on each side; beyond it there is only sky.

use glam::{IVec3, Vec3};

use super::{
    lattice::Lattice,
    things::{Thing, Things},
};
use crate::math::{Bounds, Ray};

#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub distance: f32,
    /// Towards where the ray came from.
    pub normal: Vec3,
    /// Of the face that it met, in square metres.
    pub area: f32,
    pub tint: Vec3,
    pub thing: usize,
    /// Whether it is a side that isn't drawn, such as the inside of a wall.
    pub is_back: bool,
}

/// A thing as a cell lists it, with what most rays need to pass it by.
#[derive(Clone, Copy)]
struct Entry {
    bounds: Bounds,
    thing: u32,
    /// A bit for each of the cell's six neighbours that lists it too. A ray from there has tried it already.
    shared: u8,
}

#[derive(Default)]
pub(super) struct Tracer {
    pub things: Things,
    grid: Lattice,
    /// Where each cell's entries start, and the last one's end.
    starts: Vec<u32>,
    entries: Vec<Entry>,
}

impl Tracer {
    /// Lists the things afresh, by a counting sort.
    pub fn sort(&mut self, lattice: &Lattice) {
        let grid = Lattice { origin: lattice.origin - lattice.spacing, counts: lattice.counts + 1, ..*lattice };
        let each_entry = |visit: &mut dyn FnMut(usize, Entry)| {
            for (id, &Thing { bounds, .. }) in self.things.iter() {
                let low = grid.local(bounds.min).floor().as_ivec3().max(IVec3::ZERO);
                let high = grid.local(bounds.max).floor().as_ivec3().min(grid.counts - 1);
                for (y, z) in (low.z..=high.z).flat_map(|z| (low.y..=high.y).map(move |y| (y, z))) {
                    for cell in (low.x..=high.x).map(|x| IVec3::new(x, y, z)) {
                        let shared = (cell.cmpgt(low).bitmask() | cell.cmplt(high).bitmask() << 3) as u8;
                        visit(grid.index(cell), Entry { bounds, thing: id as u32, shared });
                    }
                }
            }
        };
        self.starts.clear();
        self.starts.resize(grid.len() + 1, 0);
        each_entry(&mut |cell, _| self.starts[cell] += 1);
        (1..self.starts.len()).for_each(|cell| self.starts[cell] += self.starts[cell - 1]);
        self.entries.resize(self.starts[grid.len()] as usize, Entry { bounds: Bounds::EMPTY, thing: 0, shared: 0 });
        each_entry(&mut |cell, entry| {
            self.starts[cell] -= 1;
            self.entries[self.starts[cell] as usize] = entry;
        });
        self.grid = grid;
    }

    /// Makes room for things that have yet to come.
    pub fn reserve(&mut self) {
        self.entries.reserve_exact(self.entries.len() / 4);
    }

    /// The first thing that a ray meets.
    pub fn cast(&self, ray: Ray, reach: f32) -> Option<Hit> {
        let mut first = None;
        self.walk(ray, reach, |id, reach| {
            first = self.hit(id, ray, reach).or(first);
            first.map_or(reach, |hit: Hit| hit.distance)
        });
        first
    }

    /// Whether anything casts a shadow along a ray.
    pub fn is_shadowed(&self, ray: Ray, reach: f32) -> bool {
        let mut is_shadowed = false;
        self.walk(ray, reach, |id, reach| {
            is_shadowed = is_shadowed || self.thing(id).casts_shadow && self.hit(id, ray, reach).is_some();
            if is_shadowed { -1.0 } else { reach }
        });
        is_shadowed
    }

    /// Calls `visit` once with each thing whose box the ray passes through, and the reach. It returns the new reach.
    #[inline]
    pub fn walk(&self, ray: Ray, mut reach: f32, mut visit: impl FnMut(usize, f32) -> f32) {
        let (start, inverse) = (self.grid.local(ray.origin), ray.direction.recip());
        let mut cell = start.as_ivec3().clamp(IVec3::ZERO, self.grid.counts - 1).to_array();
        // By axis: the distance across a cell, and the distance to the next one.
        let across = inverse.abs().min(Vec3::splat(1e20)) * self.grid.spacing;
        let within = start - IVec3::from(cell).as_vec3();
        let ahead = Vec3::select(inverse.cmpgt(Vec3::ZERO), 1.0 - within, within);
        let (mut next, across) = ((ahead * across).to_array(), across.to_array());
        let (counts, is_forward) = (self.grid.counts.to_array(), inverse.to_array().map(|it| it > 0.0));
        let mut came_from = 0;
        loop {
            let index = self.grid.index(cell.into());
            for entry in &self.entries[self.starts[index] as usize..self.starts[index + 1] as usize] {
                if entry.shared & came_from == 0 && entry.bounds.entries(ray.origin, inverse, reach).is_some() {
                    reach = visit(entry.thing as usize, reach);
                }
            }
            let axis = usize::from(next[1] < next[0]);
            let axis = if next[2] < next[axis] { 2 } else { axis };
            cell[axis] += if is_forward[axis] { 1 } else { -1 };
            if next[axis] > reach || cell[axis] < 0 || cell[axis] >= counts[axis] {
                return;
            }
            next[axis] += across[axis];
            came_from = if is_forward[axis] { 1 << axis } else { 8 << axis };
        }
    }

    /// Where a ray meets one thing.
    #[inline]
    pub fn hit(&self, id: usize, ray: Ray, reach: f32) -> Option<Hit> {
        let Thing { shape, local_from_world: local, is_two_sided, .. } = self.thing(id);
        let hit = shape.hit(local.transform_point3(ray.origin), local.transform_vector3(ray.direction), reach)?;
        let face = local.matrix3.transpose() * hit.normal;
        let (normal, area) = (face.normalize_or(Vec3::Y), face.length() / local.matrix3.determinant().abs());
        let is_back = normal.dot(ray.direction) > 0.0;
        let normal = if is_back { -normal } else { normal };
        Some(Hit { distance: hit.distance, normal, area, tint: hit.tint, thing: id, is_back: is_back && !is_two_sided })
    }

    #[inline]
    pub fn thing(&self, id: usize) -> &Thing {
        self.things.list[id].as_ref().expect("the things are sorted again whenever they change")
    }
}
