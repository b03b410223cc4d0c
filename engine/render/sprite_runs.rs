//! Drawing the canvas's long runs of sprites, each where the quad that stands in for it has been put.
//!
//! An instance of four vertices would leave most of a GPU's lanes idle. So an instance is a block of sprites, whose
//! vertices fetch them from a data texture.

use std::ops::Range;

use glam::{UVec2, Vec2, Vec4, Vec4Swizzles};
use wgpu::*;

use super::{
    buffers::DynamicUniforms,
    data_texture::DataTexture,
    gpu::{Binding, Gpu},
    image_atlas::ImageAtlas,
    passes::Pass,
    pipeline::PipelineDescriptor,
    shaders::Shaders,
};
use crate::{
    canvas::{Canvas, Quad, Run, RunSprite, SLOTS, SpriteRuns},
    gpu_layout::gpu_struct,
};

/// Sprites to an instance, and to a row of the texture.
const BLOCK: u32 = 256;
const ROW: u32 = 1024;

gpu_struct! {
    struct RunPlacement {
        origin: Vec2,
        turn: Vec2,
        zoom: f32,
        opacity: f32,
        first: u32,
        end: u32,
        images: [Vec4; SLOTS],
    }
}

pub(super) struct RunRenderer {
    pipeline: RenderPipeline,
    placements: DynamicUniforms<RunPlacement>,
    indices: Buffer,
    texture: DataTexture<RunSprite>,
    layout: BindGroupLayout,
    group: BindGroup,
    /// What the last frame had.
    runs: Vec<Run>,
    sprites: Vec<RunSprite>,
}

impl RunRenderer {
    /// `quads` describes the pipeline of the sprites that are quads.
    pub fn new(gpu: &Gpu, shaders: &Shaders, quads: &PipelineDescriptor) -> Self {
        let (placements, layout) = (DynamicUniforms::new(gpu, "sprite runs"), gpu.layout(&[Binding::UintData]));
        let pipeline = PipelineDescriptor {
            bind_groups: &[quads.bind_groups, &[&placements.layout, &layout]].concat(),
            target: quads.target,
            blend: quads.blend,
            ..Default::default()
        }
        .build(gpu, "sprite runs", &shaders.compile(gpu, "sprite_runs"));
        let corners: [u16; 6 * BLOCK as usize] =
            std::array::from_fn(|at| (at / 6 * 4 + [0, 1, 2, 2, 1, 3][at % 6]) as u16);
        let indices =
            gpu.buffer("sprite runs", size_of_val(&corners) as u64, BufferUsages::INDEX | BufferUsages::COPY_DST);
        gpu.queue.write_buffer(&indices, 0, bytemuck::cast_slice(&corners));
        let texture = DataTexture::new(gpu, "sprite runs", TextureFormat::Rgba32Uint, ROW, ROW as usize);
        let group = gpu.group(&layout, &[&texture.view]);
        Self { pipeline, placements, indices, texture, layout, group, runs: Vec::new(), sprites: Vec::new() }
    }

    pub fn has_drawn(&self, SpriteRuns { runs, sprites, .. }: &SpriteRuns) -> bool {
        self.runs == *runs && (sprites.is_empty() || self.sprites == *sprites)
    }

    /// Takes the canvas's sprites in exchange for the last frame's room, which saves copying them.
    pub fn prepare(&mut self, gpu: &Gpu, canvas: &mut Canvas, atlas: &ImageAtlas) {
        self.runs.clone_from(&canvas.runs.runs);
        if !canvas.runs.sprites.is_empty() {
            self.sprites.clear();
            std::mem::swap(&mut self.sprites, &mut canvas.runs.sprites);
            if self.texture.reserve(gpu, self.sprites.len()) {
                self.group = gpu.group(&self.layout, &[&self.texture.view]);
            }
            self.texture.write(gpu, 0, &self.sprites);
        }
        let placements = canvas.quads.iter().filter_map(|quad| {
            let Range { start: first, end } = sprites_of(&self.runs, quad.run()?, &self.sprites);
            let turn = Vec2::from_angle(quad.angle());
            let place_of = |id| atlas.place_of(id).map_or(Vec4::ZERO, |place| place.as_vec3().extend(1.0));
            let images = self.runs[quad.run()?].images.0.map(place_of);
            Some(RunPlacement {
                origin: quad.center,
                turn,
                zoom: quad.zoom,
                opacity: quad.opacity(),
                first,
                end,
                images,
            })
        });
        self.placements.write(gpu, placements);
    }

    /// Draws a run, with the atlas bound, on a target of `size` with `scale` of its pixels to a logical one.
    pub fn draw(&self, pass: &mut Pass, run: usize, stand_in: &Quad, size: UVec2, scale: f32) {
        // The pixels whose middles are inside, as with a quad.
        let clip = stand_in.clip * scale;
        let min = (clip.xy() - 0.5).ceil().as_uvec2().min(size);
        let extent = (clip.zw() + 0.5).floor().as_uvec2().min(size).saturating_sub(min);
        pass.set_pipeline(&self.pipeline);
        self.placements.bind(pass, 2, run);
        pass.set_bind_group(3, &self.group, &[]);
        pass.set_index_buffer(self.indices.slice(..), IndexFormat::Uint16);
        pass.set_scissor_rect(min.x, min.y, extent.x, extent.y);
        pass.draw_indexed(0..6 * BLOCK, 0..(sprites_of(&self.runs, run, &self.sprites).len() as u32).div_ceil(BLOCK));
        pass.set_scissor_rect(0, 0, size.x, size.y);
    }
}

fn sprites_of(runs: &[Run], run: usize, all: &[RunSprite]) -> Range<u32> {
    runs[run].first..runs.get(run + 1).map_or(all.len() as u32, |next| next.first)
}

#[cfg(feature = "3d")]
#[test]
fn the_shader_agrees_on_the_layout() {
    use super::shaders::tests::{assert_constant, assert_same_layout};
    assert_same_layout::<RunPlacement>("sprite_runs");
    assert_constant("sprite_runs", "SPRITES_A_BLOCK", format!("{BLOCK}u"));
    assert_constant("sprite_runs", "SPRITES_A_ROW", format!("{ROW}u"));
    assert_constant("sprite_runs", "IMAGE_SLOTS", format!("{SLOTS}u"));
}
