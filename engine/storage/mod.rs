//! Saves: versioned JSON documents, in files on the desktop and in localStorage on the web.
//!
//! Nothing here fails or loses data. A document that can't be understood is set aside untouched, a place that can't
//! be written is replaced by memory, and either way there is a [`SaveNotice`] for the game to show.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

/// The largest document that is read or written.
pub(crate) const MAX_SAVE_BYTES: u64 = 4 << 20;

/// Something that a game keeps between runs. It is stored as `{"version": N, "data": …}`.
pub trait Save: Serialize + DeserializeOwned + Default {
    /// Names the file, so use lower-case letters, digits and hyphens.
    const NAME: &'static str;
    /// Starts at 1. Raise it when old data would be misread, and teach [`Save::upgrade`] the step.
    const VERSION: u32 = 1;

    /// Turns the data of version `from` into that of the next version.
    fn upgrade(from: u32, data: Value) -> Value {
        let _ = from;
        data
    }
}

/// Something about their saves that the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveNotice {
    /// A save couldn't be read. It is untouched, under this new name.
    Damaged(String),
    /// A save comes from a newer version of the game. It is untouched, under this new name.
    Newer(String),
    /// Nothing can be written here, so this run's progress ends with it.
    NotKept,
}

/// What can be asked of a place that stores text.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Request<'a> {
    /// Makes sure that writing works, and keeps other copies of the game out until `Unlock`.
    Lock,
    Unlock,
    /// Answers with the text, if there is any.
    Read(&'a str),
    /// Replaces the text in one step.
    Write(&'a str, &'a str),
    /// Renames a document to a free name with this word in it, and answers with that name.
    SetAside(&'a str, &'a str),
    /// Hands the player a new file with this name or one like it, and answers with its path if that is known.
    Export(&'a str, &'a [u8]),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Fault {
    /// The bytes are there, but are not a text of a sane size.
    Garbled(String),
    Refused(String),
}

pub(crate) type Answer = Result<Option<String>, Fault>;

pub(crate) trait Store {
    fn ask(&mut self, request: Request) -> Answer;
}

/// A replay's store gives the answers that the recorded run got, and touches nothing.
impl Store for VecDeque<Answer> {
    fn ask(&mut self, _: Request) -> Answer {
        self.pop_front().unwrap_or(Ok(None))
    }
}

/// Reads and changes a game's saves.
///
/// ```
/// # use misket::prelude::*;
/// #[derive(Default, serde::Serialize, serde::Deserialize)]
/// struct Record(u32);
///
/// impl Save for Record {
///     const NAME: &'static str = "record";
/// }
///
/// # fn example(ctx: &mut Context, score: u32) {
/// let best = ctx.saves.update(|record: &mut Record| record.0 = record.0.max(score));
/// # }
/// ```
pub struct Saves {
    store: Box<dyn Store>,
    /// Every answer so far, while the run is being recorded.
    pub(crate) tape: Option<Vec<Answer>>,
    /// Documents that the store refused. They live here until it takes them.
    unsaved: BTreeMap<&'static str, Value>,
    /// Documents whose stored text could be neither read nor set aside, and so must never be written over.
    unread: BTreeSet<&'static str>,
    notices: VecDeque<SaveNotice>,
}

impl Saves {
    pub(crate) fn new(store: Box<dyn Store>) -> Self {
        Self { store, tape: None, unsaved: BTreeMap::new(), unread: BTreeSet::new(), notices: VecDeque::new() }
    }

    /// The document as it is now, or its default if there is none.
    pub fn load<T: Save>(&mut self) -> T {
        self.locked(|saves, _| saves.read())
    }

    /// Reads the document afresh, changes it, stores it and returns it. No other copy of the game gets in between,
    /// so two windows don't undo each other. A change that couldn't be read back, such as a NaN, isn't stored.
    pub fn update<T: Save>(&mut self, change: impl FnOnce(&mut T)) -> T {
        self.locked(|saves, lock| {
            let mut document = saves.read();
            change(&mut document);
            saves.write(&document, lock);
            document
        })
    }

    /// Hands the player a file, such as `scores.csv`. In a browser it is a download. On the desktop it is a new file in
    /// the Downloads folder, or in `--data-dir`, and its path is returned. Nothing is ever written over.
    pub fn export(&mut self, name: &str, bytes: &[u8]) -> crate::Result<Option<String>> {
        if name.contains(['/', '\\', ':']) {
            return Err(crate::Error::Invalid(format!("`{name}` is a path, and not just a file's name")));
        }
        self.ask(Request::Export(name, bytes))
            .map_err(|(Fault::Garbled(why) | Fault::Refused(why))| crate::Error::Platform(why))
    }

    /// The next thing to tell the player. Each comes once.
    pub fn take_notice(&mut self) -> Option<SaveNotice> {
        self.notices.pop_front()
    }

    fn locked<T: Save>(&mut self, work: impl FnOnce(&mut Self, Answer) -> T) -> T {
        let lock = self.ask(Request::Lock);
        if let Err(fault) = &lock {
            // What is already stored may still be readable.
            let document: T = self.read();
            self.keep_in_memory(&document, fault.clone());
        }
        let document = work(self, lock);
        self.ask(Request::Unlock).ok();
        document
    }

    fn read<T: Save>(&mut self) -> T {
        if let Some(data) = self.unsaved.get(T::NAME) {
            return T::deserialize(data).unwrap_or_default();
        }
        let trouble = match self.ask(Request::Read(T::NAME)) {
            Ok(None) => return T::default(),
            Ok(Some(text)) => match decode(&text) {
                Ok(document) => return document,
                Err(trouble) => trouble,
            },
            Err(Fault::Garbled(why)) => Trouble::Damaged(why),
            Err(fault) => {
                self.leave_alone::<T>(fault);
                return T::default();
            }
        };
        let (word, notice, why): (_, fn(String) -> SaveNotice, _) = match trouble {
            Trouble::Damaged(why) => ("damaged", SaveNotice::Damaged, format!("is damaged ({why})")),
            Trouble::Newer(version) => ("newer", SaveNotice::Newer, format!("is from a newer version ({version})")),
        };
        let name = match self.ask(Request::SetAside(T::NAME, word)) {
            Ok(name) => name.unwrap_or_default(),
            Err(fault) => {
                self.leave_alone::<T>(fault);
                T::NAME.to_owned()
            }
        };
        log::warn!("the save `{}` {why}; it is kept untouched as {name}", T::NAME);
        self.notices.push_back(notice(name));
        T::default()
    }

    fn write<T: Save>(&mut self, document: &T, lock: Answer) {
        let data = match serde_json::to_value(document).and_then(|data| T::deserialize(&data).map(|_| data)) {
            Ok(data) => data,
            Err(why) => {
                return log::warn!("a change to the save `{}` is dropped, as JSON can't hold it: {why}", T::NAME);
            }
        };
        let text = format!("{:#}\n", json!({ "version": T::VERSION, "data": data }));
        let written = lock.and_then(|_| {
            if self.unread.contains(T::NAME) {
                Err(Fault::Refused(format!("the save `{}` couldn't be read", T::NAME)))
            } else if text.len() as u64 > MAX_SAVE_BYTES {
                Err(Fault::Refused(format!("the save `{}` is over {} MB", T::NAME, MAX_SAVE_BYTES >> 20)))
            } else {
                self.ask(Request::Write(T::NAME, &text))
            }
        });
        match written {
            Ok(_) => drop(self.unsaved.remove(T::NAME)),
            Err(fault) => self.keep_in_memory(document, fault),
        }
    }

    fn leave_alone<T: Save>(&mut self, fault: Fault) {
        self.unread.insert(T::NAME);
        self.keep_in_memory(&T::default(), fault);
    }

    fn keep_in_memory<T: Save>(&mut self, document: &T, fault: Fault) {
        if self.unsaved.is_empty() {
            let (Fault::Garbled(why) | Fault::Refused(why)) = fault;
            log::warn!("scores and settings won't be kept: {why}");
            self.notices.push_back(SaveNotice::NotKept);
        }
        self.unsaved.insert(T::NAME, serde_json::to_value(document).unwrap_or_default());
    }

    fn ask(&mut self, request: Request) -> Answer {
        let answer = self.store.ask(request);
        if let Some(tape) = &mut self.tape {
            tape.push(answer.clone());
        }
        answer
    }
}

enum Trouble {
    Damaged(String),
    Newer(u64),
}

fn decode<T: Save>(text: &str) -> Result<T, Trouble> {
    let damaged = |error: serde_json::Error| Trouble::Damaged(error.to_string());
    let mut envelope: Value = serde_json::from_str(text).map_err(damaged)?;
    let version = match envelope["version"].as_u64() {
        None | Some(0) => return Err(Trouble::Damaged("it has no version".into())),
        Some(version) if version > u64::from(T::VERSION) => return Err(Trouble::Newer(version)),
        Some(version) => version as u32,
    };
    let data = (version..T::VERSION).fold(envelope["data"].take(), |data, from| T::upgrade(from, data));
    T::deserialize(data).map_err(damaged)
}
