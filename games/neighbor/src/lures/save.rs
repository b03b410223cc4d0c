//! What is saved of the lures.

use misket::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Lures, Phase, puddle::Water};

/// The lists go by places in the list of sites.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LuresSave {
    answered: Vec<u8>,
    phases: Vec<Phase>,
    kettle_is_full: bool,
    water: Water,
}

impl Lures {
    pub fn save(&self) -> LuresSave {
        LuresSave {
            answered: self.all.iter().map(|lure| lure.answered).collect(),
            phases: self.all.iter().map(|lure| lure.phase).collect(),
            kettle_is_full: self.kettle_is_full,
            water: self.puddle.water,
        }
    }

    pub fn restore(&mut self, ctx: &mut Context, save: &LuresSave) {
        for (index, lure) in self.all.iter_mut().enumerate() {
            lure.answered = save.answered.get(index).copied().unwrap_or_default();
            lure.phase = save.phases.get(index).copied().filter(|_| !lure.is_spoiled()).unwrap_or_default();
        }
        self.kettle_is_full = save.kettle_is_full;
        self.puddle.restore(ctx, save.water);
        self.show(ctx);
    }
}
