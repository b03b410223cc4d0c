//! Three copies of a game load, change, fail to write, are frozen and restored, and die, at random. A plain model says
//! what must be stored after every step.

use std::collections::BTreeSet;

use super::*;
use crate::math::Rng;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Progress {
    log: Vec<u32>,
    best: u32,
    stars: BTreeMap<u32, u32>,
    wins: u32,
}

impl Save for Progress {
    const NAME: &'static str = "coins";

    fn reconcile(&mut self, before: &Self, ours: &Self, stored: &Self) {
        self.wins = stored.wins + (ours.wins - before.wins);
    }
}

impl Progress {
    /// Plays the round with this number.
    fn play(&mut self, round: u32) {
        let stars = self.stars.entry(round % 7).or_default();
        *stars = (round * 5 % 11).max(*stars);
        self.best = self.best.max(round * 37 % 101);
        self.wins += 1;
        self.log.push(round);
    }
}

struct Window {
    saves: Saves,
    /// What its game shows.
    held: Progress,
    /// The rounds that it has played, and the store hasn't taken.
    unwritten: Vec<u32>,
    is_frozen: bool,
}

impl Window {
    fn open(shelf: &Shelf) -> Self {
        let mut saves = shelf.copy();
        Self { held: saves.load(), saves, unwritten: Vec::new(), is_frozen: false }
    }
}

const TROUBLES: [Refusal; 4] =
    [FULL, |request| matches!(request, Request::Lock), |request| matches!(request, Request::Read(_)), |_| true];

fn run(seed: u64) {
    let (mut rng, shelf) = (Rng::new(seed), Shelf::default());
    let mut windows = [(); 3].map(|()| Window::open(&shelf));
    let (mut model, mut works) = (Progress::default(), true);
    for round in 1..=120 {
        let window = &mut windows[rng.below(3)];
        let (mut has_tried, mut has_looked, mut quits) = (false, false, false);
        match rng.below(12) {
            0 | 1 => {
                works = rng.chance(0.5);
                shelf.refuse((!works).then(|| TROUBLES[rng.below(TROUBLES.len())]));
            }
            2 => *window = Window::open(&shelf),
            // It comes back from the back/forward cache, or gets the focus.
            3 | 4 => {
                window.saves.look_again();
                window.saves.refresh(&mut window.held);
                (window.is_frozen, has_tried, has_looked) = (false, true, true);
            }
            _ if window.is_frozen => {}
            5 => window.is_frozen = true,
            6 | 7 => {
                window.saves.retry();
                (has_tried, quits) = (true, rng.chance(0.3));
            }
            _ => {
                window.held = window.saves.update(|progress: &mut Progress| progress.play(round));
                window.unwritten.push(round);
                (has_tried, has_looked) = (true, true);
            }
        }
        if has_tried && works {
            window.unwritten.drain(..).for_each(|round| model.play(round));
        }
        let stored =
            shelf.text("coins").map_or_else(Progress::default, |_| Progress::deserialize(shelf.data()).unwrap());
        assert_eq!(stored, model, "seed {seed}, step {round}");
        assert_eq!(window.saves.is_pending::<Progress>(), !window.unwritten.is_empty(), "seed {seed}, step {round}");
        if has_looked {
            let shown: BTreeSet<_> = window.held.log.iter().collect();
            assert!(window.unwritten.iter().all(|round| shown.contains(round)), "seed {seed}, step {round}");
            assert!(!works || window.held == model, "seed {seed}, step {round}");
        }
        if quits {
            *window = Window::open(&shelf);
        }
    }
}

#[test]
fn nothing_that_was_saved_is_lost_or_rolled_back() {
    (0..100).for_each(run);
}

#[test]
#[ignore = "long"]
fn nor_over_many_more_seeds() {
    (100..20_000).for_each(run);
}
