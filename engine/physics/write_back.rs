//! Tells the entities where rapier has moved their bodies. `mirror` goes the other way.

use hecs::Entity;
use rapier3d::prelude::{Pose, RigidBody, RigidBodyHandle};

use super::body::Kind;
use super::{Body, Physics, tagged_entity};
use crate::scene::{Transform, World};

impl Physics {
    /// After a step: tells the entities of the bodies that moved where they are and how fast they go.
    pub(super) fn write_back(&mut self, world: &mut World) {
        // Those that have just fallen asleep are written once more, to show that they have stopped.
        let mut awake = std::mem::take(&mut self.awake);
        awake.retain(|&handle| self.rapier.bodies.get(handle).is_some_and(RigidBody::is_sleeping));
        awake.extend(self.rapier.islands.active_bodies());
        for &handle in &awake {
            self.catch(handle);
        }
        for &handle in &awake {
            let entity = tagged_entity(self.rapier.bodies[handle].user_data);
            if self.rapier.bodies[handle].is_dynamic() {
                let rigid = &self.rapier.bodies[handle];
                if let Ok(body) = world.get_mut::<Body>(entity) {
                    (body.velocity, body.spin) = (rigid.linvel(), rigid.angvel());
                }
                self.place(world, entity);
            } else if self.bodies.get(&entity).is_some_and(|link| link.cruising) {
                self.place(world, entity);
                self.stirred.push(entity);
            }
        }
        awake.retain(|&handle| !self.rapier.bodies[handle].is_sleeping());
        self.awake = awake;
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

    /// Writes the `Transform` that puts the entity where its body is.
    pub(super) fn place(&mut self, world: &mut World, entity: Entity) {
        let Some(link) = self.bodies.get_mut(&entity) else { return };
        let pose = self.rapier.bodies[link.handle].position();
        let mut place = Transform::from(pose.translation).rotated(pose.rotation);
        let above = world.lineage(entity).skip(1).find_map(|parent| world.global(parent).ok());
        if let Some(above) = &above {
            place = place.relative_to(above);
        }
        let Ok(transform) = world.get_mut::<Transform>(entity) else { return };
        transform.position = place.position;
        if link.build.kind != Kind::Character {
            transform.rotation = place.rotation;
        }
        link.seen = if above.is_none() { *transform } else { world.global(entity).unwrap_or(link.seen) };
        self.place_below(world, entity);
    }

    /// Under a parent that physics has moved, a free body stays where it is, and any other follows in the next step.
    fn place_below(&mut self, world: &mut World, parent: Entity) {
        for index in 0..world.children(parent).len() {
            let child = world.children(parent)[index];
            match self.bodies.get(&child).map(|link| link.build.kind) {
                Some(Kind::Dynamic | Kind::Character) => self.place(world, child),
                kind => {
                    self.stirred.extend(kind.map(|_| child));
                    self.place_below(world, child);
                }
            }
        }
    }
}
