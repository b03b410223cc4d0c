//! The render scene: the renderer's copy of the visible entities, which all views share.
//!
//! Only entities that the world reports as changed are read again. Those in motion sit in a list and are interpolated
//! in every frame; the rest sit in a grid, and cost nothing until a view reaches their cell.

use hecs::{Entity, PreparedQuery};
use rustc_hash::FxHashMap;

use super::{
    batches::{Batch, Batches},
    features::Features,
    grid::{Address, Grid, Renderable},
    material_shader::CompiledShaders,
    materials::Materials,
    movers::{Movers, first_mover_slot},
    poses::Poses,
    table::{DirtyRows, SLOTS_ACROSS},
};
use crate::{
    assets::Assets,
    diagnostics,
    math::Bounds,
    scene::{Camera, Change, Layers, Material, MeshHandle, Transform, World},
};

/// Past this many, dirty bounds are merged into the last.
const MOST_DIRTY_BOUNDS: usize = 256;
/// Room for two hands, and for what they will hold.
const SPARE_HELD: usize = 256;

#[derive(Clone, Copy, Default)]
enum Location {
    #[default]
    Nowhere,
    Moving(u32),
    Still(Address),
}

/// The world as a frame shows it: `blend` of the way between its last two ticks.
#[derive(Clone, Copy)]
struct Source<'a> {
    world: &'a World,
    assets: &'a Assets,
    blend: f32,
}

#[derive(Default)]
pub(super) struct RenderScene {
    pub movers: Movers,
    pub still: Grid,
    /// The ids of those that have come to rest, whose transforms the GPU has yet to get.
    pub rested: DirtyRows<SLOTS_ACROSS>,
    pub materials: Materials,
    pub poses: Poses,
    pub batches: Batches,
    /// A box around everything that has been drawn. It never shrinks, which keeps the sun's shadows steady.
    pub extent: Option<Bounds>,
    /// Where shadow casters came, went or moved in this frame.
    pub dirty_bounds: Vec<Bounds>,
    /// What a game's shaders are told, in seconds.
    pub time: f32,
    shaders: CompiledShaders,
    /// Which world it is a copy of, and with which revision of the assets.
    world: Option<u64>,
    assets_revision: u64,
    textures_revision: u64,
    /// By entity id.
    locations: Vec<Location>,
    /// By the id of each held entity: the camera that it hangs under.
    holders: FxHashMap<u32, Entity>,
    /// What the last update was told of.
    pub changes: Vec<Change>,
    /// It is kept for its memory, and lent out during an update.
    query: Option<PreparedQuery<(&'static MeshHandle, Option<&'static Material>, &'static Transform)>>,
}

impl RenderScene {
    /// A shader that has been replaced may shape its meshes in another way, so then the world is read afresh.
    pub fn use_shaders(&mut self, shaders: &CompiledShaders) {
        if self.shaders.iter().any(|(handle, old)| shaders.get(handle).is_some_and(|new| new != old)) {
            self.world = None;
        }
        self.shaders.clone_from(shaders);
    }

    /// Catches up with the world, as it is at `blend` between its last two ticks.
    pub fn update(&mut self, world: &mut World, assets: &Assets, blend: f32) {
        self.dirty_bounds.clear();
        let is_new = self.world.replace(world.id()) != Some(world.id());
        if is_new {
            (0..self.locations.len() as u32).for_each(|id| self.remove(id));
            (self.batches, self.extent) = Default::default();
            world.forget_seen();
        }
        self.changes.clear();
        world.take_unseen(&mut self.changes);
        let source = Source { world, assets, blend };
        self.extract_changes(source);
        if std::mem::replace(&mut self.assets_revision, assets.revision()) != assets.revision() {
            self.batches.free_outdated(assets);
            self.poses.free_outdated(assets);
        }
        self.update_movers(source);
        if is_new {
            self.movers.reserve();
            self.still.reserve();
            self.holders.reserve(SPARE_HELD);
            self.dirty_bounds.reserve(MOST_DIRTY_BOUNDS);
        }
        // A replaced texture may have other holes.
        if std::mem::replace(&mut self.textures_revision, assets.textures.revision()) != assets.textures.revision()
            && self.batches.by_number.iter().any(|batch| batch.features.contains(Features::HOLES))
        {
            self.dirty_bounds.extend(self.extent);
        }
    }

    /// What is on the held layer, under this camera.
    pub fn held_by(&self, camera: Entity) -> impl Iterator<Item = &Renderable> {
        let held = self.holders.iter().filter(move |&(_, &holder)| holder == camera);
        held.filter_map(|(&id, _)| match self.locations[id as usize] {
            Location::Nowhere => None,
            Location::Moving(index) => Some(&self.movers.renderables[index as usize]),
            Location::Still(address) => Some(&self.still[address]),
        })
    }

