//! A whole run as a file: how it started, every event, and what it couldn't have known about the saves.

mod checksum;
mod format_1;
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page keeps its recording in memory"))]
mod recorder;

pub(crate) use checksum::{Checksum, Fold, XXH64};
pub(crate) use recorder::Recorder;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use recorder::Spool;
use serde::{Deserialize, Serialize};

use super::{App, Start, is_window_size};
use crate::{
    Error, Result, Saves,
    input::Event,
    storage::{Memory, Surprise, Tape},
};

const FORMAT: u64 = 2;
/// A step is written at least this often, with the hash. So no small file can ask for a long replay.
const CHECKPOINT_TICKS: u64 = 60;

/// What happened in one tick. Most have no step. A name here is a file format.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Step {
    /// From 0.
    pub tick: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<Event>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub saves: Vec<Surprise>,
    /// When the tick had ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hash: Option<String>,
}

/// A file as it is read.
#[derive(Deserialize)]
struct File {
    title: String,
    start: Start,
    /// What the saves said before the first tick.
    saves: Vec<Surprise>,
    steps: Vec<Step>,
    /// These two are missing from a file that was cut short.
    ticks: Option<u64>,
    hash: Option<String>,
}

/// A run, ready to be played again.
pub(crate) struct Recording {
    title: String,
    pub start: Start,
    /// They answer as the recorded run's did, and touch nothing.
    pub saves: Saves,
    pub steps: Vec<Step>,
    pub ticks: u64,
    pub hash: Option<String>,
    pub fold: Fold,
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

    fn parse(bytes: &[u8]) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Mark {
            misket_recording: u64,
        }

        let damaged = |error| format!("it is damaged, or isn't a recording ({error})");
        let format = match serde_json::from_slice::<Mark>(bytes) {
            Ok(mark) => mark.misket_recording,
            Err(error) => return Self::cut_short(bytes).ok_or_else(|| damaged(error)),
        };
        match format {
            1 => format_1::migrate(serde_json::from_slice(bytes).map_err(damaged)?),
            FORMAT => Self::from_file(serde_json::from_slice(bytes).map_err(damaged)?),
            _ => Err(format!("it has format {format}, from a newer version; this one reads up to {FORMAT}")),
        }
    }

    /// The whole lines of a file that a power cut or a full disk has ended.
    fn cut_short(bytes: &[u8]) -> Option<Self> {
        let lines = &bytes[..bytes.iter().rposition(|&byte| byte == b'\n')?];
        let recording = Self::from_file(serde_json::from_slice(&[lines, b"]}"].concat()).ok()?).ok()?;
        log::warn!("the recording is cut short, and ends after {} ticks", recording.ticks);
        Some(recording)
    }

    fn from_file(File { title, start, saves: surprises, steps, ticks, hash }: File) -> Result<Self, String> {
        let ticks = ticks.unwrap_or(steps.last().map_or(0, |step| step.tick.saturating_add(1)));
        let times = [0].into_iter().chain(steps.iter().map(|step| step.tick)).chain([ticks]);
        if !times.is_sorted_by(|&a, &b| b.saturating_sub(a) <= CHECKPOINT_TICKS) {
            return Err("it is damaged (it is longer than its steps)".into());
        }
        let mut saves = Saves::new(Box::<Memory>::default());
        saves.tape = Some(Tape::playing(surprises));
        Ok(Self { title, start, saves, steps, ticks, hash, fold: XXH64 })
    }
}
