//! Points of view, the camera's and the lights', and what each can see.

use glam::{Affine3A, Mat4, Quat, Vec2, Vec3, Vec4};
use wide::f32x8;

use crate::{app::Session, math::Bounds, scene::Camera};

/// The camera as this frame sees it.
pub(super) struct Eye {
    pub position: Vec3,
    pub rotation: Quat,
    pub camera: Camera,
    /// Half the width and height of the view at a distance of 1.
    pub slopes: Vec2,
    pub to_clip: Mat4,
    pub frustum: Frustum,
}

impl Eye {
    pub fn new(session: &Session, size: Vec2) -> Option<Self> {
        let (entity, camera, place) = session.ctx.camera()?;
        let (_, blended, position) = session.ctx.world.blended(entity, session.blend).to_scale_rotation_translation();
        let rotation = if camera.mouse_look {
            let turn = session.ctx.input.turn_of(session.pending_look);
            let pitch = crate::math::asin(place.forward().y.clamp(-1.0, 1.0));
            let up = (pitch + turn.y).clamp(pitch.min(-1.5), pitch.max(1.5)) - pitch;
            Quat::from_rotation_y(-turn.x) * place.rotation * Quat::from_rotation_x(up)
        } else {
            blended.normalize()
        };
        let slopes = camera.slopes(size);
        let to_view = Mat4::from(Affine3A::from_rotation_translation(rotation, position).inverse());
        let to_clip = perspective(slopes, camera.near, camera.far) * to_view;
        Some(Self { position, rotation, camera, slopes, to_clip, frustum: Frustum::new(&to_clip) })
    }

    pub fn forward(&self) -> Vec3 {
        self.rotation * Vec3::NEG_Z
    }
}

/// Looks along −Z, with depth from 0 at `near` to 1 at `far`.
pub(super) fn perspective(slopes: Vec2, near: f32, far: f32) -> Mat4 {
    let depth = far / (near - far);
    Mat4::from_cols(Vec4::X / slopes.x, Vec4::Y / slopes.y, Vec4::new(0.0, 0.0, depth, -1.0), Vec4::Z * depth * near)
}

/// The view from `position` along `forward`. `shadows.wgsl` picks the same right and up.
pub(super) fn looking(position: Vec3, forward: Vec3) -> Mat4 {
    let right = forward.cross(if forward.y.abs() < 0.9 { Vec3::Y } else { Vec3::X }).normalize();
    Mat4::from(
        Affine3A::from_mat3_translation(glam::Mat3::from_cols(right, right.cross(forward), -forward), position)
            .inverse(),
    )
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Overlap {
    Outside,
    Partly,
    Inside,
}

/// Six planes that face inwards, and a ball that a lamp's view ends at.
#[derive(Clone, Copy)]
pub(super) struct Frustum {
    /// X, Y, Z and W, each with a plane in every lane, so that all are tested at once.
    planes: [f32x8; 4],
    ball: Option<(Vec3, f32)>,
}

impl Frustum {
    pub fn new(to_clip: &Mat4) -> Self {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| to_clip.row(row));
        // A very far plane rounds to one with no direction, and the near one stands in for it.
        let far = if (w - z).truncate().length() > 1e-6 { w - z } else { z };
        let planes = [w + x, w - x, w + y, w - y, z, far, z, z].map(|plane| plane / plane.truncate().length());
        Self { planes: [0, 1, 2, 3].map(|part| planes.map(|plane| plane[part]).into()), ball: None }
    }

    /// Only the part within a lamp's range. A wide view's far corners lie well beyond it.
    pub fn within(self, center: Vec3, radius: f32) -> Self {
        Self { ball: Some((center, radius)), ..self }
    }

    pub fn overlap(&self, bounds: &Bounds) -> Overlap {
        if !self.touches(bounds) {
            Overlap::Outside
        } else if self.ball.is_some() || self.distances(bounds.center()).simd_lt(self.reaches(bounds)).any() {
            Overlap::Partly
        } else {
            Overlap::Inside
        }
    }

    #[inline]
    pub fn touches(&self, bounds: &Bounds) -> bool {
        let is_in_range =
            |(lamp, range): (Vec3, f32)| lamp.min(bounds.max).max(bounds.min).distance_squared(lamp) <= range * range;
        self.ball.is_none_or(is_in_range) && self.distances(bounds.center()).simd_lt(-self.reaches(bounds)).none()
    }

    pub fn touches_ball(&self, center: Vec3, radius: f32) -> bool {
        self.distances(center).simd_ge(f32x8::splat(-radius)).all()
    }

    /// How far inside each plane a point is.
    #[inline]
    fn distances(&self, point: Vec3) -> f32x8 {
        let [x, y, z, w] = self.planes;
        x * point.x + y * point.y + z * point.z + w
    }

    /// How far a box reaches from its middle towards each plane.
    #[inline]
    fn reaches(&self, bounds: &Bounds) -> f32x8 {
        let ([x, y, z, _], half) = (self.planes, bounds.size() * 0.5);
        x.abs() * half.x + y.abs() * half.y + z.abs() * half.z
    }
}