    fn extract_changes(&mut self, source: Source) {
        let (Source { world, assets, .. }, changes) = (source, std::mem::take(&mut self.changes));
        self.locations.resize(world.settled().len(), Location::Nowhere);
        let mut query = self.query.take().unwrap_or_default();
        let mut borrowed = query.query(world.raw());
        let visible = borrowed.view();
        let default = Material::default();
        let has_layers = world.query::<&Layers>().iter().next().is_some();
        for &Change { entity, is_restyled, has_moved } in &changes {
            let id = entity.id();
            if !is_restyled {
                self.wake(id, has_moved, source);
            } else if let Some((&mesh, material, _)) = visible.get(entity)
                && let material = material.filter(|it| it.is_finite(|| world.describe(entity))).unwrap_or(&default)
                && let Some(batch) = Batch::new(mesh, material, assets, &self.shaders, || world.describe(entity))
            {
                let layers = if has_layers { world.layers(entity) } else { Layers::default() };
                self.update_holder(world, entity, layers);
                self.update_material(id, has_moved, batch, material, layers, source);
            } else {
                self.remove(id);
            }
        }
        drop(borrowed);
        self.changes = changes;
        self.query = Some(query);
    }

    fn update_holder(&mut self, world: &World, entity: Entity, layers: Layers) {
        self.holders.remove(&entity.id());
        if layers.intersects(Layers::HELD) {
            let camera = world.lineage(entity).find(|&above| world.get::<Camera>(above).is_ok());
            if camera.is_none() {
                let message = || format!("{} is held, but hangs under no camera", world.describe(entity));
                diagnostics::report("Layers::HELD", &message);
            }
            self.holders.extend(camera.map(|camera| (entity.id(), camera)));
        }
    }

    /// Takes in an entity's batch, material and layers.
    fn update_material(
        &mut self,
        id: u32,
        has_moved: bool,
        batch: Batch,
        material: &Material,
        layers: Layers,
        source: Source,
    ) {
        let old = match self.locations[id as usize] {
            Location::Nowhere => None,
            Location::Moving(index) => Some(&mut self.movers.renderables[index as usize]),
            Location::Still(address) => Some(&mut self.still[address]),
        };
        let casts_shadow = material.shadow && !batch.alpha_blend && !layers.intersects(Layers::HELD);
        let flips_winding = old.as_ref().is_some_and(|old| self.batches[old.batch].flips_winding);
        let number = self.batches.number(batch.with_winding(flips_winding), source.assets);
        let material = self.materials.acquire(material);
        // A material that shapes its mesh changes its shadow and its bounds too.
        let shapes = batch.depth_features().intersects(Features::SHAPING);
        if let Some(old) = old
            && (old.batch, old.casts_shadow, old.layers) == (number, casts_shadow, layers)
            && !(shapes && old.material != material)
        {
            self.materials.release(std::mem::replace(&mut old.material, material));
            return self.wake(id, has_moved, source);
        }
        let old = self.take_out(id);
        // A mesh that has only been replaced isn't counted again, since that may happen in every tick.
        if old.is_none_or(|old| self.batches[old.batch].mesh != batch.mesh) {
            self.batches.add_user(number, source.world.count(), source.assets);
        }
        old.into_iter().for_each(|old| self.discard(old));
        let occludes = self.batches.can_occlude(number, source.assets);
        let (slot, scale, bounds) = (id, 1.0, Bounds::EMPTY);
        self.add(
            Renderable { id, slot, material, batch: number, scale, casts_shadow, occludes, layers, bounds },
            source,
        );
    }

    /// Reads a still entity again, if it has moved or may have bent.
    #[inline]
    fn wake(&mut self, id: u32, has_moved: bool, source: Source) {
        if let Location::Still(address) = self.locations[id as usize]
            && (has_moved || self.batches[self.still[address].batch].features.contains(Features::POSED))
            && let Some(renderable) = self.take_out(id)
        {
            if has_moved && renderable.casts_shadow {
                self.mark_dirty(renderable.bounds);
            }
            self.add(renderable, source);
        }
    }

    /// Reads where it is, and puts it among the movers or in the grid.
    fn add(&mut self, renderable: Renderable, source: Source) {
        let index = self.movers.push(renderable);
        self.locations[renderable.id as usize] = Location::Moving(index);
        self.update_mover(index as usize, source);
    }

    fn update_movers(&mut self, source: Source) {
        let mut index = 0;
        while index < self.movers.renderables.len() {
            index += usize::from(self.update_mover(index, source));
        }
        let around_all = self.movers.enclose();
        self.extend(around_all);
    }

