//! Walks the showcase through the same input that a player gives. North is −Z, and a yaw of 90° faces east, +X.

use harness::{Program, Value, scratch};

/// From the start to the foot of the stairs, facing up them.
const TO_THE_STAIRS: &str = "down KeyW\nwait 0.9\nup KeyW\ndown KeyD\nwait 1.25\nup KeyD\nwait 0.3\n";

fn showcase() -> Program {
    Program::example("showcase").args(["--size", "960x540"])
}

/// What a script prints, which must be `N` lines.
#[track_caller]
fn play<const N: usize>(script: &str) -> [Value; N] {
    showcase().script(script).json().try_into().expect("a line for each question")
}

fn number(value: &Value) -> f64 {
    value.as_f64().expect("a number")
}

fn point(value: &Value) -> [f64; 3] {
    [0, 1, 2].map(|axis| number(&value[axis]))
}

fn feet(state: &Value) -> [f64; 3] {
    point(&state["position"])
}

fn distance(from: [f64; 3], to: [f64; 3]) -> f64 {
    from.iter().zip(to).map(|(from, to)| (to - from) * (to - from)).sum::<f64>().sqrt()
}

/// The middle of a control, in what `ui` printed.
fn middle(ui: &Value, label: &str) -> (f64, f64) {
    let control = ui.as_array().unwrap().iter().find(|node| node["label"] == label).expect(label);
    let [x, y, width, height] = [0, 1, 2, 3].map(|index| number(&control["rect"][index]));
    (x + width / 2.0, y + height / 2.0)
}

#[test]
fn keys_walk_and_shift_runs() {
    let covered = |keys: &str| {
        let [start, end] = play(&format!("state\n{keys}\nwait 1.5\nstate"));
        feet(&start)[2] - feet(&end)[2]
    };
    let walked = covered("down KeyW");
    assert!(walked > 3.0, "{walked}");
    assert_eq!(covered("down ArrowUp"), walked);
    assert!(covered("down ShiftLeft\ndown KeyW") > walked * 1.5);
}

#[test]
fn the_mouse_turns_the_view_and_a_click_puts_the_hint_away() {
    let script = "expect \"Click to look\"\nexpect-not Jump\nclick 480 200\nexpect-not \"Click to look\"";
    let [start, turned, up] = play(&format!("{script}\nstate\nlook 90 -10\nstate\nlook 0 170\nstate"));
    assert!((number(&turned["yaw"]) - number(&start["yaw"]) - 90.0).abs() < 0.1, "{turned}");
    assert!((number(&turned["pitch"]) - number(&start["pitch"]) + 10.0).abs() < 0.1, "{turned}");
    assert!((80.0..90.0).contains(&number(&up["pitch"])), "{up}");
}

#[test]
fn the_stairs_lead_to_the_gallery_and_its_rail_holds() {
    let [top, rail] = play(&format!("{TO_THE_STAIRS}down KeyW\nwait 2.4\nup KeyW\nstate\ndown KeyA\nwait 3\nstate"));
    for state in [&top, &rail] {
        assert!((feet(state)[1] - 2.6).abs() < 0.02 && state["grounded"] == true, "{state}");
    }
    assert!((1.3..1.8).contains(&feet(&rail)[0]), "{rail}");
}

#[test]
fn a_crate_stays_until_it_is_pushed() {
    let [start, waited, pushed] = play("state\nwait 3\nstate\nlook 19 0\ndown KeyW\nwait 2\nstate");
    let moved = |state: &Value| distance(point(&start["crates"][2]), point(&state["crates"][2]));
    assert!(moved(&waited) < 0.01, "{waited}");
    assert!(moved(&pushed) > 0.3, "{pushed}");
}

#[test]
fn no_wall_or_window_lets_the_player_out() {
    let leaps = "key Space\nwait 0.5\n".repeat(10);
    // Each run is at the wall named by an axis and a side. All but the east one end at a window.
    for (approach, axis, wall) in [
        ("down KeyW\nwait 2.5\nup KeyW\ndown KeyA\nwait 0.6\nup KeyA", 2, -5.0),
        ("down KeyW\nwait 0.3\nup KeyW\nlook -90 0", 0, -4.0),
        ("down KeyD\nwait 0.9\nup KeyD\nlook 180 0", 2, 5.0),
        ("down KeyW\nwait 1\nup KeyW\nlook 90 0", 0, 4.0_f64),
    ] {
        let [end] = play(&format!("{approach}\ndown ShiftLeft\ndown KeyW\n{leaps}wait 1\nstate"));
        let gap = (wall - feet(&end)[axis]) * wall.signum();
        assert!((0.25..0.5).contains(&gap) && end["grounded"] == true, "{gap} m from the wall at {wall}: {end}");
    }
}

