//! A carpenter's kit. Pieces of one material are merged into one mesh, so hundreds of them cost one draw call.

use std::f32::consts::{FRAC_PI_2, PI};

use misket::{hecs::Component, prelude::*};

pub struct Kit<'a> {
    pub ctx: &'a mut Context,
    /// Its own, so that the room is the same whatever the run's seed.
    pub rng: Rng,
    /// What positions are measured from.
    origin: Transform,
    merged: Vec<(Material, Mesh)>,
}

impl<'a> Kit<'a> {
    pub fn new(ctx: &'a mut Context) -> Self {
        Self { ctx, rng: Rng::new(7), origin: Transform::IDENTITY, merged: Vec::new() }
    }

    /// Builds something about its own origin.
    pub fn at(&mut self, place: Transform, build: impl FnOnce(&mut Self)) {
        let outer = self.origin;
        self.origin = outer.then(&place);
        build(self);
        self.origin = outer;
    }

    /// An entity of its own: a light, a collider or an emitter.
    pub fn spawn(&mut self, place: impl Into<Transform>, component: impl Component) -> Entity {
        self.ctx.world.spawn((self.origin.then(&place.into()), component))
    }

    /// One more of a shared mesh. These are drawn together too, and each can have its own colour.
    pub fn copy(&mut self, material: Material, place: Transform, mesh: MeshHandle) {
        self.ctx.world.spawn((self.origin.then(&place), mesh, material));
    }

    pub fn add(&mut self, material: Material, place: impl Into<Transform>, mesh: &Mesh) {
        let piece = mesh.transformed(&self.origin.then(&place.into()));
        let whole = match self.merged.iter().position(|(other, _)| *other == material) {
            Some(index) => self.merged.swap_remove(index).1.merged(&piece),
            None => piece,
        };
        self.merged.push((material, whole));
    }

    /// A bevelled box between two corners, with the grain along its longest side.
    pub fn block(&mut self, material: Material, from: [f32; 3], to: [f32; 3]) {
        let (place, size) = between(from, to);
        let (size, turn) = match size.max_position() {
            0 => (size, Quat::IDENTITY),
            1 => (vec3(size.y, size.x, size.z), Quat::from_rotation_z(FRAC_PI_2)),
            _ => (vec3(size.z, size.y, size.x), Quat::from_rotation_y(FRAC_PI_2)),
        };
        self.add(material, place.rotated(turn), &timber(size));
    }

    /// A timber of this height and width from one point to another.
    pub fn beam(&mut self, material: Material, from: [f32; 3], to: [f32; 3], [height, width]: [f32; 2]) {
        let (place, size) = between(from, to);
        let turn = place.looking_at(to.into()).rotation * Quat::from_rotation_y(FRAC_PI_2);
        self.add(material, place.rotated(turn), &timber(vec3(size.length(), height, width)));
    }

    /// A box with sharp edges, which meets its neighbours without a crack.
    pub fn slab(&mut self, material: Material, from: [f32; 3], to: [f32; 3]) {
        let (place, size) = between(from, to);
        self.add(material, place, &Mesh::cuboid(size));
    }

    /// A box that is felt but not seen.
    pub fn solid(&mut self, from: [f32; 3], to: [f32; 3]) {
        let (place, size) = between(from, to);
        self.spawn(place, Collider::cuboid(size));
    }

    pub fn finish(self) {
        for (material, mesh) in self.merged {
            let mesh = self.ctx.add_mesh(mesh);
            self.ctx.world.spawn((Transform::IDENTITY, mesh, material));
        }
    }
}

/// A place, turned anticlockwise as seen from above.
pub fn turned(x: f32, y: f32, z: f32, degrees: f32) -> Transform {
    Transform::at(x, y, z).rotated(Quat::from_rotation_y(degrees.to_radians()))
}

/// A shape spun from (radius, height) points.
pub fn lathe(profile: &[(f32, f32)]) -> Mesh {
    Mesh::lathe(&profile.iter().map(|&point| point.into()).collect::<Vec<_>>()).expect("a profile off the axis")
}

/// A shape sawn from a board.
pub fn fretwork(outline: impl IntoIterator<Item = Vec2>, depth: f32) -> Mesh {
    Mesh::extrusion(&outline.into_iter().collect::<Vec<_>>(), depth).expect("an outline that doesn't cross itself")
}

/// The upper half of a circle, from right to left.
pub fn arc(radius: f32) -> impl DoubleEndedIterator<Item = Vec2> {
    (0..=20).map(|step| PI * step as f32 / 20.0).map(move |angle| vec2(cos(angle), sin(angle)) * radius)
}

/// A level hoop.
pub fn hoop(radius: f32, wire: f32) -> Mesh {
    lathe(&[(radius, -wire), (radius + wire, 0.0), (radius, wire), (radius - wire, 0.0), (radius, -wire)])
}

/// Cutting off the four long edges catches the light as a rounded box would, with a tenth of the triangles.
fn timber(size: Vec3) -> Mesh {
    let (x, y, cut) = (size.z / 2.0, size.y / 2.0, (size.min_element() * 0.2).min(0.015));
    let half = [vec2(x, cut - y), vec2(x, y - cut), vec2(x - cut, y), vec2(cut - x, y)];
    fretwork(half.into_iter().chain(half.map(|point| -point)), size.x).transformed(&turned(0.0, 0.0, 0.0, 90.0))
}

fn between(from: [f32; 3], to: [f32; 3]) -> (Transform, Vec3) {
    let (from, to) = (Vec3::from(from), Vec3::from(to));
    (from.midpoint(to).into(), (to - from).abs())
}
