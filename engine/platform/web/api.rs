//! What the page sees of the engine: `window.misket`, and whether it is running or has failed.

use std::cell::RefCell;

use js_sys::{Array, Function, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use winit::event_loop::EventLoopProxy;

use super::{Attempt, NO_GPU, Windowed, document, window};
use crate::{
    Error, Result,
    app::{Driver, Line, Progress},
    render::GPU_REFUSED,
};

type Method = fn(&mut Windowed, JsValue) -> Result<JsValue>;

/// A call from the page, waiting for the loop to get to it.
struct Call {
    method: Method,
    argument: JsValue,
    resolve: Function,
    reject: Function,
}

thread_local! {
    static CALLS: RefCell<Vec<Call>> = const { RefCell::new(Vec::new()) };
    static PRINTED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn announce(waker: &EventLoopProxy<()>, backend: &str) -> Attempt {
    let api = Object::new();
    for (name, method) in [("script", script as Method), ("replay", replay), ("recording", recording)] {
        let waker = waker.clone();
        let call = Closure::<dyn Fn(JsValue) -> Promise>::new(move |argument: JsValue| {
            Promise::new(&mut |resolve, reject| {
                CALLS.with_borrow_mut(|calls| calls.push(Call { method, argument: argument.clone(), resolve, reject }));
                waker.send_event(()).ok();
            })
        });
        Reflect::set(&api, &name.into(), &call.into_js_value())?;
    }
    Reflect::set(&api, &"backend".into(), &backend.into())?;
    Reflect::set(&window(), &"misket".into(), &api)?;
    set_status("running")
}

/// Leaves the reason in the page. Its loader knows the player's language, and the way on from each cause.
pub(super) fn fail(error: &Error) {
    let why = error.to_string();
    report(&why, if why.starts_with(NO_GPU) || why.starts_with(GPU_REFUSED) { "graphics" } else { "crash" }, "");
}

pub(super) fn fail_by_address(error: &Error, parameter: &str) {
    report(&error.to_string(), "address", parameter);
}

fn report(why: &str, cause: &str, parameter: &str) {
    web_sys::console::error_1(&why.into());
    if let (Some(message), Some(root)) = (document().get_element_by_id("misket-message"), document().document_element())
    {
        message.set_text_content(Some(why));
        root.set_attribute("data-cause", cause).and_then(|()| root.set_attribute("data-parameter", parameter)).ok();
    }
    set_status("failed").ok();
}

fn set_status(status: &str) -> Attempt {
    if let Some(root) = document().document_element() {
        root.set_attribute("data-misket", status)?;
    }
    window().dispatch_event(&web_sys::Event::new("misket")?)?;
    Ok(())
}

/// Answers the page's calls. Each runs to its end at once, so no live tick falls inside a script.
pub(in crate::platform) fn serve(windowed: &mut Windowed) {
    for Call { method, argument, resolve, reject } in CALLS.take() {
        PRINTED.take();
        match method(windowed, argument) {
            Ok(answer) => resolve.call1(&JsValue::NULL, &answer).ok(),
            Err(error) => reject.call1(&JsValue::NULL, &js_sys::Error::new(&error.to_string())).ok(),
        };
    }
}

pub(in crate::platform) fn print(line: &str) -> Result {
    PRINTED.with_borrow_mut(|lines| lines.push(line.to_owned()));
    Ok(())
}

fn printed() -> JsValue {
    Array::from_iter(PRINTED.take().into_iter().map(JsValue::from)).into()
}

fn script(windowed: &mut Windowed, text: JsValue) -> Result<JsValue> {
    let text = text.as_string().ok_or(Error::Invalid("misket.script takes a string".into()))?;
    let mut lines = text.lines().map(str::to_owned).collect::<Vec<_>>().into_iter();
    let mut driver = Driver::script(move |_| lines.next().map_or(Line::End, |line| Line::Text(Ok(line))));
    while driver.step(&mut windowed.session, &mut windowed.screen, &mut windowed.events)? == Progress::Ticked {
        windowed.wake();
    }
    Ok(printed())
}

/// Replays in a session of its own, and leaves the one on the screen alone.
fn replay(windowed: &mut Windowed, bytes: JsValue) -> Result<JsValue> {
    let bytes = bytes.as_string().map_or_else(|| Uint8Array::new(&bytes).to_vec(), String::into_bytes);
    let (mut driver, mut session) = Driver::replay(&windowed.app, &bytes)?;
    while driver.step(&mut session, &mut windowed.screen, &mut Vec::new())? == Progress::Ticked {}
    driver.conclude(&session, &mut windowed.screen)?;
    Ok(printed())
}

fn recording(windowed: &mut Windowed, _: JsValue) -> Result<JsValue> {
    let recorder =
        windowed.session.recorder.as_ref().ok_or(Error::Invalid("open the page with ?record=1 to record".into()))?;
    Ok(Uint8Array::from(&*recorder.bytes()).into())
}
