//! The run that every session keeps, what a panic leaves of it, and what a replay says when it goes another way.

use std::{
    cell::Cell,
    panic::{AssertUnwindSafe, catch_unwind},
};

use serde_json::{Value, json};

use crate::{
    App, Context, Game, Options, Save,
    app::{
        Hashing, Recording, Replay, Session, Start,
        crash::{Remains, remains},
        rig::Rig,
    },
    input::{Event, Key},
    scene::{Name, Transform},
    storage::Memory,
};

thread_local! {
    /// Stands for an edit of the game.
    static STRIDE: Cell<f32> = const { Cell::new(1.0) };
}

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Divisor(u32);

impl Save for Divisor {
    const NAME: &'static str = "divisor";
}

/// Space takes a step, and Enter divides by a save.
struct Walker {
    fox: hecs::Entity,
    steps: f32,
    share: u32,
}

impl Game for Walker {
    fn new(ctx: &mut Context) -> Self {
        Self { fox: ctx.world.spawn((Transform::IDENTITY, Name("Fox".into()))), steps: 0.0, share: 0 }
    }

    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.pressed(Key::Space) {
            self.steps += STRIDE.get();
            ctx.world.get_mut::<Transform>(self.fox).unwrap().position.x = self.steps;
        }
        if ctx.input.pressed(Key::Enter) {
            self.share = 12 / (ctx.saves.load::<Divisor>().0 ^ 7);
        }
    }

    fn state(&self, ctx: &Context) -> Value {
        json!({ "fox": { "steps": self.steps }, "share": self.share, "held": ctx.input.held(Key::KeyW) })
    }
}

fn app() -> App {
    App::new::<Walker>("Test")
}

/// A run that nobody has asked to record.
fn kept(divisor: u32) -> Rig {
    let saves = Memory([("divisor".into(), json!({ "version": 1, "data": divisor }).to_string())].into());
    let session = Session::new(&app(), Start::new(&app(), &Options::default()), Box::new(saves), Hashing::EverySecond);
    Rig { session, ..Rig::new::<Walker>(100.0, 100.0) }
}

fn replayed(bytes: &[u8], until: Option<f64>) -> (Replay, Session) {
    let mut replay = Replay::new(Recording::decode(bytes, &app()).unwrap());
    until.into_iter().for_each(|seconds| replay.end_at(seconds));
    let mut session = replay.begin(&app());
    replay.fast_forward(&mut session);
    (replay, session)
}

#[test]
fn a_kept_run_replays_and_names_the_second_in_which_another_game_leaves_it() {
    let mut rig = kept(1);
    let state = rig.play("key Enter; wait 2.5; key Space; wait 2");
    let bytes = rig.session.recording().unwrap();
    let (replay, session) = replayed(&bytes, None);
    assert_eq!((replay.forked_from(), session.state(), session.recording()), (None, state, Some(bytes.clone())));

    STRIDE.set(2.0);
    let error = replayed(&bytes, None).0.verdict().unwrap_err().to_string();
    assert!(error.starts_with("from tick 120 ") && error.contains("between 2.00 s and 3.00 s"), "{error}");
}

#[test]
fn a_trace_names_the_tick_the_entity_and_the_field() {
    let mut rig = Rig::new::<Walker>(100.0, 100.0);
    rig.session.trace = Some(Default::default());
    rig.play("wait 1.5; key Space; wait 1");
    let bytes = rig.session.recording().unwrap();
    assert_eq!(replayed(&bytes, None).0.forked_from(), None);

    STRIDE.set(2.5);
    let error = replayed(&bytes, None).0.verdict().unwrap_err().to_string();
    let position = r#"("Fox") position is [2.5, 0, 0], and was recorded as [1, 0, 0]"#;
    for words in ["from tick 90 ", position, "state /fox/steps is 2.5, and was recorded as 1.0"] {
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_panic_leaves_its_own_tick_with_the_save_that_was_read_in_it() {
    // The second is a tick that would have ended with a hash.
    for ticks in [100, 119] {
        let mut rig = kept(7);
        (0..ticks).for_each(|_| rig.session.tick(&[]));
        assert!(catch_unwind(AssertUnwindSafe(|| rig.play("key Enter"))).is_err());
        let Remains::Recording(bytes) = remains("oops") else { panic!("there is no recording") };

        let (mut replay, mut session) = replayed(&bytes, None);
        assert_eq!((session.ctx.ticks, replay.recording.crash.as_deref()), (ticks, Some("oops")));
        assert!(catch_unwind(AssertUnwindSafe(|| replay.tick(&mut session))).is_err());
        assert!(matches!(remains("again"), Remains::Nothing), "a replay is in a file already");
    }
}

#[test]
fn a_run_that_outgrows_its_memory_is_forgotten_and_plays_on() {
    let large = Event::Drop { name: "large".into(), bytes: vec![0; 2000] };
    for (event, count) in [(Event::MouseLeave, 200), (large, 1)] {
        let mut rig = kept(1);
        rig.session.recorder.as_ref().unwrap().borrow_mut().limit = 4000;
        (0..count).for_each(|_| rig.session.tick(std::slice::from_ref(&event)));
        assert_eq!(rig.play("key Space")["fox"]["steps"], 1.0);
        assert!(rig.session.recording().is_none() && matches!(remains("oops"), Remains::TooLong));
    }
}

#[test]
fn a_player_takes_over_with_nothing_held_and_with_the_saves_that_were_yet_to_be_read() {
    let mut rig = kept(3);
    rig.play("down KeyW; wait 2; key Enter; wait 1");
    let (replay, mut session) = replayed(&rig.session.recording().unwrap(), Some(-2.0));
    assert_eq!((session.ctx.ticks, &session.state()["held"]), (62, &json!(true)));

    replay.let_go(&mut session);
    session.owed = replay.recording.handover(&session);
    rig.session = session;
    let state = rig.play("key Enter");
    assert_eq!(state, json!({ "fox": { "steps": 0.0 }, "share": 3, "held": false }));
    assert_eq!(replayed(&rig.session.recording().unwrap(), None).1.state(), state);
}

#[test]
fn a_replay_leaves_the_clipboard_and_the_screen_alone() {
    struct Asking;

    impl Game for Asking {
        fn new(_: &mut Context) -> Self {
            Self
        }

        fn update(&mut self, ctx: &mut Context) {
            ctx.copy("old");
            ctx.set_fullscreen(true);
            ctx.input.wants_paste = true;
        }
    }

    let requests = |ctx: &Context| (ctx.ui.copied.clone(), ctx.input.wants_paste, ctx.wants_fullscreen);
    let (mut rig, app) = (Rig::new::<Asking>(64.0, 64.0), App::new::<Asking>("Test"));
    rig.play("wait 0.1");
    assert_eq!(requests(rig.ctx()), (Some("old".into()), true, Some(true)));
    let mut replay = Replay::new(Recording::decode(&rig.session.recording().unwrap(), &app).unwrap());
    let mut session = replay.begin(&app);
    replay.fast_forward(&mut session);
    assert_eq!(requests(&session.ctx), (None, false, None));
}
