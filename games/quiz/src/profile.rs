//! What every screen shares: the save, the sounds, and things that the player has to be told.

use std::collections::BTreeMap;

use misket::{SaveNotice, prelude::*};
use serde::{Deserialize, Serialize};

use crate::{
    modes::{Deal, Mode},
    questions::ROUND_LENGTH,
    round::Pace,
    scores::{Scores, Standing},
    sounds::Sounds,
    teacher::{Extent, News, Places, Set},
};

/// How long the word about a missing sound device stays up.
const TOAST_TICKS: u32 = 6 * 60;
/// Fresh rounds are drawn from this many seeds.
const FRESH_SEEDS: usize = 1_000_000_000;

/// `quiz.json`.
#[derive(Default, Serialize, Deserialize)]
pub struct Saved {
    /// The classic round's leaderboard.
    pub scores: Scores,
    #[serde(default)]
    pub fresh_scores: Scores,
    /// A leaderboard for each of a teacher's sets, by its key.
    #[serde(default)]
    pub set_scores: BTreeMap<String, Scores>,
    #[serde(default)]
    pub set_places: Places,
    /// After a miss, wait for "Devam" rather than move on.
    pub waits_after_miss: bool,
    /// A question stays until it is answered.
    #[serde(default)]
    pub no_time_limit: bool,
}

impl Save for Saved {
    const NAME: &'static str = "quiz";
}

pub struct Profile {
    pub saved: Saved,
    /// What the next round plays, and whose leaderboard shows.
    pub mode: Mode,
    /// The teacher's questions, if any are loaded.
    pub set: Option<Set>,
    /// What the teacher has to be told, until they close it or a round starts or ends.
    pub news: Option<News>,
    /// How full the log of rounds is, while the teacher's corner is open.
    pub logged: Extent,
    /// The seed of the next fresh round.
    fresh_seed: u64,
    pub sounds: Sounds,
    /// Trouble with saves, until the player closes it.
    pub notices: Vec<SaveNotice>,
    pub has_dialog: bool,
    /// Ticks since the sound device was found missing.
    silent_ticks: u32,
    was_active: bool,
}

impl Profile {
    pub fn new(ctx: &mut Context) -> Self {
        let (saved, sounds) = (ctx.saves.load(), Sounds::new(&mut ctx.audio));
        let fresh_seed = ctx.given_seed().unwrap_or_else(|| ctx.rng.below(FRESH_SEEDS) as u64);
        let mut profile = Self {
            saved,
            mode: Mode::Classic,
            set: None,
            news: None,
            logged: Extent::default(),
            fresh_seed,
            sounds,
            notices: Vec::new(),
            has_dialog: false,
            silent_ticks: 0,
            was_active: true,
        };
        profile.listen(ctx);
        profile
    }

    pub fn save(&mut self, ctx: &mut Context, change: impl FnOnce(&mut Saved)) {
        self.saved = ctx.saves.update(change);
    }

    pub fn pace(&self) -> Pace {
        Pace { waits_after_miss: self.saved.waits_after_miss, has_no_limit: self.saved.no_time_limit }
    }

    /// Takes the time limit off, or puts it back. Whoever needs longer for a question needs longer for its explanation.
    pub fn flip_time_limit(&mut self, ctx: &mut Context) {
        let no_time_limit = !self.saved.no_time_limit;
        self.save(ctx, |saved| {
            saved.no_time_limit = no_time_limit;
            saved.waits_after_miss |= no_time_limit;
        });
    }

    /// The questions for a new round of the chosen mode.
    pub fn deal(&mut self, ctx: &mut Context) -> Deal {
        self.news = None;
        match (self.mode, &self.set) {
            (Mode::Set, Some(set)) => {
                let mut questions = Vec::new();
                self.saved = ctx.saves.update(|saved: &mut Saved| questions = set.deal(&mut saved.set_places));
                Deal::Set(questions)
            }
            (Mode::Fresh, _) => Deal::Fresh(std::mem::replace(&mut self.fresh_seed, ctx.rng.below(FRESH_SEEDS) as u64)),
            _ => Deal::Classic,
        }
    }

    /// How many questions that round will have.
    pub fn round_length(&self) -> usize {
        self.set
            .as_ref()
            .filter(|_| self.mode == Mode::Set)
            .map_or(ROUND_LENGTH, |set| set.questions.len().min(ROUND_LENGTH))
    }

    /// The chosen mode's leaderboard.
    pub fn scores(&self) -> &Scores {
        static EMPTY: Scores = Scores::new();
        match (self.mode, &self.set) {
            (Mode::Set, Some(set)) => self.saved.set_scores.get(&set.key).unwrap_or(&EMPTY),
            (Mode::Fresh, _) => &self.saved.fresh_scores,
            _ => &self.saved.scores,
        }
    }

    /// Enters a finished round on its mode's leaderboard.
    pub fn record(&mut self, ctx: &mut Context, mode: Mode, player: &str, score: u32) -> Option<Standing> {
        let (date, mut standing) = (ctx.date(), None);
        self.change_scores(ctx, mode, |scores| standing = Some(scores.record(player, score, date)));
        standing
    }

    /// Empties the leaderboard on show, and no other.
    pub fn clear_scores(&mut self, ctx: &mut Context) {
        self.change_scores(ctx, self.mode, Scores::clear);
    }

    fn change_scores(&mut self, ctx: &mut Context, mode: Mode, change: impl FnOnce(&mut Scores)) {
        self.saved = ctx.saves.update(|saved: &mut Saved| {
            change(match (mode, &self.set) {
                (Mode::Set, Some(set)) => saved.set_scores.entry(set.key.clone()).or_default(),
                (Mode::Fresh, _) => &mut saved.fresh_scores,
                _ => &mut saved.scores,
            })
        });
    }

    /// Takes in news from the engine.
    pub fn listen(&mut self, ctx: &mut Context) {
        // Another window may have played meanwhile.
        if !std::mem::replace(&mut self.was_active, ctx.is_active()) && ctx.is_active() {
            self.saved = ctx.saves.load();
        }
        self.notices.extend(std::iter::from_fn(|| ctx.saves.take_notice()));
        if ctx.is_silent() && !ctx.settings().muted {
            self.silent_ticks = (self.silent_ticks + 1).min(TOAST_TICKS);
        }
    }

    /// The seconds left of the word about a missing sound device, while it shows.
    pub fn toast_left(&self) -> Option<f32> {
        (1..TOAST_TICKS).contains(&self.silent_ticks).then(|| (TOAST_TICKS - self.silent_ticks) as f32 * TICK)
    }

    /// Lets the engine sleep, unless a toast is counting down.
    pub fn rest(&self, ctx: &mut Context) {
        if self.toast_left().is_none() || ctx.settings().muted {
            ctx.rest();
        }
    }
}
