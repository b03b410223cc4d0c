//! What is saved: the stars that have been won, and the boards in hand.

use std::{collections::BTreeMap, marker::PhantomData, mem::discriminant};

use misket::{Date, prelude::*};
use serde::{Deserialize, Serialize};

use crate::{Board, Explain, LEVELS, Move, Puzzle, Table};

/// How many levels make a chapter.
pub const CHAPTER: u32 = 10;

/// Where a board comes from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Level(u32),
    Daily(Date),
    /// At a difficulty from 0 to 2.
    Endless(usize),
    Code,
}

impl Source {
    pub fn level(self) -> Option<u32> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }

    /// Whose colours the board wears.
    pub fn chapter(self) -> usize {
        match self {
            Self::Level(level) => chapter_of(level),
            Self::Daily(date) => usize::from(date.day % 4),
            Self::Endless(difficulty) => difficulty + 1,
            Self::Code => 0,
        }
    }
}

/// From 0.
pub fn chapter_of(level: u32) -> usize {
    ((level - 1) / CHAPTER) as usize
}

pub fn levels_of(chapter: usize) -> std::ops::RangeInclusive<u32> {
    chapter as u32 * CHAPTER + 1..=(chapter as u32 + 1) * CHAPTER
}

/// What a try has used, beside its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Used {
    pub hint: bool,
    pub booster: bool,
    /// A level against the clock has been played with the clock off.
    pub no_clock: bool,
    /// Of the clock.
    pub ticks: u32,
}

impl Used {
    pub fn stars(self, count: u32, par: Option<u32>) -> u8 {
        let earned = match par.map_or(0, |par| count.saturating_sub(par)) {
            0 => 3,
            1 | 2 => 2,
            _ => 1,
        };
        if self.hint || self.booster || self.no_clock { earned.min(2) } else { earned }
    }
}

/// A board that has been begun.
#[derive(Clone, Serialize, Deserialize)]
pub struct InHand<M> {
    pub source: Source,
    pub board: String,
    /// `None` if the board can't be won.
    pub par: Option<u32>,
    pub moves: Vec<M>,
    pub used: Used,
}

impl<M: Copy> InHand<M> {
    pub fn fresh(source: Source, board: &impl Board, par: Option<u32>) -> Self {
        Self { source, board: board.to_string(), par, moves: Vec::new(), used: Used::default() }
    }

    /// The table after its moves, or why there is none.
    pub fn table<P: Puzzle<Board: Board<Move = M>>>(&self) -> Result<Table<P::Board>, String> {
        let board = self.board.parse::<P::Board>().map_err(|fault| fault.explain(Language::English))?;
        let mut table = Table::new(board, Rect::default());
        if let Some(booster) = P::BOOSTER.filter(|_| self.used.booster) {
            table.boost(booster.apply);
        }
        for &step in &self.moves {
            table.play(step).map_err(|refusal| format!("a move is refused: {refusal:?}"))?;
        }
        Ok(table)
    }
}

/// What a player has won and chosen.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Record {
    /// The best for each level that has been won.
    stars: BTreeMap<u32, u8>,
    daily: BTreeMap<Date, u8>,
    /// Wins at each difficulty.
    pub endless: [u32; 3],
    pub no_clock: bool,
}

impl Record {
    pub fn stars(&self, level: u32) -> u8 {
        self.stars.get(&level).copied().unwrap_or(0)
    }

    pub fn stars_in(&self, levels: std::ops::RangeInclusive<u32>) -> u32 {
        levels.map(|level| u32::from(self.stars(level))).sum()
    }

    pub fn daily_stars(&self, date: Date) -> u8 {
        self.daily.get(&date).copied().unwrap_or(0)
    }

    pub fn is_open(&self, level: u32) -> bool {
        level == 1 || self.stars(level - 1) > 0 || self.stars(level) > 0
    }

    /// The one after the furthest win or, past the end, the first with fewest stars.
    fn next_level(&self) -> u32 {
        let after = self.stars.last_key_value().map_or(1, |(level, _)| level + 1);
        if after <= LEVELS { after } else { (1..=LEVELS).min_by_key(|&level| self.stars(level)).unwrap_or(1) }
    }

