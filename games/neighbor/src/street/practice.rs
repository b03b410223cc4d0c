//! What the player's garden has to practise on: cans to throw at, a hedge to creep under, and a cupboard to hide in.
//! All of it stands well to the side of the path.

use std::f32::consts::FRAC_PI_2;

use misket::prelude::*;

use crate::{
    furniture::HidingPlace,
    items::Loose,
    kit::{Builder, Kit, palette::*, turned},
};

/// The middles of the stack of cans, of the gap in the hedge, and of the cupboard's doors.
pub const CANS: Vec3 = vec3(-5.4, 1.4, 24.2);
pub const GAP: Vec3 = vec3(5.0, 0.6, 24.2);
pub const CUPBOARD: Vec3 = vec3(8.4, 1.3, 24.2);

/// In metres.
const CAN: Vec3 = vec3(0.17, 0.22, 0.17);
const SHELF: f32 = CANS.y - 1.5 * CAN.y;
/// A throw that passes this near the middle of the cans brings them down, in metres.
const HIT_WITHIN: f32 = 0.55;
/// The hedge's thickness, height and length, and the gap's, in metres.
const HEDGE: Vec3 = vec3(0.7, 1.75, 4.2);
const OPENING: Vec3 = vec3(HEDGE.x, 1.15, 1.3);
/// The cupboard's width, height and depth, in metres.
const CASE: Vec3 = vec3(1.15, 2.4, 0.8);

/// A component of a can that is still standing. It has no body until it is hit, so it costs the physics nothing.
struct Can;

pub fn build(ctx: &mut Context, kit: &Kit) {
    stall(&mut kit.at(ctx, turned(CANS.x, 0.0, CANS.z, 90.0)));
    for (row, color) in [RED, BLUE, GREEN].into_iter().enumerate() {
        for column in 0..3 - row {
            let along = (column as f32 - (2 - row) as f32 / 2.0) * (CAN.z + 0.03);
            let mut can = kit.at(ctx, vec3(CANS.x, SHELF + (row as f32 + 0.5) * CAN.y, CANS.z + along));
            // The stall has its back to the moon, so they glow a little in place of a lamp.
            can.rod(Material::glowing(CREAM, 0.45), Vec3::ZERO, CAN);
            can.rod(Material::glowing(color, 0.7), Vec3::ZERO, CAN * vec3(1.03, 0.55, 1.03));
            let can = can.root;
            ctx.world.insert(can, (Can,)).ok();
        }
    }
    hedge(&mut kit.at(ctx, GAP.with_y(0.0)));

    let inside = CUPBOARD.with_y(0.0) + Vec3::X * CASE.z / 2.0;
    let place = turned(inside.x, 0.0, inside.z, -90.0);
    cupboard(&mut kit.at(ctx, place));
    let hiding = HidingPlace { inside, outside: CUPBOARD.with_y(0.0) - Vec3::X * 0.55, yaw: FRAC_PI_2 };
    ctx.world.spawn((place.then(&Transform::at(0.0, CASE.y / 2.0, 0.0)), Collider::cuboid(CASE), hiding));
}

pub fn is_in_the_gap(feet: Vec3) -> bool {
    (feet - GAP).abs().cmplt(OPENING.with_y(2.0) / 2.0).all()
}

/// Sends the cans flying if a throw has reached them, and says whether one has.
pub fn knock_cans(ctx: &mut Context) -> bool {
    let is_hit = |(loose, place): (&Loose, &Transform)| loose.thrown && place.position.distance(CANS) < HIT_WITHIN;
    if !ctx.world.query::<(&Loose, &Transform)>().iter().any(is_hit) {
        return false;
    }
    let standing: Vec<_> =
        ctx.world.query::<(Entity, &Transform, &Can)>().iter().map(|(can, place, _)| (can, place.position)).collect();
    for &(can, at) in &standing {
        let scatter = (at - CANS.with_y(SHELF)) * vec3(0.0, 3.0, 7.0) + vec3(1.2, 0.8, 0.2);
        let body = Body::dynamic().mass(0.2).bouncy(0.3).damped(0.1, 1.0).moving(scatter).spinning(scatter * 4.0);
        ctx.world.remove::<Can>(can).ok();
        ctx.world.insert(can, (Collider::cuboid(CAN), body)).ok();
    }
    !standing.is_empty()
}

