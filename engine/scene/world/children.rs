//! An entity's children, in the order that they came. Any one can go without moving the rest.

use std::sync::OnceLock;

use hecs::Entity;
use smallvec::SmallVec;

const GAP: Entity = Entity::DANGLING;

#[derive(Default)]
pub(super) struct Children {
    /// A child that has gone leaves a gap, unless it was the last. Most joints have a child or two.
    slots: SmallVec<[Entity; 2]>,
    /// The first slot that isn't a gap, and how many gaps come after it.
    start: usize,
    gaps: usize,
    /// The list without those, once someone has asked for it.
    packed: OnceLock<Vec<Entity>>,
}

impl Children {
    pub fn iter(&self) -> impl Iterator<Item = Entity> {
        self.slots[self.start..].iter().copied().filter(|&child| child != GAP)
    }

    pub fn as_slice(&self) -> &[Entity] {
        if self.gaps == 0 { &self.slots[self.start..] } else { self.packed.get_or_init(|| self.iter().collect()) }
    }

    /// Adds a child, and returns its slot.
    pub fn push(&mut self, child: Entity) -> u32 {
        self.packed.take();
        self.slots.push(child);
        self.slots.len() as u32 - 1
    }

    /// Empties a slot. Once most are empty the gaps are closed, and `moved` is told each child's new slot.
    pub fn remove(&mut self, slot: u32, mut moved: impl FnMut(Entity, u32)) {
        self.packed.take();
        self.slots[slot as usize] = GAP;
        self.gaps += 1;
        while self.gaps > 0 && self.slots.last() == Some(&GAP) {
            self.slots.pop();
            self.gaps -= 1;
        }
        while self.slots.get(self.start) == Some(&GAP) {
            self.start += 1;
            self.gaps -= 1;
        }
        if 2 * (self.start + self.gaps) > self.slots.len() {
            self.slots.retain(|child| *child != GAP);
            (self.start, self.gaps) = (0, 0);
            self.slots.iter().zip(0..).for_each(|(&child, slot)| moved(child, slot));
        }
    }
}
