//! The shell: floor, walls, windows and roof. It is 8 m from west to east (+X) and 10 m from north to south (+Z).

use std::f32::consts::{FRAC_PI_2, PI};

use misket::prelude::*;

use crate::{
    finishes::{BRASS, Finishes},
    kit::{Kit, arc, fretwork, turned},
};

const EAVES: f32 = 4.4;
const RIDGE: f32 = 6.8;
const THICKNESS: f32 = 0.3;
/// The height of the sills, and of the panelling that runs between them.
const SILL: f32 = 0.8;
const GLASS: Material = Material::glass(Color::hex(0xb8d4ff).alpha(0.05));

/// An arched window: where its middle is along the wall, half its width, where its arch starts, and its panes across.
struct Window {
    middle: f32,
    radius: f32,
    spring: f32,
    panes: u8,
}

pub fn build(kit: &mut Kit, finishes: &Finishes) {
    kit.add(finishes.floor, turned(0.0, -0.1, 0.0, 90.0), &Mesh::cuboid(vec3(10.4, 0.2, 8.4)));
    kit.solid([-5.0, -1.0, -6.0], [5.0, 0.0, 6.0]);

    let great = Window { middle: -1.15, radius: 1.6, spring: 3.3, panes: 6 };
    let tall = |middle| Window { middle, radius: 0.6, spring: 3.3, panes: 3 };
    kit.at(turned(0.0, 0.0, -5.0, 0.0), |kit| wall(kit, finishes, 4.0, RIDGE, &[great]));
    kit.at(turned(-4.0, 0.0, 0.0, 90.0), |kit| wall(kit, finishes, 5.0, EAVES, &[tall(-2.9), tall(-0.6), tall(4.0)]));
    kit.at(turned(4.0, 0.0, 0.0, -90.0), |kit| wall(kit, finishes, 5.0, EAVES, &[]));
    kit.at(turned(0.0, 0.0, 5.0, 180.0), |kit| wall(kit, finishes, 4.0, RIDGE, &[tall(-2.5), tall(2.5)]));
    for x in [-2.95, 0.65] {
        curtain(kit, finishes.velvet, vec3(x, 0.05, -4.72));
    }
    for side in [0.0, 180.0] {
        kit.at(turned(0.0, 0.0, 0.0, side), |kit| roof_slope(kit, finishes));
    }
}

/// A wall along X that faces +Z. Its windows are listed from left to right.
fn wall(kit: &mut Kit, finishes: &Finishes, half: f32, height: f32, windows: &[Window]) {
    let (mut left, end, top) = (-half - THICKNESS, half + THICKNESS, height + 0.3);
    kit.solid([left, 0.0, -1.0], [end, RIDGE, 0.05]);
    kit.slab(finishes.paint, [left, -0.2, -THICKNESS], [end, SILL, 0.0]);
    for opening in windows {
        let &Window { middle, radius, spring, .. } = opening;
        kit.slab(finishes.paint, [left, SILL, -THICKNESS], [middle - radius, top, 0.0]);
        let above = arc(radius).chain([vec2(-radius, top - spring), vec2(radius, top - spring)]);
        kit.add(finishes.paint, vec3(middle, spring, -THICKNESS / 2.0), &fretwork(above, THICKNESS));
        kit.at(Transform::at(middle, 0.0, 0.0), |kit| window(kit, finishes, opening));
        left = middle + radius;
    }
    kit.slab(finishes.paint, [left, SILL, -THICKNESS], [end, top, 0.0]);

    kit.slab(finishes.walnut, [-half, 0.0, 0.0], [half, SILL - 0.02, 0.01]);
    for (low, high, depth) in [(0.0, 0.18, 0.055), (SILL - 0.14, SILL - 0.04, 0.04), (SILL - 0.04, SILL + 0.01, 0.07)] {
        kit.block(finishes.walnut, [-half, low, 0.0], [half, high, depth]);
    }
    for x in (0..=(half * 4.0) as u8).map(|stile| f32::from(stile) / 2.0 - half) {
        kit.block(finishes.walnut, [x - 0.05, 0.1, 0.0], [x + 0.05, SILL - 0.1, 0.035]);
    }
}

