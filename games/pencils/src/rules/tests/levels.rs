use puzzle::{LEVELS, Task, prove_level};

use super::*;
use crate::rules::levels::spec;

fn generated(like: u32, seed: u64) -> (Mat, u32) {
    finish(async |effort| Mat::generate(like, seed, effort).await)
}

fn assert_meets_spec((mat, par): &(Mat, u32), level: u32) {
    let (deal, spec) = (&mat.deal, spec(level));
    let colours = Colour::ALL.iter().filter(|colour| deal.boxes.contains(colour)).count();
    assert_eq!((deal.size, deal.boxes.len(), colours), (spec.size, spec.boxes, spec.colours), "{mat}");
    assert_eq!([deal.bands.len(), deal.clips.len(), deal.blots.len()], [spec.bands, spec.clips, spec.blots], "{mat}");
    assert_eq!(finish(async |effort| generator::judge(mat, spec, effort).await), Some(*par), "{mat}");
}

/// After a change to the generator or a spec, `MISKET_BLESS=1` writes the boards anew.
#[test]
fn every_level_is_what_its_seed_generates() {
    if std::env::var_os("MISKET_BLESS").is_some() {
        let boards = (1..=LEVELS).map(|level| generated(level, level.into()));
        let lines: String = boards.map(|(mat, par)| format!("{par} {mat}\n")).collect();
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rules/levels.txt"), lines).unwrap();
    } else {
        assert_eq!((1..=LEVELS).try_for_each(prove_level::<Mat>), Ok(()));
    }
}

#[test]
fn every_level_meets_its_spec_and_its_par_is_proved_by_trying_everything() {
    for level in 1..=LEVELS {
        let board = Mat::level(level);
        assert_meets_spec(&board, level);
        let plain = reference::Plain::new(&board.0.deal, 5);
        assert_eq!(plain.fewest_parks(&mut Default::default()), Some(board.1), "level {level}");
    }
}

#[test]
fn other_seeds_give_other_boards_that_meet_the_spec() {
    for seed in seeds(10) {
        let level = 1 + (seed as u32 * 7) % LEVELS;
        let board = generated(level, u64::MAX - seed);
        assert_meets_spec(&board, level);
        assert_ne!(board, Mat::level(level));
    }
}

#[test]
fn generating_a_little_at_a_time_gives_the_same_board() {
    let mut task = Task::new(async |effort| Mat::generate(19, 5, effort).await);
    assert_eq!(task.advance(100), None);
    assert_eq!(std::iter::repeat_with(|| task.advance(100)).flatten().next(), Some(generated(19, 5)));
}

#[test]
fn every_fifth_level_from_the_tenth_has_a_clock() {
    let timed: Vec<_> = (1..=LEVELS).filter(|&level| seconds(level).is_some()).collect();
    assert_eq!(timed, [10, 15, 20, 25, 30, 35, 40]);
    // 15 + 2 × 12 + 6 × 2 is 51, and 15 + 2 × 24 + 6 × 6 is 99.
    assert_eq!([seconds(10), seconds(40)], [Some(55), Some(100)]);
}
