//! A character's tick: ride, give way, crouch or stand, walk, then rise or fall. `mover` does the colliding.

use glam::{Quat, Vec3};
use hecs::Entity;
use rapier3d::parry::bounding_volume::BoundingVolume;
use rapier3d::prelude::{Aabb, Pose, QueryFilter, RigidBody, RigidBodyHandle};

use super::character::{Character, Footing};
use super::mover::{Mover, Obstacle, bounds};
use super::{Physics, TICK, tagged_entity};
use crate::math::cos;
use crate::scene::World;

/// The fastest that a character walks, falls or is carried, in m/s.
const MAX_SPEED: f32 = 60.0;
/// Seconds from standing to crouching.
const CROUCH_TIME: f32 = 0.2;
/// A move too small to make, in metres. Without it, rounding would keep a still character awake.
const STILL: f32 = 5e-4;

impl Physics {
    pub(super) fn walk_characters(&mut self, world: &mut World) {
        self.walking = false;
        let characters = std::mem::take(&mut self.characters);
        for &entity in &characters {
            let Ok(before) = world.get::<Character>(entity).map(|character| *character) else { continue };
            let mut character = before;
            let (body, scale) = (self.bodies[&entity].handle, self.bodies[&entity].seen.scale);
            let start = self.rapier.bodies[body].translation();
            let feet = self.walk(world, entity, &mut character, start, scale);
            self.press(&character);

            self.walking |= character != before || character.state.attempt != Vec3::ZERO;
            if character != before
                && let Ok(component) = world.get_mut::<Character>(entity)
            {
                *component = character;
            }
            let resized = character.capsule(scale) != before.capsule(scale);
            if resized {
                self.resize(entity, character.collider(scale));
            }
            if resized || feet != start {
                self.relocate(body, Pose::from_translation(feet));
                self.place(world, entity);
            }
        }
        self.characters = characters;
    }

    /// Works out one tick of a character, and returns where its feet end.
    fn walk(&mut self, world: &World, entity: Entity, character: &mut Character, start: Vec3, scale: Vec3) -> Vec3 {
        let (figure, (radius, height)) = (character.figure, character.capsule(scale));
        let (step, standing) = (figure.step * scale.y, (figure.standing * scale.y).max(height));
        let state = &mut character.state;

        let ride = self.support(state.footing).map_or(Vec3::ZERO, |(_, body)| carry(body, start));
        if state.footing.is_some() {
            state.flight = ride / TICK;
        }
        let jump = state.jump.take().filter(|&speed| speed > 0.0 && state.footing.is_some());
        let footing = state.footing.filter(|_| jump.is_none());
        let mut own = character.walk.with_y(0.0);
        if footing.is_none() {
            state.flight.y =
                (state.flight.y + jump.unwrap_or(0.0) + self.gravity.y * TICK).clamp(-MAX_SPEED, MAX_SPEED);
            own += state.flight;
        }
        let ride = if footing.is_some() { ride } else { Vec3::ZERO };
        let motion = own.with_y(0.0).clamp_length_max(MAX_SPEED) * TICK;
        state.attempt = (ride + motion) / TICK + Vec3::Y * own.y;
        // As far as the ground can drop away under a walker without a fall: a step, and a slope of about 55°.
        let drop = step + 1.5 * motion.length();

        let reach = ride.length() + radius + drop + own.y.abs() * TICK;
        self.find_obstacles(world, entity, bounds(start, radius, standing).loosened(reach));
        let mut mover = Mover {
            colliders: &self.rapier.colliders,
            obstacles: &mut self.obstacles,
            feet: start,
            radius,
            height,
            step_limit: start.y + ride.y + footing.map_or(0.0, |footing| footing.height) + step,
            floor_limit: cos(figure.slope) - 1e-3,
        };

        let mut way_out = mover.take_stock();
        if ride != Vec3::ZERO {
            mover.slide(ride);
            way_out = mover.take_stock();
        }
        if way_out != Vec3::ZERO {
            mover.slide(way_out.clamp_length_max(radius));
            mover.take_stock();
        }

        state.crouched = character.crouch || (state.crouched && !mover.grow(standing));
        state.stoop = (state.stoop + if state.crouched { TICK } else { -TICK } / CROUCH_TIME).clamp(0.0, 1.0);

        mover.slide(motion);
        state.footing = if footing.is_some() {
            keep_footing(&mut mover, drop, step)
        } else if own.y > 0.0 {
            if !mover.slide(Vec3::Y * own.y * TICK) {
                state.flight.y = 0.0;
            }
            None
        } else {
            mover.descend(-own.y * TICK)
        };

        if state.footing.is_some() && state.attempt == Vec3::ZERO && mover.feet.distance(start) < STILL {
            mover.feet = start;
        }
        state.velocity = (mover.feet - start) / TICK;
        mover.feet
    }

