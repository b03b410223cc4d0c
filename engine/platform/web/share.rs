//! The Web Share API, and the page's address.

use js_sys::{Function, Object, Reflect};
use wasm_bindgen::JsCast;

use super::{Attempt, is_in_frame, property, request, window};

/// Another site's frame has the function too, but is refused unless it was given the permission.
pub(in crate::platform) fn has_share_sheet() -> bool {
    let navigator = property(&window(), "navigator");
    let can_share = || property(&navigator, "canShare").dyn_into::<Function>()?.call1(&navigator, &data("?"));
    property(&navigator, "share").is_function() && (!is_in_frame() || can_share().is_ok_and(|can| can.is_truthy()))
}

pub(in crate::platform) fn page_address() -> Option<String> {
    let address = window().location().href().ok().filter(|address| address.starts_with("http"))?;
    address.split(['?', '#']).next().map(str::to_owned)
}

pub(super) async fn share(text: String) -> Attempt {
    match request(&property(&window(), "navigator"), "share", &[data(&text).into()])?.await {
        // That is the player closing the sheet.
        Err(error) if property(&error, "name") != "AbortError" => Err(error.into()),
        _ => Ok(()),
    }
}

fn data(text: &str) -> Object {
    let data = Object::new();
    Reflect::set(&data, &"text".into(), &text.into()).ok();
    data
}
