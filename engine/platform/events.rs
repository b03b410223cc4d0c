//! From winit's events to ours.

use glam::Vec2;
use winit::{
    dpi::PhysicalPosition,
    event::{Ime, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent},
    keyboard::ModifiersState,
};

use crate::input::{Event, Key, Mouse, NOTCH, Phase};

/// Adds what the window's event stands for. `scale` is device pixels to a logical one.
pub(super) fn translate(event: &WindowEvent, scale: f32, modifiers: ModifiersState, events: &mut Vec<Event>) {
    let logical = |at: &PhysicalPosition<f64>| Vec2::new(at.x as f32, at.y as f32) / scale;
    let translated = match event {
        // winit makes these up for keys that were already down when the window got the focus.
        WindowEvent::KeyboardInput { is_synthetic: true, event, .. } if event.state.is_pressed() => return,
        WindowEvent::KeyboardInput { event, .. } => return key(event, modifiers, events),
        WindowEvent::Ime(Ime::Preedit(text, _)) => Event::Compose(text.clone()),
        WindowEvent::Ime(Ime::Commit(text)) => Event::Text(text.clone()),
        WindowEvent::CursorMoved { position, .. } => Event::MouseMove(logical(position)),
        WindowEvent::CursorLeft { .. } => Event::MouseLeave,
        WindowEvent::MouseInput { state, button, .. } => {
            let button = match button {
                MouseButton::Left => Mouse::Left,
                MouseButton::Right => Mouse::Right,
                MouseButton::Middle => Mouse::Middle,
                _ => return,
            };
            Event::Mouse { button, down: state.is_pressed() }
        }
        WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } => Event::Wheel(*lines),
        WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(by), .. } => Event::Wheel(logical(by).y / NOTCH),
        WindowEvent::Touch(touch) => {
            let phase = match touch.phase {
                TouchPhase::Started => Phase::Down,
                TouchPhase::Moved => Phase::Move,
                TouchPhase::Ended => Phase::Up,
                TouchPhase::Cancelled => Phase::Cancel,
            };
            Event::Touch { finger: touch.id, phase, at: logical(&touch.location) }
        }
        _ => return,
    };
    events.push(translated);
}

/// Whether Ctrl or ⌘ makes keys into commands. Ctrl with Alt is AltGr on Windows, which types.
pub(super) fn is_command(modifiers: ModifiersState) -> bool {
    modifiers.control_key() && !modifiers.alt_key() || modifiers.super_key()
}

fn key(event: &KeyEvent, modifiers: ModifiersState, events: &mut Vec<Event>) {
    let key = Key::from_winit(event.physical_key);
    if !event.state.is_pressed() {
        return events.push(Event::KeyUp(key));
    }
    let is_printable = |text: &&str| !text.contains(char::is_control);
    let character =
        event.logical_key.to_text().filter(is_printable).and_then(|text| text.to_lowercase().chars().next());
    events.push(Event::KeyDown { key, character, repeat: event.repeat });
    let typed = event.text.as_deref().filter(is_printable).filter(|_| !is_command(modifiers));
    events.extend(typed.map(|text| Event::Text(text.to_owned())));
}
