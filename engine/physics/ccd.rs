//! Continuous collision detection: keeps what is fast for its size from passing through anything.
//!
//! rapier sweeps such a body against fixed things. This sweeps it against moving ones, after the step: both are put
//! back where they first touched, with the speed that they had, and the next step solves the contact. A sweep can't
//! tell much about things that touch already, as when a rod has struck with one end and swings the rest of itself
//! through. A ray along the path of each part's centre catches that.

use glam::{Quat, Vec3};
use rapier3d::parry::bounding_volume::BoundingVolume;
use rapier3d::parry::query::{self, ShapeCastOptions};
use rapier3d::prelude::{
    Collider, ColliderHandle, CollisionEvent, CollisionEventFlags, ContactPair, EventHandler, LockedAxes, Pose,
    QueryFilter, Ray, RigidBody, RigidBodyHandle,
};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::hooks::notices;
use super::mirror::BodyLink;
use super::{Physics, ROOM, TICK, Tag};

/// A body is safe while a step takes it less than this share of its thickness into another. At 1, its centre goes in.
const SAFE: f32 = 0.75;
/// Two that are stopped overlap by this share of what is safe, so that rapier is sure to notice them.
const BITE: f32 = 0.01;
/// rapier stops a fast body this far from what is in its way, in metres.
const STANDOFF: f32 = 0.005;
/// Stopping one body can put it in another's way. That is followed for this many rounds.
const ROUNDS: usize = 32;

/// The memory of a step's sweeps.
#[derive(Default)]
pub(super) struct Sweeps {
    pairs: Vec<Pair>,
    /// For each body that is cut short, the share of the step that it moves for, and how far it is carried after that.
    stops: FxHashMap<RigidBodyHandle, (f32, Vec3)>,
    /// A time, and the index of the pair that meets then.
    hits: Vec<(f32, usize)>,
}

impl Sweeps {
    pub fn new() -> Self {
        let stops = FxHashMap::with_capacity_and_hasher(ROOM, FxBuildHasher);
        Self { pairs: Vec::with_capacity(ROOM), stops, hits: Vec::with_capacity(ROOM) }
    }

    fn stop(&self, path: &Path) -> f32 {
        self.stops.get(&path.body).map_or(1.0, |&(time, _)| time)
    }
}

/// Where a collider went in the step, as a straight line.
#[derive(Clone, Copy)]
struct Path {
    collider: ColliderHandle,
    body: RigidBodyHandle,
    /// Where the body began.
    from: Pose,
    motion: Vec3,
    is_dynamic: bool,
}

/// Two colliders that may have gone through each other. If either is dynamic, the first is.
#[derive(Clone, Copy)]
struct Pair {
    paths: [Path; 2],
    is_trigger: bool,
    /// Whether it is left to this file to stop them where they first touch.
    is_swept: bool,
    /// Whether the solver has kept them apart, for as long as both moved as it meant them to.
    is_touching: bool,
}

/// Whether a body may have gone, or meant to go, far enough for rapier to sweep it.
pub(super) fn is_fast(body: &RigidBody, link: &BodyLink) -> bool {
    let travel = link.seen.position.distance_squared(body.translation()).max((body.linvel() * TICK).length_squared());
    !body.is_dynamic() || 4.0 * travel > link.thickness * link.thickness
}

impl Physics {
    /// Sweeps the fast `bodies`, and adds to them any other that it moves.
    pub(super) fn sweep(&mut self, bodies: &mut Vec<RigidBodyHandle>) {
        let mut sweeps = std::mem::take(&mut self.sweeps);
        sweeps.pairs.clear();
        sweeps.stops.clear();
        for &body in bodies.iter() {
            self.resume_slide(body);
            self.find_pairs(body, false, &mut sweeps.pairs);
        }
        let key = |pair: &Pair| pair.paths.map(|path| path.collider.into_raw_parts());
        sweeps.pairs.sort_unstable_by_key(key);
        sweeps.pairs.dedup_by_key(|pair| key(pair));

        self.find_stops(&mut sweeps);
        for path in sweeps.pairs.iter().flat_map(|pair| pair.paths) {
            if let Some((time, carried)) = sweeps.stops.remove(&path.body) {
                self.relocate(path.body, path.from.append_translation(path.motion * time + carried));
                bodies.push(path.body);
            }
        }
        for pair in &sweeps.pairs {
            if pair.is_trigger {
                self.report_crossing(pair);
            } else {
                bodies.extend(self.catch(pair));
            }
        }
        self.sweeps = sweeps;
    }

