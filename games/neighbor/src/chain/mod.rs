//! The puzzle's rules, with no world in them: what there is to find, where it is kept, and what it opens.

mod advice;
mod inventory;
mod notes;
mod prizes;
#[cfg(test)]
mod tests;
mod words;

use serde::{Deserialize, Serialize};

pub use advice::Advice;
pub use inventory::Inventory;
pub use notes::note;
pub use prizes::{DRAWERS, NOOKS, Place, Prizes};

/// How many notes the toymaker left.
pub const NOTES: usize = 5;
/// The note that gives the hour for the cabinet's clock.
pub const HOUR_NOTE: usize = 1;

/// A kind of thing that can be carried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Item {
    Crowbar,
    Torch,
    Hammer,
    YellowKey,
    BlueKey,
    Fuse,
    Box,
    Trap,
    Apple,
    Screwdriver,
    Saw,
    Magnet,
    Plate,
}

impl Item {
    /// Whether it is one of a kind and kept in a holder. The rest lie about, and come back when they are lost.
    pub fn is_prize(self) -> bool {
        !matches!(self, Self::Box | Self::Trap | Self::Apple | Self::Plate)
    }
}

/// What keeps the basement door shut. They open in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    Yellow,
    Blue,
    Boards,
    Power,
}

impl Lock {
    pub const ALL: [Self; 4] = [Self::Yellow, Self::Blue, Self::Boards, Self::Power];

    /// What opens it.
    pub fn needs(self) -> Item {
        match self {
            Self::Yellow => Item::YellowKey,
            Self::Blue => Item::BlueKey,
            Self::Boards => Item::Crowbar,
            Self::Power => Item::Fuse,
        }
    }

    /// What opens it too. Only its look says so.
    pub fn yields_to(self) -> Item {
        match self {
            Self::Yellow => Item::Hammer,
            Self::Blue => Item::Screwdriver,
            Self::Boards => Item::Saw,
            Self::Power => Item::Magnet,
        }
    }
}

/// A piece of the puzzle that always keeps a prize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Drawer,
    Shelf,
    Cage,
    Mouse,
    Cabinet,
    Chest,
}

impl Holder {
    pub const ALL: [Self; 6] = [Self::Drawer, Self::Shelf, Self::Cage, Self::Mouse, Self::Cabinet, Self::Chest];

    /// What it takes to get the prize without a sound. The loud ways are short cuts, which no game depends on.
    pub fn needs(self) -> &'static [Item] {
        match self {
            Self::Drawer | Self::Cabinet => &[],
            Self::Shelf => &[Item::Box],
            Self::Cage => &[Item::Apple],
            Self::Mouse => &[Item::Trap],
            Self::Chest => &[Item::YellowKey, Item::Torch],
        }
    }
}

/// What the player has done, and no capture undoes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub locks: [bool; Lock::ALL.len()],
    pub emptied: [bool; Holder::ALL.len()],
    pub notes: [bool; NOTES],
    /// The fuse is in the panel, whether or not the switch has been thrown.
    pub fuse_fitted: bool,
    pub bedroom_open: bool,
    #[serde(default)]
    pub searched: [bool; DRAWERS.len()],
}

impl Progress {
    pub fn is_open(&self, lock: Lock) -> bool {
        self.locks[lock as usize]
    }

    pub fn locks_opened(&self) -> usize {
        self.locks.iter().filter(|&&open| open).count()
    }

    pub fn is_basement_open(&self) -> bool {
        self.locks_opened() == Lock::ALL.len()
    }

    /// Whether the holder has given up its prize, which may still be lying beside it.
    pub fn is_emptied(&self, holder: Holder) -> bool {
        self.emptied[holder as usize]
    }

    /// Whether a prize is still shut away in its place. One in a nook never is.
    pub fn is_keeping(&self, place: Place) -> bool {
        match place {
            Place::Holder(holder) => !self.is_emptied(holder),
            Place::Drawer(index) => !self.searched[index],
            Place::Nook(_) => false,
        }
    }

    pub fn has_read(&self, note: usize) -> bool {
        self.notes[note]
    }

    pub fn notes_found(&self) -> usize {
        self.notes.iter().filter(|&&read| read).count()
    }

    /// Whether an item has done all that it can, and so leaves the game and frees its slot.
    pub fn is_spent(&self, item: Item) -> bool {
        match item {
            Item::YellowKey => self.is_open(Lock::Yellow) && self.bedroom_open,
            Item::BlueKey | Item::Screwdriver => self.is_open(Lock::Blue),
            Item::Crowbar | Item::Saw => self.is_open(Lock::Boards),
            Item::Fuse => self.fuse_fitted || self.is_open(Lock::Power),
            Item::Magnet => self.is_open(Lock::Power),
            _ => false,
        }
    }
}
