//! What the player carries.

use serde::{Deserialize, Serialize};

use super::Item;

/// Four slots, one of which is in the hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inventory {
    pub slots: [Option<Item>; 4],
    pub chosen: usize,
}

impl Inventory {
    /// What is in the hand.
    pub fn held(&self) -> Option<Item> {
        self.slots.get(self.chosen).copied().flatten()
    }

    pub fn has(&self, item: Item) -> bool {
        self.slots.contains(&Some(item))
    }

    pub fn is_full(&self) -> bool {
        !self.slots.contains(&None)
    }

    /// Takes an item in hand, unless every slot is full.
    pub fn add(&mut self, item: Item) -> bool {
        let Some(slot) = self.slot_with(None) else { return false };
        (self.slots[slot], self.chosen) = (Some(item), slot);
        true
    }

    /// Gives up one item of this kind, if there is one.
    pub fn remove(&mut self, item: Item) -> bool {
        self.slot_with(Some(item)).map(|slot| self.slots[slot] = None).is_some()
    }

    /// The chosen slot if it has these contents, or else the first that has.
    fn slot_with(&self, contents: Option<Item>) -> Option<usize> {
        let chosen = (self.slots.get(self.chosen) == Some(&contents)).then_some(self.chosen);
        chosen.or_else(|| self.slots.iter().position(|&slot| slot == contents))
    }
}
