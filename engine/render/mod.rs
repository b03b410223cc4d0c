//! The renderer: it is handed a [`Frame`], and draws the 3D world if there is a view of it, then the canvas on top.
//!
//! There is one path, inside WebGL2's limits, so every platform shows the same picture. Nothing here is the only
//! copy of anything: a new `Renderer` on a new device can take over at any frame.

mod buffers;
mod data_texture;
#[cfg_attr(not(feature = "3d"), path = "without_3d.rs")]
mod forward;
mod frame;
mod gpu;
mod gpu_timer;
mod image_atlas;
mod passes;
mod pipeline;
mod renderer_2d;
mod shaders;
mod sprite_runs;
mod stats;

use forward::ForwardRenderer;
#[cfg(feature = "3d")]
pub(crate) use forward::check_material_shader;
pub(crate) use frame::{Frame, MOST_CAMERAS, Viewpoint, WorldFrame};
use glam::UVec2;
#[cfg(target_arch = "wasm32")]
pub(crate) use gpu::GPU_REFUSED;
pub(crate) use gpu::Gpu;
use gpu_timer::GpuTimer;
use passes::{Attachment, Passes};
use renderer_2d::Renderer2d;
pub(crate) use shaders::Shaders;
pub(crate) use stats::Stats;
use wgpu::{TextureFormat, TextureView};

use crate::time;

pub(crate) struct Renderer {
    pub stats: Stats,
    pub shaders: Shaders,
    /// Never an sRGB format: the shaders encode colour themselves, so that 2D blends as a web page does.
    pub format: TextureFormat,
    renderer_2d: Renderer2d,
    /// Made when a camera first appears, so that a 2D game never pays for it.
    forward: Option<ForwardRenderer>,
    timer: Option<GpuTimer>,
    /// Whether the last frame had a 3D picture in it.
    drew_world: bool,
}

impl Renderer {
    /// Uploads the assets of the frame's world, if it has one. It empties the glyph atlas, so paint afterwards.
    pub fn new(gpu: &Gpu, format: TextureFormat, mut shaders: Shaders, frame: Frame) -> Self {
        frame.canvas.atlas.clear();
        let forward = frame.world.map(|world| ForwardRenderer::new(gpu, &mut shaders, format, world.assets));
        Self {
            stats: Stats::default(),
            renderer_2d: Renderer2d::new(gpu, &shaders, format),
            timer: GpuTimer::new(gpu),
            drew_world: false,
            shaders,
            format,
            forward,
        }
    }

    /// Compiles each source in its plainest form, so that a mistake in one shows now and not in a later frame.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn try_shaders(&mut self, gpu: &Gpu) {
        self.forward.iter_mut().for_each(|forward| forward.try_shaders(gpu));
    }

    /// Whether the frame looks any different from the last one.
    pub fn is_stale(&self, frame: &Frame) -> bool {
        let world_changed = match (&self.forward, &frame.world) {
            (Some(forward), Some(world)) => !self.drew_world || forward.is_stale(world),
            (_, world) => self.drew_world != world.is_some(),
        };
        world_changed || self.stats.frames == 0 || !self.renderer_2d.has_drawn(frame.canvas)
    }

    pub fn render(&mut self, gpu: &Gpu, frame: Frame, target: &TextureView, size: UVec2) {
        let started = time::now();
        let mut passes = Passes::new(gpu, &mut self.stats, self.timer.as_mut().filter(|_| frame.times_gpu));
        self.drew_world = false;
        if let Some(world) = frame.world {
            let new = || ForwardRenderer::new(gpu, &mut self.shaders, self.format, world.assets);
            let forward = self.forward.get_or_insert_with(new);
            forward.sync_assets(gpu, &mut self.shaders, world.assets);
            forward.draw(gpu, &mut passes, world, target, size);
            self.drew_world = true;
        }
        let target =
            if self.drew_world && cfg!(feature = "3d") { Attachment::Load(target) } else { Attachment::Clear(target) };
        self.renderer_2d.prepare(gpu, &self.shaders, frame.canvas);
        self.renderer_2d.draw(gpu, &mut passes, frame.canvas, target, size);
        passes.submit(gpu);
        self.stats.cpu_ms = (time::now() - started) as f32 * 1e3;
        self.stats.pipelines = gpu.pipelines.get();
        self.stats.uploaded_kb = gpu.uploaded.take() / 1000;
        self.stats.frames += 1;
    }
}
