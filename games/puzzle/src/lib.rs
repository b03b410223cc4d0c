//! What Misket's puzzles share: screens, stars, hints, undo, saves and share codes.
#![allow(dead_code)]

mod gesture;
mod picture;
mod rules;
mod table;
mod task;
mod theme;
mod words;

pub use gesture::Gesture;
pub use picture::{Booster, Lesson, Move, Pointing, Puzzle, State};
pub use rules::{Board, Explain, LEVELS, Solution, TooHard};
pub use table::Table;
pub use task::{Effort, Task, finish};
pub use theme::{Finish, Hue, MONTSERRAT, Theme, lettering};
pub use words::Phrase;
