//! Where each entity was at the end of the last two ticks, which is what lets a frame fall between them.
//!
//! Only those that moved in the last tick have an earlier matrix. They are a sparse set, which is emptied at no cost.

use crate::math::Rows;

/// In place of an index: there is nothing to blend the next move from.
const JUMPS: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Matrices {
    /// By id.
    pub current: Vec<Rows>,
    /// By id: its index in `moved`, if it is there.
    indices: Vec<u32>,
    /// The ids that moved in the last tick, and where each was before.
    moved: Vec<u32>,
    previous: Vec<Rows>,
}

impl Matrices {
    /// Makes room for a new entity.
    pub fn reset(&mut self, id: u32) {
        let count = self.current.len().max(id as usize + 1);
        self.current.resize(count, Rows::default());
        self.indices.resize(count, JUMPS);
        self.current[id as usize] = Rows::default();
        self.cut(id);
    }

    /// Starts a tick in which so many may move.
    pub fn begin_tick(&mut self, most: usize) {
        self.moved.clear();
        self.previous.clear();
        self.moved.reserve(most);
        self.previous.reserve(most);
    }

    /// Returns whether that is somewhere else.
    #[inline]
    pub fn set(&mut self, id: u32, matrix: Rows) -> bool {
        let old = std::mem::replace(&mut self.current[id as usize], matrix);
        let jumps = std::mem::replace(&mut self.indices[id as usize], self.moved.len() as u32) == JUMPS;
        let has_moved = old != matrix;
        if let Some(previous) = (has_moved && !jumps).then(|| old.towards(matrix)).flatten() {
            self.moved.push(id);
            self.previous.push(previous);
        }
        has_moved
    }

    /// Makes the next move a jump.
    pub fn cut(&mut self, id: u32) {
        self.indices[id as usize] = JUMPS;
    }

    /// What it is blended from, if it is moving.
    #[inline]
    pub fn previous(&self, id: u32) -> Option<Rows> {
        let index = self.indices[id as usize] as usize;
        (self.moved.get(index) == Some(&id)).then(|| self.previous[index])
    }
}
