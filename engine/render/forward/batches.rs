//! Batching. Entities that share a mesh, textures, a shader and its features are one instanced draw in each view.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{features::Features, material_shader::CompiledShaders, shape::Shape, textures::TextureSet};
use crate::{
    Result,
    assets::Assets,
    diagnostics,
    scene::{Material, Mesh, MeshHandle, ShaderHandle},
};

/// All that two entities must share to be drawn together.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Batch {
    pub mesh: MeshHandle,
    /// A replaced mesh has other bounds, so its entities move to another batch.
    mesh_revision: u64,
    pub textures: TextureSet,
    pub shader: Option<ShaderHandle>,
    pub features: Features,
    pub alpha_blend: bool,
    /// Whether its shader may move vertices, and not only their normals and texture coordinates.
    pub is_displaced: bool,
    /// Whether its shader changes its shape as time passes, so that its shadow is never up to date.
    pub is_restless: bool,
    /// A negative scale turns triangles inside out, so they are drawn with the other winding.
    pub flips_winding: bool,
}

impl Batch {
    /// A stale handle is logged with its `owner`. With a stale mesh there is no batch; anything else is left out.
    pub fn new(
        mesh: MeshHandle,
        material: &Material,
        assets: &Assets,
        shaders: &CompiledShaders,
        owner: impl Fn() -> String,
    ) -> Option<Self> {
        let is_live = |kind, found: Result<()>| {
            found
                .inspect_err(|error| {
                    diagnostics::report(kind, &|| format!("{} can't be drawn as it asks: {error}", owner()))
                })
                .is_ok()
        };
        let live_texture =
            |texture: Option<_>| texture.filter(|&it| is_live("TextureHandle", assets.textures.get(it).map(drop)));
        is_live("MeshHandle", assets.meshes.get(mesh).map(drop)).then_some(())?;
        let shader = material.shader.filter(|&it| is_live("ShaderHandle", assets.shaders.get(it).map(drop)));
        let traits = shader.and_then(|shader| shaders.get(&shader)).map(|compiled| compiled.traits);
        let features = Features::of(assets.meshes.get(mesh).ok()?, material)
            | traits.map_or(Features::empty(), Features::of_shader);
        Some(Self {
            mesh,
            mesh_revision: assets.meshes.revision_of(mesh)?,
            textures: material.textures().map(live_texture),
            shader,
            features,
            alpha_blend: material.is_blended(),
            is_displaced: features.contains(Features::DISPLACED) && material.displacement > 0.0,
            is_restless: features.intersects(Features::SHAPING) && traits.is_some_and(|traits| traits.reads_time),
            flips_winding: false,
        })
    }

    pub fn with_winding(self, flips_winding: bool) -> Self {
        Self { flips_winding, ..self }
    }

    /// What is left of its features in a shadow map or the depth prepass.
    pub fn depth_features(&self) -> Features {
        let only_maps = !self.is_displaced && !self.features.contains(Features::HOLES);
        // Only a game's shader can cut a hole by what the other maps say.
        let unread = (Features::SURFACE_MAPS | Features::NORMAL_SCALE).when(self.shader.is_none());
        (self.features - Features::DISPLACED.when(only_maps) - unread).for_depth()
    }

    /// With only what a shadow map needs, which is usually the mesh and nothing else.
    fn for_depth(self) -> Self {
        let features = self.depth_features();
        if features.intersects(Features::SHAPING) {
            return Self { features, ..self };
        }
        Self { features, textures: TextureSet::default(), shader: None, ..self }
    }

    /// Whether it is drawn just where its triangles are, and nothing shows through.
    fn is_solid(&self) -> bool {
        !self.alpha_blend && !self.features.intersects(Features::HOLES | Features::POSED) && !self.is_displaced
    }

    fn live_mesh<'a>(&self, assets: &'a Assets) -> &'a Mesh {
        assets.meshes.get(self.mesh).expect("an entity leaves its batch when the mesh goes")
    }

    fn is_current(&self, assets: &Assets) -> bool {
        assets.meshes.revision_of(self.mesh) == Some(self.mesh_revision)
            && self.textures.into_iter().flatten().all(|texture| assets.textures.revision_of(texture).is_some())
            && self.shader.is_none_or(|shader| assets.shaders.revision_of(shader).is_some())
    }
}

/// Gives each batch a number.
#[derive(Default)]
pub(super) struct Batches {
    pub by_number: Vec<Batch>,
    /// By number: the batch that it is drawn with in a shadow map.
    pub depth_only: Vec<u32>,
    /// By number: that of its mesh.
    pub shapes: Vec<Rc<Shape>>,
    /// The meshes whose levels of detail the GPU has yet to get.
    pub simplified: Vec<(MeshHandle, Rc<Shape>)>,
    shapes_by_mesh: FxHashMap<(MeshHandle, u64), Rc<Shape>>,
    numbers: FxHashMap<Batch, u32>,
    free_numbers: Vec<u32>,
    /// Those that may have no pipelines yet.
    new: Vec<Batch>,
}

impl Batches {
    pub fn number(&mut self, batch: Batch, assets: &Assets) -> u32 {
        if let Some(&number) = self.numbers.get(&batch) {
            return number;
        }
        let bare = if batch.alpha_blend { batch } else { batch.for_depth() };
        let depth_only = (bare != batch).then(|| self.number(bare, assets));
        let new_shape = || Rc::new(Shape::new(batch.live_mesh(assets)));
        let shape = self.shapes_by_mesh.entry((batch.mesh, batch.mesh_revision)).or_insert_with(new_shape).clone();
        let number = self.free_numbers.pop().unwrap_or_else(|| {
            self.by_number.push(batch);
            self.depth_only.push(0);
            self.shapes.push(shape.clone());
            self.by_number.len() as u32 - 1
        });
        self.by_number[number as usize] = batch;
        self.depth_only[number as usize] = depth_only.unwrap_or(number);
        self.shapes[number as usize] = shape;
        self.numbers.insert(batch, number);
        self.new.push(batch);
        number
    }

    /// Hears of one more entity in a batch, in a world of so many.
    pub fn add_user(&mut self, number: u32, entities: usize, assets: &Assets) {
        let (batch, shape) = (&self.by_number[number as usize], &self.shapes[number as usize]);
        if shape.add_user(batch.live_mesh(assets), entities) {
            self.simplified.push((batch.mesh, shape.clone()));
        }
    }

    /// Whether a batch's members have faces that can hide other things.
    pub fn can_occlude(&self, number: u32, assets: &Assets) -> bool {
        self[number].is_solid() && self.shapes[number as usize].can_occlude(self[number].live_mesh(assets))
    }

    /// Counts them all as new again.
    pub fn renew(&mut self) {
        self.new.extend(self.numbers.keys());
    }

    pub fn take_new(&mut self) -> impl Iterator<Item = Batch> {
        self.new.drain(..)
    }

    /// Frees the numbers of batches whose assets have gone. Their entities must have left them.
    pub fn free_outdated(&mut self, assets: &Assets) {
        self.shapes_by_mesh.retain(|&(mesh, revision), _| assets.meshes.revision_of(mesh) == Some(revision));
        let outdated = self.numbers.extract_if(|batch, _| !batch.is_current(assets));
        self.free_numbers.extend(outdated.map(|(_, number)| number));
        self.free_numbers.sort_unstable_by(|one, other| other.cmp(one));
    }
}

impl std::ops::Index<u32> for Batches {
    type Output = Batch;

    fn index(&self, number: u32) -> &Batch {
        &self.by_number[number as usize]
    }
}
