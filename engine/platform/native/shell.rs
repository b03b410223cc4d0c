//! What a desktop adds to the window: its name and icon, focus, full screen, dropped files, the clipboard, input
//! methods and screen readers.

use std::time::Duration;

use glam::Vec2;
use winit::{
    dpi::{LogicalSize, PhysicalPosition, PhysicalSize, Size},
    event::{KeyEvent, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy},
    keyboard::KeyCode,
    window::{Fullscreen, Window, WindowAttributes},
};

use super::{accessibility::Reader, dropped_file, files::name_of, icon, motion::Motion, watched::Watched};
use crate::{App, Options, Result, app::Session, input::Event, math::Rect};

/// More than any field holds. The rest of a huge clipboard would only swell a recording.
const MOST_PASTED: usize = 16 << 10;
/// The logical pixels that a frame, a title bar and a task bar take.
const DESKTOP_BARS: Vec2 = Vec2::new(16.0, 96.0);

pub(in crate::platform) struct Shell {
    waker: EventLoopProxy<()>,
    motion: Motion,
    /// It comes with the window.
    reader: Option<Reader>,
    /// Opened when first used. On X11 what was copied lasts only as long as this does.
    clipboard: Option<arboard::Clipboard>,
    /// The focused text field, as the input method was last told.
    field: Option<Rect>,
    /// Which of the session's games the window has the title and icon of.
    game: u32,
    accepts_paste: bool,
    /// The clipboard that the game asked for, until the loop gathers it.
    pasted: Option<Event>,
    watched: Option<Watched>,
    /// Whether a frame has got to the window.
    has_presented: bool,
}

impl Shell {
    pub fn new(waker: EventLoopProxy<()>, watched: Option<Watched>) -> Self {
        Self {
            motion: Motion::follow(waker.clone()),
            waker,
            reader: None,
            clipboard: None,
            field: None,
            game: 1,
            accepts_paste: false,
            pasted: None,
            watched,
            has_presented: false,
        }
    }

    pub fn attributes(&self, displays: &ActiveEventLoop, app: &App, options: &Options, size: Vec2) -> WindowAttributes {
        let display = displays.primary_monitor().or_else(|| displays.available_monitors().next());
        let room = display.filter(|_| options.size.is_none()).map(|display| {
            let PhysicalSize { width, height } = display.size();
            Vec2::new(width as f32, height as f32) / options.scale.unwrap_or(display.scale_factor() as f32)
        });
        let size = room.map_or(size, |room| fit(size, room));
        let size: Size = match options.scale {
            Some(scale) => PhysicalSize::new(size.x * scale, size.y * scale).into(),
            None => LogicalSize::new(size.x, size.y).into(),
        };
        let mut attributes = Window::default_attributes().with_inner_size(size).with_window_icon(icon::of(app));
        let corner = self.watched.as_ref().and_then(|watched| watched.moment.corner);
        attributes.position = corner.map(|corner| PhysicalPosition::<i32>::from(corner).into());
        // This is X11's WM_CLASS and Wayland's app id alike, by which a desktop finds the `.desktop` file.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(attributes, &app.folder, &app.folder);
        // AccessKit has to meet the window before anyone else does.
        attributes.with_visible(false)
    }

    pub fn opened(&mut self, event_loop: &ActiveEventLoop, window: &Window) {
        self.reader = Some(Reader::new(event_loop, window, self.waker.clone()));
        window.set_visible(true);
    }

    pub fn reduces_motion(&self) -> bool {
        self.motion.is_reduced()
    }

    pub fn is_fullscreen(&self, window: &Window) -> bool {
        window.fullscreen().is_some()
    }

    pub fn set_fullscreen(&self, window: &Window, fullscreen: bool) {
        window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
    }

    /// Names the window after the game that is running, and keeps in touch with the watcher.
    pub fn obey(&mut self, window: &Window, session: &mut Session, _is_current: bool) {
        if std::mem::replace(&mut self.game, session.games_started) != session.games_started {
            window.set_title(&session.app.title);
            window.set_window_icon(icon::of(&session.app));
        }
        if let Some(watched) = self.watched.as_mut().filter(|_| self.has_presented) {
            watched.follow(session);
            if watched.has_news() {
                window.request_redraw();
            }
        }
    }

