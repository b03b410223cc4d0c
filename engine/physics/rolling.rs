//! Lets a ball roll at any speed.
//!
//! rapier fixes a contact to a point of each body for a whole step. On a fast ball that point swings up and away, so
//! the solver takes the two for parted and lets the ball sink: a marble by most of its radius. But a ball is the same
//! however it is turned. So it goes through the step without its spin, while its surface moves as a conveyor belt does,
//! and is turned afterwards.

use glam::{Quat, Vec3};
use rapier3d::prelude::{ActiveHooks, ColliderHandle, RigidBody, RigidBodyHandle};

use super::{Physics, TICK};

/// Below this many radians a second, rapier manages alone.
const FAST_SPIN: f32 = 10.0;

pub(super) fn is_spinning(body: &RigidBody) -> bool {
    body.is_dynamic() && body.angvel().length_squared() > FAST_SPIN * FAST_SPIN
}

impl Physics {
    /// Before a step.
    pub(super) fn set_spins_aside(&mut self) {
        self.spinning.extend(self.changed.iter().filter_map(|entity| Some(self.bodies.get(entity)?.handle)));
        while let Some(body) = self.spinning.pop() {
            let Some(ball) = self.spinning_ball(body) else { continue };
            let hooks = self.rapier.colliders[ball].active_hooks();
            if !hooks.contains(ActiveHooks::MODIFY_SOLVER_CONTACTS) {
                self.rapier.colliders[ball].set_active_hooks(hooks | ActiveHooks::MODIFY_SOLVER_CONTACTS);
            }
            let body = &mut self.rapier.bodies[body];
            self.hooks.spins.insert(ball, body.angvel());
            body.set_angvel(Vec3::ZERO, true);
        }
    }

    /// After it.
    pub(super) fn give_spins_back(&mut self) {
        self.balls.extend(self.hooks.spins.drain());
        self.balls.sort_unstable_by_key(|(ball, _)| ball.into_raw_parts());
        for (ball, spin) in self.balls.drain(..) {
            let Some(body) = self.rapier.colliders[ball].parent().map(|body| &mut self.rapier.bodies[body]) else {
                continue;
            };
            let spin = spin / (1.0 + body.angular_damping() * TICK);
            body.set_angvel(body.angvel() + spin, true);
            body.set_rotation((Quat::from_scaled_axis(spin * TICK) * body.position().rotation).normalize(), true);
        }
    }

    /// The one solid part of a fast-spinning body that has no joints, if that is a ball about its origin.
    fn spinning_ball(&self, handle: RigidBodyHandle) -> Option<ColliderHandle> {
        let body = self.rapier.bodies.get(handle).filter(|body| is_spinning(body))?;
        let mut solids = body.colliders().iter().filter(|&&part| !self.rapier.colliders[part].is_sensor());
        let ball = *solids.next().filter(|_| solids.next().is_none())?;
        let (part, is_free) =
            (&self.rapier.colliders[ball], self.rapier.impulse_joints.attached_joints(handle).next().is_none());
        (part.shape().as_ball().is_some() && body.local_center_of_mass().length() < 1e-5 && is_free).then_some(ball)
    }
}
