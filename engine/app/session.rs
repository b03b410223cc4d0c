//! One run of a game: events in, and ticks. It knows no window, GPU or sound card, and nothing here depends on them.

mod backup;
mod keeping;
mod launch;

use std::{cell::RefCell, rc::Rc};

#[cfg(not(target_arch = "wasm32"))]
use super::recording::trace::Trace;
use super::{
    App, Context, Game, Start,
    recording::{Checksum, Hashing, Recorder, crash},
};
use crate::{
    Saves,
    canvas::Canvas,
    input::{Event, Key},
    scene::{animation, deform, particles, tween},
    storage::Store,
    ui::{Tree, Ui},
};

/// How often saves that couldn't be written are tried again.
const RETRY_TICKS: u64 = 60;

pub(crate) struct Session {
    /// What is running, and what launched it, outermost first.
    pub app: App,
    launchers: Vec<App>,
    /// Goes up whenever `game` is another, so that what was made for the last one can be dropped.
    pub games_started: u32,
    pub ctx: Context,
    pub game: Box<dyn Game>,
    pub tree: Tree,
    /// Laying the tree out needs its typesetter.
    pub canvas: Canvas,
    /// A game's run has both. The panic hook shares the recorder.
    checksum: Option<Checksum>,
    pub recorder: Option<Rc<RefCell<Recorder>>>,
    #[cfg(not(target_arch = "wasm32"))]
    pub trace: Option<Trace>,
    /// Whether F9 opens the timeline.
    #[cfg(not(target_arch = "wasm32"))]
    pub has_timeline: bool,
    /// Events that come before those of the next tick.
    pub owed: Vec<Event>,
    /// Whether the last tick left everything as it was, and the next would too.
    at_rest: bool,
    /// Whether anything in the world moved in the last tick.
    pub(super) in_motion: bool,
    /// Whether F3 has been pressed an odd number of times.
    pub(super) is_overlay_toggled: bool,
}

impl Session {
    pub fn new(app: &App, start: Start, store: Box<dyn Store>, hashing: Hashing) -> Self {
        Self::over(app, start, Saves::new(store), Some(hashing), false)
    }

    /// A session over saves that may be a replay's. Without `hashing`, its run isn't kept.
    pub fn over(app: &App, start: Start, mut saves: Saves, hashing: Option<Hashing>, is_replay: bool) -> Self {
        // A replay is given what the recorded run was.
        let app = App { given: start.given.clone(), ..app.clone() };
        let recorder = hashing.map(|hashing| {
            let mut recorder = Recorder::new(&app, &start, hashing, saves.tape.get_or_insert_default().heard.clone());
            recorder.is_replay = is_replay;
            Rc::new(RefCell::new(recorder))
        });
        recorder.iter().for_each(crash::blame);
        let (mut ctx, checksum) = (Context::new(start, saves), hashing.map(Checksum::new));
        let game = Self::begin(&app, &mut ctx);
        if let (Some(recorder), Some(checksum)) = (&recorder, &checksum) {
            recorder.borrow_mut().started(checksum.hash);
        }
        let mut canvas = Canvas::new();
        canvas.typesetter.use_font(ctx.font);
        Self {
            app,
            launchers: Vec::new(),
            games_started: 1,
            ctx,
            game,
            tree: Tree::new(),
            canvas,
            checksum,
            recorder,
            #[cfg(not(target_arch = "wasm32"))]
            trace: None,
            #[cfg(not(target_arch = "wasm32"))]
            has_timeline: false,
            owed: Vec::new(),
            at_rest: false,
            in_motion: false,
            is_overlay_toggled: false,
        }
    }

    /// Makes the game, and settles what it has spawned.
    fn begin(app: &App, ctx: &mut Context) -> Box<dyn Game> {
        let game = (app.start)(ctx);
        ctx.refresh_outdated();
        animation::pose(&mut ctx.world);
        animation::advance(&ctx.world, true);
        ctx.physics.sync(&mut ctx.world, &ctx.assets);
        particles::step(&mut ctx.world);
        deform::settle(&mut ctx.world);
        ctx.picker.get_mut().note(&mut ctx.world);
        ctx.world.settle(|_| {});
        ctx.audio.set_muted(ctx.settings().muted);
        game
    }

    /// A page has no timeline that a tick could open. The desktop's `step` is in `timeline/opening.rs`.
    #[cfg(target_arch = "wasm32")]
    pub fn step(&mut self, events: &[Event]) {
        self.tick(events);
    }

