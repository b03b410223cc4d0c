//! The order of the work. It goes in rounds, each of which carries light one bounce further, and it can stop after any
//! step and go on in the next frame. A round skips what nothing has touched, so a still world costs nothing.

use std::ops::Range;

use super::{
    Bounce, Input, Solve, Table,
    lamps::Lamps,
    lattice::Lattice,
    patches::{FIRST, Zones},
    rooms::SIDES,
    tracer::Tracer,
    volume::Volume,
};
use crate::{math::Bounds, scene::Sky};

/// About how many rays a step costs.
const STEP: f32 = 200.0;
/// A new volume is first shown after so many bounces.
const FIRST_SHOWN_ROUND: u32 = 4;
/// Patches are never freed, so it all starts again once moving things have left this many behind.
const SPARE_PATCHES: usize = 30_000;
/// The roughness at which a panorama is read, so that no ray meets its sun alone.
const PANORAMA_BLUR: f32 = 0.4;
/// A fitted region reaches this many cells past the world, so that light has faded into the sky's by its edge.
const MARGIN: f32 = 1.5;

/// A round's stages, in order. Each works through a range of items.
#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Idle,
    ReadThings,
    // These run only if things have changed.
    PlaceProbes,
    PartCells,
    TraceProbes,
    FindRooms,
    TraceRooms,
    // These carry the light.
    Shine(usize),
    Reflect,
    Gather,
    Show,
    ShowRooms,
}

#[derive(Default)]
pub(super) struct Solver {
    stage: Stage,
    items: Range<usize>,
    tracer: Tracer,
    lamps: Lamps,
    volume: Volume,
    table: Table,
    /// A new volume's table is filled aside, while the old one is still shown.
    next_table: Option<Table>,
    /// What the volume was made for: the settings' region and spacing, and the counts of things and patches.
    plan: Option<(Option<Bounds>, f32)>,
    thing_count: usize,
    patch_count: usize,
    /// The spacing by which things are judged too small. A fitted lattice depends on them, so it can't be that one's.
    grain: f32,
    /// What the patches have been lit with.
    sky: Option<(Sky, u64)>,
    strength: f32,
    is_repainted: bool,
    /// Where light has changed in this round.
    changed: Zones,
}

impl Solve for Solver {
    fn advance(&mut self, input: &Input, has_time: &mut dyn FnMut() -> bool) {
        self.tracer.things.watch(input);
        if self.stage == Stage::Idle {
            self.enter(Stage::ReadThings, input);
        }
        while self.stage != Stage::Idle && has_time() {
            let mut cost = 0.0;
            while cost < STEP && self.stage != Stage::Idle {
                cost += match self.items.next() {
                    Some(item) => self.work(item, input),
                    None => self.finish_stage(input),
                };
            }
        }
        self.table.ease(input.seconds);
    }

    fn is_building(&self) -> bool {
        self.plan.is_none() || self.next_table.is_some()
    }

    fn is_settled(&self) -> bool {
        self.stage == Stage::Idle && !self.tracer.things.are_coming_to_rest() && self.table.is_settled()
    }

    fn table(&mut self) -> &mut Table {
        &mut self.table
    }
}

impl Solver {
    /// Returns about how many rays it cost.
    #[inline]
    fn work(&mut self, item: usize, input: &Input) -> f32 {
        let Self { volume, tracer, .. } = self;
        match self.stage {
            Stage::Idle => 0.0,
            // From the last, since reading one may move the last into its place.
            Stage::ReadThings => {
                tracer.things.read(self.items.len(), input, self.grain);
                2.0 + std::mem::take(&mut tracer.things.cost)
            }
            Stage::PlaceProbes => volume.place_probe(item, tracer),
            Stage::PartCells => volume.part_cell(item, tracer),
            Stage::TraceProbes => volume.trace_probe(item, tracer),
            Stage::FindRooms => {
                if let Some(probe) = volume.probes.get(item) {
                    volume.rooms.consider(probe, &volume.patches);
                    return 4.0;
                }
                if !volume.rooms.find(&volume.probes, &volume.patches, volume.lattice.spacing) {
                    self.items = 0..0;
                }
                STEP
            }
            Stage::TraceRooms => volume.trace_room(item, tracer),
            Stage::Shine(lamp) => {
                let scene = (&*tracer, &volume.changes);
                if self.lamps.shine(lamp, item, scene, &mut volume.patches, volume.round) { 1.0 } else { 0.02 }
            }
            Stage::Reflect => volume.reflect(item, self.is_repainted, tracer, self.strength),
            Stage::Gather => volume.gather(item, &self.changed),
            Stage::Show => self.show_probe(item),
            Stage::ShowRooms => {
                let room = &mut volume.rooms.list[item];
                if !std::mem::take(&mut room.is_stale) && !room.zones.meet(&self.changed) {
                    return 0.0;
                }
                self.next_table.as_mut().unwrap_or(&mut self.table).set_room(item, room, &volume.patches);
                STEP
            }
        }
    }

    fn finish_stage(&mut self, input: &Input) -> f32 {
        let next = match self.stage {
            Stage::Idle | Stage::ReadThings => self.start_round(input),
            Stage::PlaceProbes => Stage::PartCells,
            Stage::PartCells => Stage::TraceProbes,
            Stage::TraceProbes if self.volume.round == 1 => Stage::FindRooms,
            Stage::TraceProbes | Stage::FindRooms => Stage::TraceRooms,
            Stage::TraceRooms => Stage::Shine(0),
            Stage::Shine(lamp) if lamp + 1 < self.lamps.len() => Stage::Shine(lamp + 1),
            Stage::Shine(_) => Stage::Reflect,
            Stage::Reflect => {
                self.changed = std::mem::take(&mut self.volume.patches.changed);
                Stage::Gather
            }
            Stage::Gather if self.next_table.is_some() && self.volume.round < FIRST_SHOWN_ROUND => Stage::ReadThings,
            Stage::Gather => Stage::Show,
            Stage::Show => Stage::ShowRooms,
            Stage::ShowRooms => {
                if let Some(table) = self.next_table.take() {
                    let share = std::mem::replace(&mut self.table, table).share;
                    self.table.share = share;
                    self.patch_count = self.volume.patches.list.len();
                    self.volume.patches.reserve(SPARE_PATCHES);
                    self.lamps.reserve(self.patch_count + SPARE_PATCHES);
                    self.tracer.reserve();
                }
                Stage::ReadThings
            }
        };
        self.enter(next, input);
        10.0
    }