    pub fn gather(&mut self, events: &mut Vec<Event>) {
        events.extend(self.pasted.take());
        if let Some(reader) = &mut self.reader {
            reader.gather(events);
        }
    }

    /// Adds the events that only a desktop has, after those that every platform has.
    pub fn translate(&mut self, window: &Window, event: &WindowEvent, is_command: bool, events: &mut Vec<Event>) {
        if let Some(reader) = &mut self.reader {
            reader.notice(window, event);
        }
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if is_f11(event) => {
                self.set_fullscreen(window, !self.is_fullscreen(window));
            }
            WindowEvent::Focused(focused) => events.push(Event::Focus(*focused)),
            WindowEvent::Moved(corner) => {
                self.watched.iter_mut().for_each(|watched| watched.moment.corner = Some([corner.x, corner.y]));
            }
            WindowEvent::DroppedFile(path) => {
                let dropped = dropped_file(path).inspect_err(|error| log::warn!("{error}"));
                events.push(dropped.unwrap_or_else(|_| Event::BadDrop(name_of(path))));
            }
            WindowEvent::KeyboardInput { event, .. } if is_command && is_v(event) && self.field.is_some() => {
                events.extend(self.clipboard_text().map(|text| Event::Text(text.chars().take(MOST_PASTED).collect())));
            }
            WindowEvent::KeyboardInput { event, .. } if is_command && is_v(event) && self.accepts_paste => {
                events.push(Event::pasted(self.clipboard_text()));
            }
            _ => {}
        }
    }

    /// Brings the desktop in line with the frame that has just been painted.
    pub fn show(&mut self, window: &Window, session: &mut Session, scale: f32, _is_current: bool) {
        if let Some(reader) = &mut self.reader {
            reader.show(session, scale);
        }
        self.watched.iter().for_each(|watched| watched.show(session));
        if let Some((text, clipboard)) = session.ctx.ui.copied.take().and_then(|text| Some((text, self.clipboard()?))) {
            clipboard.set_text(text).ok();
        }
        self.accepts_paste = session.ctx.input.accepts_paste;
        if std::mem::take(&mut session.ctx.input.wants_paste) {
            self.pasted = Some(Event::pasted(self.clipboard_text()));
            self.waker.send_event(()).ok();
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

    pub fn nap(&mut self, longest: Duration) -> ControlFlow {
        ControlFlow::wait_duration(longest)
    }

    pub fn presented(&mut self, _: wgpu::Backend) {
        self.has_presented = true;
    }

    // A web page has more to hear and to say. A desktop has told winit everything.

    pub fn uncover(&mut self) {}

    pub fn had_gesture(&mut self) -> bool {
        false
    }

    pub fn has_new_context(&mut self) -> bool {
        false
    }

    pub fn mouse_motion(&mut self) -> Option<Vec2> {
        None
    }

    pub fn stopped(&mut self, _: &Result) {}

    fn clipboard_text(&mut self) -> Option<String> {
        self.clipboard()?.get_text().ok()
    }

    fn clipboard(&mut self) -> Option<&mut arboard::Clipboard> {
        self.clipboard = self.clipboard.take().or_else(|| arboard::Clipboard::new().ok());
        self.clipboard.as_mut()
    }
}

/// Shrinks a window, in its own proportions, to what a display of `room` logical pixels can show whole.
fn fit(size: Vec2, room: Vec2) -> Vec2 {
    let share = ((room - DESKTOP_BARS) / size).min_element();
    if (0.1..1.0).contains(&share) { (size * share).floor() } else { size }
}

fn is_f11(event: &KeyEvent) -> bool {
    event.state.is_pressed() && !event.repeat && event.physical_key == KeyCode::F11
}

fn is_v(event: &KeyEvent) -> bool {
    event.state.is_pressed() && event.logical_key.to_text().is_some_and(|key| key.eq_ignore_ascii_case("v"))
}

#[test]
fn the_usual_window_shrinks_to_a_laptop_at_150_percent_and_nowhere_else() {
    let usual = Vec2::new(1280.0, 720.0);
    assert_eq!(fit(usual, Vec2::new(1920.0, 1080.0) / 1.5), Vec2::new(1109.0, 624.0));
    assert_eq!([Vec2::new(1920.0, 1080.0), Vec2::ZERO].map(|room| fit(usual, room)), [usual; 2]);
}
