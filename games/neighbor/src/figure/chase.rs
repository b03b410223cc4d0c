//! The poses that a hunt is read by. Each has an outline of its own, to be told from the rest across a room.

use misket::math::smoothstep;
use misket::prelude::*;

use super::gait::SIDES;
use super::pieces::round;
use super::pose::{Pose, both, ratchet};

/// How many notches he winds himself up by in a second.
const NOTCHES: f32 = 6.0;

impl Pose {
    /// An A: he jerks back bolt upright, with his arms stiff at his sides.
    pub fn startled(time: f32) -> Self {
        let jolt = smoothstep(0.45, 0.1, time);
        Self {
            chest: vec3(0.14 + 0.2 * jolt, 0.0, 0.0),
            head: vec3(-0.12, 0.0, 0.0),
            hands: both(0.95, 0.02 + 0.3 * jolt, 0.05),
            jaw: 0.3,
            frown: 0.0,
            eyes: 1.0,
            hat: vec2(0.2 + 0.25 * jolt, 0.0),
            ..Self::REST
        }
    }

    /// A slash: notch by notch he sinks and twists, with one arm cranking high behind him and the other thrust low.
    pub fn coiling(time: f32) -> Self {
        let notches = ratchet(time, NOTCHES);
        let (coil, crank) = ((0.3 + notches).min(1.0), round(notches * NOTCHES / 3.0) * 0.16);
        Self {
            squat: 0.36 * coil,
            chest: vec3(-0.4, -0.35, 0.36) * coil,
            head: vec3(0.4, 0.35, -0.2) * coil,
            hands: [vec3(-0.95, 0.4, -0.3), vec3(0.92 + crank.x, 0.82 + crank.y, 0.1)],
            jaw: 0.1,
            frown: 1.0,
            eyes: 1.0,
            hat: vec2(-0.08, 0.0),
            heed: 1.0,
        }
    }

    /// A puppet whose strings are let go: his head lolls, his arms dangle, and his eyes all but go out.
    pub fn stalled(time: f32) -> Self {
        let swing = sin(time * 7.0) * smoothstep(1.2, 0.0, time);
        Self {
            squat: 0.14,
            chest: vec3(-0.72, 0.0, -0.14),
            head: vec3(0.3, 0.0, -0.6),
            hands: SIDES.map(|side| vec3(side * 0.34 + 0.1, -0.04, -0.48 + side * swing * 0.14)),
            jaw: 0.7,
            frown: -0.1,
            eyes: 0.28,
            hat: vec2(-0.12, -0.3),
            heed: 0.0,
        }
    }

    /// A diamond: he clutches his head with his elbows out, and rocks. Towards the end, grief turns to anger.
    pub fn dismayed(time: f32) -> Self {
        let (rock, anger) = (sin(time * 5.0), smoothstep(1.8, 2.3, time));
        Self {
            squat: 0.05 + 0.1 * anger,
            chest: vec3(0.2 - 0.45 * anger, rock * 0.25, rock * 0.12),
            head: vec3(0.25, sin(time * 11.0) * 0.25, 0.0),
            hands: both(0.4, 1.02, -0.14),
            jaw: 0.9,
            frown: 2.0 * anger - 1.0,
            eyes: 0.9,
            hat: vec2(0.1, rock * 0.15),
            heed: 0.0,
        }
    }

    /// He bows to a handle with one arm out and the other cocked behind him, and tugs.
    pub fn opening(time: f32) -> Self {
        let tug = smoothstep(0.25, 0.5, time) * (0.5 + 0.5 * sin(time * 9.0));
        Self {
            squat: 0.1,
            chest: vec3(-0.42 + 0.14 * tug, 0.55, -0.1),
            head: vec3(0.15, -0.5, 0.0),
            hands: [vec3(-0.4, 0.14, 0.16), vec3(0.72 - 0.08 * tug, 0.52, -0.62 + 0.16 * tug)],
            frown: 0.7,
            heed: 0.5,
            ..Self::REST
        }
    }

    /// Folded flat, lower than the garage's shutter, he paws his way forward.
    pub fn climbing(time: f32) -> Self {
        let paw = sin(time * 8.0);
        Self {
            squat: 0.4,
            chest: vec3(-1.38, 0.0, paw * 0.08),
            head: vec3(1.1, 0.0, 0.0),
            hands: SIDES.map(|side| vec3(side * 0.46, 0.95 + side * paw * 0.18, -0.22)),
            jaw: 0.3,
            frown: 1.0,
            eyes: 1.0,
            hat: Vec2::ZERO,
            heed: 0.0,
        }
    }

    /// He flings his arms wide, lunges, claps them shut, and then hoists his catch and shakes it.
    pub fn grabbing(time: f32) -> Self {
        let [lunge, close, lift] =
            [(0.1, 0.28), (0.3, 0.45), (0.55, 0.95)].map(|(from, to)| smoothstep(from, to, time));
        let shake = lift * sin(time * 17.0);
        let hand = vec3(0.95, 0.9, -0.05).lerp(vec3(0.66, 0.95, -0.52), lunge).lerp(vec3(0.34, 0.86, -0.6), close);
        Self {
            squat: 0.05 * (lunge - lift),
            chest: vec3(0.12 - 0.4 * lunge + 0.3 * lift, shake * 0.12, shake * 0.07),
            head: vec3(0.1, 0.0, shake * -0.16),
            hands: SIDES.map(|side| hand * vec3(side, 1.0, 1.0) + vec3(0.0, 0.1 * shake - 0.12 * lift, 0.0)),
            jaw: 1.0 - 0.7 * (close - lift) - 0.3 * shake.abs(),
            frown: 1.0,
            eyes: 1.0,
            hat: vec2(0.2 - 0.15 * lift, shake * 0.2),
            heed: 1.0,
        }
    }
}
