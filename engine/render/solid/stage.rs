//! The renderer's copy of the visible entities, and the draw lists made from it.
//!
//! Only entities that the world reports as changed are read again. Those in motion sit in a list and are posed every
//! frame; the rest sit in a grid, and cost nothing until a view reaches their cell. Entities that share a mesh,
//! textures and shader form a batch, which is one instanced draw in each view.

use std::ops::Range;

use glam::{Affine3A, Vec2, Vec3, Vec4};
use hecs::Entity;
use rustc_hash::FxHashMap;

use super::{
    grid::{Address, Grid, Thing},
    view::Frustum,
};
use crate::{
    math::Bounds,
    scene::{Assets, Material, MeshHandle, ShaderHandle, TextureHandle, Transform, World},
};

/// One entity, as the vertex shader reads it.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub(super) struct Instance {
    rows: [Vec4; 3],
    finish: Finish,
}

#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
struct Finish {
    color: [u8; 4],
    emissive: [u8; 4],
    /// Roughness, metallic, and the square root of glow over 8, which keeps weak glows fine-grained.
    numbers: [u8; 4],
    tiling: Vec2,
}

/// All that two entities must share to be drawn together.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Batch {
    pub mesh: MeshHandle,
    pub textures: [Option<TextureHandle>; 4],
    pub shader: Option<ShaderHandle>,
    pub glass: bool,
    /// A negative scale turns triangles inside out, so they are drawn in the other order.
    pub mirrored: bool,
}

pub(super) struct Draw {
    pub batch: Batch,
    pub instances: Range<u32>,
}

#[derive(Clone, Copy)]
enum Home {
    Nowhere,
    Moving(u32),
    Still(Address),
}

/// Indexed by entity id.
#[derive(Clone, Copy)]
struct Slot {
    instance: Instance,
    bounds: Bounds,
    batch: u32,
    casts: bool,
    home: Home,
}

impl Slot {
    fn thing(&self, id: u32) -> Thing {
        Thing { id, batch: self.batch, casts: self.casts, bounds: self.bounds }
    }
}

const VACANT: Slot = Slot {
    instance: Instance {
        rows: [Vec4::ZERO; 3],
        finish: Finish { color: [0; 4], emissive: [0; 4], numbers: [0; 4], tiling: Vec2::ZERO },
    },
    bounds: Bounds::EMPTY,
    batch: u32::MAX,
    casts: false,
    home: Home::Nowhere,
};

#[derive(Default)]
pub(super) struct Stage {
    slots: Vec<Slot>,
    moving: Vec<Entity>,
    still: Grid,
    batches: Vec<Batch>,
    batch_numbers: FxHashMap<Batch, u32>,
    /// A box around everything that has been drawn. It never shrinks, which keeps the sun's shadows steady.
    pub extent: Option<Bounds>,
    /// Where casters came, went or moved in this frame.
    pub disturbed: Vec<Bounds>,
    /// This frame's draw lists, one after another, and the instances that they refer to.
    pub draws: Vec<Draw>,
    pub instances: Vec<Instance>,
    unseen: Vec<Entity>,
    /// The id and batch of each thing in the view being listed.
    chosen: Vec<(u32, u32)>,
    glass: Vec<(f32, u32)>,
    cursors: Vec<u32>,
}

impl Stage {
    /// Catches up with the world, and starts a frame's lists.
    pub fn update(&mut self, world: &mut World, assets: &Assets, blend: f32) {
        self.disturbed.clear();
        self.draws.clear();
        self.instances.clear();

        let mut unseen = std::mem::take(&mut self.unseen);
        world.take_unseen(&mut unseen);
        let looks = world.raw().view::<(&MeshHandle, Option<&Material>, &Transform)>();
        for entity in unseen.drain(..) {
            match looks.get(entity) {
                Some((&mesh, material, _)) => {
                    let mirrored = world.blended(entity, 1.0).matrix3.determinant() < 0.0;
                    self.dress(entity, mesh, material.unwrap_or(&Material::default()), mirrored);
                }
                None => self.vacate(entity.id()),
            }
        }
        self.unseen = unseen;

        // Backwards, because coming to rest takes an entity out of the list.
        for index in (0..self.moving.len()).rev() {
            let entity = self.moving[index];
            self.pose(entity.id(), &world.blended(entity, blend), assets);
            if !world.is_moving(entity) {
                self.unlist(entity.id());
                let slot = &mut self.slots[entity.id() as usize];
                slot.home = Home::Still(self.still.insert(slot.thing(entity.id())));
            }
        }
    }

    /// Lists the opaque things in the camera's view, then the glass from far to near. Returns ranges of `draws`.
    pub fn list_view(&mut self, frustum: &Frustum, eye: Vec3) -> [Range<usize>; 2] {
        self.choose(frustum, |_| true);
        self.glass.clear();
        self.chosen.retain(|&(id, batch)| {
            let is_glass = self.batches[batch as usize].glass;
            self.glass.extend(is_glass.then(|| (self.slots[id as usize].bounds.center().distance_squared(eye), id)));
            !is_glass
        });
        let opaque = self.list_chosen();

        self.glass.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        for &(_, id) in &self.glass {
            let (slot, at) = (&self.slots[id as usize], self.instances.len() as u32);
            let batch = self.batches[slot.batch as usize];
            self.instances.push(slot.instance);
            match self.draws[opaque.end..].last_mut().filter(|last| last.batch == batch) {
                Some(last) => last.instances.end += 1,
                None => self.draws.push(Draw { batch, instances: at..at + 1 }),
            }
        }
        [opaque.clone(), opaque.end..self.draws.len()]
    }

