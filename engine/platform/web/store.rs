//! Saves in localStorage, which can be absent, full or refused.

use std::sync::Once;

use super::{Attempt, Refusal, ask, is_in_frame, navigator, property, window};
use crate::{
    App,
    storage::{Answer, Fault, Request, Store},
};

/// Every page of a site shares one localStorage, so keys start with the game's folder name.
pub struct LocalStorage {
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
        let storage = window().local_storage()?.ok_or(Refusal("there is none".into()))?;
        let key = |name: &str| format!("{}/{name}", self.prefix);
        match request {
            // A read and the write after it are one task of the page, so there is only the writing to try out.
            // Storage that is full fails that, but still takes a save that gets no longer.
            Request::Lock if storage.length()? > 0 => {}
            Request::Lock => storage.set_item(&key(".draft"), "").and_then(|()| storage.remove_item(&key(".draft")))?,
            Request::List => {
                let keys = (0..storage.length()?).filter_map(|index| storage.key(index).ok()?);
                return Ok(Some(
                    keys.filter_map(|stored| Some(format!("{}\n", stored.strip_prefix(&key(""))?))).collect(),
                ));
            }
            Request::Unlock | Request::Export(..) => {}
            Request::Read(name) => return Ok(storage.get_item(&key(name))?),
            Request::Write(name, text) => {
                storage.set_item(&key(name), text)?;
                // Now that there is something to lose. Firefox puts the question to the player.
                static PERSIST: Once = Once::new();
                PERSIST.call_once(|| drop(ask(&navigator("storage"), "persist")));
            }
            Request::Remove(name) => storage.remove_item(&key(name))?,
            Request::CopyAside(name, word) => {
                let mut names = (1..).map(|number| key(&format!("{name}.{word}-{number}")));
                let free = names.find(|aside| !matches!(storage.get_item(aside), Ok(Some(_)))).unwrap_or_default();
                storage.set_item(&free, &storage.get_item(&key(name))?.unwrap_or_default())?;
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

/// WebKit deletes a site's storage after seven days without a visit, unless it is on the home screen, and a frame's
/// when the browser closes.
pub(crate) fn has_expiring_saves() -> bool {
    let navigator = property(&window(), "navigator");
    let is_webkit = property(&navigator, "vendor").as_string().is_some_and(|vendor| vendor.starts_with("Apple"));
    is_webkit && (is_in_frame() || !property(&navigator, "standalone").is_truthy())
}
