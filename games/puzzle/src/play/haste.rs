//! A press that comes hard on another was aimed before the screen changed, so what has come up meanwhile ignores it.

use misket::prelude::*;

/// How long after one press the next may still be meant for the same thing.
const HASTE_SECONDS: f32 = 1.0;

/// Times, in seconds, until which something lasts.
#[derive(Default)]
pub struct Haste {
    /// The hand is still busy with what it last pressed.
    hand: f32,
    /// The panel that is showing takes no answer.
    panel: f32,
    /// The board takes no press where a panel was.
    board: f32,
}

impl Haste {
    pub fn touched_board(&mut self, ctx: &Context) {
        self.hand = ctx.time() + HASTE_SECONDS;
    }

    pub fn answered(&mut self, ctx: &Context) {
        self.hand = ctx.time() + HASTE_SECONDS;
        self.board = self.hand;
    }

    /// Notes that a panel has come up which the player didn't open.
    pub fn interrupted(&mut self) {
        self.panel = self.hand;
    }

    pub fn spares_panel(&self, ctx: &Context) -> bool {
        ctx.time() < self.panel
    }

    pub fn spares_board(&self, ctx: &Context) -> bool {
        ctx.time() < self.board
    }
}
