//! What began or stopped touching in a step.

use std::sync::{Mutex, PoisonError};

use glam::Vec3;
use hecs::Entity;
use rapier3d::prelude::{
    ColliderHandle, ColliderSet, CollisionEvent, CollisionEventFlags, ContactPair, EventHandler, RigidBodySet,
    SoftBodySet, SoftBodyTearEvent,
};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::character::SKIN;
use super::{Character, Physics, ROOM, Tag};
use crate::scene::World;

/// Two solids that don't press on each other touch if they are this near, in metres.
const TOUCH: f32 = 0.001;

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
    /// rapier reports solids from 2 cm apart. They wait here until they touch, or part without having done so.
    near: Vec<Report>,
    is_near: FxHashSet<[ColliderHandle; 2]>,
    /// The pairs that have parted in this step, and where in `contacts`.
    parted: FxHashMap<[Entity; 2], usize>,
}

/// A contact whose speed is still to be worked out.
#[derive(Clone, Copy)]
struct Report {
    contact: Contact,
    colliders: [ColliderHandle; 2],
    /// From the first to the second. Triggers have none.
    normal: Option<Vec3>,
    /// Of the first, as the second sees it.
    velocity: Vec3,
}

impl Report {
    /// Its colliders, in an order that doesn't depend on rapier's.
    fn key(&self) -> [ColliderHandle; 2] {
        let [one, other] = self.colliders;
        if one.into_raw_parts() < other.into_raw_parts() { [one, other] } else { [other, one] }
    }
}

impl Reports {
    pub fn new() -> Self {
        Self {
            contacts: Vec::with_capacity(ROOM),
            removed: FxHashMap::with_capacity_and_hasher(ROOM, FxBuildHasher),
            heard: Mutex::new(Vec::with_capacity(ROOM)),
            near: Vec::with_capacity(ROOM),
            is_near: FxHashSet::with_capacity_and_hasher(ROOM, FxBuildHasher),
            parted: FxHashMap::with_capacity_and_hasher(ROOM, FxBuildHasher),
        }
    }

    fn describe(
        &self,
        bodies: &RigidBodySet,
        colliders: &ColliderSet,
        event: CollisionEvent,
        pair: Option<&ContactPair>,
    ) -> Option<Report> {
        let handles = pair.map_or([event.collider1(), event.collider2()], |pair| [pair.collider1, pair.collider2]);
        let body = |handle| bodies.get(colliders.get(handle)?.parent()?);
        let [first, second] = handles.map(|handle| match colliders.get(handle) {
            Some(collider) => Some((Tag::of(collider).entity, collider.translation())),
            None => self.removed.get(&handle).copied(),
        });
        let (first, second) = (first?, second?);
        let (point, normal) = match pair.filter(|_| event.started()).and_then(ContactPair::find_deepest_contact) {
            Some((manifold, touch)) => (colliders[handles[0]].position() * touch.local_p1, Some(manifold.data.normal)),
            None => {
                let is_scenery = colliders
                    .get(handles[0])
                    .is_some_and(|collider| collider.is_sensor() || !event.sensor() && Tag::of(collider).is_scenery);
                (if is_scenery { second.1 } else { first.1 }, None)
            }
        };
        let [own, other] = handles.map(|handle| body(handle).map_or(Vec3::ZERO, |body| body.velocity_at_point(point)));
        let (entities, began, trigger) = ([first.0, second.0], event.started(), event.sensor());
        let contact = Contact { entities, began, trigger, point, speed: 0.0 };
        Some(Report { contact, colliders: handles, normal, velocity: own - other })
    }
}

impl Physics {
    /// What began or stopped touching in the last step. The order is the same on every run.
    pub fn contacts(&self) -> &[Contact] {
        &self.reports.contacts
    }

