//! Komşu through the executable: in a real window, across restarts, from a recording, and against its golden images.

use std::{fs, path::Path};

use harness::{Desktop, Live, Program, Value, Window, golden, json, scratch, wait_for};
use misket::{
    math::atan2,
    prelude::{Vec3, vec3},
    text::missing_glyphs,
};
use misket_neighbor::TITLE;

use crate::support::{Player, assert_kept, click};

const NEIGHBOR_1: &str = include_str!("../fixtures/neighbor-1.json");
const PREFERENCES_1: &str = include_str!("../fixtures/neighbor-preferences-1.json");

/// The nearer apple in the player's garden, and the height of their eyes, in metres.
const APPLE: Vec3 = vec3(-1.85, 0.62, 24.55);
const EYE: f32 = 1.57;
/// How far the mouse moves to turn the view by a degree.
const COUNTS_PER_DEGREE: f32 = 10.0;
const TAKE_APPLE: &str = "look -52 0\ndown KeyW\nwait 0.4\nup KeyW\nwait 0.3\nlook 0 -36\nkey KeyE\n";

fn neighbor() -> Program {
    Program::misket(&["neighbor"])
}

fn state_after(program: &Program, script: &str) -> Value {
    let output = program.script(&format!("{script}\nstate"));
    assert_eq!(output.stderr, "");
    output.json().pop().unwrap()
}

fn number(value: &Value) -> f32 {
    value.as_f64().unwrap() as f32
}

fn feet(state: &Value) -> Vec3 {
    Vec3::from_array([0, 1, 2].map(|axis| number(&state["position"][axis])))
}

/// The state once the game has been played for half a second more, which is long enough to come to a stop.
fn a_moment_later(live: &mut Live) -> Value {
    let then = number(&live.ask("state")["seconds"]) + 0.5;
    live.until("state", |state| number(&state["seconds"]) > then)
}

/// Moves the mouse until the apple is in the middle of the view, and gives how far along the ground it is.
fn face_apple(live: &mut Live, window: &Window) -> f32 {
    wait_for("the view to turn to the apple", || {
        let state = a_moment_later(live);
        let way = APPLE - feet(&state) - Vec3::Y * EYE;
        let distance = way.with_y(0.0).length();
        let right = (atan2(way.x, -way.z).to_degrees() - number(&state["yaw"]) + 180.0).rem_euclid(360.0) - 180.0;
        let up = atan2(way.y, distance).to_degrees() - number(&state["pitch"]);
        window.move_mouse_by((right * COUNTS_PER_DEGREE) as i32, (-up * COUNTS_PER_DEGREE) as i32);
        (right.abs().max(up.abs()) < 0.5).then_some(distance)
    })
}

/// Presses a key, and waits until it has moved the player.
fn set_off(live: &mut Live, window: &Window, key: &str) {
    let start = feet(&live.ask("state"));
    window.key_down(key);
    live.until("state", |state| feet(state).distance(start) > 0.1);
}

#[test]
fn in_a_window_the_mouse_and_keys_fetch_an_apple_a_pause_lets_go_of_them_and_closing_saves() {
    let (desktop, program) = (Desktop::start(), neighbor());
    let mut live =
        program.clone().args(["--size", "400x360", "--quality", "low", "--mute"]).envs(desktop.env()).spawn();
    let window = desktop.window(TITLE);
    click(&mut live, &window, "Oyuna Başla");
    live.until("state", |state| state["screen"] == "play");

    // With no button down, only a locked pointer turns the view.
    while face_apple(&mut live, &window) > 1.9 {
        set_off(&mut live, &window, "w");
        window.key_up("w");
    }
    window.key("e");
    live.until("state", |state| state["inventory"][0] == "Elma");

    for (key, minimises) in [("s", false), ("w", true)] {
        set_off(&mut live, &window, key);
        if minimises {
            window.minimise()
        } else {
            window.key("Escape")
        }
        let paused = live.until("state", |state| state["screen"] == "pause");
        window.key_up(key);
        window.restore();
        live.send("wait 0.3");
        assert_eq!(live.ask("state"), paused);

        click(&mut live, &window, "Devam Et");
        live.until("state", |state| state["screen"] == "play");
        let [first, second] = [(); 2].map(|()| a_moment_later(&mut live));
        assert!(feet(&first).distance(feet(&second)) < 0.01, "{key} is still held: {first} {second}");
        assert_eq!(second["inventory"][0], "Elma", "the click on the button threw it");
    }

    let last = live.ask("state");
    window.close();
    assert_eq!(live.wait().code, 0);
    let continued = state_after(&program, "click \"Devam Et\"");
    assert_eq!(continued["inventory"], last["inventory"]);
    assert!(number(&continued["seconds"]) >= number(&last["seconds"]), "{last} {continued}");
}

