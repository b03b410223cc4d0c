//! Patches: connected pieces of floor up to a metre square, and the search for a route over them.
//!
//! A goal on the storey above misleads A*, which then floods the garden before it tries the stairs. There are about a
//! hundred times fewer patches than spots, so even a search that floods them all is quick.

use glam::Vec3;

use super::DoorState;
use super::grid::{Grid, SIDES, Spot};
use super::search::Search;

/// The side of the squares that patches are cut from, in columns.
const TILE: i32 = 10;
const UNSET: u32 = u32::MAX;

struct Patch {
    center: Vec3,
    /// A patch is wholly inside one doorway, or outside them all.
    door: Option<u32>,
    /// Patches share an island if a walker could go between them with every door open.
    island: u32,
    neighbours: Vec<u32>,
}

pub(super) struct Patches {
    list: Vec<Patch>,
    of_spot: Vec<u32>,
}

impl Patches {
    /// `doors` says which doorway each spot is in.
    pub fn new(grid: &Grid, doors: &[Option<u32>]) -> Self {
        let mut patches = Self { list: Vec::new(), of_spot: vec![UNSET; doors.len()] };
        for spot in grid.spots() {
            if patches.of_spot[spot as usize] == UNSET {
                patches.grow(grid, doors, spot);
            }
        }
        for spot in grid.spots() {
            let own = patches.of_spot[spot as usize];
            let neighbours = &mut patches.list[own as usize].neighbours;
            for other in grid.around(spot).map(|next| patches.of_spot[next as usize]) {
                if other != own && !neighbours.contains(&other) {
                    neighbours.push(other);
                }
            }
        }
        patches.find_islands();
        patches
    }

    /// Adds the patch that holds `seed`.
    fn grow(&mut self, grid: &Grid, doors: &[Option<u32>], seed: Spot) {
        let kind = |spot: Spot| (grid.column(spot) / TILE, doors[spot as usize]);
        let number = self.list.len() as u32;
        let (mut pending, mut sum, mut count) = (vec![seed], Vec3::ZERO, 0.0);
        self.of_spot[seed as usize] = number;
        while let Some(spot) = pending.pop() {
            sum += grid.position(spot);
            count += 1.0;
            for next in SIDES.into_iter().filter_map(|side| grid.beside(spot, side)) {
                if self.of_spot[next as usize] == UNSET && kind(next) == kind(seed) {
                    self.of_spot[next as usize] = number;
                    pending.push(next);
                }
            }
        }
        self.list.push(Patch {
            center: sum / count,
            door: doors[seed as usize],
            island: UNSET,
            neighbours: Vec::new(),
        });
    }

    fn find_islands(&mut self) {
        let mut pending = Vec::new();
        for seed in 0..self.list.len() as u32 {
            pending.push(seed);
            while let Some(number) = pending.pop() {
                let patch = &mut self.list[number as usize];
                if patch.island == UNSET {
                    patch.island = seed;
                    pending.extend(&patch.neighbours);
                }
            }
        }
    }

    pub fn island(&self, spot: Spot) -> u32 {
        self.list[self.of_spot[spot as usize] as usize].island
    }

    /// The number of the doorway that a spot is in.
    pub fn door(&self, spot: Spot) -> Option<usize> {
        self.list[self.of_spot[spot as usize] as usize].door.map(|door| door as usize)
    }

    /// Neighbouring spots from `start` to `goal`. They pass on the right side of things, but are far from straight.
    pub fn route(&self, grid: &Grid, doors: &[DoorState], start: Spot, goal: Spot) -> Option<Vec<Spot>> {
        let patch_of = |spot: Spot| self.of_spot[spot as usize];
        let (first, last) = (patch_of(start), patch_of(goal));
        let place = |patch: u32| match patch {
            _ if patch == last => grid.position(goal),
            _ if patch == first => grid.position(start),
            _ => self.list[patch as usize].center,
        };
        let exits = |patch: u32| {
            let (here, from) = (&self.list[patch as usize], place(patch));
            here.neighbours.iter().filter_map(move |&next| {
                let entered = self.list[next as usize].door.filter(|&door| Some(door) != here.door);
                let toll = entered.map_or(Some(0.0), |door| doors[door as usize].toll())?;
                Some((next, from.distance(place(next)) + toll))
            })
        };
        let mut search = Search::default();
        let chain = search.run(first, |patch| patch == last, |patch| place(patch).distance(place(last)), exits)?;

        // Cross the patches one at a time: a few steps each, until the next is entered or the goal is reached.
        let mut spots = vec![start];
        for (index, &patch) in chain.iter().enumerate() {
            let next = chain.get(index + 1).copied();
            let is_goal = |spot| next.map_or(spot == goal, |next| patch_of(spot) == next);
            let target = place(next.unwrap_or(last));
            let steps = |spot| {
                let inside = grid.around(spot).filter(move |&other| patch_of(other) == patch || is_goal(other));
                inside.map(move |other| (other, grid.position(spot).distance(grid.position(other))))
            };
            let entry = spots.pop()?;
            spots.extend(search.run(entry, is_goal, |spot| grid.position(spot).distance(target), steps)?);
        }
        Some(spots)
    }
}
