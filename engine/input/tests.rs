use glam::Vec2;

use super::*;
use crate::app::rig::{Empty, Rig};

const MOVES: [&str; 4] = ["left", "right", "up", "down"];

fn rig() -> Rig {
    let mut rig = Rig::new::<Empty>(200.0, 200.0);
    let input = &mut rig.ctx().input;
    input.bind("jump", Key::Space).bind("jump", Pad::South).bind("answer", 'a').bind("next", Mouse::WheelDown);
    input
        .bind("right", Key::KeyD)
        .bind("right", Pad::LeftStickRight)
        .bind("left", Pad::LeftStickLeft)
        .bind("up", Key::KeyW);
    rig
}

fn edges(rig: &mut Rig, line: &str, action: &'static str) -> [bool; 3] {
    rig.play(line);
    let input = &rig.ctx().input;
    [input.pressed(action), input.held(action), input.released(action)]
}

#[test]
fn a_key_is_pressed_once_however_long_it_repeats() {
    let mut rig = rig();
    assert_eq!(edges(&mut rig, "down Space", "jump"), [true, true, false]);
    assert_eq!(edges(&mut rig, "down Space", "jump"), [false, true, false]);
    assert_eq!(edges(&mut rig, "up Space", "jump"), [false, false, true]);
    assert_eq!(edges(&mut rig, "key Space", "jump"), [true, true, true]);
    assert_eq!(edges(&mut rig, "pad South 1", "jump"), [true, true, false]);
}

#[test]
fn a_character_is_found_wherever_the_layout_puts_it() {
    let mut rig = rig();
    // On the Turkish F layout, A is on the key that Q layouts call F.
    rig.session.tick(&[Event::KeyDown { key: Key::KeyF, character: Some('a'), repeat: false }]);
    assert!(rig.ctx().input.pressed("answer") && rig.ctx().input.pressed(Key::KeyF));
    assert!(rig.ctx().input.bind("capital", 'A').pressed("capital") && rig.ctx().input.pressed('A'));
    rig.session
        .tick(&[Event::KeyUp(Key::KeyF), Event::KeyDown { key: Key::KeyA, character: Some('u'), repeat: false }]);
    assert!(!rig.ctx().input.held("answer"));
}

#[test]
fn losing_the_focus_lets_go_of_everything() {
    let mut rig = rig();
    rig.ctx().input.lock_pointer(true);
    rig.session.tick(&[Event::PointerLock(true)]);
    rig.play("down KeyW; pad South 1; touch 1 down 5 5; blur");
    let input = &rig.ctx().input;
    assert!(input.is_idle() && input.released("up") && input.lost_lock() && !input.is_locked() && !input.wants_lock);
}

#[test]
fn a_lock_that_the_game_gives_back_is_not_lost() {
    let mut rig = rig();
    rig.ctx().input.lock_pointer(true);
    rig.session.tick(&[Event::PointerLock(true)]);
    rig.ctx().input.lock_pointer(false);
    rig.session.tick(&[Event::PointerLock(false)]);
    assert!(!rig.ctx().input.lost_lock());
}

#[test]
fn directions_are_analogue_with_a_dead_zone_and_never_longer_than_one() {
    let mut rig = rig();
    for (line, x) in [("pad LeftStickX 0.5", 0.5), ("pad LeftStickX -0.4", -0.4), ("pad LeftStickX 0.1", 0.0)] {
        rig.play(line);
        assert_eq!(rig.ctx().input.direction(MOVES), Vec2::X * x);
    }
    rig.play("down KeyD; down KeyW");
    assert!(rig.ctx().input.direction(MOVES).abs_diff_eq(Vec2::splat(0.5_f32.sqrt()), 1e-6));
}

#[test]
fn look_turns_by_the_degrees_asked_for_at_any_sensitivity() {
    let mut rig = rig();
    rig.ctx().input.set_sensitivity(2.5);
    rig.play("look 90 -10");
    assert!(rig.ctx().input.look().map(f32::to_degrees).abs_diff_eq(Vec2::new(90.0, -10.0), 1e-3));
}

