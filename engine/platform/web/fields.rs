//! A real, unseen `<input>` over each text field.
//!
//! A phone opens its keyboard only for one of those, and it brings pasting, input methods and selection handles with
//! it. The browser edits, and the engine draws. The box has the engine's font, so a tap lands between the same letters.

use wasm_bindgen::prelude::*;
use web_sys::{FontFace, HtmlCanvasElement, HtmlInputElement, KeyboardEvent};

use super::{document, shell::Ears};
use crate::{
    Result,
    app::Session,
    input::{Event, Key, named},
    text::INTER,
};

/// The keys that mean something to the UI around a text box, and aren't the box's own.
const PASSED_ON: [Key; 8] = [
    Key::Enter,
    Key::NumpadEnter,
    Key::Tab,
    Key::Escape,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ShiftLeft,
    Key::ShiftRight,
];

/// A text, and the anchor and caret in bytes.
type Contents = (String, usize, usize);

struct TextBox {
    input: HtmlInputElement,
    /// What it held when the game and the browser last agreed.
    agreed: Contents,
    was_active: bool,
    style: String,
}

pub(super) struct Fields {
    canvas: HtmlCanvasElement,
    ears: Ears,
    boxes: Vec<TextBox>,
    has_font: bool,
    /// Which box the game gave the keyboard to, as of the last frame.
    focused: Option<usize>,
}

impl Fields {
    pub fn new(canvas: HtmlCanvasElement, ears: Ears) -> Self {
        Self { canvas, ears, boxes: Vec::new(), has_font: false, focused: None }
    }

    /// Tells the game what the player has done in a box.
    pub fn gather(&mut self, events: &mut Vec<Event>) {
        for (index, text_box) in self.boxes.iter_mut().enumerate() {
            let (contents, is_active) = (text_box.contents(), text_box.is_active());
            if is_active && !text_box.was_active || contents != text_box.agreed {
                let (text, anchor, caret) = contents.clone();
                events.push(Event::Field { index, text, anchor, caret });
            }
            (text_box.agreed, text_box.was_active) = (contents, is_active);
        }
    }

    /// `scale` is CSS pixels to a logical one.
    pub fn show(&mut self, session: &Session, scale: f32) -> Result {
        let tree = &session.tree;
        let count = tree.fields().count();
        let focused = tree.fields().position(|index| Some(index) == session.ctx.ui.focused(tree));
        if focused.is_none() && self.boxes.iter().any(TextBox::is_active) {
            self.canvas.focus()?;
        }
        self.boxes.drain(count.min(self.boxes.len())..).for_each(|text_box| text_box.input.remove());
        while self.boxes.len() < count {
            let input = self.create()?;
            self.boxes.push(TextBox { input, agreed: Contents::default(), was_active: false, style: String::new() });
        }

        let composing = self.ears.heard.borrow().composing;
        for (text_box, node) in self.boxes.iter_mut().zip(tree.fields().map(|index| &tree.nodes[index])) {
            let canvas = self.canvas.get_bounding_client_rect();
            let (corner, size) = (node.visible().min * scale, node.visible().size() * scale);
            let style = format!(
                "position:fixed;box-sizing:border-box;left:{}px;top:{}px;width:{}px;height:{}px;padding:0 {}px;\
                 font:{}px misket,sans-serif;margin:0;border:0;outline:0;opacity:0.01;background:none;color:transparent",
                corner.x + canvas.left() as f32,
                corner.y + canvas.top() as f32,
                size.x,
                size.y,
                (node.content.min.x - node.rect.min.x) * scale,
                node.font.size * scale,
            );
            if text_box.style != style {
                text_box.input.set_attribute("style", &style)?;
                text_box.input.set_attribute("aria-label", tree.label(node))?;
                text_box.style = style;
            }
            // Writing to a box in mid-composition would end the composition.
            if let Some(field) = node.field.filter(|_| !composing && text_box.contents() == text_box.agreed) {
                text_box.set_contents((tree.value(node).to_owned(), field.anchor, field.caret))?;
            }
        }

        // A phone's keyboard should come up when the player taps the box, not when a screen opens.
        let has_mouse = super::window().match_media("(pointer: fine)")?.is_some_and(|query| query.matches());
        if let Some(index) =
            focused.filter(|&index| self.focused != Some(index) && has_mouse && !session.ctx.input.uses_touch())
        {
            self.boxes[index].input.focus()?;
        }
        self.focused = focused;
        Ok(())
    }

    fn create(&mut self) -> Result<HtmlInputElement> {
        if !std::mem::replace(&mut self.has_font, true) {
            document().fonts().add(&FontFace::new_with_u8_array("misket", INTER.files[0])?)?;
            self.ears.listen(&document(), "selectionchange", |_: &JsValue, _| {})?;
        }
        let input: HtmlInputElement = document().create_element("input")?.unchecked_into();
        for (name, value) in
            [("autocomplete", "off"), ("autocorrect", "off"), ("spellcheck", "false"), ("enterkeyhint", "go")]
        {
            input.set_attribute(name, value)?;
        }
        self.canvas.after_with_node_1(&input)?;

        // A phone's keyboard gives no `code`, only a `key`.
        let passed_on =
            |event: &KeyboardEvent| named(&event.code()).or(named(&event.key())).filter(|key| PASSED_ON.contains(key));
        self.ears.listen(&input, "keydown", move |event: &KeyboardEvent, heard| {
            heard.gesture = true;
            if let Some(key) = passed_on(event).filter(|_| !event.is_composing()) {
                event.prevent_default();
                heard.events.push(Event::KeyDown { key, character: None, repeat: event.repeat() });
            }
        })?;
        self.ears.listen(&input, "keyup", move |event: &KeyboardEvent, heard| {
            heard.events.extend(passed_on(event).map(Event::KeyUp))
        })?;
        for (name, composing) in [("compositionstart", true), ("compositionend", false)] {
            self.ears.listen(&input, name, move |_: &JsValue, heard| heard.composing = composing)?;
        }
        for name in ["input", "focus", "select"] {
            self.ears.listen(&input, name, |_: &JsValue, _| {})?;
        }
        Ok(input)
    }
}

impl TextBox {
    fn is_active(&self) -> bool {
        document().active_element().is_some_and(|active| active == **self.input)
    }

    /// The browser counts in UTF-16 units, and the engine in bytes.
    fn contents(&self) -> Contents {
        let text = self.input.value();
        let byte = |units: std::result::Result<Option<u32>, _>| {
            let before: Vec<u16> = text.encode_utf16().take(units.ok().flatten().unwrap_or(0) as usize).collect();
            String::from_utf16_lossy(&before).len()
        };
        let (start, end) = (byte(self.input.selection_start()), byte(self.input.selection_end()));
        let is_backward = matches!(self.input.selection_direction(), Ok(Some(direction)) if direction == "backward");
        if is_backward { (text, end, start) } else { (text, start, end) }
    }

    fn set_contents(&mut self, contents: Contents) -> Result {
        if contents != self.agreed {
            let (text, anchor, caret) = &contents;
            let units = |byte: usize| text[..text.floor_char_boundary(byte)].encode_utf16().count() as u32;
            let direction = if caret < anchor { "backward" } else { "forward" };
            if *text != self.agreed.0 {
                self.input.set_value(text);
            }
            self.input.set_selection_range_with_direction(
                units(*anchor.min(caret)),
                units(*anchor.max(caret)),
                direction,
            )?;
            self.agreed = contents;
        }
        Ok(())
    }
}
