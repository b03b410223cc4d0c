//! The quiz's saves in a folder that fails for a while, as another copy plays.

use std::{
    fs,
    path::{Path, PathBuf},
};

use harness::{Value, json, scratch};

use crate::support::*;

/// No save in the folder can be written until this is dropped: a folder stands where each draft would go.
pub struct FullDisk(PathBuf);

impl FullDisk {
    pub fn at(folder: &Path) -> Self {
        let draft = folder.join(".draft");
        fs::create_dir(&draft).unwrap();
        Self(draft)
    }
}

impl Drop for FullDisk {
    fn drop(&mut self) {
        fs::remove_dir(&self.0).unwrap();
    }
}

/// The rounds in the stored log, as `[[player, score], …]`.
pub fn logged(folder: &Path) -> Value {
    let log: Value = fs::read_to_string(folder.join("quiz-log.json")).unwrap().parse().unwrap();
    log["data"]["rounds"].as_array().unwrap().iter().map(|round| json!([round["player"], round["score"]])).collect()
}

#[test]
fn a_round_that_could_not_be_saved_joins_those_that_another_copy_saved_meanwhile() {
    let folder = scratch();
    let program = quiz().data_dir(&folder);
    let mut first = Player::of(&program);
    first.play(&rounds(&[("Ada", 1)]));
    let full = FullDisk::at(folder.path());
    first.play(&rounds(&[("Ada", 5), ("Ece", 4), ("Can", 3)]));
    drop(full);
    // Can's round is the same in every respect as the one that waits, and still another round.
    program.script(&rounds(&[("ADA", 2), ("Can", 3)]));

    let board = json!([["Ece", 780], ["Can", 570], ["ADA", 370]]);
    first.check("wait 2\nexpect-not \"Devam Et\"", json!({ "leaderboard": board }));
    assert_eq!(leaderboard(&program), board);
    first.check(&round("Ada", 1), json!({ "record": 1000 }));
    let mut scores: Vec<_> = logged(folder.path()).as_array().unwrap().iter().map(|round| round[1].as_u64()).collect();
    scores.sort();
    assert_eq!(scores, [180, 180, 370, 570, 570, 780, 1000].map(Some));
}

#[test]
fn unfinished_rounds_on_both_sides_of_a_failure_are_kept_and_an_ended_one_does_not_come_back() {
    let folder = scratch();
    let program = quiz().data_dir(&folder);
    let answer = |number| format!("key Key{}\nwait 1.1\n", right(number));
    let mut first = Player::of(&program);
    first.play(&format!("type Ada\nkey Enter\n{}", answer(1)));
    let full = FullDisk::at(folder.path());
    first.play(&format!("{}back\ntype Ece\nkey Enter\n{}", answer(2), answer(1)));
    drop(full);
    let rest: String = (2..=23).map(answer).collect();
    program.script(&format!("click \"Devam Et\"\n{rest}key Escape\ntype Can\nkey Enter\n{}", answer(1)));

    first.check(&format!("wait 2\n{}", answer(2)), json!({ "player": "Ece", "question": 3 }));
    let mut later = Player::of(&program);
    later.play("click \"Yarım Kalan\"");
    let labels = later.labels();
    let listed = &labels[labels.iter().rposition(|label| label == "Kapat").unwrap() + 1..];
    let rows: Vec<_> = listed.chunks(4).map(|row| row[..2].join(", ")).collect();
    assert_eq!(rows, ["Ece, Soru 3/23 • Klasik", "Can, Soru 2/23 • Klasik"]);
}
