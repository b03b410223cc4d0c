//! The teacher's questions that are in use: how they are remembered, and which of them come next.

use std::{collections::BTreeMap, hash::Hasher};

use misket::{prelude::*, serde_json};
use serde::{Deserialize, Serialize};

use crate::{
    modes::Mode,
    profile::Profile,
    questions::{Question, ROUND_LENGTH},
    sheet::Written,
};

/// A save may hold 4 MB, and a browser has about 5 MB for all of a site's saves together.
const MAX_REMEMBERED_BYTES: usize = 3 << 20;

/// The questions of one file.
#[derive(Clone, Serialize, Deserialize)]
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

    /// The next questions in the file's order, which starts over once all have been asked.
    pub fn deal(&self, places: &mut Places) -> Vec<Question> {
        let count = self.questions.len();
        let mut first = 0;
        if count > ROUND_LENGTH {
            let place = places.entry(self.key.clone()).or_default();
            first = *place as usize % count;
            *place = ((first + ROUND_LENGTH) % count) as u32;
        }
        self.questions.iter().cycle().skip(first).take(count.min(ROUND_LENGTH)).map(Question::from).collect()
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

pub fn forget(ctx: &mut Context) {
    ctx.saves.update(|remembered: &mut Remembered| remembered.0 = None);
}

/// Makes this the set that the next round plays, and says whether it is small enough to be remembered.
pub fn adopt(profile: &mut Profile, ctx: &mut Context, set: Set) -> bool {
    let fits = serde_json::to_vec_pretty(&set).is_ok_and(|json| json.len() <= MAX_REMEMBERED_BYTES);
    // Otherwise the set before it is forgotten all the same, so that it can't come back tomorrow in this one's place.
    ctx.saves.update(|remembered: &mut Remembered| remembered.0 = fits.then(|| set.clone()));
    (profile.set, profile.mode) = (Some(set), Mode::Set);
    fits
}