    /// Lists the solid colliders in `region`, apart from the character's own and those of what it holds.
    fn find_obstacles(&mut self, world: &World, character: Entity, region: Aabb) {
        self.obstacles.clear();
        let scene = self.rapier.query_pipeline_with_filter(QueryFilter::default().exclude_sensors());
        for (handle, collider) in scene.intersect_aabb_conservative(region) {
            let Some(body) = collider.parent().map(|body| &self.rapier.bodies[body]) else { continue };
            let owner = tagged_entity(body.user_data);
            if world.lineage(owner).all(|ancestor| ancestor != character) {
                let shoves = !body.is_dynamic() && world.get::<Character>(owner).is_err();
                self.obstacles.push(Obstacle::new(handle, collider.compute_aabb(), shoves));
            }
        }
    }

    fn support(&self, footing: Option<Footing>) -> Option<(RigidBodyHandle, &RigidBody)> {
        let handle = self.rapier.colliders.get(footing?.collider?)?.parent()?;
        Some((handle, &self.rapier.bodies[handle]))
    }

    /// Pushes the dynamic bodies that the character walked into, up to its own speed and no harder than it can.
    fn press(&mut self, character: &Character) {
        let underfoot = self.support(character.state.footing).map(|(handle, _)| handle);
        for obstacle in &self.obstacles {
            let handle = self.rapier.colliders[obstacle.handle].parent().filter(|&handle| Some(handle) != underfoot);
            let (Some(direction), Some(handle)) = (obstacle.pressed, handle) else { continue };
            let body = &self.rapier.bodies[handle];
            let wanted = character.state.attempt.dot(direction);
            let lacking = wanted - body.linvel().dot(direction);
            if body.is_dynamic() && wanted > 0.0 && lacking > 0.0 {
                let impulse = (lacking * body.mass()).min(character.figure.strength * TICK);
                self.rapier.bodies[handle].apply_impulse(direction * impulse, true);
            }
        }
    }
}

/// Keeps a walker on the ground down a slope or a stair, but lets it walk off anything higher.
fn keep_footing(mover: &mut Mover, drop: f32, step: f32) -> Option<Footing> {
    let (start, lowest) = (mover.feet, mover.step_limit - step - drop);
    let footing = mover.descend(drop.max(0.01)).filter(|footing| mover.feet.y + footing.height >= lowest - 0.01);
    if footing.is_none() {
        mover.feet = start;
    }
    footing
}

/// How far the last step moved the point of `body` that was at `point`.
fn carry(body: &RigidBody, point: Vec3) -> Vec3 {
    // A resting body trembles too little to see, but a rider that moved with it would never let it fall asleep.
    if body.is_dynamic() && body.velocity_at_point(point).length() * TICK < STILL {
        return Vec3::ZERO;
    }
    let travel = body.linvel() * TICK;
    let arm = point - (body.center_of_mass() - travel);
    (travel + (Quat::from_scaled_axis(body.angvel() * TICK) * arm - arm)).clamp_length_max(MAX_SPEED * TICK)
}
