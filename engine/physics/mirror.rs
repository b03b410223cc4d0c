//! Keeps rapier's bodies the same as the entities'. `write_back` goes the other way.
//!
//! The world only notes that an entity was written, not what was. So each link remembers what it last saw, and only
//! a real difference reaches rapier: a loop over every `Body` wakes none of them.

use glam::{Quat, Vec3};
use hecs::{Entity, Or};
use rapier3d::prelude::{LockedAxes, Pose, RigidBody, RigidBodyBuilder, RigidBodyHandle, RigidBodyType};

use super::body::{Build, Kind};
use super::{Body, Character, Collider, Fault, Hinge, Physics, TICK, is_bounded, require, tag, tagged_entity};
use crate::scene::{Assets, Transform, World};

/// Of a body that isn't given a mass, in kg/m³.
const DENSITY: f32 = 200.0;
/// A kinematic body that is moved more metres than this in a tick has been put there, and flings nothing.
const LEAP: f32 = 2.0;

/// Matches an entity with any component that physics reads on its own account.
pub(super) type Physical = Or<Or<&'static Body, &'static Collider>, Or<&'static Character, &'static Hinge>>;

/// A body as rapier has it.
pub(super) struct BodyLink {
    pub handle: RigidBodyHandle,
    pub build: Build,
    /// Where the entity was in the world when it was last read or written.
    pub seen: Transform,
    /// Whether the game has just moved it.
    pub teleported: bool,
    /// Whether it is kinematic, and moves by its velocity.
    pub cruising: bool,
}

impl Physics {
    /// Copies the game's changes into rapier, and says whether any of them concern physics.
    pub(super) fn mirror(&mut self, world: &mut World, assets: &Assets) -> bool {
        let is_physical = |group: &hecs::Archetype| !group.is_empty() && group.satisfies::<Physical>();
        if self.known.is_empty() && !world.raw().archetypes().any(is_physical) {
            return false;
        }
        let mut changed = std::mem::take(&mut self.changed);
        changed.clear();
        changed.extend_from_slice(world.changed());
        {
            let mut query = self.physical.query(world.raw());
            let physical = query.view();
            changed.retain(|entity| physical.contains(*entity) || self.known.contains_key(entity));
        }
        changed.append(&mut self.stirred);
        changed.sort_unstable();
        changed.dedup();

        // Colliders need their bodies, and a push needs the mass of the colliders.
        let mut bodies_came_or_went = false;
        for &entity in &changed {
            self.known.entry(entity).or_default();
            let had = self.body_of(entity);
            if let Err(fault) = self.mirror_body(world, entity) {
                self.remove_body(entity);
                self.complain(entity, fault);
            }
            bodies_came_or_went |= had != self.body_of(entity) || !world.contains(entity);
        }
        for &entity in &changed {
            if let Err(fault) = self.mirror_collider(world, assets, entity) {
                self.remove_collider(entity);
                self.complain(entity, fault);
            }
        }
        self.reshaped.sort_unstable();
        self.reshaped.dedup();
        while let Some(body) = self.reshaped.pop() {
            self.weigh(body);
        }
        for &entity in &changed {
            self.mirror_motion(world, entity);
        }
        if bodies_came_or_went {
            // A hinge isn't noted when its other entity is.
            changed.extend(world.query::<(Entity, &Hinge)>().iter().map(|(entity, _)| entity));
            changed.sort_unstable();
            changed.dedup();
        }
        for &entity in &changed {
            if let Err(fault) = self.mirror_hinge(world, entity) {
                self.remove_hinge(entity);
                self.complain(entity, fault);
            }
            if !world.raw().satisfies::<Physical>(entity) {
                self.known.remove(&entity);
            }
        }
        self.changed = changed;
        self.mirror_gravity() || !self.changed.is_empty()
    }

    fn mirror_gravity(&mut self) -> bool {
        if !is_bounded(self.gravity) {
            log::error!("gravity can't be {}, so it stays {}", self.gravity, self.rapier.gravity);
            self.gravity = self.rapier.gravity;
        }
        let changed = std::mem::replace(&mut self.rapier.gravity, self.gravity) != self.gravity;
        if changed {
            self.rapier.wake_up_all(true);
        }
        changed
    }

    /// Makes, changes, moves or removes the entity's body.
    fn mirror_body(&mut self, world: &World, entity: Entity) -> Result<(), Fault> {
        let Some(body) = wanted_body(world, entity) else {
            self.remove_body(entity);
            return Ok(());
        };
        let (body, place) = (body.checked()?, world.global(entity).map_err(|_| "it has no Transform")?);
        let (build, mut pose) = (body.build, pose_of(&place)?);
        if let Ok(character) = world.get::<Character>(entity) {
            character.check(place.scale)?;
            pose.rotation = Quat::IDENTITY;
            self.characters.insert(entity);
        } else {
            self.characters.remove(&entity);
        }

        // rapier would count a body that has been made fixed as awake for ever.
        if build.kind == Kind::Fixed && self.bodies.get(&entity).is_some_and(|link| link.build.kind != Kind::Fixed) {
            self.remove_body(entity);
        }
        let link = self.bodies.entry(entity).or_insert_with(|| {
            let mut rigid = RigidBodyBuilder::new(rapier_type(build.kind)).pose(pose).user_data(tag(entity, 0)).build();
            configure(&mut rigid, build);
            self.reshaped.push(entity);
            BodyLink { handle: self.rapier.insert_body(rigid), build, seen: place, teleported: false, cruising: false }
        });
        let rigid = &mut self.rapier.bodies[link.handle];
        let before = std::mem::replace(&mut link.build, build);
        if before != build {
            configure(rigid, build);
            self.reshaped.push(entity);
        }
        link.teleported = std::mem::replace(&mut link.seen, place) != place || before.kind != build.kind;
        link.cruising = build.kind == Kind::Kinematic && body.is_moving();

        let glides =
            [before.kind, build.kind] == [Kind::Kinematic; 2] && rigid.translation().distance(pose.translation) <= LEAP;
        if link.teleported && !glides {
            rigid.set_position(pose, true);
        }
        if build.kind == Kind::Kinematic && (link.teleported || link.cruising) {
            let rotation = (Quat::from_scaled_axis(body.spin * TICK) * pose.rotation).normalize();
            rigid.set_next_kinematic_position(Pose::from_parts(pose.translation + body.velocity * TICK, rotation));
        }
        Ok(())
    }

