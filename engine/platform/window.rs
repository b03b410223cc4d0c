//! The loop in a window or a canvas: gather events, run the ticks that are due, draw if anything looks different, and
//! otherwise sleep.

mod gathering;
#[cfg(target_arch = "wasm32")]
mod page_api;

use std::{sync::Arc, time::Duration};

use glam::{UVec2, Vec2};
use winit::{
    application::ApplicationHandler,
    event::{DeviceEvent, DeviceId, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow},
    keyboard::ModifiersState,
    window::{CursorIcon, Window, WindowId},
};

use super::{
    events,
    gamepad::Gamepads,
    pointer_lock::PointerLock,
    refocus::Refocus,
    screen::Screen,
    speaker::Speaker,
    system::{self, Shell},
};
use crate::{
    App, Error, Options, Result, TICK,
    app::Session,
    input::{Event, Key, Phase},
    script::{Driver, Host, Progress},
    time::now,
};

/// After a stall, this much time is caught up and the rest is dropped.
const MOST_LAG: f64 = 0.25;
/// Urgent events may put the game this many ticks ahead of the clock.
const MOST_LEAD: f64 = 3.0;
/// Gamepads, the sound device and the date can't wake us, so a sleeper looks at them this often.
const PAD_NAP: f64 = 0.03;
const NAP: f64 = 1.0;
/// Music has to be decoded ahead of the mixer.
const STREAM_NAP: f64 = 0.1;

pub(super) struct Windowed {
    pub app: App,
    pub options: Options,
    pub session: Session,
    pub driver: Option<Driver>,
    pub screen: Screen,
    /// What has happened since the last tick.
    pub events: Vec<Event>,
    pub outcome: Result,
    shell: Shell,
    speaker: Speaker,
    gamepads: Gamepads,
    lock: PointerLock,
    refocus: Refocus,
    modifiers: ModifiersState,
    cursor: CursorIcon,
    /// What the game was last told.
    size: Vec2,
    fullscreen: bool,
    reduces_motion: bool,
    visible: bool,
    minimised: bool,
    covered: bool,
    /// When time was last counted, and how much of it hasn't been ticked yet.
    clock: f64,
    lag: f64,
    /// Whether the loop has gone to sleep, and game time with it.
    asleep: bool,
    /// Whether a frame has been asked for. Ticks then wait for it, so that it shows the newest state.
    frame_due: bool,
    /// Whether an event can't wait for the next tick's time.
    is_urgent: bool,
    /// Whether a script's line has come, or the page has had something to say, since the last turn.
    is_woken: bool,
    next_look_around: f64,
}

impl Windowed {
    pub fn new(app: App, options: Options, session: Session, driver: Option<Driver>, shell: Shell) -> Self {
        Self {
            screen: Screen::new(&options),
            size: session.ctx.size(),
            events: Vec::new(),
            outcome: Ok(()),
            speaker: Speaker::new(),
            gamepads: Gamepads::new(),
            lock: PointerLock::default(),
            refocus: Refocus::new(system::STARTS_FOCUSED),
            modifiers: ModifiersState::empty(),
            cursor: CursorIcon::Default,
            fullscreen: session.ctx.is_fullscreen(),
            reduces_motion: session.ctx.system_reduces_motion,
            visible: true,
            minimised: false,
            covered: false,
            clock: now(),
            lag: 0.0,
            asleep: true,
            frame_due: false,
            is_urgent: false,
            is_woken: false,
            next_look_around: 0.0,
            app,
            options,
            session,
            driver,
            shell,
        }
    }

