//! A browser: options from the address, the canvas, and the page's `misket` object.

mod accessibility;
mod alarm;
pub(super) mod api;
mod copy_command;
mod files;
mod history;
mod keyboard;
mod listeners;
mod share;
mod shell;
pub(super) mod store;
mod text_box;
mod vibration;

use std::{path::Path, sync::Arc};

pub(super) use api::print;
use clap::Parser;
use js_sys::{Array, Function, Promise, Reflect};
pub(super) use share::{has_share_sheet, page_address};
pub(super) use shell::Shell;
pub(super) use store::has_expiring_saves;
pub(super) use vibration::has_vibration;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Url;
use winit::window::{CursorGrabMode, Window};

use crate::{
    Date, Error, Options, Result,
    app::{Errand, Session},
    input::Event,
    render::{Frame, Gpu, Renderer},
};

pub(super) const HAS_FILE_PICKER: bool = true;
/// Safari gives the pointer lock, the file picker and full screen only inside the event of a click or a key. So such an
/// event runs its tick at once, which also makes its sound earlier.
pub(super) const ACTS_ONLY_IN_GESTURE: bool = true;
/// A page isn't told of the focus that it opens with.
pub(super) const STARTS_FOCUSED: bool = true;
pub(super) const NO_GPU: &str = "this browser has neither WebGPU nor WebGL2, or they are turned off";

/// Each flag is a query parameter. Others, such as the tags that links pick up, are ignored.
pub(super) fn arguments<T: Parser>() -> Result<T> {
    let query = window().location().search().and_then(|query| web_sys::UrlSearchParams::new_with_str(&query));
    let query = query.map_err(Refusal::from)?;
    let command = T::command();
    let arguments = command.get_arguments().filter_map(|flag| {
        let (name, value) = flag.get_long().and_then(|name| Some((name, query.get(name)?)))?;
        match flag.get_action().takes_values() {
            true => Some(format!("--{name}={value}")),
            false => (!["0", "false"].contains(&&*value)).then(|| format!("--{name}")),
        }
    });
    let parsed = T::try_parse_from([String::new()].into_iter().chain(arguments));
    let why = |error: clap::Error| {
        error.to_string().lines().next().unwrap_or_default().replace("error: ", "").replace("--", "?")
    };
    parsed.map_err(|error| {
        let flag = error.get(clap::error::ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
        let error = Error::Invalid(why(error));
        api::fail_by_address(&error, flag.trim_start_matches('-').split([' ', '=']).next().unwrap_or_default());
        error
    })
}

/// Why the browser wouldn't do something. It stands between the two so that [`Error`] promises nothing about `JsValue`.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct Refusal(String);

type Attempt<T = ()> = Result<T, Refusal>;

impl From<JsValue> for Refusal {
    fn from(error: JsValue) -> Self {
        let message = property(&error, "message").as_string();
        Self(message.unwrap_or_else(|| "the browser refused".into()))
    }
}

impl From<Refusal> for Error {
    fn from(Refusal(why): Refusal) -> Self {
        Self::Platform(why)
    }
}

fn window() -> web_sys::Window {
    web_sys::window().expect("the engine runs in a page, not a worker")
}

fn document() -> web_sys::Document {
    window().document().expect("a page has a document")
}

fn is_in_frame() -> bool {
    window().top().ok().flatten().is_some_and(|top| top != window())
}

/// A property that not every browser has. It is `undefined` where it, or `object` itself, is missing.
fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// A part of `navigator`, such as the `clipboard` that only a page that is served securely has.
fn navigator(part: &str) -> JsValue {
    property(&property(&window(), "navigator"), part)
}

/// Calls a method that not every browser has, and that may answer with a promise. web-sys would throw through the
/// engine, and drops some promises with the refusals in them.
fn request(object: &JsValue, name: &str, arguments: &[JsValue]) -> Attempt<JsFuture> {
    let answer = property(object, name).dyn_into::<Function>()?.apply(object, &Array::from_iter(arguments))?;
    Ok(Promise::resolve(&answer).into())
}

/// A request whose outcome shows elsewhere.
fn ask(object: &JsValue, name: &str) -> Attempt {
    let answer = request(object, name, &[])?;
    spawn(async { drop(answer.await) });
    Ok(())
}

pub(super) fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date { year: now.get_full_year() as i32, month: now.get_month() as u8 + 1, day: now.get_date() as u8 }
}

pub(super) fn fresh_seed() -> u64 {
    (js_sys::Math::random() * (1_u64 << 53) as f64) as u64
}

pub(super) fn has_fullscreen() -> bool {
    document().fullscreen_enabled()
}

/// Where the page says that a player goes back to.
pub(super) fn home_page() -> Option<String> {
    document().get_element_by_id("misket-home")?.get_attribute("href")
}

/// The address that a player leaves for: the home page, or a game's folder beside it, with a query.
fn destination(errand: Option<Errand>) -> Attempt<String> {
    let home = Url::new_with_base(&home_page().unwrap_or_default(), &window().location().href()?)?.href();
    let Some(Errand { game, flag, value }) = errand else { return Ok(home) };
    let address = Url::new_with_base(&format!("{game}/"), &home)?;
    address.search_params().set(flag, &value);
    Ok(address.href())
}

pub(super) fn dropped_file(_: &Path) -> Result<Event> {
    Err(Error::Platform("a page can't read files".into()))
}

/// A page can't count on hearing that it is closing, so a game saves whenever it stops being active instead.
pub(super) fn finish(_: &mut Session) -> Result {
    Ok(())
}

pub(super) fn warn(message: &str) {
    web_sys::console::warn_1(&message.into());
}

pub(super) fn spawn(future: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(future);
}

pub(super) fn display_of(_: Arc<Window>) -> Option<Box<dyn wgpu::wgt::WgpuHasDisplayHandle>> {
    None
}

/// iOS and older Androids lack one half of the lock or both, and then the player looks by dragging.
pub(super) fn grab_pointer(_: &Window) -> Option<CursorGrabMode> {
    let canvas =
        document().get_element_by_id("misket").filter(|_| property(&document(), "exitPointerLock").is_function())?;
    ask(&canvas, "requestPointerLock").ok().map(|()| CursorGrabMode::Locked)
}

pub(super) fn free_pointer(_: &Window) {
    ask(&document(), "exitPointerLock").ok();
}

/// A browser grants the lock late, and takes it back on Esc without winit hearing of it.
pub(super) fn keeps_pointer() -> bool {
    document().pointer_lock_element().is_some()
}

/// A page has no shader files to watch.
pub(super) struct ShaderWatch;

impl ShaderWatch {
    pub fn new(_: &Options) -> Self {
        Self
    }

    pub fn reload(&mut self, _: &Gpu, _: &mut Renderer, _: Frame) {}
}
