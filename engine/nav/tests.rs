//! Sites built of boxes, and what a bake makes of them.

mod character;
mod doors;
mod ends;
mod routes;

use glam::{Quat, Vec3, Vec3Swizzles, vec3};

use super::*;
use crate::math;
use crate::scene::Transform;

/// Boxes: the scale of each transform is its size.
#[derive(Default)]
struct Site {
    boxes: Vec<Transform>,
    world: World,
}

impl Site {
    /// Level ground at height 0, reaching `half` from the origin each way.
    fn ground(half: f32) -> Self {
        let mut site = Self::default();
        site.block([-half, -0.5, -half], [half, 0.0, half]);
        site
    }

    fn block(&mut self, min: [f32; 3], max: [f32; 3]) -> &mut Self {
        let (min, max) = (Vec3::from(min), Vec3::from(max));
        self.boxes.push(Transform::from((min + max) / 2.0).scaled(max - min));
        self
    }

    /// A slab whose top runs from one point to another.
    fn ramp(&mut self, from: Vec3, to: Vec3, width: f32) -> &mut Self {
        let top = Transform::from((from + to) / 2.0).looking_at(to);
        self.boxes.push(top.then(&Transform::at(0.0, -0.1, 0.0).scaled(vec3(width, 0.2, from.distance(to)))));
        self
    }

    /// Steps 0.18 m high, 0.28 m deep and 1 m wide, climbing from `foot` towards `heading`.
    fn stairs(&mut self, foot: Vec3, heading: Vec3, steps: u8) -> &mut Self {
        let frame = Transform::from(foot).looking_at(foot + heading);
        for step in (0..steps).map(f32::from) {
            let tread = Transform::at(0.0, 0.18 * (step + 0.5), -0.28 * (step + 0.5)).scaled(vec3(1.0, 0.18, 0.28));
            self.boxes.push(frame.then(&tread));
        }
        self
    }

    /// A wall 0.2 m thick along the X of `frame`, longer than any site here, with a gap at its origin.
    fn wall_with_gap(&mut self, frame: Transform, gap: f32) -> &mut Self {
        for side in [-1.0, 1.0] {
            let half = Transform::at(side * (gap / 2.0 + 4.0), 1.25, 0.0).scaled(vec3(8.0, 2.5, 0.2));
            self.boxes.push(frame.then(&half));
        }
        self
    }

    /// Two storeys, 2.88 m apart, joined by a staircase that turns back on itself at a landing.
    fn two_storeys() -> Self {
        let mut site = Self::ground(5.0);
        site.stairs(vec3(1.0, 0.0, 0.5), Vec3::X, 8).block([3.24, 1.26, 0.0], [4.3, 1.44, 2.1]);
        site.stairs(vec3(3.24, 1.44, 1.6), Vec3::NEG_X, 8).block([-5.0, 2.68, -5.0], [1.0, 2.88, 5.0]);
        site
    }

    fn bake_for(&self, walker: Walker) -> Result<NavMap> {
        NavMap::from_triangles(self.boxes.iter().map(triangles).collect(), &self.world, walker)
    }

    fn bake(&self) -> NavMap {
        self.bake_for(Walker::default()).unwrap()
    }

    fn path(&self, from: Vec3, to: Vec3) -> Option<Path> {
        self.bake().path(&self.world, from, to)
    }

    /// How near a path comes to any upright box that stands on the ground.
    fn clearance(&self, path: &Path) -> f32 {
        let distance = |wall: &Transform, point: Vec3| {
            let local = wall.rotation.inverse() * (point - wall.position);
            (local.abs() - wall.scale / 2.0).max(Vec3::ZERO).xz().length()
        };
        let walls = &self.boxes[1..];
        samples(path).flat_map(|point| walls.iter().map(move |wall| distance(wall, point))).fold(f32::MAX, f32::min)
    }
}

fn triangles(block: &Transform) -> Vec<Triangle> {
    let axes = [[Vec3::X, Vec3::Y, Vec3::Z], [Vec3::Y, Vec3::Z, Vec3::X], [Vec3::Z, Vec3::X, Vec3::Y]];
    let faces = axes.into_iter().flat_map(|[out, u, v]| [[out, u, v], [-out, v, u]]);
    let halves = faces.flat_map(|[out, u, v]| {
        let [a, b, c, d] = [-u - v, u - v, u + v, v - u].map(|corner| block.apply((out + corner) / 2.0));
        [[a, b, c], [a, c, d]]
    });
    halves.collect()
}

/// A point for every 2 cm of a path.
fn samples(path: &Path) -> impl Iterator<Item = Vec3> {
    path.points().array_windows().flat_map(|&[from, to]| {
        let count = (from.distance(to) / 0.02) as u32 + 1;
        (0..=count).map(move |index| from.lerp(to, index as f32 / count as f32))
    })
}

fn end(path: &Path) -> Vec3 {
    *path.points().last().unwrap()
}

fn refusal(baked: Result<NavMap>) -> String {
    baked.err().unwrap().to_string()
}

#[test]
fn a_world_past_the_limits_is_refused() {
    assert!(refusal(Site::ground(5000.0).bake_for(Walker::default())).contains("limit is 160 m a side"));
    let mut tower = Site::ground(75.0);
    tower.block([-75.0, 3.0, -75.0], [75.0, 3.2, 75.0]).block([-75.0, 6.0, -75.0], [75.0, 6.2, 75.0]);
    assert!(refusal(tower.bake_for(Walker::default())).contains("limit is 10000000"));
}

#[test]
fn bad_input_is_named() {
    let (person, mut site) = (Walker::default(), Site::ground(1.0));
    assert!(refusal(Site::default().bake_for(person)).contains("no fixed collider"));
    assert!(refusal(site.bake_for(Walker { radius: f32::NAN, ..person })).contains("radius must be from 0 to 5"));
    assert!(refusal(site.bake_for(Walker { height: 0.0, ..person })).contains("height"));
    assert!(refusal(site.bake_for(Walker { step: 1.0, ..person })).contains("step"));
    assert!(refusal(site.bake_for(Walker { slope: 45.0, ..person })).contains("radians, not 45"));

    let door = site.world.spawn((Doorway { size: Vec3::ZERO, state: DoorState::Open },));
    assert!(refusal(site.bake_for(person)).contains("has no Transform"));
    site.world.insert(door, (Transform::IDENTITY,)).unwrap();
    assert!(refusal(site.bake_for(person)).contains("size above 0"));
    assert!(refusal(site.block([0.0; 3], [f32::NAN; 3]).bake_for(person)).contains("a corner at"));
}

#[test]
fn the_outline_of_a_yard_with_a_slanted_shed_is_a_few_lines() {
    let mut site = Site::ground(10.0);
    site.boxes.push(Transform::at(0.0, 0.5, 0.0).rotated(Quat::from_rotation_y(0.5)).scaled(vec3(4.0, 1.0, 4.0)));
    let (mut count, mut on_ground, mut on_roof) = (0, 0.0, 0.0);
    site.bake().outline(|from, to| {
        count += 1;
        *(if from.y > 0.5 { &mut on_roof } else { &mut on_ground }) += from.distance(to);
    });
    assert!((12..=22).contains(&count), "{count} lines");
    assert!((on_ground - (4.0 * 19.4 + 16.0 + std::f32::consts::TAU * 0.37)).abs() < 1.0, "{on_ground} m");
    assert!((on_roof - 4.0 * 3.4_f32).abs() < 0.6, "{on_roof} m");
}
