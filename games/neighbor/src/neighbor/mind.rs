//! What he is doing, and what that makes him do in each tick. Times are seconds and speeds m/s.

use misket::prelude::*;

use super::{Neighbor, legs::Walk, routine::ROUTINE};
use crate::{
    figure::{Act, Chore},
    house::House,
    player::Player,
};

pub const PATROL_SPEED: f32 = 1.5;
pub const SUSPICIOUS_SPEED: f32 = 2.2;
pub const CHASE_SPEED: f32 = 4.6;
pub const SHOUT_SECONDS: f32 = 0.5;
/// He stands and turns for this long before he goes to see.
const STARTLED_SECONDS: f32 = 0.7;
pub const SEARCH_SECONDS: f32 = 15.0;
/// He searches within this many metres, and looks about for this long at each stop.
pub const SEARCH_RADIUS: f32 = 4.0;
const LOOK_SECONDS: f32 = 2.2;
const PLACING_SECONDS: f32 = 2.5;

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
    Suspicious {
        hurry: bool,
        search: f32,
    },
    Search {
        seconds: f32,
        stop: Vec3,
        looked: f32,
    },
    Chase {
        in_sight: f32,
    },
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
            Self::Patrol { .. } | Self::Errand { .. } => State::Patrol,
            Self::Suspicious { .. } => State::Suspicious,
            Self::Search { .. } => State::Search,
            Self::Chase { .. } | Self::Prowl { .. } => State::Chase,
            Self::Stunned { .. } => State::Stunned,
            Self::Held { .. } => State::Held,
            Self::Capture => State::Capture,
        }
    }
}

impl Neighbor {
    pub(super) fn change_mind(&mut self, mind: Mind) {
        (self.mind, self.since) = (mind, 0.0);
        self.legs.halt();
    }

    /// Carries on with what he is doing, and says what his body should show.
    pub(super) fn behave(&mut self, ctx: &mut Context, house: &mut House, player: &Player) -> Act {
        self.since += TICK;
        match self.mind {
            Mind::Patrol { worked } => self.patrol(ctx, house, worked),
            Mind::Errand { worked } => self.run_errand(ctx, house, worked),
            Mind::Suspicious { hurry, search } => self.go_and_see(ctx, house, hurry, search),
            Mind::Search { seconds, stop, looked } => self.search(ctx, house, seconds, stop, looked),
            Mind::Chase { in_sight } => self.chase(ctx, house, in_sight),
            Mind::Prowl { quarry, stop, grasped } => self.prowl(ctx, house, quarry, stop, grasped),
            Mind::Stunned { seconds, angry } => self.recover(seconds, angry, Act::Reel),
            Mind::Held { seconds, angry } => self.recover(seconds, angry, Act::Held),
            Mind::Capture => self.lunge(player),
        }
    }

    pub(super) fn walk(&mut self, ctx: &Context, house: &mut House, goal: Vec3, speed: f32) -> Walk {
        self.legs.walk(ctx, &self.map, house, goal, speed)
    }

    fn patrol(&mut self, ctx: &Context, house: &mut House, worked: f32) -> Act {
        let station = ROUTINE[self.station];
        let walk = self.walk(ctx, house, station.at, PATROL_SPEED);
        self.legs.tidy(house);
        if walk == Walk::Going {
            return Act::Stand;
        }
        self.legs.face(station.face);
        self.mind = Mind::Patrol { worked: worked + TICK };
        if worked >= station.seconds {
            self.station = (self.station + 1) % ROUTINE.len();
            self.resume();
        }
        Act::Chore(station.chore)
    }

    /// Goes back to his round, by way of any device that he means to place.
    pub(super) fn resume(&mut self) {
        self.change_mind(if self.devices.errand().is_some() { Mind::Errand { worked: 0.0 } } else { Mind::PATROL });
    }

    fn run_errand(&mut self, ctx: &mut Context, house: &mut House, worked: f32) -> Act {
        let Some(site) = self.devices.errand() else {
            self.resume();
            return Act::Stand;
        };
        if self.walk(ctx, house, site.stand(), SUSPICIOUS_SPEED) == Walk::Going {
            self.legs.tidy(house);
            return Act::Stand;
        }
        self.legs.face(site.place() - self.feet());
        self.mind = Mind::Errand { worked: worked + TICK };
        if worked >= PLACING_SECONDS || self.legs.path().is_none() {
            self.devices.finish_errand(ctx, self.legs.path().is_some());
            self.resume();
        }
        Act::Chore(Chore::Place)
    }

    fn go_and_see(&mut self, ctx: &Context, house: &mut House, hurry: bool, search: f32) -> Act {
        if self.since < STARTLED_SECONDS {
            self.legs.face(self.lead - self.feet());
        } else if self.walk(ctx, house, self.lead, if hurry { CHASE_SPEED } else { SUSPICIOUS_SPEED }) == Walk::Arrived
        {
            self.change_mind(Mind::Search { seconds: search, stop: self.feet(), looked: 0.0 });
        }
        Act::Stand
    }

    fn search(&mut self, ctx: &mut Context, house: &mut House, seconds: f32, stop: Vec3, looked: f32) -> Act {
        if self.since >= seconds {
            self.resume();
        } else if looked >= LOOK_SECONDS {
            self.mind = Mind::Search { seconds, stop: self.somewhere_near(ctx, self.lead, SEARCH_RADIUS), looked: 0.0 };
            self.legs.halt();
        } else if self.walk(ctx, house, stop, PATROL_SPEED) == Walk::Arrived {
            let sweep = if looked < LOOK_SECONDS / 3.0 { 0.14 } else { -0.14 };
            self.legs.face(Quat::from_rotation_y(sweep) * self.legs.facing());
            self.mind = Mind::Search { seconds, stop, looked: looked + TICK };
        }
        Act::Search
    }

    /// A place within `radius` of a point that is no long way round, and so not on the far side of a wall.
    pub(super) fn somewhere_near(&self, ctx: &mut Context, point: Vec3, radius: f32) -> Vec3 {
        let longest = self.feet().distance(point).max(SEARCH_RADIUS) + SEARCH_RADIUS;
        for _ in 0..4 {
            let turn = Quat::from_rotation_y(ctx.rng.range(0.0..std::f32::consts::TAU));
            let place = point + turn * Vec3::X * radius * ctx.rng.range(0.4..1.0);
            if self.map.cost(&ctx.world, self.feet(), place).is_some_and(|cost| cost < longest) {
                return place;
            }
        }
        self.feet()
    }

    fn recover(&mut self, seconds: f32, angry: bool, act: Act) -> Act {
        if self.since >= seconds {
            let curious = Mind::Suspicious { hurry: false, search: SEARCH_SECONDS };
            self.change_mind(if angry { Mind::Chase { in_sight: 0.0 } } else { curious });
            // He has shouted already.
            self.since = SHOUT_SECONDS;
        }
        act
    }
}
