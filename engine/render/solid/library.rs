//! Meshes, textures and instances on the GPU.

use glam::UVec2;
use rustc_hash::FxHashMap;
use wgpu::{util::DeviceExt, *};

use super::{
    lists::{Draw, Lists},
    stage::{Instance, Stage},
};
use crate::{
    render::{
        Gpu,
        buffers::Stream,
        gpu::{Slot, texture_descriptor},
        passes::Pass,
        pipeline::buffer_of,
    },
    scene::{self, Assets, TextureHandle, Vertex},
};

/// The vertex buffers of every pipeline that draws meshes.
pub(super) const BUFFERS: [Option<VertexBufferLayout>; 2] = [
    buffer_of::<Vertex>(VertexStepMode::Vertex, &vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x2]),
    buffer_of::<Instance>(
        VertexStepMode::Instance,
        &vertex_attr_array![3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Unorm8x4, 7 => Unorm8x4, 8 => Unorm8x4, 9 => Float32x2],
    ),
];

/// Meshes share buffers, so that a run of draws binds them once. A new buffer is made for all that is waiting to be
/// loaded, within these sizes, and a larger mesh has its own.
const PAGE_BYTES: [u64; 2] = [256 << 10, 32 << 20];

/// A vertex and an index buffer, each with the bytes used so far.
type Page = [(Buffer, u64); 2];

struct Mesh {
    page: usize,
    /// There are `count` indices from `first`, then the same backwards for mirrored entities.
    first: u32,
    count: u32,
}

pub(super) struct Library {
    pub texture_layout: BindGroupLayout,
    pages: Vec<Page>,
    meshes: Vec<Mesh>,
    textures: Vec<TextureView>,
    /// What stands in for a missing texture: white, or a normal that points straight out.
    blanks: [TextureView; 2],
    sampler: Sampler,
    groups: FxHashMap<[Option<TextureHandle>; 4], BindGroup>,
    instances: Stream,
}

impl Library {
    pub fn new(gpu: &Gpu) -> Self {
        let blank = |texel: [u8; 4]| {
            let view = gpu.data("blank", UVec2::ONE, TextureFormat::Rgba8Unorm);
            gpu.write_texels(&view, UVec2::ZERO, UVec2::ONE, &texel);
            view
        };
        let sampler = gpu.device.create_sampler(&SamplerDescriptor {
            address_mode_u: AddressMode::Repeat,
            address_mode_v: AddressMode::Repeat,
            mag_filter: FilterMode::Linear,
            min_filter: FilterMode::Linear,
            mipmap_filter: MipmapFilterMode::Linear,
            anisotropy_clamp: 8,
            ..Default::default()
        });
        Self {
            texture_layout: gpu.layout(&[Slot::Sampler, Slot::Texture, Slot::Texture, Slot::Texture, Slot::Texture]),
            pages: Vec::new(),
            meshes: Vec::new(),
            textures: Vec::new(),
            blanks: [blank([255; 4]), blank([128, 128, 255, 255])],
            sampler,
            groups: FxHashMap::default(),
            instances: Stream::new(gpu, "instances", BufferUsages::VERTEX),
        }
    }

    /// Uploads whatever has been added since the last call.
    pub fn load(&mut self, gpu: &Gpu, assets: &Assets) {
        for next in self.meshes.len()..assets.meshes.len() {
            self.meshes.push(upload_mesh(gpu, &mut self.pages, &assets.meshes[next..]));
        }
        self.textures.extend(assets.textures[self.textures.len()..].iter().map(|texture| upload_texture(gpu, texture)));
    }

    /// Gets ready for a frame's draw lists.
    pub fn prepare(&mut self, gpu: &Gpu, stage: &Stage, lists: &Lists) {
        self.instances.gather(gpu, lists.ids.iter().map(|&id| &stage.instances[id as usize]));
        for textures in lists.draws.iter().map(|draw| draw.batch.textures) {
            self.groups.entry(textures).or_insert_with(|| {
                let view = |slot: usize| {
                    textures[slot]
                        .map_or(&self.blanks[usize::from(slot == 1)], |handle| &self.textures[handle.0 as usize])
                };
                gpu.group(&self.texture_layout, &[&self.sampler, view(0), view(1), view(2), view(3)])
            });
        }
    }

    pub fn textures(&self, draw: &Draw) -> &BindGroup {
        &self.groups[&draw.batch.textures]
    }

    /// Draws a list. `prepare` sets whatever else each draw needs.
    pub fn draw(&self, pass: &mut Pass, draws: &[Draw], mut prepare: impl FnMut(&mut Pass, &Draw)) {
        let mut bound = None;
        for draw in draws {
            let mesh = &self.meshes[draw.batch.mesh.0 as usize];
            if bound.replace(mesh.page) != Some(mesh.page) {
                let [(vertices, _), (indices, _)] = &self.pages[mesh.page];
                pass.set_vertex_buffer(0, vertices.slice(..));
                pass.set_vertex_buffer(1, self.instances.buffer.slice(..));
                pass.set_index_buffer(indices.slice(..), IndexFormat::Uint32);
            }
            prepare(pass, draw);
            let first = mesh.first + if draw.batch.mirrored { mesh.count } else { 0 };
            pass.draw_indexed(first..first + mesh.count, draw.instances.clone());
        }
    }
}

/// Uploads the first of the meshes that are waiting.
fn upload_mesh(gpu: &Gpu, pages: &mut Vec<Page>, waiting: &[scene::Mesh]) -> Mesh {
    let sizes_of = |mesh: &scene::Mesh| [size_of_val(&*mesh.vertices) as u64, 2 * size_of_val(&*mesh.indices) as u64];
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
    // WebGL2 can't add a base to indices as it draws, so it is added here.
    let [(_, vertex_bytes), (_, index_bytes)] = pages[page];
    let base = (vertex_bytes / size_of::<Vertex>() as u64) as u32;
    let both_ways: Vec<u32> = mesh.indices.iter().chain(mesh.indices.iter().rev()).map(|index| index + base).collect();
    let contents: [&[u8]; 2] = [bytemuck::cast_slice(&mesh.vertices), bytemuck::cast_slice(&both_ways)];
    for ((buffer, used), bytes) in pages[page].iter_mut().zip(contents) {
        gpu.queue.write_buffer(buffer, *used, bytes);
        *used += bytes.len() as u64;
    }
    Mesh { page, first: (index_bytes / 4) as u32, count: mesh.indices.len() as u32 }
}

fn upload_texture(gpu: &Gpu, texture: &scene::Texture) -> TextureView {
    let format = if texture.srgb { TextureFormat::Rgba8UnormSrgb } else { TextureFormat::Rgba8Unorm };
    let descriptor = TextureDescriptor {
        mip_level_count: texture.levels.len() as u32,
        ..texture_descriptor(
            "texture",
            UVec2::new(texture.width, texture.height),
            format,
            TextureUsages::TEXTURE_BINDING,
        )
    };
    let uploaded =
        gpu.device.create_texture_with_data(&gpu.queue, &descriptor, Default::default(), &texture.levels.concat());
    uploaded.create_view(&Default::default())
}