#[test]
fn the_end_of_a_script_saves_and_a_visit_to_the_menu_loses_nothing() {
    let launcher = Program::misket(&[]);
    let open = format!("click \"{TITLE}\"\nwait 0.5\n");
    // Nothing in the last three seconds is a reason to save.
    let left = state_after(&launcher, &format!("{open}expect-not \"Devam Et\"\nclick Başla\n{TAKE_APPLE}wait 3"));
    assert_eq!(left["inventory"], json!(["Elma", null, null, null]));

    for visit in ["wait 1", "click \"Devam Et\"\nkey Escape\nclick \"Ana Menü\"", "click \"Devam Et\""] {
        state_after(&launcher.clone().args(["neighbor"]), visit);
    }
    let continued = state_after(&launcher.args(["neighbor"]), "click \"Devam Et\"");
    assert_eq!((&continued["screen"], &continued["room"]), (&json!("play"), &left["room"]));
    assert_eq!((&continued["inventory"], &continued["seconds"]), (&left["inventory"], &left["seconds"]));
}

#[test]
fn the_menu_leads_back_to_the_launcher_and_the_game_is_kept() {
    let (launcher, open) = (Program::misket(&[]), format!("click \"{TITLE}\"\nwait 1\n"));
    let leave = "key Escape\nclick \"Ana Menü\"\nwait 0.5\nclick \"Tüm Oyunlar\"\nwait 1\nexpect Halkalar\n";
    let state = state_after(&launcher, &format!("{open}click Başla\n{TAKE_APPLE}{leave}{open}click \"Devam Et\""));
    assert_eq!(state["inventory"][0], "Elma");
}

#[test]
fn an_older_game_never_replaces_a_newer_one() {
    // It is closed, is played on with no word of the other window, or gets the focus back.
    for (then, screen) in [("", "pause"), ("click Devam\nwait 9\nkey Escape", "menu"), ("blur\nfocus", "menu")] {
        let program = neighbor();
        let mut first = Player::of(&program);
        first.play("click Başla\nwait 1\nkey Escape");
        let newer = state_after(&program, &format!("click \"Devam Et\"\n{TAKE_APPLE}wait 1"));
        first.check(then, json!({ "screen": screen }));
        assert_eq!(first.labels().iter().any(|label| label.contains("Başka bir pencerede")), screen == "menu");
        assert_eq!(first.0.finish().code, 0);
        let continued = state_after(&program, "click \"Devam Et\"");
        assert_eq!((&continued["inventory"][0], &continued["seconds"]), (&json!("Elma"), &newer["seconds"]));
    }
}

#[test]
fn a_new_game_asks_before_it_replaces_any_saved_one_and_its_button_stays_put() {
    let mut player = Player::of(&neighbor());
    player.play(&format!("click Başla\n{TAKE_APPLE}key Escape\nclick \"Ana Menü\""));
    for (width, height) in [(1280, 720), (360, 640), (640, 320)] {
        player.play(&format!("resize {width} {height}\nclick Kontroller\nclick Geri\nexpect-not silinecek\nwait 2"));
        let (before, place) = (player.find("Oyuna Başla").rect, player.place("Oyuna Başla"));
        player.check(&format!("tap {place}\nwait 0.2\ntap {place}\nwait 1"), json!({ "screen": "menu" }));
        assert_eq!(player.find("Oyuna Başla").rect, before);
        let warning = player.find("⚠ Kayıtlı").rect;
        assert!(player.ui().iter().all(|node| !node.is_control() || node.rect.intersection(warning).is_empty()));
    }
    player.check("tap \"Oyuna Başla\"", json!({ "screen": "play", "inventory": [null, null, null, null] }));
}

