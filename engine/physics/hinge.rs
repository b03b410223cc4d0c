//! Doors, lids and wheels: a joint that leaves one turn free. Angles are anticlockwise about the axis.

use std::f32::consts::PI;

use glam::{Quat, Vec3};
use hecs::Entity;
use rapier3d::prelude::{
    GenericJoint, ImpulseJoint, ImpulseJointHandle, JointAxesMask, JointAxis, PhysicsWorld, Pose, RigidBodyHandle,
};

use super::{Fault, Physics, is_bounded, require};
use crate::Error;
use crate::math::atan2;
use crate::scene::World;

/// The motor's speed for each radian that it has left to go, so that it eases to a stop.
const EASING: f32 = 8.0;
/// How hard the motor corrects a wrong speed. It is high, so that only the torque limits it.
const GRIP: f32 = 1e4;
/// Of the solver, over a hinged body. With none, a motor lets a lid sag by a degree and a walker force a door ajar.
const EXTRA_PASSES: usize = 8;

/// Hangs the entity's dynamic [`Body`](super::Body) on an axis. The angle is 0 where the body is when it is hung.
///
/// ```
/// # use misket::prelude::*;
/// let mut world = World::default();
/// let hinge = Hinge::new(Vec3::new(-0.45, 0.0, 0.0), Vec3::Y).limits(0.0, 1.8);
/// let leaf = Collider::cuboid(Vec3::new(0.9, 2.0, 0.04));
/// let door = world.spawn((Transform::at(0.0, 1.02, 0.0), Body::dynamic(), leaf, hinge));
/// world.get_mut::<Hinge>(door)?.target = Some(1.6);
/// # Ok::<(), misket::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hinge {
    /// The angle, within ±π, that the motor turns to and holds. With `None` the hinge swings freely.
    pub target: Option<f32>,
    mount: Mount,
    limits: Option<[f32; 2]>,
    speed: f32,
    torque: f32,
    angle: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Mount {
    anchor: Vec3,
    axis: Vec3,
    other: Option<Entity>,
}

impl Hinge {
    /// A hinge on the world, through `anchor` and along `axis`, both in the entity's own space.
    pub const fn new(anchor: Vec3, axis: Vec3) -> Self {
        let mount = Mount { anchor, axis, other: None };
        Self { target: None, mount, limits: None, speed: 3.0, torque: 300.0, angle: 0.0 }
    }

    /// On another entity's body, which it then doesn't collide with. It lets go if that is despawned.
    pub const fn to(mut self, other: Entity) -> Self {
        self.mount.other = Some(other);
        self
    }

    /// Turning only between these angles, within ±π. Equal limits lock it.
    pub const fn limits(self, min: f32, max: f32) -> Self {
        Self { limits: Some([min, max]), ..self }
    }

    /// With this [`target`](Self::target).
    pub const fn seeking(self, angle: f32) -> Self {
        Self { target: Some(angle), ..self }
    }

    /// With a motor of this top speed, in radians a second, and torque, in N·m. The default, 3 and 300, suits a door.
    pub const fn motor(self, speed: f32, torque: f32) -> Self {
        Self { speed, torque, ..self }
    }

    /// How far it has turned, from −π to π.
    pub const fn angle(&self) -> f32 {
        self.angle
    }

    fn check(&self) -> Result<(), Fault> {
        let Mount { anchor, axis, .. } = self.mount;
        let is_angle = |angle: f32| angle.abs() <= PI;
        require(is_bounded(anchor) && axis.try_normalize().is_some(), "its Hinge needs a real anchor and axis")?;
        require(
            self.target.is_none_or(is_angle)
                && self.limits.is_none_or(|[min, max]| is_angle(min) && is_angle(max) && min <= max),
            "its Hinge's target and limits must be within ±π, the lower limit first",
        )?;
        require(
            [self.speed, self.torque].iter().all(|value| (0.0..=1e12).contains(value)),
            "its Hinge's speed and torque must be from 0 to 1e12",
        )
    }

    /// Sets the joint's limits and motor for the present angle. A motor that is asked for a speed, unlike a spring,
    /// holds a heavy lid without sagging and doesn't slam a door that has far to go.
    fn drive(&self, joint: &mut GenericJoint) {
        joint.limit_axes = JointAxesMask::empty();
        joint.motor_axes = JointAxesMask::empty();
        if let Some(limits) = self.limits {
            joint.set_limits(JointAxis::AngX, limits);
        }
        if let Some(target) = self.target {
            let [min, max] = self.limits.unwrap_or([-PI, PI]);
            let speed = ((target.clamp(min, max) - self.angle) * EASING).clamp(-self.speed, self.speed);
            joint.set_motor_velocity(JointAxis::AngX, speed, GRIP).set_motor_max_force(JointAxis::AngX, self.torque);
        }
    }
}

/// A hinge as rapier has it.
pub(super) struct HingeLink {
    /// The joint is gone once either body is.
    handle: ImpulseJointHandle,
    hinge: Hinge,
}

