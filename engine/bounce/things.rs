//! The things that light bounces off: the solver's copy of the opaque meshes that are at rest.
//!
//! What moves is lit, but neither blocks nor bounces light until it stops. So a walking figure costs nothing, and a door
//! costs two changes: one as it leaves its place, and one as it comes to rest.

use std::rc::Rc;

use glam::{Affine3A, Vec3};
use hecs::Entity;
use rustc_hash::FxHashMap;

use super::{Input, changes::Changes, shape::Shape, simplify::is_too_small};
use crate::{
    assets::{Assets, Mesh, MeshHandle, TextureHandle},
    math::{Bounds, Color},
    scene::{Change, Layers, Material, Transform},
};

/// How long a thing must be still to count as at rest.
const REST_SECONDS: f32 = 0.1;
/// How far a thing may be from its copy, in cells: at rest, and while it moves. A rattling door stays shut.
const SLACK: [f32; 2] = [0.01, 0.2];
/// So that light dies away in a white room.
const MOST_ALBEDO: f32 = 0.9;
/// What is level, has no ceiling and is wider than this many metres is ground, which a fitted region needn't cover.
const GROUND_METRES: f32 = 30.0;

pub(super) struct Thing {
    pub shape: Rc<Shape>,
    pub local_from_world: Affine3A,
    pub bounds: Bounds,
    pub casts_shadow: bool,
    pub is_two_sided: bool,
    /// No other thing has had this, nor this one in another place.
    pub serial: u32,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Paint {
    pub albedo: Vec3,
    pub emission: Vec3,
}

#[derive(Clone, Copy, Default)]
struct Watch {
    /// It is there while the entity waits to be read.
    entity: Option<Entity>,
    still_seconds: f32,
    /// Whether it has been read since it began to wait.
    is_read: bool,
}

/// The lists are by entity id.
#[derive(Default)]
pub(super) struct Things {
    pub list: Vec<Option<Thing>>,
    pub paints: Vec<Paint>,
    pub changes: Changes,
    /// How many things have come, gone or moved since `changes` was taken, and whether any has another colour.
    pub change_count: usize,
    pub is_repainted: bool,
    watches: Vec<Watch>,
    /// The ids that wait to be read.
    pub waiting: Vec<u32>,
    shapes: FxHashMap<MeshHandle, (u64, Vec<Rc<Shape>>)>,
    serials: u32,
    /// Of the shapes that have been made since it was last taken, in rays.
    pub cost: f32,
    /// The world, the revision of the textures, and the region and spacing that all have been read with.
    source: Option<(u64, u64, Option<Bounds>, f32)>,
}

impl Things {
    /// Notes what has changed in this frame.
    pub fn watch(&mut self, &Input { world, assets, changed, seconds, settings, .. }: &Input) {
        let mut note = |id: u32, entity: Entity| {
            self.watches.resize(self.watches.len().max(id as usize + 1), Watch::default());
            let watch = &mut self.watches[id as usize];
            if watch.entity.replace(entity).is_none() {
                (watch.still_seconds, watch.is_read) = (f32::INFINITY, false);
                self.waiting.push(id);
            }
        };
        let source = (world.id(), assets.textures.revision(), settings.region, settings.spacing);
        if self.source.replace(source) != Some(source) {
            (0..).zip(&self.list).filter(|(_, thing)| thing.is_some()).for_each(|(id, _)| note(id, Entity::DANGLING));
            world.query::<(Entity, &MeshHandle)>().iter().for_each(|(entity, _)| note(entity.id(), entity));
        }
        changed.iter().for_each(|&Change { entity, .. }| note(entity.id(), entity));
        for &id in &self.waiting {
            let Watch { entity, still_seconds, .. } = &mut self.watches[id as usize];
            let is_moving = entity.is_some_and(|entity| world.contains(entity) && world.is_moving(entity));
            *still_seconds = if is_moving { 0.0 } else { *still_seconds + seconds };
        }
        self.list.resize_with(self.watches.len(), || None);
        self.paints.resize(self.watches.len(), Paint::default());
        self.shapes.retain(|&mesh, (revision, _)| assets.meshes.revision_of(mesh) == Some(*revision));
    }

    /// Reads the entity at this place in `waiting`. Unless it is moving, the last then takes that place.
    pub fn read(&mut self, place: usize, input: &Input, spacing: f32) {
        let id = self.waiting[place] as usize;
        let Watch { entity, still_seconds, is_read } = self.watches[id];
        self.watches[id].is_read = true;
        let is_moving = still_seconds < REST_SECONDS;
        if !is_moving {
            self.watches[id].entity = None;
            self.waiting.swap_remove(place);
        } else if self.list[id].is_none() && is_read {
            // Its first reading has made its shape, so stopping in mid-play will make nothing.
            return;
        }
        let Some((thing, paint)) = entity.and_then(|entity| self.copy(entity, input, spacing)) else {
            return self.replace(id, None);
        };
        self.is_repainted |=
            std::mem::replace(&mut self.paints[id], paint) != paint && (!is_moving || self.list[id].is_some());
        let slack = SLACK[usize::from(is_moving)] * spacing;
        if !self.list[id].as_ref().is_some_and(|old| old.is_like(&thing, slack)) {
            self.replace(id, (!is_moving).then_some(thing));
        }
    }

    /// Whether something has stopped, but not yet for long enough to be read.
    pub fn are_coming_to_rest(&self) -> bool {
        self.waiting.iter().any(|&id| self.watches[id as usize].still_seconds > 0.0)
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, &Thing)> + Clone {
        self.list.iter().enumerate().filter_map(|(id, thing)| Some((id, thing.as_ref()?)))
    }

