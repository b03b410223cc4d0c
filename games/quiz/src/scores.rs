//! The leaderboard, and each player's record.
//!
//! The save lists each player's latest round, oldest first:
//!
//! ```json
//! { "players": [{ "name": "Işık", "score": 1450, "date": "2026-12-25", "best": 2100 }] }
//! ```
//!
//! The ranking is worked out from that list and is not saved. The list's order settles ties.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use misket::Date;
use serde::{Deserialize, Serialize};

use crate::names::{clean_name, fold, same_name};

const SHOWN_ROWS: usize = 10;

/// A line of the leaderboard: a player's latest round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The nickname, as it was last spelled.
    pub name: String,
    /// The round's total.
    pub score: u32,
    /// The day it was played.
    pub date: Date,
}

/// Where a round has left its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Standing {
    /// The player's record, this round included.
    pub best: u32,
    /// Whether they had an earlier, lower record.
    pub beat_record: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Player {
    name: String,
    score: u32,
    date: Date,
    #[serde(default)]
    best: u32,
}

/// The latest round and the record of every player. More are kept than shown, so that the eleventh moves up
/// when one of the ten plays a worse round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Saved")]
pub struct Scores {
    /// One for each name, oldest round first.
    players: Vec<Player>,
    #[serde(skip)]
    top: Vec<Row>,
}

/// A save as it was found, perhaps edited by hand.
#[derive(Deserialize)]
struct Saved {
    #[serde(default)]
    players: Vec<Player>,
}

impl From<Saved> for Scores {
    fn from(saved: Saved) -> Self {
        Self::from_rounds(saved.players)
    }
}

impl Scores {
    /// A leaderboard that nobody has played on.
    pub const fn new() -> Self {
        Self { players: Vec::new(), top: Vec::new() }
    }

    /// Enters a round, in place of the player's previous one. The name goes through [`clean_name`], and a round
    /// without a name is not kept.
    pub fn record(&mut self, name: &str, score: u32, date: Date) -> Standing {
        let name = clean_name(name).unwrap_or_default();
        let earlier = self.players.iter().find(|player| same_name(&player.name, &name)).map(|player| player.best);
        let best = earlier.unwrap_or(0).max(score);

        self.players.push(Player { name, score, date, best });
        *self = Self::from_rounds(std::mem::take(&mut self.players));
        Standing { best, beat_record: earlier.is_some_and(|earlier| earlier < score) }
    }

    /// At most ten rows, highest first. Of equal scores, the earlier round comes first.
    pub fn top(&self) -> &[Row] {
        &self.top
    }

    /// Forgets every row and every record.
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// After a merge, a player who has a new round on both sides keeps the later one, and the higher record. Of two on
    /// one day the stored one is the later, since ours would have been written by then if it could have been.
    pub fn reconcile(&mut self, before: &Self, ours: &Self, stored: &Self) {
        let old: BTreeSet<_> = before.players.iter().collect();
        let mut new: Vec<_> = ours.players.iter().chain(&stored.players).filter(|round| !old.contains(round)).collect();
        new.sort_by_key(|round| round.date);
        self.players.extend(new.into_iter().cloned());
        *self = Self::from_rounds(std::mem::take(&mut self.players));
    }

    /// Ranks any list of rounds, oldest first. Playing and loading both come through here, so they obey the same rules.
    fn from_rounds(rounds: Vec<Player>) -> Self {
        let players = latest_of_each(rounds);

        let mut shown: Vec<_> = (0..players.len()).collect();
        shown.sort_by_key(|&index| (Reverse(players[index].score), index));
        shown.truncate(SHOWN_ROWS);
        let row = |player: &Player| Row { name: player.name.clone(), score: player.score, date: player.date };
        let top = shown.iter().map(|&index| row(&players[index])).collect();
        Self { players, top }
    }
}

/// Keeps each name's last round, in order, with the best that any of its rounds had.
fn latest_of_each(rounds: Vec<Player>) -> Vec<Player> {
    let mut players = Vec::new();
    let mut index_of = BTreeMap::new();
    for round in rounds.into_iter().rev() {
        let Some(name) = clean_name(&round.name) else { continue };
        let index = *index_of.entry(fold(&name)).or_insert_with(|| {
            players.push(Player { name, ..round });
            players.len() - 1
        });
        players[index].best = players[index].best.max(round.best).max(round.score);
    }
    players.reverse();
    players
}
