//! Seeded nonsense at every window size, for each game and the launcher: 4,000 events, or 100,000 under `--full`.
//!
//! It must never panic, must replay to the same hash, and must leave a way to the menu and a game that plays.

use std::collections::BTreeSet;

use harness::{Program, Value, scratch};
use misket::math::Rng;

use crate::support::*;

const EVENTS_A_RUN: usize = 4_000;
const FULL_RUNS: u64 = 25;
/// The monkey looks at the screen once a turn.
const EVENTS_A_TURN: usize = 5;
const TURNS_A_PICTURE: usize = 40;
const TURNS_A_RESCUE: usize = 100;

const KEYS: &str = "KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyM KeyQ KeyR KeyS KeyV KeyW KeyW KeyX KeyZ Digit1 Digit4 Enter \
    Enter Enter Space Space Tab Tab Escape Backspace Delete Home End PageUp PageDown ArrowLeft ArrowRight ArrowUp ArrowDown \
    ShiftLeft ControlLeft F3 F11";
const WORDS: &str = "Ada IŞIK s\u{327} \u{301} 🦊 👨\u{200d}👩\u{200d}👧 語 שלום \u{202e} WWWWWWWWWWWWWWWWWWWW";
const PADS: &str = "South East West North Start DPadDown DPadLeft LeftStickX LeftStickY RightStickX RightStickY";
const SIDES: &str = "1 2 17 100 320 360 480 568 700 720 940 1280 1920";
/// A teacher's file, a faulty one, and something else altogether.
const FILES: &str = "games/quiz/template/sorular.csv games/arcade/tests/fixtures/fraction-as-date.xlsx LICENSE";

fn pick<'a>(rng: &mut Rng, words: &'a str) -> &'a str {
    words.split(' ').nth(rng.below(words.split(' ').count())).unwrap()
}

/// Mostly on something, or the monkey would seldom get anywhere.
fn place(rng: &mut Rng, nodes: &[Node]) -> String {
    let controls: Vec<_> = nodes.iter().filter(|node| node.is_control()).collect();
    match controls.get(rng.below(controls.len())).map(|node| node.rect.center()) {
        Some(center) if rng.chance(0.7) => format!("{} {}", center.x, center.y),
        _ => format!("{} {}", rng.range(-50.0..1300.0), rng.range(-50.0..800.0)),
    }
}

/// A line that makes one event or more, and now and then a wait after it.
fn event(rng: &mut Rng, nodes: &[Node]) -> String {
    let line = match rng.below(42) {
        0..=9 => format!("{} {}", pick(rng, "click click tap tap rightclick hover"), place(rng, nodes)),
        10..=23 => format!("{} {}", pick(rng, "key key key down up up"), pick(rng, KEYS)),
        24..=27 => format!("touch {} {} {}", rng.below(3), pick(rng, "down move move up cancel"), place(rng, nodes)),
        28 | 29 => format!("drag {} {}", place(rng, nodes), place(rng, nodes)),
        30 => format!("wheel {}", rng.range(-9.0..9.0)),
        31 => format!("type \"{}\"", pick(rng, WORDS)),
        32 | 33 => format!("pad {} {}", pick(rng, PADS), pick(rng, "0 0 1 -1")),
        34 if rng.chance(0.1) => format!("drop {}", pick(rng, FILES)),
        34 | 35 => format!("look {} {}", rng.range(-200.0..200.0), rng.range(-100.0..100.0)),
        36 if rng.chance(0.2) => "resize 1 1".into(),
        36 | 37 => format!("resize {} {}", pick(rng, SIDES), pick(rng, SIDES)),
        38 => "blur".into(),
        _ => "focus".into(),
    };
    if rng.chance(0.15) { format!("{line}\nwait {}", pick(rng, "0.1 0.1 0.3 0.5 1.1 1.1 3")) } else { line }
}

/// A screen reader's press on any control that it has.
fn press(rng: &mut Rng, player: &mut Player) {
    let nodes = player.0.ask("reader");
    let is_control = |node: &&Value| node["role"] == "button" && node["disabled"].is_null();
    let controls: Vec<_> = nodes.as_array().unwrap().iter().filter(is_control).collect();
    if let Some(label) = controls.get(rng.below(controls.len())).and_then(|node| node["label"].as_str()) {
        player.play(&format!("{} '{}'", pick(rng, "press visit"), label.replace('\'', r"'\''")));
    }
}

