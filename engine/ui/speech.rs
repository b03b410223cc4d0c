//! The last few things said to a screen reader.

use std::fmt::{Display, Write};

/// Several ticks may pass between two frames, and each may have something to say.
const KEPT: usize = 8;
/// Room for a sentence or two, so that speaking doesn't allocate in the middle of play.
const USUAL_BYTES: usize = 512;

pub(super) struct Speech {
    /// Line `n` is kept at `n % KEPT`.
    lines: [String; KEPT],
    pub count: usize,
}

impl Default for Speech {
    fn default() -> Self {
        Self { lines: std::array::from_fn(|_| String::with_capacity(USUAL_BYTES)), count: 0 }
    }
}

impl Speech {
    pub fn say(&mut self, text: impl Display) {
        let line = &mut self.lines[self.count % KEPT];
        line.clear();
        write!(line, "{text}").ok();
        self.count += 1;
    }

    /// The lines that are still kept, with their numbers, from number `first` on.
    pub fn since(&self, first: usize) -> impl Iterator<Item = (usize, &str)> {
        let numbers = first.max(self.count.saturating_sub(KEPT))..self.count;
        numbers.map(|number| (number, &*self.lines[number % KEPT])).filter(|(_, line)| !line.is_empty())
    }
}
