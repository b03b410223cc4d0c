//! Seeded nonsense at every window size. It must never panic, and must replay to the same hash.

mod support;

use std::collections::BTreeSet;

use harness::{Program, scratch};
use misket::math::Rng;
use support::*;

const KEYS: &str = "KeyA KeyB KeyC KeyH KeyR KeyV KeyX KeyZ Digit4 Enter Enter Space Tab Tab Escape Backspace Delete Home End \
    PageUp PageDown ArrowLeft ArrowRight ArrowUp ArrowDown ShiftLeft ControlLeft F3";
const WORDS: &str = "Ada IŞIK s\u{327} \u{301} 🦊 👨\u{200d}👩\u{200d}👧 語 שלום \u{202e} WWWWWWWWWWWWWWWWWWWW";
const PADS: &str = "South East Start DPadDown DPadLeft LeftStickX LeftStickY";
const SIDES: &str = "1 1 2 17 100 320 360 480 568 700 720 940 1280 1920";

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

fn line(rng: &mut Rng, nodes: &[Node]) -> String {
    match rng.below(24) {
        0..=4 => format!("{} {}", pick(rng, "click click tap tap rightclick hover"), place(rng, nodes)),
        5..=10 => format!("{} {}", pick(rng, "key key key down up up"), pick(rng, KEYS)),
        11 | 12 => format!("touch {} {} {}", rng.below(3), pick(rng, "down move move up cancel"), place(rng, nodes)),
        13 => format!("drag {} {}", place(rng, nodes), place(rng, nodes)),
        14 => format!("wheel {}", rng.range(-9.0..9.0)),
        15 => format!("type \"{}\"", pick(rng, WORDS)),
        16 => format!("pad {} {}", pick(rng, PADS), pick(rng, "0 0 1 -1")),
        17 => format!("resize {} {}", pick(rng, SIDES), pick(rng, SIDES)),
        18 => pick(rng, "blur focus focus focus focus").into(),
        _ => format!("wait {}", pick(rng, "0.1 0.5 1.1 1.1 5")),
    }
}

/// Plays the game of this title from the launcher, and returns the screens that were seen. `help` moves it on now and then.
fn monkey(title: &str, turns: u32, help: impl Fn(&mut Player)) -> BTreeSet<String> {
    let seeds = if std::env::var_os("MISKET_FULL").is_some() { 30 } else { 2 };
    let folder = scratch();
    let (recording, picture) = (folder.path().join("run"), folder.path().join("frame.png"));
    let mut screens = BTreeSet::new();
    for seed in 0..seeds {
        let mut rng = Rng::new(seed);
        let program = Program::misket(&["--seed", &seed.to_string(), "--scale", "0.25"]);
        let mut player = Player::of(&program.clone().args(["--record".as_ref(), recording.as_os_str()]));
        player.play(&format!("click \"{title}\""));
        for turn in 0..turns {
            if turn % 100 == 50 {
                help(&mut player);
            }
            let nodes = player.ui();
            let mut lines: Vec<_> = (0..5).map(|_| line(&mut rng, &nodes)).collect();
            if turn % 20 == 0 {
                lines.push(format!("screenshot \"{}\"", picture.display()));
            }
            let state = player.play(&lines.join("\n"));
            screens.extend(["screen", "dialog"].iter().filter_map(|name| state[name].as_str().map(str::to_owned)));
        }
        let recorded = player.0.finish();
        assert_eq!(recorded.code, 0, "seed {seed}: {}", recorded.stderr);
        let replayed = program.args(["--headless".as_ref(), "--replay".as_ref(), recording.as_os_str()]).run();
        assert_eq!((replayed.code, replayed.json()), (0, recorded.json()), "seed {seed}: {}", replayed.stderr);
    }
    screens
}

#[test]
fn a_monkey_breaks_nothing_in_the_quiz_and_replays_to_the_same_hash() {
    // Left to itself it would hardly ever finish a round.
    let screens = monkey(misket_quiz::TITLE, 600, |player| {
        player.play(&format!("focus\nkey Escape\nkey Enter\n{}", answers(23)));
    });
    for screen in ["start", "play", "result", "scores", "settings", "pause"] {
        assert!(screens.contains(screen), "the monkey saw only {screens:?}");
    }
}

#[test]
fn a_monkey_breaks_nothing_in_the_puzzles_and_replays_to_the_same_hash() {
    let follow_hints = |player: &mut Player| {
        let mut lines = "focus\nresize 360 640\nkey Enter\n".to_owned();
        for _ in 0..12 {
            let state = player.play(&format!("{lines}wait 1\nkey KeyH\nwait 0.3"));
            lines = puzzle::follow_hand(&state).unwrap_or_default();
        }
        player.play("wait 3");
    };
    for title in ["Halkalar", "Kalem Çek"] {
        let screens = monkey(title, 400, follow_hints);
        for screen in ["title", "play", "pause", "settings", "win"] {
            assert!(screens.contains(screen), "in {title} the monkey saw only {screens:?}");
        }
    }
}
