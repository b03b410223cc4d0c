//! What a player has won and chosen.

use std::{collections::BTreeMap, ops::RangeInclusive};

use misket::{Date, prelude::*};
use serde::{Deserialize, Deserializer, Serialize};

use super::Source;
use crate::LEVELS;

/// Each entry is checked by itself as it is read, so a bad one costs no other.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The best for each level that has been won.
    stars: BTreeMap<Level, Stars>,
    daily: BTreeMap<Date, Stars>,
    /// The boards solved at each difficulty.
    #[serde(deserialize_with = "counts")]
    pub endless: [u32; 3],
    pub no_clock: bool,
}

/// It is read as text, so that the fault of a key that is no number is laid on that key, and not on the whole map.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
struct Level(u32);

impl TryFrom<String> for Level {
    type Error = String;

    fn try_from(key: String) -> Result<Self, String> {
        let level = key.parse().ok().filter(|&level| Source::Level(level).exists());
        level.map(Self).ok_or_else(|| format!("there is no level {key}"))
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "u8")]
struct Stars(u8);

impl TryFrom<u8> for Stars {
    type Error = String;

    fn try_from(stars: u8) -> Result<Self, String> {
        if (1..=3).contains(&stars) { Ok(Self(stars)) } else { Err(format!("a win can't have {stars} stars")) }
    }
}

/// What is no count reads as 0. Dropping it would give the counts after it to other difficulties.
fn counts<'de, D: Deserializer<'de>>(deserializer: D) -> Result<[u32; 3], D::Error> {
    let counts = Vec::<Value>::deserialize(deserializer)?;
    Ok(std::array::from_fn(|index| counts.get(index).and_then(|count| u32::deserialize(count).ok()).unwrap_or(0)))
}

fn keep_best<K: Ord>(bests: &mut BTreeMap<K, Stars>, key: K, stars: u8) {
    let Stars(best) = bests.entry(key).or_insert(Stars(stars));
    *best = stars.max(*best);
}

impl Record {
    pub fn stars(&self, level: u32) -> u8 {
        self.stars.get(&Level(level)).map_or(0, |stars| stars.0)
    }

    pub fn stars_in(&self, levels: RangeInclusive<u32>) -> u32 {
        levels.map(|level| u32::from(self.stars(level))).sum()
    }

    pub fn daily_stars(&self, date: Date) -> u8 {
        self.daily.get(&date).map_or(0, |stars| stars.0)
    }

    pub fn is_open(&self, level: u32) -> bool {
        level == 1 || self.stars(level - 1) > 0 || self.stars(level) > 0
    }

    /// The one after the furthest win or, past the end, the first with fewest stars.
    pub(super) fn next_level(&self) -> u32 {
        let after = self.stars.last_key_value().map_or(1, |(level, _)| level.0 + 1);
        if after <= LEVELS { after } else { (1..=LEVELS).min_by_key(|&level| self.stars(level)).unwrap_or(1) }
    }

    pub(super) fn win(&mut self, source: Source, stars: u8, is_first_win: bool) {
        match source {
            Source::Level(level) => keep_best(&mut self.stars, Level(level), stars),
            Source::Daily(date) => keep_best(&mut self.daily, date, stars),
            Source::Endless(difficulty) => {
                self.endless[difficulty] = self.endless[difficulty].saturating_add(is_first_win.into());
            }
            Source::Code => {}
        }
    }

    /// Takes in what two windows have won since `before`.
    pub(super) fn reconcile(&mut self, before: &Self, ours: &Self, stored: &Self) {
        for side in [ours, stored] {
            side.stars.iter().for_each(|(&level, stars)| keep_best(&mut self.stars, level, stars.0));
            side.daily.iter().for_each(|(&date, stars)| keep_best(&mut self.daily, date, stars.0));
        }
        self.endless = std::array::from_fn(|index| {
            stored.endless[index].saturating_add(ours.endless[index].saturating_sub(before.endless[index]))
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::levels_of;

    #[test]
    fn a_win_opens_the_next_level_and_the_best_is_kept() {
        let mut record = Record::default();
        record.win(Source::Level(1), 3, true);
        record.win(Source::Level(1), 1, false);
        assert_eq!((record.stars(1), record.is_open(2), record.is_open(3), record.next_level()), (3, true, false, 2));
        (2..=LEVELS).for_each(|level| record.win(Source::Level(level), if level == 17 { 2 } else { 3 }, true));
        assert_eq!((record.next_level(), record.stars_in(levels_of(1))), (17, 29));
    }
}