    /// One turn of the loop. Returns whether to go on.
    fn turn(&mut self, event_loop: &ActiveEventLoop, draws: bool) -> Result<bool> {
        let Some(window) = self.screen.window.clone() else { return Ok(true) };
        if std::mem::take(&mut self.is_woken) || now() >= self.next_look_around {
            self.gamepads.look_out();
        }
        if !self.screen.connect(&mut self.session)? {
            event_loop.set_control_flow(ControlFlow::wait_duration(Duration::from_millis(20)));
            return Ok(true);
        }
        let inner = window.inner_size();
        let pixels = UVec2::new(inner.width, inner.height);
        self.gather(&window, pixels);
        #[cfg(target_arch = "wasm32")]
        page_api::serve(self);
        if draws
            && self.frame_due
            && !self.screen.stats().awaits_bounce
            && self.session.ctx.picture.adaptive
            && self.options.script.is_none()
            && !self.options.paused
        {
            self.screen.presentation.governor.frame((now() - self.clock) as f32);
        }
        if self.tick()? == Progress::Finished {
            return Ok(false);
        }

        self.obey(&window);
        let stale = self.visible && pixels.min_element() > 0 && self.show(&window, pixels, draws)?;

        self.refocus.turn_ended(now());
        self.frame_due = stale;
        if stale {
            window.request_redraw();
        }
        let is_at_rest = self.session.is_at_rest() && self.screen.presentation.painter.is_idle();
        let has_nothing_to_do = is_at_rest || !self.visible || self.options.paused;
        self.asleep =
            has_nothing_to_do && !stale && self.events.is_empty() && !self.driver.as_ref().is_some_and(Driver::is_busy);
        let nap = match self.asleep {
            true if self.gamepads.any_connected() => PAD_NAP,
            true if self.session.ctx.audio.is_streaming() => STREAM_NAP,
            true => (self.next_look_around - now()).max(0.0),
            false => (f64::from(TICK) - self.lag - (now() - self.clock)).max(0.0),
        };
        event_loop.set_control_flow(self.shell.nap(Duration::from_secs_f64(if stale { NAP } else { nap })));
        Ok(true)
    }

    /// Runs the ticks that are due.
    fn tick(&mut self) -> Result<Progress> {
        let (tick, time) = (f64::from(TICK), now());
        // Time asleep doesn't count, but whatever ended the sleep is seen to at once.
        self.lag =
            (self.lag + time - std::mem::replace(&mut self.clock, time)).min(if self.asleep { tick } else { MOST_LAG });
        let mut is_urgent = std::mem::take(&mut self.is_urgent) && !self.events.is_empty();
        while std::mem::take(&mut is_urgent) && self.lag > -MOST_LEAD * tick || self.lag >= tick {
            let progress = match &mut self.driver {
                Some(driver) => driver.step(&mut self.session, &mut self.screen, &mut self.events)?,
                None => Progress::Starved,
            };
            match progress {
                Progress::Finished => return Ok(progress),
                Progress::Starved
                    if self.events.is_empty()
                        && self.session.owed.is_empty()
                        && (self.asleep || self.options.paused) =>
                {
                    self.lag = tick;
                    break;
                }
                Progress::Starved => self.session.step(&self.events),
                Progress::Ticked => {}
            }
            self.events.clear();
            (self.lag, self.asleep) = (self.lag - tick, false);
        }
        // An event that came too soon for a tick still needs one.
        self.asleep &= self.events.is_empty();
        Ok(Progress::Ticked)
    }

    /// Does what the game has asked of the window.
    fn obey(&mut self, window: &Window) {
        let (is_live, ctx) = (self.driver.as_ref().is_none_or(|driver| driver.replay.is_none()), &mut self.session.ctx);
        self.lock.sync(window, ctx.input.wants_lock && is_live, &mut self.events);
        if let Some(fullscreen) = ctx.wants_fullscreen.take() {
            self.shell.set_fullscreen(window, fullscreen);
        }
        self.shell.obey(window, &mut self.session, self.events.is_empty());
        self.speaker.flush();
        #[cfg(not(target_arch = "wasm32"))]
        self.speaker.hush(crate::app::Timeline::of(&self.session).is_some());
    }

    /// Paints, and draws if this is the time for it. Returns whether the picture had changed.
    fn show(&mut self, window: &Window, pixels: UVec2, draws: bool) -> Result<bool> {
        let Some(live) = self.screen.ready(&mut self.session)? else { return Ok(true) };
        let (largest, backend) = (live.largest_side as f32, live.backend);
        // A window wider than any texture is drawn smaller, and stretched.
        let pixels = (pixels.as_vec2() * (largest / pixels.max_element() as f32).min(1.0)).as_uvec2();
        let is_frame_coming = self.frame_due && !draws;
        if draws || !self.asleep {
            self.paint(window, pixels, is_frame_coming);
        }
        let stale = is_frame_coming || self.screen.is_stale(&mut self.session);
        if draws && self.screen.present(&mut self.session, pixels)? {
            if self.screen.owes_world { self.shell.uncover() } else { self.shell.presented(backend) }
        }
        Ok(stale)
    }