    /// Reads a mover's transform or pose. Returns whether it goes on moving; if not, it is put in the grid.
    #[inline(always)]
    fn update_mover(&mut self, index: usize, source: Source) -> bool {
        let Renderable { id, batch, casts_shadow, .. } = self.movers.renderables[index];
        let Batch { features, is_restless, .. } = self.batches[batch];
        let is_posed = features.contains(Features::POSED);
        let is_moving = if is_posed { self.update_pose(index, source) } else { self.update_transform(index, source) };
        if casts_shadow && is_restless {
            self.mark_dirty(self.movers.renderables[index].bounds);
        } else if !is_moving {
            self.rest(id, is_posed);
            return false;
        }
        true
    }

    fn rest(&mut self, id: u32, is_posed: bool) {
        let Some(mut renderable) = self.take_out(id) else { return };
        if !is_posed {
            renderable.slot = id;
            self.rested.mark(id..id + 1);
        }
        self.extend(renderable.bounds);
        self.locations[id as usize] = Location::Still(self.still.insert(renderable));
    }

    /// Returns whether it has to be read again. One whose transform isn't finite waits for a better.
    #[inline(always)]
    fn update_transform(&mut self, index: usize, Source { world, assets, blend }: Source) -> bool {
        let renderable = &mut self.movers.renderables[index];
        renderable.slot = first_mover_slot(world) + index as u32;
        let (transform, is_moving) = world.blended_rows(renderable.id, blend);
        let determinant = transform.determinant();
        if !determinant.is_finite() {
            return true;
        }
        if std::mem::replace(&mut self.movers.transforms[index], transform) != transform {
            renderable.scale = transform.largest_scale();
            let bounds = transform.transform_bounds(self.batches.shapes[renderable.batch as usize].bounds);
            self.update_bounds(index, bounds, determinant < 0.0, assets);
        }
        is_moving
    }

    /// The same for a mesh that bends.
    fn update_pose(&mut self, index: usize, Source { world, assets, blend }: Source) -> bool {
        let renderable = &mut self.movers.renderables[index];
        let (entity, mesh) = (world.entity_of(renderable.id), self.batches[renderable.batch].mesh);
        let Some(posed) = self.poses.update(world, assets, entity, mesh, blend) else { return true };
        (renderable.slot, renderable.scale) = (posed.start, posed.scale);
        if posed.has_changed || !renderable.is_placed() {
            self.update_bounds(index, posed.bounds, posed.is_mirrored, assets);
        }
        posed.is_moving
    }

    #[inline(always)]
    fn update_bounds(&mut self, index: usize, mut bounds: Bounds, is_mirrored: bool, assets: &Assets) {
        let renderable = &mut self.movers.renderables[index];
        let batch = &self.batches[renderable.batch];
        if batch.is_displaced {
            bounds = bounds.grown(self.materials.table.items[renderable.material as usize].displacement);
        }
        if batch.flips_winding != is_mirrored {
            renderable.batch = self.batches.number(batch.with_winding(is_mirrored), assets);
        }
        let before = std::mem::replace(&mut renderable.bounds, bounds);
        if renderable.casts_shadow {
            self.mark_dirty(bounds.union(before));
        }
    }

    fn extend(&mut self, bounds: Bounds) {
        if bounds != Bounds::EMPTY {
            self.extent = Some(self.extent.map_or(bounds, |extent| extent.union(bounds)));
        }
    }

    #[inline]
    fn mark_dirty(&mut self, bounds: Bounds) {
        match self.dirty_bounds.get_mut(MOST_DIRTY_BOUNDS - 1) {
            Some(rest) => *rest = rest.union(bounds),
            None => self.dirty_bounds.push(bounds),
        }
    }

    fn remove(&mut self, id: u32) {
        self.holders.remove(&id);
        if let Some(renderable) = self.take_out(id) {
            self.discard(renderable);
        }
    }

    fn discard(&mut self, renderable: Renderable) {
        self.materials.release(renderable.material);
        self.poses.remove(renderable.id);
        if renderable.casts_shadow {
            self.mark_dirty(renderable.bounds);
        }
    }

    /// Takes a renderable out of the moving list or the grid. Another fills the gap, and is told its new location.
    fn take_out(&mut self, id: u32) -> Option<Renderable> {
        let location = std::mem::take(self.locations.get_mut(id as usize)?);
        let (renderable, filler) = match location {
            Location::Nowhere => return None,
            Location::Still(address) => self.still.remove(address),
            Location::Moving(index) => self.movers.remove(index),
        };
        if let Some(filler) = filler {
            self.locations[filler as usize] = location;
        }
        Some(renderable)
    }
}
