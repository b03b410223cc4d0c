//! What a save keeps of him.

use misket::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ACTS, Legs, Neighbor, STATIONS, devices::Guards, search::SEARCH_SECONDS, tricks::Tricks};

/// What he has learned.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    #[serde(flatten)]
    guards: Guards,
    tricks: Tricks,
    locks_missed: usize,
}

/// Where he is, and what he is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Post {
    feet: [f32; 3],
    yaw: f32,
    station: usize,
    turn: u8,
    /// What he is looking into, if he isn't calm.
    lead: Option<[f32; 3]>,
}

impl Neighbor {
    pub fn memory(&self) -> Memory {
        Memory { guards: self.devices.save(), tricks: self.tricks, locks_missed: self.locks_missed }
    }

    pub fn remember(&mut self, ctx: &mut Context, memory: &Memory) {
        self.devices.restore(ctx, &memory.guards);
        (self.tricks, self.locks_missed) = (memory.tricks, memory.locks_missed.min(ACTS.len() - 1));
    }

    pub fn post(&self) -> Post {
        let lead = (!self.mind.is_calm()).then_some(self.lead.into());
        Post { feet: self.feet().into(), yaw: self.legs.yaw, station: self.station, turn: self.turn as u8, lead }
    }

    /// Puts him back. A place that the house doesn't have, as in a save that has been edited, is passed over.
    pub fn take_post(&mut self, ctx: &mut Context, post: Post) {
        (self.station, self.turn) = (post.station % STATIONS.len(), post.turn.into());
        let feet = self.map.nearest(post.feet.into()).unwrap_or(STATIONS[self.station].at);
        self.legs = Legs::at(ctx, self.legs.entity, feet, post.yaw % std::f32::consts::TAU);
        self.resume();
        if let Some(lead) = post.lead.and_then(|lead| self.map.nearest(lead.into())) {
            self.wonder(lead, false, SEARCH_SECONDS, &mut Vec::new());
        }
    }
}
