//! Tells a browser where the player is, so that a reload opens the same board.

use misket::prelude::*;

/// The page's `level` and `board`.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Query<'a> {
    pub level: Option<u32>,
    pub board: Option<&'a str>,
}

/// What the address was last set to.
#[derive(Default)]
pub struct Address(Option<(Option<u32>, Option<String>)>);

impl Address {
    pub fn point_to(&mut self, ctx: &mut Context, Query { level, board }: Query) {
        if self.0.as_ref().is_none_or(|last| (last.0, last.1.as_deref()) != (level, board)) {
            ctx.set_query("level", level.map(|level| level.to_string()).as_deref());
            ctx.set_query("board", board);
            self.0 = Some((level, board.map(String::from)));
        }
    }
}
