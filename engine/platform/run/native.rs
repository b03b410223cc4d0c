//! Starting on the desktop, with or without a window.

use std::any::Any;

use serde_json::{Value, json};
use winit::event_loop::EventLoop;

use super::{headless, replaying};
use crate::{
    App, Context, Error, Game, Options, Result,
    app::{Hashing, Session, Start},
    platform::{
        screen::Screen,
        system::{Shell, console, crash, files, finish, spool, store, watched::Watched},
        window::Windowed,
    },
    script::{Driver, Line},
    storage::Memory,
};

const NO_DISPLAY: &str = "can't open a window. Run this on a desktop with X11 or Wayland (on Debian or Ubuntu, install \
    `libxkbcommon-x11-0 libxcursor1 libxi6`, and `xvfb` for a virtual display), or use --headless with --script";

pub(super) fn run(app: App, options: Options) -> Result {
    super::start_logging();
    let mut watched = Watched::find();
    if let Err(why) = check(&options, watched.is_some()) {
        clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{why}\n")).exit();
    }
    // A script in a file is run afresh by each build, until it passes and so ends the watcher.
    let is_played = options.script.as_ref().map_or(!options.headless, |script| script == "-");
    let resumed = watched.as_mut().filter(|_| is_played).and_then(|watched| watched.resume(&app));
    let is_resumed = resumed.is_some();
    let mut replay = if is_resumed { resumed } else { replaying::open(&app, &options)? };
    if let (Some(replay), Some(path)) = (&mut replay, &options.to_script) {
        return replaying::write_script(&app, &options, replay, path);
    }
    let script = options.script.as_deref().map(files::Script::open).transpose()?;
    let event_loop = (!options.headless).then(open_display).transpose()?;
    let mut driver = script.map(|script| script.driver(event_loop.as_ref().map(EventLoop::create_proxy)));

    let saves = store::Folder::new(&app, &options);
    crash::leave_files_beside(saves.path.clone());
    let hashing = if options.record.is_some() { Hashing::EveryTick } else { Hashing::EverySecond };
    let mut session = match &replay {
        Some(replay) => replay.begin(&app),
        None => Session::new(&app, Start::new(&app, &options), Box::new(saves), hashing),
    };
    session.has_timeline = options.timeline || watched.is_some();
    record(&options, &mut session)?;
    // A trace is too large to keep in memory as well as in its file.
    if watched.is_some() || options.record.is_some() && !options.trace {
        session.keep_whole();
    }
    if let Some(replay) = replay.take_if(|replay| !is_resumed && !replaying::is_handed_over(replay, &options)) {
        driver = Some(Driver::replaying(replay));
    }
    let verdict = replay.map_or(Ok(()), |replay| {
        let was_paused = watched.as_ref().filter(|_| is_resumed).map(|watched| watched.moment.is_paused);
        let is_paused = was_paused.unwrap_or_else(|| replaying::starts_paused(&replay, &options));
        replaying::hand_over(replay, &mut session, &options, is_paused)
    });

    let (session, driver, mut screen) = drive(app, &options, session, driver, event_loop, watched)?;
    match driver.filter(|driver| driver.replay.is_some()) {
        Some(driver) => driver.conclude(&session, &mut screen)?,
        None if options.record.is_some() => Driver::print_hash(&session, &mut screen)?,
        None => {}
    }
    verdict
}

impl App {
    /// Lets a program play a new game, with no saves. `player` looks at the game and gives the next line of a script,
    /// or `None` to stop, so it can do only what a person could. Gives the run's `ticks`, `hash` and last `state`.
    /// Not on the web.
    ///
    /// # Panics
    ///
    /// If `G` is not the game that this app runs.
    pub fn play<G: Game>(
        self,
        options: Options,
        mut player: impl FnMut(&Context, &G) -> Option<String> + 'static,
    ) -> Result<Value> {
        super::start_logging();
        let event_loop = (!options.headless).then(open_display).transpose()?;
        let driver = Driver::script(move |session| {
            let game = (&*session.game as &dyn Any).downcast_ref().expect("the player is for this app's game");
            player(&session.ctx, game).map_or(Line::End, |line| Line::Text(Ok(line)))
        });
        let start = Start { seed: options.seed.unwrap_or(0), ..Start::new(&self, &options) };
        let mut session = Session::new(&self, start, Box::<Memory>::default(), Hashing::EveryTick);
        record(&options, &mut session)?;
        let (session, ..) = drive(self, &options, session, Some(driver), event_loop, None)?;
        Ok(json!({ "ticks": session.ctx.ticks, "hash": session.hash(), "state": session.state() }))
    }
}

/// Does what `--record` and `--trace` ask, before the first tick.
fn record(options: &Options, session: &mut Session) -> Result {
    if options.trace {
        session.trace.get_or_insert_default();
    }
    options.record.as_deref().map_or(Ok(()), |path| spool::RecordingFile::attach(path, session))
}

/// Runs a session to its end, in a window if there is a display to open it on.
fn drive(
    app: App,
    options: &Options,
    mut session: Session,
    mut driver: Option<Driver>,
    event_loop: Option<EventLoop<()>>,
    watched: Option<Watched>,
) -> Result<(Session, Option<Driver>, Screen)> {
    let (mut screen, outcome);
    if let Some(event_loop) = event_loop {
        console::close_if_own();
        let shell = Shell::new(event_loop.create_proxy(), watched);
        let mut windowed = Windowed::new(app, options.clone(), session, driver, shell);
        let ended = event_loop.run_app(&mut windowed);
        outcome = windowed.outcome.and(ended.map_err(|error| Error::Platform(format!("the window failed: {error}"))));
        Windowed { session, driver, screen, .. } = windowed;
    } else {
        screen = Screen::new(options);
        let played =
            driver.as_mut().map_or(Ok(()), |driver| headless::run(options, &mut session, driver, &mut screen, watched));
        outcome = played.and(finish(&mut session));
    }
    outcome.map(|()| (session, driver, screen))
}

/// Why these flags don't go together, if they don't.
fn check(options: &Options, is_watched: bool) -> Result<(), &'static str> {
    let Options { headless, script, record, replay, until, to_script, trace, wav, .. } = options;
    if replay.is_some() && script.is_some() && until.is_none() {
        Err("--replay needs --until, to say where --script takes over")
    } else if replay.is_none() && (until.is_some() || to_script.is_some()) {
        Err("--until and --to-script need --replay")
    } else if to_script.is_some() && (script.is_some() || record.is_some() || wav.is_some()) {
        Err("--to-script can't be used with --script, --record or --wav")
    } else if is_watched && record.is_some() {
        Err("--record can't be used under misket-watch, which keeps the recording itself")
    } else if *trace && record.is_none() {
        Err("--trace needs --record")
    } else if *headless && script.is_none() && replay.is_none() {
        Err("--headless needs --script or --replay, since nobody is there to play")
    } else if !headless && wav.is_some() {
        Err("--wav needs --headless")
    } else {
        Ok(())
    }
}

fn open_display() -> Result<EventLoop<()>> {
    // winit panics, rather than fails, when it can't load the keyboard library.
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let opened = std::panic::catch_unwind(|| EventLoop::new().ok());
    std::panic::set_hook(hook);
    opened.ok().flatten().ok_or(Error::Platform(NO_DISPLAY.into()))
}
