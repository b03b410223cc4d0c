mod keeping;
mod launching;

use glam::{Vec2, Vec3};
use serde_json::{Value, json};

use super::{
    rig::{Empty, Rig},
    *,
};
use crate::{
    Language,
    physics::{Body, Collider},
    scene::{Emitter, Transform, Tween},
    script::Driver,
};

/// Rests always, and jumps a marker along on Space by a random step.
struct Hopper(hecs::Entity);

impl Game for Hopper {
    fn new(ctx: &mut Context) -> Self {
        Self(ctx.world.spawn((Transform::IDENTITY,)))
    }

    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.pressed(crate::input::Key::Space) {
            ctx.world.get_mut::<Transform>(self.0).unwrap().position.x += ctx.rng.range(1.0..2.0);
        }
        ctx.rest();
    }
}

fn hash_of(seed: u64, script: &str) -> String {
    let mut rig = Rig::with::<Hopper>(Options { seed: Some(seed), ..Options::default() });
    rig.play(script);
    rig.session.hash().unwrap()
}

#[test]
fn the_hash_follows_what_matters_even_without_a_state() {
    let plain = hash_of(1, "key Space; wait 1");
    assert_eq!(plain, hash_of(1, "key Space; key KeyQ; wait 0.98"));
    assert_ne!(plain, hash_of(2, "key Space; wait 1"));
    assert_ne!(plain, hash_of(1, "wait 0.5; key Space; wait 0.5"));
}

#[test]
fn a_program_plays_through_the_same_door_as_a_script() {
    let options = Options { seed: Some(1), headless: true, ..Options::default() };
    let played = App::new::<Hopper>("Test").play(options, |ctx, hopper: &Hopper| match ctx.ticks() {
        _ if ctx.world.get::<Transform>(hopper.0).unwrap().position.x == 0.0 => Some("key Space".into()),
        1 => Some("wait 1".into()),
        _ => None,
    });
    assert_eq!(played.unwrap(), json!({ "ticks": 61, "hash": hash_of(1, "key Space; wait 1"), "state": {} }));
}

#[test]
fn commands_take_the_ticks_that_the_manual_says() {
    let mut rig = Rig::new::<Empty>(100.0, 100.0);
    for (line, ticks) in [("wait 1.5", 90), ("key Enter", 1), ("drag 1 1 9 9", 12), ("expect-not x", 0), ("# no", 0)] {
        let before = rig.ctx().ticks();
        rig.play(line);
        assert_eq!(rig.ctx().ticks() - before, ticks, "{line}");
    }
}

