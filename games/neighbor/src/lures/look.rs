//! How a lure shows what it is doing. No rule depends on any of it.

use std::f32::consts::TAU;

use misket::prelude::*;

use crate::kit::{Builder, place};

/// The scale of a part that isn't there.
pub const UNSEEN: Vec3 = Vec3::splat(0.001);
/// Nothing moves further than this from the camera, in metres.
const IN_VIEW: f32 = 12.0;

/// Something that is so of a lure.
#[derive(Clone, Copy)]
pub enum When {
    /// It is sounding, or is going to.
    On,
    Sounding,
    Spoiled,
    /// The kettle has water in it, the sink is running over, or this telephone is ringing another.
    Primed,
}

/// What a part does meanwhile. Rates are in times a second.
#[derive(Clone, Copy)]
pub enum Act {
    /// It is somewhere else.
    Shift(Transform),
    /// Its emitter flows.
    Flow,
    /// It turns about an axis of its own, at a rate.
    Spin(Vec3, f32),
    /// It rocks about an axis of its own by so many degrees, at a rate.
    Rock(Vec3, f32, f32),
    /// It goes this far each way, at a rate.
    Bob(Vec3, f32),
    /// Its glow wavers about this much.
    Flicker(f32),
}

#[derive(Default)]
pub struct Look {
    /// Each with where it rests.
    parts: Vec<(When, Act, Entity, Transform)>,
    /// By [`When`].
    shown: [bool; 4],
}

impl Look {
    /// Gives a part something to do. It has one job only, so one that needs two is put in a group.
    pub fn on(&mut self, b: &Builder, part: Entity, when: When, act: Act) {
        let rest = *b.ctx.world.get::<Transform>(part).expect("a part has a place");
        self.parts.push((when, act, part, rest));
    }

    /// A group of parts that does something.
    pub fn group<'a>(&mut self, b: &'a mut Builder, at: impl Into<Transform>, when: When, act: Act) -> Builder<'a> {
        let group = b.group(at);
        self.on(&group, group.root, when, act);
        group
    }

    /// A group of parts that is there only sometimes.
    pub fn only<'a>(&mut self, b: &'a mut Builder, at: Vec3, when: When) -> Builder<'a> {
        self.group(b, Transform::from(at).scaled(UNSEEN), when, Act::Shift(at.into()))
    }

    /// A group of parts that is there except sometimes.
    pub fn unless<'a>(&mut self, b: &'a mut Builder, at: Vec3, when: When) -> Builder<'a> {
        self.group(b, at, when, Act::Shift(Transform::from(at).scaled(UNSEEN)))
    }

    /// Follows the state of a lure that stands `at` a place.
    pub fn show(&mut self, ctx: &mut Context, at: Vec3, state: [(When, bool); 4]) {
        let before = self.shown;
        state.into_iter().for_each(|(when, is_so)| self.shown[when as usize] = is_so);
        if before != self.shown {
            for &(when, act, part, rest) in &self.parts {
                match (act, self.shown[when as usize]) {
                    (Act::Shift(to), true) => place(&mut ctx.world, part, to),
                    (Act::Flow, is_so) => {
                        ctx.world.get_mut::<Emitter>(part).expect("what flows has an emitter").flow = f32::from(is_so)
                    }
                    _ => place(&mut ctx.world, part, rest),
                }
                ctx.world.snap(part);
            }
        }
        if self.shown[When::On as usize] && is_watched(ctx, at) {
            self.animate(ctx);
        }
    }

    fn animate(&self, ctx: &mut Context) {
        // An hour is a whole number of every part's turns, and keeps the angles exact.
        let seconds = (ctx.ticks() % (60 * 60 * 60)) as f32 * TICK;
        let (angle, is_calm) = (|rate: f32| (seconds * rate).fract() * TAU, ctx.settings().reduced_motion);
        for &(_, act, part, rest) in self.parts.iter().filter(|(when, ..)| self.shown[*when as usize]) {
            let turned = |axis: Vec3, radians: f32| rest.rotated(rest.rotation * Quat::from_axis_angle(axis, radians));
            let moved = match act {
                Act::Spin(axis, rate) => turned(axis, angle(rate)),
                // Reduced motion keeps what is slow, and stills what shakes or flashes.
                Act::Rock(_, _, rate) | Act::Bob(_, rate) if is_calm && rate > 1.0 => continue,
                Act::Rock(axis, degrees, rate) => turned(axis, degrees.to_radians() * sin(angle(rate))),
                Act::Bob(way, rate) => Transform { position: rest.position + way * sin(angle(rate)), ..rest },
                Act::Flicker(glow) if !is_calm => {
                    let waver = 1.0 + 0.25 * sin(angle(2.3)) * sin(angle(0.7));
                    ctx.world.get_mut::<Material>(part).expect("what flickers has a material").glow = glow * waver;
                    continue;
                }
                Act::Flicker(_) | Act::Shift(_) | Act::Flow => continue,
            };
            place(&mut ctx.world, part, moved);
        }
    }
}

fn is_watched(ctx: &Context, at: Vec3) -> bool {
    ctx.world.query::<(&Transform, &Camera)>().iter().any(|(eye, _)| eye.position.distance(at) < IN_VIEW)
}
