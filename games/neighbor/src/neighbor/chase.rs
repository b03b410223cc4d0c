//! Running the player down, and taking hold of them. Lengths are metres, times seconds and speeds m/s.

use misket::prelude::*;

use super::{
    Neighbor, State,
    legs::{KERB, Walk},
    mind::{CHASE_SPEED, Mind, SEARCH_RADIUS, SEARCH_SECONDS, SHOUT_SECONDS, SUSPICIOUS_SPEED},
    senses::BODY,
};
use crate::{
    figure::Act,
    happening::{Happening, What},
    house::House,
    player::Player,
};

/// He reaches this after having the player in sight for so long.
const SPRINT_SPEED: f32 = 5.2;
const SPRINT_AFTER: f32 = 3.0;
/// His grab on the run, and at full stretch over a table.
const GRAB: f32 = 1.0;
const STRETCH: f32 = 1.6;
/// How far above his own the player's feet may be: on the run, and when he has stopped to reach up.
const GRAB_HEIGHT: f32 = 1.3;
const TIPTOE: f32 = 2.2;
/// He grasps for this long from each side of someone who is out of reach, within this distance of them.
const GRASP_SECONDS: f32 = 0.7;
const PROWL_RADIUS: f32 = 2.5;
/// He runs again when they have moved this far, or he has lost them for this long.
const BOLTED: f32 = 0.5;
const LOST_SECONDS: f32 = 2.0;
/// His lunge stops this far short, so that his face fills the view.
const FACE_TO_FACE: f32 = 0.9;

impl Neighbor {
    pub(super) fn chase(&mut self, ctx: &Context, house: &mut House, in_sight: f32) -> Act {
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
        } else if self.sees {
            self.mind = Mind::Prowl { quarry: self.lead, stop: self.feet(), grasped: 0.0 };
            self.legs.halt();
        }
        Act::Search
    }

    /// Circles below someone who has climbed where he can't, trying one side after another.
    pub(super) fn prowl(
        &mut self,
        ctx: &mut Context,
        house: &mut House,
        quarry: Vec3,
        stop: Vec3,
        grasped: f32,
    ) -> Act {
        if (self.lead - quarry).with_y(0.0).length() > BOLTED || self.unsensed > LOST_SECONDS {
            self.mind = Mind::Chase { in_sight: 0.0 };
            self.legs.halt();
        } else if grasped >= GRASP_SECONDS {
            let stop = self.somewhere_near(ctx, self.lead.with_y(self.feet().y), PROWL_RADIUS);
            self.mind = Mind::Prowl { quarry, stop, grasped: 0.0 };
            self.legs.halt();
        } else if self.walk(ctx, house, stop, SUSPICIOUS_SPEED) == Walk::Arrived {
            self.legs.face(self.lead - self.feet());
            self.mind = Mind::Prowl { quarry, stop, grasped: grasped + TICK };
            return Act::Grab;
        }
        Act::Stand
    }

    /// Closes on a player who has been caught.
    pub(super) fn lunge(&mut self, player: &Player) -> Act {
        let offset = (player.feet - self.feet()).with_y(0.0);
        self.legs.face(offset);
        self.legs.lunge(offset.normalize_or_zero() * ((offset.length() - FACE_TO_FACE) * 8.0).min(CHASE_SPEED));
        Act::Grab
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
        let highest = if matches!(self.mind, Mind::Prowl { .. }) { TIPTOE } else { GRAB_HEIGHT };
        let near = offset.with_y(0.0).length() < reach
            && (-GRAB_HEIGHT..highest).contains(&offset.y)
            && place.z <= KERB + GRAB;
        let running = self.state() == State::Chase && self.since >= SHOUT_SECONDS;
        if running && near && self.eyes().reach(ctx, place.with_y(player.eye.y), BODY, u32::MAX) {
            player.come_out(ctx);
            self.change_mind(Mind::Capture);
            happenings.push(What::Caught.at(self.eye()));
        }
    }
}
