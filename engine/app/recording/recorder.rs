//! Writes a recording as the run goes, a step a line.
//!
//! Each step is written over the file's ending, with a new ending after it. So the file is whole JSON at every moment,
//! and a run that is killed needs no chance to finish it.

use serde_json::json;

use super::{CHECKPOINT_TICKS, FORMAT, Step};
use crate::{App, Result, app::Start, input::Event, storage::Surprise};

/// A file that a recording goes to.
pub(crate) trait Spool {
    /// Adds `lines` after those so far, and `ending` after them in place of the last one.
    fn append(&mut self, lines: &[u8], ending: &[u8]);
    /// Says whether all was written.
    fn close(&mut self) -> Result;
}

pub(crate) struct Recorder {
    /// The lines that no spool has taken.
    lines: Vec<u8>,
    spool: Option<Box<dyn Spool>>,
    has_steps: bool,
    ticks: u64,
    hash: u64,
}

impl Recorder {
    pub fn new(app: &App, start: &Start, saves: &[Surprise], hash: u64) -> Self {
        let (title, start, saves) = (json!(app.title), json!(start), json!(saves));
        let head =
            format!(r#"{{"misket_recording":{FORMAT},"title":{title},"start":{start},"saves":{saves},"steps":["#);
        Self { lines: (head + "\n").into_bytes(), spool: None, has_steps: false, ticks: 0, hash }
    }

    /// From now on it keeps nothing in memory.
    pub fn write_to(&mut self, spool: Box<dyn Spool>) {
        self.spool = Some(spool);
        self.flush();
    }

    /// Takes in a tick that has just ended on this hash.
    pub fn tick(&mut self, events: &[Event], saves: Vec<Surprise>, hash: u64) {
        let tick = self.ticks;
        (self.ticks, self.hash) = (tick + 1, hash);
        let hash = self.ticks.is_multiple_of(CHECKPOINT_TICKS).then(|| format!("{hash:016x}"));
        if hash.is_none() && events.is_empty() && saves.is_empty() {
            return;
        }
        self.lines.push(if std::mem::replace(&mut self.has_steps, true) { b',' } else { b' ' });
        let step = Step { tick, events: events.to_vec(), saves, hash };
        serde_json::to_writer(&mut self.lines, &step).expect("a step is plain data");
        self.lines.push(b'\n');
        self.flush();
    }

    /// The whole run so far, if there is no spool.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn bytes(&self) -> Vec<u8> {
        [&self.lines, self.ending().as_bytes()].concat()
    }

    pub fn close(&mut self) -> Result {
        self.flush();
        self.spool.take().map_or(Ok(()), |mut spool| spool.close())
    }

    fn flush(&mut self) {
        let ending = self.ending();
        if let Some(spool) = &mut self.spool {
            spool.append(&self.lines, ending.as_bytes());
            self.lines.clear();
        }
    }

    fn ending(&self) -> String {
        format!(r#"],"ticks":{},"hash":"{:016x}"}}"#, self.ticks, self.hash)
    }
}