    /// A box around all but the ground.
    pub fn extent(&self) -> Option<Bounds> {
        self.iter().filter(|(_, thing)| !thing.is_ground()).map(|(_, thing)| thing.bounds).reduce(Bounds::union)
    }

    fn replace(&mut self, id: usize, thing: Option<Thing>) {
        let old = std::mem::replace(&mut self.list[id], thing);
        for thing in old.iter().chain(&self.list[id]) {
            self.changes.add(thing.bounds);
            self.change_count += 1;
        }
    }

    fn copy(&mut self, entity: Entity, input: &Input, spacing: f32) -> Option<(Thing, Paint)> {
        let Input { world, assets, .. } = *input;
        let mut query = world.raw().query_one::<(&MeshHandle, Option<&Material>, &Transform)>(entity);
        let (&handle, material, _) = query.get().ok()?;
        let material = material.copied().filter(|it| it.is_finite(|| world.describe(entity))).unwrap_or_default();
        let (mesh, place) = (assets.meshes.get(handle).ok()?, world.blended(entity, 1.0));
        let scale = Vec3::from([0, 1, 2].map(|axis| place.matrix3.col(axis).length()));
        let (local_from_world, pattern) = (place.inverse(), mean(assets, material.texture));
        let is_too_small = is_too_small(mesh.bounds.size() * scale / spacing);
        // A bulb or a lampshade has a light inside it, which speaks for it.
        let is_lamp = material.glow > 0.0 && !material.shadow;
        let is_clear = material.is_blended() || pattern.a * material.color.a < material.alpha_mode.cutoff();
        let is_deformed = mesh.deformation.is_skinned() || !mesh.deformation.targets.is_empty();
        let is_elsewhere = || !world.layers(entity).intersects(Layers::WORLD);
        if is_too_small || is_lamp || is_clear || is_deformed || !local_from_world.is_finite() || is_elsewhere() {
            return None;
        }
        let bounds = mesh.bounds.transformed(&place);
        if input.settings.region.is_some_and(|region| !region.grown(2.0 * spacing).touches(&bounds)) {
            return None;
        }
        let shape = self.shape(handle, mesh, assets.meshes.revision_of(handle)?, spacing / scale.max_element());
        self.serials = self.serials.wrapping_add(1);
        let (casts_shadow, is_two_sided) = (material.shadow, material.two_sided);
        let thing = Thing { shape, local_from_world, bounds, casts_shadow, is_two_sided, serial: self.serials };
        let albedo = (material.color.linear() * pattern.linear()).clamp(Vec3::ZERO, Vec3::splat(MOST_ALBEDO));
        let emission = material.emissive.linear() * mean(assets, material.emissive_texture).linear();
        Some((thing, Paint { albedo, emission: emission * material.glow.clamp(0.0, Material::MAX_GLOW) }))
    }

    /// Things of one mesh and about one size share a shape.
    fn shape(&mut self, handle: MeshHandle, mesh: &Mesh, revision: u64, cell: f32) -> Rc<Shape> {
        let shapes = &mut self.shapes.entry(handle).or_insert((revision, Vec::new())).1;
        // The nearest power of two.
        let cell = f32::from_bits((cell * 1.4).to_bits() & !0x7f_ffff);
        if let Some(shape) = shapes.iter().find(|shape| shape.cell == cell || shape.cell == 0.0) {
            return shape.clone();
        }
        self.cost += Shape::cost(mesh);
        let shape = Rc::new(Shape::new(mesh, cell));
        shapes.push(shape.clone());
        shape
    }
}

impl Thing {
    fn is_ground(&self) -> bool {
        let (size, up) = (self.bounds.size(), self.local_from_world.transform_vector3(Vec3::Y));
        let is_under_ceiling = |share: [f32; 3]| {
            let origin = self.local_from_world.transform_point3(self.bounds.min + size * Vec3::from(share));
            self.shape.hit(origin, up, size.y).is_some_and(|hit| hit.normal.dot(up) < 0.0)
        };
        let spots = [[0.5, 0.4, 0.5], [0.25, 0.3, 0.25], [0.75, 0.5, 0.25], [0.25, 0.6, 0.75], [0.75, 0.35, 0.75]];
        size.x.max(size.z) > GROUND_METRES
            && size.y < size.x.min(size.z) / 4.0
            && !spots.into_iter().any(is_under_ceiling)
    }

    /// Whether rays would meet the other within `slack` metres of where they meet this.
    fn is_like(&self, other: &Self, slack: f32) -> bool {
        let (to_other, local) = (other.local_from_world.inverse(), self.local_from_world);
        let stays = |point: Vec3| to_other.transform_point3(local.transform_point3(point)).distance(point) <= slack;
        let Bounds { min, max } = self.bounds;
        Rc::ptr_eq(&self.shape, &other.shape)
            && (self.casts_shadow, self.is_two_sided) == (other.casts_shadow, other.is_two_sided)
            && [min, max, min.with_x(max.x), min.with_z(max.z)].into_iter().all(stays)
    }
}

/// A texture's last mip level.
pub(super) fn mean(assets: &Assets, texture: Option<TextureHandle>) -> Color {
    let texel = texture.and_then(|texture| assets.textures.get(texture).ok()?.levels.last()?.first_chunk::<4>());
    let [r, g, b, a] = texel.unwrap_or(&[255; 4]).map(|byte| f32::from(byte) / 255.0);
    Color::rgb(r, g, b).alpha(a)
}
