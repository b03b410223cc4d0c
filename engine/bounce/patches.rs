//! Patches (surfels): the pieces of surface, half a cell wide, that rays have met. Each is lit at one point, and all the
//! rays that meet it share that light.
//!
//! The first few stand for the sky in each direction, and one for the backs of surfaces, so that gathering has no branch.

use glam::{IVec3, Vec3};
use rustc_hash::FxHashMap;
use wide::f32x4;

use super::{
    ambient_cube::{AmbientCube, differ},
    cells::{Cell, NORMAL_BIAS, weights},
    directions::DIRECTIONS,
    lattice::{Lattice, face_of},
    things::Paint,
    tracer::Hit,
};

/// The patch that is always black.
pub(super) const BACK: u32 = DIRECTIONS as u32;
/// The first that is a real surface.
pub(super) const FIRST: usize = DIRECTIONS + 1;

#[derive(Clone, Copy, Default)]
pub(super) struct Patch {
    pub position: Vec3,
    pub normal: Vec3,
    tint: Vec3,
    thing: u32,
    /// The irradiance straight from the lamps.
    pub direct: Vec3,
    /// The round in which it was made, and the last in which a lamp changed `direct`.
    round: u32,
    pub lit_round: u32,
    pub cell: u16,
    /// Its bit in [`Zones`].
    pub zone: u16,
    /// Of its cell's corners, out of 255.
    weights: [u8; 8],
}

/// A set of parts of the world, each the surfaces that face one way in a block of 4 × 4 × 4 cells. A probe needs to
/// gather again only if it sees a zone whose light has changed. Zone 0 is the sky.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Zones([u64; 16]);

impl Zones {
    #[inline]
    pub fn add(&mut self, zone: u16) {
        self.0[usize::from(zone / 64)] |= 1 << (zone % 64);
    }

    pub fn meet(&self, other: &Self) -> bool {
        (0..self.0.len()).any(|word| self.0[word] & other.0[word] != 0)
    }
}

pub(super) struct Patches {
    pub list: Vec<Patch>,
    /// What each sends out. It is apart from the rest, since gathering reads nothing else.
    pub radiance: Vec<f32x4>,
    /// Where that has changed since the probes last gathered.
    pub changed: Zones,
    numbers: FxHashMap<(u32, u32, u32), u32>,
}

impl Default for Patches {
    fn default() -> Self {
        let (changed, numbers) = Default::default();
        Self { list: vec![Patch::default(); FIRST], radiance: vec![f32x4::ZERO; FIRST], changed, numbers }
    }
}

impl Patches {
    /// Makes room for so many more, since growing copies them all in one frame.
    pub fn reserve(&mut self, more: usize) {
        self.list.reserve_exact(more);
        self.radiance.reserve_exact(more);
        self.numbers.reserve(more);
    }

    /// The patch at a hit, which is made if it is the first there. `serial` is that of the thing.
    #[inline]
    pub fn at(&mut self, position: Vec3, hit: &Hit, serial: u32, lattice: &Lattice, cells: &[Cell], round: u32) -> u32 {
        let local = lattice.local(position) + hit.normal * NORMAL_BIAS;
        let place = lattice.cell_at(local);
        let (cell, within) = (lattice.index(place), (local - place.as_vec3()).clamp(Vec3::ZERO, Vec3::ONE));
        // The mask parts a floor in two where a wall stands on it.
        let (mask, face, half) = (cells[cell].mask(within - 0.5), face_of(hit.normal), within.cmpge(Vec3::splat(0.5)));
        let tint = (hit.tint.clamp(Vec3::ZERO, Vec3::ONE) * 3.99).as_uvec3();
        let spot = (cell as u32) << 16 | u32::from(mask) << 8 | (face as u32) << 3 | half.bitmask();
        let count = self.list.len() as u32;
        let number = *self.numbers.entry((spot, serial, tint.x << 4 | tint.y << 2 | tint.z)).or_insert(count);
        if number == count {
            let block = place >> 2_i32;
            let blocks = (lattice.counts >> 2_i32) + IVec3::ONE;
            let zone = ((((block.z * blocks.y + block.y) * blocks.x + block.x) * 6 + face as i32) % 1023 + 1) as u16;
            let (cell, thing) = (cell as u16, hit.thing as u32);
            self.list.push(Patch {
                position: Vec3::MAX,
                thing,
                round,
                lit_round: round,
                cell,
                zone,
                ..Patch::default()
            });
            self.radiance.push(f32x4::ZERO);
        }
        // Until lamps have lit it, its point moves to whichever hit is nearest its middle.
        let patch = &mut self.list[number as usize];
        if patch.round == round {
            let middle = Vec3::select(half, Vec3::splat(0.75), Vec3::splat(0.25));
            let middle = lattice.position(place) + middle * lattice.spacing;
            if number == count || position.distance_squared(middle) < patch.position.distance_squared(middle) {
                (patch.position, patch.normal, patch.tint) = (position, hit.normal, hit.tint);
                patch.weights = weights(within, hit.normal, mask).map(|weight| (weight * 255.0 + 0.5) as u8);
            }
        }
        number
    }

    /// Works out what a patch sends out: its share of the lamps and of the light that its probes last gathered.
    #[inline]
    pub fn reflect(&mut self, number: usize, lights: [&AmbientCube; 8], paints: &[Paint], strength: f32) {
        let Patch { normal, tint, thing, direct, weights, .. } = self.list[number];
        let mut irradiance = direct.max(Vec3::ZERO);
        for (light, weight) in lights.into_iter().zip(weights).filter(|(_, weight)| *weight > 0) {
            irradiance += light.towards(normal) * (f32::from(weight) / 255.0);
        }
        let Paint { albedo, emission } = paints[thing as usize];
        self.set(number, albedo * tint * irradiance + emission * strength);
    }

    #[inline]
    pub fn set(&mut self, number: usize, radiance: Vec3) {
        if differ(radiance, self.radiance_of(number as u32)) {
            self.radiance[number] = f32x4::from_array([radiance.x, radiance.y, radiance.z, 0.0]);
            self.changed.add(self.list[number].zone);
        }
    }

    #[inline]
    pub fn radiance_of(&self, number: u32) -> Vec3 {
        Vec3::from_slice(self.radiance[number as usize].as_array())
    }
}