#[test]
fn a_touchpad_adds_up_to_a_notch() {
    let mut rig = rig();
    assert_eq!(edges(&mut rig, "wheel -0.6", "next"), [false, false, false]);
    assert_eq!(edges(&mut rig, "wheel -0.6", "next"), [true, true, false]);
}

#[test]
fn fingers_are_followed_apart_and_a_cancelled_one_never_ends() {
    let mut rig = rig();
    rig.play("touch 1 down 10 10; touch 2 down 50 50; touch 1 move 14 7");
    let motions: Vec<_> = rig.ctx().input.touches().iter().map(|touch| (touch.finger, touch.motion)).collect();
    assert_eq!(motions, [(1, Vec2::new(4.0, -3.0)), (2, Vec2::ZERO)]);
    rig.play("touch 2 cancel; touch 1 up");
    assert!(matches!(rig.ctx().input.touches(), [Touch { finger: 1, ended: true, .. }]));
}

#[test]
fn rebinding_swaps_and_keeps_the_other_device() {
    let mut rig = rig();
    let input = &mut rig.ctx().input;
    input.rebind("jump", Key::KeyW.into());
    assert_eq!(input.bindings["jump"], [Pad::South.into(), Key::KeyW.into()]);
    assert_eq!(input.bindings["up"], [Key::Space.into()]);
    let saved = serde_json::to_string(&input.bindings).unwrap();
    assert_eq!(serde_json::from_str::<Bindings>(&saved).unwrap(), input.bindings);
}

#[test]
fn escape_takes_the_lock_away() {
    let mut rig = rig();
    rig.ctx().input.lock_pointer(true);
    rig.session.tick(&[Event::PointerLock(true)]);
    rig.play("key Escape");
    assert!(rig.ctx().input.lost_lock() && !rig.ctx().input.is_locked());
}

#[test]
fn a_shortcut_presses_no_action_or_character_unless_its_modifier_is_bound() {
    for modifier in ["ControlLeft", "ControlRight", "MetaLeft", "AltLeft"] {
        let mut rig = rig();
        rig.play(&format!("down {modifier}"));
        assert_eq!(edges(&mut rig, "key KeyA", "answer"), [false; 3]);
        assert_eq!(edges(&mut rig, "down KeyD", "right"), [false; 3]);
        assert!(rig.ctx().input.pressed(Key::KeyD) && !rig.ctx().input.pressed('d'));
        assert_eq!(edges(&mut rig, &format!("up {modifier}"), "right"), [false; 3]);
        assert_eq!(edges(&mut rig, "up KeyD; key KeyD", "right"), [true; 3]);
    }
    let mut rig = rig();
    assert_eq!(edges(&mut rig, "down ControlLeft; down AltRight; key KeyA", "answer"), [true; 3], "AltGr types");
    rig.ctx().input.bind("crouch", Key::ControlLeft);
    assert_eq!(edges(&mut rig, "up AltRight; key KeyD", "right"), [true; 3]);
}

#[test]
fn keys_are_named_by_the_players_own_layout() {
    let after = |presses: &[(Key, char)]| -> String {
        let mut rig = rig();
        for &(key, character) in presses {
            rig.session.tick(&[Event::KeyDown { key, character: Some(character), repeat: false }, Event::KeyUp(key)]);
        }
        [Key::KeyW, Key::KeyA, Key::KeyS, Key::KeyD, Key::KeyE]
            .iter()
            .flat_map(|&key| rig.ctx().input.key_label(key))
            .collect()
    };
    assert_eq!(after(&[]), "WASDE");
    assert_eq!(after(&[(Key::KeyW, 'g')]), "GUİEĞ", "Turkish F");
    assert_eq!(after(&[(Key::KeyI, 'ı'), (Key::KeyP, 'p')]), "WASDE", "Turkish Q");
    assert_eq!(after(&[(Key::KeyW, 'z'), (Key::KeyA, 'q')]), "ZQSDE", "French");
}