    fn remove_body(&mut self, entity: Entity) {
        self.characters.remove(&entity);
        let Some(link) = self.bodies.remove(&entity) else { return };
        while let Some(&collider) = self.rapier.bodies[link.handle].colliders().last() {
            self.remove_collider(tagged_entity(self.rapier.colliders[collider].user_data));
        }
        self.rapier.remove_body(link.handle);
    }

    /// Spreads a dynamic body's mass evenly through its solid colliders.
    fn weigh(&mut self, entity: Entity) {
        let Some(link) = self.bodies.get(&entity).filter(|link| link.build.kind == Kind::Dynamic) else { return };
        let (rigid, colliders) = (&mut self.rapier.bodies[link.handle], &mut self.rapier.colliders);
        let solids = rigid.colliders().iter().map(|&handle| &colliders[handle]).filter(|part| !part.is_sensor());
        let volume: f32 = solids.map(|part| part.volume()).sum();
        for &handle in rigid.colliders() {
            let part = &mut colliders[handle];
            part.set_density(if part.is_sensor() {
                0.0
            } else {
                link.build.mass.map_or(DENSITY, |mass| mass / volume)
            });
        }
        // With no mass at all it wouldn't fall.
        rigid.set_additional_mass(if volume > 0.0 { 0.0 } else { link.build.mass.unwrap_or(1.0) }, true);
        rigid.recompute_mass_properties_from_colliders(colliders);
    }

    /// Hands a dynamic body the velocity and the pushes that the game gave it.
    fn mirror_motion(&mut self, world: &mut World, entity: Entity) {
        let (Some(link), Ok(component)) = (self.bodies.get(&entity), world.get_mut::<Body>(entity)) else { return };
        if let Ok(body) = component.checked()
            && link.build.kind == Kind::Dynamic
        {
            let rigid = &mut self.rapier.bodies[link.handle];
            rigid.set_linvel(body.velocity, true);
            rigid.set_angvel(body.spin, true);
            rigid.apply_impulse(body.impulse, true);
            super::thrown::mark(rigid);
            component.velocity = rigid.linvel();
        }
        component.impulse = Vec3::ZERO;
    }
}

/// The entity whose body a collider on `entity` belongs to.
pub(super) fn owner(world: &World, entity: Entity) -> Entity {
    world.lineage(entity).find(|&above| world.raw().satisfies::<Or<&Body, &Character>>(above)).unwrap_or(entity)
}

/// The body that the entity should have. A collider that belongs to no other gets a fixed one.
fn wanted_body(world: &World, entity: Entity) -> Option<Body> {
    if world.raw().satisfies::<&Character>(entity) {
        return Some(Body::of(Kind::Character));
    }
    let is_lone_collider = || world.raw().satisfies::<&Collider>(entity) && owner(world, entity) == entity;
    world.get::<Body>(entity).map(|body| *body).ok().or_else(|| is_lone_collider().then(Body::fixed))
}

/// The transform without its scale, once it is known to be sound.
pub(super) fn pose_of(place: &Transform) -> Result<Pose, Fault> {
    require(is_bounded(place.position), "its position is not a number, or is more than 100 km out")?;
    require(is_bounded(place.scale) && place.scale.min_element() > 0.0, "its scale must be above 0, and at most 1e5")?;
    let rotation = glam::Vec4::from(place.rotation).try_normalize().ok_or("its rotation is zero, or not a number")?;
    Ok(Pose::from_parts(place.position, Quat::from_vec4(rotation)))
}

fn rapier_type(kind: Kind) -> RigidBodyType {
    match kind {
        Kind::Fixed => RigidBodyType::Fixed,
        Kind::Dynamic => RigidBodyType::Dynamic,
        Kind::Kinematic | Kind::Character => RigidBodyType::KinematicPositionBased,
    }
}

fn configure(rigid: &mut RigidBody, build: Build) {
    let off_the_plane =
        LockedAxes::TRANSLATION_LOCKED_Z | LockedAxes::ROTATION_LOCKED_X | LockedAxes::ROTATION_LOCKED_Y;
    rigid.set_body_type(rapier_type(build.kind), true);
    rigid.set_locked_axes(if build.flat { off_the_plane } else { LockedAxes::empty() }, true);
    // A lopsided body's own wobble would tip it out of the plane.
    rigid.enable_gyroscopic_forces(!build.flat);
    rigid.set_linear_damping(build.linear_damping);
    rigid.set_angular_damping(build.angular_damping);
    if build.kind != Kind::Fixed {
        rigid.wake_up(true);
    }
}
