//! Undoing a lock takes time. The door's weight settles on those that are left, so each is stiffer than the last.

use misket::prelude::*;

use super::{Goal, Puzzle};
use crate::{
    chain::{Item, Lock},
    happening::{Happening, What},
};

/// Seconds of work, by how many locks are off already.
pub const STIFFNESS: [f32; 4] = [2.0, 4.0, 7.0, 20.0];
const STROKE_TICKS: u32 = 30;
/// Work at the last lock sets the bell over the door swinging, and after this many seconds of it the bell rings. A rest
/// takes off half its own length, and a ring takes off the second number.
const SWINGING: [f32; 2] = [8.0, 2.0];

/// A lock that is being worked at.
#[derive(Clone, Copy)]
pub struct Work {
    lock: Lock,
    tool: Item,
    ticks: u32,
}

impl Puzzle {
    /// How much of the lock that is being worked at has been undone, from 0 to 1.
    pub fn work_done(&self) -> Option<f32> {
        self.work.map(|work| self.loosened[work.lock as usize])
    }

    pub(super) fn begin_work(&mut self, lock: Lock, tool: Item) {
        self.work = self.work.filter(|work| work.lock == lock).or(Some(Work { lock, tool, ticks: 0 }));
    }

    /// Goes on for as long as the lock is aimed at. What has been done stays done until he catches the player.
    pub fn work(&mut self, ctx: &Context, aimed: Option<Entity>, happenings: &mut Vec<Happening>) {
        self.swinging = (self.swinging - if self.work.is_none() { TICK / 2.0 } else { 0.0 }).max(0.0);
        let Some(Work { lock, tool, ticks }) = self.work.take() else { return };
        let has_tool = self.inventory.has(tool) || (tool == Item::Fuse && self.progress.fuse_fitted);
        if !has_tool || aimed.and_then(|aimed| Goal::of(&ctx.world, aimed)) != Some(Goal::Lock(lock)) {
            return;
        }
        let (opened, spot) = (self.progress.locks_opened(), Goal::Lock(lock).spot());
        let loosened = &mut self.loosened[lock as usize];
        *loosened += TICK / STIFFNESS[opened];
        if *loosened >= 1.0 {
            self.progress.locks[lock as usize] = true;
            self.give_up_spent();
            return happenings.extend([What::Unlocked.at(spot.aim), What::Jangle.at(spot.stand)]);
        }
        happenings.extend(ticks.is_multiple_of(STROKE_TICKS).then_some(What::Working(tool).at(spot.aim)));
        self.swinging += if opened == STIFFNESS.len() - 1 { TICK } else { 0.0 };
        if self.swinging >= SWINGING[0] {
            self.swinging -= SWINGING[1];
            happenings.push(What::Jangle.at(spot.stand));
        }
        self.work = Some(Work { lock, tool, ticks: ticks + 1 });
    }
}
