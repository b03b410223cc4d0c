//! How what he senses changes his mind. Nothing else tells him where the player is.

use misket::prelude::*;

use super::{
    Neighbor, State,
    mind::{Mind, SEARCH_SECONDS},
    senses,
};
use crate::{
    happening::{Happening, What},
    house::{House, Room},
    items::Loose,
    player::Player,
};

/// At this much suspicion he goes to see. At 1 he is sure.
const DOUBT: f32 = 0.4;
/// Seconds that full suspicion takes to fade.
const FORGET_SECONDS: f32 = 6.0;
/// He feels someone who is this many metres from him, whichever way he faces.
const TOUCH: f32 = 0.7;
/// The loudness that fills the noise meter, in metres, and the seconds that the meter takes to fall.
const FULL_NOISE: f32 = 10.0;
const NOISE_FADE_SECONDS: f32 = 2.0;
/// The meter shows what sounds within this many metres of the player.
const OWN_NOISE: f32 = 2.5;
/// He notices a door left open or a broken pane from this many metres, and looks round it for this many seconds.
const TRACE_RANGE: f32 = 7.0;
const TRACE_SEARCH_SECONDS: f32 = 6.0;
/// A blow stuns him if it lands this many metres up, at this many m/s.
const HEAD: f32 = 1.35;
const BLOW: f32 = 3.0;
/// A stun lasts this many seconds, times `HARDENING` for each one before it. He forgets one in `SORE_SECONDS`.
pub const STUN_SECONDS: f32 = 2.5;
const HARDENING: f32 = 0.6;
const SORE_SECONDS: f32 = 30.0;
/// The player's trap shuts on him from this many metres, and holds him for this many seconds.
const SNARE: f32 = 0.55;
pub const HELD_SECONDS: f32 = 6.0;

impl Neighbor {
    pub(super) fn look(&mut self, ctx: &Context, house: &House, player: &Player, happenings: &mut Vec<Happening>) {
        let exposure = senses::exposure(house, player);
        self.visibility = exposure / senses::TORCH;
        self.saw_hide = player.hidden.is_some() && (self.saw_hide || (self.sees && self.suspicion >= DOUBT));
        if let Some(hidden) = player.hidden.filter(|_| self.saw_hide) {
            (self.lead, self.unsensed, self.sees) = (hidden.outside, 0.0, false);
            return self.give_chase(happenings);
        }

        let distance = self.feet().distance(player.feet);
        let awake = !matches!(self.state(), State::Stunned) && Room::at(player.feet) != Room::PlayersGarden;
        let touches = distance < TOUCH && player.hidden.is_none();
        self.sees = awake && (touches || self.eyes().see_player(ctx, player));
        self.unsensed += TICK;
        if !self.sees {
            let lingers = self.state() == State::Chase;
            self.suspicion = if lingers { 1.0 } else { (self.suspicion - TICK / FORGET_SECONDS).max(0.0) };
            return;
        }

        let gain = exposure * self.difficulty.senses() * TICK / senses::seconds_to_be_sure(distance);
        self.suspicion = if touches { 1.0 } else { (self.suspicion + gain).min(1.0) };
        if self.suspicion >= DOUBT {
            self.wonder(player.feet, false, SEARCH_SECONDS, happenings);
            self.lead_heading = player.velocity.with_y(0.0).normalize_or_zero();
        }
        if self.suspicion >= 1.0 {
            self.give_chase(happenings);
        }
    }

    pub(super) fn listen(&mut self, ctx: &Context, player: &Player, happenings: &mut Vec<Happening>) {
        self.noise = (self.noise - TICK / NOISE_FADE_SECONDS).max(0.0);
        let mut heard: Option<Happening> = None;
        for sound in happenings.iter().filter(|sound| sound.loudness() > 0.0) {
            if sound.at.distance(player.feet) < OWN_NOISE {
                self.noise = self.noise.max(sound.loudness() / FULL_NOISE).min(1.0);
            }
            let range = sound.loudness() * self.difficulty.senses();
            let distance = sound.at.distance(self.feet());
            // In a chase he has ears only for the player, and he never minds what he has kicked himself.
            let distracting = match sound.what {
                What::Thud(_) => self.is_angry() || distance < 1.2,
                What::Glass | What::Scream | What::Bell => self.is_angry() && self.sees,
                _ => false,
            };
            if distance <= range
                && !distracting
                && Room::at(sound.at) != Room::PlayersGarden
                && heard.is_none_or(|other| other.loudness() < sound.loudness())
                && self.eyes().earshot(ctx, &self.map, self.feet(), sound.at) <= range
            {
                heard = Some(*sound);
            }
        }
        let trusts_his_eyes = self.saw_hide || (self.sees && self.suspicion >= DOUBT);
        if let Some(sound) = heard.filter(|_| !trusts_his_eyes) {
            self.suspicion = self.suspicion.max(DOUBT / 2.0);
            self.wonder(sound.at, matches!(sound.what, What::Alarm | What::Snap), SEARCH_SECONDS, happenings);
        }
    }

