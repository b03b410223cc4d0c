//! A whole run as a file: how it started, every event, and what it couldn't have known about the saves.

mod checksum;
pub(crate) mod crash;
mod format_1;
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page keeps its recording in memory"))]
mod recorder;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod trace;

use std::collections::VecDeque;

pub(crate) use checksum::{Checksum, Hashing};
pub(crate) use recorder::Recorder;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use recorder::Spool;
use serde::{Deserialize, Serialize};

use super::{App, Start, is_window_size};
use crate::{
    Error, Result, Saves,
    input::Event,
    storage::{Answer, Memory, Surprise, Tape},
};

const FORMAT: u64 = 3;
/// How every recording begins.
const OPENING: &str = r#"{"misket_recording":"#;
/// A step is written at least this often, with the hash. So no small file can ask for a long replay.
const CHECKPOINT_TICKS: u64 = 60;
/// The largest file that is replayed: days of play.
pub(crate) const MAX_RECORDING_BYTES: u64 = 512 << 20;

/// What happened in one tick. Most have no step. A name here is a file format.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Step {
    /// From 0.
    pub tick: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<Event>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub saves: Vec<Surprise>,
    /// The saves that were written since the last step, each with its tick. A replay has no need of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wrote: Vec<(u64, String)>,
    /// When the tick had ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hash: Option<String>,
    #[cfg(not(target_arch = "wasm32"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<trace::Changes>,
}

/// A run, ready to be played again. A name here is a file format.
#[derive(Deserialize)]
pub(crate) struct Recording {
    title: String,
    pub start: Start,
    #[serde(default)]
    pub hashing: Hashing,
    /// What the saves said before the first tick.
    pub saves: Vec<Surprise>,
    /// In their place, format 1 has every answer of the store.
    #[serde(skip)]
    answers: Option<VecDeque<Answer>>,
    pub steps: Vec<Step>,
    /// These two are missing from a file that was cut short.
    #[serde(default)]
    pub ticks: u64,
    pub hash: Option<String>,
    /// The message of the panic that ended it, in its last tick or in drawing that.
    pub crash: Option<String>,
}

impl Recording {
    pub fn decode(bytes: &[u8], app: &App) -> Result<Self> {
        let refuse = |why: String| Error::Invalid(format!("can't replay this file: {why}"));
        let recording = Self::parse(bytes).map_err(refuse)?;
        let ticks = recording.steps.iter().map(|step| step.tick).chain([recording.ticks]);
        if recording.title != app.title {
            Err(refuse(format!("it is a recording of \"{}\", and this is \"{}\"", recording.title, app.title)))
        } else if !ticks.is_sorted_by(|a, b| a < b) || !is_window_size(recording.start.size) {
            Err(refuse("it is damaged (its ticks or its window size make no sense)".into()))
        } else {
            Ok(recording)
        }
    }

    /// How many of its ticks come before any crash.
    pub fn safe_ticks(&self) -> u64 {
        self.ticks.saturating_sub(self.crash.is_some().into())
    }

    /// The steps from this tick on.
    pub fn steps_from(&self, tick: u64) -> &[Step] {
        &self.steps[self.steps.partition_point(|step| step.tick < tick)..]
    }

    pub fn step_at(&self, tick: u64) -> Option<&Step> {
        self.steps_from(tick).first().filter(|step| step.tick == tick)
    }

    /// Saves that answer as the recorded run's did, and touch nothing.
    pub fn replayed_saves(&self) -> Saves {
        let (mut saves, tape) = match &self.answers {
            Some(answers) => (format_1::saves(answers.clone()), Tape::default()),
            None => (Saves::new(Box::<Memory>::default()), Tape::playing(self.saves.clone())),
        };
        saves.tape = Some(tape);
        saves
    }

    fn parse(bytes: &[u8]) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Mark {
            misket_recording: u64,
        }

        if bytes.len() as u64 > MAX_RECORDING_BYTES {
            return Err(format!("it is over {} MB", MAX_RECORDING_BYTES >> 20));
        }
        let damaged = |error| format!("it is damaged, or isn't a recording ({error})");
        let format = match serde_json::from_slice::<Mark>(bytes) {
            Ok(mark) => mark.misket_recording,
            Err(_) if let Some(lines) = Self::whole_lines(bytes) => return lines.checked(),
            Err(error) if error.is_eof() && bytes.starts_with(OPENING.as_bytes()) => {
                return Err("it is damaged: it is cut short, and what is left doesn't say how the run began".into());
            }
            Err(error) => return Err(damaged(error)),
        };
        match format {
            1 => format_1::migrate(serde_json::from_slice(bytes).map_err(damaged)?),
            2 | FORMAT => serde_json::from_slice::<Self>(bytes).map_err(damaged)?.checked(),
            _ => Err(format!("it has format {format}, from a newer version; this one reads up to {FORMAT}")),
        }
    }

    /// What is left of a file that a power cut or a full disk has ended.
    fn whole_lines(bytes: &[u8]) -> Option<Self> {
        let lines = &bytes[..bytes.iter().rposition(|&byte| byte == b'\n')?];
        let mut recording: Self = serde_json::from_slice(&[lines, b"]}"].concat()).ok()?;
        recording.ticks = recording.steps.last().map_or(0, |step| step.tick.saturating_add(1));
        log::warn!("the recording is cut short, and ends after {} ticks", recording.ticks);
        Some(recording)
    }

    fn checked(self) -> Result<Self, String> {
        let times = [0].into_iter().chain(self.steps.iter().map(|step| step.tick)).chain([self.ticks]);
        let has_no_gaps = times.is_sorted_by(|&a, &b| b.saturating_sub(a) <= CHECKPOINT_TICKS);
        if has_no_gaps { Ok(self) } else { Err("it is damaged (it is longer than its steps)".into()) }
    }
}