#[test]
fn crouching_lowers_the_head_and_slows_the_walk() {
    let [start, low, risen] = play("state\ndown KeyC\ndown KeyW\nwait 1.5\nstate\nup KeyC\nwait 1\nstate");
    assert!(number(&low["height"]) < number(&start["height"]) - 0.5, "{low}");
    assert!((1.0..2.2).contains(&distance(feet(&start), feet(&low))), "{low}");
    assert_eq!(risen["height"], start["height"]);
}

#[test]
fn a_jump_leaves_the_floor_and_comes_back() {
    let [high, landed] = play("wait 0.2\nkey Space\nwait 0.35\nstate\nwait 1\nstate");
    assert!(feet(&high)[1] > 0.5 && high["grounded"] == false, "{high}");
    assert!(feet(&landed)[1].abs() < 0.01 && landed["grounded"] == true, "{landed}");
}

#[test]
fn the_torch_adds_a_light_and_compiles_nothing() {
    let folder = scratch();
    let frame = format!("screenshot \"{}\"\n", folder.path().join("frame.png").display());
    let script = format!("resize 320 180\nwait 2\n{frame}{frame}stats\nkey KeyF\nstate\n{frame}stats\nkey KeyF\nstate");
    let [dark, on, lit, off] = play(&script);
    assert!(on["torch"] == true && off["torch"] == false);
    assert_eq!(number(&lit["lights"]), number(&dark["lights"]) + 1.0);
    assert_eq!(number(&lit["pipelines"]), number(&dark["pipelines"]));
    let draws: f64 = dark["passes"].as_array().unwrap().iter().map(|pass| number(&pass["draws"])).sum();
    assert!(draws < 150.0, "{dark}");
}

#[test]
fn a_gamepad_walks_looks_and_lights_the_torch() {
    let script = "state\npad LeftStickY 1\nwait 1\npad LeftStickY 0\npad RightStickX 1\nwait 0.5\npad North 1\nstate";
    let [start, end] = play(script);
    assert!(feet(&start)[2] - feet(&end)[2] > 2.0, "{end}");
    assert!(number(&end["yaw"]) > 45.0 && end["torch"] == true, "{end}");
}

#[test]
fn one_thumb_walks_while_the_other_looks() {
    let phone = "resize 360 640\nwait 0.1";
    let [ui] = play(&format!("{phone}\nui"));
    let (x, y) = middle(&ui, "Walk");
    let walk = format!("touch 1 down {x} {y}\ntouch 1 move {x} {}\nwait 1", y - 70.0);
    let look = "touch 2 down 200 200\ntouch 2 move 160 180\nwait 0.5";
    let [start, walked, looked, end] =
        play(&format!("{phone}\nstate\n{walk}\nstate\n{look}\nstate\ntouch 1 up\ntouch 2 up\ntap Torch\nstate"));
    assert!(feet(&start)[2] - feet(&walked)[2] > 2.0 && walked["pitch"] == start["pitch"], "{walked}");
    assert!(number(&looked["yaw"]) < -5.0 && number(&looked["pitch"]) > number(&start["pitch"]), "{looked}");
    assert!(distance(feet(&walked), feet(&looked)) > 1.0, "{looked}");
    assert!(end["torch"] == true && end["locked"] == false, "{end}");
}

#[test]
fn a_finger_brings_out_the_touch_controls_in_a_large_window() {
    showcase().script("expect-not Walk\ntap 480 200\nexpect Walk\nexpect-not \"Click to look\"");
}

#[test]
fn a_recording_replays_to_the_same_hash() {
    let folder = scratch();
    let file = folder.path().join("walk.replay");
    let record = |turn: u8| {
        let script = format!("look {turn} 0\nkey KeyF\ndown KeyW\nwait 2\nkey Space\nwait 1");
        showcase().args(["--record"]).args([&file]).script(&script).json()
    };
    let (other, recorded) = (record(20), record(21));
    assert_ne!(other[0]["hash"], recorded[0]["hash"]);
    assert_eq!(showcase().args(["--headless", "--replay"]).args([&file]).run().json(), recorded);
}
