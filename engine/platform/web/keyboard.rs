//! The page's keyboard: which keys stay the browser's, and what is printed on them.

use std::{cell::Cell, rc::Rc};

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, KeyboardEvent};

use super::{Attempt, document, is_in_frame, listeners::Listeners, navigator, request, window};
use crate::{
    app::Session,
    input::{Event, Key, named},
};

pub(super) struct Keyboard {
    /// Where Tab would take the game's focus.
    tab: Rc<Cell<Tab>>,
}

#[derive(Clone, Copy, Default)]
struct Tab {
    has_stops: bool,
    is_at_first: bool,
    is_at_last: bool,
    /// The last Tab left the frame, so the next comes round to the game's other end.
    has_left: bool,
}

impl Keyboard {
    pub fn new(canvas: &HtmlCanvasElement, listeners: &Listeners) -> Attempt<Self> {
        // Plain keys are the game's. Shortcuts and function keys, all but the overlay's, stay the browser's.
        listeners.listen(canvas, "keydown", |event: &KeyboardEvent, _| {
            let is_function = event.code().starts_with('F') && event.code() != "F3";
            if !(event.ctrl_key() || event.meta_key() || event.alt_key() || is_function) {
                event.prevent_default();
            }
        })?;
        let tab = Rc::<Cell<Tab>>::default();
        if is_in_frame() {
            let tab = tab.clone();
            let listener = Closure::<dyn Fn(KeyboardEvent)>::new(move |event| let_tab_leave(&event, &tab));
            // While it is captured, so that nothing of the game's hears it.
            window().add_event_listener_with_callback_and_bool(
                "keydown",
                listener.into_js_value().unchecked_ref(),
                true,
            )?;
        }
        let listeners = listeners.clone();
        super::spawn(async move { layout().await.into_iter().flatten().for_each(|event| listeners.tell(event)) });
        Ok(Self { tab })
    }

    pub fn show(&self, Session { ctx, tree, .. }: &Session) {
        let (focused, first, last) = ctx.ui.tab_stops(tree);
        self.tab.set(Tab {
            has_stops: first.is_some() || ctx.input.is_bound(Key::Tab.into()),
            is_at_first: focused.is_none() || focused == first,
            is_at_last: focused.is_some() && focused == last,
            has_left: self.tab.get().has_left,
        });
    }
}

/// In a frame, Tab goes on to the page around it where it would otherwise start over.
fn let_tab_leave(event: &KeyboardEvent, state: &Cell<Tab>) {
    let tab = state.get();
    if event.code() == "Tab" && event.is_trusted() {
        let is_at_end = if event.shift_key() { tab.is_at_first } else { tab.is_at_last && !tab.has_left };
        let has_left = is_at_end || !tab.has_stops;
        state.set(Tab { has_left, ..tab });
        if has_left {
            event.stop_propagation();
            // From an element outside the tab order, Chromium would start over at the canvas.
            document().active_element().map(|focused| focused.set_attribute("tabindex", "0"));
        }
    }
}

/// The letters that aren't where a US keyboard has them. Only Chromium tells, and not inside another site's frame.
async fn layout() -> Attempt<Option<Event>> {
    let map = request(&navigator("keyboard"), "getLayoutMap", &[])?.await?;
    let letters = Array::from(&map)
        .iter()
        .filter_map(|entry| {
            let entry = Array::from(&entry);
            let (key, character): (Key, char) =
                (named(&entry.get(0).as_string()?)?, entry.get(1).as_string()?.parse().ok()?);
            key.letter().is_some_and(|usual| usual != character).then_some((key, character))
        })
        .collect::<Vec<_>>();
    Ok((!letters.is_empty()).then_some(Event::Layout(letters)))
}