fn window(kit: &mut Kit, finishes: &Finishes, &Window { radius, spring, panes, .. }: &Window) {
    let (wood, z) = (finishes.walnut, -0.16);
    let arch = |radius: f32, width: f32, depth| fretwork(arc(radius + width).chain(arc(radius).rev()), depth);
    kit.slab(GLASS, [-radius, SILL, z], [radius, spring + radius, z + 0.01]);
    kit.block(wood, [-radius - 0.16, SILL - 0.02, -THICKNESS], [radius + 0.16, SILL + 0.05, 0.14]);
    kit.add(wood, vec3(0.0, spring, -0.11), &arch(radius - 0.04, 0.16, 0.32));
    for x in [-radius - 0.04, radius + 0.04] {
        kit.block(wood, [x - 0.08, SILL, -0.27], [x + 0.08, spring, 0.05]);
    }
    for bar in 1..panes {
        let x = radius * (2.0 * f32::from(bar) / f32::from(panes) - 1.0);
        let half = if bar % 2 == 0 && panes > 3 { 0.045 } else { 0.02 };
        kit.block(wood, [x - half, SILL, z - half], [x + half, spring, z + 0.02 + half]);
        // The fanlight has a spoke for each bar.
        let spoke = Vec2::from_angle(PI * f32::from(bar) / f32::from(panes)) * radius;
        kit.beam(wood, [spoke.x / 3.0, spring + spoke.y / 3.0, z], [spoke.x, spring + spoke.y, z], [0.035, 0.05]);
    }
    for (share, half) in [(0.25, 0.02), (0.5, 0.02), (0.75, 0.02), (1.0, 0.045)] {
        let y = SILL.lerp(spring, share);
        kit.block(wood, [-radius, y - half, z - half], [radius, y + half, z + 0.015 + half]);
    }
    for ring in 1..=panes / 3 {
        kit.add(wood, vec3(0.0, spring, z), &arch(radius * f32::from(ring) / 3.0 - 0.02, 0.04, 0.06));
    }
}

/// A wavy line, drawn upwards.
fn curtain(kit: &mut Kit, cloth: Material, hem: Vec3) {
    let folds = (0..=48).map(|step| step as f32).map(|at| vec2(at / 80.0 - 0.3, 0.05 * sin(at * 0.62 + sin(at * 0.2))));
    let mesh = fretwork(folds.chain([vec2(0.3, 0.09), vec2(-0.3, 0.09)]), 3.3);
    kit.add(cloth, Transform::from(hem + Vec3::Y * 1.65).rotated(Quat::from_rotation_x(FRAC_PI_2).inverse()), &mesh);
    kit.beam(BRASS, [hem.x - 0.38, 3.37, hem.z], [hem.x + 0.38, 3.37, hem.z], [0.04, 0.04]);
}

/// The half of the roof that is over +X, with its half of each truss.
fn roof_slope(kit: &mut Kit, finishes: &Finishes) {
    let under = |x: f32, drop: f32, z: f32| [x, RIDGE.lerp(EAVES, x / 4.0) - drop, z];
    kit.beam(finishes.plaster, under(-0.2, -0.2, 0.0), under(4.5, -0.2, 0.0), [0.3, 10.6]);
    kit.block(finishes.walnut, [3.84, EAVES - 0.2, -5.0], [4.0, EAVES + 0.05, 5.0]);
    for x in [0.05, 2.0] {
        kit.beam(finishes.walnut, under(x, 0.16, -5.0), under(x, 0.16, 5.0), [0.2, 0.16]);
    }
    for z in (0..=16).map(|rafter| f32::from(rafter as u8) * 0.62 - 4.96) {
        kit.beam(finishes.walnut, under(0.0, 0.02, z), under(4.0, 0.02, z), [0.12, 0.08]);
    }
    for z in [-4.9, -2.3, 0.0, 2.3, 4.9] {
        kit.beam(finishes.walnut, under(0.0, 0.14, z), under(4.0, 0.14, z), [0.28, 0.2]);
        kit.block(finishes.walnut, [0.0, 5.3, z - 0.09], [2.4, 5.54, z + 0.09]);
        kit.beam(finishes.walnut, [4.1, 3.85, z], [2.3, 5.35, z], [0.16, 0.14]);
    }
}
