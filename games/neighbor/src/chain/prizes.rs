//! Which holder keeps what, and the proof that it can all be had.

use misket::math::Rng;

use super::{Holder, Item};

/// One game's deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prizes {
    /// In the order of [`Holder::ALL`].
    pub(super) kept: [Item; Holder::ALL.len()],
    /// The hour that opens the cabinet, from 1 to 11. Its clock starts at 12.
    pub hour: u8,
}

impl Prizes {
    /// A first game's, in which each prize is found near where it is wanted next.
    const FIRST: Self =
        Self { kept: [Item::Torch, Item::Hammer, Item::YellowKey, Item::BlueKey, Item::Crowbar, Item::Fuse], hour: 7 };

    /// The first game's for seed 0, and otherwise a shuffle that can be won.
    pub fn for_seed(seed: u64) -> Self {
        if seed == 0 {
            return Self::FIRST;
        }
        let mut rng = Rng::new(seed);
        let mut prizes = Self { hour: 1 + rng.below(11) as u8, ..Self::FIRST };
        loop {
            rng.shuffle(&mut prizes.kept);
            if prizes.solve().is_some() {
                return prizes;
            }
        }
    }

    /// What a holder keeps.
    pub fn of(&self, holder: Holder) -> Item {
        self.kept[holder as usize]
    }

    /// Where an item is kept, if it is a prize.
    pub fn holder_of(&self, item: Item) -> Option<Holder> {
        Holder::ALL.into_iter().find(|&holder| self.of(holder) == item)
    }

    /// An order in which every holder can be emptied quietly, if there is one. Nothing that a holder needs is used up
    /// before its time, so taking whatever can be had is never a mistake, and there is nothing to search.
    pub fn solve(&self) -> Option<Vec<Holder>> {
        let mut order = Vec::new();
        while order.len() < Holder::ALL.len() {
            let at_hand = |&item: &Item| self.holder_of(item).is_none_or(|holder| order.contains(&holder));
            let can_empty = |holder: &Holder| !order.contains(holder) && holder.needs().iter().all(at_hand);
            order.push(Holder::ALL.into_iter().find(can_empty)?);
        }
        Some(order)
    }
}
