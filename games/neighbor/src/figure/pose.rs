//! What each act looks like from the hips up, as a function of time. The figure eases from one pose into the next.

use misket::math::smoothstep;
use misket::prelude::*;

use super::gait::SIDES;
use super::{Act, Chore};

/// Angles are radians, and hands are metres from his hips in the space of his chest.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    /// How far his hips sink.
    pub squat: f32,
    /// How his chest and head turn: up about X, left about Y, and over to the left about Z.
    pub chest: Vec3,
    pub head: Vec3,
    pub hands: [Vec3; 2],
    /// From 0, shut, to 1, wide open.
    pub jaw: f32,
    /// From −1, pleading, to 1, furious.
    pub frown: f32,
    /// From 0, shut, to 1, staring.
    pub eyes: f32,
    /// How far his hat has slid round his head: back, and over to the left. It never leaves it.
    pub hat: Vec2,
    /// From 0, lost in what he does, to 1, with his head turned to whatever he has noticed.
    pub heed: f32,
}

/// The same place for both hands, mirrored.
pub(super) fn both(x: f32, y: f32, z: f32) -> [Vec3; 2] {
    SIDES.map(|side| vec3(side * x, y, z))
}

/// Time that moves as a clock's hand does: a jerk `rate` times a second, and then a rest.
pub(super) fn ratchet(time: f32, rate: f32) -> f32 {
    ((time * rate).floor() + smoothstep(0.0, 0.35, (time * rate).fract())) / rate
}

impl Pose {
    pub const REST: Self = Self {
        squat: 0.0,
        chest: vec3(-0.06, 0.0, 0.0),
        head: Vec3::ZERO,
        hands: [vec3(-0.46, -0.1, -0.06), vec3(0.46, -0.1, -0.06)],
        jaw: 0.0,
        frown: 0.5,
        eyes: 0.62,
        hat: Vec2::ZERO,
        heed: 1.0,
    };

    /// His pose `time` seconds into an act. `swing` is how far his left foot is ahead of his right, in metres.
    pub fn of(act: Act, time: f32, swing: f32, haste: f32) -> Self {
        let moving = Self::walking(time, swing).mix(&Self::running(swing), haste);
        let wave = |rate: f32| sin(time * rate);
        match act {
            Act::Stand => moving,
            Act::Startle => Self::startled(time),
            Act::WindUp => Self::coiling(time),
            Act::Stall => Self::stalled(time),
            Act::Dismay => Self::dismayed(time),
            Act::Open => Self::opening(time),
            Act::Climb => Self::climbing(time),
            Act::Grab => Self::grabbing(time),
            Act::Search => {
                let sweep = sin(ratchet(time, 2.0) * 1.7);
                Self {
                    squat: 0.08,
                    chest: vec3(-0.32, sweep * 0.4, 0.0),
                    head: vec3(0.25, sweep * 0.6, sweep * -0.22),
                    hands: [vec3(-0.34, 0.05, 0.2), vec3(0.2, 1.06, -0.33)],
                    frown: 0.8,
                    eyes: 0.45,
                    ..moving
                }
            }
            Act::Shout => Self {
                squat: 0.07,
                chest: vec3(-0.2, 0.0, wave(40.0) * 0.04),
                head: vec3(0.3, 0.0, 0.0),
                hands: both(0.72, 0.98 + wave(34.0) * 0.06, -0.2),
                jaw: 1.0,
                frown: 1.0,
                eyes: 1.0,
                hat: vec2(0.22 + wave(34.0) * 0.05, 0.0),
                heed: 1.0,
            },
            Act::Reel => {
                let round = vec3(cos(time * 6.0), 0.0, wave(6.0));
                Self {
                    squat: 0.14,
                    chest: round * 0.2 + Vec3::X * 0.15,
                    head: round * -0.35,
                    hands: SIDES.map(|side| vec3(side * 0.85, 0.45 + side * round.z * 0.35, round.x * 0.25)),
                    jaw: 0.6,
                    frown: -1.0,
                    eyes: 0.8 + round.x * 0.2,
                    hat: vec2(0.15 + round.x * 0.15, round.z * 0.35),
                    heed: 1.0,
                }
            }
            Act::Held => Self {
                squat: 0.3 + wave(9.0) * 0.05,
                chest: vec3(-0.85 + wave(9.0) * 0.18, 0.0, wave(4.5) * 0.12),
                head: vec3(0.3, wave(13.0) * 0.3, 0.0),
                hands: both(0.16, 0.12, -0.5),
                jaw: 0.5,
                frown: 1.0,
                ..Self::REST
            },
            Act::Chore(chore) => Self::working(chore, time),
            Act::WindingDown(spent) => {
                let pleading = Self {
                    hands: [moving.hands[0], vec3(0.26, 0.5, -0.68)],
                    head: vec3(0.05, 0.0, 0.16),
                    jaw: 0.3 + 0.3 * sin(ratchet(time, 3.0) * 4.0),
                    frown: -1.0,
                    eyes: 0.8,
                    ..moving
                };
                let stopped = Self {
                    squat: 0.12,
                    chest: vec3(-0.14, 0.0, 0.07),
                    head: vec3(-0.25, 0.0, 0.3),
                    jaw: 0.4,
                    eyes: 0.0,
                    ..pleading
                };
                moving.mix(&pleading, smoothstep(0.0, 0.4, spent)).mix(&stopped, smoothstep(0.7, 1.0, spent))
            }
            Act::Cheer => Self {
                squat: 0.06 + wave(9.4) * 0.06,
                chest: vec3(0.08, wave(4.7) * 0.15, wave(4.7) * 0.1),
                head: vec3(0.0, 0.0, wave(4.7) * -0.16),
                hands: SIDES.map(|side| vec3(side * 0.74 + wave(4.7) * 0.12, 1.05, -0.15)),
                jaw: 0.55,
                frown: -0.6,
                eyes: 0.95,
                hat: vec2(0.12 + wave(9.4) * 0.08, wave(4.7) * 0.2),
                heed: 1.0,
            },
        }
    }

