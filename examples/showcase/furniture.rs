//! What stands in the room. Each piece is built about its own feet, facing +Z.

use std::f32::consts::{FRAC_PI_2, TAU};

use misket::prelude::*;

use crate::{
    finishes::{BRASS, Finishes, IRON, IVORY, RUG},
    kit::{Kit, hoop, lathe, turned},
};

pub const TABLE_TOP: f32 = 0.8;
const LEG: [(f32, f32); 7] =
    [(0.02, 0.0), (0.04, 0.4), (0.055, 0.5), (0.03, 0.56), (0.05, 0.6), (0.045, 0.62), (0.045, 0.76)];
const BOTTLE: [(f32, f32); 8] =
    [(0.0, 0.0), (0.4, 0.0), (0.42, 0.1), (0.42, 1.1), (0.36, 1.3), (0.18, 1.5), (0.13, 1.65), (0.13, 2.0)];
const FLASK: [(f32, f32); 9] = [
    (0.0, 0.0),
    (0.4, 0.0),
    (0.65, 0.25),
    (0.72, 0.55),
    (0.62, 0.9),
    (0.35, 1.15),
    (0.17, 1.35),
    (0.13, 1.6),
    (0.14, 2.0),
];

pub fn build(kit: &mut Kit, finishes: &Finishes) {
    kit.add(finishes.rug, vec3(-1.75, 0.0, -1.2), &Mesh::cuboid(vec3(RUG.x, 0.02, RUG.y)));
    kit.at(turned(-2.0, 0.0, -2.9, -20.0), |kit| armchair(kit, finishes, finishes.leather));
    kit.at(turned(1.9, 0.0, -3.5, -25.0), |kit| armchair(kit, finishes, finishes.velvet));
    kit.at(turned(-1.35, 0.0, 2.0, 12.0), |kit| table(kit, finishes));
    kit.at(turned(-0.25, 0.0, -3.9, 65.0), |kit| telescope(kit, finishes));
    kit.at(turned(2.05, 0.0, -1.4, 0.0), |kit| globe(kit, finishes));
    kit.at(turned(-3.72, 1.55, -1.8, 90.0), |kit| bottles(kit, finishes, &[(-0.8, 0.0), (-0.62, 0.04), (0.75, 0.0)]));
}

/// Loose crates, to be pushed about.
pub fn crates(ctx: &mut Context, finishes: &Finishes) -> Vec<Entity> {
    let board = |size, x, y, z| Mesh::bevelled_box(size, 0.012).transformed(&Transform::at(x, y, z));
    let brace = Transform::at(0.0, 0.0, 0.465).rotated(Quat::from_rotation_z(TAU / 8.0));
    let mut side = Mesh::cuboid(vec3(1.15, 0.13, 0.05)).transformed(&brace);
    for edge in [-0.435, 0.435] {
        side = side.merged(&board(vec3(0.75, 0.13, 0.13), 0.0, edge, 0.435));
    }
    side = side.merged(&board(vec3(0.13, 1.0, 0.13), 0.435, 0.0, 0.435));
    let slats = [-0.3, -0.1, 0.1, 0.3].map(|at| {
        let walls = Mesh::cuboid(vec3(0.9, 0.188, 0.9)).transformed(&Transform::at(0.0, at, 0.0));
        walls.merged(&Mesh::cuboid(vec3(0.8, 0.94, 0.188)).transformed(&Transform::at(0.0, 0.0, at)))
    });
    let sides = [0.0, 90.0, 180.0, 270.0].map(|turn| side.transformed(&turned(0.0, 0.0, 0.0, turn)));
    let mesh = ctx.add_mesh(sides.iter().chain(&slats).fold(Mesh::cube(0.79), Mesh::merged));
    let places = [(1.55, 0.35, 1.0, 20.0, 0.7), (1.57, 0.925, 0.98, -12.0, 0.45), (1.2, 0.25, 0.1, 50.0, 0.5)];
    let spawn = |(x, y, z, turn, side)| {
        let (place, body) = (turned(x, y, z, turn).scaled(Vec3::splat(side)), Body::dynamic().mass(25.0 * side));
        ctx.world.spawn((place, mesh, finishes.pine, body, Collider::cuboid(Vec3::ONE)))
    };
    places.map(spawn).into()
}

fn armchair(kit: &mut Kit, finishes: &Finishes, cover: Material) {
    let padded = |x, y, z| Mesh::bevelled_box(vec3(x, y, z), 0.07);
    let reclining = |x, y, z| Transform::at(x, y, z).rotated(Quat::from_rotation_x(-0.16));
    kit.solid([-0.45, 0.0, -0.45], [0.45, 0.7, 0.4]);
    kit.add(cover, vec3(0.0, 0.27, 0.0), &padded(0.8, 0.22, 0.76));
    kit.add(cover, vec3(0.0, 0.44, 0.07), &padded(0.58, 0.15, 0.68));
    for (x, height) in [(-0.2, 0.86), (0.0, 0.92), (0.2, 0.86)] {
        kit.add(cover, reclining(x, 0.33 + height / 2.0, -0.34), &padded(0.25, height, 0.18));
    }
    for side in [-1.0, 1.0] {
        let roll = Transform::at(side * 0.39, 0.6, 0.02).rotated(Quat::from_rotation_x(FRAC_PI_2));
        kit.add(cover, roll, &Mesh::capsule(0.095, 0.78));
        kit.add(cover, vec3(side * 0.36, 0.42, 0.0), &padded(0.15, 0.4, 0.74));
        kit.add(cover, reclining(side * 0.35, 0.88, -0.25), &padded(0.11, 0.52, 0.32));
        for z in [-0.3, 0.3] {
            kit.add(finishes.walnut, vec3(side * 0.32, 0.0, z), &lathe(&[(0.02, 0.0), (0.04, 0.2)]));
        }
    }
    let cushion = Transform::at(0.04, 0.67, -0.14).rotated(Quat::from_rotation_x(-0.35) * Quat::from_rotation_z(0.15));
    kit.add(finishes.plaster, cushion, &padded(0.36, 0.34, 0.13));
}

