//! The 2D renderer: the canvas's quads in one instanced draw, split only by particles and long runs of sprites.

use glam::{UVec2, Vec2};
use wgpu::*;

use super::{
    buffers::{DynamicUniforms, GrowableBuffer},
    gpu::{Binding, Gpu},
    image_atlas::ImageAtlas,
    passes::{Attachment, Pass, Passes},
    pipeline::{PipelineDescriptor, buffer_of},
    shaders::Shaders,
    sprite_runs::RunRenderer,
};
use crate::{
    canvas::{Canvas, Quad, USUAL_QUADS},
    gpu_layout::gpu_struct,
    scene::particles::EmitterUniform,
    text::ATLAS_SIDE,
};

gpu_struct! {
    #[derive(Default, PartialEq)]
    struct Viewport {
        device_pixels: Vec2,
        scale: f32,
        padding: f32,
    }
}

pub(super) struct Renderer2d {
    quad_pipeline: RenderPipeline,
    /// Each of these is compiled when it first has something to draw.
    particle_pipeline: Option<RenderPipeline>,
    /// It draws every kind of quad.
    sprite_pipeline: Option<RenderPipeline>,
    runs: Option<RunRenderer>,
    images: ImageAtlas,
    /// In a frame that has images: its quads, with each sprite's cell where the atlas has it.
    placed_quads: Vec<Quad>,
    format: TextureFormat,
    layout: BindGroupLayout,
    group: BindGroup,
    viewport_buffer: Buffer,
    glyph_atlas: TextureView,
    quad_buffer: GrowableBuffer,
    emitter_uniforms: DynamicUniforms<EmitterUniform>,
    /// What the last frame had.
    quads: Vec<Quad>,
    emitters: Vec<EmitterUniform>,
    viewport: Viewport,
}

impl Renderer2d {
    pub fn new(gpu: &Gpu, shaders: &Shaders, format: TextureFormat) -> Self {
        let layout = gpu.layout(&[Binding::Uniform, Binding::Texture, Binding::Sampler]);
        let viewport_buffer = gpu.uniform::<Viewport>("viewport");
        let glyph_atlas = gpu.data("glyphs", UVec2::splat(ATLAS_SIDE), TextureFormat::Rgba8Unorm);
        let quads = PipelineDescriptor { bind_groups: &[&layout], ..quads(format) };
        Self {
            quad_pipeline: quads.build(gpu, "2D shapes", &shaders.compile(gpu, "canvas")),
            particle_pipeline: None,
            sprite_pipeline: None,
            runs: None,
            images: ImageAtlas::new(gpu),
            placed_quads: Vec::new(),
            group: gpu.group(&layout, &[&viewport_buffer, &glyph_atlas, &gpu.sampler(None)]),
            quad_buffer: GrowableBuffer::new(gpu, "quads", BufferUsages::VERTEX),
            emitter_uniforms: DynamicUniforms::new(gpu, "2D emitters"),
            quads: Vec::with_capacity(USUAL_QUADS),
            emitters: Vec::new(),
            viewport: Viewport::default(),
            format,
            layout,
            viewport_buffer,
            glyph_atlas,
        }
    }

    /// Whether drawing this canvas would give the last frame again.
    pub fn has_drawn(&self, canvas: &Canvas) -> bool {
        self.quads == canvas.quads
            && self.emitters == canvas.emitters
            && self.runs.as_ref().is_none_or(|runs| runs.has_drawn(&canvas.runs))
            && canvas.atlas.uploads.is_empty()
    }

    /// Takes in the canvas's glyphs and images, for [`Renderer2d::draw`].
    pub fn prepare(&mut self, gpu: &Gpu, shaders: &Shaders, canvas: &mut Canvas) {
        for upload in canvas.atlas.uploads.drain(..) {
            gpu.write_texels(&self.glyph_atlas, upload.corner, upload.size, &upload.bytes);
        }
        self.quads.clone_from(&canvas.quads);
        self.emitters.clone_from(&canvas.emitters);
        self.images.sync(gpu, &canvas.images);
        self.placed_quads.clear();
        if !canvas.images.is_empty() {
            self.placed_quads.extend(self.quads.iter().map(|quad| quad.in_atlas(|id| self.images.place_of(id))));
        }
        if self.particle_pipeline.is_none() && !self.emitters.is_empty() {
            let bind_groups = &[&self.layout, &self.emitter_uniforms.layout];
            let particles = PipelineDescriptor { bind_groups, ..blended(self.format) };
            self.particle_pipeline = Some(particles.build(gpu, "2D particles", &shaders.compile(gpu, "particles_2d")));
        }
        let bind_groups = &[&self.layout, &self.images.layout];
        let sprites = PipelineDescriptor { bind_groups, fragment_entry: Some("sprite_fragment"), ..quads(self.format) };
        if self.sprite_pipeline.is_none() && !self.placed_quads.is_empty() {
            self.sprite_pipeline = Some(sprites.build(gpu, "sprites", &shaders.compile(gpu, "sprites")));
        }
        if self.runs.is_some() || !canvas.runs.runs.is_empty() {
            self.runs.get_or_insert_with(|| RunRenderer::new(gpu, shaders, &sprites)).prepare(
                gpu,
                canvas,
                &self.images,
            );
        }
    }

