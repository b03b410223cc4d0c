//! What a player chooses once, for every game in the same save folder.

use serde::{Deserialize, Serialize};

use crate::Save;

/// The language that a player reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Language {
    /// Türkçe.
    #[default]
    #[serde(rename = "tr")]
    #[value(name = "tr")]
    Turkish,
    /// English.
    #[serde(rename = "en")]
    #[value(name = "en")]
    English,
}

impl Language {
    /// Whichever of the two is in this language.
    pub fn pick<T>(self, turkish: T, english: T) -> T {
        match self {
            Self::Turkish => turkish,
            Self::English => english,
        }
    }
}

/// The player's preferences. The engine itself obeys `muted` and `reduced_motion`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// For a game's string table.
    pub language: Language,
    /// No sound.
    pub muted: bool,
    /// The UI fades but doesn't move. A game should calm its own shakes and confetti too.
    pub reduced_motion: bool,
}

impl Save for Settings {
    const NAME: &'static str = "settings";
}
