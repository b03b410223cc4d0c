//! The probes, cells, patches and rooms of one lattice, and the work that is done on one of them at a time.
//!
//! Each piece of work returns about how many rays it cost, by which the solver keeps its steps short.

use glam::{IVec3, Vec3};

use super::{
    ambient_cube::AmbientCube,
    cells::Cell,
    changes::Changes,
    directions::{Directions, RAYS},
    lattice::{Lattice, corner},
    patches::{BACK, FIRST, Patches, Zones},
    probes::{Probe, open_place},
    rooms::{Rooms, SIDES, direction_of},
    tracer::Tracer,
};
use crate::math::{Bounds, Ray};

/// How far from a change, in cells, a probe may move and a cell be parted differently.
const PROBE_REACH: f32 = 1.0;
const CELL_REACH: f32 = 1.5;

#[derive(Default)]
pub(super) struct Volume {
    pub lattice: Lattice,
    pub probes: Vec<Probe>,
    pub cells: Vec<Cell>,
    /// By cell: the last round in which it was parted differently, and in which the light at a corner changed.
    pub cell_rounds: Vec<u32>,
    lit_rounds: Vec<u32>,
    pub patches: Patches,
    pub rooms: Rooms,
    pub directions: Directions,
    /// From 1, in which everything is traced.
    pub round: u32,
    /// What this round traces again.
    pub changes: Changes,
    /// Those, and the cells that are parted differently because of them.
    disturbed: Changes,
}

impl Volume {
    pub fn new(lattice: Lattice) -> Self {
        let set = |place: IVec3| (place & 1).dot(IVec3::new(1, 2, 4)) as usize;
        let probes = (0..lattice.len()).map(|index| Probe::new(set(lattice.place(index)))).collect();
        let (cells, cell_rounds) = (vec![Cell::EMPTY; lattice.len()], vec![0; lattice.len()]);
        Self { lattice, probes, cells, lit_rounds: cell_rounds.clone(), cell_rounds, ..Self::default() }
    }

    pub fn start_round(&mut self, changes: Changes) {
        (self.round, self.disturbed, self.changes) = (self.round + 1, changes.clone(), changes);
    }

    pub fn place_probe(&mut self, index: usize, tracer: &Tracer) -> f32 {
        let home = self.lattice.position(self.lattice.place(index));
        if !self.is_near_change(home, PROBE_REACH) {
            return 0.1;
        }
        let (probe, position) = (&mut self.probes[index], open_place(home, self.lattice.spacing, tracer));
        if std::mem::replace(&mut probe.position, position) != position {
            probe.moved_round = self.round;
        }
        12.0
    }

    pub fn part_cell(&mut self, index: usize, tracer: &Tracer) -> f32 {
        let place = self.lattice.place(index);
        let bounds = Bounds { min: self.lattice.position(place), max: self.lattice.position(place + 1) };
        if !self.lattice.has(place + 1) || !self.is_near_change(bounds.center(), CELL_REACH) {
            return 0.1;
        }
        let corners = self.lattice.corners(index).map(|corner| self.probes[corner].position);
        let cell = Cell::new(index, &self.lattice, corners, tracer);
        if std::mem::replace(&mut self.cells[index], cell) != cell {
            self.cell_rounds[index] = self.round;
            self.disturbed.add(bounds);
        }
        12.0
    }

    pub fn trace_probe(&mut self, index: usize, tracer: &Tracer) -> f32 {
        let Probe { position, first_direction, moved_round, seen, .. } = self.probes[index];
        let has_moved = moved_round == self.round;
        let Some(origin) = position.filter(|_| has_moved || self.disturbed.touch(&seen)) else { return 0.1 };
        let (mut cost, octants) = (3.0, if has_moved { u8::MAX } else { self.disturbed.octants(origin) });
        for ray in (0..RAYS).filter(|ray| octants >> (ray * 8 / RAYS) & 1 == 1) {
            let sky = first_direction + ray;
            let direction = self.directions.list[sky];
            if has_moved || self.is_outdated(Ray { origin, direction }, self.probes[index].patches[ray]) {
                let (patch, end) = self.trace(Ray { origin, direction }, tracer);
                let (probe, patch) = (&mut self.probes[index], patch.unwrap_or(sky as u32));
                probe.seen = probe.seen.union(Bounds { min: end.min(origin), max: end.max(origin) });
                probe.zones.add(self.patches.list[patch as usize].zone);
                (probe.patches[ray], probe.traced_round) = (patch, self.round);
                cost += 1.0;
            }
        }
        cost
    }