    /// One sixtieth of a second. This is the whole order of things.
    pub fn tick(&mut self, events: &[Event]) {
        if !self.owed.is_empty() {
            let mut owed = std::mem::take(&mut self.owed);
            owed.extend_from_slice(events);
            return self.tick(&owed);
        }
        self.record_events(events);
        let was_muted = self.ctx.settings().muted;
        self.take_in(events);
        let ctx = &mut self.ctx;
        ctx.load_settings();
        (ctx.resting, ctx.frozen) = (false, false);
        ctx.lines.clear();
        match ctx.backup.take() {
            Some(dialog) => self.update_backup(dialog),
            None => self.game.update(ctx),
        }
        let ctx = &mut self.ctx;
        // A page that is hidden may never run again.
        if ctx.ticks.is_multiple_of(RETRY_TICKS) || events.contains(&Event::Visible(false)) {
            ctx.saves.retry();
        }
        if ctx.settings().muted != was_muted {
            ctx.audio.set_muted(!was_muted);
        }
        if let Some(departure) = ctx.departure.take() {
            self.depart(departure);
        }
        let ctx = &mut self.ctx;
        self.canvas.typesetter.use_font(ctx.font);
        ctx.refresh_outdated();

        let (mut has_particles, mut has_more_to_do) = (false, false);
        if ctx.frozen {
            ctx.physics.hold(&mut ctx.world, &ctx.assets);
        } else {
            animation::pose(&mut ctx.world);
            tween::step(&mut ctx.world);
            ctx.physics.step(&mut ctx.world, &ctx.assets);
            has_particles = particles::step(&mut ctx.world);
            has_more_to_do = !ctx.physics.is_asleep() || tween::any(&ctx.world);
        }
        has_more_to_do |= animation::advance(&ctx.world, ctx.frozen);
        deform::settle(&mut ctx.world);
        ctx.audio.step(&ctx.world, ctx.main_camera().map(|camera| camera.place));

        ctx.picker.get_mut().note(&mut ctx.world);
        let (mut moved, mut checksum) = (false, self.checksum.as_mut().filter(|checksum| checksum.covers(ctx.ticks)));
        ctx.world.settle(|matrix| {
            moved = true;
            if let Some(checksum) = &mut checksum {
                checksum.note(matrix);
            }
        });
        ctx.ticks += 1;
        self.in_motion = moved || has_particles;
        let busy = self.in_motion || !events.is_empty() || has_more_to_do;
        #[cfg(feature = "import")]
        let busy = busy || ctx.loader.is_busy();
        self.at_rest = ctx.resting && !busy && ctx.input.is_idle() && ctx.ui.is_idle();

        if let Some(checksum) = checksum {
            checksum.end_tick(ctx.rng.state(), || self.game.state(ctx));
        }
        self.record_tick();
    }

    /// Ends the run: the game's last chance to save, the saves' last try, and the end of the recording.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn close(&mut self) -> crate::Result {
        self.close_timeline();
        self.game.close(&mut self.ctx);
        self.ctx.saves.retry();
        self.recorder.as_ref().map_or(Ok(()), |recorder| recorder.borrow_mut().close())
    }

    /// Offers each event to the UI, and gives the game what the UI leaves.
    fn take_in(&mut self, events: &[Event]) {
        self.ctx.input.begin_tick();
        self.ctx.ui.begin_tick();
        self.ctx.went_back = false;
        // Most ticks have no events, or only turn the view, and never build the tree.
        let mut built = false;
        for event in events {
            self.ctx.apply(event);
            if !built && !matches!(event, Event::Look(_)) || matches!(event, Event::Resize(_)) {
                self.lay_out(false);
                self.ctx.ui.forget_missing(&self.tree);
                built = true;
            }
            let Context { ui, input, .. } = &mut self.ctx;
            let used = ui.handle(event, &mut self.tree, &mut self.canvas.typesetter, input);
            input.apply(event, used);
            self.is_overlay_toggled ^= matches!(event, Event::KeyDown { key: Key::F3, repeat: false, .. });
        }
        if built {
            self.ctx.ui.note_highlights(&self.tree);
        }
    }

    /// Brings `tree` up to date with the game's state.
    pub fn lay_out(&mut self, painting: bool) {
        let (game, ctx) = (&*self.game, &self.ctx);
        Ui::build(&mut self.tree, ctx.ui_environment(), &mut self.canvas, painting, |ui| Self::describe(game, ctx, ui));
    }

    /// The game's UI, and the engine's dialog over it.
    pub(super) fn describe(game: &dyn Game, ctx: &Context, ui: &mut Ui) {
        game.ui(ctx, ui);
        ctx.backup.iter().for_each(|dialog| dialog.ui(ctx, ui));
    }

    /// Whether more ticks would change nothing, until an event comes.
    pub fn is_at_rest(&self) -> bool {
        self.at_rest
    }

    pub fn state(&self) -> serde_json::Value {
        self.game.state(&self.ctx)
    }
}
