//! Everything that the shared screens say.

use misket::prelude::*;

/// Some words in Turkish, then in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub &'static str, pub &'static str);

impl Phrase {
    /// In the player's language.
    pub fn of(self, ctx: &Context) -> &'static str {
        ctx.settings().language.pick(self.0, self.1)
    }
}
