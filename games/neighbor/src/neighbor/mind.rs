//! What he is doing, and what that makes him do in each tick. Times are seconds and speeds m/s.

use misket::prelude::*;

use super::{
    Neighbor,
    legs::{KERB, Walk},
    routine::ROUTINE,
    senses::BODY,
};
use crate::{
    figure::{Act, Chore},
    happening::{Happening, What},
    house::House,
    player::Player,
};

pub const PATROL_SPEED: f32 = 1.5;
const SUSPICIOUS_SPEED: f32 = 2.2;
const CHASE_SPEED: f32 = 4.6;
/// He reaches this after having the player in sight for so long.
const SPRINT_SPEED: f32 = 5.2;
const SPRINT_AFTER: f32 = 3.0;
pub const SHOUT_SECONDS: f32 = 0.5;
/// He stands and turns for this long before he goes to see.
const STARTLED_SECONDS: f32 = 0.7;
pub const SEARCH_SECONDS: f32 = 15.0;
/// He searches within this many metres, and looks about for this long at each stop.
const SEARCH_RADIUS: f32 = 4.0;
const LOOK_SECONDS: f32 = 2.2;
const PLACING_SECONDS: f32 = 2.5;
/// In metres: his grab on the run, at full stretch over a table, and upwards.
const GRAB: f32 = 1.0;
const STRETCH: f32 = 1.6;
const GRAB_HEIGHT: f32 = 1.3;
/// His lunge stops this many metres short, so that his face fills the view.
const FACE_TO_FACE: f32 = 0.9;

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
            Self::Chase { .. } => State::Chase,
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
    pub(super) fn act(&mut self, ctx: &mut Context, house: &mut House, player: &Player) -> Act {
        self.since += TICK;
        match self.mind {
            Mind::Patrol { worked } => self.patrol(ctx, house, worked),
            Mind::Errand { worked } => self.run_errand(ctx, house, worked),
            Mind::Suspicious { hurry, search } => self.go_and_see(ctx, house, hurry, search),
            Mind::Search { seconds, stop, looked } => self.search(ctx, house, seconds, stop, looked),
            Mind::Chase { in_sight } => self.chase(ctx, house, in_sight),
            Mind::Stunned { seconds, angry } => self.recover(seconds, angry, Act::Reel),
            Mind::Held { seconds, angry } => self.recover(seconds, angry, Act::Held),
            Mind::Capture => {
                let offset = (player.feet - self.feet()).with_y(0.0);
                self.legs.face(offset);
                self.legs.lunge(offset.normalize_or_zero() * ((offset.length() - FACE_TO_FACE) * 8.0).min(CHASE_SPEED));
                Act::Grab
            }
        }
    }

    fn walk(&mut self, ctx: &Context, house: &mut House, goal: Vec3, speed: f32) -> Walk {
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
        if worked >= PLACING_SECONDS || self.legs.path.is_none() {
            self.devices.finish_errand(ctx, self.legs.path.is_some());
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
            self.mind = Mind::Search { seconds, stop: self.somewhere_near(ctx), looked: 0.0 };
            self.legs.halt();
        } else if self.walk(ctx, house, stop, PATROL_SPEED) == Walk::Arrived {
            let sweep = if looked < LOOK_SECONDS / 3.0 { 0.14 } else { -0.14 };
            self.legs.face(Quat::from_rotation_y(sweep) * self.legs.facing());
            self.mind = Mind::Search { seconds, stop, looked: looked + TICK };
        }
        Act::Search
    }

    /// A place near his lead that is a short walk away, and so not on the far side of a wall.
    fn somewhere_near(&self, ctx: &mut Context) -> Vec3 {
        for _ in 0..4 {
            let turn = Quat::from_rotation_y(ctx.rng.range(0.0..std::f32::consts::TAU));
            let place = self.lead + turn * Vec3::X * ctx.rng.range(1.5..SEARCH_RADIUS);
            let path = self.map.path(&ctx.world, self.feet(), place);
            if path.is_some_and(|path| path.cost() < 2.0 * SEARCH_RADIUS) {
                return place;
            }
        }
        self.feet()
    }

    fn chase(&mut self, ctx: &Context, house: &mut House, in_sight: f32) -> Act {
        let in_sight = if self.sees { in_sight + TICK } else { (in_sight - TICK).max(0.0) };
        self.mind = Mind::Chase { in_sight };
        if self.since < SHOUT_SECONDS {
            self.legs.face(self.lead - self.feet());
            return Act::Shout;
        }
        let speed = if in_sight >= SPRINT_AFTER { SPRINT_SPEED } else { CHASE_SPEED };
        if self.walk(ctx, house, self.lead, speed * self.difficulty.speed()) == Walk::Going {
            return Act::Stand;
        }
        self.legs.face(self.lead - self.feet());
        if self.unsensed > SHOUT_SECONDS {
            // He looks first where the player was heading.
            let stop = self.lead + self.lead_heading * SEARCH_RADIUS / 2.0;
            self.change_mind(Mind::Search { seconds: SEARCH_SECONDS, stop, looked: 0.0 });
        }
        if self.sees { Act::Shout } else { Act::Search }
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

    /// Takes hold of a player who is within his reach, or in the hiding place that he watched them enter.
    pub(super) fn grab(&mut self, ctx: &mut Context, player: &mut Player, happenings: &mut Vec<Happening>) {
        let place = match player.hidden {
            Some(hidden) if self.saw_hide => hidden.outside,
            Some(_) => return,
            None => player.feet,
        };
        let offset = place - self.feet();
        let reach = if self.velocity().length() < 0.1 || self.saw_hide { STRETCH } else { GRAB };
        let near = offset.with_y(0.0).length() < reach && offset.y.abs() < GRAB_HEIGHT && place.z <= KERB + GRAB;
        let running = self.state() == State::Chase && self.since >= SHOUT_SECONDS;
        if running && near && self.eyes().reach(ctx, place.with_y(player.eye.y), BODY, u32::MAX) {
            player.come_out(ctx);
            self.change_mind(Mind::Capture);
            happenings.push(What::Caught.at(self.eye()));
        }
    }
}
