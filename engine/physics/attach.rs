//! Keeps rapier's colliders the same as the entities', each on the body that it belongs to.

use glam::Vec3;
use hecs::Entity;
use rapier3d::prelude::{
    ActiveCollisionTypes, ActiveEvents, CoefficientCombineRule, ColliderBuilder, ColliderHandle, Group,
    InteractionGroups, Pose, RigidBodyHandle, SharedShape,
};

use super::body::Kind;
use super::mirror::{owner, pose_of};
use super::{Body, Character, Collider, Fault, Physics, Trigger, shape, tag};
use crate::scene::{Assets, MeshHandle, Transform, World};

/// A collider as rapier has it.
pub(super) struct ColliderLink {
    handle: ColliderHandle,
    role: Role,
    collider: Collider,
    /// What `collider` was made from, if the entity has none of its own.
    mesh: Option<MeshHandle>,
    scale: Vec3,
}

/// What a collider can't change without being made anew, because rapier keeps the contacts of things at rest.
#[derive(Clone, Copy, PartialEq)]
struct Role {
    owner: Entity,
    kind: Kind,
    trigger: bool,
    friction: f32,
    bounce: f32,
}

impl Physics {
    /// Makes, changes or removes the entity's collider.
    pub(super) fn mirror_collider(&mut self, world: &World, assets: &Assets, entity: Entity) -> Result<(), Fault> {
        let owner = owner(world, entity);
        let (Some(body), Some((collider, mesh))) =
            (self.bodies.get(&owner), self.wanted_collider(world, assets, entity))
        else {
            self.remove_collider(entity);
            return Ok(());
        };
        let (parent, build) = (body.handle, body.build);
        let trigger = world.raw().satisfies::<&Trigger>(entity);
        let role = Role { owner, kind: build.kind, trigger, friction: build.friction, bounce: build.bounce };
        let place = match (build.kind, entity == owner) {
            (Kind::Character, true) => Transform::IDENTITY,
            // A character's body never turns, so what it carries has to.
            (Kind::Character, false) => within(world, entity, owner, Transform { position: Vec3::ZERO, ..body.seen }),
            _ => within(world, entity, owner, Transform::IDENTITY.scaled(body.seen.scale)),
        };
        let pose = pose_of(&Transform { position: place.apply(collider.offset), ..place })?;

        let is_same = |link: &&ColliderLink| {
            link.role == role && link.collider.form == collider.form && link.scale == place.scale
        };
        let handle = match self.colliders.get(&entity).filter(is_same) {
            Some(link) => link.handle,
            None => {
                self.remove_collider(entity);
                let shape = shape::build(&collider.form, place.scale, trigger || build.kind == Kind::Dynamic)?;
                self.attach(shape, pose, role, parent)
            }
        };
        let part = &mut self.rapier.colliders[handle];
        part.user_data = tag(entity, collider.layers);
        if part.position_wrt_parent() != Some(&pose) {
            part.set_position_wrt_parent(pose);
            self.reshaped.push(owner);
        }
        self.colliders.insert(entity, ColliderLink { handle, role, collider, mesh, scale: place.scale });
        Ok(())
    }

    /// Gives a character the capsule that it has crouched or stood up into.
    pub(super) fn resize(&mut self, entity: Entity, collider: Collider) {
        if let Some(link) = self.colliders.get_mut(&entity)
            && let Ok(shape) = shape::build(&collider.form, Vec3::ONE, true)
        {
            let part = &mut self.rapier.colliders[link.handle];
            part.set_shape(shape);
            part.set_position_wrt_parent(Pose::from_translation(collider.offset));
            link.collider = collider;
        }
    }

    pub(super) fn remove_collider(&mut self, entity: Entity) {
        let Some(link) = self.colliders.remove(&entity) else { return };
        if let Some(part) = self.rapier.remove_collider(link.handle) {
            self.reports.removed.insert(link.handle, (entity, part.translation()));
            self.reshaped.push(link.role.owner);
        }
    }

    /// The body that the entity has, or that its collider is a part of.
    pub(super) fn body_of(&self, entity: Entity) -> Option<RigidBodyHandle> {
        let owner = self.colliders.get(&entity).map_or(entity, |link| link.role.owner);
        Some(self.bodies.get(&owner)?.handle)
    }

    /// The collider that the entity should have, and the mesh that it comes from, if it does.
    fn wanted_collider(
        &self,
        world: &World,
        assets: &Assets,
        entity: Entity,
    ) -> Option<(Collider, Option<MeshHandle>)> {
        if let Ok(character) = world.get::<Character>(entity) {
            return Some((character.collider(self.bodies.get(&entity)?.seen.scale), None));
        }
        if let Ok(collider) = world.get::<Collider>(entity) {
            return Some((Collider::clone(&collider), None));
        }
        let mesh = *world.get::<MeshHandle>(entity).ok().filter(|_| world.raw().satisfies::<&Body>(entity))?;
        let made = self.colliders.get(&entity).filter(|link| link.mesh == Some(mesh));
        Some((made.map_or_else(|| Collider::like(assets.mesh(mesh)), |link| link.collider.clone()), Some(mesh)))
    }

    fn attach(&mut self, shape: SharedShape, pose: Pose, role: Role, body: RigidBodyHandle) -> ColliderHandle {
        // rapier looks only at pairs with a dynamic body in them, unless it is asked for more.
        let pairs = match role.trigger || role.kind == Kind::Character {
            true => ActiveCollisionTypes::all() - ActiveCollisionTypes::FIXED_FIXED,
            false => ActiveCollisionTypes::default(),
        };
        // Triggers don't notice each other.
        let (group, meets) = if role.trigger { (Group::GROUP_2, Group::GROUP_1) } else { (Group::GROUP_1, Group::ALL) };
        let part = ColliderBuilder::new(shape)
            .position(pose)
            .sensor(role.trigger)
            .density(0.0)
            .collision_groups(InteractionGroups::all().with_memberships(group).with_filter(meets))
            .active_collision_types(pairs)
            .active_events(ActiveEvents::COLLISION_EVENTS)
            .friction(role.friction)
            .restitution(role.bounce)
            .friction_combine_rule(CoefficientCombineRule::GeometricMean)
            .restitution_combine_rule(CoefficientCombineRule::Max);
        self.reshaped.push(role.owner);
        self.rapier.insert_collider(part, Some(body))
    }
}

/// Where `entity` is when its ancestor `owner` is at `base`. Only the transforms between the two count, so the
/// answer keeps the same bits while the owner moves.
fn within(world: &World, entity: Entity, owner: Entity, base: Transform) -> Transform {
    let between = world.lineage(entity).take_while(|&above| above != owner);
    let transforms = between.filter_map(|above| world.get::<Transform>(above).ok());
    base.then(&transforms.fold(Transform::IDENTITY, |below, above| above.then(&below)))
}