impl Physics {
    /// Makes, changes or removes the entity's joint to match its [`Hinge`].
    pub(super) fn mirror_hinge(&mut self, world: &mut World, entity: Entity) -> Result<(), Fault> {
        let Ok(mut hinge) = world.get::<Hinge>(entity).map(|hinge| *hinge) else {
            self.remove_hinge(entity);
            return Ok(());
        };
        hinge.check()?;
        let body = self.bodies.get_mut(&entity).ok_or("its Hinge needs a Body beside it")?;
        let (own, scale, teleported) = (body.handle, body.seen.scale, std::mem::take(&mut body.teleported));
        let link = self.hinges.get(&entity).filter(|link| link.hinge.mount == hinge.mount);
        let other = match hinge.mount.other {
            None => self.ground,
            Some(other) if !world.contains(other) => {
                // Losing the other entity is in order, but naming one that was already lost is a mistake.
                if link.is_none() {
                    log::error!("the Hinge of entity {entity:?} holds on to nothing: {}", Error::Stale(other));
                }
                self.remove_hinge(entity);
                self.hinges.insert(entity, HingeLink { handle: ImpulseJointHandle::invalid(), hinge });
                return Ok(());
            }
            Some(other) => self.body_of(other).filter(|&other| other != own).ok_or("its Hinge needs another body")?,
        };

        // A door that the game has swung about its hinge stays hung; one that it has moved away is hung anew there.
        let anchor = hinge.mount.anchor * scale;
        let kept = link.filter(|link| {
            self.rapier.impulse_joints.get(link.handle).is_some_and(|joint| {
                (joint.body1(), joint.body2(), joint.data.local_anchor2()) == (other, own, anchor)
                    && (!teleported || is_joined(&self.rapier, joint))
            })
        });
        let (handle, before) = match kept {
            Some(link) => (link.handle, Some(link.hinge)),
            None => {
                self.remove_hinge(entity);
                (self.hang(own, other, anchor, hinge.mount.axis), None)
            }
        };
        hinge.angle = angle(&self.rapier, handle).unwrap_or_default();
        if before != Some(hinge)
            && let Some(joint) = self.rapier.impulse_joints.get_mut(handle, true)
        {
            hinge.drive(&mut joint.data);
        }
        publish(world, entity, hinge.angle);
        self.hinges.insert(entity, HingeLink { handle, hinge });
        Ok(())
    }

    pub(super) fn remove_hinge(&mut self, entity: Entity) {
        if let Some(link) = self.hinges.remove(&entity) {
            self.rapier.remove_impulse_joint(link.handle);
        }
    }

    /// After a step: tells each hinge that turned its angle, and sets its motor for the next.
    pub(super) fn drive_hinges(&mut self, world: &mut World) {
        for (&entity, link) in &mut self.hinges {
            let Some(angle) = angle(&self.rapier, link.handle).filter(|&angle| angle != link.hinge.angle) else {
                continue;
            };
            link.hinge.angle = angle;
            if let Some(joint) = self.rapier.impulse_joints.get_mut(link.handle, false) {
                link.hinge.drive(&mut joint.data);
            }
            publish(world, entity, angle);
        }
    }

    fn hang(&mut self, own: RigidBodyHandle, other: RigidBodyHandle, anchor: Vec3, axis: Vec3) -> ImpulseJointHandle {
        // rapier's hinges turn about the X of a frame in each body. The two coincide now, which makes this angle 0.
        let frame = Pose::from_parts(anchor, Quat::from_rotation_arc(Vec3::X, axis.normalize()));
        self.rapier.bodies[own].set_additional_pgs_iterations(EXTRA_PASSES);
        let bodies = &self.rapier.bodies;
        let mut joint = GenericJoint::new(JointAxesMask::LOCKED_REVOLUTE_AXES);
        joint.set_local_frame1(bodies[other].position().inv_mul(&(bodies[own].position() * frame)));
        joint.set_local_frame2(frame).set_contacts_enabled(false);
        self.rapier.insert_impulse_joint(other, own, joint)
    }
}

fn publish(world: &mut World, entity: Entity, angle: f32) {
    if world.get::<Hinge>(entity).is_ok_and(|hinge| hinge.angle != angle)
        && let Ok(hinge) = world.get_mut::<Hinge>(entity)
    {
        hinge.angle = angle;
    }
}

/// The hung body's frame, as seen from the other's.
fn offset(rapier: &PhysicsWorld, joint: &ImpulseJoint) -> Pose {
    let other = rapier.bodies[joint.body1()].position() * joint.data.local_frame1;
    other.inv_mul(&(rapier.bodies[joint.body2()].position() * joint.data.local_frame2))
}

fn is_joined(rapier: &PhysicsWorld, joint: &ImpulseJoint) -> bool {
    let offset = offset(rapier, joint);
    offset.translation.length() < 0.01 && (offset.rotation * Vec3::X).x > 0.999
}

fn angle(rapier: &PhysicsWorld, handle: ImpulseJointHandle) -> Option<f32> {
    let turned = offset(rapier, rapier.impulse_joints.get(handle)?).rotation * Vec3::Y;
    Some(atan2(turned.z, turned.y))
}
