//! What a page adds to the canvas: focus, full screen, the way home, keeping the browser's own gestures out of the
//! game, and lost contexts.

use std::{rc::Rc, time::Duration};

use glam::Vec2;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, PointerEvent, WheelEvent};
use winit::{
    dpi::LogicalSize,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy},
    platform::web::WindowAttributesExtWebSys,
    window::{Window, WindowAttributes},
};

use super::{
    Attempt, Refusal,
    accessibility::AccessibilityDom,
    alarm::Alarm,
    api,
    copy_command::copy_by_command,
    destination, document,
    files::Files,
    history::History,
    keyboard::Keyboard,
    listeners::{Listeners, on},
    navigator, property, request,
    share::share,
    vibration::vibrate,
    window,
};
use crate::{App, Options, Result, app::Session, input::Event};

pub(in crate::platform) struct Shell {
    canvas: HtmlCanvasElement,
    listeners: Listeners,
    accessibility: AccessibilityDom,
    files: Files,
    keyboard: Keyboard,
    history: History,
    alarm: Alarm,
    announced: bool,
}

impl Shell {
    pub fn new(waker: EventLoopProxy<()>) -> Attempt<Self> {
        let canvas =
            document().get_element_by_id("misket").and_then(|element| element.dyn_into::<HtmlCanvasElement>().ok());
        let canvas = canvas.ok_or(Refusal("the page has no <canvas id=\"misket\">".into()))?;
        let listeners = Listeners { heard: Rc::default(), waker };

        // winit reports the canvas's focus, which a text box takes. It is the window's that matters.
        for (name, focused) in [("focus", true), ("blur", false)] {
            listeners.listen(&window(), name, move |_: &JsValue, heard| heard.events.push(Event::Focus(focused)))?;
        }
        // These only wake the loop, which then looks for itself.
        listeners.listen(&document(), "pointerlockchange", |_: &JsValue, _| {})?;
        listeners.listen(&document(), "fullscreenchange", |_: &JsValue, _| {})?;
        listeners.listen(&window(), "gamepadconnected", |_: &JsValue, _| {})?;
        if let Some(query) = window().match_media("(prefers-reduced-motion: reduce)")? {
            listeners.heard.borrow_mut().reduces_motion = query.matches();
            let asked = query.clone();
            listeners.listen(&query, "change", move |_: &JsValue, heard| heard.reduces_motion = asked.matches())?;
        }
        listeners.listen(&canvas, "contextmenu", |event: &web_sys::Event, _| event.prevent_default())?;
        listeners.listen(&canvas, "wheel", |event: &WheelEvent, _| {
            if !event.ctrl_key() {
                event.prevent_default();
            }
        })?;
        // winit hears the same event next, and turns the loop.
        let heard = listeners.heard.clone();
        on(&canvas, "pointermove", move |event: &PointerEvent| {
            if event.pointer_type() != "touch" {
                let counts =
                    ["movementX", "movementY"].map(|axis| property(event, axis).as_f64().unwrap_or(0.0) as f32);
                *heard.borrow_mut().mouse_motion.get_or_insert_default() += Vec2::from(counts);
            }
        })?;
        // A page that comes back from the back/forward cache has heard nothing meanwhile.
        listeners.listen(&window(), "storage", |_: &JsValue, heard| heard.events.push(Event::SavesChanged))?;
        listeners.listen(&window(), "pageshow", |event: &JsValue, heard| {
            heard.events.extend(property(event, "persisted").is_truthy().then_some(Event::SavesChanged));
        })?;
        let (keyboard, history) = (Keyboard::new(&canvas, &listeners)?, History::new(&listeners)?);
        let files = Files::new(&canvas, &listeners)?;
        // WebGL brings a context back only if its loss is cancelled.
        listeners.listen(&canvas, "webglcontextlost", |event: &web_sys::Event, _| event.prevent_default())?;
        listeners.listen(&canvas, "webglcontextrestored", |_: &JsValue, heard| heard.context_restored = true)?;
        let accessibility = AccessibilityDom::new(canvas.clone(), listeners.clone())?;
        let alarm = Alarm::new(listeners.waker.clone());
        Ok(Self { accessibility, files, keyboard, history, canvas, listeners, alarm, announced: false })
    }

