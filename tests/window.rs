//! Examples in a real window: a locked pointer, full screen, a screen reader and the timeline.

use harness::{Desktop, Program, ScreenReader, SoundServer, wait_for};

#[test]
fn the_showcase_is_walked_with_keys_and_a_locked_mouse() {
    let desktop = Desktop::start();
    let mut live =
        Program::example("showcase").args(["--size", "320x200", "--quality", "low"]).envs(desktop.env()).spawn();
    let window = desktop.window("Showcase");
    window.focus();
    live.until("stats", |stats| stats["frames"] != 0);
    window.click(160, 40);
    let before = live.until("state", |state| state["locked"] == true);
    let number = |state: &harness::Value, path| state.pointer(path).unwrap().as_f64().unwrap();

    // 200 counts are 20°, once: X11 reports each motion twice while it confines the pointer.
    (0..4).for_each(|_| window.move_mouse_by(50, 0));
    live.until("state", |state| (number(state, "/yaw") - number(&before, "/yaw")).abs() > 19.0);
    live.send("wait 0.5");
    assert!(((number(&live.ask("state"), "/yaw") - number(&before, "/yaw")).abs() - 20.0).abs() < 0.5);
    (0..4).for_each(|_| window.move_mouse_by(-50, 0));

    let walked = |state: &harness::Value| {
        ["/position/0", "/position/2"].map(|at| (number(state, at) - number(&before, at)).abs())
    };
    window.key_down("w");
    live.until("state", |state| walked(state).iter().sum::<f64>() > 1.0);
    window.key_up("w");
    window.key("Escape");
    live.until("state", |state| state["locked"] == false);
    window.click(160, 40);
    live.until("state", |state| state["locked"] == true);
    window.minimise();
    live.until("state", |state| state["locked"] == false);
    assert_eq!(live.finish().code, 0);
}

#[test]
fn a_window_has_a_class_and_an_icon_and_f11_fills_the_screen() {
    let desktop = Desktop::start();
    let mut live = Program::example("ui").args(["--size", "400x400", "--paused"]).envs(desktop.env()).spawn();
    let window = desktop.window("Picnic day");
    assert!(window.property("WM_CLASS").contains("\"misket-picnic-day\""));
    assert!(window.property("_NET_WM_ICON").contains("64 x 64"));

    let mut heading_x = || live.ask("ui")[0]["rect"][0].as_f64().unwrap();
    for is_full in [true, false] {
        window.key("F11");
        wait_for("the window", || (window.property("_NET_WM_STATE").contains("FULLSCREEN") == is_full).then_some(()));
        wait_for("the game to have the new size", || ((heading_x() > 200.0) == is_full).then_some(()));
    }
    assert_eq!(live.finish().code, 0);
}

#[test]
fn a_screen_reader_reads_hears_and_works_the_ui_over_at_spi() {
    let desktop = Desktop::start();
    let reader = ScreenReader::start(&desktop);
    let program = Program::example("ui").args(["--size", "400x400", "--paused"]);
    let mut live = program.envs(desktop.env()).envs(reader.env()).spawn();
    let window = desktop.window("Picnic day");
    live.until("stats", |stats| stats["frames"] != 0);
    assert!(reader.read().is_empty(), "it has a tree before any reader is on");

    reader.turn_on();
    let field = reader.find("entry", "New thing");
    window.type_text("Tea");
    wait_for("the typing to be read", || reader.text(&field).filter(|text| text == "Tea"));
    reader.press(&reader.find("toggle button", "Balloons"));
    live.until("state", |state| state["packed"] == 2);
    wait_for("the count to be said", || reader.heard().into_iter().find(|line| line.starts_with("2 of")));

    reader.focus(&reader.find("button", "Tidy up"));
    wait_for("the focus", || reader.find("button", "Tidy up").is_focused.then_some(()));
    window.key("Return");
    reader.find("dialog", "Remove what is packed?");
    let buttons = reader.read().into_iter().filter(|found| found.role.contains("button"));
    let buttons: Vec<_> = buttons.map(|button| (button.name, button.is_focused)).collect();
    assert_eq!(buttons, [("Keep".into(), true), ("Remove".into(), false)]);
    assert_eq!(live.finish().code, 0);
}

#[test]
fn a_player_takes_a_replay_over_and_goes_back_with_real_keys() {
    let (desktop, folder) = (Desktop::start(), harness::scratch());
    let [run, taken_over] = ["run", "taken-over"].map(|name| folder.path().join(name).display().to_string());
    Program::example("replay").args(["--size", "400x400", "--record", &run]).script("key Space\nwait 20");
    let flags = ["--replay", &run, "--until", "-2", "--timeline", "--paused", "--record", &taken_over];
    let mut live = Program::example("replay").args(flags).envs(desktop.env()).spawn();
    let window = desktop.window("Constellation");
    window.focus();
    live.until("state", |state| state["tick"] == 18 * 60 + 1);
    let stars = |state: &harness::Value| state["stars"].as_array().map(Vec::len);

    window.key("Home");
    live.until("state", |state| stars(&state["game"]) == Some(4));
    window.key("t");
    live.until("state", |state| stars(state) == Some(4));
    window.key("space");
    live.until("state", |state| stars(state) == Some(5));
    window.key("F9");
    live.until("state", |state| stars(&state["game"]) == Some(5));
    let ending = live.finish().json();
    assert_eq!(Program::example("replay").args(["--headless", "--replay", &taken_over]).run().json(), ending);
}

#[test]
fn a_run_that_had_no_sound_has_it_when_it_is_taken_over() {
    let (desktop, speakers, folder) = (Desktop::start(), SoundServer::start(), harness::scratch());
    let [run, taken_over] = ["run", "taken-over"].map(|name| folder.path().join(name).display().to_string());
    let program = Program::example("replay").args(["--size", "200x200"]).envs(desktop.env());
    let play = |program: Program, file: &str, awaited: &str| {
        let mut live = program.args(["--record", file]).spawn();
        live.until("state", |_| std::fs::read_to_string(file).is_ok_and(|text| text.contains(awaited)));
        live.finish();
    };
    play(program.clone(), &run, "\"Silence\"");
    play(program.args(["--replay", &run, "--until", "9"]).envs(speakers.env()), &taken_over, "\"Sound\"");
}