/// Sets the monkey on `misket ARGS`, and returns the screens that it saw. Every so often, and at the end of each run,
/// `rescue` has to get back into play as a person would.
fn monkey(args: &[&str], rescue: impl Fn(&mut Player)) -> BTreeSet<String> {
    let (runs, events) = match args {
        _ if std::env::var_os("MISKET_FULL").is_some() => (FULL_RUNS, EVENTS_A_RUN),
        // These draw Komşu, and build its world again and again.
        [] | ["neighbor"] => (1, EVENTS_A_RUN / 4),
        _ => (1, EVENTS_A_RUN),
    };
    let folder = scratch();
    let (recording, picture) = (folder.path().join("run"), folder.path().join("frame.png"));
    let draw = format!("screenshot \"{}\"", picture.display());
    // Each run starts from the saves that the last one left.
    let program = Program::misket(args).args(["--scale", "0.25", "--quality", "low", "--date", "2026-12-25"]);
    let mut screens = BTreeSet::new();
    for seed in 0..runs {
        println!("seed {seed}");
        let mut rng = Rng::new(seed);
        let seeded = program.clone().args(["--seed", &seed.to_string()]);
        let mut player = Player::of(&seeded.args(["--record".as_ref(), recording.as_os_str()]));
        for turn in 1..=events / EVENTS_A_TURN {
            if rng.chance(0.1) {
                press(&mut rng, &mut player);
            }
            let nodes = player.ui();
            let lines: Vec<_> = (0..EVENTS_A_TURN).map(|_| event(&mut rng, &nodes)).collect();
            let mut note = |state: Value| {
                screens.extend(["screen", "dialog"].iter().filter_map(|name| state[name].as_str().map(str::to_owned)));
            };
            note(player.play(&lines.join("\n")));
            if turn % TURNS_A_PICTURE == 0 {
                player.play(&draw);
            }
            if turn % TURNS_A_RESCUE == 0 {
                player.play(&format!("resize 1 1\n{draw}\nblur\nfocus\nresize 1280 720\nwait 0.5"));
                rescue(&mut player);
                note(player.play(""));
            }
        }
        let recorded = player.0.finish();
        assert_eq!((recorded.code, recorded.stderr.contains("damaged")), (0, false), "{}", recorded.stderr);
        let replayed = program.clone().args(["--headless".as_ref(), "--replay".as_ref(), recording.as_os_str()]).run();
        assert_eq!((replayed.code, replayed.json()), (0, recorded.json()), "{}", replayed.stderr);
    }
    screens
}

#[track_caller]
fn assert_saw(screens: &BTreeSet<String>, wanted: &[&str]) {
    assert!(wanted.iter().all(|&screen| screens.contains(screen)), "the monkey saw only {screens:?}");
}

/// Answers a whole round, which the monkey by itself would hardly ever finish.
fn rescue_quiz(player: &mut Player) {
    player.back_to("start");
    assert!(player.click_any(&["Oyuna Başla", "Start Playing"]));
    assert_eq!(player.play("wait 0.5")["question"], 1);
    for _ in 0..60 {
        if player.play("key KeyA\nwait 1.1")["screen"] == "result" {
            return;
        }
        player.click_any(&["Devam", "Continue"]);
    }
    panic!("the round doesn't end: {}", player.play(""));
}

/// Starts the level afresh, and follows the hints to a win.
fn rescue_puzzle(player: &mut Player) {
    player.back_to("title");
    assert!(player.click_any(&["Devam Et", "Continue", "Oyna", "Play"]));
    if player.play("wait 2")["screen"] == "no-hint" {
        player.play("key Escape\nwait 0.5");
    }
    player.click_any(&["Baştan", "Restart", "Yeniden", "Try Again"]);
    let mut state = player.play("wait 1");
    for _ in 0..200 {
        if state["won"] == true {
            player.play("wait 4");
            return;
        }
        let hand = puzzle::follow_hand(&state);
        state = player.play(&hand.map_or("key KeyH\nwait 0.3".into(), |hand| format!("{hand}wait 0.5")));
    }
    panic!("the hints don't win: {state}");
}

#[test]
fn in_the_quiz() {
    assert_saw(&monkey(&["quiz"], rescue_quiz), &["start", "play", "result", "scores", "settings", "pause"]);
}

#[test]
fn in_rings() {
    assert_saw(&monkey(&["rings"], rescue_puzzle), &["title", "map", "play", "pause", "settings", "win"]);
}

#[test]
fn in_pencils() {
    assert_saw(&monkey(&["pencils"], rescue_puzzle), &["title", "map", "play", "pause", "settings", "win"]);
}

#[test]
#[ignore = "the puzzles' own monkeys come by the workshop too, but seldom stay"]
fn in_the_workshops() {
    for game in ["rings", "pencils"] {
        let screens = monkey(&[game], |player| {
            player.back_to("title");
            let follow = |player: &mut Player, ways: &[[&str; 2]]| {
                ways.iter().for_each(|way| assert!(player.click_any(way), "{way:?}"));
            };
            follow(player, &[["Atölye", "Workshop"]]);
            // The shelf holds no more.
            if player.play("")["boards"] == 100 {
                follow(player, &[["Tahtalarım", "My Boards"], ["Sil", "Delete"], ["Sil", "Delete"]]);
                player.play("key Escape\nwait 0.5");
            }
            follow(player, &[["Yeni", "New"], ["Hazır Kur", "Deal One"]]);
            assert_eq!(player.play("wait 3")["verdict"], "proved");
        });
        assert_saw(&screens, &["workshop", "share"]);
    }
}

#[test]
#[ignore = "builds the house again and again; the launcher's monkey visits it too"]
fn in_neighbor() {
    let screens = monkey(&["neighbor"], |player| {
        player.back_to("menu");
        // A saved game is replaced only at the second asking.
        for _ in 0..2 {
            player.click_any(&["Oyuna Başla", "Start Game"]);
        }
        let (before, after) = (player.play("wait 1"), player.play("down KeyW\nwait 0.5\nup KeyW"));
        assert!(after["screen"] == "play" && after["position"] != before["position"], "{before} became {after}");
    });
    assert_saw(&screens, &["menu", "play", "pause"]);
}

#[test]
fn in_any_other_game() {
    for game in other_games() {
        monkey(&[&game.name], |_| {});
    }
}

#[test]
fn in_the_launcher() {
    let screens = monkey(&[], |player| {
        player.back_to("launcher");
        assert_eq!(player.play("click Halkalar\nwait 0.5")["screen"], "title");
        player.back_to("launcher");
    });
    assert_saw(&screens, &["launcher", "settings"]);
}