    /// Keeps track of the doors that the player has left open and the panes that they have broken, until he sees them.
    pub(super) fn find_traces(&mut self, ctx: &Context, house: &House, happenings: &mut Vec<Happening>) {
        let door_at = |place: Vec3| house.doors.iter().find(|door| door.spot.at.distance(place) < 1.6);
        for happening in happenings.iter() {
            match (happening.what, door_at(happening.at)) {
                (What::Glass, _) => self.traces.push(happening.at),
                (What::Door { opening, by_player }, Some(door)) => {
                    let middle = door.spot.at + Vec3::Y;
                    self.traces.retain(|&trace| trace != middle);
                    self.traces.extend((opening && by_player).then_some(middle));
                }
                _ => {}
            }
        }
        let eyes = self.eyes();
        let shows = |trace: &Vec3| trace.distance(eyes.at) < TRACE_RANGE && eyes.see(ctx, *trace, 0.3);
        if let Some(index) = self.traces.iter().position(shows) {
            // One that he passes while he is already on the alert tells him nothing new.
            let trace = self.traces.swap_remove(index);
            if self.state() == State::Patrol {
                self.wonder(trace, false, TRACE_SEARCH_SECONDS, happenings);
            }
        }
    }

    /// Blows to the head, and the player's traps.
    pub(super) fn feel(&mut self, ctx: &mut Context, happenings: &mut Vec<Happening>) {
        self.sore = (self.sore - TICK / SORE_SECONDS).max(0.0);
        let (feet, angry) = (self.feet(), self.is_angry());
        let blow = ctx.physics.contacts().iter().find(|contact| {
            let thing = contact.other(self.legs.entity).is_some_and(|other| ctx.world.get::<Loose>(other).is_ok());
            thing && contact.began && contact.speed > BLOW && contact.point.y > feet.y + HEAD
        });
        if let Some(blow) = blow.filter(|_| !matches!(self.state(), State::Stunned | State::Held)) {
            if !angry {
                self.lead = feet + (blow.point - feet).with_y(0.0).normalize_or_zero() * 3.0;
            }
            let seconds = STUN_SECONDS * misket::math::pow(HARDENING, self.sore.ceil());
            self.sore += 1.0;
            self.change_mind(Mind::Stunned { seconds, angry });
            happenings.push(What::Stunned.at(self.eye()));
        }

        let underfoot =
            |(place, loose): &(&Transform, &mut Loose)| loose.armed && place.position.distance(feet) < SNARE;
        if let Some((_, trap)) = ctx.world.query_mut::<(&Transform, &mut Loose)>().find(underfoot) {
            trap.armed = false;
            if !angry {
                self.lead = feet;
            }
            self.change_mind(Mind::Held { seconds: HELD_SECONDS, angry });
            happenings.extend([What::Snap.at(feet), What::Grunt.at(self.eye())]);
        }
    }

    /// Whether he is after the player, or will be again as soon as he can move.
    pub fn is_angry(&self) -> bool {
        self.state() == State::Chase
            || matches!(self.mind, Mind::Stunned { angry: true, .. } | Mind::Held { angry: true, .. })
    }

    /// Takes a place as his new lead, and goes to see unless he has something more pressing to do.
    fn wonder(&mut self, place: Vec3, hurry: bool, search: f32, happenings: &mut Vec<Happening>) {
        (self.lead, self.lead_heading, self.unsensed) = (place, Vec3::ZERO, 0.0);
        match self.mind {
            Mind::Patrol { .. } | Mind::Errand { .. } => {
                self.change_mind(Mind::Suspicious { hurry, search });
                happenings.push(What::Grunt.at(self.eye()));
            }
            Mind::Search { .. } => self.change_mind(Mind::Suspicious { hurry, search }),
            Mind::Suspicious { hurry: already, .. } => self.mind = Mind::Suspicious { hurry: hurry || already, search },
            _ => {}
        }
    }

    fn give_chase(&mut self, happenings: &mut Vec<Happening>) {
        self.suspicion = 1.0;
        match &mut self.mind {
            Mind::Chase { .. } | Mind::Prowl { .. } | Mind::Capture => {}
            Mind::Stunned { angry, .. } | Mind::Held { angry, .. } => *angry = true,
            _ => {
                self.change_mind(Mind::Chase { in_sight: 0.0 });
                happenings.push(What::Shout.at(self.eye()));
            }
        }
    }
}
