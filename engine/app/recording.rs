//! A whole run as a file: how it started, every event, and what the saves answered.

use serde::{Deserialize, Serialize};

use super::{App, Start, is_window_size};
use crate::{Error, Result, input::Event, script::MAX_TICKS, storage::Answer};

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Recording {
    /// Marks the file as a recording, and gives its format.
    misket_recording: u64,
    title: String,
    pub start: Start,
    /// The events of each tick that had any, by tick.
    pub events: Vec<(u64, Vec<Event>)>,
    pub saves: Vec<Answer>,
    pub ticks: u64,
    pub hash: String,
}

impl Recording {
    pub const MAX_BYTES: u64 = 256 << 20;

    pub fn new(app: &App, start: Start) -> Self {
        let (events, saves, hash) = Default::default();
        Self { misket_recording: FORMAT, title: app.title.clone(), start, events, saves, ticks: 0, hash }
    }

    pub fn decode(bytes: &[u8], app: &App) -> Result<Self> {
        #[derive(Deserialize)]
        struct Mark {
            misket_recording: u64,
        }

        let refuse = |why: String| Error::Invalid(format!("can't replay this file: {why}"));
        if bytes.len() as u64 > Self::MAX_BYTES {
            return Err(refuse(format!("it is over {} MB", Self::MAX_BYTES >> 20)));
        }
        let damaged = |error| refuse(format!("it is damaged, or isn't a recording ({error})"));
        let format = serde_json::from_slice::<Mark>(bytes).map_err(damaged)?.misket_recording;
        if format > FORMAT {
            return Err(refuse(format!("it has format {format}, from a newer version; this one reads {FORMAT}")));
        }
        let recording: Self = serde_json::from_slice(bytes).map_err(damaged)?;
        let ticks = recording.events.iter().map(|(tick, _)| *tick).chain([recording.ticks]);
        if recording.title != app.title {
            Err(refuse(format!("it is a recording of \"{}\", and this is \"{}\"", recording.title, app.title)))
        } else if recording.ticks > MAX_TICKS {
            Err(refuse("it is longer than 24 hours".into()))
        } else if !ticks.is_sorted_by(|a, b| a < b) || !is_window_size(recording.start.size) {
            Err(refuse("it is damaged (its ticks or its window size make no sense)".into()))
        } else {
            Ok(recording)
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a recording is plain data")
    }
}
