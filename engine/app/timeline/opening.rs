//! Putting the timeline in a session's place, and taking it away again.

use std::any::Any;

use super::{Exit, Inspector, KEY, Playhead, Stage, Timeline, Tracks, Transport};
use crate::{
    Saves,
    app::{App, Context, Game, Recording, Replay, Session, Start},
    input::Event,
    storage::Memory,
};

/// A session needs a game from the start, and the timeline can be made only once it has the other session.
struct Vacancy;

impl Game for Vacancy {
    fn new(_: &mut Context) -> Self {
        Self
    }
}

impl Session {
    /// A [tick](Self::tick), which may put the timeline in this session's place or take it away.
    pub fn step(&mut self, events: &[Event]) {
        let is_key = |event: &Event| matches!(event, Event::KeyDown { key: KEY, repeat: false, .. });
        if self.has_timeline && events.iter().any(is_key) {
            match self.recording().map(|bytes| Recording::decode(&bytes, self.outermost_app())) {
                Some(Ok(recording)) => {
                    // A file is announced only once, and the game still has to hear of it.
                    #[cfg(feature = "import")]
                    self.owed.extend(
                        events.iter().filter(|it| matches!(it, Event::Load { .. } | Event::Reload { .. })).cloned(),
                    );
                    self.open_timeline(Replay::new(recording));
                    return self.tick(&Vec::from_iter(events.iter().filter(|event| !is_key(event)).cloned()));
                }
                Some(Err(error)) => log::warn!("there is no timeline: {error}"),
                None => log::warn!("there is no timeline: the run has grown too long to keep"),
            }
        }
        self.tick(events);
        if let Some(timeline) = Timeline::of_mut(&mut *self.game) {
            self.games_started += u32::from(std::mem::take(&mut timeline.playhead.is_another_game));
            self.in_motion = !self.ctx.resting;
            if let Some(exit) = timeline.transport.exit {
                self.leave_timeline(exit);
            }
        }
    }

    /// Pauses under a timeline of a recording, which this session has followed so far.
    pub fn open_timeline(&mut self, replay: Replay) {
        let app = App { start: |ctx| Box::new(Vacancy::new(ctx)), ..self.app.clone() };
        let start = Start { size: self.ctx.size(), date: self.ctx.date(), ..self.ctx.start.clone() };
        let start = Start { has_expiring_saves: false, ..start };
        let mut front = Self::over(&app, start, Saves::new(Box::<Memory>::default()), None, false);
        front.ctx.apply(&Event::Fullscreen(self.ctx.is_fullscreen()));
        front.ctx.picture.adaptive = false;
        Transport::bind_keys(&mut front.ctx);
        self.give_window_to(&mut front);
        let playhead = Playhead::new(std::mem::replace(self, front), replay);
        let (tracks, inspector) = (Tracks::new(playhead.recording()), Inspector::new(playhead.session()));
        self.game =
            Box::new(Timeline { playhead, tracks, inspector, stage: Stage::new(), transport: Transport::default() });
    }

    /// Puts back the session that the timeline was opened over, if it is open.
    pub fn close_timeline(&mut self) {
        self.leave_timeline(Exit::Back);
    }

    fn leave_timeline(&mut self, exit: Exit) {
        if Timeline::of(self).is_none() {
            return;
        }
        let game = std::mem::replace(&mut self.game, Box::new(Vacancy));
        let Timeline { playhead, .. } = *(game as Box<dyn Any>).downcast().expect("it has just been one");
        self.games_started += u32::from(exit == Exit::Back && playhead.is_in_copy());
        let mut next = if exit == Exit::Branch { playhead.branch() } else { playhead.go_back() };
        self.give_window_to(&mut next);
        let (size, is_fullscreen) = (self.ctx.size(), self.ctx.is_fullscreen());
        next.owed.extend((size != next.ctx.size()).then_some(Event::Resize(size)));
        next.owed.extend((is_fullscreen != next.ctx.is_fullscreen()).then_some(Event::Fullscreen(is_fullscreen)));
        next.has_timeline = true;
        *self = next;
    }

    /// The renderer has this canvas's glyphs, and goes on with them unless it is told that the game is another.
    fn give_window_to(&mut self, next: &mut Self) {
        std::mem::swap(&mut self.canvas, &mut next.canvas);
        next.games_started = self.games_started;
        for session in [self, next] {
            session.canvas.typesetter.use_font(session.ctx.font);
        }
    }
}
