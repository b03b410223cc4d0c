//! Writes a recording as the run goes, a step a line: in memory for every run, and to a file for one that asks.
//!
//! Each step is written over the file's ending, with a new ending after it. So the file is whole JSON at every moment,
//! and a run that is killed needs no chance to finish it.

use serde_json::json;

use super::{CHECKPOINT_TICKS, FORMAT, Hashing, OPENING, Step};
use crate::{App, Result, app::Start, input::Event, storage::Surprises};

/// A run can't be replayed without its beginning, so one that grows longer than this is forgotten whole. That takes
/// hours of unbroken mouse motion.
const MOST_KEPT_BYTES: usize = 30 << 20;
/// A byte of a dropped file is written as up to three digits and a comma.
const DIGITS: usize = 4;

/// A file that a recording goes to.
pub(crate) trait Spool {
    /// Adds `lines` after those so far, and `ending` after them in place of the last one.
    fn append(&mut self, lines: &[u8], ending: &[u8]);
    /// Takes back all the lines.
    fn rewind(&mut self);
    /// Says whether all was written.
    fn close(&mut self) -> Result;
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Starting,
    InTick,
    BetweenTicks,
}

pub(crate) struct Recorder {
    /// The tick that is running, or else the next.
    pub step: Step,
    /// How long the run may grow in memory.
    pub limit: usize,
    /// Whether it only repeats another run.
    pub is_replay: bool,
    surprises: Surprises,
    stage: Stage,
    lines: Vec<u8>,
    /// Whether the lines are those of the whole run.
    is_whole: bool,
    has_steps: bool,
    hash: u64,
    spool: Option<Box<dyn Spool>>,
    /// How much of the lines it has taken.
    spooled: usize,
}

impl Recorder {
    pub fn new(app: &App, start: &Start, hashing: Hashing, surprises: Surprises) -> Self {
        let (title, start, hashing) = (json!(app.title), json!(start), json!(hashing));
        Self {
            step: Step::default(),
            limit: MOST_KEPT_BYTES,
            is_replay: false,
            surprises,
            stage: Stage::Starting,
            lines: format!(r#"{OPENING}{FORMAT},"title":{title},"start":{start},"hashing":{hashing},"#).into_bytes(),
            is_whole: true,
            has_steps: false,
            hash: 0,
            spool: None,
            spooled: 0,
        }
    }

    /// The game has been made.
    pub fn started(&mut self, hash: u64) {
        self.lines.extend(self.first_saves().as_bytes());
        self.surprises.take();
        (self.stage, self.hash) = (Stage::BetweenTicks, hash);
    }

    /// This and `end_tick` are frames of their own on the stack, so that a profile tells their cost from the game's.
    #[inline(never)]
    pub fn begin_tick(&mut self, events: &[Event]) {
        self.stage = Stage::InTick;
        let dropped = events.iter().map(|event| if let Event::Drop { bytes, .. } = event { bytes.len() } else { 0 });
        self.is_whole &= self.lines.len() + DIGITS * dropped.sum::<usize>() <= self.limit;
        if self.is_whole || self.spool.is_some() {
            self.step.events.extend_from_slice(events);
        }
    }

    /// `written` are the saves that the tick wrote.
    #[inline(never)]
    pub fn end_tick<'a>(&mut self, hash: u64, written: impl Iterator<Item = &'a str>) {
        let (ticks, step) = (self.step.tick + 1, &mut self.step);
        step.wrote.extend(written.map(|name| (ticks - 1, name.to_owned())));
        step.saves = self.surprises.take();
        step.hash = ticks.is_multiple_of(CHECKPOINT_TICKS).then(|| format!("{hash:016x}"));
        let has_news = step.hash.is_some() || !step.events.is_empty() || !step.saves.is_empty();
        #[cfg(not(target_arch = "wasm32"))]
        let has_news = has_news || step.trace.is_some();
        if has_news {
            write_step(step, std::mem::replace(&mut self.has_steps, true), &mut self.lines);
            step.events.clear();
            step.wrote.clear();
        }
        (step.tick, self.stage, self.hash) = (ticks, Stage::BetweenTicks, hash);
        if has_news {
            self.flush();
        }
    }

    /// The run so far, unless it has grown too long.
    pub fn bytes(&self) -> Option<Vec<u8>> {
        let mut bytes = self.is_whole.then(|| self.lines.clone())?;
        if let Some(&(tick, _)) = self.step.wrote.last() {
            write_step(&Step { tick, wrote: self.step.wrote.clone(), ..Step::default() }, self.has_steps, &mut bytes);
        }
        bytes.extend(self.ending().as_bytes());
        Some(bytes)
    }

    /// The same for a run that has panicked, with the tick that it was in.
    pub(super) fn crashed(&self, message: &str) -> Option<Vec<u8>> {
        let (mut bytes, mut ticks) = (self.is_whole.then(|| self.lines.clone())?, self.step.tick);
        match self.stage {
            Stage::Starting => bytes.extend(self.first_saves().as_bytes()),
            Stage::InTick => {
                let (events, saves) = (self.step.events.clone(), self.surprises.try_borrow().ok()?.clone());
                write_step(&Step { tick: ticks, events, saves, ..Step::default() }, self.has_steps, &mut bytes);
                ticks += 1;
            }
            Stage::BetweenTicks => {}
        }
        bytes.extend(format!(r#"],"ticks":{ticks},"crash":{}}}"#, json!(message)).as_bytes());
        Some(bytes)
    }

    /// Writes the run so far to a file, and from now on each step.
    pub fn write_to(&mut self, spool: Box<dyn Spool>) {
        (self.spool, self.spooled) = (Some(spool), 0);
        self.flush();
    }

    /// Takes over the file of the run that this one has branched from.
    pub fn succeed(&mut self, former: &mut Self) {
        self.limit = former.limit;
        if let Some(mut spool) = former.spool.take() {
            spool.rewind();
            self.write_to(spool);
        }
    }

    pub fn close(&mut self) -> Result {
        self.flush();
        self.spool.take().map_or(Ok(()), |mut spool| spool.close())
    }

    /// Brings the file up to date.
    pub fn flush(&mut self) {
        if let Some(mut spool) = self.spool.take() {
            spool.append(&self.lines[self.spooled..], self.ending().as_bytes());
            self.spool = Some(spool);
        }
        if !self.is_whole {
            self.lines = Vec::new();
        }
        self.spooled = self.lines.len();
    }

    fn first_saves(&self) -> String {
        format!("\"saves\":{},\"steps\":[\n", json!(*self.surprises.borrow()))
    }

    fn ending(&self) -> String {
        format!(r#"],"ticks":{},"hash":"{:016x}"}}"#, self.step.tick, self.hash)
    }
}

fn write_step(step: &Step, follows_another: bool, lines: &mut Vec<u8>) {
    lines.push(if follows_another { b',' } else { b' ' });
    serde_json::to_writer(&mut *lines, step).expect("a step is plain data");
    lines.push(b'\n');
}
