//! The puzzle in a saved game.

use misket::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Puzzle, places};
use crate::{
    chain::{Holder, Inventory, Lock, Place, Prizes, Progress},
    items::{Loose, Placed},
};

/// All that can't be worked out again from the seed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PuzzleSave {
    inventory: Inventory,
    progress: Progress,
    loose: Vec<Placed>,
    last_taken: Option<Placed>,
    hour: u8,
    #[serde(default)]
    mixed: bool,
    #[serde(default)]
    loosened: [f32; Lock::ALL.len()],
}

impl PuzzleSave {
    /// The deal that it was played with.
    pub fn prizes(&self, seed: u64) -> Prizes {
        if self.mixed { Prizes::for_seed(seed) } else { Prizes::unmixed(seed) }
    }
}

impl Puzzle {
    pub fn save(&self, ctx: &Context) -> PuzzleSave {
        let mut lying = ctx.world.query::<(Entity, &Loose)>();
        let loose = lying.iter().filter_map(|(entity, _)| Placed::of(&ctx.world, entity)).collect();
        let Self { inventory, progress, last_taken, loosened, .. } = *self;
        PuzzleSave {
            inventory,
            progress,
            loose,
            last_taken,
            hour: self.cabinet.hour(),
            mixed: self.prizes.is_mixed,
            loosened,
        }
    }

    /// Brings a new puzzle of the same seed to where a saved one stood. Its doors follow in the next update.
    pub fn restore(&mut self, ctx: &mut Context, save: &PuzzleSave) {
        let lying: Vec<_> = ctx.world.query::<(Entity, &Loose)>().iter().map(|(entity, _)| entity).collect();
        for entity in lying {
            ctx.world.despawn(entity).ok();
        }
        (self.inventory, self.progress) = (save.inventory, save.progress);
        self.last_taken = save.last_taken.filter(Placed::is_in_the_world);
        self.loosened = save.loosened.map(|share| share.clamp(0.0, 1.0));
        self.inventory.chosen %= self.inventory.slots.len();
        self.cabinet.set_hour(&mut ctx.world, save.hour);
        let loose: Vec<_> = save.loose.iter().copied().filter(Placed::is_in_the_world).collect();
        for &placed in &loose {
            self.items.spawn(ctx, placed);
        }
        // A prize that an edited save has lost turns up in its nook, or in the crate.
        for (prize, place) in self.prizes.all() {
            let kept = place != Place::Holder(Holder::Shelf) && self.progress.is_keeping(place);
            let out = self.inventory.has(prize) || loose.iter().any(|placed| placed.item == prize);
            match place {
                _ if kept || out || self.progress.is_spent(prize) => {}
                Place::Nook(index) => _ = self.items.spawn(ctx, places::in_nook(prize, index)),
                _ => self.items.send_to_crate(ctx, prize),
            }
        }
    }
}