    pub(super) fn gather_contacts(&mut self, world: &World) {
        let mut heard = std::mem::take(self.reports.heard.get_mut().unwrap_or_else(PoisonError::into_inner));
        let mut near = std::mem::take(&mut self.reports.near);
        let waited = near.len();
        for report in heard.drain(..) {
            let Contact { trigger, began, .. } = report.contact;
            self.note_landing(&report);
            if !trigger && began {
                self.reports.is_near.insert(report.key());
                near.push(report);
            } else if trigger || !self.reports.is_near.remove(&report.key()) {
                self.publish(world, report);
            }
        }
        let mut indices = 0..;
        near.retain_mut(|report| self.is_still_near(world, report, indices.next() >= Some(waited)));

        self.reports.contacts.retain(|contact| contact.entities != [Entity::DANGLING; 2]);
        self.reports.parted.clear();
        self.reports.removed.clear();
        (self.reports.heard, self.reports.near) = (Mutex::new(heard), near);
    }

    /// Publishes the contact if the two have touched by now. If not, it keeps the speed that they are closing at.
    fn is_still_near(&mut self, world: &World, report: &mut Report, is_new: bool) -> bool {
        let (rapier, [one, other]) = (&self.rapier, report.colliders);
        if !self.reports.is_near.contains(&report.key()) {
            return false;
        }
        let parts = [one, other].map(|it| rapier.colliders.get(it));
        let mut bodies = parts.iter().flatten().filter_map(|part| rapier.bodies.get(part.parent()?));
        let has_moved = is_new || bodies.any(|body| !body.is_fixed() && !body.is_sleeping());
        // rapier looks through all the first's pairs, and a floor may have thousands.
        let ends = if parts[0].is_some_and(|part| Tag::of(part).is_scenery) { [other, one] } else { [one, other] };
        let Some(pair) = has_moved.then(|| rapier.contact_pair(ends[0], ends[1])).flatten() else { return true };
        let reach = TOUCH + if parts.iter().flatten().any(|part| Tag::of(part).is_character) { SKIN } else { 0.0 };
        if pair.total_impulse_magnitude() > 0.0 || pair.find_deepest_contact().is_some_and(|(_, it)| it.dist <= reach) {
            self.reports.is_near.remove(&report.key());
            self.publish(world, *report);
            return false;
        }
        let event = CollisionEvent::Started(one, other, CollisionEventFlags::empty());
        *report = self.reports.describe(&rapier.bodies, &rapier.colliders, event, Some(pair)).unwrap_or(*report);
        true
    }

    fn publish(&mut self, world: &World, report: Report) {
        let Report { mut contact, normal, velocity, .. } = report;
        let Reports { contacts, parted, .. } = &mut self.reports;
        let [first, second] = contact.entities;
        let pair = [first.min(second), first.max(second)];
        if !contact.began {
            parted.insert(pair, contacts.len());
        } else if let Some(index) = parted.remove(&pair).filter(|&index| contacts[index].trigger == contact.trigger) {
            // A collider that was made anew, to change its size or its body, never really left.
            contacts[index].entities = [Entity::DANGLING; 2];
            return;
        } else {
            // To rapier a character stands still, and is somewhere else each tick.
            let stride = |entity| world.get::<Character>(entity).map_or(Vec3::ZERO, |it| it.state.attempt);
            let velocity = velocity + stride(first) - stride(second);
            contact.speed = normal.map_or(velocity.length(), |normal| velocity.dot(normal).max(0.0));
        }
        contacts.push(contact);
    }

    fn note_landing(&mut self, report: &Report) {
        let [one, other] = report.colliders;
        for pair @ [platform, _] in [[one, other], [other, one]] {
            if !report.contact.began {
                self.hooks.landed.remove(&pair);
            } else if self.rapier.colliders.get(platform).is_some_and(|platform| Tag::of(platform).is_one_way) {
                self.hooks.landed.insert(pair);
            }
        }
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
        self.heard.lock().unwrap_or_else(PoisonError::into_inner).extend(self.describe(bodies, colliders, event, pair));
    }

    // No collider asks for force events, and there are no soft bodies.
    fn handle_contact_force_event(&self, _: f32, _: &RigidBodySet, _: &ColliderSet, _: &ContactPair, _: f32) {}

    fn handle_soft_body_tear_event(&self, _: &SoftBodySet, _: &SoftBodyTearEvent) {}
}
