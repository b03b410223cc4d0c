//! Where his feet are. A foot on the ground is a fixed point in the world, so it can't slide: the legs bend to it.

use std::f32::consts::PI;

use misket::math::smoothstep;
use misket::prelude::*;

/// Half the distance between his shoes, in metres.
const STANCE: f32 = 0.16;
/// The farthest that he travels over one planted foot, in metres.
const STRIDE: f32 = 0.78;
/// A planted foot this many metres from its place under him lifts at once, in or out of turn.
const OVERSTRETCH: f32 = 0.46;
/// Standing, he shuffles once a foot is this many metres from its place, or turned this many radians from him.
const UNTIDY: [f32; 2] = [0.12, 0.6];
/// Seconds for both feet to step once: at a stroll, and flat out.
const CYCLE: [f32; 2] = [1.0, 0.56];
/// The most of a cycle that a foot spends on the ground. Under a half, he is running.
const MOST_PLANTED: f32 = 0.58;
/// The highest step up or down, in metres. Anything higher is furniture.
const TREAD: f32 = 0.4;
/// A move of this many metres in one tick is no walk: he was put there.
pub(super) const JUMP: f32 = 1.0;

/// Left is −1, and right is 1.
pub(super) const SIDES: [f32; 2] = [-1.0, 1.0];

/// One shoe, in the world.
#[derive(Clone, Copy, Default)]
pub(super) struct Foot {
    pub sole: Vec3,
    pub heading: Quat,
    /// How far through its swing it is, or `None` on the ground.
    pub swing: Option<f32>,
    /// Where it left the ground, measured from him.
    left: Vec3,
}

#[derive(Default)]
pub(super) struct Gait {
    pub feet: [Foot; 2],
    /// From 0, walking, to 1, running.
    pub haste: f32,
    /// The foot to lift next, and how much of the wait for it has passed.
    next: usize,
    wait: f32,
    was_at: Option<Vec3>,
}

impl Gait {
    /// Moves the feet under a body that has just arrived at `body`. Returns where one came down, if one did.
    pub fn step(&mut self, body: &Transform, velocity: Vec3, ground: impl Fn(Vec3) -> Option<f32>) -> Option<Vec3> {
        let homes = SIDES.map(|side| body.apply(Vec3::X * side * STANCE));
        if self.was_at.replace(body.position).is_none_or(|was| was.distance(body.position) > JUMP) {
            self.feet = homes.map(|sole| Foot { sole, heading: body.rotation, ..Foot::default() });
        }
        let velocity = velocity.with_y(0.0);
        let speed = velocity.length();
        self.haste += (smoothstep(1.8, 4.4, speed) - self.haste) * 0.15;
        let cycle = CYCLE[0].lerp(CYCLE[1], (speed / 4.6).min(1.0));
        let planted = (STRIDE / speed.max(0.01)).min(cycle * MOST_PLANTED);
        self.lift(body, homes, speed, cycle);

        let mut footfall = None;
        for (foot, home) in self.feet.iter_mut().zip(homes) {
            let Some(swing) = foot.swing else { continue };
            let swing = (swing + TICK / (cycle - planted)).min(1.0);
            // It lands as far ahead of him as it will be behind him when it next lifts.
            let mut landing = home + velocity * planted / 2.0;
            let tread = ground(landing + Vec3::Y * TREAD).filter(|y| (y - body.position.y).abs() < TREAD);
            landing.y = tread.unwrap_or(body.position.y);
            let height = (0.05 + 0.07 * speed.min(1.5) + 0.24 * self.haste) * sin(swing * PI).max(0.0);
            foot.sole = (body.position + foot.left).lerp(landing, smoothstep(0.0, 1.0, swing)) + Vec3::Y * height;
            foot.heading = foot.heading.slerp(body.rotation, swing).normalize();
            foot.swing = (swing < 1.0).then_some(swing);
            footfall = footfall.or(foot.swing.is_none().then_some(foot.sole));
        }
        footfall
    }

    /// The feet take turns, half a cycle apart, for as long as he moves or stands untidily.
    fn lift(&mut self, body: &Transform, homes: [Vec3; 2], speed: f32, cycle: f32) {
        let strays = [0, 1].map(|side| (self.feet[side].sole - homes[side]).with_y(0.0).length());
        let turned = self.feet.iter().any(|foot| foot.heading.angle_between(body.rotation) > UNTIDY[1]);
        let restless = speed > 0.1 || turned || strays[0].max(strays[1]) > UNTIDY[0];
        self.wait += TICK / (cycle / 2.0);
        for side in [self.next, 1 - self.next] {
            let foot = &mut self.feet[side];
            let due = restless && side == self.next && self.wait >= 1.0;
            if foot.swing.is_none() && (due || strays[side] > OVERSTRETCH) {
                (foot.swing, foot.left) = (Some(0.0), foot.sole - body.position);
                (self.next, self.wait) = (1 - side, 0.0);
            }
        }
    }
}
