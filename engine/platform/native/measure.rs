//! Asking about the machine, and timing a game on it.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::{Screen, headless, store::Folder};
use crate::{
    App, Options, Result,
    app::{Session, Start},
    platform::{now, screen, speaker::Speaker, start_logging},
};

/// Frames that fill caches and buffers before any is timed.
const WARM_UP: u32 = 10;

impl App {
    /// The engine's `version`, and this machine's GPU `adapter`, `sound` device and `saves` folder. What is missing
    /// is null. Not on the web.
    pub fn info(&self, options: &Options) -> Value {
        let adapter = pollster::block_on(screen::open(None)).ok().map(|(_, gpu)| gpu.adapter.get_info());
        json!({
            "version": env!("CARGO_PKG_VERSION"),
            "adapter": adapter.map(|info| format!("{} ({:?})", info.name, info.backend)),
            "sound": Speaker::describe(),
            "saves": Folder::new(self, options).path.map(|path| path.display().to_string()),
        })
    }

    /// Ticks and draws so many frames with no window, waiting for each. Gives the medians of `frame_ms`, the whole
    /// frame, and `cpu_ms`, this thread's processor time; and the most `draws` in a frame, of which `post_draws` are
    /// post-processing. Not on the web.
    pub fn measure(&self, options: &Options, frames: u32) -> Result<Value> {
        start_logging();
        let start = Start { seed: options.seed.unwrap_or(0), ..Start::new(self, options) };
        let (mut session, mut screen) =
            (Session::new(self, start, Box::new(VecDeque::new()), false), Screen::new(options));
        session.configure(options);
        let scale = screen.scale;
        let (screen::Live { gpu, renderer, .. }, target, size) = headless::target(&mut screen, &mut session)?;

        let (mut frame_ms, mut cpu_ms, mut draws) = (Vec::new(), Vec::new(), 0);
        for _ in 0..WARM_UP.saturating_add(frames.max(1)) {
            let (started, processor) = (now(), cpu_time::ThreadTime::now());
            session.tick(&[]);
            session.paint(scale, 1.0, &renderer.stats);
            renderer.render(gpu, &mut session, &target, size);
            gpu.device.poll(wgpu::PollType::wait_indefinitely()).ok();
            gpu.check()?;
            frame_ms.push((now() - started) * 1e3);
            cpu_ms.push(processor.elapsed().as_secs_f64() * 1e3);
            draws = draws.max(renderer.stats.draws());
        }
        let post =
            renderer.stats.passes.iter().filter(|pass| ["haze", "bloom", "tone", "anti-alias"].contains(&pass.name));
        let post_draws: u32 = post.map(|pass| pass.draws).sum();
        Ok(json!({ "frame_ms": median(frame_ms), "cpu_ms": median(cpu_ms), "draws": draws, "post_draws": post_draws }))
    }
}

fn median(mut times: Vec<f64>) -> f64 {
    let timed = &mut times[WARM_UP as usize..];
    timed.sort_by(f64::total_cmp);
    (timed[timed.len() / 2] * 1e3).round() / 1e3
}
