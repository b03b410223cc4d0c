//! All of a player's saves as one file, to keep or to carry to another device.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Fault, Request, Saves, document::parse};
use crate::Result;

const FORMAT: u64 = 1;

/// A name here is a file format.
#[derive(Serialize, Deserialize)]
pub(crate) struct Backup {
    misket_backup: u64,
    /// The save folder's name, which tells one program's backup from another's.
    folder: String,
    /// Each document in its envelope.
    saves: BTreeMap<String, Value>,
}

impl Backup {
    /// The backup in these bytes, if they are one of this folder in a format that is known.
    pub fn decode(bytes: &[u8], folder: &str) -> Option<Self> {
        let backup = Self::deserialize(parse(str::from_utf8(bytes).ok()?).ok()?).ok()?;
        let is_sound = backup.saves.iter().all(|(name, envelope)| is_name(name) && is_envelope(envelope));
        (backup.misket_backup == FORMAT && backup.folder == folder && is_sound).then_some(backup)
    }

    pub fn encode(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a backup is plain data")
    }

    /// Whether restoring this would write over anything in `other`.
    pub fn replaces(&self, other: &Self) -> bool {
        self.saves.iter().any(|(name, ours)| other.saves.get(name).is_some_and(|theirs| theirs != ours))
    }
}

/// A name becomes a file's, so it can't be a path. Those of copies that were set aside have a dot.
fn is_name(name: &str) -> bool {
    (1..100).contains(&name.len()) && name.chars().all(|c| c.is_alphanumeric() || "-_ ".contains(c))
}

fn is_envelope(value: &Value) -> bool {
    value["version"].is_u64() && value.get("data").is_some()
}

impl Saves {
    /// Every document, with the changes that are pending. Those matter most where the store can't even be listed.
    pub(crate) fn back_up(&mut self, folder: &str) -> Result<Backup> {
        self.retry();
        let names = self.ask(Request::List).or_else(|fault| if self.has_pending() { Ok(None) } else { Err(fault) })?;
        let mut texts = BTreeMap::new();
        for name in names.unwrap_or_default().lines().filter(|name| is_name(name)) {
            match self.ask(Request::Read(name)) {
                Ok(Some(text)) => drop(texts.insert(name.to_owned(), text)),
                Ok(None) | Err(Fault::Garbled(_)) => {}
                Err(fault) => return Err(fault.into()),
            }
        }
        // What a newer version has stored counts for more than what this one has made of the defaults.
        let pending = self.known.iter().filter(|(_, known)| known.reported.is_none());
        texts.extend(pending.filter_map(|(&name, known)| Some((name.into(), known.pending.as_ref()?.text.clone()))));
        let saves = texts.into_iter().filter_map(|(name, text)| Some((name, parse(&text).ok().filter(is_envelope)?)));
        Ok(Backup { misket_backup: FORMAT, folder: folder.into(), saves: saves.collect() })
    }

    /// Writes all of the backup's documents or, if one is refused, none. Those that it lacks stay as they are.
    pub(crate) fn restore(&mut self, backup: &Backup) -> Result {
        self.ask(Request::Lock)?;
        let mut replaced = Vec::new();
        let restored = backup.saves.iter().try_for_each(|(name, envelope)| {
            let old = self
                .ask(Request::Read(name))
                .or_else(|_| self.ask(Request::CopyAside(name, "damaged")).and(Ok(None)))?;
            if old.as_deref().is_some_and(|text| !parse(text).is_ok_and(|old| is_envelope(&old))) {
                self.ask(Request::CopyAside(name, "damaged"))?;
            }
            self.ask(Request::Write(name, &format!("{envelope}\n"))).map(|_| replaced.push((name, old)))
        });
        match restored {
            Ok(()) => self.known.retain(|&name, _| !backup.saves.contains_key(name)),
            Err(Fault::Garbled(_) | Fault::Refused(_)) => {
                for (name, old) in replaced.iter().rev() {
                    self.ask(old.as_ref().map_or(Request::Remove(name), |text| Request::Write(name, text))).ok();
                }
            }
        }
        self.ask(Request::Unlock).ok();
        Ok(restored?)
    }
}
