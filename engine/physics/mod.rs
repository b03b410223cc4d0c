//! Rigid bodies, hinges, triggers and walking characters, as components. rapier does the solving behind them.
//!
//! Units are metres, seconds, kilograms and radians, and Y is up. A tick copies what the game wrote into rapier
//! (`mirror`, `attach`), steps it, writes back what moved (`write_back`), and walks the characters. The entities are always the
//! truth: there is no handle for a game to keep, and nothing to free.

mod attach;
mod body;
mod cast;
mod character;
mod collider;
mod contact;
mod hinge;
mod mirror;
mod mover;
mod shape;
mod surface;
#[cfg(test)]
mod tests;
mod thrown;
mod walk;
mod write_back;

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec3;
use hecs::Entity;
use rapier3d::prelude::{PhysicsWorld, RigidBodyBuilder, RigidBodyHandle};
use rustc_hash::FxHashMap;

pub use body::Body;
pub use cast::{Filter, Hit};
pub use character::Character;
pub use collider::{Collider, Trigger};
pub use contact::Contact;
pub use hinge::Hinge;

use crate::app::TICK;
use crate::scene::{Assets, World};

/// The farthest anything may be from the origin, and the largest it may be. `f32` has centimetres left there.
const MAX_LENGTH: f32 = 100_000.0;

/// How many items the lists of a step have room for from the first, so that a busier step seldom has to allocate.
const ROOM: usize = 128;

/// Why a component can't be simulated, in words that follow the entity's name.
type Fault = &'static str;

/// The simulation. Bodies are components; this is where a game sets gravity, casts rays and reads contacts.
///
/// It answers for the world as the last step left it: what is spawned or moved in this tick counts from the next.
pub struct Physics {
    /// In m/s². Characters feel only its Y.
    pub gravity: Vec3,
    rapier: PhysicsWorld,
    /// A fixed body without a shape, for hinges that hang on the world.
    ground: RigidBodyHandle,
    /// Every entity with a physics component, and the faults that have been logged for it.
    known: FxHashMap<Entity, Vec<Fault>>,
    bodies: FxHashMap<Entity, mirror::BodyLink>,
    colliders: FxHashMap<Entity, attach::ColliderLink>,
    hinges: BTreeMap<Entity, hinge::HingeLink>,
    characters: BTreeSet<Entity>,
    /// To be mirrored in the next step, whether or not the game writes to them.
    stirred: Vec<Entity>,
    /// The bodies whose mass has to be worked out again.
    reshaped: Vec<Entity>,
    /// The bodies that were awake after the last step.
    awake: Vec<RigidBodyHandle>,
    /// Whether a character moved or tried to in the last step.
    walking: bool,
    reports: contact::Reports,
    /// Kept so that a tick needn't allocate them.
    changed: Vec<Entity>,
    physical: hecs::PreparedQuery<mirror::Physical>,
    obstacles: Vec<mover::Obstacle>,
}

impl Default for Physics {
    fn default() -> Self {
        let mut rapier = PhysicsWorld::new();
        rapier.integration_parameters.dt = TICK;
        // rapier's first real step renumbers its islands, and panics if a body has been removed before it.
        rapier.step();
        Self {
            gravity: rapier.gravity,
            ground: rapier.insert_body(RigidBodyBuilder::fixed()),
            rapier,
            known: FxHashMap::default(),
            bodies: FxHashMap::default(),
            colliders: FxHashMap::default(),
            hinges: BTreeMap::new(),
            characters: BTreeSet::new(),
            stirred: Vec::with_capacity(ROOM),
            reshaped: Vec::with_capacity(ROOM),
            awake: Vec::with_capacity(ROOM),
            walking: false,
            reports: contact::Reports::new(),
            changed: Vec::with_capacity(ROOM),
            physical: hecs::PreparedQuery::new(),
            obstacles: Vec::with_capacity(ROOM),
        }
    }
}

impl Physics {
    /// Runs one tick. Call it after the game's last write and before [`World::settle`], which forgets the writes.
    pub(crate) fn step(&mut self, world: &mut World, assets: &Assets) {
        self.reports.contacts.clear();
        if !self.mirror(world, assets) && self.is_asleep() {
            return;
        }
        self.rapier.step_with_events(&(), &self.reports);
        self.gather_contacts(world);
        self.write_back(world);
        self.drive_hinges(world);
        // Last, so that characters meet everything where it will be drawn.
        self.walk_characters(world);
    }

    /// Takes in what has changed without letting time pass, so that casts see it.
    pub(crate) fn sync(&mut self, world: &mut World, assets: &Assets) {
        if self.mirror(world, assets) {
            self.rapier.integration_parameters.dt = 0.0;
            self.rapier.step_with_events(&(), &self.reports);
            self.rapier.integration_parameters.dt = TICK;
            // The next step has contacts to report and characters to put on the ground, even if nothing is awake.
            self.stirred.extend_from_slice(&self.changed);
        }
    }

    /// Stands in for a step while the world is frozen: nothing touches, and the game's writes aren't missed.
    pub(crate) fn hold(&mut self, world: &mut World, assets: &Assets) {
        self.reports.contacts.clear();
        self.sync(world, assets);
    }

    /// Whether nothing moves, or will until the game changes something.
    pub(crate) fn is_asleep(&self) -> bool {
        self.rapier.islands.num_active_bodies() == 0 && self.stirred.is_empty() && !self.walking
    }

    /// Logs why an entity is left out, once for each reason.
    fn complain(&mut self, entity: Entity, fault: Fault) {
        let logged = self.known.entry(entity).or_default();
        if !logged.contains(&fault) {
            logged.push(fault);
            log::error!("physics skips entity {entity:?}: {fault}");
        }
    }
}

/// Passes if `sound` is true. Written as "the good case holds", a check also catches NaN.
fn require(sound: bool, fault: Fault) -> Result<(), Fault> {
    if sound { Ok(()) } else { Err(fault) }
}

/// Whether every coordinate is a number within [`MAX_LENGTH`].
fn is_bounded(vector: Vec3) -> bool {
    vector.abs().cmple(Vec3::splat(MAX_LENGTH)).all()
}

/// What rapier keeps for us on each body and collider: whose it is, and a collider's layers.
fn tag(entity: Entity, layers: u32) -> u128 {
    u128::from(layers) << 64 | u128::from(entity.to_bits().get())
}

fn tagged_entity(tag: u128) -> Entity {
    Entity::from_bits(tag as u64).unwrap_or(Entity::DANGLING)
}

fn tagged_layers(tag: u128) -> u32 {
    (tag >> 64) as u32
}