    fn enter(&mut self, stage: Stage, input: &Input) {
        let Volume { probes, rooms, patches, changes, round, lattice, .. } = &mut self.volume;
        self.stage = stage;
        self.items = match stage {
            Stage::ReadThings => {
                let Bounce { region, spacing, .. } = input.settings;
                self.grain = region.map_or(spacing, |region| Lattice::over(region, 0.0, spacing).spacing);
                0..self.tracer.things.waiting.len()
            }
            Stage::PlaceProbes | Stage::PartCells | Stage::TraceProbes | Stage::Gather => 0..probes.len(),
            Stage::FindRooms => 0..usize::MAX,
            Stage::TraceRooms => 0..rooms.list.len() * SIDES[0],
            Stage::Shine(lamp) if lamp < self.lamps.len() => self.lamps.switch(lamp, changes, patches, *round),
            Stage::Idle | Stage::Shine(_) => 0..0,
            Stage::Reflect => FIRST..patches.list.len(),
            Stage::Show => {
                self.next_table.iter_mut().for_each(|table| table.start(*lattice, rooms.list.len()));
                0..probes.len()
            }
            Stage::ShowRooms => 0..rooms.list.len(),
        };
    }

    /// Sees what there is to do, once the things have been read.
    fn start_round(&mut self, input: &Input) -> Stage {
        let things = &mut self.tracer.things;
        let (changes, change_count) = (std::mem::take(&mut things.changes), std::mem::take(&mut things.change_count));
        let is_stronger = std::mem::replace(&mut self.strength, input.settings.strength) != self.strength;
        self.is_repainted = std::mem::take(&mut things.is_repainted) || is_stronger;
        let plan = (input.settings.region, input.settings.spacing);
        let is_new = self.plan.replace(plan) != Some(plan) || change_count > 0 && self.is_outgrown(change_count);
        if is_new {
            self.start_afresh(plan);
        }
        let is_traced = is_new || change_count > 0;
        let has_new_lamps = self.lamps.read(input, &self.volume.lattice.bounds());
        let sky = (*input.sky, input.assets.panoramas.revision());
        let blur = if input.sky.panorama.is_some() { PANORAMA_BLUR } else { 0.0 };
        let has_new_sky = self.sky.replace(sky) != Some(sky);
        for (number, &direction) in self.volume.directions.list.iter().enumerate().filter(|_| has_new_sky) {
            self.volume.patches.set(number, input.sky.radiance(input.assets, direction, blur) * input.sky.ambient);
        }

        let is_bouncing = self.changed != Zones::default() || !self.volume.changes.0.is_empty() || self.is_building();
        let has_work = is_traced || has_new_lamps || has_new_sky || self.is_repainted || is_bouncing;
        if !has_work || self.volume.probes.is_empty() {
            return Stage::Idle;
        }
        self.volume.start_round(changes);
        if is_traced {
            self.tracer.sort(&self.volume.lattice);
        }
        if is_traced { Stage::PlaceProbes } else { Stage::Shine(0) }
    }

    /// Whether so much has changed that the region and the rooms should be found again.
    fn is_outgrown(&self, change_count: usize) -> bool {
        let (things, Bounds { min, max }) = (&self.tracer.things, self.volume.lattice.bounds());
        let is_fitted = self.plan.is_some_and(|(region, _)| region.is_none());
        let sticks_out = |extent: Bounds| extent.min.cmplt(min).any() || extent.max.cmpgt(max).any();
        change_count.max(things.iter().count().abs_diff(self.thing_count)) > self.thing_count / 2 + 8
            || self.next_table.is_none() && self.volume.patches.list.len() > self.patch_count + SPARE_PATCHES
            || is_fitted && things.extent().is_some_and(sticks_out)
    }

    fn start_afresh(&mut self, (region, spacing): (Option<Bounds>, f32)) {
        let fitted = || Some(Lattice::over(self.tracer.things.extent()?, MARGIN, spacing));
        let lattice = region.map(|region| Lattice::over(region, 0.0, spacing)).or_else(fitted);
        (self.volume, self.lamps, self.sky) = (Volume::new(lattice.unwrap_or_default()), Lamps::default(), None);
        (self.thing_count, self.next_table) = (self.tracer.things.iter().count(), lattice.map(|_| Table::default()));
        if lattice.is_none() {
            self.table = Table::default();
        }
    }

    #[inline]
    fn show_probe(&mut self, index: usize) -> f32 {
        let volume = &self.volume;
        if let Some(table) = &mut self.next_table {
            table.set_cell(index, &volume.cells[index]);
            table.set_probe(index, volume.smoothed(index), volume.rooms.numbers[index]);
            return 1.0;
        }
        let is_parted_anew = volume.cell_rounds[index] == volume.round;
        if is_parted_anew {
            self.table.set_cell(index, &volume.cells[index]);
        }
        if !is_parted_anew && !volume.has_new_light(index) {
            return 0.03;
        }
        self.table.aim(index, volume.smoothed(index));
        0.5
    }
}
