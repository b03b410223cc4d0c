//! Levels against the clock.

use misket::prelude::*;

use super::{Phase, Play};
use crate::{Puzzle, kit::Kit};

pub const TICKS_PER_SECOND: u32 = 60;
/// The clock is heard for this many seconds at the end.
pub const HURRY_SECONDS: u32 = 10;

impl<P: Puzzle> Play<P> {
    pub(super) fn time_limit(&self) -> Option<u32> {
        self.source.level().and_then(P::seconds)
    }

    /// Rounded up, if the clock is on.
    pub(super) fn seconds_left(&self, kit: &Kit<P>) -> Option<u32> {
        let limit = self.time_limit().filter(|_| !kit.progress.record.no_clock && !self.used.overtime)?;
        Some(limit.saturating_sub(self.used.ticks / TICKS_PER_SECOND))
    }

    /// A stopped clock gives no time to think, and nor does one that is switched off only for the pause.
    pub(super) fn is_covered(&self, kit: &Kit<P>) -> bool {
        self.is_paused() && (self.seconds_left(kit).is_some() || self.time_limit().is_some() && !self.used.no_clock)
    }

    pub(super) fn run_clock(&mut self, kit: &mut Kit<P>, ctx: &mut Context) {
        if !self.is_open() || self.table.is_won() {
            return;
        }
        let Some(before) = self.seconds_left(kit) else { return };
        if !ctx.is_active() {
            return self.pause(kit, ctx);
        }
        self.used.ticks = self.used.ticks.saturating_add(1);
        match self.seconds_left(kit) {
            Some(0) => {
                ctx.audio.play(kit.chimes.time_up);
                self.enter(ctx, Phase::TimeUp);
            }
            Some(left) if left < before && left <= HURRY_SECONDS => {
                ctx.audio.play(kit.chimes.tick);
                if left == HURRY_SECONDS {
                    Self::tell_seconds(ctx, left);
                }
            }
            _ => {}
        }
    }
}
