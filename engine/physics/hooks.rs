//! What rapier asks during a step: whether two colliders meet at all, and whether a contact is real.

use glam::Vec3;
use rapier3d::prelude::{
    Collider, ColliderHandle, ColliderSet, ContactModificationContext, PairFilterContext, PhysicsHooks, Pose,
    RigidBodySet, SolverFlags,
};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::mirror::LEAP;
use super::seams::{Seams, reach};
use super::{ROOM, TICK, Tag};

/// How far below the top of a one-way platform a thing may be, and still count as coming from above.
pub(super) const LEDGE: f32 = 0.02;

pub(super) struct Hooks {
    pub seams: Seams,
    /// The pairs of a one-way platform and what has landed on it. Those stay solid however deep they sink.
    pub landed: FxHashSet<[ColliderHandle; 2]>,
    /// The colliders that have been moved within their bodies for this step, and where they were.
    pub shifted: FxHashMap<ColliderHandle, Pose>,
    /// The balls whose spin has been set aside for this step.
    pub spins: FxHashMap<ColliderHandle, Vec3>,
}

/// Whether each is in a layer that the other's mask has. A mask that isn't set meets even what is in no layer.
pub(super) fn masks_meet(one: &Collider, other: &Collider) -> bool {
    let sees = |one: &Collider, other| match one.collision_groups().filter.bits() {
        u32::MAX => true,
        mask => mask & Tag::of(other).layers != 0,
    };
    sees(one, other) && sees(other, one)
}

/// Whether a trigger notices the other. Two triggers don't, and scenery doesn't notice scenery.
pub(super) fn notices(one: &Collider, other: &Collider) -> bool {
    one.is_sensor() != other.is_sensor()
        && !(Tag::of(one).is_scenery && Tag::of(other).is_scenery)
        && masks_meet(one, other)
}

/// Which way is up for a one-way platform, and how far along that its top is.
pub(super) fn top_of(platform: &Collider) -> (Vec3, f32) {
    let up = platform.position().rotation * Vec3::Y;
    (up, reach(platform, up))
}

impl Hooks {
    pub fn new() -> Self {
        let (seams, landed, shifted) = Default::default();
        Self { seams, landed, shifted, spins: FxHashMap::with_capacity_and_hasher(ROOM, FxBuildHasher) }
    }

    /// How far a collider's own move within its body has taken a point of the world that is on it.
    pub fn shift(&self, colliders: &ColliderSet, part: ColliderHandle, point: Vec3) -> Vec3 {
        let shift = self.shifted.get(&part).zip(colliders.get(part)).and_then(|(before, part)| {
            let moved = before.inv_mul(part.position_wrt_parent()?);
            Some(part.position() * (moved * (part.position().inverse() * point)) - point)
        });
        shift.filter(|shift| shift.length() <= LEAP).unwrap_or_default()
    }

    /// Whether two solid colliders stop each other.
    pub fn meet(&self, bodies: &RigidBodySet, colliders: &ColliderSet, [one, other]: [ColliderHandle; 2]) -> bool {
        let velocity = |it: &Collider| it.parent().map_or(Vec3::ZERO, |body| bodies[body].linvel());
        let lets_through = |handles @ [platform, visitor]: [ColliderHandle; 2]| {
            let (platform, visitor) = (&colliders[platform], &colliders[visitor]);
            Tag::of(platform).is_one_way && !self.landed.contains(&handles) && {
                let (up, top) = top_of(platform);
                // What has just fallen in was above it a tick ago.
                let fallen = (velocity(platform) - velocity(visitor)).dot(up).max(0.0) * TICK;
                fallen - reach(visitor, -up) < top - LEDGE
            }
        };
        masks_meet(&colliders[one], &colliders[other]) && !lets_through([one, other]) && !lets_through([other, one])
    }
}

impl PhysicsHooks for Hooks {
    fn filter_contact_pair(&self, context: &PairFilterContext) -> Option<SolverFlags> {
        let PairFilterContext { bodies, colliders, collider1, collider2, .. } = *context;
        let (pair, swapped) = ([collider1, collider2], [collider2, collider1]);
        if pair.iter().any(|&it| colliders[it].is_sensor()) {
            return notices(&colliders[collider1], &colliders[collider2]).then(SolverFlags::default);
        }
        let is_solid = self.meet(bodies, colliders, pair)
            && [pair, swapped].iter().all(|&pair| !self.seams.is_ahead(bodies, colliders, pair));
        is_solid.then(SolverFlags::default)
    }

    fn filter_intersection_pair(&self, context: &PairFilterContext) -> bool {
        notices(&context.colliders[context.collider1], &context.colliders[context.collider2])
    }

    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        self.seams.drop_ghosts(context);
        // A shifted part and a spinning ball have surfaces that move as rapier doesn't know: conveyor belts.
        let ContactModificationContext { colliders, collider1, collider2, .. } = *context;
        let belt = |part, point: Vec3| {
            let spin = self.spins.get(&part).map(|spin| spin.cross(point - colliders[part].translation()));
            spin.unwrap_or_else(|| self.shift(colliders, part, point) / TICK)
        };
        for contact in context.rigid_mut().into_iter().flat_map(|manifold| manifold.solver_contacts.iter_mut()) {
            let point = contact.anchor1.midpoint(contact.anchor2);
            contact.tangent_velocity = belt(collider1, point) - belt(collider2, point);
        }
    }
}