    /// A frame that is coming will paint the canvas, and until then only the shell needs the UI.
    fn paint(&mut self, window: &Window, pixels: UVec2, is_frame_coming: bool) {
        let session = &mut self.session;
        let looks =
            self.events.iter().filter_map(|event| if let Event::Look(counts) = event { Some(counts) } else { None });
        self.screen.presentation.pending_look = looks.sum();
        // A script or a replay may have given the game another size than the window's. It is then shown to fit.
        let fits = (session.ctx.size() * self.screen.scale - pixels.as_vec2()).abs().max_element() < 1.0;
        let scale = if fits { self.screen.scale } else { (pixels.as_vec2() / session.ctx.size()).min_element() };
        let blend = if self.options.paused { 1.0 } else { (self.lag as f32 / TICK).clamp(0.0, 1.0) };
        if is_frame_coming {
            session.lay_out(false);
        } else {
            self.screen.paint(session, scale, blend);
        }

        let cursor = match session.ctx.ui.hovered(&session.tree).map(|index| session.tree.nodes[index].field) {
            Some(Some(_)) => CursorIcon::Text,
            Some(None) => CursorIcon::Pointer,
            None => CursorIcon::Default,
        };
        if let Some(cursor) = changed(&mut self.cursor, cursor) {
            window.set_cursor(cursor);
        }
        self.shell.show(window, session, scale, self.events.is_empty());
    }

    fn go_on(&mut self, event_loop: &ActiveEventLoop, step: Result<bool>) {
        if !matches!(step, Ok(true)) {
            self.outcome = step.map(drop);
            self.shell.stopped(&self.outcome);
            event_loop.exit();
        }
    }
}

/// The new value, if it is another than the known one, which it then replaces.
fn changed<T: Copy + PartialEq>(known: &mut T, now: T) -> Option<T> {
    (std::mem::replace(known, now) != now).then_some(now)
}

impl ApplicationHandler for Windowed {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.window.is_none() {
            let attributes =
                self.shell.attributes(event_loop, &self.app, &self.options, self.size).with_title(&self.app.title);
            let window = event_loop
                .create_window(attributes)
                .map_err(|error| Error::Platform(format!("can't open a window: {error}")));
            let step = window.map(|window| {
                self.shell.opened(event_loop, &window);
                self.screen.window = Some(Arc::new(window));
            });
            self.go_on(event_loop, step.map(|()| true));
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = self.screen.window.clone().filter(|_| !event_loop.exiting()) else { return };
        let first = self.events.len();
        match event {
            WindowEvent::CloseRequested => self.go_on(event_loop, Ok(false)),
            WindowEvent::RedrawRequested => {
                let step = self.turn(event_loop, true);
                return self.go_on(event_loop, step);
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => window.request_redraw(),
            // A hidden window gets no frames, so don't wait for one.
            // And a page that is being closed gets no more ticks in which to save.
            WindowEvent::Occluded(covered) => {
                (self.covered, self.frame_due, self.is_urgent) = (covered, false, covered)
            }
            WindowEvent::Focused(_) => self.next_look_around = now() + 0.1,
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            _ => events::translate(&event, self.screen.scale, self.modifiers, &mut self.events),
        }
        self.shell.translate(&window, &event, events::is_command(self.modifiers), &mut self.events);
        self.refocus.filter(&mut self.events, first, now());
        self.tell_of_command_key(first);
        for event in &self.events[first..] {
            self.lock.notice(event, &window);
            let is_key = matches!(event, Event::KeyDown { key, .. } if *key != Key::Escape);
            if is_key || matches!(event, Event::Mouse { .. } | Event::Touch { phase: Phase::Up, .. }) {
                self.speaker.gesture(&mut self.session.ctx.audio);
                // A tick ahead of its time would show in a view that is being turned.
                let is_repeat = matches!(event, Event::KeyDown { repeat: true, .. });
                self.is_urgent |= system::ACTS_ONLY_IN_GESTURE && !is_repeat && !self.session.ctx.input.is_locked();
            }
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta: (x, y) } = event {
            self.lock.motion(Vec2::new(x as f32, y as f32), &mut self.events);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        self.is_woken = true;
        if self.shell.had_gesture() {
            self.speaker.gesture(&mut self.session.ctx.audio);
        }
    }

    /// On macOS, ⌘Q ends the process straight after this, and the loop never returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        let finished = system::finish(&mut self.session);
        self.outcome = std::mem::replace(&mut self.outcome, Ok(())).and(finished);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        // A frame that was asked for may never come, if the window is covered and nobody has said so.
        let is_overdue = now() - self.clock > NAP;
        if (!self.frame_due || is_overdue || self.is_urgent || self.is_woken) && !event_loop.exiting() {
            let step = self.turn(event_loop, false);
            self.go_on(event_loop, step);
        }
    }
}
