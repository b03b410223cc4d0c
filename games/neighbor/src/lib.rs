//! Komşu: Gizemli Ev. Get into the neighbour's house, undo the locks on his basement, and learn his secret.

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
mod sounds;

// The autoplayer

// The player and the screens
mod difficulty;
mod happening;
mod player;
