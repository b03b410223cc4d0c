//! What is drawn besides meshes: haze, the sky, particles and debug lines.

use glam::Vec3;
use hecs::Entity;
use wgpu::*;

use super::{targets::light_format, view::Eye};
use crate::{
    Context,
    render::{
        Gpu, Shaders,
        buffers::{Stream, Uniforms},
        passes::Pass,
        pipeline::{Recipe, buffer_of},
    },
    scene::{Emitter, particles::Spray},
};

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct LineEnd(Vec3, [u8; 4]);

pub(super) struct Effects {
    pub haze: RenderPipeline,
    pub blur: RenderPipeline,
    pub sky: RenderPipeline,
    particles: RenderPipeline,
    lines: RenderPipeline,
    /// The live emitters with their squared distances, farthest first.
    sprays: Vec<(f32, Spray)>,
    spray_uniforms: Uniforms<Spray>,
    line_ends: Vec<LineEnd>,
    line_buffer: Stream,
}

impl Effects {
    pub fn new(gpu: &Gpu, shaders: &Shaders, frame: &BindGroupLayout, sources: &BindGroupLayout) -> Self {
        let module = |own: &[&str]| {
            shaders.module(gpu, &[own, &["lighting.wgsl", "shadows.wgsl", "frame.wgsl", "color.wgsl"]].concat())
        };
        let spray_uniforms = Uniforms::new(gpu, "emitters");
        let flat = Recipe { groups: &[frame], target: Some(light_format(gpu)), ..Recipe::default() };
        let tested = Recipe { depth: Some((CompareFunction::LessEqual, false)), ..flat.clone() };
        let blended = Recipe { blend: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING), ..tested.clone() };
        let blur = Recipe { fragment: Some("blur"), groups: &[frame, sources], ..flat.clone() };
        let particles = Recipe { groups: &[frame, &spray_uniforms.layout], ..blended.clone() };
        let attributes = vertex_attr_array![0 => Float32x3, 1 => Unorm8x4];
        let ends = [buffer_of::<LineEnd>(VertexStepMode::Vertex, &attributes)];
        let lines = Recipe { buffers: &ends, topology: PrimitiveTopology::LineList, ..blended };
        let haze = module(&["haze.wgsl", "screen.wgsl"]);
        Self {
            haze: flat.build(gpu, "haze", &haze),
            blur: blur.build(gpu, "haze blur", &haze),
            sky: tested.build(gpu, "sky", &module(&["sky.wgsl", "screen.wgsl"])),
            particles: particles.build(gpu, "particles", &module(&["particles.wgsl", "spray.wgsl"])),
            lines: lines.build(gpu, "lines", &module(&["lines.wgsl"])),
            sprays: Vec::new(),
            spray_uniforms,
            line_ends: Vec::new(),
            line_buffer: Stream::new(gpu, "lines", BufferUsages::VERTEX),
        }
    }

    pub fn prepare(&mut self, gpu: &Gpu, ctx: &Context, blend: f32, eye: &Eye) {
        self.sprays.clear();
        for (entity, emitter) in &mut ctx.world.query::<(Entity, &Emitter)>() {
            let distance = Vec3::from(ctx.world.blended(entity, blend).translation).distance_squared(eye.position);
            self.sprays.extend(emitter.spray(blend).filter(|_| !emitter.flat).map(|spray| (distance, spray)));
        }
        self.sprays.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        self.spray_uniforms.write(gpu, self.sprays.iter().map(|(_, spray)| *spray));
        self.line_ends.clear();
        self.line_ends.extend(ctx.lines.iter().map(|&(end, color)| LineEnd(end, color.bytes())));
        self.line_buffer.write(gpu, &self.line_ends);
    }

    pub fn has_particles(&self) -> bool {
        !self.sprays.is_empty()
    }

    fn has_lines(&self) -> bool {
        !self.line_ends.is_empty()
    }

    pub fn draw_particles(&self, pass: &mut Pass) {
        for (index, (_, spray)) in self.sprays.iter().enumerate() {
            pass.set_pipeline(&self.particles);
            self.spray_uniforms.bind(pass, 1, index);
            pass.draw(0..spray.count as u32 * 3, 0..1);
        }
    }

    pub fn draw_lines(&self, pass: &mut Pass) {
        if self.has_lines() {
            pass.set_pipeline(&self.lines);
            pass.set_vertex_buffer(0, self.line_buffer.buffer.slice(..));
            pass.draw(0..self.line_ends.len() as u32, 0..1);
        }
    }
}
