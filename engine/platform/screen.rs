//! The GPU's side of a run: opened when first needed, and opened again when it is lost.

#[cfg(not(target_arch = "wasm32"))]
mod offscreen;

use std::{cell::RefCell, rc::Rc, sync::Arc};

use glam::UVec2;
use wgpu::{CurrentSurfaceTexture, InstanceDescriptor, Surface, TextureFormat};
use winit::window::Window;

use super::system::{self, ShaderWatch};
use crate::{
    Error, Options, Result,
    app::{Presentation, Session},
    canvas::Letter,
    input::Event,
    render::{Frame, Gpu, Renderer, Stats},
    script::Host,
    ui::AccessibilityTree,
};

type Opened = (Option<Surface<'static>>, Gpu);

pub(super) struct Live {
    pub renderer: Renderer,
    /// The surface, if there is a window, and the size that it is set up for.
    surface: Option<Surface<'static>>,
    size: UVec2,
    pub gpu: Gpu,
    /// These two are kept, since a browser is slow to tell them.
    pub backend: wgpu::Backend,
    pub largest_side: u32,
    /// Which of the session's games the renderer holds the assets of.
    game: u32,
}

pub(crate) struct Screen {
    pub window: Option<Arc<Window>>,
    /// Device pixels to a logical one, in a screenshot.
    pub scale: f32,
    pub presentation: Presentation,
    live: Option<Live>,
    /// A browser answers later, so the device arrives here. Natively it is here at once.
    opening: Option<Rc<RefCell<Option<Result<Opened>>>>>,
    /// A world's first frame waits for its assets and shaders, so a player is shown the menu a frame sooner.
    shows_2d_first: bool,
    /// Whether the last frame was that one.
    pub owes_world: bool,
    watch: ShaderWatch,
    no_stats: Stats,
    /// What scripts have been told by `reader`.
    screen_reader: AccessibilityTree,
}

impl Screen {
    pub fn new(options: &Options) -> Self {
        Self {
            window: None,
            scale: options.scale.unwrap_or(1.0),
            presentation: Presentation::new(options),
            live: None,
            opening: None,
            shows_2d_first: options.script.is_none() && !options.paused,
            owes_world: false,
            watch: ShaderWatch::new(options),
            no_stats: Stats::default(),
            screen_reader: AccessibilityTree::default(),
        }
    }

    /// Opens a device unless there is a working one. Returns false while the browser is still finding it.
    pub(super) fn connect(&mut self, session: &mut Session) -> Result<bool> {
        self.live.take_if(|live| live.gpu.is_lost());
        if self.live.is_none() {
            let slot = self.opening.get_or_insert_with(|| {
                let (slot, window) = (Rc::new(RefCell::new(None)), self.window.clone());
                let answer = slot.clone();
                system::spawn(async move {
                    answer.replace(Some(open(window.clone()).await));
                    window.inspect(|window| window.request_redraw());
                });
                slot
            });
            let Some(opened) = slot.take() else { return Ok(false) };
            self.opening = None;
            let (surface, gpu) = opened?;
            let format =
                surface.as_ref().map_or(Ok(TextureFormat::Rgba8Unorm), |surface| plain_format(surface, &gpu))?;
            let renderer = new_renderer(&gpu, format, self.presentation.frame(session), self.shows_2d_first);
            let (backend, game) = (gpu.adapter.get_info().backend, session.games_started);
            let largest_side = gpu.largest_side();
            self.live = Some(Live { renderer, surface, size: UVec2::ZERO, gpu, backend, largest_side, game });
        }
        Ok(true)
    }

    /// A renderer for the game that is running. A new one empties the glyph atlas, so call this before painting.
    pub(super) fn ready(&mut self, session: &mut Session) -> Result<Option<&mut Live>> {
        self.connect(session)?;
        if let Some(live) = &mut self.live {
            if std::mem::replace(&mut live.game, session.games_started) != session.games_started {
                live.gpu.modules.take();
                live.renderer = new_renderer(
                    &live.gpu,
                    live.renderer.format,
                    self.presentation.frame(session),
                    self.shows_2d_first,
                );
            }
            self.watch.reload(&live.gpu, &mut live.renderer, self.presentation.frame(session));
        }
        Ok(self.live.as_mut())
    }

    /// Paints the session's 2D, at `scale` device pixels to a logical one and `blend` between its last two ticks.
    pub fn paint(&mut self, session: &mut Session, scale: f32, blend: f32) {
        let stats = self.live.as_ref().map_or(&self.no_stats, |live| &live.renderer.stats);
        self.presentation.paint(session, scale, blend, stats);
    }

    /// Whether the session, as last painted, looks any different from what the window shows.
    pub fn is_stale(&self, session: &mut Session) -> bool {
        self.live.as_ref().is_none_or(|live| live.renderer.is_stale(&self.presentation.frame(session)))
    }

    /// Draws the session, as last painted, in the window. Returns whether the frame got there.
    pub fn present(&mut self, session: &mut Session, size: UVec2) -> Result<bool> {
        let (Some(Live { renderer, surface: Some(surface), size: configured, gpu, .. }), Some(window)) =
            (&mut self.live, &self.window)
        else {
            return Ok(false);
        };
        if std::mem::replace(configured, size) != size {
            let usual = surface.get_default_config(&gpu.adapter, size.x, size.y);
            let usual = usual.ok_or_else(|| no_gpu("it can't draw to this window"))?;
            let (format, present_mode) = (renderer.format, wgpu::PresentMode::AutoVsync);
            surface.configure(&gpu.device, &wgpu::SurfaceConfiguration { format, present_mode, ..usual });
        }
        let frame = match surface.get_current_texture() {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => frame,
            CurrentSurfaceTexture::Lost => {
                self.live = None;
                return Ok(false);
            }
            _ => {
                *configured = UVec2::ZERO;
                return gpu.check().map(|()| false);
            }
        };
        let mut shown = self.presentation.frame(session);
        let is_2d_alone = self.shows_2d_first && renderer.stats.frames == 0 && !shown.canvas.quads.is_empty();
        self.owes_world = shown.world.take_if(|_| is_2d_alone).is_some();
        renderer.render(gpu, shown, &frame.texture.create_view(&Default::default()), size);
        window.pre_present_notify();
        gpu.queue.present(frame);
        gpu.check().map(|()| true)
    }

    /// Lets go of a device that the platform says is gone.
    pub fn forget_device(&mut self) {
        self.live = None;
    }
}

impl Host for Screen {
    fn print(&mut self, line: &str) -> Result {
        system::print(line)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn screenshot(&mut self, session: &mut Session, path: &str) -> Result {
        self.save_picture(session, path)
    }

    #[cfg(target_arch = "wasm32")]
    fn screenshot(&mut self, _: &mut Session, _: &str) -> Result {
        Err(Error::Platform("a page can't write files; take the screenshot with the browser".into()))
    }

    fn screenshot_without_letters(&mut self, session: &mut Session, path: &str) -> Result<Vec<Letter>> {
        self.presentation.lifted_letters = Some(Vec::new());
        let saved = self.screenshot(session, path);
        let letters = self.presentation.lifted_letters.take();
        saved.map(|()| letters.unwrap_or_default())
    }

    fn dropped_file(&self, path: &str) -> Result<Event> {
        system::dropped_file(path.as_ref())
    }

    fn screen_reader(&mut self) -> &mut AccessibilityTree {
        &mut self.screen_reader
    }

    fn stats(&self) -> &Stats {
        self.live.as_ref().map_or(&self.no_stats, |live| &live.renderer.stats)
    }

    fn lose_device(&mut self) {
        if let Some(live) = &self.live {
            live.gpu.device.destroy();
            live.gpu.device.poll(wgpu::PollType::wait_indefinitely()).ok();
        }
    }
}

fn new_renderer(gpu: &Gpu, format: TextureFormat, mut frame: Frame, leaves_world: bool) -> Renderer {
    frame.world.take_if(|_| leaves_world);
    Renderer::new(gpu, format, Default::default(), frame)
}

pub(super) async fn open(window: Option<Arc<Window>>) -> Result<Opened> {
    let descriptor = InstanceDescriptor::new_without_display_handle_from_env();
    let descriptor =
        InstanceDescriptor { display: window.clone().map(system::display_of).unwrap_or_default(), ..descriptor };
    // A canvas keeps the first kind of context that it is asked for, so find out about WebGPU before touching it.
    let instance = wgpu::util::new_instance_with_webgpu_detection(descriptor).await;
    let surface = window.map(|window| instance.create_surface(window)).transpose();
    let surface = surface.map_err(|error| no_gpu(&error.to_string()))?;
    let gpu = Gpu::new(&instance, surface.as_ref()).await.map_err(|why| no_gpu(&why))?;
    Ok((surface, gpu))
}

/// The one place that deals with sRGB surfaces: by never choosing one. Every platform has a plain format too.
fn plain_format(surface: &Surface, gpu: &Gpu) -> Result<TextureFormat> {
    let formats = surface.get_capabilities(&gpu.adapter).formats;
    let plain =
        formats.into_iter().find(|format| matches!(format, TextureFormat::Rgba8Unorm | TextureFormat::Bgra8Unorm));
    plain.ok_or_else(|| no_gpu("the window has no 8-bit colour format"))
}

fn no_gpu(why: &str) -> Error {
    Error::Platform(format!("{} ({why})", system::NO_GPU))
}
