//! What a desktop adds to the window: focus, dropped files, the clipboard and input methods.

use glam::Vec2;
use winit::{
    dpi::{LogicalSize, PhysicalPosition, PhysicalSize},
    event::{KeyEvent, WindowEvent},
    window::{Window, WindowAttributes},
};

use super::{Screen, dropped_file, files::name_of};
use crate::{Options, Result, app::Session, input::Event, math::Rect, render::Gpu};

/// More than any field holds. The rest of a huge clipboard would only swell a recording.
const MOST_PASTED: usize = 16 << 10;

#[derive(Default)]
pub(in crate::platform) struct Shell {
    /// Opened when first used. On X11 what was copied lasts only as long as this does.
    clipboard: Option<arboard::Clipboard>,
    /// The focused text field, as the input method was last told.
    field: Option<Rect>,
}

impl Shell {
    pub fn attributes(&self, options: &Options, size: Vec2) -> WindowAttributes {
        match options.scale {
            Some(scale) => {
                Window::default_attributes().with_inner_size(PhysicalSize::new(size.x * scale, size.y * scale))
            }
            None => Window::default_attributes().with_inner_size(LogicalSize::new(size.x, size.y)),
        }
    }

    /// Adds the events that only a desktop has, after those that every platform has.
    pub fn translate(&mut self, event: &WindowEvent, is_command: bool, events: &mut Vec<Event>) {
        match event {
            WindowEvent::Focused(focused) => events.push(Event::Focus(*focused)),
            WindowEvent::DroppedFile(path) => {
                let dropped = dropped_file(path).inspect_err(|error| log::warn!("{error}"));
                events.push(dropped.unwrap_or_else(|_| Event::BadDrop(name_of(path))));
            }
            WindowEvent::KeyboardInput { event, .. } if is_command && is_v(event) && self.field.is_some() => {
                let pasted = self.clipboard().and_then(|clipboard| clipboard.get_text().ok());
                events.extend(pasted.map(|text| Event::Text(text.chars().take(MOST_PASTED).collect())));
            }
            _ => {}
        }
    }

    /// Brings the desktop in line with the frame that has just been painted.
    pub fn show(&mut self, window: &Window, session: &mut Session, scale: f32, _is_current: bool) {
        if let Some((text, clipboard)) = session.ctx.ui.copied.take().and_then(|text| Some((text, self.clipboard()?))) {
            clipboard.set_text(text).ok();
        }
        let focused = session.ctx.ui.focused(&session.tree).map(|index| &session.tree.nodes[index]);
        let field = focused.filter(|node| node.field.is_some()).map(|node| node.rect);
        if std::mem::replace(&mut self.field, field) != field {
            window.set_ime_allowed(field.is_some());
            if let Some((corner, size)) = field.map(|rect| (rect.min * scale, rect.size() * scale)) {
                window
                    .set_ime_cursor_area(PhysicalPosition::new(corner.x, corner.y), PhysicalSize::new(size.x, size.y));
            }
        }
    }

    // A web page has more to hear and to say. A desktop has told winit everything.

    pub fn gather(&mut self, _: &mut Screen, _: &mut Vec<Event>) {}

    pub fn had_gesture(&mut self) -> bool {
        false
    }

    pub fn presented(&mut self, _: Option<&Gpu>) {}

    pub fn stopped(&mut self, _: &Result) {}

    fn clipboard(&mut self) -> Option<&mut arboard::Clipboard> {
        self.clipboard = self.clipboard.take().or_else(|| arboard::Clipboard::new().ok());
        self.clipboard.as_mut()
    }
}

fn is_v(event: &KeyEvent) -> bool {
    event.state.is_pressed() && event.logical_key.to_text().is_some_and(|key| key.eq_ignore_ascii_case("v"))
}
