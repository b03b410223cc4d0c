//! Parts characters and bodies that have been put inside each other, as at one spawn point.

use glam::{Vec2, Vec3, Vec3Swizzles};
use hecs::Entity;
use rapier3d::prelude::ColliderSet;

use super::Physics;
use super::body::Kind;
use super::mover::Obstacle;
use crate::math::Rng;

/// An overlap that two characters can live with, in metres.
const SNUG: f32 = 0.01;
/// The most that a body is nudged, as a share of its thickness.
const NUDGE: f32 = 0.05;
/// In radians. Any number of its multiples are spread evenly round the circle.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// A level direction that is the entity's own, for leaving a point that it shares with others.
pub(super) fn way_of(entity: Entity) -> Vec3 {
    Vec2::from_angle((entity.id() % 4096) as f32 * GOLDEN_ANGLE).extend(0.0).xzy()
}

/// Takes the characters that a capsule is inside of out of `obstacles`, and returns its step away from them. It
/// leaves one that is exactly where it is by its `own_way`.
pub(super) fn make_way(
    colliders: &ColliderSet,
    obstacles: &mut Vec<Obstacle>,
    own_way: Vec3,
    feet: Vec3,
    (radius, height): (f32, f32),
) -> Vec3 {
    let (center, half_core) = (feet + Vec3::Y * height / 2.0, height / 2.0 - radius);
    let mut step = Vec3::ZERO;
    obstacles.retain(|obstacle| {
        let other = &colliders[obstacle.handle];
        let Some(capsule) = other.shape().as_capsule().filter(|_| obstacle.is_character) else { return true };
        let offset = center - other.translation();
        let between_cores = offset.with_y((offset.y.abs() - half_core - capsule.half_height()).max(0.0));
        let depth = radius + capsule.radius - between_cores.length();
        if depth > SNUG {
            // Each goes half the way.
            step += offset.with_y(0.0).normalize_or(own_way) * (depth + SNUG) / 2.0;
        }
        depth <= SNUG
    });
    step.clamp_length_max(radius)
}

impl Physics {
    /// Nudges new bodies that share a point, each its own way. The solver would part them along one line, into a tower.
    pub(super) fn scatter_newcomers(&mut self) {
        let mut newcomers = std::mem::take(&mut self.newcomers);
        let place = |entity| self.bodies.get(&entity).map(|link| link.seen.position.to_array().map(f32::to_bits));
        newcomers.sort_unstable_by_key(|&entity| (place(entity), entity));
        let mut last = None;
        for entity in newcomers.drain(..) {
            let Some(link) = self.bodies.get(&entity).filter(|link| link.build.kind == Kind::Dynamic) else { continue };
            let is_shared = last.replace(link.seen.position) == Some(link.seen.position);
            if is_shared
                && link.thickness.is_finite()
                && self.rapier.impulse_joints.attached_joints(link.handle).next().is_none()
            {
                let mut rng = Rng::new(entity.id().into());
                let way = Vec3::from([(); 3].map(|()| rng.range(-NUDGE..NUDGE))) * link.build.free_axes();
                let body = &mut self.rapier.bodies[link.handle];
                body.set_position(body.position().append_translation(way * link.thickness), true);
            }
        }
        self.newcomers = newcomers;
    }
}
