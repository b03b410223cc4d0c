//! Turns a collider's description into one of rapier's shapes, and refuses those that would break it.

use glam::Vec3;
use rapier3d::prelude::{SharedShape, TriMeshFlags};

use super::collider::Form;
use super::{Fault, MAX_LENGTH, is_bounded, require};

const MIN_LENGTH: f32 = 1e-4;
/// A million triangles.
const MAX_POINTS: usize = 3_000_000;
/// Around a round shape that an uneven scale has turned into a hull.
const SIDES: u32 = 16;

const BAD_SIZE: Fault = "its collider's sizes, once scaled, must be from 0.1 mm to 100 km";
const FLAT: Fault = "its collider needs a hull, but its points lie in one plane";

/// The shape at `scale`. If it has to be `solid`, triangles give their hull.
pub(super) fn build(form: &Form, scale: Vec3, solid: bool) -> Result<SharedShape, Fault> {
    let check = |size: Vec3| {
        require((size * scale).to_array().iter().all(|side| (MIN_LENGTH..=MAX_LENGTH).contains(side)), BAD_SIZE)
    };
    let check_round = |radius: f32, height| check(Vec3::new(2.0 * radius, height, 2.0 * radius));
    let shape = match *form {
        Form::Cuboid { size } => {
            check(size)?;
            SharedShape::cuboid(size.x / 2.0, size.y / 2.0, size.z / 2.0)
        }
        Form::Sphere { radius } => {
            check_round(radius, 2.0 * radius)?;
            SharedShape::ball(radius)
        }
        Form::Capsule { radius, height } => {
            check_round(radius, height)?;
            SharedShape::capsule_y((height / 2.0 - radius).max(0.0), radius)
        }
        Form::Cylinder { radius, height } => {
            check_round(radius, height)?;
            SharedShape::cylinder(height / 2.0, radius)
        }
        Form::Triangles(ref points) if !solid => return triangles(&scaled(&points.0, scale)?),
        Form::Triangles(ref points) | Form::Hull(ref points) => return hull(&scaled(&points.0, scale)?),
    };
    if scale == Vec3::ONE {
        return Ok(shape);
    }
    shape.scale_dyn(scale, SIDES).map(|shape| SharedShape(shape.into())).ok_or(BAD_SIZE)
}

fn scaled(points: &[Vec3], scale: Vec3) -> Result<Vec<Vec3>, Fault> {
    require(points.len() <= MAX_POINTS, "its collider has more than 3,000,000 points or 1,000,000 triangles")?;
    let points: Vec<Vec3> = points.iter().map(|&point| point * scale).collect();
    require(
        points.iter().copied().all(is_bounded),
        "its collider has a point that is not a number, or is past 100 km",
    )?;
    Ok(points)
}

fn hull(points: &[Vec3]) -> Result<SharedShape, Fault> {
    require(has_volume(points), FLAT)?;
    SharedShape::convex_hull(points).ok_or(FLAT)
}

/// Whether some point lies off the plane through three that are far apart.
fn has_volume(points: &[Vec3]) -> bool {
    let Some(&origin) = points.first() else { return false };
    let farthest = |measure: &dyn Fn(Vec3) -> f32| {
        let offsets = points.iter().map(|&point| point - origin);
        offsets.max_by(|&a, &b| measure(a).total_cmp(&measure(b))).unwrap_or_default()
    };
    let along = farthest(&Vec3::length).normalize_or_zero();
    let normal = along.cross(farthest(&|offset| along.cross(offset).length())).normalize_or_zero();
    points.iter().any(|&point| normal.dot(point - origin).abs() >= MIN_LENGTH)
}

fn triangles(corners: &[Vec3]) -> Result<SharedShape, Fault> {
    let has_area = |corner: &&[Vec3]| (corner[1] - corner[0]).cross(corner[2] - corner[0]).length() > 1e-10;
    let corners: Vec<Vec3> = corners.chunks_exact(3).filter(has_area).flatten().copied().collect();
    let indices = (0..corners.len() as u32).step_by(3).map(|first| [first, first + 1, first + 2]).collect();
    // Without this, a box that slides over a flat mesh trips on the edges between its triangles.
    let flags = TriMeshFlags::FIX_INTERNAL_EDGES_TWO_SIDED;
    SharedShape::trimesh_with_flags(corners, indices, flags).map_err(|_| "its collider has no triangle with an area")
}
