//! A place that keeps text by name. Each platform has one, and knows nothing of what the text means.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// What can be asked of a store.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Request<'a> {
    /// Makes sure that writing works, and keeps other copies of the game out until `Unlock`.
    Lock,
    Unlock,
    /// Answers with the documents' names, one a line.
    List,
    /// Answers with the text, if there is any.
    Read(&'a str),
    /// Replaces the text in one step.
    Write(&'a str, &'a str),
    Remove(&'a str),
    /// Copies a document to a free name with this word in it, and answers with that name.
    CopyAside(&'a str, &'a str),
    /// Hands the player a new file with this name or one like it, and answers with its path if that is known.
    Export(&'a str, &'a [u8]),
}

/// Recordings store these, so a name here is a file format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub(crate) enum Fault {
    /// The bytes are there, but are not a text of a sane size.
    #[error("{0}")]
    Garbled(String),
    #[error("{0}")]
    Refused(String),
}

impl From<Fault> for crate::Error {
    fn from(fault: Fault) -> Self {
        Self::Platform(fault.to_string())
    }
}

pub(crate) type Answer = Result<Option<String>, Fault>;

pub(crate) trait Store {
    fn ask(&mut self, request: Request) -> Answer;
}

/// A store that lasts as long as the run.
#[derive(Default)]
pub(crate) struct Memory(pub BTreeMap<String, String>);

impl Memory {
    /// What it would answer, with nothing changed.
    pub fn peek(&self, request: Request) -> Answer {
        Ok(match request {
            Request::Read(name) => self.0.get(name).cloned(),
            Request::List => Some(self.0.keys().map(|name| format!("{name}\n")).collect()),
            _ => None,
        })
    }

    /// Comes to agree with a store that gave this answer.
    pub fn learn(&mut self, request: Request, answer: &Answer) {
        match (request, answer) {
            (Request::Read(name), Ok(Some(text))) => drop(self.0.insert(name.into(), text.clone())),
            (Request::Write(name, text), Ok(_)) => drop(self.0.insert(name.into(), text.into())),
            (Request::Read(name), Ok(None)) | (Request::Remove(name), Ok(_)) => drop(self.0.remove(name)),
            _ => {}
        }
    }
}

impl Store for Memory {
    fn ask(&mut self, request: Request) -> Answer {
        let answer = self.peek(request);
        self.learn(request, &answer);
        answer
    }
}
