//! The search for a route: first over the patches, and then over the spots of each patch on the way.
//!
//! A goal on the storey above misleads A*, which then floods the garden before it tries the stairs. There are about a
//! hundred times fewer patches than spots, so even a search that floods them all is quick.

use super::grid::{Grid, Spot};
use super::patches::Patches;
use super::search::Search;
use super::{DoorState, ROOM};

/// The memory of a search for a route.
pub(super) struct Router {
    search: Search,
    /// The patches on the way, and then the spots.
    chain: Vec<u32>,
    spots: Vec<Spot>,
}

impl Router {
    pub fn new(patches: &Patches) -> Self {
        let search = Search::new(patches.list.len().max(ROOM));
        Self { search, chain: Vec::with_capacity(ROOM), spots: Vec::with_capacity(ROOM) }
    }

    /// Neighbouring spots from `start` to `goal`. They pass on the right side of things, but are far from straight.
    pub fn route(
        &mut self,
        grid: &Grid,
        patches: &Patches,
        doors: &[DoorState],
        start: Spot,
        goal: Spot,
    ) -> Option<&[Spot]> {
        let Self { search, chain, spots } = self;
        let (first, last) = (patches.of(start), patches.of(goal));
        let place = |patch: u32| match patch {
            _ if patch == last => grid.position(goal),
            _ if patch == first => grid.position(start),
            _ => patches.list[patch as usize].center,
        };
        let exits = |patch: u32| {
            let (here, from) = (&patches.list[patch as usize], place(patch));
            here.neighbours.iter().filter_map(move |&next| {
                let entered = patches.list[next as usize].door.filter(|&door| Some(door) != here.door);
                let toll = entered.map_or(Some(0.0), |door| doors[door as usize].toll())?;
                Some((next, from.distance(place(next)) + toll))
            })
        };
        chain.clear();
        search.run(first, |patch| patch == last, |patch| place(patch).distance(place(last)), exits, chain)?;

        // Cross the patches one at a time: a few steps each, until the next is entered or the goal is reached.
        spots.clear();
        spots.push(start);
        for (index, &patch) in chain.iter().enumerate() {
            let next = chain.get(index + 1).copied();
            let is_goal = |spot| next.map_or(spot == goal, |next| patches.of(spot) == next);
            let target = place(next.unwrap_or(last));
            let steps = |spot| {
                let inside = grid.around(spot).filter(move |&other| patches.of(other) == patch || is_goal(other));
                inside.map(move |other| (other, grid.position(spot).distance(grid.position(other))))
            };
            let entry = spots.pop()?;
            search.run(entry, is_goal, |spot| grid.position(spot).distance(target), steps, spots)?;
        }
        Some(spots)
    }
}
