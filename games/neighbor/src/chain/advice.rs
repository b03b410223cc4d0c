//! What to do next, for a player who asks.

use super::{HOUR_NOTE, Holder, Inventory, Item, Lock, Prizes, Progress};

/// One step towards the basement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Take what is carried to its lock.
    Open(Lock),
    ThrowSwitch,
    /// Pick up a prize that has left its holder.
    Fetch(Item),
    Empty(Holder),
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
        match prizes.holder_of(item).filter(|&holder| !progress.is_emptied(holder)) {
            None => Self::Fetch(item),
            Some(Holder::Cabinet) if !progress.has_read(HOUR_NOTE) => Self::FindHour,
            Some(Holder::Chest) if !progress.bedroom_open && inventory.has(Item::YellowKey) => Self::UnlockBedroom,
            Some(Holder::Chest) if !progress.bedroom_open => first(Item::YellowKey),
            Some(Holder::Chest) if !inventory.has(Item::Torch) => first(Item::Torch),
            Some(holder) => Self::Empty(holder),
        }
    }
}
