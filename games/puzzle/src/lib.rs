//! What Misket's puzzles share: screens, stars, hints, undo, saves and share codes.

mod rules;
mod task;

pub use rules::{Board, Explain, LEVELS, Solution, TooHard};
pub use task::{Effort, Task, finish};
