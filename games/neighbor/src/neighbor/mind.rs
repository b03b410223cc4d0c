//! What he is doing, and which file says what that makes him do in each tick. Times are seconds.

use misket::prelude::*;

use self::State::*;
use super::{Neighbor, legs::Walk};
use crate::{
    figure::Act,
    furniture::HidingPlace,
    happening::{Happening, What},
    house::House,
    lures::Call,
    player::Player,
};

/// He stops for this long to switch a light back on, when the switch is within this many metres.
const SWITCH_SECONDS: f32 = 0.7;
const SWITCH_REACH: f32 = 1.6;

/// What he is doing, as others see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Patrol,
    /// On his way to something that he saw or heard.
    Suspicious,
    Search,
    Chase,
    Stunned,
    /// In a bear trap.
    Held,
    Capture,
}

impl State {
    pub const fn name(self) -> &'static str {
        ["patrol", "suspicious", "search", "chase", "stunned", "held", "capture"][self as usize]
    }
}

/// The same, with what he has to keep in mind meanwhile. `lead`, in [`Neighbor`], is the place that it is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mind {
    Patrol {
        worked: f32,
    },
    /// Taking a device to an entrance.
    Errand {
        worked: f32,
    },
    Lured {
        call: Call,
        worked: f32,
    },
    Suspicious {
        hurry: bool,
        search: f32,
    },
    Search {
        seconds: f32,
        stop: Vec3,
        looked: f32,
    },
    /// Opening a cupboard, with so many seconds of searching to come after it.
    Rummage {
        place: HidingPlace,
        pulled: f32,
        search: f32,
    },
    /// Before a lock that is missing.
    Dismay,
    Chase,
    /// Chasing someone who is at `quarry`, out of his reach: he goes to `stop`, and grasps from there.
    Prowl {
        quarry: Vec3,
        stop: Vec3,
        grasped: f32,
    },
    Stunned {
        seconds: f32,
        angry: bool,
    },
    Held {
        seconds: f32,
        angry: bool,
    },
    Capture,
}

impl Mind {
    pub const PATROL: Self = Self::Patrol { worked: 0.0 };

    pub const fn state(self) -> State {
        match self {
            Self::Patrol { .. } | Self::Errand { .. } => Patrol,
            Self::Lured { .. } | Self::Suspicious { .. } => Suspicious,
            Self::Search { .. } | Self::Rummage { .. } | Self::Dismay => Search,
            Self::Chase | Self::Prowl { .. } => Chase,
            Self::Stunned { .. } => Stunned,
            Self::Held { .. } => Held,
            Self::Capture => Capture,
        }
    }

    /// Whether he has no intruder in mind.
    pub const fn is_calm(self) -> bool {
        matches!(self, Self::Patrol { .. } | Self::Errand { .. } | Self::Lured { .. })
    }
}

impl Neighbor {
    pub(super) fn change_mind(&mut self, mind: Mind) {
        (self.mind, self.since, self.switching, self.shortcut) = (mind, 0.0, 0.0, None);
        self.legs.halt();
    }

    /// Carries on with what he is doing, and says what his body should show.
    pub(super) fn behave(
        &mut self,
        ctx: &mut Context,
        house: &mut House,
        player: &mut Player,
        happenings: &mut Vec<Happening>,
    ) -> Act {
        self.since += TICK;
        if self.legs.is_climbing() {
            return Act::Climb;
        } else if self.relights(ctx, house, happenings) {
            return Act::Open;
        }
        let act = match self.mind {
            Mind::Patrol { worked } => self.patrol(ctx, house, worked),
            Mind::Errand { worked } => self.run_errand(ctx, house, worked),
            Mind::Lured { call, worked } => self.see_to(ctx, house, call, worked, happenings),
            Mind::Suspicious { hurry, search } => self.go_and_see(ctx, house, hurry, search),
            Mind::Search { seconds, stop, looked } => self.search(ctx, house, seconds, stop, looked),
            Mind::Rummage { .. } => self.rummage(ctx, house, player, happenings),
            Mind::Dismay => self.despair(ctx),
            Mind::Chase => self.chase(ctx, house, happenings),
            Mind::Prowl { quarry, stop, grasped } => self.prowl(ctx, house, quarry, stop, grasped),
            Mind::Stunned { seconds, angry } => self.recover(seconds, angry, Act::Reel),
            Mind::Held { seconds, angry } => self.recover(seconds, angry, Act::Held),
            Mind::Capture => self.lunge(player),
        };
        if self.legs.is_at_a_door() { Act::Open } else { act }
    }

    pub(super) fn walk(&mut self, ctx: &Context, house: &mut House, goal: Vec3, speed: f32) -> Walk {
        self.legs.walk(ctx, &self.map, house, goal, speed)
    }

    /// Whether he is busy at a light switch. At first he minds the dark only when he is looking for someone.
    fn relights(&mut self, ctx: &mut Context, house: &mut House, happenings: &mut Vec<Happening>) -> bool {
        let minds = if self.mind.is_calm() { self.act() > 0 } else { matches!(self.state(), Suspicious | Search) };
        let switch = house.dark_switch(self.feet(), SWITCH_REACH).filter(|_| minds && !self.sees);
        let Some(switch) = switch else { return false };
        self.legs.face(switch - self.feet());
        self.switching += TICK;
        if self.switching >= SWITCH_SECONDS {
            self.switching = 0.0;
            house.relight(ctx, self.feet());
            happenings.push(What::Click.at(switch));
        }
        true
    }
}
