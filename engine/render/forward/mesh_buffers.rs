//! Meshes on the GPU: each at its levels of detail, and a small one that many entities share also as a bundle of copies.
//! `instances.wgsl` says why.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{
    draw_lists::{BUNDLE, Draw},
    features::Features,
    mesh_pages::{Allocation, MeshPages, Size},
    shape::Shape,
    vertex_streams::Stream,
};
use crate::{
    assets::Store,
    render::{gpu::Gpu, passes::Pass},
    scene::{Mesh, MeshHandle},
};

/// A mesh with more vertices than this keeps the GPU busy enough without a bundle.
const SMALL_MESH: usize = 256;
const NO_BUNDLE: f32 = -1.0;
/// Added to the number of a copy, it tells `mesh.wgsl` that this is a level of detail.
const SIMPLIFIED: f32 = 0.5;

struct GpuMesh {
    revision: Option<u64>,
    /// The mesh itself, and then the levels of `shape`.
    levels: Vec<Level>,
    shape: Option<Rc<Shape>>,
}

struct Level {
    single: Allocation,
    /// Made when it is first wanted.
    bundle: Option<Bundle>,
}

struct Bundle {
    shaded: Allocation,
    for_shadows: Allocation,
}

pub(super) struct MeshBuffers {
    pages: MeshPages,
    meshes: FxHashMap<MeshHandle, GpuMesh>,
    /// It is kept for its memory.
    welded: Mesh,
}

impl Default for MeshBuffers {
    fn default() -> Self {
        let (vertices, indices) = (Vec::with_capacity(SMALL_MESH), Vec::with_capacity(6 * SMALL_MESH));
        let (pages, meshes) = Default::default();
        Self { pages, meshes, welded: Mesh { vertices, indices, ..Mesh::empty() } }
    }
}

impl MeshBuffers {
    pub fn sync(&mut self, gpu: &Gpu, meshes: &Store<MeshHandle, Mesh>) {
        for (_, old) in self.meshes.extract_if(|&handle, mesh| mesh.revision != meshes.revision_of(handle)) {
            for Level { single, bundle } in old.levels {
                self.pages.free(single);
                if let Some(bundle) = bundle {
                    self.pages.free(bundle.shaded);
                    self.pages.free(bundle.for_shadows);
                }
            }
        }
        let missing: Vec<_> = meshes.iter().filter(|(handle, _)| !self.meshes.contains_key(handle)).collect();
        let mut waiting = Size::of(missing.iter().map(|&(_, mesh)| mesh));
        for (handle, mesh) in missing {
            let single = self.pages.upload(gpu, mesh, &Stream::of(mesh), &[NO_BUNDLE], waiting);
            let levels = vec![Level { single, bundle: None }];
            self.meshes.insert(handle, GpuMesh { revision: meshes.revision_of(handle), levels, shape: None });
            waiting = waiting.without(mesh);
        }
    }

    pub fn add_levels(&mut self, gpu: &Gpu, simplified: impl Iterator<Item = (MeshHandle, Rc<Shape>)>) {
        for (handle, shape) in simplified {
            // Another world may have had them made already.
            if let Some(uploaded) = self.meshes.get_mut(&handle).filter(|uploaded| uploaded.shape.is_none()) {
                for (_, mesh) in shape.levels() {
                    let single =
                        self.pages.upload(gpu, mesh, &Stream::of(mesh), &[NO_BUNDLE + SIMPLIFIED], Size::ROOMY);
                    uploaded.levels.push(Level { single, bundle: None });
                }
                uploaded.shape = Some(shape);
            }
        }
    }

    /// Makes the bundles that these draws are the first to want.
    pub fn make_bundles(&mut self, gpu: &Gpu, meshes: &Store<MeshHandle, Mesh>, draws: &[Draw]) {
        for &Draw { batch, level, .. } in draws.iter().filter(|draw| draw.bundles().is_some()) {
            if let (Some(uploaded), Ok(whole)) = (self.meshes.get_mut(&batch.mesh), meshes.get(batch.mesh))
                && uploaded.levels[level].bundle.is_none()
                && let simpler = level.checked_sub(1).zip(uploaded.shape.as_ref())
                && let mesh = simpler.map_or(whole, |(index, shape)| &shape.levels()[index].1)
                && mesh.vertices.len() <= SMALL_MESH
                && mesh.deformation.is_rigid()
            {
                let first = if level == 0 { 0.0 } else { SIMPLIFIED };
                let copies: [f32; BUNDLE as usize] = std::array::from_fn(|copy| first + copy as f32);
                let mut upload = |mesh, streams: &[_]| self.pages.upload(gpu, mesh, streams, &copies, Size::default());
                let shaded = upload(mesh, &Stream::of(mesh));
                let for_shadows = upload(weld(mesh, &mut self.welded), &[Stream::Position]);
                uploaded.levels[level].bundle = Some(Bundle { shaded, for_shadows });
            }
        }
    }

    /// Draws a list. `prepare` sets whatever else each draw needs.
    pub fn draw(&self, pass: &mut Pass, draws: &[Draw], mut prepare: impl FnMut(&mut Pass, &Draw)) {
        let mut bound_page = None;
        for draw in draws {
            let mesh = &self.meshes[&draw.batch.mesh].levels[draw.level];
            let features = draw.batch.features;
            let is_bare = features.contains(Features::POSITIONS_ONLY);
            let (allocation, instances) = match (&mesh.bundle, draw.bundles()) {
                (Some(bundle), Some(bundles)) if is_bare => (&bundle.for_shadows, bundles),
                (Some(bundle), Some(bundles)) => (&bundle.shaded, bundles),
                _ => (&mesh.single, draw.instances.clone()),
            };
            if bound_page.replace(allocation.page) != Some(allocation.page) {
                self.pages.bind(pass, allocation.page);
            }
            prepare(pass, draw);
            pass.draw_indexed(allocation.indices(draw.batch.flips_winding), instances);
        }
    }
}

/// The same triangles with one vertex for each position. A shadow needs no normals, so a cube's takes 8 and not 24.
fn weld<'a>(mesh: &Mesh, welded: &'a mut Mesh) -> &'a Mesh {
    let Mesh { vertices, indices, .. } = welded;
    vertices.clear();
    indices.clear();
    let renumber = |&index: &u32| {
        let vertex = mesh.vertices[index as usize];
        vertices.iter().position(|other| other.position == vertex.position).unwrap_or_else(|| {
            vertices.push(vertex);
            vertices.len() - 1
        }) as u32
    };
    indices.extend(mesh.indices.iter().map(renumber));
    welded
}
