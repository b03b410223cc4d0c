//! What the 2D examples do when they are played. Their pictures are checked with the other golden images.

use std::fs;

use harness::{Program, Value, json, read_wav, scratch};

fn example(name: &str) -> Program {
    Program::example(name).args(["--size", "960x540"])
}

/// The state after a script.
#[track_caller]
fn after(name: &str, script: &str) -> Value {
    example(name).script(&format!("{script}\nstate")).json().remove(0)
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// Part of the `[x, y, width, height]` of the first node whose label contains `label`.
#[track_caller]
fn measure(ui: &Value, label: &str, part: usize) -> f64 {
    let node = ui.as_array().unwrap().iter().find(|node| node["label"].as_str().unwrap().contains(label));
    number(&node.unwrap_or_else(|| panic!("no {label} in {ui}"))["rect"][part])
}

#[test]
fn window_and_shapes_move_and_are_one_draw_call() {
    let folder = scratch();
    let [first, second] = ["first.png", "second.png"].map(|name| folder.path().join(name));
    for name in ["window", "shapes"] {
        let script = format!("resize 160 90\nscreenshot {first:?}\nwait 0.5\nscreenshot {second:?}\nstats");
        assert_eq!(example(name).script(&script).json()[0]["passes"][0]["draws"], 1);
        assert!(fs::read(&first).unwrap() != fs::read(&second).unwrap(), "{name} stands still");
    }
}

#[test]
fn every_example_draws_in_a_window_of_any_size() {
    let folder = scratch();
    let shot = format!("wait 0.1\nscreenshot {:?}", folder.path().join("frame.png"));
    for name in ["window", "shapes", "text", "ui", "input", "sound", "confetti", "saves", "replay"] {
        let script = ["1 1", "900 3", "3 900"].map(|size| format!("resize {size}\ntap 0 0\n{shot}\n")).concat();
        assert_eq!(example(name).script(&script).stderr, "", "{name}");
    }
}

#[test]
fn text_follows_the_window_and_only_tabular_digits_keep_their_width() {
    let screens = example("text").script("ui\nwait 1.1\nui\nresize 1600 540\nui").json();
    let widths = |ui: &Value, digits: &str| -> Vec<f64> {
        let counters = ui.as_array().unwrap().iter().filter(|node| node["label"] == digits);
        counters.map(|node| number(&node["rect"][2])).collect()
    };
    let (before, after) = (widths(&screens[0], "1110.0"), widths(&screens[1], "1111.1"));
    assert!(before[0] == after[0] && before[1] > after[1] + 5.0, "{before:?} became {after:?}");
    assert!(measure(&screens[2], "A marble rolls", 2) > measure(&screens[1], "A marble rolls", 2));
}

#[test]
fn ui_takes_typing_and_asks_before_removing() {
    let typed = "key Enter\ntype Çörek\nkey Enter\ntype Simit\nclick Add\nclick Çörek";
    assert_eq!(after("ui", typed), json!({ "things": 12, "packed": 2, "asking": false }));
    after("ui", "click \"Hide packed\"\nexpect-not Football\nclick \"Hide packed\"\nexpect Football");
    assert_eq!(after("ui", "click Tidy"), json!({ "things": 10, "packed": 1, "asking": true }));
    assert_eq!(after("ui", "click Tidy\nkey Escape"), json!({ "things": 10, "packed": 1, "asking": false }));
    assert_eq!(after("ui", "click Tidy\nclick Remove"), json!({ "things": 9, "packed": 0, "asking": false }));
}

#[test]
fn ui_scrolls_by_wheel_and_by_finger() {
    for gesture in ["hover Pizza\nwheel -5", "touch 1 down 600 400\ntouch 1 move 600 150\ntouch 1 up"] {
        let answers = example("ui").script(&format!("ui\n{gesture}\nui\nstate")).json();
        assert!(measure(&answers[0], "The dog", 1) > 540.0 && measure(&answers[1], "The dog", 1) < 490.0);
        assert_eq!(answers[2]["packed"], 1, "scrolling is not a tap");
    }
}

/// How far right a script moves the comet.
fn travel(script: &str) -> f64 {
    number(&after("input", &format!("{script}\nwait 0.5"))["position"][0]) - 480.0
}

#[test]
fn input_moves_by_key_stick_mouse_and_finger() {
    assert!(travel("down KeyD") > 100.0 && travel("down KeyA") < -100.0);
    assert_eq!(travel("pad LeftStickX 1"), travel("down KeyD"));
    assert!((travel("pad LeftStickX 0.5") / travel("down KeyD") - 0.5).abs() < 0.01);
    assert!(travel("touch 1 down 900 200") > 100.0 && travel("drag 900 200 900 210") > 30.0);
    assert_eq!(travel("hover 900 200"), 0.0);
}

#[test]
fn input_rebinds_and_swaps_a_key_that_is_taken() {
    let rebind = "click Right\nexpect \"Press a key for Right\"\nkey ArrowRight\nexpect \"Right  ArrowRight\"";
    assert_eq!(travel(&format!("{rebind}\ndown ArrowRight")), travel("down KeyD"));
    assert_eq!(travel(&format!("{rebind}\ndown KeyD")), 0.0);
    assert_eq!(travel(&format!("{rebind}\npad LeftStickX 1")), travel("down KeyD"));
    after("input", "click Right\nkey KeyA\nexpect \"Right  A\"\nexpect \"Left  D\"");
    after("input", "click Ring\nkey Escape\nexpect-not Press\nexpect \"Ring  Space\"");
}

#[test]
fn input_follows_two_fingers() {
    let spread = "touch 1 down 200 100\ntouch 2 down 300 100\ntouch 1 move 150 100\ntouch 2 move 350 100\nwait 5";
    let state = after("input", spread);
    assert_eq!(state["pointers"], 2);
    assert!((number(&state["radius"]) - 48.0).abs() < 0.01 && (number(&state["position"][0]) - 250.0).abs() < 1.0);
    assert_eq!(after("input", &format!("{spread}\ntouch 1 cancel"))["pointers"], 1);
}

/// The last 4.8 seconds of the left channel: sixteen steps of the song at its first tempo.
fn heard(setup: &str, playing: &str) -> Vec<f32> {
    let folder = scratch();
    let wav = folder.path().join("run.wav");
    example("sound").args(["--wav".as_ref(), wav.as_os_str()]).script(&format!("{setup}\nwait 4\n{playing}\nwait 4.8"));
    let frames = read_wav(wav);
    frames[frames.len() - 230_400..].iter().map(|frame| frame[0]).collect()
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

#[test]
fn sound_layers_and_buses_change_what_is_heard() {
    let scripts = ["", "click Drum", "click Drum\nclick Bass", "click Drum\nclick Bass\nclick Chords"];
    let [all, two, one, none] = scripts.map(|script| loudness(&heard(script, "")));
    assert!(all > two && two > one && one > 0.005 && none < 1e-4, "{all} {two} {one} {none}");

    let turned_down = |dial: &str, times| format!("click \"{dial} down\"\n").repeat(times);
    assert!((loudness(&heard(&turned_down("Music", 2), "")) / all - 0.6).abs() < 0.03);
    for strike in ["key KeyA", "tap K"] {
        assert!(loudness(&heard(&turned_down("Music", 5), strike)) > 0.005);
        assert!(loudness(&heard(&(turned_down("Music", 5) + &turned_down("Bars", 5)), strike)) < 1e-4);
    }
}

#[test]
fn sound_at_twice_the_tempo_has_twice_the_drumbeats() {
    let beats = |setup: &str| {
        let drum = heard(&format!("click Bass\nclick Chords\n{setup}"), "");
        let levels: Vec<_> = drum.chunks(1200).map(loudness).collect();
        let threshold = levels.iter().copied().fold(0.0, f32::max) / 2.0;
        levels.windows(2).filter(|pair| pair[0] <= threshold && pair[1] > threshold).count()
    };
    assert_eq!([beats(""), beats(&"click \"Tempo up\"\n".repeat(5))], [9, 18]);
}

#[test]
fn confetti_bursts_on_demand_trails_the_pointer_and_tidies_up() {
    assert_eq!(after("confetti", "click 100 100\ntap 800 100\nkey Space")["bursts"], 4);
    let tip = &after("confetti", "hover 100 200\nwait 1")["tip"];
    assert!((number(&tip[0]) - 100.0).abs() < 1.0 && (number(&tip[1]) - 200.0).abs() < 1.0, "{tip}");
    let later = after("confetti", "wait 120");
    assert!(number(&later["bursts"]) > 80.0 && number(&later["emitters"]) < 16.0, "{later}");
}

#[test]
fn saves_upgrades_version_1_and_remembers() {
    let folder = scratch();
    let (file, program) = (folder.path().join("collection.json"), example("saves").data_dir(&folder));
    fs::write(&file, r#"{"version": 1, "data": {"count": 4}}"#).unwrap();
    let states = program.script("expect-not ⚠\nstate\nclick Give\nclick Give\nclick Add\nstate").json();
    assert_eq!(states[0], json!({ "hues": [0, 30, 60, 90] }));
    assert_eq!(states[1]["hues"].as_array().unwrap().len(), 3);
    let stored: Value = fs::read_to_string(file).unwrap().parse().unwrap();
    assert_eq!(stored, json!({ "version": 2, "data": states[1] }));
    assert_eq!(program.script("state").json()[0], states[1]);
}

#[test]
fn saves_shows_each_notice() {
    let folder = scratch();
    let file = folder.path().join("collection.json");
    for (text, notice) in [(r#"{"version": 1, "data": 7}"#, "damaged-1"), (r#"{"version": 3}"#, "newer")] {
        fs::write(&file, text).unwrap();
        example("saves").data_dir(&folder).script(&format!("expect {notice}\nclick OK\nexpect-not {notice}"));
    }
    fs::write(&file, "").unwrap();
    example("saves").data_dir(&file).script("expect \"won't be kept\"\nclick Add");
}

#[test]
fn replay_ends_on_the_recorded_hash_which_follows_seed_and_timing() {
    let folder = scratch();
    let file = folder.path().join("sky.json");
    let with = |flag: &str| example("replay").args([flag.as_ref(), file.as_os_str()]);
    let record = |seed, script| with("--record").args(["--seed", seed]).script(script).json().remove(0);
    let (early, late) = ("wait 1\nkey Space\nwait 2\ntap 50 50", "wait 2\nkey Space\nwait 1\ntap 50 50");
    let [other_seed, other_timing, recorded] = [record("8", early), record("7", late), record("7", early)];
    assert!(other_seed["hash"] != recorded["hash"] && other_timing["hash"] != recorded["hash"]);
    assert_eq!(with("--replay").args(["--headless"]).run().json(), [recorded]);
    assert_eq!(after("replay", early)["stars"].as_array().unwrap().len(), 6);
}