#[test]
fn on_a_phone_on_its_side_the_pause_its_warnings_and_the_controls_are_all_in_view() {
    let folder = scratch();
    let newer = NEIGHBOR_1.replace("\"version\": 1", "\"version\": 9");
    fs::write(folder.path().join("neighbor.json"), newer).unwrap();
    let mut player = Player::of(&neighbor().data_dir(&folder));
    player.play("click Başla\nkey Escape\nexpect \"daha yeni\"");
    for size in ["640 360", "640 320", "568 320", "844 390"] {
        for lines in [format!("resize {size}"), "click Kontroller".into()] {
            player.play(&format!("{lines}\nwait 0.5"));
            let nodes = player.ui();
            let [dialog, inside @ ..] = &nodes[..] else { panic!("{nodes:?}") };
            for (index, node) in inside.iter().enumerate() {
                let room = dialog.rect.grown(-13.0);
                assert!(room.contains(node.rect.min) && room.contains(node.rect.max), "{size}: {node:?}");
                assert!(inside[..index].iter().all(|other| other.rect.grown(-0.3).intersection(node.rect).is_empty()));
            }
        }
        player.play("click Geri");
    }
}

#[test]
fn the_hud_leaves_the_floor_in_the_middle_clear_and_no_controls_overlap() {
    for size in ["360x640", "568x320", "640x360", "844x390", "1280x720"] {
        for start in ["click", "tap"] {
            let mut player = Player::of(&neighbor().args(["--size", size]));
            player.play(&format!("wait 1\n{start} Başla\nwait 1"));
            let controls: Vec<_> = player.ui().into_iter().filter(|node| node.is_control()).collect();
            let [width, height] = [0, 1].map(|axis| size.split('x').nth(axis).unwrap().parse::<f32>().unwrap());
            for (index, node) in controls.iter().enumerate() {
                let is_apart =
                    controls[..index].iter().all(|it| it.rect.grown(-0.3).intersection(node.rect).is_empty());
                let is_aside = node.rect.max.x < width / 2.0 - 50.0 || node.rect.min.x > width / 2.0 + 50.0;
                assert!(is_apart && (is_aside || width < height), "{size}, by {start}: {node:?}");
            }
        }
    }
}

#[test]
fn the_daily_house_goes_by_the_date_alone_and_outlasts_closing_and_midnight() {
    let program = neighbor();
    let on = |date: &str, script: &str| state_after(&program.clone().args(["--date", date]), script)["seed"].clone();
    let today = on("2027-03-09", "click \"Günün Evi\"\nwait 1");
    assert_eq!(today, 20_270_309);
    assert_eq!(on("2027-03-10", "click \"Devam Et\""), today);
    assert_eq!(on("2027-03-10", "click Günün\nexpect silinecek\nwait 1\nclick Günün\nwait 1"), 20_270_310);
}

#[test]
fn a_dialog_takes_the_first_click_after_its_key() {
    let script = "click Başla\nwait 0.5\nkey KeyQ\nclick İpucu\nexpect 💡\nkey KeyQ\nwait 0.5\nkey KeyP\nclick Devam";
    assert_eq!(state_after(&neighbor(), script)["screen"], "play");
}

