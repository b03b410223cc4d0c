//! The expert knows the house, where each prize is, and where the neighbour is and will go next.
//!
//! `jobs` lists what is worth doing, `atlas` the ways there, `forecast` guesses where he will be, `planner` picks a job that he won't see, and
//! `walker` carries it out.

pub mod atlas;
mod forecast;
pub mod jobs;
pub mod planner;
mod walker;

use misket::prelude::*;

use self::{
    jobs::Deed,
    planner::{Planner, Trip},
    walker::Walker,
};
use super::hands::Intent;
use crate::{happening::What, neighbor::State, run::Run};

/// The ticks between one plan and the next unless he changes his mind, and between checks on whether he is within earshot.
const THINKING: u32 = 72;
const LISTENING: u32 = 12;

#[derive(Default)]
pub struct Expert {
    planner: Planner,
    pub(super) walker: Walker,
    pub(super) trip: Option<Trip>,
    /// Ticks until it thinks again.
    pub(super) thinking: u32,
    /// How many times it has had to start a job again.
    fumbles: u32,
    his_state: Option<State>,
}

impl Expert {
    pub fn intent(&mut self, ctx: &Context, run: &Run) -> Intent {
        self.planner.idle += TICK;
        if run.has_happened(What::Took) || run.has_happened(What::Unlocked) {
            self.planner.idle = 0.0;
        }
        let has_news = self.his_state.replace(run.neighbor.state()) != Some(run.neighbor.state());
        if self.thinking == 0 || has_news || run.has_happened(What::Creak) {
            self.think(ctx, run);
        }
        if self.thinking.is_multiple_of(LISTENING) {
            self.walker.listen(ctx, run);
        }
        self.thinking -= 1;
        self.trip.as_mut().map_or(Intent::default(), |trip| self.walker.intent(ctx, run, trip))
    }

    fn think(&mut self, ctx: &Context, run: &Run) {
        self.thinking = THINKING;
        let before = self.trip.as_ref().map(|trip| trip.job);
        let mut trip = self.planner.choose(ctx, run, self.trip.take());
        if before != Some(trip.job) {
            self.walker.start_afresh();
        } else if self.walker.is_baffled() && run.player.hidden.is_none() {
            // Something is in the way, so it tries from a step to one side, and a different side each time.
            self.fumbles += 1;
            let step = if trip.job.deed == Deed::Wait { 0.0 } else { 0.3 * (self.fumbles % 4) as f32 };
            let stand = trip.job.stand + Quat::from_rotation_y(self.fumbles as f32 * 2.4) * Vec3::X * step;
            trip.route = self.planner.atlas.sly(ctx, run, run.player.feet, stand).unwrap_or(trip.route);
            self.walker.start_afresh();
        }
        self.trip = Some(trip);
    }
}
