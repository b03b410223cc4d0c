//! What began or stopped touching in a step.

use std::sync::{Mutex, PoisonError};

use glam::Vec3;
use hecs::Entity;
use rapier3d::prelude::{
    ColliderHandle, ColliderSet, CollisionEvent, ContactPair, EventHandler, RigidBodySet, SoftBodySet,
    SoftBodyTearEvent,
};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Character, Physics, ROOM, tagged_entity};
use crate::scene::World;

/// Two colliders that began or stopped touching. Every beginning has its end, if only when one is despawned.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The entities with the colliders, in no special order. At an end, either may have been despawned.
    pub entities: [Entity; 2],
    /// Whether they met, rather than parted.
    pub began: bool,
    /// Whether one of them is a [`Trigger`](super::Trigger).
    pub trigger: bool,
    /// Where they met, in world space. For a trigger or a parting, it is the centre of the visitor or the mover.
    pub point: Vec3,
    /// How fast they were closing, in m/s: how loud the knock is. It is 0 at a parting.
    pub speed: f32,
}

impl Contact {
    /// What `entity` touched, if it is one of the two.
    pub fn other(&self, entity: Entity) -> Option<Entity> {
        let [first, second] = self.entities;
        if entity == first { Some(second) } else { (entity == second).then_some(first) }
    }
}

/// Listens to rapier during a step.
pub(super) struct Reports {
    pub contacts: Vec<Contact>,
    /// Colliders that have been removed, and where they were: rapier reports their partings after it has lost them.
    pub removed: FxHashMap<ColliderHandle, (Entity, Vec3)>,
    /// rapier asks for a listener that threads could share, though it uses only one here.
    heard: Mutex<Vec<Report>>,
    /// The pairs that have parted in this step, and where in `contacts`.
    parted: FxHashMap<[Entity; 2], usize>,
}

impl Reports {
    pub fn new() -> Self {
        Self {
            contacts: Vec::with_capacity(ROOM),
            removed: FxHashMap::with_capacity_and_hasher(ROOM, FxBuildHasher),
            heard: Mutex::new(Vec::with_capacity(ROOM)),
            parted: FxHashMap::with_capacity_and_hasher(ROOM, FxBuildHasher),
        }
    }
}

/// A contact whose speed is still to be worked out.
struct Report {
    contact: Contact,
    /// From the first to the second. Triggers have none.
    normal: Option<Vec3>,
    /// Of the first, as the second sees it.
    velocity: Vec3,
}

impl Physics {
    /// What began or stopped touching in the last step. The order is the same on every run.
    pub fn contacts(&self) -> &[Contact] {
        &self.reports.contacts
    }

    pub(super) fn gather_contacts(&mut self, world: &World) {
        // To rapier a character stands still, and is somewhere else each tick.
        let stride = |entity| world.get::<Character>(entity).map_or(Vec3::ZERO, |character| character.state.attempt);
        let Reports { contacts, removed, heard, parted } = &mut self.reports;
        for Report { mut contact, normal, velocity } in
            heard.get_mut().unwrap_or_else(PoisonError::into_inner).drain(..)
        {
            let [first, second] = contact.entities;
            let pair = [first.min(second), first.max(second)];
            if !contact.began {
                parted.insert(pair, contacts.len());
            } else if let Some(index) = parted.remove(&pair).filter(|&index| contacts[index].trigger == contact.trigger)
            {
                // A collider that was made anew, to change its size or its body, never really left.
                contacts[index].entities = [Entity::DANGLING; 2];
                continue;
            } else {
                let velocity = velocity + stride(first) - stride(second);
                contact.speed = normal.map_or(velocity.length(), |normal| velocity.dot(normal).max(0.0));
            }
            contacts.push(contact);
        }
        contacts.retain(|contact| contact.entities != [Entity::DANGLING; 2]);
        parted.clear();
        removed.clear();
    }
}

impl EventHandler for Reports {
    /// rapier calls this before it solves the contact, so the bodies still have the speed that they met with.
    fn handle_collision_event(
        &self,
        bodies: &RigidBodySet,
        colliders: &ColliderSet,
        event: CollisionEvent,
        pair: Option<&ContactPair>,
    ) {
        let handles = pair.map_or([event.collider1(), event.collider2()], |pair| [pair.collider1, pair.collider2]);
        let body = |handle| bodies.get(colliders.get(handle)?.parent()?);
        let [Some(first), Some(second)] = handles.map(|handle| match colliders.get(handle) {
            Some(collider) => Some((tagged_entity(collider.user_data), collider.translation())),
            None => self.removed.get(&handle).copied(),
        }) else {
            return;
        };

        let (point, normal) = match pair.filter(|_| event.started()).and_then(ContactPair::find_deepest_contact) {
            Some((manifold, touch)) => (colliders[handles[0]].position() * touch.local_p1, Some(manifold.data.normal)),
            None => {
                let is_scenery = colliders.get(handles[0]).is_some_and(|collider| collider.is_sensor())
                    || (!event.sensor() && body(handles[0]).is_some_and(|body| body.is_fixed()));
                (if is_scenery { second.1 } else { first.1 }, None)
            }
        };
        let [own, other] = handles.map(|handle| body(handle).map_or(Vec3::ZERO, |body| body.velocity_at_point(point)));
        let contact = Contact {
            entities: [first.0, second.0],
            began: event.started(),
            trigger: event.sensor(),
            point,
            speed: 0.0,
        };
        self.heard.lock().unwrap_or_else(PoisonError::into_inner).push(Report {
            contact,
            normal,
            velocity: own - other,
        });
    }

    // No collider asks for force events, and there are no soft bodies.
    fn handle_contact_force_event(&self, _: f32, _: &RigidBodySet, _: &ColliderSet, _: &ContactPair, _: f32) {}

    fn handle_soft_body_tear_event(&self, _: &SoftBodySet, _: &SoftBodyTearEvent) {}
}
