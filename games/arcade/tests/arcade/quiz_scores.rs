//! The leaderboard: its rows, whose they are, its dialog, and clearing it.

use harness::{Program, Value, json, scratch};

use crate::{quiz_storage::logged, support::*};

fn after(players: &[(&str, usize)]) -> Value {
    let program = quiz();
    program.script(&rounds(players));
    leaderboard(&program)
}

#[test]
fn a_new_round_replaces_the_row_and_the_record_is_kept_apart() {
    let folder = scratch();
    let on = |date| Player::of(&Program::misket(&["quiz", "--date", date]).data_dir(&folder));
    on("2026-12-25").check(&round("Ada", 10), json!({ "leaderboard": [["Ada", 2250]], "record": 2250 }));

    let mut player = on("2027-01-03");
    player.check(&round("Ada", 2), json!({ "leaderboard": [["Ada", 370]], "record": 2250 }));
    player.sees(&["Rekorun: 2250", "03.01.2027"]);
    player.check(&format!("expect-not 25.12.2026\nclick \"Tekrar Oyna\"\n{}", answers(11)), json!({ "record": 2530 }));
    player.sees(&["✨ Yeni rekor: 2530"]);
}

#[test]
fn names_match_after_trimming_nfc_and_turkish_case_folding() {
    for (first, second) in [("IŞIK", "ışık"), ("İpek", "ipek"), ("  Can ", "Can"), ("S\u{327}ule", "şule")] {
        assert_eq!(after(&[(first, 2), (second, 1)]), json!([[second, 180]]));
    }
    assert_eq!(after(&[("Ilık", 2), ("İlik", 1)]), json!([["Ilık", 370], ["İlik", 180]]));
}

#[test]
fn a_round_with_no_answer_is_not_entered_and_the_result_page_says_so() {
    let folder = scratch();
    let mut player = Player::of(&quiz().data_dir(&folder));
    player.play(&round("Ada", 3));
    let unchanged = json!({ "screen": "result", "score": 0, "record": null, "leaderboard": [["Ada", 570]] });
    player.check("click \"Tekrar Oyna\"\nwait 950", unchanged);
    player.sees(&["Hiçbir soru cevaplanmadığı için bu tur tabloya yazılmadı."]);
    assert_eq!(logged(folder.path()), json!([["Ada", 570]]));
    player.play("key Escape\nexpect-not \"Devam Et\"");
    player.check(&round("Ada", 0), json!({ "leaderboard": [["Ada", 0]], "record": 570 }));
}

#[test]
fn a_board_of_over_1000_names_forgets_none_not_even_one_that_cannot_be_typed_now() {
    let folder = scratch();
    let names = ["Ayşe😊".into(), "علي".into()].into_iter().chain((2..1100).map(|number| format!("P{number}")));
    let row = |(name, score): (String, i32)| json!({ "name": name, "score": score, "date": "2026-12-24" });
    let players: Vec<_> = names.zip((0..5000).rev()).map(row).collect();
    let save = json!({ "version": 1, "data": { "waits_after_miss": false, "scores": { "players": players } } });
    std::fs::write(folder.path().join("quiz.json"), save.to_string()).unwrap();
    let state = Player::of(&quiz().data_dir(&folder)).play(&round("P10", 1));
    assert_eq!(state["record"], 4989);
    assert_eq!(state["leaderboard"].as_array().unwrap()[..2], [json!(["Ayşe😊", 4999]), json!(["علي", 4998])]);
}

#[test]
fn ties_keep_the_earlier_result_first() {
    assert_eq!(after(&[("Zeynep", 1), ("Ali", 1)]), json!([["Zeynep", 180], ["Ali", 180]]));
    assert_eq!(after(&[("Zeynep", 1), ("Ali", 1), ("Zeynep", 1)]), json!([["Ali", 180], ["Zeynep", 180]]));
}

#[test]
fn the_ten_highest_show_in_order_with_rank_name_date_and_score() {
    let rights = [5, 12, 1, 9, 3, 11, 7, 2, 10, 4, 8, 6];
    let names = rights.map(|rights| format!("Oyuncu {rights}"));
    let players: Vec<_> = names.iter().map(String::as_str).zip(rights).collect();
    let program = quiz();
    program.script(&rounds(&players));

    let row = |rank: usize| {
        [rank.to_string(), format!("Oyuncu {}", 13 - rank), "25.12.2026".into(), points(13 - rank).to_string()]
    };
    let rows: Vec<_> = (1..=10).flat_map(row).collect();
    let tables = |player: &mut Player| player.labels().windows(rows.len()).filter(|labels| *labels == rows).count();
    let mut player = Player::of(&program);
    assert_eq!(tables(&mut player), 1, "beside the start page");
    player.play("expect-not \"Oyuncu 2\"\nexpect-not \"Henüz skor yok\"\nclick Puanlar");
    assert_eq!(tables(&mut player), 2, "in the dialog too");
    player.play(&format!("key Escape\nresize 360 640\nclick \"Takma adın\"\n{}", round("Sonuncu", 0)));
    assert_eq!(tables(&mut player), 1, "in a phone's result page");
}

#[test]
fn the_dialog_closes_by_its_cross_by_escape_and_by_a_click_outside() {
    for size in ["1280x720", "320x568"] {
        let mut player = Player::of(&quiz().args(["--size", size]));
        for way in ["click ×", "tap Kapat", "key Escape", "click 5 5", "tap 5 500"] {
            player.check("click \"🏆 Puanlar\"\nwait 0.6", json!({ "dialog": "scores" }));
            let inside = player.place("Henüz skor yok");
            player.check(&format!("click {inside}\nkey KeyA"), json!({ "dialog": "scores" }));
            player.check(way, json!({ "screen": "start", "dialog": null, "player": "" }));
        }
    }
}

#[test]
fn a_click_outside_the_dialog_does_not_press_what_is_behind() {
    let mut player = Player::of(&quiz());
    let mute = player.place("Sesi kapat");
    player.check(&format!("click Puanlar\nclick {mute}\nexpect \"Sesi kapat\""), json!({ "dialog": null }));
}

#[test]
fn clearing_asks_first_and_forgets_the_records_too() {
    for (open, under) in [("", Value::Null), ("click Puanlar", json!("scores"))] {
        let program = quiz();
        let mut player = Player::of(&program);
        player.play(&format!("{}{open}", rounds(&[("Ada", 23)])));
        for refusal in ["click Vazgeç", "key Escape", "key Enter", "click 5 5"] {
            player.check("click \"Tabloyu Temizle\"", json!({ "dialog": "clear" }));
            player.check(refusal, json!({ "dialog": under, "leaderboard": [["Ada", 6670]] }));
        }
        player.check("click \"Tabloyu Temizle\"\nclick Evet", json!({ "dialog": under, "leaderboard": [] }));
        player.sees(&["Henüz skor yok. İlk şampiyon sen ol!"]);
        assert_eq!(leaderboard(&program), json!([]));
        Player::of(&program).check(&round("Ada", 1), json!({ "record": 180 }));
    }
}