    /// Lists what casts a shadow in a light's view.
    pub fn list_casters(&mut self, frustum: &Frustum) -> Range<usize> {
        self.choose(frustum, |thing| thing.casts);
        self.list_chosen()
    }

    fn choose(&mut self, frustum: &Frustum, wanted: impl Fn(&Thing) -> bool) {
        self.chosen.clear();
        let mut consider = |thing: &Thing, inside: bool| {
            if wanted(thing) && (inside || frustum.touches(&thing.bounds)) {
                self.chosen.push((thing.id, thing.batch));
            }
        };
        self.moving.iter().for_each(|entity| consider(&self.slots[entity.id() as usize].thing(entity.id()), false));
        self.still.search(frustum, |things, inside| things.iter().for_each(|thing| consider(thing, inside)));
    }

    /// Sorts the chosen by batch, by counting, and makes a draw of each batch.
    fn list_chosen(&mut self) -> Range<usize> {
        self.cursors.clear();
        self.cursors.resize(self.batches.len(), 0);
        self.chosen.iter().for_each(|&(_, batch)| self.cursors[batch as usize] += 1);
        let (first, mut end) = (self.draws.len(), self.instances.len() as u32);
        for (cursor, &batch) in self.cursors.iter_mut().zip(&self.batches).filter(|(count, _)| **count > 0) {
            let instances = end..end + *cursor;
            (*cursor, end) = (instances.start, instances.end);
            self.draws.push(Draw { batch, instances });
        }
        self.instances.resize(end as usize, Instance::default());
        for &(id, batch) in &self.chosen {
            let cursor = &mut self.cursors[batch as usize];
            self.instances[*cursor as usize] = self.slots[id as usize].instance;
            *cursor += 1;
        }
        first..self.draws.len()
    }

    /// Takes in an entity's mesh and material, and lists it to be posed.
    fn dress(&mut self, entity: Entity, mesh: MeshHandle, material: &Material, mirrored: bool) {
        let id = entity.id() as usize;
        self.slots.resize(self.slots.len().max(id + 1), VACANT);
        let textures =
            [material.texture, material.normal_texture, material.emissive_texture, material.roughness_texture];
        let batch = Batch { mesh, textures, shader: material.shader, glass: material.color.a < 1.0, mirrored };
        let casts = material.shadow && !batch.glass;
        let slot = &self.slots[id];
        if self.batches.get(slot.batch as usize) != Some(&batch) || slot.casts != casts {
            self.vacate(entity.id());
            let number = *self.batch_numbers.entry(batch).or_insert_with(|| {
                self.batches.push(batch);
                self.batches.len() as u32 - 1
            });
            (self.slots[id].batch, self.slots[id].casts) = (number, casts);
        }
        let numbers = [material.roughness, material.metallic, material.glow.sqrt() / 8.0, 0.0];
        self.slots[id].instance.finish = Finish {
            color: material.color.bytes(),
            emissive: material.emissive.bytes(),
            numbers: numbers.map(|number| (number * 255.0 + 0.5) as u8),
            tiling: material.tiling,
        };
        if let Home::Moving(index) = self.slots[id].home {
            // The id may have passed to a new entity.
            self.moving[index as usize] = entity;
        } else {
            self.unlist(entity.id());
            self.slots[id].home = Home::Moving(self.moving.len() as u32);
            self.moving.push(entity);
        }
    }

    fn pose(&mut self, id: u32, matrix: &Affine3A, assets: &Assets) {
        let slot = &mut self.slots[id as usize];
        let rows = [0, 1, 2].map(|row| matrix.matrix3.row(row).extend(matrix.translation[row]));
        if rows != slot.instance.rows && matrix.is_finite() {
            let bounds = assets.mesh(self.batches[slot.batch as usize].mesh).bounds.transformed(matrix);
            self.disturbed.extend(slot.casts.then(|| bounds.union(slot.bounds)));
            self.extent = Some(bounds.union(self.extent.unwrap_or(bounds)));
            (slot.instance.rows, slot.bounds) = (rows, bounds);
        }
    }

    fn vacate(&mut self, id: u32) {
        if let Some(&Slot { casts, bounds, .. }) = self.slots.get(id as usize) {
            self.disturbed.extend(casts.then_some(bounds));
            self.unlist(id);
            self.slots[id as usize] = VACANT;
        }
    }

    /// Takes a slot out of the moving list or the grid. Another fills the gap, and is told its new home.
    fn unlist(&mut self, id: u32) {
        let home = std::mem::replace(&mut self.slots[id as usize].home, Home::Nowhere);
        let filler = match home {
            Home::Nowhere => None,
            Home::Still(address) => self.still.remove(address),
            Home::Moving(index) => {
                self.moving.swap_remove(index as usize);
                self.moving.get(index as usize).map(|entity| entity.id())
            }
        };
        if let Some(filler) = filler {
            self.slots[filler as usize].home = home;
        }
    }
}
