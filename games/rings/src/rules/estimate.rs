//! A floor under the moves that a win still takes, which tells the solver where not to look.
//!
//! A spoke clears at just one setting of the rings, so to win is to make a tour of such settings. The best tour for
//! only some of the gems is quick to find, and the tour for all of them can't be shorter.

use std::{collections::VecDeque, rc::Rc};

use rustc_hash::FxHashMap;

use super::{Board, Colour, Gems, Offsets, State, bits};

/// The distance to a setting that gears and locks rule out.
const NEVER: u8 = u8::MAX;
/// Tours are forgotten past this many, to bound their memory.
const MOST_TOURS: usize = 200_000;

/// Each setting that a tour of some gems can begin at, and the fewest moves that are left after it.
type Tour = Rc<[(Offsets, u8)]>;

pub struct Estimate<'a> {
    board: &'a Board,
    colors: [Gems; Colour::ALL.len()],
    /// The fewest moves that change the rings' setting by so much, by [`index`].
    distances: Vec<u8>,
    tours: FxHashMap<Gems, Tour>,
    /// Units of effort since they were last asked for.
    work: u32,
    /// How many states of only some of the gems it has weighed.
    pub states: u32,
}

impl<'a> Estimate<'a> {
    pub fn new(board: &'a Board) -> Self {
        let mut distances = vec![NEVER; 1 << 12];
        let travels: Vec<_> = board.turns().map(|turn| board.travel(turn)).collect();
        let mut queue = VecDeque::from([Offsets::default()]);
        let mut work = 0;
        distances[0] = 0;
        while let Some(from) = queue.pop_front() {
            work += 1;
            for &travel in &travels {
                let to = board.relative(board.shifted(from, travel));
                if distances[index(to)] == NEVER {
                    distances[index(to)] = distances[index(from)] + 1;
                    queue.push_back(to);
                }
            }
        }
        let colors = Colour::ALL.map(|color| board.gems(|gem| gem == color));
        Self { board, colors, distances, tours: FxHashMap::default(), work, states: 0 }
    }

    /// Whether every ring has as many gems of each colour as the others, without which some gem is always left over.
    pub fn is_balanced(&self, state: &State) -> bool {
        self.colors.iter().all(|&color| {
            let counts = both(state.gems, color).map(u16::count_ones);
            counts[..self.board.rings].iter().all(|&count| count == counts[0])
        })
    }

    /// No win from a balanced state is shorter than this, and with `None` there is no win. One move lowers it by one
    /// at most.
    ///
    /// A colour with one spoke left has one setting, so all of those are toured together. Colours with two have
    /// sixteen, and join that tour one at a time. Colours with more are left out.
    pub fn moves_left(&mut self, state: &State) -> Option<u8> {
        if self.tours.len() > MOST_TOURS {
            self.tours.clear();
        }
        let here = self.board.relative(state.offsets);
        let left = self.colors.map(|color| both(state.gems, color));
        let with_spokes = |count| left.into_iter().filter(move |gems| gems[0].count_ones() == count);
        let singles = with_spokes(1).fold(Gems::default(), either);
        let longest = with_spokes(2).map(|pair| self.tour_from(here, either(singles, pair))).max();
        let moves = longest.unwrap_or_else(|| self.tour_from(here, singles));
        (moves != NEVER).then_some(moves.max(u8::from(state.gems != Gems::default())))
    }

    /// The effort spent since the last call.
    pub fn take_work(&mut self) -> u32 {
        std::mem::take(&mut self.work)
    }

    /// The fewest moves that bring each of these gems into a spoke.
    fn tour_from(&mut self, here: Offsets, gems: Gems) -> u8 {
        if gems == Gems::default() {
            return 0;
        }
        let tour = self.tours.get(&gems).cloned().unwrap_or_else(|| self.plan(gems));
        self.states += 1;
        self.work += 1 + tour.len() as u32 / 4;
        let back = here.map(|offset| -i32::from(offset));
        let by_way_of = |&(setting, after): &(Offsets, u8)| {
            self.distances[index(self.board.shifted(setting, back))].saturating_add(after)
        };
        tour.iter().map(by_way_of).min().unwrap_or(NEVER)
    }

    /// Works out and remembers a tour of gems that make two spokes of a colour at most.
    fn plan(&mut self, gems: Gems) -> Tour {
        let mut starts = Vec::new();
        for color in self.colors.map(|color| both(gems, color)) {
            let choices = color[0].count_ones().pow(self.board.rings as u32);
            for choice in 0..choices {
                let (mut setting, mut rest) = (Offsets::default(), gems);
                for ring in 0..self.board.rings {
                    let socket = bits(color[ring]).nth((choice >> ring & 1) as usize).unwrap_or_default();
                    setting[ring] = self.board.wrap(-(socket as i32));
                    rest[ring] &= !(1 << socket);
                }
                let setting = self.board.relative(setting);
                if self.distances[index(setting)] != NEVER {
                    starts.push((setting, self.tour_from(setting, rest)));
                }
            }
        }
        let tour = Tour::from(starts);
        self.tours.insert(gems, tour.clone());
        tour
    }
}

/// A number below 4,096 for each setting, which is offsets that are counted from ring 0's.
pub fn index([_, a, b, c]: Offsets) -> usize {
    usize::from(a) | usize::from(b) << 4 | usize::from(c) << 8
}

fn both(a: Gems, b: Gems) -> Gems {
    std::array::from_fn(|ring| a[ring] & b[ring])
}

fn either(a: Gems, b: Gems) -> Gems {
    std::array::from_fn(|ring| a[ring] | b[ring])
}
