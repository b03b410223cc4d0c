//! What every screen shares: the save, the sounds, and things that the player has to be told.

use misket::{SaveNotice, prelude::*};
use serde::{Deserialize, Serialize};

use crate::{scores::Scores, sounds::Sounds};

/// How long the word about a missing sound device stays up.
const TOAST_TICKS: u32 = 6 * 60;

/// `quiz.json`.
#[derive(Default, Serialize, Deserialize)]
pub struct Saved {
    pub scores: Scores,
    /// After a miss, wait for "Devam" rather than move on.
    pub waits_after_miss: bool,
}

impl Save for Saved {
    const NAME: &'static str = "quiz";
}

pub struct Profile {
    pub saved: Saved,
    pub sounds: Sounds,
    /// Trouble with saves, until the player closes it.
    pub notices: Vec<SaveNotice>,
    pub has_dialog: bool,
    /// Ticks since the sound device was found missing.
    silent_ticks: u32,
    was_active: bool,
}

impl Profile {
    pub fn new(ctx: &mut Context) -> Self {
        let (saved, sounds) = (ctx.saves.load(), Sounds::new(&mut ctx.audio));
        let mut profile =
            Self { saved, sounds, notices: Vec::new(), has_dialog: false, silent_ticks: 0, was_active: true };
        profile.listen(ctx);
        profile
    }

    pub fn save(&mut self, ctx: &mut Context, change: impl FnOnce(&mut Saved)) {
        self.saved = ctx.saves.update(change);
    }

    /// Takes in news from the engine.
    pub fn listen(&mut self, ctx: &mut Context) {
        // Another window may have played meanwhile.
        if !std::mem::replace(&mut self.was_active, ctx.is_active()) && ctx.is_active() {
            self.saved = ctx.saves.load();
        }
        self.notices.extend(std::iter::from_fn(|| ctx.saves.take_notice()));
        if ctx.is_silent() && !ctx.settings().muted {
            self.silent_ticks = (self.silent_ticks + 1).min(TOAST_TICKS);
        }
    }

    /// The seconds left of the word about a missing sound device, while it shows.
    pub fn toast_left(&self) -> Option<f32> {
        (1..TOAST_TICKS).contains(&self.silent_ticks).then(|| (TOAST_TICKS - self.silent_ticks) as f32 * TICK)
    }

    /// Lets the engine sleep, unless a toast is counting down.
    pub fn rest(&self, ctx: &mut Context) {
        if self.toast_left().is_none() || ctx.settings().muted {
            ctx.rest();
        }
    }
}
