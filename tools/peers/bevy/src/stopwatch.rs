//! Timing frames from the render world, so that Bevy goes on updating one frame while it draws the last.

use std::{
    fs,
    path::PathBuf,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    time::Instant,
};

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{PipelineCache, PipelineDescriptor, PollType},
        renderer::RenderDevice,
    },
};

/// The frames finished, from the first that had every pipeline ready.
pub static FRAMES: AtomicUsize = AtomicUsize::new(0);
static DRAWS: AtomicUsize = AtomicUsize::new(0);
static IS_OVER: AtomicBool = AtomicBool::new(false);

/// The folder of each of this process's threads.
pub fn threads() -> Vec<PathBuf> {
    fs::read_dir("/proc/self/task").expect("this is Linux").flatten().map(|thread| thread.path()).collect()
}

/// Makes every frame wait until the GPU has finished it.
pub fn wait_for_frames(app: &mut App) {
    app.sub_app_mut(RenderApp).add_systems(Render, finish_frame.in_set(RenderSystems::PostCleanup));
}

fn finish_frame(device: Res<RenderDevice>, cache: Res<PipelineCache>) {
    device.poll(PollType::wait_indefinitely()).expect("the GPU finishes");
    let draws_meshes = cache.pipelines().any(|pipeline| match &pipeline.descriptor {
        PipelineDescriptor::RenderPipelineDescriptor(descriptor) => {
            descriptor.label.as_deref().is_some_and(|label| label.ends_with("opaque_mesh_pipeline"))
        }
        PipelineDescriptor::ComputePipelineDescriptor(_) => false,
    });
    if FRAMES.load(Relaxed) > 0 || (draws_meshes && cache.waiting_pipelines().next().is_none()) {
        FRAMES.fetch_add(1, Relaxed);
    }
}

#[derive(Resource)]
pub struct Stopwatch {
    started: Instant,
    driver_threads: Vec<PathBuf>,
    warm_up: usize,
    frames: usize,
    /// At the end of each frame: the milliseconds since the start, and those that Bevy's own threads have run for.
    laps: Vec<[f64; 2]>,
}

impl Stopwatch {
    pub fn new(started: Instant, driver_threads: Vec<PathBuf>, warm_up: usize, frames: usize) -> Self {
        Self { started, driver_threads, warm_up: warm_up.max(2), frames, laps: Vec::new() }
    }

    pub fn add(self, app: &mut App) {
        log::set_logger(&DrawCounter).expect("it is the first");
        app.add_systems(Last, |mut exit: MessageWriter<AppExit>| {
            if IS_OVER.load(Relaxed) {
                exit.write(AppExit::Success);
            }
        });
        let lap = lap.in_set(RenderSystems::PostCleanup).after(finish_frame);
        app.sub_app_mut(RenderApp).insert_resource(self).add_systems(Render, lap);
    }

    fn processor_ms(&self) -> f64 {
        let own = threads().into_iter().filter(|thread| !self.driver_threads.contains(thread));
        let nanoseconds = own.filter_map(|thread| {
            let figures = fs::read_to_string(thread.join("schedstat")).ok()?;
            figures.split(' ').next()?.parse::<f64>().ok()
        });
        nanoseconds.sum::<f64>() / 1e6
    }

    /// The median of the timed frames, and the quartiles on either side of it.
    fn figures(&self, name: &str, clock: usize) -> String {
        let timed = self.laps[self.warm_up - 1..].windows(2);
        let mut times: Vec<f64> = timed.map(|pair| pair[1][clock] - pair[0][clock]).collect();
        times.sort_by(f64::total_cmp);
        let [low, median, high] = [1, 2, 3].map(|quarter| times[times.len() * quarter / 4]);
        format!(r#""{name}": {median:.3}, "{name}_quartiles": [{low:.3}, {high:.3}]"#)
    }
}

fn lap(mut watch: ResMut<Stopwatch>) {
    let frame = FRAMES.load(Relaxed);
    if frame == 0 || IS_OVER.load(Relaxed) {
        return;
    }
    let lap = [watch.started.elapsed().as_secs_f64() * 1e3, watch.processor_ms()];
    watch.laps.push(lap);
    // Logging takes time, so it is the last frame of the warm-up whose draws are counted.
    log::set_max_level(if frame + 1 == watch.warm_up { log::LevelFilter::Trace } else { log::LevelFilter::Off });
    if frame == watch.warm_up + watch.frames {
        let (frame_ms, cpu_ms) = (watch.figures("frame_ms", 0), watch.figures("cpu_ms", 1));
        let (draws, first) = (DRAWS.load(Relaxed), watch.laps[0][0]);
        println!(r#"{{{frame_ms}, {cpu_ms}, "draws": {draws}, "first_frame_ms": {first:.3}}}"#);
        IS_OVER.store(true, Relaxed);
    }
}

/// Bevy doesn't count its draw calls, but wgpu logs each one.
struct DrawCounter;

impl log::Log for DrawCounter {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target() == "wgpu_core::command::render"
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            let line = record.args().to_string();
            if line.starts_with("RenderPass::draw") || line.starts_with("RenderPass::multi_draw") {
                DRAWS.fetch_add(1, Relaxed);
            }
        }
    }

    fn flush(&self) {}
}
