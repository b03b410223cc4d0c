//! Komşu: Gizemli Ev. Get into the neighbour's house, undo the locks on his basement, and learn his secret.
//!
//! Start at `run.rs`, which holds every part of a game and moves them in order. The parts tell each other what they
//! did through `happening.rs`, and `game.rs` puts the screens over them.

#[cfg(not(target_arch = "wasm32"))]
pub mod autoplay;
mod chain;
mod difficulty;
mod figure;
mod finale;
mod furniture;
mod game;
mod happening;
mod heading;
mod holders;
mod house;
mod hud;
mod items;
mod kit;
mod lessons;
mod lures;
mod neighbor;
mod player;
mod preferences;
mod prompt;
mod records;
mod run;
mod saves;
mod screens;
mod sounds;
mod street;

pub use game::Komsu;

/// The game's name, in every language.
pub const TITLE: &str = "Komşu: Gizemli Ev";

/// The game, ready to run. It keeps its saves with the other games'.
pub fn app() -> misket::App {
    misket::App::new::<Komsu>(TITLE).saving_as("misket")
}

/// How every test runs the game.
#[cfg(test)]
fn headless(seed: u64) -> misket::Options {
    let mut options = misket::Options::default();
    (options.headless, options.seed) = (true, Some(seed));
    options
}