/// A fairground's, facing +Z. Its back stops a miss, so that the apple drops where it can be found.
fn stall(b: &mut Builder) {
    b.block(OAK, [0.0, SHELF / 2.0 - 0.03, 0.0], [0.14, SHELF - 0.06, 0.14]).solid();
    b.block(Material::glowing(PINE, 0.2), [0.0, SHELF - 0.03, 0.0], [0.75, 0.06, 0.28]).solid();
    b.solid([0.0, 1.2, -0.6], [2.2, 2.4, 0.2]);
    for stripe in 0..7 {
        let (x, is_even) = ((stripe as f32 - 3.0) * 0.31, stripe % 2 == 0);
        b.block(Material::glowing(PLUM, if is_even { 0.3 } else { 0.15 }), [x, 1.15, -0.55], [0.3, 2.3, 0.06]);
        let awning = Material::glowing(if is_even { RED } else { CREAM }, 0.25);
        b.block(awning, [x, 2.33, -0.2], [0.32, 0.04, 0.9]).turn(18.0, 0.0, 0.0);
        b.rod(awning, [x, 2.16, 0.23], [0.31, 0.03, 0.22]).turn(90.0, 0.0, 0.0);
        b.ball(Material::glowing(LAMPLIGHT, 5.0), [x, 2.0, 0.2], [0.06; 3]);
    }
    for side in [-1.0, 1.0] {
        b.block(OAK, [side * 1.12, 1.22, -0.55], [0.12, 2.44, 0.14]);
    }
}

/// It runs along Z, with a low arch through its middle.
fn hedge(b: &mut Builder) {
    let (leaves, mut rng) = ([Color::hex(0x2f8a5c), Color::hex(0x3c9458), Color::hex(0x58a048)], Rng::new(5));
    let wing = (HEDGE.z - OPENING.z) / 2.0;
    let top = HEDGE.y - OPENING.y;
    for side in [-1.0, 1.0] {
        b.block(leaves[0], [0.0, HEDGE.y / 2.0, side * (OPENING.z + wing) / 2.0], HEDGE.with_z(wing)).solid();
    }
    b.block(leaves[0], [0.0, OPENING.y + top / 2.0, 0.0], [HEDGE.x, top, OPENING.z + 0.2]).solid();
    for tuft in 0..150 {
        // Evenly along it and anywhere up it, on each face in turn and over the top.
        let z = (tuft as f32 / 149.0 - 0.5) * (HEDGE.z - 0.1);
        let lowest = if z.abs() < OPENING.z / 2.0 + 0.2 { OPENING.y + 0.3 } else { 0.1 };
        let at = match tuft % 3 {
            0 => vec3(rng.range(-0.12..0.12), HEDGE.y - 0.08, z),
            face => vec3((face as f32 - 1.5) * 0.42, lowest.lerp(HEDGE.y - 0.1, (tuft as f32 * 0.206).fract()), z),
        };
        let size = rng.range(0.55..0.78);
        b.ball(leaves[rng.below(3)], at, vec3(0.8, 0.85, 1.0) * size).turn(rng.range(-30.0..30.0), 0.0, 0.0);
        if tuft % 7 == 1 {
            b.ball(PINK, at + Vec3::X * at.x.signum() * size * 0.38, [0.07; 3]);
        }
    }
    for step in -2..4 {
        let at = [step as f32 * 0.72, 0.01, rng.range(-0.1..0.1)];
        b.rod(STEEL, at, [0.5, 0.04, 0.62]).turn(0.0, rng.range(0.0..180.0), 0.0);
    }
}

/// Louvred like those in his house, with a roof for the rain. It faces +Z, about its own middle.
fn cupboard(b: &mut Builder) {
    let front = CASE.z / 2.0 - 0.04;
    b.block(TEAL, [0.0, 1.15, -front], [1.1, 2.2, 0.06]);
    b.block(INK, [0.0, 1.15, 0.04 - front], [1.0, 2.1, 0.02]);
    b.block(TEAL, [0.0, 0.11, 0.0], [CASE.x, 0.22, CASE.z]);
    b.block(TEAL, [0.0, 2.23, 0.0], [CASE.x, 0.18, CASE.z]);
    b.block(TEAL, [0.0, 2.41, 0.0], [0.36, 0.36, CASE.z - 0.02]).turn(0.0, 0.0, 45.0);
    for side in [-1.0, 1.0] {
        b.block(RED, [side * 0.35, 2.5, 0.02], [0.86, 0.07, 1.0]).turn(0.0, 0.0, side * -28.0);
        b.block(TEAL, [side * 0.52, 1.15, 0.0], [0.07, 2.1, 0.78]);
        b.block(TEAL, [side * 0.25, 0.5, front], [0.49, 0.55, 0.05]);
        b.block(CREAM, [side * 0.25, 0.48, front + 0.02], [0.32, 0.34, 0.04]);
        b.block(TEAL, [side * 0.46, 1.46, front], [0.07, 1.4, 0.05]);
        b.ball(BRASS, [side * 0.06, 0.72, front + 0.06], [0.07; 3]);
    }
    for louvre in 0..15 {
        b.slab(CREAM, [0.0, 0.795 + louvre as f32 * 0.0914, front], [0.88, 0.036, 0.012]).turn(-30.0, 0.0, 0.0);
    }
}
