//! The stairs, the gallery that they lead to, and the books.

use misket::prelude::*;

use crate::{
    finishes::{BRASS, Finishes, IVORY},
    kit::{Kit, lathe, turned},
};

/// The gallery's floor, its west edge and its south edge.
const HEIGHT: f32 = 2.6;
const WEST: f32 = 1.2;
const SOUTH: f32 = -2.6;
/// The stairs rise northwards, between this X and the east wall.
const STRING: f32 = 2.7;
const STEPS: u8 = 13;
const GOING: f32 = 0.27;
const BINDINGS: [u32; 9] = [0x9c2f2a, 0x6e2430, 0x2c5c48, 0x2a4a78, 0xc08a3c, 0x7a4a2a, 0xd8c49c, 0x2f7078, 0xb4562c];

pub fn build(kit: &mut Kit, finishes: &Finishes) {
    let foot = SOUTH + GOING * f32::from(STEPS - 1);
    for step in 1..STEPS {
        let (y, z) = (HEIGHT * f32::from(step) / f32::from(STEPS), foot - GOING * f32::from(step - 1));
        kit.solid([STRING, 0.0, z - GOING], [4.0, y, z]);
        kit.slab(finishes.walnut, [STRING, 0.0, z - GOING], [4.0, y - 0.04, z]);
        kit.block(finishes.oak, [STRING, y - 0.05, z - GOING], [4.0, y, z + 0.04]);
        kit.block(finishes.oak, [STRING - 0.025, 0.0, z - 0.06], [STRING + 0.01, y - 0.1, z]);
        kit.block(finishes.velvet, [STRING + 0.3, y - 0.2, z - GOING], [3.75, y + 0.01, z + 0.05]);
    }
    kit.solid([WEST, HEIGHT - 0.25, -5.0], [4.0, HEIGHT, SOUTH]);
    kit.block(finishes.walnut, [WEST, HEIGHT - 0.25, -5.0], [4.0, HEIGHT - 0.04, SOUTH - 0.02]);
    kit.block(finishes.oak, [WEST - 0.06, HEIGHT - 0.05, -5.0], [4.0, HEIGHT, SOUTH + 0.04]);

    let (x, z) = (WEST + 0.08, SOUTH - 0.08);
    kit.solid([x - 0.08, 0.0, z - 0.08], [x + 0.08, HEIGHT, z + 0.08]);
    kit.block(finishes.walnut, [x - 0.08, 0.0, z - 0.08], [x + 0.08, HEIGHT - 0.1, z + 0.08]);
    for end in [[x + 0.55, HEIGHT - 0.2, z], [x, HEIGHT - 0.2, z - 0.55]] {
        kit.beam(finishes.walnut, [x, HEIGHT - 0.75, z], end, [0.09, 0.08]);
    }
    kit.beam(finishes.walnut, [STRING, 0.04, foot], [STRING, HEIGHT - 0.1, SOUTH], [0.36, 0.14]);
    balustrade(
        kit,
        finishes,
        &[vec3(STRING, 0.1, foot), vec3(STRING, HEIGHT, z), vec3(x, HEIGHT, z), vec3(x, HEIGHT, -4.9)],
    );

    let book = kit.ctx.add_mesh(Mesh::cube(1.0));
    for (place, bays, shelves) in [
        (turned(1.35, 0.0, -4.95, 0.0), 3, 6),
        (turned(1.5, HEIGHT, -4.95, 0.0), 2, 5),
        (turned(3.95, 0.0, -4.55, -90.0), 2, 6),
        (turned(3.95, HEIGHT, -4.7, -90.0), 2, 4),
        (turned(3.95, 0.0, 2.3, -90.0), 3, 7),
        (turned(1.3, 0.0, 4.95, 180.0), 3, 7),
    ] {
        kit.at(place, |kit| bookcase(kit, finishes, book, bays, shelves));
    }
}

