//! A browser: options from the address, the canvas, and the page's `misket` object.

mod api;
mod ears;
mod files;
mod history;
mod keyboard;
mod mirror;
mod shell;
mod store;
mod text_box;

use std::{path::Path, sync::Arc};

pub(super) use api::{print, serve};
use clap::Parser;
use js_sys::{Function, Promise, Reflect};
pub(super) use shell::Shell;
pub(crate) use store::has_expiring_saves;
use wasm_bindgen::{JsCast, JsValue};
use winit::{
    event_loop::{DeviceEvents, EventLoop},
    platform::web::EventLoopExtWebSys,
    window::{CursorGrabMode, Window},
};

use super::{screen::Screen, window::Windowed};
use crate::{
    App, Date, Error, Options, Result,
    app::{Session, Start},
    input::Event,
    render::{Gpu, Renderer},
};

pub(crate) const HAS_FILE_PICKER: bool = true;
/// Safari gives the pointer lock, the file picker and full screen only inside the event of a click or a key. So such an
/// event runs its tick at once, which also makes its sound earlier.
pub(super) const ACTS_ONLY_IN_GESTURE: bool = true;
/// A page isn't told of the focus that it opens with.
pub(super) const STARTS_FOCUSED: bool = true;
pub(crate) const NO_GPU: &str = "this browser has neither WebGPU nor WebGL2, or they are turned off";

/// Each flag is a query parameter. Others, such as the tags that links pick up, are ignored.
pub(crate) fn arguments<T: Parser>() -> Result<T> {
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

pub(crate) fn run(app: App, mut options: Options) -> Result {
    super::start_logging();
    std::panic::set_hook(Box::new(|panic| api::fail(&Error::Platform(panic.to_string()))));
    let start = || {
        let event_loop = EventLoop::new().map_err(|error| Error::Platform(error.to_string()))?;
        // winit multiplies mouse motion by the pixel ratio in some browsers, so the shell listens for itself.
        event_loop.listen_device_events(DeviceEvents::Never);
        let shell = Shell::new(event_loop.create_proxy())?;
        let size = options.size.unwrap_or(shell.size());
        // A page has no files. `misket.script` and `misket.replay` stand in for them.
        (options.script, options.replay) = (None, None);
        let store = Box::new(store::LocalStorage::new(&app));
        let session = Session::new(&app, Start { size, ..Start::new(&app, &options) }, store, options.record.is_some());
        event_loop.spawn_app(Windowed::new(app, options, session, None, shell));
        Ok(())
    };
    start().inspect_err(api::fail)
}

/// Why the browser wouldn't do something. It stands between the two so that [`Error`] promises nothing about `JsValue`.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Refusal(String);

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

/// Calls a method that not every browser has. web-sys would throw through the engine, and end it.
fn call(object: &JsValue, name: &str) -> Attempt<JsValue> {
    Ok(property(object, name).dyn_into::<Function>()?.call0(object)?)
}

/// As `call`, for a request that the browser may go on to refuse. What came of it shows elsewhere.
fn ask(object: &JsValue, name: &str) -> Attempt {
    let answer = wasm_bindgen_futures::JsFuture::from(Promise::resolve(&call(object, name)?));
    spawn(async { drop(answer.await) });
    Ok(())
}

pub(crate) fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date { year: now.get_full_year() as i32, month: now.get_month() as u8 + 1, day: now.get_date() as u8 }
}

pub(crate) fn fresh_seed() -> u64 {
    (js_sys::Math::random() * (1_u64 << 53) as f64) as u64
}

pub(crate) fn has_fullscreen() -> bool {
    document().fullscreen_enabled()
}

/// Where the page says that a player goes back to.
pub(crate) fn home_page() -> Option<String> {
    document().get_element_by_id("misket-home")?.get_attribute("href")
}

pub(crate) fn dropped_file(_: &Path) -> Result<Event> {
    Err(Error::Platform("a page can't read files".into()))
}

pub(super) fn screenshot(_: &mut Screen, _: &mut Session, _: &str) -> Result {
    Err(Error::Platform("a page can't write files; take the screenshot with the browser".into()))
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
    call(&document(), "exitPointerLock").ok();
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

    pub fn reload(&mut self, _: &Gpu, _: &mut Renderer, _: &mut Session) {}
}
