//! The four locks on the basement door. They hang on its frame, and fall away as they are undone.

use misket::prelude::*;

use super::{Cue, Effect, Effects, Goal, target};
use crate::{
    chain::{Item, Lock},
    house::plan::DOOR_SIZE,
    items::enamel,
    kit::{Builder, palette::*, tilt},
};

const LINKS: usize = 7;

pub fn build(b: &mut Builder, effects: &mut Effects) {
    padlock(b, effects, Lock::Yellow);
    padlock(b, effects, Lock::Blue);
    boards(b, effects);
    panel(b, effects);
}

/// A padlock as big as a head, on a chain across the door.
fn padlock(b: &mut Builder, effects: &mut Effects, lock: Lock) {
    let (at, opened, paint) = (Goal::Lock(lock).handle(), Cue::Opened(lock), enamel(lock.needs().key_color()));
    let aim = target(b, Goal::Lock(lock), at + Vec3::Y * 0.05, [0.44, 0.46, 0.14]);
    effects.on(opened, aim, Effect::Vanish);
    for side in [-1.0, 1.0] {
        let staple = vec3(side * (DOOR_SIZE.x / 2.0 + 0.02), at.y + 0.32, 0.12);
        b.block(INK, staple - Vec3::Z * 0.05, [0.07, 0.13, 0.14]);
        // Each half hangs from its staple, so that it can swing down when the padlock is gone.
        let reach = at + Vec3::Y * 0.21 - staple;
        let hung = Transform::from(staple);
        let mut chain = b.group(hung.rotated(Quat::from_rotation_arc(Vec3::NEG_Y, reach.normalize())));
        let links = (reach.length() * LINKS as f32 * 1.5).ceil();
        for link in 0..links as usize {
            let y = -reach.length() * (link as f32 + 0.5) / links;
            chain.ring(STEEL, [0.0, y, 0.0], [0.07, 0.018, 0.13]).turn(90.0, 70.0 * (link % 2) as f32, 0.0);
        }
        effects.on(opened, chain.root, Effect::Move(hung));
    }
    let mut body = b.group(Transform::from(at).rotated(tilt(0.0, 0.0, at.x * 25.0)));
    body.ring(enamel(STEEL), [0.0, 0.13, 0.0], [0.22, 0.045, 0.26]).turn(90.0, 0.0, 0.0);
    body.block(paint, [0.0; 3], [0.29, 0.24, 0.11]);
    body.ball(INK, [0.0, 0.02, 0.052], [0.06, 0.06, 0.02]);
    body.block(INK, [0.0, -0.03, 0.052], [0.026, 0.08, 0.014]);
    let fallen = Transform::at(at.x * 1.9, 0.055, 0.35).rotated(tilt(-90.0, at.x * 150.0, 0.0));
    effects.on(opened, body.root, Effect::Fall(fallen));
}

fn boards(b: &mut Builder, effects: &mut Effects) {
    let (goal, opened) = (Goal::Lock(Lock::Boards), Cue::Opened(Lock::Boards));
    for (at, height) in [(goal.handle(), 0.5), (goal.handle().with_y(0.45), 0.36)] {
        let aim = target(b, goal, at, [1.3, height, 0.1]);
        effects.on(opened, aim, Effect::Vanish);
    }
    for (index, (y, lean, color)) in [(0.45, 7.0, PINE), (1.92, -13.0, OAK), (1.9, 11.0, PINE)].into_iter().enumerate()
    {
        let layer = index as f32;
        let mut board = b.group(Transform::at(-0.05, y, 0.07 + 0.03 * layer).rotated(tilt(0.0, 0.0, lean)));
        board.block(color, [0.0; 3], [1.42, 0.21, 0.045]);
        board.slab(color.mix(INK, 0.35), [0.1 - 0.15 * layer, 0.03, 0.022], [0.6, 0.01, 0.004]);
        for (x, y) in [(-0.63, 0.05), (-0.6, -0.05), (0.62, 0.04), (0.64, -0.05)] {
            board.ball(INK, [x, y, 0.025], [0.035, 0.035, 0.02]);
        }
        let fallen = Transform::at(-1.1, 0.025 + 0.045 * layer, 0.35).rotated(tilt(-90.0, lean, 0.0));
        effects.on(opened, board.root, Effect::Fall(fallen));
    }
}

/// The fuse box, and the bolt that its cable draws.
fn panel(b: &mut Builder, effects: &mut Effects) {
    let (goal, powered) = (Goal::Lock(Lock::Power), Cue::Opened(Lock::Power));
    let (at, bolt) = (goal.handle(), Transform::at(-0.55, 0.76, 0.1));
    target(b, goal, at, [0.66, 0.85, 0.24]);
    b.block(INK, [-0.86, 0.76, 0.08], [0.34, 0.2, 0.16]);
    b.pipe(RED, [at.x, at.y, 0.03], [at.x, 0.76, 0.03], 0.04);
    b.pipe(RED, [at.x - 0.02, 0.76, 0.03], [-0.9, 0.76, 0.03], 0.04);
    b.pipe(INK, [at.x + 0.1, at.y, 0.03], [at.x + 0.16, 3.0, 0.03], 0.04);
    let mut bar = b.group(bolt);
    bar.pipe(enamel(STEEL), [-0.2, 0.0, 0.0], [0.25, 0.0, 0.0], 0.08);
    effects.on(powered, bar.root, Effect::Move(Transform { position: bolt.position - Vec3::X * 0.36, ..bolt }));

    let mut case = b.group(Transform::from(at).rotated(tilt(0.0, 0.0, 3.0)));
    case.block(GREEN.mix(STEEL, 0.4), [0.0, 0.0, -0.03], [0.62, 0.8, 0.14]);
    case.block(INK, [-0.13, -0.02, 0.04], [0.22, 0.4, 0.03]);
    case.block(INK, [0.16, -0.02, 0.04], [0.07, 0.4, 0.03]);
    for stripe in 0..7 {
        case.slab([MUSTARD, INK][stripe % 2], [-0.225 + 0.075 * stripe as f32, -0.31, 0.042], [0.075, 0.07, 0.006]);
    }
    for y in [-0.16, 0.12] {
        case.block(enamel(BRASS), [-0.13, y, 0.07], [0.15, 0.04, 0.07]);
    }
    let lamp = case.ball(Material::glowing(RED, 4.0), [0.0, 0.29, 0.05], [0.11; 3]).entity;
    effects.on(Cue::FuseFitted, lamp, Effect::Paint(Material::glowing(MUSTARD, 4.0)));
    effects.on(powered, lamp, Effect::Paint(Material::glowing(GREEN, 6.0)));

    let socket = Transform::at(-0.13, -0.02, 0.09);
    let mut fuse = case.group(socket.scaled(Vec3::splat(0.001)));
    Item::Fuse.model(&mut fuse, false);
    effects.on(Cue::FuseFitted, fuse.root, Effect::Move(socket));

    let pivot = Transform::at(0.16, -0.02, 0.05);
    let mut lever = case.group(pivot.rotated(tilt(55.0, 0.0, 0.0)));
    lever.pipe(STEEL, [0.0; 3], [0.0, 0.0, 0.24], 0.03);
    lever.ball(enamel(RED), [0.0, 0.0, 0.25], [0.09; 3]);
    effects.on(powered, lever.root, Effect::Move(pivot.rotated(tilt(-55.0, 0.0, 0.0))));
}
