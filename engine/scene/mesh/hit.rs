//! Where a ray meets a mesh, for picking.

use glam::Vec3;

use super::Mesh;

/// Boxes and triangles count as larger by this fraction, so that rounding opens no gap along an edge.
const SLACK: f32 = 1e-5;

impl Mesh {
    /// The least `t` of 0 or more for which `origin + t * direction` is on a triangle, and that triangle's normal,
    /// all in the mesh's own space. A triangle isn't drawn from behind, so it isn't hit from behind either.
    pub(crate) fn hit(&self, origin: Vec3, direction: Vec3) -> Option<(f32, Vec3)> {
        if !self.bounds_are_hit(origin, direction) {
            return None;
        }
        let hits = self.corners().filter_map(|corners| hit_triangle(corners, origin, direction));
        hits.min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// The ray is in the box while it is between the two sides of every axis.
    fn bounds_are_hit(&self, origin: Vec3, direction: Vec3) -> bool {
        let margin = self.bounds.size().max_element() * SLACK;
        let (low, high) = (self.bounds.min - origin - margin, self.bounds.max - origin + margin);
        let (a, b) = (low / direction, high / direction);
        a.min(b).max_element().max(0.0) <= a.max(b).min_element()
    }
}

/// Solves `origin + t * direction = a + u * (b - a) + v * (c - a)` by Cramer's rule.
fn hit_triangle([a, b, c]: [Vec3; 3], origin: Vec3, direction: Vec3) -> Option<(f32, Vec3)> {
    let normal = (b - a).cross(c - a);
    let approach = -direction.dot(normal);
    if approach <= 0.0 {
        return None;
    }
    let sweep = (origin - a).cross(direction);
    let [t, u, v] = [(origin - a).dot(normal), (c - a).dot(sweep), (a - b).dot(sweep)].map(|part| part / approach);
    (t >= 0.0 && u >= -SLACK && v >= -SLACK && u + v <= 1.0 + SLACK).then(|| (t, normal.normalize_or(Vec3::Y)))
}
