//! The benchmark scenes on Bevy, with no window. `tools/bench --peers` runs it.
//!
//! - `bevy-peer SCENE COUNT time WARM_UP FRAMES` prints the figures of `misket bench`.
//! - `bevy-peer SCENE COUNT picture TICK FILE` writes one frame as RGBA bytes.

mod scenes;
mod stopwatch;

use std::{fs, sync::atomic::Ordering::Relaxed, time::Instant};

use bevy::{
    app::{ScheduleRunnerPlugin, TaskPoolPlugin},
    log::{Level, LogPlugin, tracing, tracing_subscriber},
    prelude::*,
    render::{
        RenderPlugin,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    window::ExitCondition,
    winit::WinitPlugin,
};

use scenes::{Target, Tick};
use stopwatch::{FRAMES, Stopwatch};

const USAGE: &str = "usage: bevy-peer crowd|city|lights COUNT (time WARM_UP FRAMES | picture TICK FILE)";

fn main() -> AppExit {
    let started = Instant::now();
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let words: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let &[scene @ ("crowd" | "city" | "lights"), count, task @ ("time" | "picture"), first, second] = &words[..] else {
        eprintln!("{USAGE}");
        return AppExit::error();
    };
    let number = |word: &str| word.parse::<usize>().expect(USAGE);

    // In place of `LogPlugin`, which would take the logger that counts draws.
    let warnings = tracing_subscriber::fmt().with_max_level(Level::WARN).with_writer(std::io::stderr).finish();
    tracing::subscriber::set_global_default(warnings).expect("it is the first");

    let mut app = App::new();
    app.add_plugins((TaskPoolPlugin::default(), ScheduleRunnerPlugin::default()));
    let own_threads = stopwatch::threads();
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() })
            // Otherwise frames can pass, empty, while pipelines still compile.
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            .disable::<TaskPoolPlugin>()
            .disable::<LogPlugin>()
            .disable::<WinitPlugin>(),
    );
    // The device is open now. The render thread starts later.
    let driver_threads = stopwatch::threads().into_iter().filter(|thread| !own_threads.contains(thread)).collect();

    scenes::add(&mut app, scene, number(count));
    stopwatch::wait_for_frames(&mut app);
    if task == "time" {
        app.add_systems(Last, |mut tick: ResMut<Tick>| tick.0 += 1);
        Stopwatch::new(started, driver_threads, number(first), number(second)).add(&mut app);
    } else {
        app.insert_resource(Tick(number(first)));
        take_picture(&mut app, second.to_owned());
    }
    app.run()
}

fn take_picture(app: &mut App, file: String) {
    app.add_systems(Update, move |mut commands: Commands, target: Res<Target>, mut has_asked: Local<bool>| {
        if FRAMES.load(Relaxed) == 0 || *has_asked {
            return;
        }
        *has_asked = true;
        let file = file.clone();
        let save = move |captured: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
            let bytes = captured.event().image.data.as_ref().expect("a screenshot has pixels");
            fs::write(&file, bytes).expect("the picture's file can be written");
            exit.write(AppExit::Success);
        };
        commands.spawn(Screenshot::image(target.0.clone())).observe(save);
    });
}
