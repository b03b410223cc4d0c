//! Tells the entities where rapier has moved their bodies. `mirror` goes the other way.

use glam::{Mat3, Quat};
use hecs::Entity;
use rapier3d::prelude::{Pose, RigidBody, RigidBodyHandle, RigidBodyType};

use super::ancestry::Lineage;
use super::body::Kind;
use super::mirror::{LEAP, pose_of};
use super::{Body, Physics, ROOM, TICK, Tag, ccd, rolling, shape};
use crate::scene::{Transform, World};

/// In metres and radians a second.
const ROUNDING_SPEED: f32 = 1e-4;

/// The memory of a write-back.
pub(super) struct Placing {
    pub entities: Vec<Entity>,
    /// The bodies that are written back after the sweeps.
    swept: Vec<RigidBodyHandle>,
    /// Each with its parent's lineage.
    below: Vec<(Entity, Lineage)>,
}

impl Placing {
    pub fn new() -> Self {
        Self { entities: Vec::with_capacity(ROOM), swept: Vec::with_capacity(ROOM), below: Vec::with_capacity(ROOM) }
    }
}

impl Physics {
    /// After a step: tells the entities of the bodies that moved where they are and how fast they go. Most bodies are
    /// looked at only this once, since with thousands awake, reaching each is what costs.
    pub(super) fn write_back(&mut self, world: &mut World) {
        // Those that have just fallen asleep are written once more, to show that they have stopped.
        let (mut awake, mut swept) = (std::mem::take(&mut self.awake), std::mem::take(&mut self.placing.swept));
        awake.retain(|&handle| self.rapier.bodies.get(handle).is_some_and(RigidBody::is_sleeping));
        awake.extend(self.rapier.islands.active_bodies());
        awake.retain(|&handle| {
            if !self.write_body(world, handle, false) {
                swept.push(handle);
            }
            !self.rapier.bodies[handle].is_sleeping()
        });
        self.sweep(&mut swept);
        swept.drain(..).for_each(|handle| _ = self.write_body(world, handle, true));

        let mut related = std::mem::take(&mut self.placing.entities);
        // Placing one places all that is under it.
        related.sort_unstable();
        related.dedup();
        self.ancestry.forget();
        for &entity in &related {
            if self.bodies[&entity].cruising && world.parent(entity).is_some() {
                cruise(world, entity, &self.ancestry.above(world, entity));
            }
        }
        self.ancestry.forget();
        for &entity in &related {
            if !world.lineage(entity).skip(1).any(|ancestor| related.binary_search(&ancestor).is_ok()) {
                self.place(world, entity);
            }
        }
        related.clear();
        (self.awake, self.placing.swept, self.placing.entities) = (awake, swept, related);
    }

    /// Writes a body back, or lists it to be placed with its relatives. It refuses one that has yet to be swept.
    fn write_body(&mut self, world: &mut World, handle: RigidBodyHandle, is_swept: bool) -> bool {
        let rigid = &self.rapier.bodies[handle];
        let entity = Tag::entity(rigid.user_data);
        let Some(link) = self.bodies.get_mut(&entity) else { return true };
        if !is_swept && ccd::is_fast(rigid, link) {
            return false;
        }
        let is_alone = world.is_alone(entity);
        self.stirred.extend(link.cruising.then_some(entity));
        if !rigid.is_dynamic() && !link.cruising {
            // It may have been sent on ahead, after a parent that has now stopped.
            let has_parent = world.parent(entity).is_some();
            self.placing.entities.extend((has_parent && link.build.kind != Kind::Character).then_some(entity));
            // A kinematic body sleeps only at no speed at all, and rounding gives a turned one a little.
            let speed = rigid.linvel().length() + rigid.angvel().length();
            if speed > 0.0 && speed < ROUNDING_SPEED {
                self.rapier.bodies[handle].sleep();
            }
        } else if let Some((transform, body)) = world.motion_mut::<(&mut Transform, &mut Body)>(entity) {
            if rigid.is_dynamic() {
                (body.velocity, body.spin) = (rigid.linvel(), rigid.angvel());
                self.spinning.extend(rolling::is_spinning(rigid).then_some(handle));
            }
            if is_alone {
                (transform.position, transform.rotation) = (rigid.translation(), rigid.position().rotation);
                link.seen = *transform;
            } else {
                self.placing.entities.push(entity);
            }
        }
        true
    }

