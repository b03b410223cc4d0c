//! What the puzzles keep: through damage, a kill, a full disk and a second window.

use std::{fs, path::Path};

use harness::{Value, json, root, scratch};

use crate::{puzzles::*, support::Player};

/// Long enough for one window to notice what another has saved.
const NOTICE: &str = "blur\nfocus\nwait 1.5";

fn fixture(name: &str) -> String {
    fs::read_to_string(root().join(format!("games/arcade/tests/fixtures/{name}.json"))).unwrap()
}

fn changed(name: &str, path: &str, value: Value) -> String {
    let mut save: Value = fixture(name).parse().unwrap();
    *save.pointer_mut(path).unwrap() = value;
    save.to_string()
}

fn open(game: &str, folder: &Path, text: &str) -> Player {
    fs::write(folder.join(format!("{game}.json")), text).unwrap();
    Player::of(&puzzle(game).data_dir(folder))
}

fn saved(game: &str, folder: &Path) -> Value {
    fs::read_to_string(folder.join(format!("{game}.json"))).unwrap().parse::<Value>().unwrap()["data"].take()
}

#[test]
fn a_real_save_loads_with_or_without_a_byte_order_mark() {
    for (game, mark) in GAMES.into_iter().flat_map(|game| [(game, ""), (game, "\u{feff}")]) {
        let folder = scratch();
        let mut player = open(game, folder.path(), &format!("{mark}{}", fixture(&format!("{game}-1"))));
        player.check("", json!({ "screen": "title" }));
        player.check("tap \"Devam Et\"", json!({ "level": 4, "moves": 1, "total_stars": 8 }));
    }
}

#[test]
fn one_bad_entry_costs_only_itself() {
    for game in GAMES {
        let illegal = if game == "rings" { json!("7+") } else { json!(29) };
        // The stars that are left of 8, and the moves that are left on level 4.
        let cases = [
            ("/data/in_hand/0/moves/0", illegal, 8, 0),
            ("/data/in_hand/0/moves/0", json!({}), 8, 0),
            ("/data/in_hand/0/source", json!({ "endless": 3 }), 8, 0),
            ("/data/in_hand/0/source", json!({ "level": 41 }), 8, 0),
            ("/data/in_hand/0/board", json!("?"), 8, 0),
            ("/data/in_hand", json!(7), 8, 0),
            ("/data/record/stars/1", json!(200), 5, 1),
            ("/data/record/stars/1", json!("three"), 5, 1),
            ("/data/record/stars", json!({ "0": 3, "1": 3, "2": 2, "41": 1, "x": 1 }), 5, 1),
            ("/data/record/daily", json!({ "2026-13-45": 3 }), 8, 1),
            ("/data/record/no_clock", json!("no"), 8, 1),
        ];
        for (path, value, stars, moves) in cases {
            let (folder, text) = (scratch(), changed(&format!("{game}-1"), path, value));
            let mut player = open(game, folder.path(), &text);
            player.check(&format!("expect {game}.damaged-1"), json!({ "screen": "notice", "total_stars": stars }));
            player.check("tap Tamam\ntap \"Seviye 4\"", json!({ "level": 4, "moves": moves }));
            assert_eq!(fs::read_to_string(folder.path().join(format!("{game}.damaged-1.json"))).unwrap(), text);
        }

        let (folder, full) = (scratch(), format!("{game}-1-full"));
        let mut player = open(game, folder.path(), &changed(&full, "/data/in_hand/1/moves/0", json!(null)));
        player.play("tap Tamam\ntap Yarım\nexpect 25.12.2026\nexpect Özel\nexpect-not \"Sonsuz, Orta\"");
        let mut player = open(game, folder.path(), &changed(&full, "/data/record/endless", json!([4, -1, 6])));
        player.play("tap Sonsuz");
        player.sees(&["Kolay, Çözülen: 4", "Orta, Çözülen: 0", "Zor, Çözülen: 6"]);
    }
}

#[test]
fn what_is_no_save_of_this_game_is_set_aside_whole() {
    for (game, other) in [("rings", "pencils-1"), ("pencils", "rings-1")] {
        for text in [fixture(&format!("{game}-1"))[..90].to_owned(), fixture(other), fixture("quiz-1")] {
            let folder = scratch();
            let mut player = open(game, folder.path(), &text);
            player.check(&format!("expect {game}.damaged-1"), json!({ "screen": "notice", "total_stars": 0 }));
            player.check("tap Tamam\ntap Oyna", json!({ "screen": "play", "level": 1 }));
            assert_eq!(fs::read_to_string(folder.path().join(format!("{game}.damaged-1.json"))).unwrap(), text);
        }
    }
}

