//! What to do next, for a player who asks.

use super::{HOUR_NOTE, Holder, Inventory, Item, Lock, Place, Prizes, Progress};

/// One step towards the basement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Take what is carried to its lock.
    Open(Lock),
    ThrowSwitch,
    /// Pick up a prize that has left its holder.
    Fetch(Item),
    Empty(Holder),
    /// Look in the drawers of the room that has this one.
    Search(usize),
    FindHour,
    UnlockBedroom,
    GoDown,
}

impl Advice {
    /// The nearest step that can be taken now.
    pub fn next(prizes: &Prizes, progress: &Progress, inventory: &Inventory) -> Self {
        if progress.fuse_fitted && !progress.is_open(Lock::Power) {
            return Self::ThrowSwitch;
        }
        let mut shut = Lock::ALL.into_iter().filter(|&lock| !progress.is_open(lock));
        if let Some(lock) = shut.clone().find(|lock| inventory.has(lock.needs())) {
            return Self::Open(lock);
        }
        shut.next().map_or(Self::GoDown, |lock| Self::towards(lock.needs(), prizes, progress, inventory))
    }

    /// The first step towards an item that isn't carried. It ends because the deal was proved to have no circle.
    fn towards(item: Item, prizes: &Prizes, progress: &Progress, inventory: &Inventory) -> Self {
        let first = |tool| Self::towards(tool, prizes, progress, inventory);
        let Some(place) = prizes.place_of(item) else { return Self::Fetch(item) };
        match place {
            _ if place.is_behind_bedroom() && !progress.bedroom_open => {
                if inventory.has(Item::YellowKey) {
                    Self::UnlockBedroom
                } else {
                    first(Item::YellowKey)
                }
            }
            Place::Drawer(index) if progress.is_keeping(place) => Self::Search(index),
            Place::Holder(holder) if progress.is_keeping(place) => match holder {
                Holder::Cabinet if !progress.has_read(HOUR_NOTE) => Self::FindHour,
                Holder::Chest if !inventory.has(Item::Torch) => first(Item::Torch),
                _ => Self::Empty(holder),
            },
            _ => Self::Fetch(item),
        }
    }
}