    /// The canvas's size, which the page's CSS decides.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.canvas.client_width() as f32, self.canvas.client_height() as f32).max(Vec2::ONE)
    }

    pub fn attributes(&self, _: &ActiveEventLoop, _: &App, options: &Options, size: Vec2) -> WindowAttributes {
        let attributes =
            Window::default_attributes().with_canvas(Some(self.canvas.clone())).with_prevent_default(false);
        if options.size.is_some() { attributes.with_inner_size(LogicalSize::new(size.x, size.y)) } else { attributes }
    }

    pub fn reduces_motion(&self) -> bool {
        self.listeners.heard.borrow().reduces_motion
    }

    pub fn is_fullscreen(&self, _: &Window) -> bool {
        document().fullscreen_element().is_some()
    }

    pub fn set_fullscreen(&self, window: &Window, fullscreen: bool) {
        if fullscreen != self.is_fullscreen(window) {
            super::spawn(async move {
                if let Err(error) = switch_fullscreen(fullscreen).await {
                    log::warn!("can't switch full screen: {error}");
                }
            });
        }
    }

    /// Does what the game has asked of the page.
    pub fn obey(&mut self, _: &Window, session: &mut Session, is_current: bool) {
        if let Some(Err(error)) =
            session.ctx.input.wants_file.take().map(|(endings, several)| self.files.pick(endings, several))
        {
            log::warn!("can't open the file picker: {error}");
        }
        self.listeners.heard.borrow_mut().accepts_paste = session.ctx.input.accepts_paste;
        if std::mem::take(&mut session.ctx.input.wants_paste) {
            super::files::paste(&self.listeners);
        }
        if let Some(text) = session.ctx.ui.copied.take() {
            super::spawn(async move {
                if let Err(error) = copy(text.clone()).await.or_else(|_| copy_by_command(text)) {
                    log::warn!("can't copy to the clipboard: {error}");
                }
            });
        }
        if let Some(text) = session.ctx.wants_sharing.take() {
            super::spawn(async move {
                if let Err(error) = share(text).await {
                    log::warn!("can't open the share sheet: {error}");
                }
            });
        }
        if session.ctx.wants_vibration > 0.0 {
            vibrate(std::mem::take(&mut session.ctx.wants_vibration));
        }
        if std::mem::take(&mut session.ctx.wants_home_page)
            && let Err(error) = destination(session.ctx.errand.take()).and_then(|to| self.history.leave_for(&to))
        {
            log::warn!("can't go to the home page: {error}");
        }
        if is_current
            && self.listeners.heard.borrow().events.is_empty()
            && let Err(error) = self.history.follow(&session.ctx)
        {
            log::warn!("can't follow the game in the browser's history: {error}");
        }
    }

    // A desktop has more to do when its window opens, and more to make of winit's events.

    pub fn opened(&mut self, _: &ActiveEventLoop, _: &Window) {}

    pub fn translate(&mut self, _: &Window, _: &WindowEvent, _is_command: bool, _: &mut Vec<Event>) {}

    pub fn gather(&mut self, events: &mut Vec<Event>) {
        self.accessibility.gather(events);
        events.append(&mut self.listeners.heard.borrow_mut().events);
    }

    /// Whether WebGL has brought back a lost context since the last call.
    pub fn has_new_context(&mut self) -> bool {
        std::mem::take(&mut self.listeners.heard.borrow_mut().context_restored)
    }

    pub fn mouse_motion(&mut self) -> Option<Vec2> {
        self.listeners.heard.borrow_mut().mouse_motion.take()
    }

    pub fn had_gesture(&mut self) -> bool {
        std::mem::take(&mut self.listeners.heard.borrow_mut().gesture)
    }

    /// Brings the page in line with the frame that has just been painted, if the game has seen every event.
    pub fn show(&mut self, window: &Window, session: &mut Session, scale: f32, is_current: bool) {
        self.keyboard.show(session);
        if is_current && let Err(error) = self.accessibility.show(session, scale / window.scale_factor() as f32) {
            log::warn!("can't describe the UI in the page: {error}");
        }
    }

    pub fn nap(&mut self, longest: Duration) -> ControlFlow {
        self.alarm.set(longest);
        ControlFlow::Wait
    }

    pub fn presented(&mut self, backend: wgpu::Backend) {
        if !std::mem::replace(&mut self.announced, true) {
            let backend = if backend == wgpu::Backend::Gl { "webgl2" } else { "webgpu" };
            self.stopped(&api::announce(&self.listeners.waker, backend).map_err(Into::into));
        }
    }

    /// Takes the loader away, though the program has yet to show that it can draw its world.
    pub fn uncover(&mut self) {
        document().document_element().map(|root| root.set_attribute("data-drawn", ""));
    }

    pub fn stopped(&mut self, outcome: &Result) {
        if let Err(error) = outcome {
            api::fail(error);
        }
    }
}

/// The whole page goes, where winit would take the canvas alone and leave the text boxes and the accessibility DOM behind.
async fn switch_fullscreen(fullscreen: bool) -> Attempt {
    let (target, name): (JsValue, _) = match fullscreen {
        true => (document().document_element().into(), "requestFullscreen"),
        false => (document().into(), "exitFullscreen"),
    };
    request(&target, name, &[])?.await?;
    Ok(())
}

async fn copy(text: String) -> Attempt {
    request(&navigator("clipboard"), "writeText", &[text.into()])?.await?;
    Ok(())
}