    pub fn draw(&mut self, gpu: &Gpu, passes: &mut Passes, canvas: &Canvas, target: Attachment, size: UVec2) {
        if self.quads.is_empty() && matches!(target, Attachment::Load(_)) {
            return;
        }
        let viewport = Viewport { device_pixels: size.as_vec2(), scale: canvas.scale, padding: 0.0 };
        if viewport != self.viewport {
            self.viewport = viewport;
            gpu.queue.write_buffer(&self.viewport_buffer, 0, bytemuck::bytes_of(&viewport));
        }
        self.quad_buffer.write(gpu, if self.placed_quads.is_empty() { &self.quads } else { &self.placed_quads });
        // A quad stands in for each emitter, so that it is moved, faded and clipped as any shape is.
        let placed = self.quads.iter().filter_map(|quad| {
            Some(self.emitters[quad.emitter()?].on_canvas(quad.center, quad.zoom, quad.opacity(), quad.clip))
        });
        self.emitter_uniforms.write(gpu, placed);
        passes.pass("2D", target, Attachment::None, |pass| self.record(pass));
    }

    fn record(&self, pass: &mut Pass) {
        pass.set_bind_group(0, &self.group, &[]);
        let (mut start, mut emitters_drawn) = (0, 0);
        for (at, quad) in self.quads.iter().enumerate() {
            if let (Some(emitter), Some(pipeline)) = (quad.emitter(), &self.particle_pipeline) {
                self.draw_quads(pass, std::mem::replace(&mut start, at + 1), at);
                pass.set_pipeline(pipeline);
                self.emitter_uniforms.bind(pass, 1, emitters_drawn);
                pass.draw(0..self.emitters[emitter].vertex_count(), 0..1);
                emitters_drawn += 1;
            } else if let (Some(run), Some(runs), Some((_, images))) = (quad.run(), &self.runs, &self.images.texture) {
                self.draw_quads(pass, std::mem::replace(&mut start, at + 1), at);
                pass.set_bind_group(1, images, &[]);
                runs.draw(pass, run, quad, self.viewport.device_pixels.as_uvec2(), self.viewport.scale);
            }
        }
        self.draw_quads(pass, start, self.quads.len());
    }

    fn draw_quads(&self, pass: &mut Pass, start: usize, end: usize) {
        if start == end {
            return;
        }
        match (&self.sprite_pipeline, &self.images.texture) {
            (Some(pipeline), Some((_, images))) if !self.placed_quads.is_empty() => {
                pass.set_pipeline(pipeline);
                pass.set_bind_group(1, images, &[]);
            }
            _ => pass.set_pipeline(&self.quad_pipeline),
        }
        pass.set_vertex_buffer(0, self.quad_buffer.buffer.slice(..));
        pass.draw(0..4, start as u32..end as u32);
    }
}

fn blended<'a>(format: TextureFormat) -> PipelineDescriptor<'a> {
    let blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    PipelineDescriptor { target: Some(format), blend, ..Default::default() }
}

fn quads<'a>(format: TextureFormat) -> PipelineDescriptor<'a> {
    const ATTRIBUTES: &[VertexAttribute] = &vertex_attr_array![
        0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4,
        5 => Unorm8x4, 6 => Unorm8x4, 7 => Uint32, 8 => Float32,
    ];
    const BUFFERS: &[Option<VertexBufferLayout>] = &[buffer_of::<Quad>(VertexStepMode::Instance, ATTRIBUTES)];
    PipelineDescriptor { vertex_buffers: BUFFERS, topology: PrimitiveTopology::TriangleStrip, ..blended(format) }
}

#[cfg(feature = "3d")]
#[test]
fn the_shaders_agree_on_the_layouts() {
    use super::shaders::tests::assert_same_layout;
    assert_same_layout::<Viewport>("viewport");
    assert_same_layout::<EmitterUniform>("particle_motion");
}