#[test]
fn saves_of_version_1_open_whole() {
    let folder = scratch();
    let [game, preferences] = ["neighbor.json", "neighbor-preferences.json"].map(|name| folder.path().join(name));
    fs::write(&game, NEIGHBOR_1).unwrap();
    fs::write(preferences, PREFERENCES_1).unwrap();
    let program = neighbor().data_dir(&folder);
    let state =
        state_after(&program, "click \"Ses Ayarları\"\nexpect %70\nkey Escape\nclick \"Devam Et\"\nexpect kalan");
    let found = ["locks", "notes", "captures", "inventory"].map(|part| &state[part]);
    assert_eq!(json!(found), json!([3, 5, 3, [null, null, "Elma", null]]));

    // Continuing writes the save again, from the world that was built from it.
    let [old, new] = [NEIGHBOR_1, &fs::read_to_string(game).unwrap()].map(|text| text.parse::<Value>().unwrap());
    assert_kept(&old["data"], &new["data"], "data");
    assert_eq!(state_after(&program, "click \"Devam Et\"\nlook 0 20")["pitch"], -20.0);
}

#[test]
fn the_autoplayer_wins_and_its_recording_replays_to_the_same_hash() {
    let folder = scratch();
    let file = folder.path().join("game.json");
    let played = neighbor().args(["autoplay", "--seed", "0", "--record"]).args([&file]).run();
    let outcome = played.json().pop().unwrap();
    assert_eq!((played.code, &outcome["won"]), (0, &json!(true)));
    assert!(number(&outcome["captures"]) <= 1.0, "{outcome}");
    assert!((60.0..=number(&outcome["ticks"]) / 60.0).contains(&number(&outcome["seconds"])), "{outcome}");

    let replayed = neighbor().args(["--headless", "--replay"]).args([&file]).run();
    assert_eq!(replayed.code, 0, "{}", replayed.stderr);
    assert_eq!(replayed.json(), [json!({ "ticks": outcome["ticks"], "hash": outcome["hash"].as_str().unwrap() })]);
}

#[test]
fn the_fonts_have_every_glyph() {
    /// The screens keep their words beside their layout, so every file is read.
    fn read_all(path: &Path) -> String {
        match fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| read_all(&entry.unwrap().path())).collect(),
            Err(_) => fs::read_to_string(path).unwrap(),
        }
    }
    let source = read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../neighbor/src"));
    assert!(source.contains("Oyuna Başla"));
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let words: Vec<_> = code.flat_map(str::split_whitespace).filter(|word| !word.is_ascii()).collect();
    assert_eq!(missing_glyphs(&words.join(" ")), "");
}

#[test]
fn the_story_covers_no_prompt_or_control_from_a_phone_up() {
    for size in ["360x640", "640x360", "844x390", "620x570", "700x570", "1280x720"] {
        for start in ["click", "tap"] {
            let mut player = Player::of(&neighbor().args(["--size", size]));
            player.play(&format!("wait 1\n{start} Başla\n{}wait 1", TAKE_APPLE.replace("key KeyE\n", "")));
            let (story, prompt) = (player.find("Komşu, bodrumunda").rect, player.find("Al: Elma"));
            for node in player.ui().into_iter().filter(|node| node.is_control()).chain([prompt]) {
                assert!(story.grown(-0.3).intersection(node.rect).is_empty(), "{size}, by {start}: {node:?}");
            }
        }
    }
}

fn menu_and_first_view(device: &str, size: &str) {
    let folder = scratch();
    let [menu, garden] = ["menu", "garden"].map(|name| folder.path().join(format!("{name}.png")));
    let shot = |path: &Path| format!("wait 1\nscreenshot \"{}\"\n", path.display());
    let start = if device == "phone" { "tap" } else { "click" };
    let program = neighbor().args(["--size", size, "--quality", "medium"]);
    program.script(&format!("{}{start} Başla\n{}", shot(&menu), shot(&garden)));
    golden(&format!("neighbor-menu-{device}"), menu);
    golden(&format!("neighbor-garden-{device}"), garden);
}

#[test]
fn it_looks_right_on_a_desktop() {
    menu_and_first_view("desktop", "640x360");
}

#[test]
fn it_looks_right_on_a_phone() {
    menu_and_first_view("phone", "360x640");
}