    /// rapier's sweep takes the next triangle of a floor for an obstacle. A body that it has held back while sliding on
    /// a mesh goes the rest of its way here, as far as it could if it were a little higher.
    fn resume_slide(&mut self, handle: RigidBodyHandle) {
        let (rapier, body) = (&self.rapier, &self.rapier.bodies[handle]);
        let (meant, went) = (body.linvel() * TICK, body.translation() - self.start_of(body).translation);
        let rest = meant - went;
        if rest.dot(meant) < 0.02 * meant.length_squared()
            || went.reject_from(meant).length() > STANDOFF / 5.0
            || went.dot(meant) < 0.0
        {
            return;
        }
        let floor = body.colliders().iter().flat_map(|&part| rapier.contact_pairs_with(part)).find_map(|pair| {
            let (manifold, _) = pair.find_deepest_contact().filter(|(_, contact)| contact.dist < STANDOFF)?;
            let is_mesh = |part: ColliderHandle| rapier.colliders[part].shape().as_trimesh().is_some();
            let up = if is_mesh(pair.collider1) { manifold.data.normal } else { -manifold.data.normal };
            Some(up).filter(|up| {
                (is_mesh(pair.collider1) || is_mesh(pair.collider2)) && up.dot(meant.normalize()).abs() < 0.01
            })
        });
        let Some(up) = floor else { return };
        let way = |&part: &ColliderHandle| {
            let stops_it = |other, _: &Collider| self.hooks.meet(&rapier.bodies, &rapier.colliders, [part, other]);
            let scene =
                rapier.query_pipeline_with_filter(QueryFilter::only_fixed().exclude_sensors().predicate(&stops_it));
            let (part, options) = (&rapier.colliders[part], ShapeCastOptions::with_max_time_of_impact(1.0));
            let hit = scene.cast_shape(&part.position().append_translation(up * STANDOFF), rest, part.shape(), options);
            hit.filter(|_| !part.is_sensor()).map_or(1.0, |(_, hit)| hit.time_of_impact)
        };
        let share = body.colliders().iter().map(way).fold(1.0, f32::min);
        self.relocate(handle, body.position().append_translation(rest * share));
    }

    /// Lists what a body may have gone through. Once it `is_stopped`, what kept pace with it counts too.
    fn find_pairs(&self, handle: RigidBodyHandle, is_stopped: bool, pairs: &mut Vec<Pair>) {
        let (rapier, body) = (&self.rapier, &self.rapier.bodies[handle]);
        let from = self.start_of(body);
        for &part in body.colliders() {
            let collider = &rapier.colliders[part];
            let (start, end) = (collider.shape().compute_aabb(&pose_on(collider, &from)), collider.compute_aabb());
            let travel = start.mins.distance(end.mins).max(start.maxs.distance(end.maxs));
            if travel <= SAFE * collider.shape().ccd_thickness() {
                continue;
            }
            // What it met has gone on since, but no farther than this, or else that finds the pair itself.
            let scene = rapier.query_pipeline_with_filter(QueryFilter::default().exclude_rigid_body(handle));
            let near = scene.intersect_aabb_conservative(start.merged(&end).loosened(travel));
            pairs.extend(near.filter_map(|(other, _)| self.pair(part, other, is_stopped)));
        }
    }

