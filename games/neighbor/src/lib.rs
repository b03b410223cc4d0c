//! Komşu: Gizemli Ev. Get into the neighbour's house, undo the locks on his basement, and learn his secret.
//!
//! Start at `run.rs`, which holds every part of a game and moves them in order. The parts tell each other what they
//! did through `happening.rs`, and `game.rs` puts the screens over them.

// The autoplayer isn't built for the web, and a few things have no other reader. A native build still checks them.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

// Each part of the game is declared under its own heading.

// The place
mod house;
mod kit;
mod street;

// What stands in it
mod furniture;

// The chain
mod chain;
mod holders;
mod items;

// The neighbour
mod neighbor;

// His body, the sounds and the ending
mod figure;
mod finale;
mod sounds;

// The autoplayer
#[cfg(not(target_arch = "wasm32"))]
pub mod autoplay;

// The player and the screens
mod difficulty;
mod game;
mod happening;
mod hud;
mod player;
mod run;
mod saves;
mod screens;

pub use game::Komsu;

/// The game's name, in every language.
pub const TITLE: &str = "Komşu: Gizemli Ev";

/// The game, ready to run. It keeps its saves with the other games'.
pub fn app() -> misket::App {
    misket::App::new::<Komsu>(TITLE).saving_as("misket")
}
