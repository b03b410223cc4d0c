//! Keeping the run: what the recorder is told before a tick and after it.

use super::Session;
use crate::{app::recording::crash, input::Event, storage::Tape};

impl Session {
    /// They are noted first, so that a tick that panics is in the file too.
    pub(super) fn record_events(&mut self, events: &[Event]) {
        if let (Some(recorder), Some(tape)) = (&self.recorder, &mut self.ctx.saves.tape) {
            crash::blame(recorder);
            recorder.borrow_mut().begin_tick(events);
            tape.begin_tick();
        }
    }

    pub(super) fn record_tick(&mut self) {
        let (Some(recorder), Some(checksum)) = (&self.recorder, &self.checksum) else { return };
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(trace) = &mut self.trace {
            trace.end_tick(&self.ctx.world, self.ctx.rng.state(), self.game.state(&self.ctx));
            recorder.borrow_mut().step.trace = Some(trace.changes.clone());
        }
        recorder.borrow_mut().end_tick(checksum.hash, self.ctx.saves.tape.iter().flat_map(Tape::written));
    }

    /// Lifts the limit on how long the run may grow in memory.
    pub fn keep_whole(&mut self) {
        self.recorder.iter().for_each(|recorder| recorder.borrow_mut().limit = usize::MAX);
    }

    /// The run so far as a file, unless it has grown too long to keep.
    pub fn recording(&self) -> Option<Vec<u8>> {
        self.recorder.as_ref()?.borrow().bytes()
    }

    pub fn hash(&self) -> Option<String> {
        self.checksum.as_ref().map(|checksum| format!("{:016x}", checksum.hash))
    }
}
