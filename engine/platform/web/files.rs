//! Files in and out of a page: drops, pastes, the picker and downloads.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, BlobPropertyBag, DataTransfer, DragEvent, FileList, HtmlCanvasElement, HtmlElement, HtmlInputElement, Url,
};

use super::{Attempt, Refusal, document, listeners::Listeners, navigator, property, request, window};
use crate::input::{Event, MAX_DROP_BYTES};

/// A browser may ask the player before it reads what is to be downloaded.
const DOWNLOAD_KEPT_MS: i32 = 60_000;

pub(super) struct Files {
    canvas: HtmlCanvasElement,
    picker: HtmlInputElement,
}

impl Files {
    pub fn new(canvas: &HtmlCanvasElement, listeners: &Listeners) -> Attempt<Self> {
        // Unless both are cancelled, the browser leaves the game to open the file. A text box may lie under it too.
        listeners.listen(&document(), "dragover", |event: &DragEvent, _| event.prevent_default())?;
        let reader = listeners.clone();
        listeners.listen(&document(), "drop", move |event: &DragEvent, _| {
            event.prevent_default();
            read_all(&reader, event.data_transfer().and_then(|transfer| transfer.files()));
        })?;
        listeners.listen(&document(), "paste", |event: &JsValue, heard| {
            if heard.accepts_paste && !property(event, "target").is_instance_of::<HtmlInputElement>() {
                let clipboard: DataTransfer = property(event, "clipboardData").unchecked_into();
                heard.events.push(Event::pasted(clipboard.get_data("text/plain").ok()));
            }
        })?;

        let picker: HtmlInputElement = document().create_element("input")?.unchecked_into();
        picker.set_attribute("type", "file")?;
        picker.set_attribute("style", "display: none")?;
        let (reader, chosen) = (listeners.clone(), picker.clone());
        listeners.listen(&picker, "change", move |_: &JsValue, _| read_all(&reader, chosen.files()))?;
        Ok(Self { canvas: canvas.clone(), picker })
    }

    pub fn pick(&self, endings: &str, several: bool) -> Attempt {
        // Otherwise choosing the same file again, once it has been mended, is no change.
        self.picker.set_value("");
        self.picker.set_attribute("accept", endings)?;
        self.picker.set_multiple(several);
        // Safari reports the choice only if the element is in the page.
        self.canvas.after_with_node_1(&self.picker)?;
        self.picker.click();
        Ok(())
    }
}

/// Asks the browser for the clipboard, which may ask the player.
pub(super) fn paste(listeners: &Listeners) {
    async fn text() -> Attempt<Option<String>> {
        Ok(request(&navigator("clipboard"), "readText", &[])?.await?.as_string())
    }
    let listeners = listeners.clone();
    super::spawn(async move { listeners.tell(Event::pasted(text().await.ok().flatten())) });
}

fn read_all(listeners: &Listeners, files: Option<FileList>) {
    let Some(files) = files else { return };
    for file in (0..files.length()).filter_map(|index| files.get(index)) {
        let listeners = listeners.clone();
        super::spawn(async move {
            let name = file.name();
            listeners.tell(match read(&file).await {
                Ok(bytes) => Event::Drop { name, bytes },
                Err(error) => {
                    log::warn!("can't read {name}: {error}");
                    Event::BadDrop(name)
                }
            });
        });
    }
}

async fn read(file: &web_sys::File) -> Attempt<Vec<u8>> {
    if file.size() > MAX_DROP_BYTES as f64 {
        return Err(Refusal(format!("it is over {} MB", MAX_DROP_BYTES >> 20)));
    }
    let buffer = wasm_bindgen_futures::JsFuture::from(file.array_buffer()).await?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

pub(super) fn download(name: &str, bytes: &[u8]) -> Attempt {
    // With no type, a browser may guess one and add an ending to the name.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let parts: Array = Array::from_iter([JsValue::from(Uint8Array::from(bytes))]);
    let address = Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence_and_options(&parts, &options)?)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.click();
    let forget = Closure::once_into_js(move || drop(Url::revoke_object_url(&address)));
    window().set_timeout_with_callback_and_timeout_and_arguments_0(forget.unchecked_ref(), DOWNLOAD_KEPT_MS)?;
    Ok(())
}
