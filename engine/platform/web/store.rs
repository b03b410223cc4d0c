//! Saves in localStorage, which can be absent, full or refused.

use super::{Attempt, Refusal};
use crate::{
    App,
    storage::{Answer, Fault, Request, Store},
};

/// Every page of a site shares one localStorage, so keys start with the game's folder name.
pub(super) struct LocalStorage {
    prefix: String,
}

impl LocalStorage {
    pub fn new(app: &App) -> Self {
        Self { prefix: app.folder.clone() }
    }

    fn answer(&self, request: Request) -> Attempt<Option<String>> {
        // A download needs no localStorage, and matters most where there is none.
        if let Request::Export(name, bytes) = request {
            return super::files::download(name, bytes).map(|()| None);
        }
        let storage = super::window().local_storage()?.ok_or(Refusal("there is none".into()))?;
        let key = |name: &str| format!("{}/{name}", self.prefix);
        match request {
            // A read and the write after it are one task of the page, so there is only the writing to try out.
            Request::Lock => storage.set_item(&key(".draft"), "").and_then(|()| storage.remove_item(&key(".draft")))?,
            Request::Unlock | Request::Export(..) => {}
            Request::Read(name) => return Ok(storage.get_item(&key(name))?),
            Request::Write(name, text) => storage.set_item(&key(name), text)?,
            Request::SetAside(name, word) => {
                let mut names = (1..).map(|number| key(&format!("{name}.{word}-{number}")));
                let free = names.find(|aside| !matches!(storage.get_item(aside), Ok(Some(_)))).unwrap_or_default();
                storage.set_item(&free, &storage.get_item(&key(name))?.unwrap_or_default())?;
                storage.remove_item(&key(name))?;
                return Ok(Some(free));
            }
        }
        Ok(None)
    }
}

impl Store for LocalStorage {
    fn ask(&mut self, request: Request) -> Answer {
        let place = if let Request::Export(name, _) = request { name } else { "localStorage" };
        self.answer(request).map_err(|error| Fault::Refused(format!("{place}: {error}")))
    }
}
