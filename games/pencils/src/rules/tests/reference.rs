//! The rules once more, as plainly as they can be put and with no short cuts, to check the real ones against.

use std::collections::BTreeMap;

use super::*;

#[derive(Clone)]
pub struct Plain<'a> {
    deal: &'a Deal,
    slots: usize,
    pub on_mat: Vec<usize>,
    pub tray: Vec<usize>,
    pub boxed: Vec<usize>,
    pub parked: u32,
    pulls: u32,
}

impl<'a> Plain<'a> {
    pub fn new(deal: &'a Deal, slots: usize) -> Self {
        Self {
            deal,
            slots,
            on_mat: (0..deal.pencils.len()).collect(),
            tray: vec![],
            boxed: vec![],
            parked: 0,
            pulls: 0,
        }
    }

    fn matches(&self, pencil: usize) -> bool {
        self.deal.boxes.get(self.boxed.len() / 3) == Some(&self.deal.pencils[pencil].colour)
    }

    fn is_wet(&self, blot: &Blot) -> bool {
        !self.tray.iter().chain(&self.boxed).any(|&pencil| self.deal.pencils[pencil].colour == blot.colour)
    }

    pub fn pull(&self, pencil: usize) -> Option<Self> {
        let deal = self.deal;
        let mut leaving = deal.bands.iter().find(|band| band.contains(&pencil)).map_or(vec![pencil], Vec::from);
        let is_free = |cell| {
            !self.on_mat.iter().any(|other| !leaving.contains(other) && deal.pencils[*other].covers(cell))
                && !deal.blots.iter().any(|blot| blot.cell == cell && self.is_wet(blot))
        };
        if !self.on_mat.contains(&pencil)
            || self.tray.len() == self.slots
            || deal.clips.iter().any(|clip| leaving.contains(&clip.pencil) && self.pulls < clip.pulls)
            || !leaving.iter().all(|&pencil| deal.pencils[pencil].path(deal.size).all(is_free))
        {
            return None;
        }
        leaving.sort();
        if !self.matches(leaving[0]) && self.matches(leaving[leaving.len() - 1]) {
            leaving.reverse();
        }
        let mut next = Self { pulls: self.pulls + 1, ..self.clone() };
        for pencil in leaving {
            next.on_mat.retain(|&other| other != pencil);
            if next.matches(pencil) {
                next.boxed.push(pencil);
                while let Some(slot) = next.tray.iter().position(|&waiting| next.matches(waiting)) {
                    next.boxed.push(next.tray.remove(slot));
                }
            } else if next.tray.len() == next.slots {
                return None;
            } else {
                next.tray.push(pencil);
                next.parked += 1;
            }
        }
        Some(next)
    }

    /// The fewest further parks in a win, by trying everything.
    pub fn fewest_parks(&self, known: &mut BTreeMap<Vec<usize>, Option<u32>>) -> Option<u32> {
        if self.on_mat.is_empty() {
            return Some(0);
        } else if let Some(&answer) = known.get(&self.on_mat) {
            return answer;
        }
        let nexts = self.on_mat.iter().filter_map(|&pencil| self.pull(pencil));
        let answer = nexts.filter_map(|next| Some(next.parked - self.parked + next.fewest_parks(known)?)).min();
        known.insert(self.on_mat.clone(), answer);
        answer
    }
}

#[test]
fn the_rules_agree_with_the_plain_ones_and_no_pencil_appears_or_vanishes() {
    for seed in seeds(300) {
        let mut rng = Rng::new(seed);
        let mat = any_board(1 + seed as usize % 10, &mut rng);
        let count = mat.deal.pencils.len();
        let (mut state, mut plain) = (mat.start(), Plain::new(&mat.deal, 5));
        for _ in 0..200 {
            let pencil = rng.below(count);
            match (mat.pull(&state, pencil), plain.pull(pencil)) {
                (Ok(next), Some(plain_next)) => (state, plain) = (next, plain_next),
                (ours, theirs) => assert_eq!(ours.is_ok(), theirs.is_some(), "{mat}: {pencil} in {state:?}"),
            }
            let mut expected = vec![Spot::Mat; count];
            for (slot, &pencil) in plain.tray.iter().enumerate() {
                expected[pencil] = Spot::Tray(slot);
            }
            for (seat, &pencil) in plain.boxed.iter().enumerate() {
                expected[pencil] = Spot::Box(seat);
            }
            assert_eq!(mat.spots(&state)[..count], expected, "{mat}");
            assert_eq!((mat.count(&state), usize::from(state.in_tray())), (plain.parked, plain.tray.len()));
            assert_eq!(mat.is_won(&state), plain.boxed.len() == count);
        }
    }
}
