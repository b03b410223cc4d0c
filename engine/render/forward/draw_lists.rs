//! A view's draw lists: what the camera and each shadow map see, as one instanced draw of each batch and level of detail.

use std::ops::Range;

use super::{
    batches::Batch,
    culling::{Culler, Sight},
    features::Features,
    grid::Renderable,
    scene::RenderScene,
    view::View,
};
use crate::scene::{Layers, World};

/// How many entities make a bundle. `instances.wgsl` has this too, and says what bundles are for.
pub(super) const BUNDLE: u32 = 32;
/// With so many entities, little is wasted on filling up the last bundle.
const MANY: u32 = 256;
/// A level of detail will do where its error is under so many pixels, or texels of a shadow map.
const TOLERANCE: f32 = 0.7;
/// The most that a batch is drawn at, with the mesh itself.
const LEVELS: u32 = 5;

/// An entity's slot and its material's number.
pub(super) type Instance = [u32; 2];
/// What fills up a bundle, and isn't drawn.
const PADDING: Instance = [0, u32::MAX];

pub(super) struct Draw {
    pub batch: Batch,
    /// Of detail. The mesh itself is 0.
    pub level: usize,
    /// A range of [`DrawLists::instances`].
    pub instances: Range<u32>,
    /// Whether that starts a bundle, and its last is filled up.
    is_padded: bool,
    /// Whether it is the far side of a two-sided blended mesh.
    pub is_backs: bool,
    /// The diagonal of its first member, squared.
    size: f32,
}

impl Draw {
    /// The same range counted in bundles, if it is many.
    pub fn bundles(&self) -> Option<Range<u32>> {
        self.is_padded.then(|| self.instances.start / BUNDLE..self.instances.end.div_ceil(BUNDLE))
    }
}

/// What the camera sees.
#[derive(Default)]
pub(super) struct CameraDraws {
    pub entities: usize,
    pub world: MeshDraws,
    pub held: MeshDraws,
}

/// Ranges of [`DrawLists::draws`].
#[derive(Default)]
pub(super) struct MeshDraws {
    pub opaque: Range<usize>,
    pub blended: Range<usize>,
}

#[derive(Default)]
pub(super) struct DrawLists {
    /// Every list, one after another.
    pub draws: Vec<Draw>,
    pub instances: Vec<Instance>,
    pending: Pending,
    /// The camera's, and the lights'.
    cullers: [Culler; 2],
}

/// The list being made. A counting sort gathers each bin's members.
#[derive(Default)]
struct Pending {
    /// Each with its bin.
    opaque: Vec<(u32, Instance)>,
    /// By batch and level.
    bins: Vec<Bin>,
    used_bins: Vec<u32>,
    blended: Vec<Blended>,
}

#[derive(Clone, Copy, Default)]
struct Bin {
    count: u32,
    size: f32,
    /// Where its next member goes.
    next: u32,
}

struct Blended {
    farness: f32,
    id: u32,
    instance: Instance,
    batch: u32,
}

impl Pending {
    #[inline(always)]
    fn add(&mut self, scene: &RenderScene, view: &View, sight: &Sight, it: &Renderable) {
        if scene.batches[it.batch].alpha_blend {
            let (farness, instance) = (view.farness(it.bounds.center()), [it.slot, it.material]);
            self.blended.push(Blended { farness, id: it.id, instance, batch: it.batch });
        } else {
            self.add_opaque(scene, sight, it.batch, it);
        }
    }

    #[inline(always)]
    fn add_opaque(&mut self, scene: &RenderScene, sight: &Sight, batch: u32, it: &Renderable) {
        let (levels, mut number) = (scene.batches.shapes[batch as usize].levels(), batch * LEVELS);
        if !levels.is_empty() && !scene.batches[batch].is_displaced {
            let unseen = TOLERANCE * sight.pixel_at(&it.bounds) / it.scale;
            number += levels.iter().take(LEVELS as usize - 1).take_while(|&&(error, _)| error < unseen).count() as u32;
        }
        let bin = &mut self.bins[number as usize];
        if bin.count == 0 {
            bin.size = it.bounds.size().length_squared();
            self.used_bins.push(number);
        }
        bin.count += 1;
        self.opaque.push((number, [it.slot, it.material]));
    }
}

