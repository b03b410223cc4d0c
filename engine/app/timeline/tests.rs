//! The timeline, worked by scripts.

use std::{cell::RefCell, rc::Rc};

use serde_json::{Value, json};

use super::Timeline;
use crate::{
    App, Context, Game, Options, Save,
    app::{Hashing, Recording, Replay, Session, Start, rig::Rig},
    input::Key,
    physics::Body,
    scene::{Name, Transform},
    storage::{Answer, Memory, Request, Store},
};

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Coins(u32);

impl Save for Coins {
    const NAME: &'static str = "coins";
}

/// W walks, and C saves a coin. So does closing.
struct Miner(hecs::Entity, Coins);

impl Game for Miner {
    fn new(ctx: &mut Context) -> Self {
        ctx.world.spawn((Transform::IDENTITY, Name("Rock".into())));
        Self(ctx.world.spawn((Transform::IDENTITY, Name("Miner".into()), Body::kinematic(), 7_u8)), ctx.saves.load())
    }

    fn update(&mut self, ctx: &mut Context) {
        ctx.world.get_mut::<Transform>(self.0).unwrap().position.x += f32::from(ctx.input.held(Key::KeyW));
        if ctx.input.pressed(Key::KeyC) {
            self.close(ctx);
        }
    }

    fn close(&mut self, ctx: &mut Context) {
        self.1 = ctx.saves.update(|coins: &mut Coins| coins.0 += 1);
    }

    fn state(&self, ctx: &Context) -> Value {
        json!({ "x": ctx.world.global(self.0).unwrap().position.x, "coins": self.1.0, "width": ctx.size().x })
    }
}

#[derive(Clone, Default)]
struct Disk(Rc<RefCell<Memory>>);

impl Store for Disk {
    fn ask(&mut self, request: Request) -> Answer {
        self.0.borrow_mut().ask(request)
    }
}

impl Disk {
    fn coins(&self) -> Value {
        self.0.borrow().0["coins"].parse::<Value>().unwrap()["data"].take()
    }
}

/// Twelve seconds of walking, with a coin after one and after eleven, under an open timeline.
fn opened() -> (Rig, Disk) {
    let (app, disk) = (App::new::<Miner>("Test"), Disk::default());
    let session =
        Session::new(&app, Start::new(&app, &Options::default()), Box::new(disk.clone()), Hashing::EverySecond);
    let mut rig = Rig { session, ..Rig::new::<Miner>(64.0, 64.0) };
    rig.session.has_timeline = true;
    rig.play("down KeyW; wait 1; key KeyC; wait 10; key KeyC; wait 0.95; key F9");
    (rig, disk)
}

/// Plays a line, and waits for the playhead to get where that sends it.
#[track_caller]
fn go(rig: &mut Rig, line: &str) -> Value {
    rig.play(&format!("{line}; wait-until Paused 600"))
}

#[test]
fn it_opens_only_in_a_run_that_asks_for_it() {
    let mut rig = Rig::new::<Miner>(64.0, 64.0);
    rig.play("key F9");
    assert!(Timeline::of(&rig.session).is_none());
}

#[test]
fn it_pauses_steps_and_scrubs_and_closes_on_the_game_as_it_was() {
    let (mut rig, disk) = opened();
    let game = |x: f32, coins: u32| json!({ "x": x, "coins": coins, "width": 1280.0 });
    assert_eq!(rig.play("wait 1"), json!({ "tick": 720, "ticks": 720, "game": game(720.0, 2) }));
    assert_eq!(go(&mut rig, "key ArrowRight"), json!({ "tick": 721, "ticks": 721, "game": game(721.0, 2) }));
    assert_eq!(go(&mut rig, "click \"Ten seconds back\"")["game"], game(121.0, 1));
    assert_eq!(go(&mut rig, "key ArrowLeft")["game"], game(120.0, 1));
    assert_eq!(go(&mut rig, "key Home")["game"], game(0.0, 0));
    assert_eq!(go(&mut rig, "key Space; expect Playing; wait 1.983; click Pause")["game"], game(120.0, 1));
    // The lanes run from 86 to 1256.
    assert_eq!(go(&mut rig, "drag 100 690 671 690")["tick"], 361);
    assert_eq!(go(&mut rig, "wheel 99; click 1256 690")["tick"], 376);
    assert_eq!(disk.coins(), 2);

    // W came up while the timeline had the keyboard.
    let state = rig.play("resize 900 600; key F9; wait 1; key KeyC");
    assert_eq!((state, disk.coins()), (json!({ "x": 721.0, "coins": 3, "width": 900.0 }), json!(3)));
}

#[test]
fn a_branch_plays_on_from_the_past_and_never_touches_a_real_save() {
    let (mut rig, disk) = opened();
    go(&mut rig, "key PageUp");
    let state = rig.play("click \"Take over\"; wait 1; key KeyC; key KeyC; key KeyC");
    assert_eq!(state, json!({ "x": 120.0, "coins": 4, "width": 1280.0 }));

    let app = App::new::<Miner>("Test");
    let mut replay = Replay::new(Recording::decode(&rig.session.recording().unwrap(), &app).unwrap());
    let mut again = replay.begin(&app);
    replay.fast_forward(&mut again);
    assert_eq!((again.state(), replay.forked_from()), (state, None));
    assert_eq!(rig.play("key F9")["ticks"], 183);
    rig.session.close().unwrap();
    assert_eq!(disk.coins(), 2);
}

#[test]
fn the_inspector_shows_names_components_events_and_saves_as_they_were() {
    let (mut rig, _) = opened();
    rig.play("expect Rock; click Search; type min; expect-not Rock; click Miner; expect \"position: 720.000, 0.000\"");
    rig.play("expect Body; expect Kinematic; expect \"And 1 that\"");
    go(&mut rig, "key PageUp");
    rig.play("expect \"position: 120.000\"; click State; expect \"/coins: 1\"; click Saves; expect \"coins: 1\"");
    rig.play("click Events; expect \"tick 62: Saved coins\"; expect \"tick 1: W ↓\"; expect-not \"tick 663\"");
}

#[test]
fn no_window_is_too_small_for_it() {
    let (mut rig, _) = opened();
    for size in ["1 1", "40 300", "300 40"] {
        rig.play(&format!("resize {size}; click 20 20; wheel 3; drag 0 0 30 290"));
        rig.screen.paint(&mut rig.session, 1.0, 1.0);
    }
    assert_eq!(rig.play("key F9")["coins"], 2);
}

#[test]
fn a_branch_of_a_run_that_has_no_limit_is_kept_whole() {
    let mut rig = Rig::new::<Miner>(1280.0, 720.0);
    rig.session.has_timeline = true;
    rig.session.keep_whole();
    rig.session.tick(&[crate::input::Event::Drop { name: "large".into(), bytes: vec![0; 8 << 20] }]);
    go(&mut rig, "wait 0.1; key F9; key ArrowLeft");
    rig.play("click \"Take over\"; wait 0.1");
    assert!(Timeline::of(&rig.session).is_none() && rig.session.recording().unwrap().len() > 16 << 20);
}
