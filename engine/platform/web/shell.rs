//! What a page adds to the canvas: focus, keeping the browser's own gestures out of the game, and lost contexts.

use std::{cell::RefCell, rc::Rc};

use glam::Vec2;
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, EventTarget, HtmlCanvasElement, KeyboardEvent, WheelEvent};
use winit::{
    dpi::LogicalSize,
    event::WindowEvent,
    event_loop::EventLoopProxy,
    platform::web::WindowAttributesExtWebSys,
    window::{Window, WindowAttributes},
};

use super::{Screen, api, document, fields::Fields, files::Files, window};
use crate::{Error, Options, Result, app::Session, input::Event, render::Gpu};

/// What the page's listeners have heard since the loop last looked.
#[derive(Default)]
pub(super) struct Heard {
    pub events: Vec<Event>,
    pub gesture: bool,
    pub composing: bool,
    context_restored: bool,
}

#[derive(Clone)]
pub(super) struct Ears {
    pub heard: Rc<RefCell<Heard>>,
    waker: EventLoopProxy<()>,
}

impl Ears {
    /// Passes on an event that no listener was waiting for.
    pub fn tell(&self, event: Event) {
        self.heard.borrow_mut().events.push(event);
        self.waker.send_event(()).ok();
    }

    /// Listens for as long as the page lives, and wakes the loop after each event.
    pub fn listen<E: JsCast>(
        &self,
        target: &EventTarget,
        name: &str,
        hear: impl Fn(&E, &mut Heard) + 'static,
    ) -> Result {
        let Self { heard, waker } = self.clone();
        let listener = Closure::<dyn Fn(JsValue)>::new(move |event: JsValue| {
            hear(event.unchecked_ref(), &mut heard.borrow_mut());
            waker.send_event(()).ok();
        });
        let options = AddEventListenerOptions::new();
        options.set_passive(false);
        let listener = listener.into_js_value();
        Ok(target.add_event_listener_with_callback_and_add_event_listener_options(
            name,
            listener.unchecked_ref(),
            &options,
        )?)
    }
}

pub(in crate::platform) struct Shell {
    canvas: HtmlCanvasElement,
    ears: Ears,
    fields: Fields,
    files: Files,
    announced: bool,
}

impl Shell {
    pub fn new(waker: EventLoopProxy<()>) -> Result<Self> {
        let canvas =
            document().get_element_by_id("misket").and_then(|element| element.dyn_into::<HtmlCanvasElement>().ok());
        let canvas = canvas.ok_or(Error::Platform("the page has no <canvas id=\"misket\">".into()))?;
        let ears = Ears { heard: Rc::default(), waker };

        // winit reports the canvas's focus, which a text box takes. It is the window's that matters.
        for (name, focused) in [("focus", true), ("blur", false)] {
            ears.listen(&window(), name, move |_: &JsValue, heard| heard.events.push(Event::Focus(focused)))?;
        }
        ears.listen(&document(), "pointerlockchange", |_: &JsValue, _| {})?;
        ears.listen(&window(), "gamepadconnected", |_: &JsValue, _| {})?;
        ears.listen(&canvas, "contextmenu", |event: &web_sys::Event, _| event.prevent_default())?;
        ears.listen(&canvas, "wheel", |event: &WheelEvent, _| {
            if !event.ctrl_key() {
                event.prevent_default();
            }
        })?;
        // Plain keys are the game's. Shortcuts and function keys, all but the overlay's, stay the browser's.
        ears.listen(&canvas, "keydown", |event: &KeyboardEvent, _| {
            let is_function = event.code().starts_with('F') && event.code() != "F3";
            if !(event.ctrl_key() || event.meta_key() || event.alt_key() || is_function) {
                event.prevent_default();
            }
        })?;
        let files = Files::new(&canvas, &ears)?;
        // WebGL brings a context back only if its loss is cancelled.
        ears.listen(&canvas, "webglcontextlost", |event: &web_sys::Event, _| event.prevent_default())?;
        ears.listen(&canvas, "webglcontextrestored", |_: &JsValue, heard| heard.context_restored = true)?;
        Ok(Self { fields: Fields::new(canvas.clone(), ears.clone()), files, canvas, ears, announced: false })
    }

    /// The canvas's size, which the page's CSS decides.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.canvas.client_width() as f32, self.canvas.client_height() as f32).max(Vec2::ONE)
    }

    pub fn attributes(&self, options: &Options, size: Vec2) -> WindowAttributes {
        let attributes =
            Window::default_attributes().with_canvas(Some(self.canvas.clone())).with_prevent_default(false);
        if options.size.is_some() { attributes.with_inner_size(LogicalSize::new(size.x, size.y)) } else { attributes }
    }

    /// winit's events need nothing added here.
    pub fn translate(&mut self, _: &WindowEvent, _is_command: bool, _: &mut Vec<Event>) {}

    pub fn gather(&mut self, screen: &mut Screen, events: &mut Vec<Event>) {
        self.fields.gather(events);
        let mut heard = self.ears.heard.borrow_mut();
        events.append(&mut heard.events);
        if std::mem::take(&mut heard.context_restored) {
            screen.forget_device();
        }
    }

    pub fn had_gesture(&mut self) -> bool {
        std::mem::take(&mut self.ears.heard.borrow_mut().gesture)
    }

    /// Brings the page in line with the frame that has just been painted, if the game has seen every event.
    pub fn show(&mut self, window: &Window, session: &mut Session, scale: f32, is_current: bool) {
        if is_current && let Err(error) = self.fields.show(session, scale / window.scale_factor() as f32) {
            log::warn!("can't place a text box: {error}");
        }
        if let Some(Err(error)) = session.ctx.input.wants_file.take().map(|endings| self.files.pick(endings)) {
            log::warn!("can't open the file picker: {error}");
        }
    }

    pub fn presented(&mut self, gpu: Option<&Gpu>) {
        if let Some(gpu) = gpu.filter(|_| !std::mem::replace(&mut self.announced, true)) {
            let backend = if gpu.adapter.get_info().backend == wgpu::Backend::Gl { "webgl2" } else { "webgpu" };
            self.stopped(&api::announce(&self.ears.waker, backend));
        }
    }

    pub fn stopped(&mut self, outcome: &Result) {
        if let Err(error) = outcome {
            api::fail(error);
        }
    }
}
