//! The events that a window doesn't bring by itself.

use glam::UVec2;
use winit::window::Window;

use super::{NAP, Windowed, changed};
use crate::{
    input::{Event, Key},
    platform::{events, system},
    time::now,
};

impl Windowed {
    /// Asks after everything that doesn't announce itself.
    pub(super) fn gather(&mut self, window: &Window, pixels: UVec2) {
        self.screen.scale = self.options.scale.unwrap_or(window.scale_factor() as f32);
        if pixels.min_element() > 0 {
            self.events.extend(changed(&mut self.size, pixels.as_vec2() / self.screen.scale).map(Event::Resize));
        }
        let first = self.events.len();
        self.shell.gather(&mut self.events);
        if self.shell.has_new_context() {
            self.screen.forget_device();
        }
        self.refocus.filter(&mut self.events, first, now());
        if let Some(counts) = self.shell.mouse_motion() {
            self.lock.motion(counts, &mut self.events);
        }
        self.events.extend(changed(&mut self.fullscreen, self.shell.is_fullscreen(window)).map(Event::Fullscreen));
        // A script should do the same on every machine.
        let reduces_motion = self.driver.is_none() && self.shell.reduces_motion();
        self.events.extend(changed(&mut self.reduces_motion, reduces_motion).map(Event::ReducedMotion));
        self.gamepads.poll(self.session.ctx.is_active(), &mut self.events);
        if let Some(why) = self.speaker.poll(&mut self.session.ctx.audio, now()) {
            log::warn!("playing without sound: {why}");
        }
        // The game is asked what it believes, since it may have heard that from a recording.
        let (is_silent, heard) = (self.speaker.is_silent(), self.session.ctx.is_silent());
        self.events.retain(|event| !matches!(event, Event::Silence | Event::Sound));
        self.events.extend((is_silent != heard).then_some(if is_silent { Event::Silence } else { Event::Sound }));
        #[cfg(feature = "import")]
        self.gather_files();
        let mut retries = false;
        if now() >= self.next_look_around {
            self.next_look_around = now() + NAP;
            let today = self.options.date.unwrap_or_else(system::today);
            self.events.extend((today != self.session.ctx.date()).then_some(Event::Date(today)));
            // X11 has no event for being minimised, and may even say that such a window has the focus.
            self.minimised = window.is_minimized() == Some(true);
            // A game that rests has no ticks in which to retry.
            retries = self.asleep && !self.options.paused && self.session.ctx.saves.has_pending();
        }
        self.events.extend(changed(&mut self.visible, !self.minimised && !self.covered).map(Event::Visible));
        let is_back = self.events.iter().any(|event| matches!(event, Event::Focus(true) | Event::Visible(true)));
        if (is_back || retries) && !self.events.contains(&Event::SavesChanged) {
            self.events.push(Event::SavesChanged);
        }
    }

    /// A script or a replay brings files in at ticks of its own.
    #[cfg(feature = "import")]
    fn gather_files(&mut self) {
        let loader = &mut self.session.ctx.loader;
        if !self.options.paused && !self.driver.as_ref().is_some_and(|driver| driver.is_busy()) {
            loader.poll(&mut self.events);
        }
        if cfg!(debug_assertions) {
            loader.watch(now(), &mut self.events);
        }
    }

    /// If Ctrl or ⌘ went down in another window, the game never heard, and would take a shortcut for a plain key.
    pub(super) fn tell_of_command_key(&mut self, first: usize) {
        let is_told = |event: &Event| {
            let commands = [Key::ControlLeft, Key::ControlRight, Key::MetaLeft, Key::MetaRight];
            matches!(event, Event::KeyDown { key, .. } if commands.contains(key))
        };
        if matches!(self.events.get(first), Some(Event::KeyDown { character: Some(_), .. }))
            && events::is_command(self.modifiers)
            && !self.session.ctx.ui.keys.command()
            && !self.events.iter().any(is_told)
        {
            self.events.insert(first, Event::KeyDown { key: Key::MetaLeft, character: None, repeat: false });
            self.events.push(Event::KeyUp(Key::MetaLeft));
        }
    }
}
