//! A board in words, for a player who can't see it.
//!
//! The words are in every frame's UI tree, so they are written straight into it and nothing here allocates.

use std::fmt::{self, Display, Formatter};

use misket::Language;

use crate::Board;

/// Says what a board's picture shows. Like the rules, it knows nothing of the screen.
pub trait Narrate: Board {
    /// Every move that may have a control, allowed or not, in an order that never changes.
    fn controls(&self) -> impl Iterator<Item = Self::Move>;

    /// What a glance at the board gives.
    fn position(&self, state: &Self::State, language: Language) -> impl Display;

    /// The piece that a move takes hold of: its name, and how it stands.
    fn piece(&self, state: &Self::State, step: Self::Move, language: Language) -> impl Display;

    /// A move as a hint gives it.
    fn advice(&self, step: Self::Move, language: Language) -> impl Display;

    /// What comes of trying a move in `state`, or why nothing does.
    fn outcome(&self, state: &Self::State, step: Self::Move, language: Language) -> impl Display;
}

/// `write!`, with a format in Turkish and another in English. Both name their values inside the braces.
#[macro_export]
macro_rules! say {
    ($out:expr, $language:expr, $turkish:literal, $english:literal $(,)?) => {
        $out.write_fmt($language.pick(format_args!($turkish), format_args!($english)))
    };
}

/// Things as a sentence lists them: "red, green and blue".
pub fn listed<T: Display>(language: Language, items: impl Iterator<Item = T> + Clone) -> impl Display {
    fmt::from_fn(move |out: &mut Formatter| {
        let count = items.clone().count();
        items.clone().enumerate().try_for_each(|(index, item)| match index {
            0 => write!(out, "{item}"),
            _ if index + 1 < count => write!(out, ", {item}"),
            _ => say!(out, language, " ve {item}", " and {item}"),
        })
    })
}
