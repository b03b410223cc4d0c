//! A board in play: the try, its clock, its hints, and how it ends.

mod hud;
mod layout;
mod panels;

use layout::Layout;
use misket::prelude::*;

use crate::{
    EFFORT_PER_TICK, Gesture, Lesson, Move, Pointing, Puzzle, Table, Task, TooHard,
    advice::{Advice, advise},
    dialogs::Dialog,
    gesture::{Gestures, bind_keys},
    kit::{Go, Kit},
    look::{CONFETTI_SECONDS, Look, hand},
    progress::{CHAPTER, InHand, Source, Used, chapter_of},
};

const TICKS_PER_SECOND: u32 = 60;
/// The clock is heard for this many seconds at the end.
const HURRY_SECONDS: u32 = 10;
/// The longest that a win or being stuck waits for the picture to catch up, in seconds.
const PATIENCE: f32 = 3.0;
/// When each star of a win lands, in seconds.
const STAR_TIMES: [f32; 3] = [0.4, 0.72, 1.04];

type Search<P> = Task<Result<Advice<Move<P>>, TooHard>>;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Playing,
    /// Play goes on under a panel that says what is wrong.
    Troubled(Trouble),
    Paused,
    TimeUp,
    /// Won, while the picture catches up.
    Winning,
    /// Since this time.
    Won(f32),
}

#[derive(Clone, Copy, PartialEq)]
enum Trouble {
    Stuck,
    /// There was last a win after this many moves.
    DeadEnd(usize),
    Hopeless,
    TooHard,
}

/// A button beside the board.
#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Undo,
    Restart,
    Hint,
    Pause,
}

pub struct Play<P: Puzzle> {
    source: Source,
    par: Option<u32>,
    used: Used,
    table: Table<P::Board>,
    picture: P,
    phase: Phase,
    gestures: Gestures,
    /// This tick's gestures. It is kept for its memory.
    found: Vec<Gesture>,
    /// A hint on its way, and whether the player asked for it.
    search: Option<(Search<P>, bool)>,
    /// The table's revision as last seen, and when it came.
    seen: (u32, f32),
    /// What the save holds.
    kept: (u32, Used),
    /// The last tool to be used, and when.
    last_tool: (Tool, f32),
    /// Part of the tools' ids. Raising it takes the focus off them, which gives the arrows back to the board.
    tool_set: usize,
}

impl<P: Puzzle> Play<P> {
    pub fn new(kit: &Kit<P>, ctx: &mut Context, held: &InHand<Move<P>>) -> Self {
        let mut table = held.table::<P>().expect("a board in hand is new, or was checked as it was loaded");
        table.chapter = held.source.chapter();
        table.area = Layout::new(Look::new(P::THEME, ctx), lesson::<P>(held.source).is_some()).board;
        ctx.world.clear();
        ctx.audio.play(kit.chimes.begin);
        bind_keys(ctx);
        let mut play = Self {
            source: held.source,
            par: held.par,
            used: held.used,
            picture: P::new(ctx, &table, kit.sounds),
            phase: Phase::Playing,
            gestures: Gestures::default(),
            found: Vec::new(),
            search: None,
            seen: (table.revision, ctx.time()),
            kept: (table.revision, held.used),
            last_tool: (Tool::Pause, f32::MIN),
            tool_set: 0,
            table,
        };
        play.teach();
        play
    }

    pub fn source(&self) -> Source {
        self.source
    }