fn table(kit: &mut Kit, finishes: &Finishes) {
    kit.solid([-0.85, 0.0, -0.45], [0.85, TABLE_TOP, 0.45]);
    kit.block(finishes.walnut, [-0.85, TABLE_TOP - 0.05, -0.45], [0.85, TABLE_TOP, 0.45]);
    kit.block(finishes.walnut, [-0.76, 0.62, -0.37], [0.76, TABLE_TOP - 0.04, 0.37]);
    for (x, z) in [(-0.74, -0.35), (0.74, -0.35), (-0.74, 0.35), (0.74, 0.35)] {
        kit.add(finishes.walnut, vec3(x, 0.0, z), &lathe(&LEG));
    }
    kit.at(Transform::at(0.0, TABLE_TOP, 0.0), |kit| {
        bottles(kit, finishes, &[(0.3, -0.28), (0.47, -0.15), (0.66, -0.27), (0.15, -0.12)]);
        for (layer, cover, turn) in
            [(0.0, finishes.paint, 5.0), (1.0, finishes.velvet, -20.0), (2.0, finishes.leather, 12.0)]
        {
            kit.at(turned(0.55, layer * 0.05, 0.2, turn), |kit| {
                kit.slab(IVORY, [-0.13, 0.006, -0.09], [0.13, 0.044, 0.09]);
                kit.block(cover, [-0.14, 0.0, -0.1], [0.14, 0.007, 0.1]);
                kit.block(cover, [-0.14, 0.043, -0.1], [0.14, 0.05, 0.1]);
                kit.block(cover, [-0.14, 0.0, -0.105], [0.14, 0.05, -0.09]);
            });
        }
    });
}

/// Glass is sorted an entity at a time, so each bottle is one.
fn bottles(kit: &mut Kit, finishes: &Finishes, places: &[(f32, f32)]) {
    let kinds =
        [(&BOTTLE[..], 0x30b070, 0.16), (&FLASK, 0xff9a30, 0.12), (&BOTTLE, 0x4090ff, 0.12), (&FLASK, 0xff4060, 0.08)];
    for (&(x, z), (profile, hex, scale)) in places.iter().zip(kinds) {
        let (mesh, color) = (kit.ctx.add_mesh(lathe(profile)), Color::hex(hex));
        kit.copy(Material::glass(color.alpha(0.4)), Transform::at(x, 0.002, z).scaled(Vec3::splat(scale)), mesh);
        kit.add(finishes.pine, vec3(x, 2.0 * scale, z), &Mesh::cylinder(0.115 * scale, 0.3 * scale));
    }
}

fn tripod(kit: &mut Kit, wood: Material, spread: f32, height: f32) {
    kit.spawn(Vec3::Y * height / 2.0, Collider::cylinder(spread * 0.7, height));
    for foot in [0.0, 1.0, 2.0].map(|third| Vec2::from_angle(TAU * third / 3.0) * spread) {
        kit.beam(wood, [foot.x, 0.0, foot.y], [0.0, height, 0.0], [0.04, 0.045]);
    }
    kit.add(BRASS, Vec3::Y * height, &Mesh::cylinder(0.06, 0.12));
}

fn telescope(kit: &mut Kit, finishes: &Finishes) {
    tripod(kit, finishes.oak, 0.5, 1.35);
    kit.at(Transform::at(0.0, 1.48, 0.0).rotated(Quat::from_rotation_x(-1.1)), |kit| {
        for (along, radius, length) in [(-0.6, 0.02, 0.2), (-0.4, 0.042, 0.3), (0.15, 0.065, 0.9), (0.65, 0.085, 0.2)] {
            kit.add(BRASS, Vec3::Y * along, &Mesh::cylinder(radius, length));
        }
        kit.add(IRON, Vec3::ZERO, &Mesh::cylinder(0.072, 0.3));
    });
}

fn globe(kit: &mut Kit, finishes: &Finishes) {
    tripod(kit, finishes.walnut, 0.32, 0.62);
    let tilted = Transform::at(0.0, 1.0, 0.0).rotated(Quat::from_rotation_z(0.4));
    kit.add(finishes.globe, tilted.scaled(Vec3::splat(0.3)), &Mesh::sphere(1.0));
    kit.add(BRASS, tilted.position, &hoop(0.35, 0.018));
    kit.add(BRASS, tilted.rotated(Quat::from_rotation_x(FRAC_PI_2)), &hoop(0.33, 0.014));
}
