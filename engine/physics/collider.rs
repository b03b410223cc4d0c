//! The components that give an entity a shape to collide with.

use std::sync::Arc;

use glam::Vec3;

use crate::scene::{Likeness, Mesh};

/// How far a flat mesh is made solid behind its face.
const PLANE_THICKNESS: f32 = 0.1;

/// A solid shape, centred on the entity and scaled with it. It belongs to the [`Body`](super::Body) or
/// [`Character`](super::Character) on the same entity or on the nearest ancestor, and is fixed if there is none.
#[derive(Clone, Debug, PartialEq)]
pub struct Collider {
    pub(super) form: Form,
    pub(super) offset: Vec3,
    pub(super) layers: u32,
}

/// Makes the entity's shape stop nothing, and only report what enters and leaves it as a
/// [`Contact`](super::Contact).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trigger;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Form {
    Cuboid {
        size: Vec3,
    },
    Sphere {
        radius: f32,
    },
    Capsule {
        radius: f32,
        height: f32,
    },
    Cylinder {
        radius: f32,
        height: f32,
    },
    Hull(Points),
    /// Three points a triangle.
    Triangles(Points),
}

/// Shared, so that a collider is cheap to copy, and equal only to its own copies, so that it is cheap to compare.
#[derive(Clone, Debug)]
pub(super) struct Points(pub Arc<[Vec3]>);

impl PartialEq for Points {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Collider {
    /// A box with sides of these lengths.
    pub const fn cuboid(size: Vec3) -> Self {
        Self::of(Form::Cuboid { size })
    }

    /// A ball.
    pub const fn sphere(radius: f32) -> Self {
        Self::of(Form::Sphere { radius })
    }

    /// An upright capsule. `height` is from tip to tip, and counts as at least twice the radius.
    pub const fn capsule(radius: f32, height: f32) -> Self {
        Self::of(Form::Capsule { radius, height })
    }

    /// An upright cylinder.
    pub const fn cylinder(radius: f32, height: f32) -> Self {
        Self::of(Form::Cylinder { radius, height })
    }

    /// The smallest convex solid around the points, which must not all lie in one plane.
    pub fn hull(points: impl IntoIterator<Item = Vec3>) -> Self {
        Self::of(Form::Hull(Points(points.into_iter().collect())))
    }

    /// The surface of a mesh, hollows and all. A dynamic body or a trigger needs an inside, and takes the hull.
    pub fn triangles(mesh: &Mesh) -> Self {
        let corners = mesh.indices.iter().map(|&index| mesh.vertices[index as usize].position);
        Self::of(Form::Triangles(Points(corners.collect())))
    }

    /// Moved from the entity's origin, along the entity's own axes.
    pub fn at(self, offset: Vec3) -> Self {
        Self { offset, ..self }
    }

    /// In these layers, one a bit, which a cast's [`Filter`](super::Filter) chooses among. The default is 1.
    pub fn layers(self, layers: u32) -> Self {
        Self { layers, ..self }
    }

    const fn of(form: Form) -> Self {
        Self { form, offset: Vec3::ZERO, layers: 1 }
    }

    /// The shape that a body takes from its mesh.
    pub(super) fn like(mesh: &Mesh) -> Self {
        let (size, center) = (mesh.bounds.size(), mesh.bounds.center());
        let radius = size.x.max(size.z) / 2.0;
        match mesh.likeness {
            Likeness::Box => {
                let added = Vec3::select(size.cmplt(Vec3::splat(1e-4)), Vec3::splat(PLANE_THICKNESS), Vec3::ZERO);
                Self::cuboid(size + added).at(center - added / 2.0)
            }
            Likeness::Sphere => Self::sphere(size.max_element() / 2.0).at(center),
            Likeness::Capsule => Self::capsule(radius, size.y).at(center),
            Likeness::Cylinder => Self::cylinder(radius, size.y).at(center),
            Likeness::Other => Self::triangles(mesh),
        }
    }
}
