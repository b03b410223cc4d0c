//! The rules' tests, and a plain second implementation to hold them against.

mod levels;
mod play;
mod text;

use std::collections::{BTreeSet, VecDeque};

use misket::math::Rng;
use puzzle::{Board as _, finish};

use super::*;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn solve(board: &Board, state: &State) -> Option<Vec<Turn>> {
    finish(async |effort| board.solve(state, effort).await).unwrap().map(|solution| solution.moves)
}

fn seeds(quick: u64) -> std::ops::Range<u64> {
    0..if std::env::var_os("MISKET_FULL").is_some() { quick * 20 } else { quick }
}

/// Any gears and locks, and spokes that are scattered a gem at a time. Some boards get a stray gem as well.
fn random_text(rng: &mut Rng) -> String {
    let (rings, notches) = (2 + rng.below(3), [8, 12][rng.below(2)]);
    let spokes = rng.below(if rings == 4 { 4 } else { 6 });
    let colors: Vec<_> = (0..spokes).map(|_| b"rrgbypo"[rng.below(7)]).collect();
    let is_lined_up = rng.chance(0.15);
    let mut text = notches.to_string();
    for _ in 0..rings {
        let mut ring = vec![b'.'; notches];
        for &color in colors.iter().chain(rng.chance(0.03).then_some(&b'r')) {
            let free: Vec<_> = (0..notches).filter(|&notch| ring[notch] == b'.').collect();
            ring[if is_lined_up && free[0] == 0 { 0 } else { free[rng.below(free.len())] }] = color;
        }
        text += &format!("|{}", str::from_utf8(&ring).unwrap());
    }
    for (list, count, chance) in [("g", rings - 1, 0.5), ("l", rings, 0.2)] {
        let chosen: Vec<_> = (0..count).filter(|_| rng.chance(chance)).map(|ring| ring.to_string()).collect();
        if !chosen.is_empty() {
            text += &format!("|{list}={}", chosen.join(","));
        }
    }
    text
}

/// The rules again, on rows of letters that really rotate. It shares no code with the game.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Plain {
    rows: Vec<Vec<u8>>,
    gears: Vec<usize>,
    locks: Vec<usize>,
}

impl Plain {
    fn new(text: &str) -> Self {
        let parts = || text.split('|').skip(1);
        let list = |start| {
            let numbers = parts().filter_map(|part| part.strip_prefix(start)).flat_map(|list| list.split(','));
            numbers.map(|number| number.parse().unwrap()).collect()
        };
        let rows = parts().filter(|part| !part.contains('=')).map(Vec::from).collect();
        Self { rows, gears: list("g="), locks: list("l=") }
    }

    fn turned(mut self, ring: usize, by: i32) -> Self {
        assert!(!self.locks.contains(&ring));
        self.push(ring, by, None);
        for notch in 0..self.rows[0].len() {
            if self.rows.iter().all(|row| row[notch] == self.rows[0][notch]) {
                self.rows.iter_mut().for_each(|row| row[notch] = b'.');
            }
        }
        self
    }

    fn push(&mut self, ring: usize, by: i32, from: Option<usize>) {
        let notches = self.rows[ring].len() as i32;
        self.rows[ring].rotate_right(by.rem_euclid(notches) as usize);
        if self.gears.contains(&ring) && from != Some(ring + 1) {
            self.push(ring + 1, -2 * by, Some(ring));
        }
        if ring > 0 && self.gears.contains(&(ring - 1)) && from != Some(ring - 1) {
            self.push(ring - 1, -by, Some(ring));
        }
    }

    fn is_won(&self) -> bool {
        self.rows.concat().iter().all(|&letter| letter == b'.')
    }

    fn wins_by(self, turns: &[Turn]) -> bool {
        turns.iter().fold(self, |plain, turn| plain.turned(turn.ring, turn.sign())).is_won()
    }

    /// Breadth first, with the whole board turned so that ring 0 reads least.
    fn par(self) -> Option<usize> {
        let (mut seen, mut queue) = (BTreeSet::new(), VecDeque::from([(self, 0)]));
        while let Some((plain, moves)) = queue.pop_front() {
            if plain.is_won() {
                return Some(moves);
            }
            for ring in (0..plain.rows.len()).filter(|ring| !plain.locks.contains(ring)) {
                for mut next in [1, -1].map(|by| plain.clone().turned(ring, by)) {
                    let outer = &next.rows[0];
                    let by = (0..outer.len()).min_by_key(|&by| [&outer[by..], &outer[..by]].concat()).unwrap();
                    next.rows.iter_mut().for_each(|row| row.rotate_left(by));
                    if seen.insert(next.rows.concat()) {
                        queue.push_back((next, moves + 1));
                    }
                }
            }
        }
        None
    }
}
