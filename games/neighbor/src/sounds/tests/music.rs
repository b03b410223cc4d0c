use super::rig::{Rig, length, levels, rank};
use crate::sounds::Mood;
use crate::sounds::music::score::{PLAYERS, STEPS, Section, part};
use crate::sounds::music::{ACTS, VICTORY, arrangement};

const CALM: Mood = Mood::Danger(0.0);
const TUNE: [usize; 2] = [1, 2];
const CHASE: [usize; 3] = [5, 6, 7];

/// What some of the players play, bar by bar.
fn bars(sections: &[Section], players: &[usize]) -> Vec<String> {
    let parts: Vec<_> = players.iter().map(|&player| part(sections, player)).collect();
    (0..parts[0].len()).map(|bar| parts.iter().map(|part| part[bar].as_str()).collect::<Vec<_>>().join(" ")).collect()
}

fn is_rest(bar: &str) -> bool {
    bar.split(' ').all(|step| step == ".")
}

#[test]
fn every_layer_of_a_song_has_the_same_bars_and_every_bar_is_full() {
    for (number, piece) in ACTS.iter().chain([&VICTORY]).enumerate() {
        for (player, steps) in STEPS.into_iter().enumerate() {
            let part = part(piece.sections, player);
            assert_eq!(part.len(), 8 * piece.sections.len(), "piece {number}, player {player}");
            for bar in part {
                assert_eq!(bar.split(' ').count(), steps, "piece {number}, player {player}: {bar}");
            }
        }
    }
}

#[test]
fn figures_follow_the_chords() {
    let section = Section { chords: "Dm Bb Edim", plucked: "1, . 3+5 8 2 A4", ..ACTS[0].sections[0] };
    assert_eq!(part(&[section], 3), ["D2 . F3+A3 D4 Eb3 A4", "Bb2 . D4+F4 Bb4 B3 A4", "E2 . G3+Bb3 E4 F3 A4"]);
}

#[test]
fn each_act_lasts_over_seventy_seconds_and_no_phrase_comes_twice() {
    let seconds = [0, 1, 2].map(|act| length(act, 0.0));
    assert!(seconds.iter().all(|&act| act >= 70.0) && seconds.iter().sum::<f32>() >= 210.0, "{seconds:?}");
    assert!((0..3).all(|act| length(act, 1.0) > 30.0));
    for players in [&TUNE[..], &CHASE] {
        let all: Vec<_> = ACTS.iter().flat_map(|piece| bars(piece.sections, players)).collect();
        let phrases: Vec<_> = all.chunks(8).collect();
        for (index, phrase) in phrases.iter().enumerate() {
            assert!(!phrases[..index].contains(phrase), "{phrase:?}");
            assert_ne!(phrase[..4], phrase[4..]);
        }
    }
}

#[test]
fn the_tune_rests_in_every_act_and_the_chase_never_does() {
    for piece in &ACTS {
        assert!(bars(piece.sections, &TUNE).windows(2).any(|pair| pair.iter().all(|bar| is_rest(bar))));
        assert!(!bars(piece.sections, &CHASE).iter().any(|bar| is_rest(bar)));
    }
}

#[test]
fn the_music_quickens_and_thickens_with_danger() {
    for act in 0..ACTS.len() {
        let scores = [0.0, 0.35, 0.7, 1.0].map(|danger| arrangement(Mood::Danger(danger), act));
        for pair in scores.windows(2) {
            assert!(pair[1].0 > pair[0].0 && pair[1].1.iter().sum::<f32>() > pair[0].1.iter().sum());
            assert!((0..PLAYERS).all(|player| pair[1].1[player] >= pair[0].1[player]));
        }
    }
}

#[test]
fn one_act_gives_way_to_the_next_with_no_cut_and_no_gap() {
    let [stayed, changed] = [0, 1].map(|act| {
        let mut rig = Rig::new();
        rig.listen(5.0, CALM, 0);
        levels(&rig.listen(10.0, CALM, act), 0.5, 0.0)
    });
    assert!((changed[0] - stayed[0]).abs() < 2.0, "the old piece plays on at first: {changed:?}");
    assert!(changed.iter().all(|&level| level > rank(stayed.clone(), 0.5) - 9.0), "{changed:?}");
    assert!(changed[10..].iter().zip(&stayed[10..]).any(|(new, old)| (new - old).abs() > 1.0), "it never changed");
}

#[test]
fn a_new_act_waits_for_a_chase_to_end_and_an_absurd_one_is_the_last() {
    let chase = |before, act| {
        let mut rig = Rig::new();
        rig.listen(1.0, Mood::Danger(1.0), before);
        rig.listen(3.0, Mood::Danger(1.0), act)
    };
    assert!(chase(0, 1) == chase(0, 0));
    assert!(chase(usize::MAX, usize::MAX) == chase(2, 2) && chase(2, 2) != chase(0, 0));
}