impl DrawLists {
    /// Starts a frame with what is in the camera's sight.
    pub fn start(&mut self, world: &World, scene: &RenderScene, view: &View, sight: &Sight) -> CameraDraws {
        self.draws.clear();
        self.instances.clear();
        let Self { pending, cullers: [culler, _], .. } = self;
        pending.bins.resize(scene.batches.by_number.len() * LEVELS as usize, Bin::default());
        let counts = |it: &Renderable| it.layers.intersects(view.layers) && !it.layers.intersects(Layers::HELD);
        culler.search(world, scene, sight, counts, |it| pending.add(scene, view, sight, it));
        let mut entities = pending.opaque.len() + pending.blended.len();
        let world = self.list_meshes(scene);

        // What is held is in front of all else, wherever it is.
        for it in scene.held_by(view.camera) {
            if it.is_placed() && it.layers.intersects(view.layers) && sight.frustum.touches(&it.bounds) {
                entities += 1;
                self.pending.add(scene, view, sight, it);
            }
        }
        CameraDraws { entities, world, held: self.list_meshes(scene) }
    }

    /// Lists what has been added: the opaque meshes, then the alpha-blended ones from back to front.
    fn list_meshes(&mut self, scene: &RenderScene) -> MeshDraws {
        MeshDraws { opaque: self.list_opaque(scene), blended: self.list_blended(scene) }
    }

    /// Lists what casts a shadow in a light's sight. Returns a range of `draws`.
    pub fn add_casters(&mut self, world: &World, scene: &RenderScene, sight: &Sight, layers: Layers) -> Range<usize> {
        let Self { pending, cullers: [_, culler], .. } = self;
        let casts = |it: &Renderable| it.casts_shadow && it.layers.intersects(layers);
        culler.search(world, scene, sight, casts, |it| {
            pending.add_opaque(scene, sight, scene.batches.depth_only[it.batch as usize], it);
        });
        self.list_opaque(scene)
    }

    fn list_opaque(&mut self, scene: &RenderScene) -> Range<usize> {
        let (first, Pending { opaque, bins, used_bins, .. }) = (self.draws.len(), &mut self.pending);
        let mut end = self.instances.len() as u32;
        for &number in &*used_bins {
            let bin = &mut bins[number as usize];
            let unit = if bin.count >= MANY { BUNDLE } else { 1 };
            bin.next = end.next_multiple_of(unit);
            let members_end = bin.next + bin.count;
            end = members_end.next_multiple_of(unit);
            let (batch, level) = (scene.batches[number / LEVELS], (number % LEVELS) as usize);
            self.draws.push(Draw {
                batch,
                level,
                instances: bin.next..members_end,
                is_padded: unit > 1,
                is_backs: false,
                size: bin.size,
            });
        }
        self.instances.resize(end as usize, PADDING);
        for (number, instance) in opaque.drain(..) {
            let next = &mut bins[number as usize].next;
            self.instances[*next as usize] = instance;
            *next += 1;
        }
        used_bins.drain(..).for_each(|number| bins[number as usize] = Bin::default());
        // Small things stand in front of floors and walls, so drawing them first spares shading what they hide. Those
        // within a factor of four in size go by their textures, which are then bound less often.
        self.draws[first..].sort_unstable_by_key(|Draw { batch, size, instances, .. }| {
            (batch.shader, batch.features, size.to_bits() >> 25, batch.textures[0], instances.start)
        });
        first..self.draws.len()
    }

    fn list_blended(&mut self, scene: &RenderScene) -> Range<usize> {
        let (first, blended) = (self.draws.len(), &mut self.pending.blended);
        blended.sort_unstable_by(|a, b| b.farness.total_cmp(&a.farness).then(a.id.cmp(&b.id)));
        // A two-sided mesh is drawn alone, and its far side first.
        let is_two_sided = |blended: &Blended| scene.batches[blended.batch].features.contains(Features::TWO_SIDED);
        for run in blended.chunk_by(|a, b| a.batch == b.batch && !is_two_sided(a)) {
            let start = self.instances.len() as u32;
            self.instances.extend(run.iter().map(|blended| blended.instance));
            let (batch, end) = (scene.batches[run[0].batch], self.instances.len() as u32);
            let draw =
                |is_backs| Draw { batch, level: 0, instances: start..end, is_padded: false, is_backs, size: 0.0 };
            self.draws.extend(is_two_sided(&run[0]).then(|| draw(true)));
            self.draws.push(draw(false));
        }
        blended.clear();
        first..self.draws.len()
    }
}

#[test]
fn the_shaders_agree_on_the_bundle() {
    crate::render::shaders::tests::assert_constant("instances", "BUNDLE", format!("{BUNDLE}u"));
    crate::render::shaders::tests::assert_constant("instances", "PADDING", format!("{}u", PADDING[1]));
}
