//! The camera, and going between the window and the world.

use glam::{Vec2, Vec3};
use hecs::Entity;

use super::{Assets, MeshHandle, Transform, World};
use crate::{
    math::{Ray, tan},
    physics::Hit,
};

/// Shows the world from its entity's place. If there are several, one is used: keep to one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The angle seen across the window's shorter side, so that an upright phone sees as much as a monitor.
    pub fov: f32,
    /// Nothing nearer is drawn.
    pub near: f32,
    /// Nothing farther is drawn.
    pub far: f32,
    /// Set it if the game turns this camera by [`Input::look`](crate::input::Input::look). Frames then show mouse
    /// motion that no tick has seen yet, and aiming has no lag.
    pub mouse_look: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self { fov: 60_f32.to_radians(), near: 0.05, far: 200.0, mouse_look: false }
    }
}

impl Camera {
    /// Half the width and height of what is seen at a distance of 1.
    pub(crate) fn slopes(&self, size: Vec2) -> Vec2 {
        size / size.min_element() * tan(self.fov.clamp(0.01, 3.0) / 2.0)
    }

    pub(crate) fn ray(&self, place: &Transform, point: Vec2, size: Vec2) -> Ray {
        let across = (point / size * 2.0 - 1.0) * self.slopes(size);
        Ray::new(place.position, place.rotation * Vec3::new(across.x, -across.y, -1.0))
    }

    pub(crate) fn project(&self, place: &Transform, point: Vec3, size: Vec2) -> Option<Vec2> {
        let seen = place.rotation.inverse() * (point - place.position);
        (-seen.z >= self.near).then(|| (Vec2::new(seen.x, -seen.y) / -seen.z / self.slopes(size) + 1.0) / 2.0 * size)
    }
}

/// The nearest triangle along the ray, among the meshes as they were at the end of the last tick.
pub(crate) fn pick(world: &World, assets: &Assets, ray: Ray) -> Option<Hit> {
    let mut meshes = world.query::<(Entity, &MeshHandle, &Transform)>();
    let hits = meshes.iter().filter_map(|(entity, &mesh, _)| {
        let into_mesh = Some(world.blended(entity, 1.0).inverse()).filter(|matrix| matrix.is_finite())?;
        let (origin, direction) = (into_mesh.transform_point3(ray.origin), into_mesh.transform_vector3(ray.direction));
        let (distance, normal) = assets.mesh(mesh).hit(origin, direction)?;
        let normal = (into_mesh.matrix3.transpose() * normal).normalize_or_zero();
        Some(Hit { entity, point: ray.at(distance), normal, distance })
    });
    hits.min_by(|a, b| a.distance.total_cmp(&b.distance))
}