    fn pair(&self, fast: ColliderHandle, other: ColliderHandle, is_stopped: bool) -> Option<Pair> {
        let rapier = &self.rapier;
        let (colliders, body) = ([fast, other].map(|it| &rapier.colliders[it]), |it: &Collider| it.parent());
        let bodies = [&rapier.bodies[body(colliders[0])?], &rapier.bodies[body(colliders[1])?]];
        let is_trigger = colliders[0].is_sensor() || colliders[1].is_sensor();
        let is_rapiers = bodies[0].is_dynamic() && bodies[1].is_fixed();
        let is_ours =
            if is_trigger { !is_rapiers && !is_stopped } else { bodies[0].is_dynamic() || bodies[1].is_dynamic() };
        if !is_ours {
            return None;
        }
        let mut paths = [self.path(fast, colliders[1].translation())?, self.path(other, colliders[0].translation())?];
        let closing = paths[0].motion.distance(paths[1].motion);
        let thicknesses = colliders.map(|it| it.shape().ccd_thickness());
        let thickness =
            if is_trigger { thicknesses[0] + thicknesses[1] } else { thicknesses[usize::from(!paths[0].is_dynamic)] };
        if !is_stopped && closing <= SAFE * thickness {
            return None;
        }
        let is_solid = || {
            let mut joints = rapier.impulse_joints.joints_between(paths[0].body, paths[1].body);
            joints.all(|(_, joint)| joint.data.contacts_enabled)
                && self.hooks.meet(&rapier.bodies, &rapier.colliders, [fast, other])
        };
        if !if is_trigger { notices(colliders[0], colliders[1]) } else { is_solid() } {
            return None;
        }
        if if is_trigger { fast.into_raw_parts() > other.into_raw_parts() } else { !paths[0].is_dynamic } {
            paths.reverse();
        }
        let is_touching = rapier.contact_pair(fast, other).is_some_and(ContactPair::has_any_active_contact);
        Some(Pair { paths, is_trigger, is_swept: !is_trigger && !is_rapiers, is_touching })
    }

    /// That of a kinematic body is the path of its point that is now at `near`, so that a flipper's swing counts.
    fn path(&self, collider: ColliderHandle, near: Vec3) -> Option<Path> {
        let handle = self.rapier.colliders[collider].parent()?;
        let body = &self.rapier.bodies[handle];
        let (from, is_dynamic) = (self.start_of(body), body.is_dynamic());
        let motion =
            if is_dynamic { body.translation() - from.translation } else { body.velocity_at_point(near) * TICK };
        Some(Path { collider, body: handle, from, motion, is_dynamic })
    }

    /// Where a body was before the step.
    fn start_of(&self, body: &RigidBody) -> Pose {
        // A slow one has been written back already, and its velocity tells well enough.
        if let Some(link) =
            self.bodies.get(&Tag::entity(body.user_data)).filter(|link| body.is_dynamic() && is_fast(body, link))
        {
            return Pose::from_parts(link.seen.position, link.seen.rotation.normalize());
        }
        let (back, center) = (Quat::from_scaled_axis(body.angvel() * -TICK), body.center_of_mass());
        let position = center - body.linvel() * TICK + back * (body.translation() - center);
        Pose::from_parts(position, back * body.position().rotation)
    }

    fn find_stops(&self, sweeps: &mut Sweeps) {
        for _ in 0..ROUNDS {
            let mut hits = std::mem::take(&mut sweeps.hits);
            let swept = sweeps.pairs.iter().enumerate().filter(|(_, pair)| pair.is_swept);
            hits.extend(swept.filter_map(|(index, pair)| Some((self.time_of_impact(pair, sweeps)?, index))));
            hits.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
            let is_settled = hits.is_empty();
            for (time, index) in hits.drain(..) {
                // An earlier hit may have stopped one of them, and then this one comes at another time, or never.
                let pair = sweeps.pairs[index];
                if self.time_of_impact(&pair, sweeps) != Some(time) {
                    continue;
                }
                // Nothing stops a kinematic body, so it takes the other along.
                let pusher = Some(pair.paths[1]).filter(|path| !path.is_dynamic);
                let carried = pusher.map_or(Vec3::ZERO, |path| path.motion * (1.0 - time));
                sweeps.pairs[index].is_swept = pusher.is_none();
                for path in pair.paths.iter().filter(|path| path.is_dynamic && path.motion + carried != Vec3::ZERO) {
                    if sweeps.stops.insert(path.body, (time.min(sweeps.stop(path)), carried)).is_none() {
                        self.find_pairs(path.body, true, &mut sweeps.pairs);
                    }
                }
            }
            sweeps.hits = hits;
            if is_settled {
                break;
            }
        }
    }

