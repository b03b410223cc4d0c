use serde_json::{Value, json};

use super::*;

const DAY: Date = Date { year: 2026, month: 12, day: 25 };
const NEXT_DAY: Date = Date { year: 2026, month: 12, day: 26 };

fn board(scores: &Scores) -> Vec<(&str, u32)> {
    scores.top().iter().map(|row| (row.name.as_str(), row.score)).collect()
}

fn load(rounds: impl IntoIterator<Item = (String, u32)>) -> Scores {
    let player = |(name, score)| json!({ "name": name, "score": score, "date": "2026-12-25" });
    let players: Vec<Value> = rounds.into_iter().map(player).collect();
    serde_json::from_value(json!({ "players": players })).unwrap()
}

#[test]
fn higher_scores_come_first_and_ties_keep_the_earlier() {
    let mut scores = Scores::default();
    for (name, score) in [("Zeynep", 900), ("Can", 1500), ("Ali", 900), ("Ece", 0)] {
        scores.record(name, score, DAY);
    }
    assert_eq!(board(&scores), [("Can", 1500), ("Zeynep", 900), ("Ali", 900), ("Ece", 0)]);
    scores.record("Zeynep", 900, DAY);
    assert_eq!(board(&scores)[2], ("Zeynep", 900), "her new round is later than Ali's");
}

#[test]
fn a_new_round_replaces_the_row_but_not_the_record() {
    let mut scores = Scores::default();
    let standing = |best, beat_record| Standing { best, beat_record };
    assert_eq!(scores.record("ışık", 2000, DAY), standing(2000, false));
    assert_eq!(scores.record(" IŞIK ", 500, NEXT_DAY), standing(2000, false));
    assert_eq!(scores.top(), [Row { name: "IŞIK".into(), score: 500, date: NEXT_DAY }]);
    assert_eq!(scores.record("Işık", 1000, DAY), standing(2000, false));
    assert_eq!(scores.record("Işık", 2000, DAY), standing(2000, false));
    assert_eq!(scores.record("Işık", 2002, DAY), standing(2002, true));
}

#[test]
fn the_eleventh_moves_up_when_one_of_the_ten_falls() {
    let mut scores = load((1..=10).map(|n| (format!("P{n}"), n * 100)));
    scores.record("Ada", 100, DAY);
    assert_eq!(board(&scores)[9], ("P1", 100));
    assert_eq!(scores.record("P10", 50, DAY), Standing { best: 1000, beat_record: false });
    assert_eq!(board(&scores)[8..], [("P1", 100), ("Ada", 100)]);
}

#[test]
fn clearing_forgets_records_too() {
    let mut scores = load([("Ali".into(), 3000)]);
    scores.clear();
    assert_eq!(scores.top(), []);
    assert_eq!(scores.record("Ali", 200, DAY), Standing { best: 200, beat_record: false });
}

#[test]
fn nobody_is_forgotten_however_many_play() {
    let mut scores = load((0..3000).map(|n| (format!("P{n}"), 5000 - n)));
    scores.record("Yeni", 2, DAY);
    assert_eq!((scores.players.len(), board(&scores)[9]), (3001, ("P9", 4991)));
    assert_eq!(scores.record("P10", 0, DAY).best, 4990);
}

#[test]
fn the_save_format_is_pinned_and_loads_back() {
    let mut scores = Scores::default();
    scores.record("Işık", 2100, DAY);
    scores.record("Ali", 1450, DAY);
    scores.record("Işık", 1450, NEXT_DAY);
    let saved = json!({ "players": [
        { "name": "Ali", "score": 1450, "date": "2026-12-25", "best": 1450 },
        { "name": "Işık", "score": 1450, "date": "2026-12-26", "best": 2100 },
    ] });
    assert_eq!(serde_json::to_value(&scores).unwrap(), saved);
    assert_eq!(serde_json::from_value::<Scores>(saved).unwrap(), scores);
    assert_eq!(serde_json::from_str::<Scores>("{}").unwrap(), Scores::default());
}

#[test]
fn a_hand_edited_save_is_put_right() {
    let rounds = [("Can", 10), ("İpek", 4000), (" \n", 9000), ("Abcdefghijklmnopqrs", u32::MAX), (" ipek", 300)];
    let mut scores = load(rounds.map(|(name, score)| (name.into(), score)));
    assert_eq!(board(&scores), [("Abcdefghijklmnop", u32::MAX), ("ipek", 300), ("Can", 10)]);
    assert_eq!(scores.record("İPEK", 5, DAY), Standing { best: 4000, beat_record: false });
}

#[test]
fn a_round_without_a_name_is_not_kept() {
    let mut scores = Scores::default();
    assert_eq!(scores.record("  ", 700, DAY), Standing { best: 700, beat_record: false });
    assert_eq!(scores, Scores::default());
}