/// A post at each corner, with a rail and balusters between.
fn balustrade(kit: &mut Kit, finishes: &Finishes, corners: &[Vec3]) {
    let turning = [(0.024, -0.1), (0.016, 0.16), (0.03, 0.24), (0.034, 0.32), (0.018, 0.52), (0.014, 0.92)];
    let baluster = kit.ctx.add_mesh(lathe(&turning));
    for &Vec3 { x, y, z } in corners {
        kit.block(finishes.walnut, [x - 0.06, y - 0.1, z - 0.06], [x + 0.06, y + 1.05, z + 0.06]);
        kit.block(finishes.walnut, [x - 0.08, y + 1.04, z - 0.08], [x + 0.08, y + 1.08, z + 0.08]);
        kit.add(BRASS, vec3(x, y + 1.135, z), &Mesh::sphere(0.06));
    }
    for pair in corners.windows(2) {
        let (from, to, up) = (pair[0], pair[1], Vec3::Y * 0.93);
        kit.beam(finishes.oak, (from + up).into(), (to + up).into(), [0.06, 0.08]);
        let fence = Transform::from((from + to + up) / 2.0).looking_at(to + up / 2.0);
        kit.spawn(fence, Collider::cuboid(vec3(0.08, 0.9, from.distance(to))));
        let count = ((to - from).with_y(0.0).length() / 0.15) as u8;
        for index in 1..count {
            kit.copy(IVORY, from.lerp(to, f32::from(index) / f32::from(count)).into(), baluster);
        }
    }
}

/// It runs along +X from its origin, and faces +Z.
fn bookcase(kit: &mut Kit, finishes: &Finishes, book: MeshHandle, bays: u8, shelves: u8) {
    const BAY: f32 = 0.85;
    const SHELF: f32 = 0.36;
    let (width, top) = (BAY * f32::from(bays), 0.12 + SHELF * f32::from(shelves));
    kit.solid([0.0; 3], [width, top, 0.33]);
    kit.slab(finishes.walnut, [0.0; 3], [width, top, 0.03]);
    kit.block(finishes.walnut, [-0.07, top - 0.03, 0.0], [width + 0.07, top + 0.07, 0.38]);
    for x in (0..=bays).map(|bay| BAY * f32::from(bay)) {
        kit.block(finishes.walnut, [x - 0.03, 0.0, 0.0], [x + 0.03, top, 0.33]);
    }
    for y in (0..shelves).map(|shelf| 0.12 + SHELF * f32::from(shelf)) {
        kit.block(finishes.oak, [0.0, y - 0.035, 0.0], [width, y, 0.31]);
        for x in (0..bays).map(|bay| BAY * f32::from(bay) + 0.035) {
            kit.at(Transform::at(x, y, 0.17), |kit| books(kit, finishes.spine, book, BAY - 0.07));
        }
    }
}

/// Sets of matching volumes, with the last one leaning on the rest.
fn books(kit: &mut Kit, spine: Material, book: MeshHandle, room: f32) {
    let (mut x, end) = (0.0, room - kit.rng.range(0.14..0.3));
    let (mut color, mut size) = (Color::BLACK, Vec3::ZERO);
    while x < end {
        if x == 0.0 || kit.rng.chance(0.55) {
            color = Color::hex(BINDINGS[kit.rng.below(BINDINGS.len())]);
            size = vec3(kit.rng.range(0.035..0.07), kit.rng.range(0.2..0.31), 0.2);
        }
        let place = Transform::at(x + size.x / 2.0, size.y / 2.0, kit.rng.range(-0.01..0.03));
        kit.copy(Material { color, ..spine }, place.scaled(size), book);
        x += size.x + 0.002;
    }
    let leaning = Transform::at(x + 0.055, 0.105, 0.0).rotated(Quat::from_rotation_z(0.35));
    kit.copy(Material { color, ..spine }, leaning.scaled(vec3(0.04, 0.21, 0.2)), book);
}
