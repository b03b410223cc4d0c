//! What the player has chosen in the two pages of settings, apart from what all the games share.

use misket::prelude::*;
use serde::{Deserialize, Serialize};

use crate::difficulty::Difficulty;

/// A setting that is changed in steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Music,
    Effects,
    Sensitivity,
    FieldOfView,
}

impl Dial {
    pub const ALL: [Self; 4] = [Self::Music, Self::Effects, Self::Sensitivity, Self::FieldOfView];

    /// The least, the most and the step: degrees for the field of view, and otherwise percent.
    pub const fn range(self) -> [i32; 3] {
        match self {
            Self::Music | Self::Effects => [0, 100, 10],
            Self::Sensitivity => [20, 300, 20],
            Self::FieldOfView => [50, 100, 5],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// In the order of [`Dial::ALL`].
    dials: [i32; 4],
    pub invert: bool,
    pub head_bob: bool,
    pub captions: bool,
    pub difficulty: Difficulty,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            dials: [80, 100, 100, 65],
            invert: false,
            head_bob: true,
            captions: true,
            difficulty: Difficulty::Normal,
        }
    }
}

impl Save for Preferences {
    const NAME: &'static str = "neighbor-preferences";
}

impl Preferences {
    /// Always within the dial's range, whatever the file said.
    pub fn get(&self, dial: Dial) -> i32 {
        let [least, most, _] = dial.range();
        self.dials[dial as usize].clamp(least, most)
    }

    pub fn turn(&mut self, dial: Dial, steps: i32) {
        self.dials[dial as usize] = self.get(dial) + steps * dial.range()[2];
        self.dials[dial as usize] = self.get(dial);
    }

    /// Hands the engine the settings that are its to obey.
    pub fn apply(&self, ctx: &mut Context) {
        let share = |dial| self.get(dial) as f32 / 100.0;
        ctx.audio.set_volume(Bus::Music, share(Dial::Music));
        ctx.audio.set_volume(Bus::Effects, share(Dial::Effects));
        ctx.audio.set_volume(Bus::Ui, share(Dial::Effects));
        ctx.input.set_sensitivity(share(Dial::Sensitivity));
    }
}
