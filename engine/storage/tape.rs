//! The saves' part of a recording: only those answers of the store that the run couldn't have foretold.
//!
//! Recorder and replay both keep a copy in memory of what has been read and written. So a save is in a recording once,
//! however often it changes, and again only if another window changes it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Answer, Memory, Request, Store};

/// An answer that the copy in memory wouldn't have given. Recordings store these, so a name here is a file format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Surprise {
    /// The request, such as `read quiz`.
    to: String,
    /// How often that had been asked before in the same tick.
    after: u32,
    answer: Answer,
}

#[derive(Default)]
pub(crate) struct Tape {
    is_playing: bool,
    memory: Memory,
    /// This tick's.
    asked: BTreeMap<String, u32>,
    surprises: Vec<Surprise>,
}

impl Tape {
    /// A tape that answers in place of the store.
    pub fn playing(surprises: Vec<Surprise>) -> Self {
        Self { is_playing: true, surprises, ..Self::default() }
    }

    /// Begins a tick that has these surprises in store, and gives those of the one before.
    pub fn wind(&mut self, surprises: Vec<Surprise>) -> Vec<Surprise> {
        self.asked.clear();
        std::mem::replace(&mut self.surprises, surprises)
    }

    pub(super) fn ask(&mut self, request: Request, store: &mut dyn Store) -> Answer {
        let to = match request {
            Request::Lock => "lock".into(),
            Request::Unlock => "unlock".into(),
            Request::List => "list".into(),
            Request::Read(name) => format!("read {name}"),
            Request::Write(name, _) => format!("write {name}"),
            Request::Remove(name) => format!("remove {name}"),
            Request::CopyAside(name, _) => format!("copy {name}"),
            Request::Export(name, _) => format!("export {name}"),
        };
        let count = self.asked.entry(to.clone()).or_default();
        let (after, foretold) = (std::mem::replace(count, *count + 1), self.memory.peek(request));
        let answer = if self.is_playing {
            let surprise = self.surprises.iter().find(|surprise| (&surprise.to, surprise.after) == (&to, after));
            surprise.map_or(foretold, |surprise| surprise.answer.clone())
        } else {
            let answer = store.ask(request);
            self.surprises.extend((answer != foretold).then(|| Surprise { to, after, answer: answer.clone() }));
            answer
        };
        self.memory.learn(request, &answer);
        answer
    }
}
