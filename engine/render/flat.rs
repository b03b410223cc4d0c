//! The 2D pass: the canvas's quads in one draw, split only where particles come between them.

use glam::{UVec2, Vec4};
use wgpu::*;

use super::{
    Shaders,
    buffers::{Stream, Uniforms},
    gpu::{Gpu, Slot},
    passes::{Onto, Passes},
    pipeline::{Recipe, buffer_of},
};
use crate::{
    canvas::{Canvas, Quad, USUAL_QUADS},
    scene::particles::Spray,
    text::ATLAS_SIDE,
};

pub(super) struct Flat {
    shapes: RenderPipeline,
    particles: RenderPipeline,
    group: BindGroup,
    window: Buffer,
    atlas: TextureView,
    quads: Stream,
    sprays: Uniforms<Spray>,
    /// What the last frame had.
    drawn: Vec<Quad>,
    drawn_sprays: Vec<Spray>,
    drawn_window: Vec4,
}

impl Flat {
    pub fn new(gpu: &Gpu, shaders: &Shaders, format: TextureFormat) -> Self {
        let layout = gpu.layout(&[Slot::Uniform, Slot::Texture, Slot::Sampler]);
        let window = gpu.uniform::<Vec4>("window");
        let atlas = gpu.data("glyphs", UVec2::splat(ATLAS_SIDE), TextureFormat::Rgba8Unorm);
        let sprays = Uniforms::new(gpu, "2D emitters");
        let module = shaders.module(gpu, &["canvas.wgsl", "spray.wgsl", "color.wgsl"]);
        let blended =
            Recipe { target: Some(format), blend: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING), ..Recipe::default() };
        let attributes = vertex_attr_array![
            0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4,
            5 => Unorm8x4, 6 => Unorm8x4, 7 => Uint32, 8 => Float32,
        ];
        let shapes = Recipe {
            groups: &[&layout],
            buffers: &[buffer_of::<Quad>(VertexStepMode::Instance, &attributes)],
            topology: PrimitiveTopology::TriangleStrip,
            ..blended.clone()
        };
        let particles = Recipe {
            vertex: Some("particle_vertex"),
            fragment: Some("particle_fragment"),
            groups: &[&layout, &sprays.layout],
            ..blended
        };
        Self {
            shapes: shapes.build(gpu, "2D shapes", &module),
            particles: particles.build(gpu, "2D particles", &module),
            group: gpu.group(&layout, &[&window, &atlas, &gpu.sampler(None)]),
            quads: Stream::new(gpu, "quads", BufferUsages::VERTEX),
            drawn: Vec::with_capacity(USUAL_QUADS),
            drawn_sprays: Vec::new(),
            drawn_window: Vec4::ZERO,
            window,
            atlas,
            sprays,
        }
    }

    /// Whether drawing this canvas would give the last frame again.
    pub fn has_drawn(&self, canvas: &Canvas) -> bool {
        self.drawn == canvas.quads && self.drawn_sprays == canvas.sprays && canvas.atlas.uploads.is_empty()
    }

    pub fn draw(&mut self, gpu: &Gpu, passes: &mut Passes, canvas: &mut Canvas, onto: Onto, size: UVec2) {
        for upload in canvas.atlas.uploads.drain(..) {
            gpu.write_texels(&self.atlas, upload.corner, upload.size, &upload.bytes);
        }
        self.drawn.clone_from(&canvas.quads);
        self.drawn_sprays.clone_from(&canvas.sprays);
        if self.drawn.is_empty() && matches!(onto, Onto::Kept(_)) {
            return;
        }
        let window = size.as_vec2().extend(canvas.scale).extend(0.0);
        if std::mem::replace(&mut self.drawn_window, window) != window {
            gpu.queue.write_buffer(&self.window, 0, bytemuck::bytes_of(&window));
        }
        self.quads.write(gpu, &self.drawn);
        let markers = || (0..).zip(&self.drawn).filter(|(_, quad)| quad.is_particles());
        let spray_of = |marker: &Quad| &canvas.sprays[marker.detail.x as usize];
        self.sprays.write(
            gpu,
            markers().map(|(_, marker)| {
                let mut spray = *spray_of(marker);
                spray.placement =
                    [marker.center.extend(marker.zoom).extend(f32::from(marker.colors[0][3]) / 255.0), marker.clip];
                spray
            }),
        );

        passes.pass("2D", onto, Onto::Nothing, |pass| {
            pass.set_bind_group(0, &self.group, &[]);
            let mut start = 0;
            let stops = markers().map(|(at, marker)| (at, Some(marker))).chain([(self.drawn.len() as u32, None)]);
            for (index, (end, marker)) in stops.enumerate() {
                if start < end {
                    pass.set_pipeline(&self.shapes);
                    pass.set_vertex_buffer(0, self.quads.buffer.slice(..));
                    pass.draw(0..4, start..end);
                }
                if let Some(marker) = marker {
                    pass.set_pipeline(&self.particles);
                    self.sprays.bind(pass, 1, index);
                    pass.draw(0..spray_of(marker).count as u32 * 3, 0..1);
                }
                start = end + 1;
            }
        });
    }
}