    /// A tin soldier's march: straight arms, and a rock from side to side.
    fn walking(time: f32, swing: f32) -> Self {
        Self {
            chest: vec3(-0.08, swing * 0.16, swing * 0.07),
            head: vec3(0.05, sin(ratchet(time, 1.0) * 0.9) * 0.22 - swing * 0.16, swing * -0.07),
            hands: SIDES.map(|side| vec3(side * 0.48, -0.1 + swing.abs() * 0.08, -0.06 - side * swing * 0.42)),
            ..Self::REST
        }
    }

    /// Bent forward, with both hands clawing the air ahead.
    fn running(swing: f32) -> Self {
        Self {
            squat: 0.05,
            chest: vec3(-0.36, swing * 0.25, swing * 0.05),
            head: vec3(0.36, swing * -0.25, 0.0),
            hands: SIDES.map(|side| vec3(side * 0.5, 0.62 + side * swing * 0.3, -0.48 - side * swing * 0.2)),
            jaw: 0.55 + swing.abs() * 0.5,
            frown: 1.0,
            eyes: 1.0,
            hat: vec2(swing.abs() * 0.25, swing * 0.12),
            heed: 1.0,
        }
    }

    fn working(chore: Chore, time: f32) -> Self {
        let (slow, quick) = (sin(ratchet(time, 2.0) * 1.3), sin(time * 8.0));
        let on_hip = vec3(-0.34, 0.1, 0.02);
        let (squat, bow, nod, hands) = match chore {
            Chore::Water => (0.02, -0.25, -0.3, [on_hip, vec3(0.34 + slow * 0.2, 0.25, -0.5)]),
            Chore::Listen => return Self::charmed(time),
            Chore::Peer => (0.03, -0.22, 0.2, both(0.1, 0.08, 0.34)),
            Chore::Oil => (0.0, 0.0, -0.35, [vec3(-0.2, 0.52, -0.55), vec3(0.02, 0.66 + quick * 0.03, -0.45)]),
            Chore::Hammer => (0.05, -0.3, -0.25, [vec3(-0.2, 0.25, -0.5), vec3(0.3, 0.62 + quick * 0.3, -0.5)]),
            Chore::Dust => (0.0, 0.04, 0.25, [on_hip, vec3(0.36 + quick * 0.15, 0.95 + slow * 0.1, -0.45)]),
            Chore::Place => (0.42, -0.8, -0.05, both(0.2 + quick * 0.05, 0.2, -0.62)),
        };
        let head = vec3(nod, slow * if chore == Chore::Peer { 0.6 } else { 0.15 }, 0.0);
        Self { squat, chest: vec3(bow, slow * -0.1, 0.0), head, hands, frown: 0.2, ..Self::REST }
    }

    /// He leans over with a hand cupped to his ear, and the other beats time.
    fn charmed(time: f32) -> Self {
        let (sway, beat) = (sin(time * 2.2), sin(time * 4.4));
        Self {
            squat: 0.04,
            chest: vec3(-0.05, 0.0, -0.26 + sway * 0.1),
            head: vec3(0.12, 0.35, -0.22),
            hands: [vec3(-0.86, 0.5 + beat * 0.14, -0.25), vec3(0.42, 0.8, -0.1)],
            jaw: 0.15,
            frown: -0.5,
            eyes: 0.4,
            heed: 0.0,
            ..Self::REST
        }
    }

    pub fn mix(&self, other: &Self, t: f32) -> Self {
        Self {
            squat: self.squat.lerp(other.squat, t),
            chest: self.chest.lerp(other.chest, t),
            head: self.head.lerp(other.head, t),
            hands: [0, 1].map(|side| self.hands[side].lerp(other.hands[side], t)),
            jaw: self.jaw.lerp(other.jaw, t),
            frown: self.frown.lerp(other.frown, t),
            eyes: self.eyes.lerp(other.eyes, t),
            hat: self.hat.lerp(other.hat, t),
            heed: self.heed.lerp(other.heed, t),
        }
    }
}