    /// Whether the board takes moves.
    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Troubled(_))
    }

    /// Whether another tick would change anything by itself.
    pub fn is_busy(&self, kit: &Kit<P>, ctx: &Context) -> bool {
        match self.phase {
            Phase::Paused | Phase::TimeUp => false,
            Phase::Winning => true,
            Phase::Won(since) => ctx.time() < since + CONFETTI_SECONDS,
            Phase::Playing | Phase::Troubled(_) => {
                let is_pointing = self.table.hint.is_some() && !kit.drift.has_stopped();
                let is_bouncing = ctx.time() < self.seen.1.max(self.last_tool.1) + hud::BOUNCE_SECONDS;
                let is_working = self.search.is_some() || self.seconds_left(kit).is_some();
                is_pointing || is_bouncing || is_working || !self.picture.is_still(ctx)
            }
        }
    }

    /// What a win would earn now.
    fn stars(&self) -> u8 {
        self.used.stars(self.table.count(), self.par)
    }

    fn time_limit(&self) -> Option<u32> {
        self.source.level().and_then(P::seconds)
    }

    /// Rounded up, if the clock is on.
    fn seconds_left(&self, kit: &Kit<P>) -> Option<u32> {
        let limit = self.time_limit().filter(|_| !kit.progress.record.no_clock)?;
        Some(limit.saturating_sub(self.used.ticks / TICKS_PER_SECOND))
    }

    /// A stopped clock gives no time to think.
    fn is_covered(&self, kit: &Kit<P>) -> bool {
        self.phase == Phase::Paused && self.seconds_left(kit).is_some()
    }

    pub fn update(&mut self, kit: &mut Kit<P>, ctx: &mut Context) -> Option<Go<P::Board>> {
        let go = match self.phase {
            Phase::Playing | Phase::Troubled(_) => {
                self.take_input(kit, ctx);
                self.run_clock(kit, ctx);
                None
            }
            Phase::Winning => None,
            Phase::Paused | Phase::TimeUp | Phase::Won(_) => self.answer_dialog(kit, ctx),
        };
        if matches!(self.phase, Phase::Paused | Phase::TimeUp) {
            ctx.freeze();
        } else {
            self.picture.update(ctx, &self.table);
            self.judge(kit, ctx);
        }
        go
    }

    /// Follows the window's size, which may change under a dialog too.
    pub fn fit(&mut self, ctx: &Context) {
        self.table.area = Layout::new(Look::new(P::THEME, ctx), lesson::<P>(self.source).is_some()).board;
    }

    fn enter(&mut self, ctx: &mut Context, phase: Phase) {
        self.cancel_press(ctx);
        (self.phase, self.tool_set) = (phase, self.tool_set + 1);
        if phase == Phase::Playing { bind_keys(ctx) } else { ctx.input.bindings.clear() }
    }

    fn cancel_press(&mut self, ctx: &mut Context) {
        if let Some(cancel) = self.gestures.cancel() {
            self.picture.gesture(ctx, &mut self.table, cancel);
        }
    }

    fn take_input(&mut self, kit: &mut Kit<P>, ctx: &mut Context) {
        self.gestures.read(ctx, &mut self.found);
        for gesture in self.found.drain(..) {
            let is_due = matches!(gesture, Gesture::Release(_) | Gesture::Cancel);
            if !self.table.is_won() {
                self.picture.gesture(ctx, &mut self.table, gesture);
            } else if is_due {
                self.picture.gesture(ctx, &mut self.table, Gesture::Cancel);
            }
        }
        if self.table.is_won() {
            return;
        }
        if let Some(tool) = self.tool_asked_for(ctx) {
            self.cancel_press(ctx);
            self.last_tool = (tool, ctx.time());
            self.use_tool(kit, ctx, tool);
        }
        if let Phase::Troubled(trouble) = self.phase {
            self.answer_trouble(kit, ctx, trouble);
        }
    }

    fn use_tool(&mut self, kit: &mut Kit<P>, ctx: &mut Context, tool: Tool) {
        match tool {
            Tool::Undo if self.table.undo().is_some() => self.rewound(ctx, kit.chimes.undo),
            Tool::Undo => {}
            Tool::Restart => self.restart(kit, ctx),
            Tool::Hint => {
                self.tool_set += 1;
                self.seek(true);
            }
            Tool::Pause => {
                ctx.audio.play(kit.chimes.click);
                self.pause(kit, ctx);
            }
        }
    }

    fn rewound(&mut self, ctx: &mut Context, sound: SoundHandle) {
        ctx.audio.play(sound);
        if self.phase != Phase::Playing {
            self.enter(ctx, Phase::Playing);
        }
        self.picture.rewound(ctx, &self.table);
    }

    fn restart(&mut self, kit: &Kit<P>, ctx: &mut Context) {
        self.table.restart();
        (self.used, self.tool_set) = (Used::default(), self.tool_set + 1);
        self.rewound(ctx, kit.chimes.restart);
    }

    fn pause(&mut self, kit: &mut Kit<P>, ctx: &mut Context) {
        self.enter(ctx, Phase::Paused);
        self.keep(kit, ctx);
    }

    fn run_clock(&mut self, kit: &mut Kit<P>, ctx: &mut Context) {
        if !self.is_open() || self.table.is_won() {
            return;
        }
        let Some(before) = self.seconds_left(kit) else {
            return self.used.no_clock |= self.time_limit().is_some();
        };
        if !ctx.is_active() {
            return self.pause(kit, ctx);
        }
        self.used.ticks = self.used.ticks.saturating_add(1);
        match self.seconds_left(kit) {
            Some(0) => {
                ctx.audio.play(kit.chimes.time_up);
                self.enter(ctx, Phase::TimeUp);
                kit.save(ctx, |progress| progress.put_down(self.source));
            }
            Some(left) if left < before && left <= HURRY_SECONDS => drop(ctx.audio.play(kit.chimes.tick)),
            _ => {}
        }
    }

    /// Starts the search for a hint.
    fn seek(&mut self, is_asked_for: bool) {
        let (board, states) = (self.table.board().clone(), self.table.states().to_vec());
        self.search = Some((Task::new(async move |effort| advise(&board, &states, effort).await), is_asked_for));
    }

    /// Shows the first move, where the lesson has a hand.
    fn teach(&mut self) {
        if self.table.moves().is_empty() && lesson::<P>(self.source).is_some_and(|lesson| lesson.has_hand) {
            self.seek(false);
        }
    }

    /// Takes in what the tick has done to the position.
    fn judge(&mut self, kit: &mut Kit<P>, ctx: &mut Context) {
        if self.seen.0 != self.table.revision {
            (self.seen, self.search) = ((self.table.revision, ctx.time()), None);
            if matches!(self.phase, Phase::Troubled(_)) {
                self.phase = Phase::Playing;
                bind_keys(ctx);
            }
            self.teach();
        }
        let has_caught_up = self.picture.is_still(ctx) || ctx.time() > self.seen.1 + PATIENCE;
        match self.phase {
            Phase::Playing | Phase::Troubled(_) if self.table.is_won() => {
                self.enter(ctx, Phase::Winning);
                kit.save(ctx, |progress| {
                    progress.record.win(self.source, self.stars());
                    progress.put_down(self.source);
                });
            }
            Phase::Playing if has_caught_up && P::is_stuck(self.table.board(), self.table.state()) => {
                self.trouble(kit, ctx, Trouble::Stuck);
            }
            Phase::Winning if has_caught_up => {
                ctx.audio.play(kit.chimes.win);
                self.enter(ctx, Phase::Won(ctx.time()));
            }
            Phase::Won(since) => {
                let lands = |&star: &usize| ((ctx.time() - since - STAR_TIMES[star]) / TICK).round() == 0.0;
                if let Some(star) = (0..usize::from(self.stars())).find(lands) {
                    ctx.audio.play(kit.chimes.stars[star]);
                }
            }
            _ => self.take_advice(kit, ctx),
        }
        let is_news = self.kept.0 != self.table.revision || self.kept.1.hint != self.used.hint;
        if is_news && !self.gestures.is_pressing() {
            self.keep(kit, ctx);
        }
    }

    fn trouble(&mut self, kit: &Kit<P>, ctx: &mut Context, trouble: Trouble) {
        ctx.audio.play(kit.chimes.trouble);
        self.enter(ctx, Phase::Troubled(trouble));
    }

    fn take_advice(&mut self, kit: &Kit<P>, ctx: &mut Context) {
        let Some((search, is_asked_for)) = &mut self.search else { return };
        let (Some(advice), is_asked_for) = (search.advance(EFFORT_PER_TICK), *is_asked_for) else { return };
        self.search = None;
        self.used.hint |= is_asked_for && matches!(advice, Ok(Advice::Play(_) | Advice::GoBack(_)));
        match advice {
            Ok(Advice::Play(step)) => {
                self.table.hint = Some(step);
                if is_asked_for {
                    ctx.audio.play(kit.chimes.hint);
                }
            }
            Ok(Advice::GoBack(moves)) => self.trouble(kit, ctx, Trouble::DeadEnd(moves)),
            Ok(Advice::Hopeless) => self.trouble(kit, ctx, Trouble::Hopeless),
            Err(_) => self.trouble(kit, ctx, Trouble::TooHard),
        }
    }

    /// Saves the try, if there is anything new in it. A board that has only been looked at displaces no other.
    pub fn keep(&mut self, kit: &mut Kit<P>, ctx: &mut Context) {
        let now = (self.table.revision, self.used);
        let is_begun = !self.table.moves().is_empty() || self.used.hint || kit.progress.in_hand(self.source).is_some();
        if std::mem::replace(&mut self.kept, now) != now
            && is_begun
            && !self.table.is_won()
            && self.phase != Phase::TimeUp
        {
            let fresh = InHand::fresh(self.source, self.table.board(), self.par);
            kit.save(ctx, |progress| {
                progress.hold(InHand { moves: self.table.moves().to_vec(), used: self.used, ..fresh })
            });
        }
    }

    fn answer_trouble(&mut self, kit: &Kit<P>, ctx: &mut Context, trouble: Trouble) {
        if let Some(booster) = P::BOOSTER.filter(|_| ctx.ui.clicked("boost") && !self.used.booster) {
            self.used.booster = true;
            self.table.boost(booster.apply);
            self.rewound(ctx, kit.chimes.boost);
        } else if let (Trouble::DeadEnd(moves), true) = (trouble, ctx.ui.clicked("go back")) {
            self.table.rewind(moves);
            self.rewound(ctx, kit.chimes.restart);
        } else if ctx.ui.clicked("never mind") {
            ctx.audio.play(kit.chimes.click);
            self.enter(ctx, Phase::Playing);
        }
    }

    fn answer_dialog(&mut self, kit: &mut Kit<P>, ctx: &mut Context) -> Option<Go<P::Board>> {
        if ctx.ui.clicked("resume") || ctx.ui.dismissed("pause") {
            self.enter(ctx, Phase::Playing);
        } else if ctx.ui.clicked("again") {
            self.restart(kit, ctx);
        } else if ctx.ui.clicked("clock off") {
            kit.save(ctx, |progress| progress.record.no_clock = true);
            self.enter(ctx, Phase::Playing);
        } else if ctx.ui.clicked("share") {
            return Some(Go::Open(Dialog::share(self.table.board())));
        } else if ctx.ui.clicked("next") {
            return Some(match self.source {
                Source::Level(level) if level % CHAPTER == 0 => Go::Ending(chapter_of(level)),
                Source::Level(level) => Go::Start(Source::Level(level + 1)),
                other => Go::Start(other),
            });
        }
        None
    }

    pub fn draw(&self, kit: &Kit<P>, ctx: &Context, canvas: &mut Canvas) {
        if self.is_covered(kit) {
            return;
        }
        self.picture.draw(ctx, &self.table, canvas);
        if let Some(step) = self.table.hint.filter(|_| self.is_open() && !self.gestures.is_pressing()) {
            hand(canvas, Look::new(P::THEME, ctx), self.picture.pointing(&self.table, step), kit.drift.at(canvas));
        }
    }

    /// Adds to `state`, and returns the name of the screen.
    pub fn summarise(&self, kit: &Kit<P>, state: &mut Value) -> &'static str {
        let is_won = self.table.is_won();
        state["level"] = self.source.level().into();
        state["board"] = self.table.board().to_string().into();
        state["par"] = self.par.into();
        state["moves"] = self.table.moves().len().into();
        state["won"] = is_won.into();
        state["stars"] = if is_won { self.stars() } else { 0 }.into();
        state["hint"] = json!(self.table.hint);
        state["hand"] = json!(self.table.hint.map(|step| match self.picture.pointing(&self.table, step) {
            Pointing::Tap(at) => vec![at],
            Pointing::Drag(points) => points.into(),
        }));
        if crate::picture::has_clock::<P>() {
            state["seconds"] = self.seconds_left(kit).into();
        }
        self.picture.summarise(&self.table, state);
        match self.phase {
            Phase::Playing | Phase::Winning => "play",
            Phase::Troubled(Trouble::Stuck) => "stuck",
            Phase::Troubled(_) => "no-hint",
            Phase::Paused => "pause",
            Phase::TimeUp => "time-up",
            Phase::Won(_) => "win",
        }
    }
}

fn lesson<P: Puzzle>(source: Source) -> Option<Lesson> {
    source.level().and_then(P::lesson)
}