#[test]
fn the_clock_outlives_a_kill_even_before_a_move() {
    let program = puzzle("pencils");
    let mut player = at_level(&program, 10);
    player.check("wait 26.5", json!({ "seconds": 29, "moves": 0 }));
    player.0.kill();

    let mut player = at_level(&program, 10);
    player.check("", json!({ "seconds": 29 }));
    player.check("wait 3.5\nback\ntap \"Devam Et\"", json!({ "level": 10, "seconds": 26 }));
    player.check("touch 1 down 5 300\nwait 4", json!({ "seconds": 22 }));
    player.0.kill();
    at_level(&program, 10).check("", json!({ "seconds": 22 }));
}

#[test]
fn going_on_without_the_clock_is_kept_and_holds_for_that_try_alone() {
    let (program, moves) = (puzzle("pencils"), solution("pencils", 10));
    let why = "Saat kapalıyken en çok iki yıldız.";
    let mut player = at_level(&program, 10);
    player.check(&format!("wait 1.5\n{}{}wait 55", moves[0], moves[1]), json!({ "screen": "time-up" }));
    player.0.kill();

    let mut player = at_level(&program, 10);
    player.check("", json!({ "screen": "time-up", "moves": 2 }));
    player.sees(&[why]);
    player.check("tap Saatsiz", json!({ "screen": "play", "seconds": null }));
    player.0.kill();

    let mut player = at_level(&program, 10);
    player.check("wait 1", json!({ "screen": "play", "moves": 2, "seconds": null }));
    player.sees(&[why, "2/3 yıldız"]);
    player.check("key KeyR\nexpect-not kapalıyken", json!({ "seconds": 55 }));
    player.check("key KeyZ", json!({ "moves": 2, "seconds": null }));
    player.check(&winning(&moves[2..]), json!({ "screen": "win", "stars": 2 }));
    player.check("tap Tekrar", json!({ "seconds": 55 }));
    assert!(at_level(&program, 15).play("expect 3/3")["seconds"].is_u64());
}

#[test]
fn every_begun_board_is_kept_and_can_be_found() {
    for game in GAMES {
        let folder = scratch();
        let on = |date: &str| puzzle(game).data_dir(&folder).args(["--date", date]);
        let mut later = at_level(&on("2027-01-01"), 17);
        (0..2).for_each(|_| _ = hinted_move(&mut later));
        hinted_move(&mut at_level(&on("2027-01-01"), 2));

        let codes = levels(game);
        let mut begun = Vec::new();
        for code in [&codes[29]["board"], &codes[39]["board"]] {
            let mut player = Player::of(&on("2027-01-01").args(["--board", code.as_str().unwrap()]));
            begun.push(("Özel, Paylaşılan tahta", hinted_move(&mut player)));
        }
        for (date, name) in [("2027-01-01", "Günlük, 01.01.2027"), ("2027-01-02", "Günlük, 02.01.2027")] {
            for (lines, name) in [("tap Günlük", name), ("tap Sonsuz\ntap Kolay", "Sonsuz, Kolay")] {
                let mut player = Player::of(&on(date));
                assert_eq!(dealt(&mut player, lines)["moves"], 0);
                begun.push((name, hinted_move(&mut player)));
                player.0.kill();
            }
        }

        let mut player = Player::of(&on("2027-01-03"));
        player.check("tap \"Devam Et\"", json!({ "level": 2, "moves": 1 }));
        player.play("back\ntap Harita\ntap \"Bölüm 2\"");
        assert!(player.0.ask("reader").to_string().contains("yarım kaldı"));
        player.check("tap \"Seviye 17\"", json!({ "level": 17, "moves": 2 }));
        player.play("back");
        for (index, (name, state)) in begun.iter().rev().enumerate() {
            player.play(&format!("back\ntap \"Yarım Kalanlar\"\n{}", "tap \"Daha eskiler\"\n".repeat(index / 4)));
            let row = player.ui().into_iter().filter(|node| node.label.contains("hamle")).nth(index % 4).unwrap();
            assert_eq!(row.label, format!("{name} · 1 hamle"));
            let tap = format!("tap {} {}", row.rect.center().x, row.rect.center().y);
            player.check(&format!("wait 2\n{tap}"), json!({ "screen": "play", "board": state["board"], "moves": 1 }));
        }
    }
}

