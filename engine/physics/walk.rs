//! A character's tick: ride, give way, crouch or stand, walk, then rise or fall. `mover` does the colliding.

use glam::{Quat, Vec3};
use hecs::Entity;
use rapier3d::parry::bounding_volume::BoundingVolume;
use rapier3d::prelude::{Aabb, Collider, ColliderHandle, Pose, QueryFilter, RigidBody, RigidBodyHandle};

use super::character::{Character, Footing, State};
use super::forces::Weight;
use super::hooks::{LEDGE, masks_meet, top_of};
use super::mover::{Mover, Obstacle, bounds};
use super::{Physics, TICK, Tag, crowd};
use crate::math::cos;
use crate::scene::World;

/// The fastest that a character walks, falls or is carried, in m/s.
const MAX_SPEED: f32 = 60.0;
/// Seconds from standing to crouching.
const CROUCH_TIME: f32 = 0.2;
/// A move too small to make, in metres. Without it, rounding would keep a still character awake.
const STILL: f32 = 5e-4;
/// How hard a character that has been knocked back brakes on the ground, in m/s².
const BRAKING: f32 = 20.0;
/// The most that a character weighs on a body, as a multiple of the body's own weight. Contacts give under a load and
/// joints don't, so a loose body bears less.
const BEARABLE_LOOSE: f32 = 2.0;
const BEARABLE_JOINTED: f32 = 20.0;

