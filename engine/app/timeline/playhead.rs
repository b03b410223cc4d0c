//! Getting a game to any tick of its recording.
//!
//! A game's state can't be copied, so there are no snapshots. The way forward is to tick, and the way back is to replay
//! a new copy from the start. The session that was playing waits untouched meanwhile, and only it has real saves.

use crate::{
    Context,
    app::{Recording, Replay, Session},
    input::Event,
    time::now,
};

/// The seconds of replaying that one tick of the timeline may take.
const BUDGET: f64 = 0.014;

/// A session, and what feeds it.
struct Reel {
    session: Session,
    replay: Replay,
}

impl Reel {
    fn ticks(&self) -> u64 {
        self.session.ctx.ticks
    }

    fn is_replay(&self) -> bool {
        self.session.recorder.as_ref().is_some_and(|recorder| recorder.borrow().is_replay)
    }

    fn wind_to(&mut self, tick: u64) {
        let deadline = now() + BUDGET;
        while self.ticks() < tick {
            self.replay.tick(&mut self.session);
            if now() >= deadline {
                break;
            }
        }
    }

    fn hand_over(mut self) -> Session {
        if self.is_replay() {
            self.replay.let_go(&mut self.session);
        } else {
            self.session.owed.push(Event::SavesChanged);
        }
        let events = self.replay.recording.handover(&self.session);
        self.session.owed.extend(events);
        self.session
    }
}

pub(super) struct Playhead {
    shown: Reel,
    /// The session that the timeline was opened over, while a copy is shown.
    original: Option<Reel>,
    /// A copy that is on its way to a tick before the one that is shown.
    coming: Option<Reel>,
    target: u64,
    /// Whether the renderer has yet to be told that the world and the assets are others.
    pub is_another_game: bool,
}

impl Playhead {
    pub fn new(session: Session, replay: Replay) -> Self {
        session.recorder.iter().for_each(|recorder| recorder.borrow_mut().flush());
        let target = session.ctx.ticks;
        Self { shown: Reel { session, replay }, original: None, coming: None, target, is_another_game: false }
    }

    pub fn session(&self) -> &Session {
        &self.shown.session
    }

    pub fn context_mut(&mut self) -> &mut Context {
        &mut self.shown.session.ctx
    }

    pub fn recording(&self) -> &Recording {
        &self.shown.replay.recording
    }

    pub fn ticks(&self) -> u64 {
        self.shown.ticks()
    }

    pub fn target(&self) -> u64 {
        self.target
    }

    pub fn is_in_copy(&self) -> bool {
        self.original.is_some()
    }

    /// The last tick at which what is shown was known to agree with the recording, if it has since differed.
    pub fn forked_from(&self) -> Option<u64> {
        self.shown.replay.forked_from()
    }

    /// How much of the way to the target has been replayed, until it is there.
    pub fn progress(&self) -> Option<f32> {
        let so_far =
            if self.target < self.ticks() { self.coming.as_ref().map_or(0, Reel::ticks) } else { self.ticks() };
        (self.target != self.ticks()).then(|| so_far as f32 / self.target.max(1) as f32)
    }

    /// Sets out for a tick. It stops short of a crash.
    pub fn seek(&mut self, tick: u64) {
        self.target = tick.min(self.recording().safe_ticks().max(self.ticks()));
    }

    /// Goes on by one tick, even into a crash. Past the recording's end that is a new tick, with no events.
    pub fn step(&mut self) {
        if self.target < self.recording().ticks {
            self.target += 1;
        } else if self.target == self.ticks() {
            if self.shown.is_replay() {
                self.shown.replay.let_go(&mut self.shown.session);
            }
            let Reel { session, replay } = &mut self.shown;
            let games = session.games_started;
            session.tick(&[]);
            session.recorder.iter().for_each(|recorder| recorder.borrow_mut().flush());
            if let Some(Ok(longer)) = session.recording().map(|run| Recording::decode(&run, session.outermost_app())) {
                *replay = Replay::new(longer);
            }
            self.is_another_game |= session.games_started != games;
            self.target = session.ctx.ticks;
        }
    }

    /// Gets nearer to the target, for a moment.
    pub fn work(&mut self) {
        let target = self.target;
        if let Some(mut original) =
            self.original.take_if(|original| original.ticks() <= target && !original.is_replay())
        {
            original.replay = self.shown.replay.again();
            (self.shown, self.is_another_game) = (original, true);
        }
        self.coming.take_if(|coming| coming.ticks() > target || self.shown.ticks() <= target);
        if self.ticks() <= target {
            let games = self.session().games_started;
            self.shown.wind_to(target);
            self.is_another_game |= self.session().games_started != games;
            return;
        }
        let coming = self.coming.get_or_insert_with(|| {
            let replay = self.shown.replay.again();
            let mut session = replay.begin(self.shown.session.outermost_app());
            // It may take over the file of a run that has no limit.
            session.keep_whole();
            Reel { session, replay }
        });
        coming.wind_to(target);
        if let Some(arrived) = self.coming.take_if(|coming| coming.ticks() == target) {
            let former = std::mem::replace(&mut self.shown, arrived);
            self.original.get_or_insert(former);
            self.is_another_game = true;
        }
    }

    /// The session that the timeline was opened over, to be played on.
    pub fn go_back(self) -> Session {
        self.original.unwrap_or(self.shown).hand_over()
    }

    /// The one that is shown, to be played on. The original is dropped unclosed, so that it saves nothing.
    pub fn branch(self) -> Session {
        let former = self.original.and_then(|original| original.session.recorder);
        if let (Some(recorder), Some(former)) = (&self.shown.session.recorder, former) {
            recorder.borrow_mut().succeed(&mut former.borrow_mut());
        }
        self.shown.hand_over()
    }
}
