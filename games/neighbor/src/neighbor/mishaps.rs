//! What the player can do to him: blows, slammed doors, things underfoot and traps. Lengths are metres and times seconds.

use misket::prelude::*;

use super::{Neighbor, State, chase::SHOUT_SECONDS, mind::Mind, search::SEARCH_SECONDS, tricks::Trick};
use crate::{
    figure::Act,
    happening::{Happening, What},
    house::House,
    items::Loose,
    kit::{palette, splinters},
};

/// A blow stuns him if it lands this high, at this many m/s. A plate does if it breaks this near his eyes.
const HEAD: f32 = 1.35;
const BLOW: f32 = 3.0;
const IN_THE_FACE: f32 = 0.7;
pub const STUN_SECONDS: f32 = 2.5;
/// A slammed door stuns him within this distance, and otherwise sticks for as long.
const DOOR_IN_THE_FACE: f32 = 1.3;
const SLAM_SECONDS: f32 = 1.0;
/// He trips or slips above this speed, in m/s.
const HASTE: f32 = 3.0;
const TRIP_SECONDS: f32 = 2.2;
/// The player's trap shuts on him from this distance, and holds him for this long.
const SNARE: f32 = 0.55;
pub const HELD_SECONDS: f32 = 6.0;

impl Neighbor {
    pub(super) fn feel(&mut self, ctx: &mut Context, house: &mut House, happenings: &mut Vec<Happening>) {
        if self.state() != State::Chase {
            self.tricks.fade();
        }
        self.wrench_trap(ctx);
        if matches!(self.state(), State::Stunned | State::Held) {
            return;
        }
        if let Some(point) = self.blow(ctx, happenings) {
            if !self.is_angry() {
                let from = self.feet() + (point - self.feet()).with_y(0.0).normalize_or_zero() * 3.0;
                self.wonder(from, false, SEARCH_SECONDS, happenings);
            }
            self.stun(Trick::Blow, STUN_SECONDS, happenings);
        }
        if let Some(slam) = happenings.iter().find(|sound| sound.what == What::Slam).copied() {
            if slam.at.distance(self.feet() + Vec3::Y) < DOOR_IN_THE_FACE {
                self.stun(Trick::Slam, SLAM_SECONDS, happenings);
            } else {
                self.legs.jammed = Some((slam.at, SLAM_SECONDS * self.tricks.falls_for(Trick::Slam)));
            }
            self.legs.barges = self.tricks.sees_through(Trick::Slam);
        }
        self.legs.barges &= self.is_angry();
        self.stumble(ctx, house, happenings);
        self.step_in_trap(ctx, happenings);
    }

    /// Where something has just struck his head.
    fn blow(&self, ctx: &Context, happenings: &[Happening]) -> Option<Vec3> {
        let contact = ctx.physics.contacts().iter().find(|contact| {
            let thing = contact.other(self.legs.entity).is_some_and(|other| ctx.world.get::<Loose>(other).is_ok());
            thing && contact.began && contact.speed > BLOW && contact.point.y > self.feet().y + HEAD
        });
        let is_plate = |sound: &&Happening| sound.what == What::Smash && sound.at.distance(self.eye()) < IN_THE_FACE;
        contact.map(|contact| contact.point).or_else(|| Some(happenings.iter().find(is_plate)?.at))
    }

    /// Sets him reeling, unless he sees through the trick. Returns whether it did.
    pub(super) fn stun(&mut self, trick: Trick, seconds: f32, happenings: &mut Vec<Happening>) -> bool {
        let seconds = seconds * self.tricks.falls_for(trick);
        if seconds > 0.0 {
            self.change_mind(Mind::Stunned { seconds, angry: self.is_angry() });
            happenings.push(What::Stunned.at(self.eye()));
        }
        seconds > 0.0
    }

    /// He stands fallen furniture up again, whether or not it has brought him down first.
    fn stumble(&mut self, ctx: &mut Context, house: &mut House, happenings: &mut Vec<Happening>) {
        let (fallen, is_wet) = (house.props.fallen_at(self.feet()), house.lures.is_wet(self.feet()));
        let is_hasty = self.velocity().length() > HASTE;
        let slips = is_wet && is_hasty && !self.has_wet_feet;
        self.has_wet_feet = is_wet && (self.has_wet_feet || slips);
        if slips || (fallen.is_some() && (is_hasty || self.is_angry())) {
            self.stun(Trick::Trip, TRIP_SECONDS, happenings);
        }
        if let Some(index) = fallen {
            house.props.right(ctx, index);
        }
    }

    fn step_in_trap(&mut self, ctx: &mut Context, happenings: &mut Vec<Happening>) {
        let (feet, angry) = (self.feet(), self.is_angry());
        let is_underfoot =
            |(_, place, loose): &(Entity, &Transform, &Loose)| loose.armed && place.position.distance(feet) < SNARE;
        let found = ctx.world.query::<(Entity, &Transform, &Loose)>().iter().find(is_underfoot).map(|found| found.0);
        let Some(Ok(trap)) = found.map(|trap| ctx.world.get_mut::<Loose>(trap)) else { return };
        (trap.armed, self.snare) = (false, found);
        happenings.extend([What::Snap.at(feet), What::Grunt.at(self.eye())]);
        let seconds = HELD_SECONDS * self.tricks.falls_for(Trick::Trap);
        if seconds > 0.0 {
            self.lead = if angry { self.lead } else { feet };
            self.change_mind(Mind::Held { seconds, angry });
        }
    }

    /// A trap that has shut on him is no item any more, and he breaks it to get out. Another hangs in the garage.
    fn wrench_trap(&mut self, ctx: &mut Context) {
        let Some(trap) = self.snare else { return };
        if self.state() == State::Held {
            if ctx.world.get::<Loose>(trap).is_ok() {
                ctx.world.remove::<Loose>(trap).and(ctx.world.remove::<Collider>(trap)).ok();
            }
            return;
        }
        self.snare = None;
        if let Ok(place) = ctx.world.global(trap) {
            ctx.world.despawn(trap).ok();
            ctx.world.spawn((place, splinters(30, Vec3::splat(0.3), [palette::STEEL, palette::INK])));
        }
    }

    pub(super) fn recover(&mut self, seconds: f32, angry: bool, act: Act) -> Act {
        if self.since >= seconds {
            self.change_mind(if angry {
                Mind::Chase
            } else {
                Mind::Suspicious { hurry: false, search: SEARCH_SECONDS }
            });
            // He has shouted already.
            self.since = SHOUT_SECONDS;
        }
        act
    }
}