impl Physics {
    pub(super) fn walk_characters(&mut self, world: &mut World) {
        self.walking = false;
        while let Some(Weight { on, .. }) = self.weights.pop() {
            self.apply_forces(on);
        }
        let characters = std::mem::take(&mut self.characters);
        for &entity in &characters {
            let Ok(before) = world.get::<Character>(entity).map(|character| *character) else { continue };
            let mut character = before;
            let (body, scale) = (self.bodies[&entity].handle, self.bodies[&entity].seen.scale.abs());
            let start = self.rapier.bodies[body].translation();
            let feet = self.walk(world, entity, &mut character, start, scale);
            self.press(&character);
            self.stand(&character, feet, feet != start);

            // One that floats is at rest, though its time in the air goes on.
            let is_still = State { air_ticks: before.state.air_ticks, ..character.state } == before.state;
            self.walking |= !is_still || character.state.attempt != Vec3::ZERO;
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
                self.ancestry.forget();
                self.place(world, entity);
            }
        }
        self.characters = characters;
    }

    /// Works out one tick of a character, and returns where its feet end.
    fn walk(&mut self, world: &World, entity: Entity, character: &mut Character, start: Vec3, scale: Vec3) -> Vec3 {
        let (figure, (radius, height)) = (character.figure, character.capsule(scale));
        let (step, standing) = (figure.step * scale.y, (figure.standing * scale.y).max(height));
        let gravity = character.gravity.unwrap_or(self.gravity.y);
        let free = Vec3::ONE.with_z(f32::from(!figure.flat));
        let state = &mut character.state;

        let ride = self.ride(state.footing, start) * free;
        if state.footing.is_some() {
            state.flight = ride / TICK;
        }
        let footing = self.take_off(state);
        let mut own = character.walk.with_y(0.0) + state.knock;
        if footing.is_none() {
            state.flight.y = (state.flight.y + gravity * TICK).clamp(-MAX_SPEED, MAX_SPEED);
            own += state.flight;
        } else {
            state.knock = state.knock.move_towards(Vec3::ZERO, BRAKING * TICK);
        }
        own *= free;
        let ride = if footing.is_some() { ride } else { Vec3::ZERO };
        let motion = own.with_y(0.0).clamp_length_max(MAX_SPEED) * TICK;
        state.attempt = (ride + motion) / TICK + Vec3::Y * own.y;
        // As far as the ground can drop away under a walker without a fall: a step, and a slope of about 55°.
        let drop = step + 1.5 * motion.length();

        let reach = ride.length() + radius + drop + own.y.abs() * TICK;
        let region = bounds(start, radius, standing).loosened(reach);
        let (drops, underfoot) = (std::mem::take(&mut state.drops), footing.and_then(|it| it.on).map(|(it, _)| it));
        self.find_obstacles(world, entity, region, |handle, platform, body| {
            // The platform has had its step and the character hasn't, so they are compared as they both were.
            let (up, top) = top_of(platform);
            let lowest = (start + body.velocity_at_point(start) * TICK + Vec3::Y * radius).dot(up) - radius;
            underfoot == Some(handle) || !drops && lowest >= top - LEDGE
        });
        let way = motion.try_normalize().unwrap_or_else(|| crowd::way_of(entity));
        let elbow_room = crowd::make_way(&self.rapier.colliders, &mut self.obstacles, way, start, (radius, height));
        let mut mover = Mover {
            colliders: &self.rapier.colliders,
            obstacles: &mut self.obstacles,
            feet: start,
            radius,
            height,
            step_limit: start.y + ride.y + footing.map_or(0.0, |footing| footing.height) + step,
            floor_limit: cos(figure.slope) - 1e-3,
            free,
            is_jostling: false,
        };

        let mut way_out = mover.take_stock();
        if ride != Vec3::ZERO {
            mover.slide(ride);
            way_out = mover.take_stock();
        }
        state.crushed = false;
        if way_out != Vec3::ZERO {
            let before = mover.feet;
            mover.slide(way_out.clamp_length_max(radius));
            state.crushed = mover.take_stock().length() > radius / 4.0 && mover.feet.distance(before) < radius / 4.0;
        }
        if elbow_room != Vec3::ZERO {
            // It may step into its neighbours, who give way in their turn. Or the middle of a crowd could never spread.
            mover.is_jostling = true;
            mover.slide(elbow_room);
            mover.is_jostling = false;
            mover.take_stock();
        }

        state.crouched = character.crouch || (state.crouched && !mover.grow(standing));
        state.stoop = (state.stoop + if state.crouched { TICK } else { -TICK } / CROUCH_TIME).clamp(0.0, 1.0);

        mover.slide(motion);
        for wall in mover.obstacles.iter().filter_map(|obstacle| obstacle.pressed) {
            for velocity in [&mut state.flight, &mut state.knock] {
                *velocity -= wall * velocity.dot(wall).max(0.0);
            }
        }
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
        state.air_ticks = if state.footing.is_some() { 0 } else { state.air_ticks.saturating_add(1) };
        state.velocity = (mover.feet - start) / TICK;
        mover.feet
    }

    /// Does what the game has asked for that leaves the ground, and returns the footing that is left.
    fn take_off(&self, state: &mut State) -> Option<Footing> {
        let (jump, launch, drops) = (state.jump.take(), state.launch.take(), std::mem::take(&mut state.drops));
        let underfoot = state.footing.and_then(|footing| self.rapier.colliders.get(footing.on?.0));
        if let Some(launch) = launch {
            state.flight = launch;
        } else if let Some(speed) = jump.filter(|&speed| speed > 0.0 && state.footing.is_some()) {
            state.flight.y += speed;
        } else if drops && underfoot.is_some_and(|platform| Tag::of(platform).is_one_way) {
            // It has to be clear of the top before the platform counts again.
            state.flight.y -= 1.5 * LEDGE / TICK;
            state.drops = true;
        } else {
            return state.footing;
        }
        None
    }

    /// Lists the colliders in `region` that stop the character. Its own don't, nor those of what it holds, and
    /// `stops_it` decides for one-way platforms.
    fn find_obstacles(
        &mut self,
        world: &World,
        character: Entity,
        region: Aabb,
        stops_it: impl Fn(ColliderHandle, &Collider, &RigidBody) -> bool,
    ) {
        self.obstacles.clear();
        let rapier = &self.rapier;
        let Some(capsule) = self.collider_of(character).map(|capsule| &rapier.colliders[capsule]) else { return };
        let scene = rapier.query_pipeline_with_filter(QueryFilter::default().exclude_sensors());
        for (handle, collider) in scene.intersect_aabb_conservative(region) {
            let Some(body) = collider.parent().map(|body| &rapier.bodies[body]) else { continue };
            let (owner, tag) = (Tag::entity(body.user_data), Tag::of(collider));
            if world.lineage(owner).all(|ancestor| ancestor != character)
                && masks_meet(capsule, collider)
                && (!tag.is_one_way || stops_it(handle, collider, body))
            {
                let (shoves, is_character) =
                    (!body.is_dynamic() && !tag.is_character, tag.is_character && tag.entity == owner);
                self.obstacles.push(Obstacle::new(handle, collider.compute_aabb(), shoves, is_character));
            }
        }
    }

    fn support(&self, footing: Option<Footing>) -> Option<(RigidBodyHandle, &RigidBody)> {
        let handle = self.rapier.colliders.get(footing?.on?.0)?.parent()?;
        Some((handle, &self.rapier.bodies[handle]))
    }

    /// How far the last step moved the ground under `feet`: with its body, and within it.
    fn ride(&self, footing: Option<Footing>, feet: Vec3) -> Vec3 {
        let (Some((_, body)), Some((part, _))) = (self.support(footing), footing.and_then(|it| it.on)) else {
            return Vec3::ZERO;
        };
        carry(body, feet) + self.hooks.shift(&self.rapier.colliders, part, feet)
    }

    /// Puts a character's weight on the dynamic body under it.
    fn stand(&mut self, character: &Character, feet: Vec3, has_moved: bool) {
        let Some((handle, body)) = self.support(character.state.footing).filter(|(_, body)| body.is_dynamic()) else {
            return;
        };
        let is_jointed = self.rapier.impulse_joints.attached_joints(handle).next().is_some();
        let bearable = body.mass() * if is_jointed { BEARABLE_JOINTED } else { BEARABLE_LOOSE };
        let (on, mass) = (Tag::entity(body.user_data), character.figure.mass.min(bearable));
        self.weights.push(Weight { on, force: Vec3::Y * self.gravity.y.min(0.0) * mass, at: feet });
        self.apply_forces(on);
        if has_moved {
            self.rapier.wake_up(handle, true);
        }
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
