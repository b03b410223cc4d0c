//! Meshes, textures and instances on the GPU.

use glam::UVec2;
use rustc_hash::FxHashMap;
use wgpu::{util::DeviceExt, *};

use super::stage::{Draw, Instance, Stage};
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

struct Mesh {
    vertices: Buffer,
    /// `count` indices, then the same backwards for mirrored entities.
    indices: Buffer,
    count: u32,
}

pub(super) struct Library {
    pub texture_layout: BindGroupLayout,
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
        self.meshes.extend(assets.meshes[self.meshes.len()..].iter().map(|mesh| upload_mesh(gpu, mesh)));
        self.textures.extend(assets.textures[self.textures.len()..].iter().map(|texture| upload_texture(gpu, texture)));
    }

    /// Gets ready for the stage's draw lists.
    pub fn prepare(&mut self, gpu: &Gpu, stage: &Stage) {
        self.instances.write(gpu, &stage.instances);
        for textures in stage.draws.iter().map(|draw| draw.batch.textures) {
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

    pub fn draw(&self, pass: &mut Pass, draw: &Draw) {
        let mesh = &self.meshes[draw.batch.mesh.0 as usize];
        if mesh.count > 0 {
            let first = if draw.batch.mirrored { mesh.count } else { 0 };
            pass.set_vertex_buffer(0, mesh.vertices.slice(..));
            pass.set_vertex_buffer(1, self.instances.buffer.slice(..));
            pass.set_index_buffer(mesh.indices.slice(..), IndexFormat::Uint32);
            pass.draw_indexed(first..first + mesh.count, draw.instances.clone());
        }
    }
}

fn upload_mesh(gpu: &Gpu, mesh: &scene::Mesh) -> Mesh {
    let upload = |contents: &[u8], usage| {
        let buffer = gpu.buffer("mesh", contents.len() as u64, usage | BufferUsages::COPY_DST);
        gpu.queue.write_buffer(&buffer, 0, contents);
        buffer
    };
    let both_ways: Vec<u32> = mesh.indices.iter().chain(mesh.indices.iter().rev()).copied().collect();
    Mesh {
        vertices: upload(bytemuck::cast_slice(&mesh.vertices), BufferUsages::VERTEX),
        indices: upload(bytemuck::cast_slice(&both_ways), BufferUsages::INDEX),
        count: mesh.indices.len() as u32,
    }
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
