//! A board's part of the UI tree, which scripts and screen readers get. None of it is drawn.

use std::fmt::Display;

use misket::{prelude::*, ui::Id};

use crate::{Narrate, look::place};

/// Takes what is on a board, in the order in which it should be read.
pub struct Pieces<'a, 'ui, B> {
    pub(crate) ui: &'a mut Ui<'ui>,
    pub(crate) board: &'a B,
}

impl<B: Narrate> Pieces<'_, '_, B> {
    /// Words that only a reader gets.
    pub fn note(&mut self, text: impl Display) {
        self.ui.text(text).unseen();
    }

    /// Something that is only to be looked at.
    pub fn thing(&mut self, rect: Rect, name: impl Display) {
        place(self.ui, rect, |ui| _ = ui.column().size(rect.size().x, rect.size().y).role(Role::Image).label(name));
    }

    /// A piece that makes `step` when the middle of its rectangle is tapped. A reader hears `about` after its name.
    pub fn piece(&mut self, rect: Rect, step: B::Move, name: impl Display, about: impl Display) {
        let id = self.id_of(step);
        place(self.ui, rect, |ui| {
            let piece = ui.column().size(rect.size().x, rect.size().y).clickable(id).click_through();
            piece.label(name).description(about);
        });
    }

    /// A reader's control for a move that no tap makes.
    pub fn unseen_move(&mut self, step: B::Move, name: impl Display, about: impl Display) {
        let id = self.id_of(step);
        self.ui.column().clickable(id).unseen().label(name).description(about);
    }

    fn id_of(&self, step: B::Move) -> Id {
        id(self.board.controls().take_while(|&other| other != step).count())
    }
}

/// The move whose control a reader has pressed in this tick.
pub fn pressed<B: Narrate>(ctx: &Context, board: &B) -> Option<B::Move> {
    board.controls().enumerate().find_map(|(index, step)| ctx.ui.clicked(id(index)).then_some(step))
}

fn id(index: usize) -> Id {
    ("move", index).into()
}