    /// The share of the step after which the two first touch, if they would then go deep into each other.
    fn time_of_impact(&self, pair: &Pair, sweeps: &Sweeps) -> Option<f32> {
        let stops = pair.paths.map(|path| sweeps.stop(&path));
        let (first, last) = (stops[0].min(stops[1]), stops[0].max(stops[1]));
        let colliders = pair.paths.map(|path| &self.rapier.colliders[path.collider]);
        let safe = SAFE * colliders[0].shape().ccd_thickness();
        let at = |side: usize, time: f32| pair.paths[side].motion * time.min(stops[side]);
        // Both move until the first stops, and then one does.
        [(0.0, first), (first, last)]
            .into_iter()
            .skip(pair.is_touching.into())
            .filter(|(start, end)| start < end)
            .find_map(|(start, end)| {
                let poses = [0, 1]
                    .map(|side| pose_on(colliders[side], &pair.paths[side].from).append_translation(at(side, start)));
                let hit = cast(colliders, poses, [0, 1].map(|side| at(side, end) - at(side, start)))?;
                let time = start + (end - start) * hit.time_of_impact;
                let left = (at(0, last) - at(0, time)) - (at(1, last) - at(1, time));
                let depth = left.dot(poses[0].rotation * hit.normal1);
                (depth > safe).then(|| time + (last - time) * BITE * safe / depth)
            })
    }

    /// Reports a trigger that was gone right through, which rapier would never see.
    fn report_crossing(&self, pair: &Pair) {
        let (rapier, [one, other]) = (&self.rapier, pair.paths.map(|path| path.collider));
        let colliders = [one, other].map(|it| &rapier.colliders[it]);
        let poses = [0, 1].map(|side| pose_on(colliders[side], &pair.paths[side].from));
        let ends_inside = || {
            let [one, other] = colliders;
            query::intersection_test(one.position(), one.shape(), other.position(), other.shape())
                .is_ok_and(|it| it.intersecting)
        };
        if rapier.intersection_pair(one, other) != Some(true)
            && cast(colliders, poses, pair.paths.map(|path| path.motion)).is_some()
            && !ends_inside()
        {
            for event in [CollisionEvent::Started, CollisionEvent::Stopped] {
                let event = event(one, other, CollisionEventFlags::SENSOR);
                self.reports.handle_collision_event(&rapier.bodies, &rapier.colliders, event, None);
            }
        }
    }

    /// If the first's centre has gone through the second's surface after all, puts it back, bounces it off, and names it.
    fn catch(&mut self, pair: &Pair) -> Option<RigidBodyHandle> {
        let [path, other] = pair.paths;
        let (part, wall) = (&self.rapier.colliders[path.collider], &self.rapier.colliders[other.collider]);
        // What counts is the path as the wall saw it: a lift that follows its load hasn't been gone through.
        let moved = wall.position() * pose_on(wall, &other.from).inverse();
        let center = part.shape().compute_local_aabb().center();
        let (from, to) = (moved * (pose_on(part, &path.from) * center), part.position() * center);
        let hit = wall.shape().cast_ray_and_get_normal(wall.position(), &Ray::new(from, to - from), 1.0, true);
        let hit = hit.filter(|hit| hit.time_of_impact > 0.0)?;

        let (body, wall) = (&self.rapier.bodies[path.body], &self.rapier.bodies[other.body]);
        let free = if body.locked_axes().contains(LockedAxes::TRANSLATION_LOCKED_Z) {
            Vec3::new(1.0, 1.0, 0.0)
        } else {
            Vec3::ONE
        };
        let closing = (wall.velocity_at_point(to) - body.linvel()).dot(hit.normal).max(0.0);
        let rebound = body.linvel() + hit.normal * closing * (1.0 + part.restitution());
        let back = path.from.append_translation((from - pose_on(part, &path.from) * center) * free);
        let body = &mut self.rapier.bodies[path.body];
        body.set_linvel(rebound * free, true);
        body.set_angvel(Vec3::ZERO, true);
        self.relocate(path.body, back);
        Some(path.body)
    }
}

/// Where a collider is when its body is at `body`.
fn pose_on(collider: &Collider, body: &Pose) -> Pose {
    body * collider.position_wrt_parent().copied().unwrap_or_default()
}

fn cast([one, other]: [&Collider; 2], poses: [Pose; 2], motions: [Vec3; 2]) -> Option<query::ShapeCastHit> {
    let swept = one.shape().compute_swept_aabb(&poses[0], &poses[0].append_translation(motions[0] - motions[1]));
    if !swept.intersects(&other.shape().compute_aabb(&poses[1])) {
        return None;
    }
    let options = ShapeCastOptions::with_max_time_of_impact(1.0);
    query::cast_shapes(&poses[0], motions[0], one.shape(), &poses[1], motions[1], other.shape(), options).ok()?
}
