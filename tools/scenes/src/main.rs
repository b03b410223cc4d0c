//! The 3D scenes of `misket bench` and nothing else: the web page that is timed beside three.js, and the program whose
//! build is timed beside Bevy's.

#[path = "../../../games/arcade/src/bench/cubes.rs"]
mod cubes;

use misket::{App, Options};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Scene {
    Crowd,
    City,
    Lights,
    Sparks,
}

#[derive(clap::Parser)]
#[command(about = None, long_about = None)]
struct Arguments {
    /// The scene to show
    #[arg(long)]
    scene: Scene,
    /// How many of what the scene is about, up to 2,000,000
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=2_000_000))]
    count: u32,
    #[command(flatten)]
    options: Options,
}

fn main() -> misket::Result {
    let Arguments { scene, count, options } = misket::arguments()?;
    let app = match scene {
        Scene::Crowd => App::new::<cubes::Crowd>("crowd"),
        Scene::City => App::new::<cubes::City>("city"),
        Scene::Lights => App::new::<cubes::Lights>("lights"),
        Scene::Sparks => App::new::<cubes::Sparks>("sparks"),
    };
    app.giving(count.into()).run(options)
}