#[test]
fn a_damaged_recording_is_refused_and_one_cut_short_gives_its_whole_lines() {
    let mut rig = Rig::new::<Hopper>(100.0, 100.0);
    rig.play("key Space; click 5 5; resize 9 9; wait 1.1");
    let bytes = rig.session.recording().unwrap();
    let app = App::new::<Hopper>("Test");
    for length in 0..=bytes.len() {
        let lines = bytes[..length].iter().filter(|&&byte| byte == b'\n').count();
        let expected =
            if length == bytes.len() { Some(69) } else { [None, Some(0), Some(1), Some(2), Some(3), Some(60)][lines] };
        assert_eq!(Recording::decode(&bytes[..length], &app).ok().map(|recording| recording.ticks), expected);
    }
    let whole: Value = serde_json::from_slice(&bytes).unwrap();
    for (field, value, cause) in [
        ("misket_recording", json!(4), "newer version"),
        ("title", json!("Other"), "\"Other\""),
        ("ticks", json!(u64::MAX), "longer than"),
        ("ticks", json!(1), "make no sense"),
    ] {
        let mut changed = whole.clone();
        changed[field] = value;
        let error = Recording::decode(changed.to_string().as_bytes(), &app).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_recording_of_more_than_a_day_is_taken_and_one_of_format_1_finds_its_saves_without_settings() {
    let app = App::new::<Empty>("Test");
    let start = Start::new(&app, &Options::default());
    let (mut recorder, ticks) =
        (recording::Recorder::new(&app, &start, Hashing::EveryTick, Default::default()), 25 * 60 * 60 * 60);
    recorder.started(0);
    (0..ticks).for_each(|_| recorder.end_tick(0, std::iter::empty()));
    assert_eq!(Recording::decode(&recorder.bytes().unwrap(), &app).unwrap().ticks, ticks);

    #[derive(Default, serde::Serialize, serde::Deserialize)]
    struct Best(u32);

    impl crate::Save for Best {
        const NAME: &'static str = "best";
    }

    let saves = json!([{ "Ok": null }, { "Ok": r#"{"version": 1, "data": 7}"# }, { "Ok": null }]);
    let old = json!({
        "misket_recording": 1, "title": "Test", "start": start, "events": [], "saves": saves, "ticks": 0, "hash": "",
    });
    let (_, mut session) = Driver::replay(&app, old.to_string().as_bytes()).unwrap();
    assert_eq!((session.ctx.saves.load::<Best>().0, session.ctx.saves.take_notice()), (7, None));
}

#[test]
fn a_resting_game_sleeps_only_once_everything_has_stopped() {
    let disturbances: [fn(&mut Context); 3] = [
        |ctx| _ = ctx.world.spawn((Transform::IDENTITY, Emitter::burst(5, 0.5))),
        |ctx| _ = ctx.world.spawn((Transform::IDENTITY, Tween::to(Transform::at(1.0, 0.0, 0.0), 0.2).after(0.4))),
        |ctx| {
            ctx.world.spawn((Transform::at(0.0, -0.5, 0.0), Collider::cuboid(Vec3::ONE)));
            ctx.world.spawn((Transform::at(0.0, 1.0, 0.0), Collider::cuboid(Vec3::splat(0.5)), Body::dynamic()));
        },
    ];
    for disturb in disturbances {
        let mut rig = Rig::new::<Hopper>(100.0, 100.0);
        rig.play("wait 0.1");
        assert!(rig.session.is_at_rest());
        disturb(rig.ctx());
        rig.play("wait 0.2");
        assert!(!rig.session.is_at_rest());
        rig.play("wait 6");
        assert!(rig.session.is_at_rest());
    }
}

#[test]
fn a_spent_burst_takes_its_bare_entity_with_it() {
    let mut rig = Rig::new::<Empty>(100.0, 100.0);
    let bare = rig.ctx().world.spawn((Transform::IDENTITY, Emitter::burst(5, 0.5)));
    let owned = rig.ctx().world.spawn((Transform::IDENTITY, Emitter::burst(5, 0.5), 7_u8));
    rig.play("wait 0.5");
    assert!(rig.ctx().world.contains(bare));
    rig.play("wait 0.1");
    let world = &rig.ctx().world;
    assert!(!world.contains(bare) && world.contains(owned) && world.get::<Emitter>(owned).is_err());
}

#[test]
fn drawing_lies_between_the_last_two_ticks() {
    let mut rig = Rig::new::<Empty>(100.0, 100.0);
    let entity = rig.ctx().world.spawn((Transform::IDENTITY,));
    rig.play("wait 0.016");
    rig.ctx().world.get_mut::<Transform>(entity).unwrap().position.x = 4.0;
    rig.play("wait 0.016");
    assert_eq!(rig.ctx().world.drawn_at(entity, 0.25).unwrap().position, Vec3::X);
    rig.play("wait 0.016");
    assert_eq!(rig.ctx().world.drawn_at(entity, 0.25).unwrap().position, Vec3::X * 4.0);
}

#[test]
fn a_mirrored_parent_puts_its_grandchild_where_it_is_drawn() {
    let mut rig = Rig::new::<Empty>(100.0, 100.0);
    let world = &mut rig.ctx().world;
    let mirror = world.spawn((Transform::IDENTITY.scaled(Vec3::new(-1.0, 1.0, 1.0)),));
    let turned = world.spawn_child(mirror, (Transform::IDENTITY.rotated(glam::Quat::from_rotation_y(1.0)),)).unwrap();
    let tip = world.spawn_child(turned, (Transform::at(0.0, 0.0, 1.0),)).unwrap();
    rig.play("wait 0.016");
    let world = &rig.ctx().world;
    let expected = Vec3::new(-0.841_471, 0.0, 0.540_302);
    assert!(world.global(tip).unwrap().position.abs_diff_eq(expected, 1e-5));
    assert!(world.drawn_at(tip, 1.0).unwrap().position.abs_diff_eq(expected, 1e-5));
    let (parent, placed) = (world.global(mirror).unwrap(), world.global(turned).unwrap());
    assert!(placed.relative_to(&parent).rotation.abs_diff_eq(glam::Quat::from_rotation_y(1.0), 1e-5));
}

#[test]
fn a_flag_for_one_run_is_not_saved_with_another_setting() {
    let mut rig = Rig::with::<Empty>(Options { lang: Some(Language::English), ..Options::default() });
    rig.ctx().change_settings(|settings| settings.muted = true);
    assert_eq!((rig.ctx().settings().language, rig.ctx().settings().muted), (Language::English, true));
    assert_eq!(rig.ctx().saves.update(|_: &mut settings::Choices| {}).language, Language::Turkish);
    assert_eq!(rig.ctx().size(), Vec2::new(1280.0, 720.0));
}

#[test]
fn saved_settings_load_by_themselves_and_follow_another_window_but_for_this_runs_flags() {
    let shelf = crate::storage::tests::Shelf::default();
    let window = |options: Options| {
        let app = App::new::<Empty>("Test");
        Session::new(&app, Start::new(&app, &options), Box::new(shelf.clone()), Hashing::EverySecond)
    };
    let (mut first, mut second) = (window(Options::default()), window(Options { mute: true, ..Options::default() }));
    first.ctx.change_settings(|settings| settings.language = Language::English);
    assert_eq!(window(Options::default()).ctx.settings().language, Language::English);
    second.tick(&[crate::input::Event::SavesChanged]);
    assert_eq!((second.ctx.settings().language, second.ctx.settings().muted), (Language::English, true));
}

#[test]
fn silence_ends_when_a_device_plays_again() {
    let mut rig = Rig::new::<Empty>(200.0, 200.0);
    for (event, is_silent) in [(crate::input::Event::Silence, true), (crate::input::Event::Sound, false)] {
        rig.session.tick(&[event]);
        assert_eq!(rig.ctx().is_silent(), is_silent);
    }
}

#[test]
fn reduced_motion_follows_the_system_unless_the_player_has_set_it_the_other_way() {
    let mut rig = Rig::new::<Empty>(9.0, 9.0);
    let mut after = |system: bool, change: fn(&mut Settings)| {
        rig.session.tick(&[crate::input::Event::ReducedMotion(system)]);
        rig.ctx().change_settings(change);
        rig.ctx().settings().reduced_motion
    };
    assert!(after(true, |settings| settings.muted = true));
    assert!(!after(false, |_| {}), "another setting's change has fixed this one");
    assert!(!after(true, |settings| settings.reduced_motion = false));
    assert!(!after(false, |_| {}) && !after(true, |_| {}));
    assert!(after(true, |settings| settings.reduced_motion = true));
    assert!(!after(false, |_| {}));
}

#[test]
fn scenes_push_pop_and_switch() {
    struct Named(&'static str);

    impl Scene<u32> for Named {
        fn update(&mut self, updates: &mut u32, _: &mut Context) -> Next<u32> {
            *updates += 1;
            Next::Pop
        }

        fn state(&self, _: &u32, _: &Context, state: &mut Value) {
            state[self.0] = true.into();
        }
    }

    let (mut rig, mut scenes, mut updates) = (Rig::new::<Empty>(9.0, 9.0), Scenes::new(Named("menu")), 0);
    scenes.go(Next::Push(Box::new(Named("pause"))));
    assert_eq!(scenes.state(&0, rig.ctx()), json!({ "menu": true, "pause": true }));
    (0..3).for_each(|_| scenes.update(&mut updates, rig.ctx()));
    assert_eq!((scenes.state(&0, rig.ctx()), updates), (json!({ "menu": true }), 3));
    scenes.go(Next::Switch(Box::new(Named("play"))));
    assert_eq!(scenes.state(&0, rig.ctx()), json!({ "play": true }));
}

#[test]
fn a_frozen_world_stands_still_and_then_goes_on_as_it_would_have() {
    struct Pausable;

    impl Game for Pausable {
        fn new(ctx: &mut Context) -> Self {
            ctx.world.spawn((Transform::IDENTITY, Collider::sphere(1.0), Body::dynamic()));
            ctx.world.spawn((Transform::IDENTITY, Tween::to(Transform::at(9.0, 0.0, 0.0), 2.0)));
            Self
        }

        fn update(&mut self, ctx: &mut Context) {
            if ctx.input.held(crate::input::Key::KeyP) {
                ctx.freeze();
            }
        }

        fn state(&self, ctx: &Context) -> Value {
            ctx.world.query::<&Transform>().iter().map(|place| json!(place.position)).collect()
        }
    }

    let play = |script| Rig::new::<Pausable>(9.0, 9.0).play(script);
    assert_eq!(play("wait 0.5; down KeyP; wait 3"), play("wait 0.5"));
    assert_eq!(play("wait 0.5; down KeyP; wait 3; up KeyP; wait 0.5"), play("wait 1.016"));
    assert_ne!(play("wait 0.5"), play("wait 1"));
}

#[test]
fn bodies_made_at_the_start_can_go_before_the_first_step() {
    struct Row;

    impl Game for Row {
        fn new(ctx: &mut Context) -> Self {
            for x in 0..4 {
                ctx.world.spawn((Transform::at(x as f32 * 3.0, 0.0, 0.0), Collider::sphere(1.0), Body::dynamic()));
            }
            Self
        }
    }

    for doomed in 0..4 {
        let mut rig = Rig::new::<Row>(9.0, 9.0);
        let entity = rig.ctx().world.query::<hecs::Entity>().iter().nth(doomed).unwrap();
        rig.ctx().world.despawn(entity).unwrap();
        rig.play("wait 1");
        let fallen = rig.ctx().world.query::<&Transform>().iter().filter(|place| place.position.y < -4.0).count();
        assert_eq!(fallen, 3);
    }
}