#[test]
fn past_a_thousand_other_boards_the_oldest_goes_and_never_a_level() {
    let (folder, mut save) = (scratch(), fixture("rings-1").parse::<Value>().unwrap());
    let in_hand = save["data"]["in_hand"].as_array_mut().unwrap();
    for year in 1001..=2000 {
        in_hand.push(in_hand[0].clone());
        in_hand.last_mut().unwrap()["source"] = json!({ "daily": format!("{year}-01-01") });
    }
    let mut player = open("rings", folder.path(), &save.to_string());
    dealt(&mut player, "tap Sonsuz\ntap Kolay");
    hinted_move(&mut player);
    let in_hand = saved("rings", folder.path())["in_hand"].take();
    let sources = [0, 1, 1000, 1001].map(|index| in_hand[index]["source"].clone());
    assert_eq!(json!(sources), json!([{ "level": 4 }, { "daily": "1002-01-01" }, { "endless": 0 }, null]));
}

#[test]
fn a_window_that_was_left_behind_never_writes_over_a_newer_position() {
    for (game, level) in [("rings", 20), ("pencils", 9), ("pencils", 10)] {
        let (program, moves) = (puzzle(game), solution(game, level));
        let mut first = at_level(&program, level);
        first.play(&format!("wait 1.5\n{}", moves[0]));
        let [mut paused, mut unpaused] = [(); 2].map(|()| at_level(&program, level));
        paused.play("wait 0.3\nkey Escape");
        unpaused.play("wait 0.3");
        let mut newest = at_level(&program, level);
        newest.check(&format!("wait 1.5\n{}{}", moves[1], moves[2]), json!({ "moves": 3 }));
        first.0.finish();
        unpaused.play("blur");
        unpaused.0.finish();
        paused.check(NOTICE, json!({ "screen": "pause", "moves": 3 }));
        at_level(&program, level).check("", json!({ "moves": 3 }));

        newest.check(&winning(&moves[3..]), json!({ "screen": "win", "stars": 3 }));
        paused.check(NOTICE, json!({ "screen": "pause", "moves": 0, "total_stars": 3 }));
        paused.0.finish();
        Player::of(&program).play("expect-not \"Devam Et\"\nexpect-not Yarım");
    }
}

#[test]
fn a_save_that_vanishes_takes_no_position_from_the_screen() {
    let (folder, moves) = (scratch(), solution("rings", 20));
    let program = puzzle("rings").data_dir(&folder);
    let mut player = at_level(&program, 20);
    player.play(&format!("wait 1.5\n{}", moves[0]));
    fs::remove_file(folder.path().join("rings.json")).unwrap();
    player.check(&format!("{NOTICE}\n{}", moves[1]), json!({ "moves": 2 }));
    at_level(&program, 20).check("", json!({ "moves": 2 }));
}

#[test]
fn what_could_not_be_written_is_merged_with_what_another_window_has_saved() {
    let folder = scratch();
    let (place, away) = (folder.path().join("saves"), folder.path().join("away"));
    let program = |seed: &str| puzzle("rings").data_dir(&place).args(["--seed", seed]);
    let win_endless = |player: &mut Player| {
        dealt(player, "tap Sonsuz\ntap Kolay");
        follow_hints(player);
        player.play("wait 4\nback");
    };
    let mut first = at_level(&program("1"), 20);
    hinted_move(&mut first);

    // A file in the folder's place stops every write.
    fs::rename(&place, &away).unwrap();
    fs::write(&place, "a file").unwrap();
    first.check("wait 1.5\ntap \"Halka 1\"\nwait 0.1", json!({ "screen": "notice", "moves": 2 }));
    first.play("tap Tamam\nback");
    win_endless(&mut first);
    fs::remove_file(&place).unwrap();
    fs::rename(&away, &place).unwrap();

    let mut second = at_level(&program("2"), 20);
    (0..2).for_each(|_| _ = hinted_move(&mut second));
    second.play("back");
    win_endless(&mut second);
    first.0.finish();

    let save = saved("rings", &place);
    let moves: Vec<_> =
        save["in_hand"].as_array().unwrap().iter().map(|held| held["moves"].as_array().unwrap().len()).collect();
    assert_eq!((moves, &save["record"]["endless"]), (vec![3], &json!([2, 0, 0])));
}

#[test]
fn the_settings_lead_to_a_backup_and_back() {
    let mut player = Player::of(&puzzle("rings"));
    let dialogs = |player: &mut Player| player.ui().iter().filter(|node| node.role == "dialog").count();
    player.play("tap Ayarlar\ntap \"Kayıtları Yedekle\"");
    assert_eq!(dialogs(&mut player), 2);
    player.check("back", json!({ "screen": "settings" }));
    assert_eq!(dialogs(&mut player), 1);
}