    /// One row of a room's map. The rows of all rooms are numbered together.
    pub fn trace_room(&mut self, row: usize, tracer: &Tracer) -> f32 {
        let (number, first, mut cost) = (row / SIDES[0], row % SIDES[0] * SIDES[0], 8.0);
        if self.round > 1 && !self.disturbed.touch(&self.rooms.list[number].bounds.grown(self.lattice.spacing)) {
            return 0.1;
        }
        for texel in first..first + SIDES[0] {
            let ray = Ray { origin: self.rooms.list[number].center, direction: direction_of(texel) };
            if self.round == 1 || self.is_outdated(ray, self.rooms.list[number].patches[texel]) {
                let patch = self.trace(ray, tracer).0.unwrap_or_else(|| self.directions.nearest(ray.direction));
                let room = &mut self.rooms.list[number];
                room.zones.add(self.patches.list[patch as usize].zone);
                (room.patches[texel], room.is_stale) = (patch, true);
                cost += 1.0;
            }
        }
        cost
    }

    /// `all` says that things have changed colour.
    #[inline]
    pub fn reflect(&mut self, number: usize, all: bool, tracer: &Tracer, strength: f32) -> f32 {
        let patch = &self.patches.list[number];
        let cell = usize::from(patch.cell);
        if !all && patch.lit_round != self.round && self.lit_rounds[cell] + 1 != self.round {
            return 0.01;
        }
        let lights = self.lattice.corners(cell).map(|corner| &self.probes[corner].light);
        self.patches.reflect(number, lights, &tracer.things.paints, strength);
        0.2
    }

    pub fn gather(&mut self, index: usize, changed: &Zones) -> f32 {
        let probe = &self.probes[index];
        if probe.position.is_none() || probe.traced_round != self.round && !probe.zones.meet(changed) {
            return 0.03;
        }
        let light = probe.gather(&self.directions, &self.patches);
        if light.differs_from(&probe.light) {
            self.probes[index].light = light;
            let place = self.lattice.place(index);
            for cell in (0..8).map(|number| (place - corner(number)).max(IVec3::ZERO)) {
                self.lit_rounds[self.lattice.index(cell)] = self.round;
            }
        }
        1.5
    }

    /// Whether what `smoothed` gives for a probe has changed in this round.
    pub fn has_new_light(&self, index: usize) -> bool {
        let is_new = |index: usize| self.lit_rounds[index] == self.round;
        let below = self.strides().map(|stride| index.saturating_sub(stride));
        is_new(index) || below.into_iter().any(is_new)
    }

    /// A probe's light, blurred along each axis on which it shares the air with both neighbours. That evens out the noise
    /// of so few rays, and leaves a steady slope of light as it is.
    pub fn smoothed(&self, index: usize) -> AmbientCube {
        let (mut light, mut total) = (self.probes[index].light, 1.0);
        for (axis, stride) in self.strides().into_iter().enumerate() {
            let is_joined = |low: usize| self.cells[low].open_edges >> axis & 1 == 1;
            if index >= stride && is_joined(index) && is_joined(index - stride) {
                let both = self.probes[index - stride].light.lerp(&self.probes[index + stride].light, 0.5);
                total += 1.0;
                light = light.lerp(&both, 1.0 / total);
            }
        }
        light
    }

    fn strides(&self) -> [usize; 3] {
        IVec3::AXES.map(|axis| self.lattice.index(axis))
    }

    fn is_near_change(&self, point: Vec3, cells: f32) -> bool {
        self.round == 1 || self.changes.touch(&Bounds::of([point]).grown(cells * self.lattice.spacing))
    }

    /// Whether a ray that met this patch might now meet another.
    #[inline]
    fn is_outdated(&self, Ray { origin, direction }: Ray, number: u32) -> bool {
        if !self.disturbed.cross(origin, direction, f32::MAX) {
            return false;
        }
        let patch = &self.patches.list[number as usize];
        if (number as usize) < FIRST {
            return self.changes.cross(origin, direction, f32::MAX);
        }
        let reach = patch.position.distance(origin) + self.lattice.spacing;
        self.cell_rounds[usize::from(patch.cell)] == self.round || self.changes.cross(origin, direction, reach)
    }

    /// The patch that a ray meets, if any, and where it ends.
    #[inline]
    fn trace(&mut self, ray: Ray, tracer: &Tracer) -> (Option<u32>, Vec3) {
        let Some(hit) = tracer.cast(ray, f32::MAX) else { return (None, ray.at(1e4 * self.lattice.spacing)) };
        let (end, serial) = (ray.at(hit.distance), tracer.thing(hit.thing).serial);
        let patch =
            if hit.is_back { BACK } else { self.patches.at(end, &hit, serial, &self.lattice, &self.cells, self.round) };
        (Some(patch), end)
    }
}
