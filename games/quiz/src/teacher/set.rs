//! The teacher's questions that are in use: how they are remembered, and which of them come next.

use std::{collections::BTreeMap, hash::Hasher};

use misket::{prelude::*, serde_json};
use serde::{Deserialize, Serialize};

use crate::{
    modes::{Mode, Source},
    pages::Page,
    profile::Profile,
    questions::{Question, ROUND_LENGTH},
    sheet::Written,
};

/// A browser has about 5 MB for all of a site's saves together, and scores and results need their share.
const MAX_BYTES_IN_A_BROWSER: usize = 3 << 20;

/// The questions of one file.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Set {
    /// The file's name.
    pub name: String,
    /// Names its leaderboard. It comes from the questions, since next week's file may well have this week's name.
    pub key: String,
    pub questions: Vec<Written>,
}

impl Set {
    pub fn new(name: &str, questions: Vec<Written>) -> Self {
        let mut hash = fnv::FnvHasher::default();
        for Written { question, options, answer, .. } in &questions {
            hash.write(json!([question, options, answer]).to_string().as_bytes());
        }
        Self { name: name.into(), key: format!("{:016x}", hash.finish()), questions }
    }

    /// Where the next round starts. Rounds go through the file in order, and start over once all have been asked.
    pub fn take_turn(&self, places: &mut Places) -> Source {
        let count = self.questions.len() as u32;
        let mut first = 0;
        if count > ROUND_LENGTH as u32 {
            let place = places.entry(self.key.clone()).or_default();
            first = *place % count;
            *place = (first + ROUND_LENGTH as u32) % count;
        }
        Source::Set { key: self.key.clone(), first }
    }

    /// The questions of the round that starts at this index.
    pub fn deal(&self, first: u32) -> impl Iterator<Item = Question> {
        let count = self.questions.len();
        self.questions.iter().cycle().skip(first as usize % count).take(count.min(ROUND_LENGTH)).map(Question::from)
    }
}

/// Where the next round starts in each set that is longer than a round, by its key.
pub type Places = BTreeMap<String, u32>;

/// `quiz-questions.json`.
#[derive(Default, Serialize, Deserialize)]
#[serde(try_from = "Option<Set>")]
struct Remembered(Option<Set>);

impl Save for Remembered {
    const NAME: &'static str = "quiz-questions";

    /// Two sets are never mixed: the stored one stays, unless it is the one that ours was to replace.
    fn reconcile(&mut self, before: &Self, ours: &Self, stored: &Self) {
        self.0.clone_from(if stored.0 == before.0 { &ours.0 } else { &stored.0 });
    }
}

impl TryFrom<Option<Set>> for Remembered {
    type Error = &'static str;

    fn try_from(set: Option<Set>) -> Result<Self, Self::Error> {
        if set.iter().all(is_playable) { Ok(Self(set)) } else { Err("it has no questions, or an answer past D") }
    }
}

/// A save or a recording may have been edited.
pub fn is_playable(set: &Set) -> bool {
    !set.questions.is_empty() && set.questions.iter().all(|written| written.answer < written.options.len())
}

pub fn remembered(ctx: &mut Context) -> Option<Set> {
    ctx.saves.load::<Remembered>().0
}

/// Takes up the set that another window or a backup has stored, at a moment when nobody is using this one's.
pub fn follow_remembered(profile: &mut Profile, ctx: &mut Context) {
    let mut remembered = Remembered::default();
    let is_free = profile.page == Page::Start && profile.mode != Mode::Set && !profile.is_set_passing;
    if is_free && ctx.saves.refresh(&mut remembered) {
        profile.set = remembered.0;
    }
}

/// Goes back to the game's own questions, and hands the set over. Its leaderboard stays, for when it is loaded again.
pub fn put_away(profile: &mut Profile, ctx: &mut Context) -> Option<Set> {
    let set = profile.set.take()?;
    ctx.saves.update(|remembered: &mut Remembered| drop(remembered.0.take_if(|other| other.key == set.key)));
    (profile.news, profile.is_set_passing) = (None, false);
    if profile.mode == Mode::Set {
        profile.mode = Mode::Classic;
    }
    Some(set)
}

/// What the game will open with next time.
pub enum NextTime {
    ThisSet,
    /// This set couldn't be stored, and the one of this name has stayed.
    Earlier(String),
    NoSet,
}

/// Makes this the set that the next round plays, and remembers it if there is room.
pub fn adopt(profile: &mut Profile, ctx: &mut Context, set: Set) -> NextTime {
    // Only a browser has a file picker. Unlike the target's name, that is in a recording, which replays anywhere.
    let is_too_large =
        ctx.has_file_picker() && serde_json::to_string(&set).is_ok_and(|json| json.len() > MAX_BYTES_IN_A_BROWSER);
    let earlier = if is_too_large { Err(remembered(ctx)) } else { remember(ctx, &set) };
    let next_time = match earlier {
        Err(None) => NextTime::NoSet,
        Err(Some(earlier)) if earlier != set => NextTime::Earlier(earlier.name),
        _ => NextTime::ThisSet,
    };
    (profile.set, profile.mode) = (Some(set), Mode::Set);
    profile.is_set_passing = !matches!(next_time, NextTime::ThisSet);
    next_time
}

/// Stores a set, or else gives the one that stays.
fn remember(ctx: &mut Context, set: &Set) -> Result<(), Option<Set>> {
    let mut earlier = None;
    ctx.saves.update(|remembered: &mut Remembered| earlier = remembered.0.replace(set.clone()));
    if !ctx.saves.is_pending::<Remembered>() {
        return Ok(());
    }
    // Left pending, it would be tried again every second, and take whatever room came free for scores.
    Err(ctx.saves.update(|remembered: &mut Remembered| remembered.0 = earlier).0)
}
