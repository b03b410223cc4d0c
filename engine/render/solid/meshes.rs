//! Meshes on the GPU: each as it is, and a small one that many entities share also as a bundle of copies.
//! `instances.wgsl` says why.

use glam::{Vec2, Vec3};
use wgpu::*;

use super::lists::{BUNDLE, Draw};
use crate::{
    render::{Gpu, passes::Pass, pipeline::buffer_of},
    scene::{self, Mesh},
};

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Vertex {
    position: Vec3,
    normal: [i16; 3],
    /// Which of a bundle's copies it is in, or −1.
    copy: i16,
    uv: Vec2,
}

/// The vertex buffer of every pipeline that draws meshes.
pub(super) const BUFFERS: [Option<VertexBufferLayout>; 1] =
    [buffer_of::<Vertex>(VertexStepMode::Vertex, &vertex_attr_array![0 => Float32x3, 1 => Sint16x4, 2 => Float32x2])];

/// Meshes share buffers, so that a run of draws binds them once. A new buffer is made for all that is waiting to be
/// loaded, within these sizes, and a larger mesh has its own.
const PAGE_BYTES: [u64; 2] = [256 << 10, 32 << 20];
/// A mesh with more vertices than this keeps the GPU busy enough without a bundle.
const SMALL_MESH: usize = 256;

/// A vertex and an index buffer, each with the bytes used so far.
type Page = [(Buffer, u64); 2];

#[derive(Clone, Copy)]
struct Stored {
    page: usize,
    /// There are `count` indices from `first`, then the same with each triangle turned over, for mirrored entities.
    first: u32,
    count: u32,
}

#[derive(Default)]
pub(super) struct Meshes {
    pages: Vec<Page>,
    /// By handle: the mesh, and once they have been wanted, its bundles for the camera and for shadows.
    stored: Vec<(Stored, Option<[Stored; 2]>)>,
}

impl Meshes {
    /// Uploads whatever has been added since the last call.
    pub fn load(&mut self, gpu: &Gpu, meshes: &[Mesh]) {
        for next in self.stored.len()..meshes.len() {
            self.stored.push((upload(gpu, &mut self.pages, &meshes[next..], &[-1]), None));
        }
    }

    /// Makes the bundles that these draws are the first to want.
    pub fn bundle(&mut self, gpu: &Gpu, meshes: &[Mesh], draws: &[Draw]) {
        for index in draws.iter().filter(|draw| draw.bundles().is_some()).map(|draw| draw.batch.mesh.0 as usize) {
            if meshes[index].vertices.len() <= SMALL_MESH {
                let copies: [i16; BUNDLE as usize] = std::array::from_fn(|copy| copy as i16);
                self.stored[index].1.get_or_insert_with(|| {
                    let both = [meshes[index].clone(), welded(&meshes[index])];
                    both.map(|mesh| upload(gpu, &mut self.pages, &[mesh], &copies))
                });
            }
        }
    }

    /// Draws a list. `prepare` sets whatever else each draw needs.
    pub fn draw(&self, pass: &mut Pass, draws: &[Draw], mut prepare: impl FnMut(&mut Pass, &Draw)) {
        let mut bound = None;
        for draw in draws {
            let (single, bundles) = self.stored[draw.batch.mesh.0 as usize];
            let bundle = bundles.map(|both| both[usize::from(draw.is_shadow)]);
            let (mesh, instances) = bundle.zip(draw.bundles()).unwrap_or((single, draw.instances.clone()));
            if bound.replace(mesh.page) != Some(mesh.page) {
                let [(vertices, _), (indices, _)] = &self.pages[mesh.page];
                pass.set_vertex_buffer(0, vertices.slice(..));
                pass.set_index_buffer(indices.slice(..), IndexFormat::Uint32);
            }
            prepare(pass, draw);
            let first = mesh.first + if draw.batch.mirrored { mesh.count } else { 0 };
            pass.draw_indexed(first..first + mesh.count, instances);
        }
    }
}

/// The same triangles with one vertex for each place. A shadow needs no normals, so a cube's takes 8 and not 24.
fn welded(mesh: &Mesh) -> Mesh {
    let mut vertices: Vec<scene::Vertex> = Vec::new();
    let weld = |&index: &u32| {
        let vertex = mesh.vertices[index as usize];
        vertices.iter().position(|other| other.position == vertex.position).unwrap_or_else(|| {
            vertices.push(vertex);
            vertices.len() - 1
        }) as u32
    };
    let indices = mesh.indices.iter().map(weld).collect();
    Mesh { vertices, indices, triangles: Default::default(), ..*mesh }
}

/// Uploads these copies of the first of the meshes that are waiting.
fn upload(gpu: &Gpu, pages: &mut Vec<Page>, waiting: &[Mesh], copies: &[i16]) -> Stored {
    let sizes_of = |mesh: &Mesh| {
        [mesh.vertices.len() * size_of::<Vertex>(), 2 * size_of_val(&*mesh.indices)]
            .map(|one| (one * copies.len()) as u64)
    };
    let (mesh, sizes) = (&waiting[0], sizes_of(&waiting[0]));
    let has_room = |page: &Page| page.iter().zip(sizes).all(|((buffer, used), size)| used + size <= buffer.size());
    let page = pages.iter().position(has_room).unwrap_or_else(|| {
        let buffer = |part: usize, usage| {
            let all: u64 = waiting.iter().map(|mesh| sizes_of(mesh)[part]).sum();
            let size = all.clamp(PAGE_BYTES[0], PAGE_BYTES[1]).max(sizes[part]);
            (gpu.buffer("meshes", size, usage | BufferUsages::COPY_DST), 0)
        };
        pages.push([buffer(0, BufferUsages::VERTEX), buffer(1, BufferUsages::INDEX)]);
        pages.len() - 1
    });

    let [(_, vertex_bytes), (_, index_bytes)] = pages[page];
    let (mut vertices, mut indices) = (Vec::new(), Vec::new());
    for &copy in copies {
        // WebGL2 can't add a base to indices as it draws, so it is added here.
        let base = (vertex_bytes as usize / size_of::<Vertex>() + vertices.len()) as u32;
        indices.extend(mesh.indices.iter().map(|index| index + base));
        vertices.extend(mesh.vertices.iter().map(|vertex| {
            let normal = (vertex.normal.normalize_or_zero() * f32::from(i16::MAX)).as_i16vec3().into();
            Vertex { position: vertex.position, normal, copy, uv: vertex.uv }
        }));
    }
    let count = indices.len();
    indices.extend_from_within(..);
    indices[count..].chunks_mut(3).for_each(<[u32]>::reverse);
    let contents: [&[u8]; 2] = [bytemuck::cast_slice(&vertices), bytemuck::cast_slice(&indices)];
    for ((buffer, used), bytes) in pages[page].iter_mut().zip(contents) {
        gpu.queue.write_buffer(buffer, *used, bytes);
        *used += bytes.len() as u64;
    }
    Stored { page, first: (index_bytes / 4) as u32, count: count as u32 }
}
