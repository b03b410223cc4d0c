//! Ways through the puzzles' screens, and what a slip of the finger can and can't do there.

use harness::json;

use crate::{puzzles::*, support::Player};

/// The pulls that fill the tray of [`TIGHT_MAT`].
pub const STICK: &str =
    "wait 1\ntap \"Kalem 1\"\ntap \"Kalem 2\"\ntap \"Kalem 3\"\ntap \"Kalem 5\"\ntap \"Kalem 8\"\nwait 3.1";

fn stuck(size: &str) -> Player {
    let mut player = Player::of(&harness::Program::misket(&["pencils", "--board", TIGHT_MAT, "--size", size]));
    player.check(STICK, json!({ "screen": "stuck", "moves": 5 }));
    player
}

fn twice(player: &mut Player, label: &str) -> String {
    let place = player.place(label);
    format!("tap {place}\nwait 0.6\ntap {place}\nwait 0.1")
}

#[test]
fn a_second_tap_on_a_stuck_board_does_what_the_first_did_or_nothing() {
    for size in ["360x640", "640x360", "1280x720"] {
        let mut player = stuck(size);
        let tools = |player: &mut Player| ["Geri Al", "Baştan", "İpucu", "Duraklat"].map(|it| player.find(it).rect);
        let (places, lines) = (tools(&mut player), twice(&mut player, "Geri Al"));
        player.check(&lines, json!({ "screen": "play", "moves": 3 }));
        assert_eq!(tools(&mut player), places);

        let mut player = stuck(size);
        let lines = twice(&mut player, "Yer Ekle");
        player.check(&lines, json!({ "screen": "play", "moves": 5, "slots": 6, "hint": null }));

        let mut player = stuck(size);
        let lines = twice(&mut player, "İpucu");
        player.check(&lines, json!({ "screen": "no-hint", "moves": 5 }));
        let lines = twice(&mut player, "Kapat");
        player.check(&lines, json!({ "screen": "stuck", "moves": 5, "slots": 5 }));
    }
}

#[test]
fn a_tap_that_was_meant_for_the_board_does_not_answer_the_end_of_the_time() {
    let mut player = at_level(&puzzle("pencils"), 10);
    player.check("wait 54.8\ntap 5 300\nwait 0.3\ntap Tekrar\ntap Harita", json!({ "screen": "time-up" }));
    player.check("wait 1\ntap Tekrar", json!({ "screen": "play", "seconds": 55 }));
}

#[test]
fn undo_takes_back_a_restart_until_the_next_move() {
    for game in GAMES {
        let (program, moves) = (puzzle(game), solution(game, 19));
        let mut player = at_level(&program, 19);
        player.play(&format!("key KeyH\nwait 1.5\n{}{}wait 1", moves[0], moves[1]));
        player.check("tap Baştan\ntap Baştan\nexpect 3/3", json!({ "moves": 0 }));
        player.check("tap \"Geri Al\"\nexpect 2/3", json!({ "moves": 2 }));
        player.check("key Escape\ntap Baştan\nexpect \"önceki denemeni\"", json!({ "moves": 0 }));
        player.0.kill();

        let mut player = at_level(&program, 19);
        player.check("key KeyZ", json!({ "moves": 2 }));
        player.check(&winning(&moves[2..]), json!({ "screen": "win", "stars": 2 }));
        player.check("tap Tekrar\nkey KeyZ", json!({ "screen": "play", "moves": 0 }));
        player.check(&format!("wait 3\n{0}key KeyR\nwait 1.5\n{0}key KeyZ\nkey KeyZ", moves[0]), json!({ "moves": 0 }));
    }
    let mut player = stuck("360x640");
    player.check("tap \"Yer Ekle\"\nkey KeyR", json!({ "moves": 0, "slots": 5 }));
    player.check("key KeyZ\nwait 2", json!({ "moves": 5, "tray": 5, "slots": 6, "still": true }));
}