    pub fn win(&mut self, source: Source, stars: u8) {
        let best = match source {
            Source::Level(level) => self.stars.entry(level).or_default(),
            Source::Daily(date) => self.daily.entry(date).or_default(),
            Source::Endless(difficulty) => {
                return self.endless[difficulty] = self.endless[difficulty].saturating_add(1);
            }
            Source::Code => return,
        };
        *best = stars.max(*best);
    }
}

/// A puzzle's save. One that doesn't hold together fails to load, and so is set aside untouched.
#[derive(Serialize, Deserialize)]
#[serde(bound = "", try_from = "Unchecked<P>")]
pub struct Progress<P: Puzzle> {
    game: String,
    pub record: Record,
    /// At most one of each kind of source, so that the daily puzzle doesn't cost the level in hand.
    in_hand: Vec<InHand<Move<P>>>,
}

#[derive(Deserialize)]
#[serde(bound = "")]
struct Unchecked<P: Puzzle> {
    game: String,
    record: Record,
    in_hand: Vec<InHand<Move<P>>>,
    #[serde(skip)]
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> TryFrom<Unchecked<P>> for Progress<P> {
    type Error = String;

    fn try_from(Unchecked { game, record, in_hand, .. }: Unchecked<P>) -> Result<Self, String> {
        let exists = |source| match source {
            Source::Level(level) => (1..=LEVELS).contains(&level),
            Source::Endless(difficulty) => difficulty < record.endless.len(),
            Source::Daily(_) | Source::Code => true,
        };
        let levels = record.stars.keys().map(|&level| Source::Level(level));
        if game != P::NAME {
            return Err("it belongs to another game".into());
        } else if let Some(source) = levels.chain(in_hand.iter().map(|held| held.source)).find(|&it| !exists(it)) {
            return Err(format!("there is no {source:?}"));
        } else if let Some(stars) = record.stars.values().chain(record.daily.values()).find(|n| !(1..=3).contains(*n)) {
            return Err(format!("a win can't have {stars} stars"));
        }
        in_hand.iter().try_for_each(|held| held.table::<P>().map(drop))?;
        Ok(Self { game, record, in_hand })
    }
}

impl<P: Puzzle> Default for Progress<P> {
    fn default() -> Self {
        Self { game: P::NAME.into(), record: Record::default(), in_hand: Vec::new() }
    }
}

impl<P: Puzzle> Save for Progress<P> {
    const NAME: &'static str = P::NAME;
}

impl<P: Puzzle> Progress<P> {
    pub fn in_hand(&self, source: Source) -> Option<&InHand<Move<P>>> {
        self.in_hand.iter().find(|held| held.source == source)
    }

    /// The level in hand, or else the next to win.
    pub fn current_level(&self) -> u32 {
        self.in_hand.iter().find_map(|held| held.source.level()).unwrap_or(self.record.next_level())
    }

    pub fn hold(&mut self, held: InHand<Move<P>>) {
        self.in_hand.retain(|other| discriminant(&other.source) != discriminant(&held.source));
        self.in_hand.push(held);
    }

    pub fn put_down(&mut self, source: Source) {
        self.in_hand.retain(|held| held.source != source);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stars_follow_par_and_any_help_costs_the_third() {
        let stars = |used: Used| [4, 5, 6, 7, 8].map(|count| used.stars(count, Some(5)));
        let none = Used { ticks: 600, ..Used::default() };
        assert_eq!(stars(none), [3, 3, 2, 2, 1]);
        for used in [Used { hint: true, ..none }, Used { booster: true, ..none }, Used { no_clock: true, ..none }] {
            assert_eq!(stars(used), [2, 2, 2, 2, 1]);
        }
    }

    #[test]
    fn a_win_opens_the_next_level_and_the_best_is_kept() {
        let mut record = Record::default();
        record.win(Source::Level(1), 3);
        record.win(Source::Level(1), 1);
        assert_eq!((record.stars(1), record.is_open(2), record.is_open(3), record.next_level()), (3, true, false, 2));
        (2..=LEVELS).for_each(|level| record.win(Source::Level(level), if level == 17 { 2 } else { 3 }));
        assert_eq!((record.next_level(), record.stars_in(levels_of(1))), (17, 29));
    }
}
