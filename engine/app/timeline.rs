//! A timeline over a running game: pause, step, go back, and play on from there.
//!
//! It is a game itself, in a session that stands in for the one that it shows. So it has its own input and UI, scripts
//! and screen readers can work it, and the game that it shows hears nothing.

mod components;
mod entities;
mod inspector;
mod lanes;
mod look;
mod opening;
mod playhead;
mod stage;
#[cfg(test)]
mod tests;
mod tracks;
mod transport;

use std::any::Any;

use serde_json::{Value, json};

use self::{
    inspector::Inspector, look::Layout, playhead::Playhead, stage::Stage, tracks::Tracks, transport::Transport,
};
use super::{Context, Game, Session};
use crate::{canvas::Canvas, input::Key, math::Rect, ui::Ui};

/// Opens it and closes it, in a run that has asked for that.
const KEY: Key = Key::F9;

pub(crate) struct Timeline {
    playhead: Playhead,
    stage: Stage,
    tracks: Tracks,
    transport: Transport,
    inspector: Inspector,
}

/// Where the game goes on from.
#[derive(Clone, Copy, PartialEq)]
enum Exit {
    /// Where it was when the timeline opened.
    Back,
    /// What is shown.
    Branch,
}

impl Timeline {
    pub fn of(session: &Session) -> Option<&Self> {
        (&*session.game as &dyn Any).downcast_ref()
    }

    pub(super) fn of_mut(game: &mut dyn Game) -> Option<&mut Self> {
        (game as &mut dyn Any).downcast_mut()
    }

    /// How many ticks the game that is shown has had.
    pub fn ticks(&self) -> u64 {
        self.playhead.ticks()
    }

    /// That game's context, the part of the window that its picture has, from (0, 0) to (1, 1), and its time.
    pub(super) fn shown(&mut self, ctx: &Context) -> (&mut Context, Rect, f32) {
        let Rect { min, max } = self.layout(ctx).stage;
        let time = self.playhead.session().ctx.time();
        (self.playhead.context_mut(), Rect { min: min / ctx.size(), max: max / ctx.size() }, time)
    }

    fn layout(&self, ctx: &Context) -> Layout {
        Layout::new(ctx.size(), self.playhead.session().ctx.size(), self.tracks.height())
    }
}

impl Game for Timeline {
    fn new(_: &mut Context) -> Self {
        unreachable!("a timeline is made around a session")
    }

    fn update(&mut self, ctx: &mut Context) {
        let (layout, before) = (self.layout(ctx), (self.playhead.ticks(), self.playhead.recording().ticks));
        self.transport.update(ctx, &mut self.playhead);
        if let Some(tick) = self.tracks.update(ctx, layout.tracks, self.playhead.target()) {
            self.transport.is_playing = false;
            self.playhead.seek(tick);
        }
        self.playhead.work();
        if self.playhead.recording().ticks != before.1 {
            self.tracks.read(self.playhead.recording());
        }
        let has_moved = self.playhead.ticks() != before.0 || self.playhead.is_another_game;
        if has_moved && !self.transport.is_playing {
            self.stage.settle();
        }
        self.inspector.update(ctx, self.playhead.session(), layout.stage, has_moved);
        ctx.freeze();
        if !has_moved && !self.transport.is_playing && self.playhead.progress().is_none() {
            ctx.rest();
        }
    }

    fn draw(&self, ctx: &Context, canvas: &mut Canvas) {
        let (layout, shown) = (self.layout(ctx), self.playhead.session());
        self.stage.draw(shown, self.inspector.chosen, layout.stage, canvas);
        canvas.typesetter.use_font(ctx.font);
        look::draw_panels(&layout, self.playhead.progress(), canvas);
        self.tracks.draw(layout.tracks, &self.playhead, canvas);
    }

    fn ui(&self, ctx: &Context, ui: &mut Ui) {
        let layout = self.layout(ctx);
        ui.accent(look::ACCENT);
        look::within(layout.transport, ui, |ui| self.transport.ui(&self.playhead, layout.transport.size(), ui));
        look::within(layout.inspector, ui, |ui| self.inspector.ui(&self.playhead, layout.inspector.size(), ui));
    }

    fn state(&self, _: &Context) -> Value {
        json!({ "tick": self.ticks(), "ticks": self.playhead.recording().ticks, "game": self.playhead.session().state() })
    }
}