    /// Moves a body between steps, and its colliders at once, because characters and casts come before the next.
    pub(super) fn relocate(&mut self, body: RigidBodyHandle, pose: Pose) {
        let rapier = &mut self.rapier;
        rapier.bodies[body].set_position(pose, true);
        for &handle in rapier.bodies[body].colliders() {
            let collider = &mut rapier.colliders[handle];
            collider.set_position(pose * collider.position_wrt_parent().copied().unwrap_or_default());
            rapier.broad_phase.set_aabb(&rapier.integration_parameters, handle, collider.compute_aabb());
        }
    }

    /// Brings an entity and all that is under it into line with their bodies. A free body stays where rapier has it,
    /// and any other follows its parent.
    pub(super) fn place(&mut self, world: &mut World, top: Entity) {
        let above = self.ancestry.above(world, top);
        self.placing.below.push((top, above));
        while let Some((entity, above)) = self.placing.below.pop() {
            let link = self.bodies.get(&entity);
            let is_free = link.map(|link| {
                link.cruising && world.parent(entity).is_none()
                    || matches!(link.build.kind, Kind::Dynamic | Kind::Character)
            });
            if is_free == Some(true) {
                self.write_transform(world, entity, &above);
            }
            let children = world.children(entity);
            if is_free.is_some() || !children.is_empty() {
                let lineage = above.then(world, entity);
                self.placing.below.extend(children.iter().map(|&child| (child, lineage)));
                is_free.into_iter().for_each(|is_free| self.take_note(world, entity, &lineage, is_free));
            }
        }
    }

    fn write_transform(&mut self, world: &mut World, entity: Entity, above: &Lineage) {
        let Some(link) = self.bodies.get_mut(&entity) else { return };
        let pose = self.rapier.bodies[link.handle].position();
        let Ok(transform) = world.get_mut::<Transform>(entity) else { return };
        let place = Transform { position: pose.translation, rotation: pose.rotation, scale: link.seen.scale };
        let place = above.global.map_or(place, |above| above.child_at(&place));
        transform.position = place.position;
        if link.build.kind != Kind::Character {
            transform.rotation = place.rotation;
        }
        link.local = *transform;
    }

    /// Notes where a body's entity now is. Unless the body is free, it is taken there.
    fn take_note(&mut self, world: &World, entity: Entity, lineage: &Lineage, is_free: bool) {
        let (Some(link), Some(global)) = (self.bodies.get_mut(&entity), lineage.global) else { return };
        let (handle, before) = (link.handle, std::mem::replace(&mut link.seen, global.transform()));
        // Under an uneven scale, a thing changes shape as it turns.
        let [old, new] = [link.stretch, global.stretch()].map(|stretch| Mat3::from(stretch.matrix().matrix3));
        if global.is_skewed() && !shape::is_alike(old, new) {
            let start = self.stirred.len();
            self.stirred.push(entity);
            world.extend_with_descendants(&mut self.stirred, start);
        }
        let seen = self.bodies[&entity].seen;
        if let Ok(pose) = pose_of(&seen)
            && !is_free
            && (seen != before || pose != *self.rapier.bodies[handle].position())
        {
            self.relocate(handle, pose);
            // It is sent on as it came, so that it has a speed with which to push and carry.
            let (travel, turn) = (pose.translation - before.position, pose.rotation * before.rotation.inverse());
            if seen != before && travel.length() <= LEAP {
                let rigid = &mut self.rapier.bodies[handle];
                rigid.set_body_type(RigidBodyType::KinematicPositionBased, true);
                rigid.set_next_kinematic_position(Pose::from_parts(
                    pose.translation + travel,
                    (turn * pose.rotation).normalize(),
                ));
            }
        }
    }
}

/// Moves a kinematic child by its own velocity and spin, on top of whatever its parent does.
fn cruise(world: &mut World, entity: Entity, above: &Lineage) -> Option<()> {
    let (Body { velocity, spin, .. }, parent) = (*world.get::<Body>(entity).ok()?, above.global.unwrap_or_default());
    let transform = world.get_mut::<Transform>(entity).ok()?;
    let mut place = parent.then(&(*transform).into()).transform();
    place.position += velocity * TICK;
    place.rotation = (Quat::from_scaled_axis(spin * TICK) * place.rotation).normalize();
    let moved = parent.child_at(&place);
    (transform.position, transform.rotation) = (moved.position, moved.rotation);
    Some(())
}