#[test]
fn whatever_costs_the_third_star_says_so() {
    let [hinted, boosted, untimed] =
        ["İpucuyla", "Yardımla", "Saat kapalıyken"].map(|why| format!("{why} en çok iki yıldız."));
    let mut player = at_level(&puzzle("rings"), 4);
    player.play("expect-not \"en çok\"\nkey KeyH\nwait 0.5");
    player.sees(&[&hinted]);

    let mut player = stuck("360x640");
    player.sees(&[&boosted, "Yer Ekle"]);
    player.play("tap \"Yer Ekle\"");
    player.sees(&[&boosted, "2/3 yıldız"]);

    let mut player = at_level(&puzzle("pencils"), 10);
    player.play(&format!("key Escape\ntap Ayarlar\nexpect \"{untimed}\"\ntap \"Saate karşı\"\nexpect-not \"Kalem 1\""));
    player.check("tap \"Saate karşı\"\nback\nback\nwait 0.1\nexpect 3/3", json!({ "seconds": 55 }));
    player.check("key Escape\ntap Ayarlar\ntap \"Saate karşı\"\nback\nback\nwait 0.1", json!({ "seconds": null }));
    player.sees(&[&untimed, "2/3 yıldız"]);
}

#[test]
fn a_difficulty_deals_a_new_board_and_each_counts_once() {
    for game in GAMES {
        let program = puzzle(game);
        let mut player = Player::of(&program);
        dealt(&mut player, "tap Sonsuz\nexpect-not \"Devam Et\"\ntap Kolay");
        let first = hinted_move(&mut player);
        let second = dealt(&mut player, "back\ntap Sonsuz\ntap Kolay");
        assert!(second["board"] != first["board"] && second["moves"] == 0, "{first} {second}");
        player.check("back\ntap Sonsuz\ntap \"Devam Et\"", json!({ "board": first["board"], "moves": 1 }));
        follow_hints(&mut player);
        player.play("wait 4\ntap Tekrar");
        follow_hints(&mut player);
        player.play("wait 4\ntap Tekrar");
        hinted_move(&mut player);
        player.0.kill();

        // This is what a page's address holds for it.
        let mut player = Player::of(&program.args(["--board", first["board"].as_str().unwrap()]));
        player.check("expect Sonsuz", json!({ "moves": 1 }));
        follow_hints(&mut player);
        player.play("wait 4\nback\ntap Sonsuz");
        player.sees(&["Kolay, Çözülen: 1"]);
    }
}

#[test]
fn a_win_moves_the_title_on_from_a_level_that_was_left() {
    let program = puzzle("rings");
    hinted_move(&mut at_level(&program, 2));
    let mut player = at_level(&program, 4);
    follow_hints(&mut player);
    player.play("wait 4\nback");
    player.sees(&["Oyna, Seviye 5", "Yarım Kalanlar"]);
}

#[test]
fn back_goes_one_screen_towards_the_title() {
    let mut player = Player::of(&puzzle("pencils"));
    let mut walk = |lines: &str, screens: &[&str]| {
        dealt(&mut player, lines);
        for screen in screens {
            player.check("", json!({ "screen": screen }));
            if *screen != "title" {
                player.play("back");
            }
        }
    };
    walk("tap Harita\ntap \"Seviye 1\"\nkey Escape\ntap Ayarlar", &["settings", "pause", "play", "map", "title"]);
    walk("tap Oyna", &["play", "title"]);
    walk("tap Günlük", &["play", "title"]);
    walk("tap \"Kod Gir\"", &["code", "title"]);
    at_level(&puzzle("pencils"), 10).check("wait 56\nback", json!({ "screen": "title" }));
}

#[test]
fn a_browser_s_shortcuts_are_no_tools() {
    for (game, control) in [("rings", "ControlLeft"), ("pencils", "MetaLeft")] {
        let (mut player, moves) = (at_level(&puzzle(game), 19), solution(game, 19));
        player.play(&format!("wait 1.5\n{}{}down {control}", moves[0], moves[1]));
        player.check("key KeyR\nkey KeyH\nkey KeyP\nwait 0.5", json!({ "screen": "play", "moves": 2, "hint": null }));
        player.check("key KeyZ", json!({ "moves": 1 }));
    }
}
