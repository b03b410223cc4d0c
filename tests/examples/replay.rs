//! Replays as tests, the file that a panic leaves, and the timeline over it.

use std::{fs, path::Path};

use harness::{Output, Program, Value, golden, json, scratch};

fn with(program: Program, flag: &str, file: &Path) -> Program {
    program.args([flag.as_ref(), file.as_os_str()])
}

fn replay(example: &str, file: &Path) -> Program {
    with(Program::example(example), "--replay", file)
}

#[track_caller]
fn assert_says(output: &Output, code: i32, words: &[&str]) {
    assert!(output.code == code && words.iter().all(|word| output.stderr.contains(word)), "{words:?}: {output:?}");
}

#[test]
fn until_hands_a_replay_over_to_a_script_that_can_record_on() {
    let folder = scratch();
    let [run, whole, branch] = ["run", "whole", "branch"].map(|name| folder.path().join(name));
    let (opening, rest) = ("wait 0.5\nkey Space\nwait 0.483\n", "click 9 9\nwait 1\nstate\n");
    with(Program::example("replay"), "--record", &run).script(&format!("{opening}key Space\nwait 0.983"));
    let expected = with(Program::example("replay"), "--record", &whole).script(&format!("{opening}{rest}")).json();

    for until in ["1", "-1"] {
        let program = replay("replay", &run).args(["--until", until]);
        assert_eq!(program.clone().args(["--headless"]).run().json()[0]["ticks"], 60);
        assert_eq!(with(program, "--record", &branch).script(rest).json(), expected);
        assert_eq!(fs::read(&branch).unwrap(), fs::read(&whole).unwrap());
    }
    assert_says(&replay("replay", &run).args(["--until", "9"]).try_script("state"), 0, &["only 2.00 s long"]);

    fs::write(&run, fs::read_to_string(&run).unwrap().replacen(r#""seed":0"#, r#""seed":1"#, 1)).unwrap();
    assert_says(&replay("replay", &run).args(["--until", "1.5"]).try_script("state"), 1, &["from tick 0 "]);
}

#[test]
fn a_script_waits_for_a_text_holds_the_mouse_and_checks_the_state() {
    let tower = || Program::example("tower");
    tower().script(
        "wait-until Tap 0\nwait 1.1\nmouse down\nmouse up\nexpect-state /height 1\nexpect-state /size [3, 0.5, 3]\n\
         expect-state /lost false\nmouse down\nmouse up\nwait-until \"Play again\" 2\nexpect-state /size/1 '0.5' # m",
    );
    for (line, words) in [
        ("wait-until Perfect 0.5", "waited in vain for \"Perfect\""),
        ("wait-until Perfect", "SECONDS"),
        ("expect-state /height 1", "it is 0"),
        ("expect-state /height \"0\"", "it is 0"),
        ("expect-state /depth 0", "no such part"),
        ("mouse sideways", "down|up"),
        ("mouse down fourth", "fourth"),
        ("with wait 1", "one tick"),
        ("event {\"Jump\":1}", "no event"),
    ] {
        assert_says(&tower().try_script(&format!("state\n{line}")), 1, &["line 2", words]);
    }
}

#[test]
fn a_recording_written_out_as_a_script_records_the_same_run() {
    let folder = scratch();
    let [run, again, script, dropped] = ["run", "again", "script", "notes.txt"].map(|name| folder.path().join(name));
    fs::write(&dropped, "hello").unwrap();
    let readable = "wait 0.5\nclick \"New thing\"\ntype \"Çay\"\nkey Enter\nwith hover 5 5\nwith down ShiftLeft\nmouse down\n\
                    wait 1.25\nmouse up\nup ShiftLeft\ntap 8 9\npad South 1\nblur\nevent {\"Compose\":\"a\"}\n";
    let lines = format!("{readable}drop {dropped:?}\ndrag 1 1 50 50\nlook 3 1\nwheel -1\nwait 0.1");
    with(Program::example("ui"), "--record", &run).script(&lines);

    assert_eq!(with(replay("ui", &run), "--to-script", &script).run().code, 0);
    let written = fs::read_to_string(&script).unwrap();
    assert!(written.contains(readable) && written.contains("\nexpect-state /packed "), "{written}");
    fs::remove_file(dropped).unwrap();
    with(replay("ui", &run).args(["--until", "0"]), "--record", &again).script(&written);
    assert_eq!(fs::read_to_string(again).unwrap(), fs::read_to_string(run).unwrap());
}

#[test]
fn a_press_on_a_control_that_only_an_event_line_gives_is_written_so_that_it_plays() {
    let folder = scratch();
    let [run, script] = ["run", "script"].map(|name| folder.path().join(name));
    with(Program::example("ui"), "--record", &run).script("wait 0.5\nhover \"New thing\"");
    let recorded: Value = serde_json::from_slice(&fs::read(&run).unwrap()).unwrap();
    let events = recorded["steps"].as_array().unwrap().iter().filter_map(|step| step["events"].as_array()).flatten();
    let at = events.filter_map(|event| event.get("MouseMove")).next().unwrap();
    with(Program::example("ui"), "--record", &run).script(&format!("wait 0.5\ndrag {} {} 1 1", at[0], at[1]));

    assert_eq!(with(replay("ui", &run), "--to-script", &script).run().code, 0);
    let written = fs::read_to_string(&script).unwrap();
    assert!(written.contains("event {\"Mouse\""), "{written}");
    assert_eq!(replay("ui", &run).args(["--until", "0"]).try_script(&written).code, 0, "{written}");
}

#[test]
fn a_panic_leaves_a_file_that_stops_one_tick_before_it() {
    let folder = scratch();
    let crash = || Program::example("replay").data_dir(&folder).try_script(&"wait 0.5\nkey Delete\n".repeat(5));
    let files = || fs::read_dir(folder.path().join("crashes")).unwrap().map(|entry| entry.unwrap().path());
    let output = crash();
    let file = files().next().unwrap();
    assert_says(
        &output,
        101,
        &["a star to take away", file.to_str().unwrap(), "typed", "saves", "Nothing has been sent"],
    );

    let stopped = replay("replay", &file).args(["--headless"]).run();
    assert_says(&stopped, 0, &["one before the crash (--until 2.567)", "a star to take away"]);
    assert_eq!(stopped.json()[0]["ticks"], 154);
    assert_eq!(replay("replay", &file).args(["--until", "2.567"]).script("state").json(), [json!({ "stars": [] })]);
    let through = replay("replay", &file).data_dir(&folder).args(["--headless", "--until", "3"]).run();
    assert_says(&through, 101, &["a star to take away"]);
    assert_eq!(files().count(), 1);

    (0..11).for_each(|_| _ = crash());
    assert_eq!(files().count(), 10);
}

/// The file is one that Chromium downloaded.
#[test]
fn the_timeline_opens_on_a_crash_and_steps_into_it() {
    let folder = scratch();
    let (file, picture) = (harness::root().join("tests/examples/crash-3.json"), folder.path().join("timeline.png"));
    let program = replay("replay", &file).args(["--timeline", "--until", "1"]);
    let opening = "resize 800 480\nkey End\nwait-until \"The next tick panicked\" 60\nexpect-state /game/stars []";
    let back = "key Home\nwait-until Paused 60\nkey Space\nwait 2\nkey Space\nclick Events\nhover 1 1\nwait 1";
    program.script(&format!("{opening}\n{back}\nscreenshot {picture:?}"));
    golden("timeline", picture);
    assert_says(&program.try_script(&format!("{opening}\nkey ArrowRight")), 101, &["a star to take away"]);
}

#[test]
fn a_branch_takes_over_the_file_that_is_being_recorded() {
    let folder = scratch();
    let (file, program) = (folder.path().join("run"), Program::example("replay").args(["--timeline"]));
    let script = "wait 1\nkey Space\nwait 12\nkey F9\nkey PageUp\nwait-until Paused 60\nkey KeyT\nkey Space\nwait 0.3";
    let recorded = with(program, "--record", &file).script(script).json();
    assert_eq!(recorded[0]["ticks"], 200);
    assert_eq!(replay("replay", &file).args(["--headless"]).run().json(), recorded);
}

#[test]
fn a_recording_that_is_cut_or_too_large_says_so() {
    let folder = scratch();
    let file = folder.path().join("run");
    with(Program::example("replay"), "--record", &file).args(["--trace"]).script("wait 1\nkey Space");
    let (whole, run) = (fs::read(&file).unwrap(), || replay("replay", &file).args(["--headless"]).run());
    assert!(serde_json::from_slice::<Value>(&whole).unwrap()["steps"][60]["trace"]["state /stars/4"].is_array());
    for (length, code) in [(whole.len() - 60, 0), (60, 1)] {
        fs::write(&file, &whole[..length]).unwrap();
        assert_says(&run(), code, &["cut short"]);
    }
    fs::File::options().write(true).open(&file).unwrap().set_len(1 << 30).unwrap();
    assert_says(&run(), 1, &["over 512 MB"]);
}
