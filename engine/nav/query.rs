//! One query from end to end, in memory that the next one uses again.

use glam::Vec3;

use super::patches::Patches;
use super::route::Router;
use super::simplify::Simplifier;
use super::smooth::{Ground, Smoother};
use super::snap::Snapper;
use super::{DoorState, NavMap, Path};
use crate::scene::World;

pub(super) struct Query {
    /// For each door: its state, and whether a short cut may go through it.
    states: Vec<DoorState>,
    usable: Vec<bool>,
    pub snapper: Snapper,
    router: Router,
    smoother: Smoother,
    simplifier: Simplifier,
    /// Where [`Query::cost`] finds its path.
    spare: Option<Path>,
}

impl Query {
    pub fn new(patches: &Patches, solids: usize, doors: usize) -> Self {
        Self {
            states: Vec::with_capacity(doors),
            usable: Vec::with_capacity(doors),
            snapper: Snapper::new(solids),
            router: Router::new(patches),
            smoother: Smoother::new(),
            simplifier: Simplifier::new(),
            spare: Some(Path::default()),
        }
    }

    pub fn cost(&mut self, map: &NavMap, world: &World, from: Vec3, to: Vec3) -> Option<f32> {
        let mut path = self.spare.take().unwrap_or_default();
        let cost = self.find(map, world, from, to, &mut path).map(|()| path.cost());
        self.spare = Some(path);
        cost
    }

    /// Fills `path`, or leaves it going nowhere.
    pub fn find(&mut self, map: &NavMap, world: &World, from: Vec3, to: Vec3, path: &mut Path) -> Option<()> {
        let Self { states, usable, snapper, router, smoother, simplifier, .. } = self;
        let NavMap { doors, grid, patches, .. } = map;
        path.clear();
        states.clear();
        states.extend(doors.iter().map(|door| door.state(world)));
        // Only the goal may change islands: the walker might see the other one through a gap that it doesn't fit.
        let start = snapper.nearest(map, states, from, None)?;
        let goal = snapper.nearest(map, states, to, Some(patches.island(start.spot)))?;
        let spots = router.route(grid, patches, states, start.spot, goal.spot)?;

        // A short cut may not use a closed door that the search didn't pay for.
        usable.clear();
        usable.extend(states.iter().map(|&state| state == DoorState::Open));
        spots.iter().filter_map(|&spot| patches.door(spot)).for_each(|door| usable[door] = true);
        let ground = Ground { grid, allowed: |spot| patches.door(spot).is_none_or(|door| usable[door]) };

        let door_at = |spot| patches.door(spot).map(|door| (doors[door].entity, states[door]));
        smoother.pull_taut(&ground, start, spots, goal, |leg| path.add_leg(leg, simplifier, door_at));
        Some(())
    }
}
