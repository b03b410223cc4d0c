//! Feeds a recording to a new session, tick by tick, and compares the two runs.

#[cfg(not(target_arch = "wasm32"))]
mod edited;
#[cfg(not(target_arch = "wasm32"))]
mod handover;

use std::rc::Rc;

use super::{App, Recording, Session};
use crate::{Error, Result, TICK};

pub(crate) struct Replay {
    pub recording: Rc<Recording>,
    /// The tick to stop at: the last, or the one before a crash.
    pub end: u64,
    /// Whether the game is meant to be another than the recorded one, so that there is nothing to compare.
    is_edited: bool,
    /// The last tick at which the two runs were known to agree.
    agreed: u64,
    /// How they then differed.
    fork: Option<String>,
}

impl Replay {
    pub fn new(recording: impl Into<Rc<Recording>>) -> Self {
        let recording = recording.into();
        Self { end: recording.safe_ticks(), recording, is_edited: false, agreed: 0, fork: None }
    }

    /// A session as the recorded one was before its first tick. It has no way to a real save.
    pub fn begin(&self, app: &App) -> Session {
        let Recording { start, hashing, .. } = &*self.recording;
        let session = |saves| Session::over(app, start.clone(), saves, Some(*hashing), true);
        #[cfg(target_arch = "wasm32")]
        return session(self.recording.replayed_saves());
        #[cfg(not(target_arch = "wasm32"))]
        {
            let mut session =
                session(if self.is_edited { self.loose_saves() } else { self.recording.replayed_saves() });
            session.trace =
                self.recording.steps.first().and_then(|step| step.trace.as_ref()).map(|_| Default::default());
            session
        }
    }

    /// Runs the session's next tick as it was recorded.
    pub fn tick(&mut self, session: &mut Session) {
        let tick = session.ctx.ticks;
        let step = self.recording.step_at(tick);
        if let Some(tape) = &mut session.ctx.saves.tape {
            tape.cue(step.map_or(&[], |step| &step.saves));
        }
        #[cfg(all(feature = "import", not(target_arch = "wasm32")))]
        self.load_new_files(session);
        session.tick(step.map_or(&[], |step| &step.events));
        session.ctx.withdraw_requests();
        if self.fork.is_some() || self.is_edited {
            return;
        }
        #[cfg(not(target_arch = "wasm32"))]
        if let (Some(trace), Some(recorded)) = (&session.trace, step.and_then(|step| step.trace.as_ref())) {
            self.agreed = tick;
            if let Some(difference) = trace.difference(recorded) {
                self.fork = Some(format!("in the very next tick: the file or the game has changed{difference}"));
                return;
            }
        }
        let last_hash = self.recording.hash.as_ref().filter(|_| tick + 1 == self.recording.ticks);
        match last_hash.or(step.and_then(|step| step.hash.as_ref())) {
            None => {}
            recorded if recorded == session.hash().as_ref() => self.agreed = tick + 1,
            Some(_) => {
                self.fork = Some(format!(
                    "between {:.2} s and {:.2} s: the file or the game has changed. A recording that is made with \
                     --trace would name the tick, and the entity or field",
                    self.agreed as f32 * TICK,
                    session.ctx.time(),
                ));
            }
        }
    }

    /// The last tick at which the two runs were known to agree, if they have since differed.
    pub fn forked_from(&self) -> Option<u64> {
        self.fork.as_ref().map(|_| self.agreed)
    }

    /// Fails if the replay has gone another way.
    pub fn verdict(&self) -> Result {
        let Some((tick, how)) = self.forked_from().zip(self.fork.as_ref()) else { return Ok(()) };
        Err(Error::Invalid(format!("from tick {tick} the replay went another way than the recorded run, {how}")))
    }
}
