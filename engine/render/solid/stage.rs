//! The renderer's copy of the visible entities.
//!
//! Only entities that the world reports as changed are read again. Those in motion sit in a list and are posed every
//! frame; the rest sit in a grid, and cost nothing until a view reaches their cell. Entities that share a mesh,
//! textures and shader form a batch, which is one instanced draw in each view.

use glam::{Affine3A, Vec2, Vec4};
use hecs::{Entity, PreparedQuery};
use rustc_hash::FxHashMap;

use super::{
    grid::{Address, Grid, Thing},
    view::{Frustum, Overlap},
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

#[derive(Clone, Copy, Default)]
enum Home {
    #[default]
    Nowhere,
    Moving(u32),
    Still(Address),
}

/// An entity that is posed in every frame.
struct Mover {
    entity: Entity,
    thing: Thing,
}

#[derive(Default)]
pub(super) struct Stage {
    /// Indexed by entity id, as `homes` is.
    pub instances: Vec<Instance>,
    homes: Vec<Home>,
    moving: Vec<Mover>,
    /// A box around all of `moving`.
    moving_bounds: Option<Bounds>,
    still: Grid,
    pub batches: Vec<Batch>,
    batch_numbers: FxHashMap<Batch, u32>,
    /// A box around everything that has been drawn. It never shrinks, which keeps the sun's shadows steady.
    pub extent: Option<Bounds>,
    /// Where casters came, went or moved in this frame.
    pub disturbed: Vec<Bounds>,
    unseen: Vec<(Entity, bool)>,
    /// Lent out during an update.
    looks: Option<PreparedQuery<(&'static MeshHandle, Option<&'static Material>, &'static Transform)>>,
}

impl Stage {
    /// Catches up with the world.
    pub fn update(&mut self, world: &mut World, assets: &Assets, blend: f32) {
        self.disturbed.clear();
        self.take_in(world);

        let (mut index, mut all) = (0, Bounds::EMPTY);
        while let Some(&Mover { entity, .. }) = self.moving.get(index) {
            all = all.union(self.pose(index, &world.blended(entity, blend), assets));
            if world.is_moving(entity) {
                index += 1;
            } else if let Some(thing) = self.unlist(entity.id()) {
                self.homes[thing.id as usize] = Home::Still(self.still.insert(thing));
            }
        }
        self.moving_bounds = Some(all).filter(|all| *all != Bounds::EMPTY);
        self.extent = self.moving_bounds.into_iter().chain(self.extent).reduce(Bounds::union);
    }

    /// Visits everything in a view.
    pub fn search(&self, frustum: &Frustum, mut visit: impl FnMut(&Thing)) {
        let mut consider = |thing: &Thing, is_inside: bool| {
            if is_inside || frustum.touches(&thing.bounds) {
                visit(thing);
            }
        };
        match self.moving_bounds.map_or(Overlap::Outside, |bounds| frustum.overlap(&bounds)) {
            Overlap::Outside => {}
            overlap => self.moving.iter().for_each(|mover| consider(&mover.thing, overlap == Overlap::Inside)),
        }
        self.still.search(frustum, |things, is_inside| things.iter().for_each(|thing| consider(thing, is_inside)));
    }

    fn take_in(&mut self, world: &mut World) {
        let (mut unseen, mut query) = (std::mem::take(&mut self.unseen), self.looks.take().unwrap_or_default());
        world.take_unseen(&mut unseen);
        let mut borrowed = query.query(world.raw());
        let looks = borrowed.view();
        for (entity, is_restyled) in unseen.drain(..) {
            if !is_restyled {
                self.rouse(entity);
            } else if let Some((&mesh, material, _)) = looks.get(entity) {
                self.dress(entity, mesh, material.unwrap_or(&Material::default()));
            } else if let Some(thing) = self.unlist(entity.id()) {
                self.disturbed.extend(thing.casts.then_some(thing.bounds));
            }
        }
        drop(borrowed);
        (self.unseen, self.looks) = (unseen, Some(query));
    }

    /// Takes in an entity's mesh and material, and lists it to be posed.
    fn dress(&mut self, entity: Entity, mesh: MeshHandle, material: &Material) {
        let id = entity.id() as usize;
        self.instances.resize(self.instances.len().max(id + 1), Instance::default());
        self.homes.resize(self.instances.len(), Home::Nowhere);
        let textures =
            [material.texture, material.normal_texture, material.emissive_texture, material.roughness_texture];
        let old = self.unlist(entity.id());
        let mirrored = old.is_some_and(|old| self.batches[old.batch as usize].mirrored);
        let batch = Batch { mesh, textures, shader: material.shader, glass: material.color.a < 1.0, mirrored };
        let (casts, batch) = (material.shadow && !batch.glass, self.number(batch));
        let thing = old.filter(|old| (old.batch, old.casts) == (batch, casts)).unwrap_or_else(|| {
            self.disturbed.extend(old.filter(|old| old.casts).map(|old| old.bounds));
            self.instances[id] = Instance::default();
            Thing { id: entity.id(), batch, casts, bounds: Bounds::EMPTY }
        });
        let numbers = [material.roughness, material.metallic, material.glow.sqrt() / 8.0, 0.0];
        self.instances[id].finish = Finish {
            color: material.color.bytes(),
            emissive: material.emissive.bytes(),
            numbers: numbers.map(|number| (number * 255.0 + 0.5) as u8),
            tiling: material.tiling,
        };
        self.list_moving(entity, thing);
    }

    /// Lists a still thing to be posed.
    fn rouse(&mut self, entity: Entity) {
        if let Some(Home::Still(_)) = self.homes.get(entity.id() as usize)
            && let Some(thing) = self.unlist(entity.id())
        {
            self.list_moving(entity, thing);
        }
    }

    fn list_moving(&mut self, entity: Entity, thing: Thing) {
        self.homes[thing.id as usize] = Home::Moving(self.moving.len() as u32);
        self.moving.push(Mover { entity, thing });
    }

    /// Puts a mover where the matrix says, and returns the box around it.
    #[inline]
    fn pose(&mut self, index: usize, matrix: &Affine3A, assets: &Assets) -> Bounds {
        let thing = &mut self.moving[index].thing;
        let (instance, batch) = (&mut self.instances[thing.id as usize], &self.batches[thing.batch as usize]);
        let row = |row| matrix.matrix3.row(row).extend(matrix.translation[row]);
        let rows = [row(0), row(1), row(2)];
        // Any part that isn't finite makes this not finite either.
        let volume = matrix.matrix3.determinant() + matrix.translation.element_sum() * 0.0;
        if rows == instance.rows || !volume.is_finite() {
            return thing.bounds;
        }
        let bounds = assets.mesh(batch.mesh).bounds.transformed(matrix);
        if thing.casts {
            self.disturbed.push(bounds.union(thing.bounds));
        }
        (instance.rows, thing.bounds) = (rows, bounds);
        if batch.mirrored != (volume < 0.0) {
            self.moving[index].thing.batch = self.number(Batch { mirrored: volume < 0.0, ..*batch });
        }
        bounds
    }

    fn number(&mut self, batch: Batch) -> u32 {
        *self.batch_numbers.entry(batch).or_insert_with(|| {
            self.batches.push(batch);
            self.batches.len() as u32 - 1
        })
    }

    /// Takes a thing out of the moving list or the grid. Another fills the gap, and is told its new home.
    fn unlist(&mut self, id: u32) -> Option<Thing> {
        let home = std::mem::take(self.homes.get_mut(id as usize)?);
        let (thing, filler) = match home {
            Home::Nowhere => return None,
            Home::Still(address) => self.still.remove(address),
            Home::Moving(index) => {
                let thing = self.moving.swap_remove(index as usize).thing;
                (thing, self.moving.get(index as usize).map(|mover| mover.thing.id))
            }
        };
        if let Some(filler) = filler {
            self.homes[filler as usize] = home;
        }
        Some(thing)
    }
}
