//! Keeps fast bodies on their own side of thin walls.
//!
//! rapier sweeps a fast body along its path and stops it at the first touch. But it doesn't sweep against what the
//! body touches already, so a rod that has struck with one end can swing the rest of itself through. A ray along
//! the path of each part's centre catches that.

use glam::Vec3;
use rapier3d::prelude::{Collider, Pose, QueryFilter, Ray, RigidBody, RigidBodyHandle};

use super::{Physics, TICK, tagged_entity};

/// Above this many m/s a body counts as thrown.
const THROWN: f32 = 3.0;

/// Has rapier sweep a thrown body against moving things, as well as fixed ones. It never sweeps two such bodies
/// against each other, so a door or a resting plank must not count as one.
pub(super) fn mark(body: &mut RigidBody) {
    body.enable_ccd(body.linvel().length() > THROWN);
}

/// A surface that a body has gone through.
struct Crossing {
    /// Towards the side that the body came from.
    normal: Vec3,
    /// Of the surface.
    velocity: Vec3,
}

impl Physics {
    /// After a step: if a thrown body has gone through something, puts it back and bounces it off.
    pub(super) fn catch(&mut self, handle: RigidBodyHandle) {
        let body = &self.rapier.bodies[handle];
        if body.is_ccd_enabled() {
            let link = &self.bodies[&tagged_entity(body.user_data)];
            let before = Pose::from_parts(link.seen.position, link.seen.rotation.normalize());
            let mut parts = body.colliders().iter().map(|&part| &self.rapier.colliders[part]);
            if let Some(Crossing { normal, velocity }) = parts.find_map(|part| self.crossing(part, before)) {
                let closing = (velocity - body.linvel()).dot(normal).max(0.0);
                let rebound = body.linvel() + normal * closing * (1.0 + link.build.bounce);
                let free = if link.build.flat { Vec3::new(1.0, 1.0, 0.0) } else { Vec3::ONE };
                let body = &mut self.rapier.bodies[handle];
                body.set_linvel(rebound * free, true);
                body.set_angvel(Vec3::ZERO, true);
                self.relocate(handle, before.append_translation(velocity * free * TICK));
            }
        }
        // Merely borrowing a body for writing makes rapier look it over, so the slow ones are left alone.
        let body = &self.rapier.bodies[handle];
        if body.is_ccd_enabled() != (body.linvel().length() > THROWN) {
            mark(&mut self.rapier.bodies[handle]);
        }
    }

    fn crossing(&self, part: &Collider, before: Pose) -> Option<Crossing> {
        let center = part.shape().mass_properties(1.0).local_com;
        let local = part.position_wrt_parent().filter(|_| !part.is_sensor())?;
        let (from, to) = (before * (local * center), part.position() * center);
        let filter = QueryFilter::default().exclude_sensors().exclude_rigid_body(part.parent()?);
        let scene = self.rapier.query_pipeline_with_filter(filter);
        scene.intersect_ray(Ray::new(from, to - from), 1.0, true).find_map(|(_, wall, _)| {
            // What counts is the path as the wall saw it: a lift that follows its load hasn't been gone through.
            let velocity =
                self.rapier.bodies.get(wall.parent()?).filter(|wall| !wall.is_ccd_enabled())?.velocity_at_point(to);
            let from = from + velocity * TICK;
            let hit = wall.shape().cast_ray_and_get_normal(wall.position(), &Ray::new(from, to - from), 1.0, true)?;
            (hit.time_of_impact > 0.0).then_some(Crossing { normal: hit.normal, velocity })
        })
    }
}
