use misket::audio::Audio;
use misket::prelude::*;

use super::cue::Cue::{self, *};
use super::{Mood, music};

const RATE: u32 = 24_000;

fn samples(cue: Cue) -> Vec<f32> {
    let mut audio = Audio::default();
    let mut mixer = audio.connect(RATE);
    let sound = audio.add(cue.sound());
    audio.play(sound);
    let mut out = vec![[0.0; 2]; RATE as usize];
    mixer.fill(&mut out);
    out.into_iter().map(|[left, _]| left).collect()
}

#[test]
fn every_cue_is_heard_and_none_needs_the_limiter() {
    let steps = [StepOnWood, StepOnGrass, StepOnTile, StepOnStone];
    let things = [Whoosh, Thud, Creak, Slam, Rattle, Click, Drawer, Doorbell, Glass, Pickup, Paper, Squawk, Unlock];
    let his = [Snap, Alarm, Clank, Tick, Grunt, Shout, Plea, Boing, Capture, Ratchet, Chime, Fanfare];
    for cue in steps.into_iter().chain(things).chain(his) {
        let peak = samples(cue).into_iter().map(f32::abs).fold(0.0, f32::max);
        assert!((0.1..0.97).contains(&peak), "{cue:?} peaks at {peak}");
    }
}

#[test]
fn the_list_of_cues_is_whole_and_in_order() {
    assert!(Cue::ALL.map(|cue| cue as usize).into_iter().eq(0..=Cricket as usize));
}

#[test]
fn wood_is_duller_than_grass_and_tile() {
    // The change from sample to sample, against the level, grows with pitch.
    let [wood, grass, tile] = [StepOnWood, StepOnGrass, StepOnTile].map(|cue| {
        let samples = samples(cue);
        let change: f32 = samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).sum();
        change / samples.iter().map(|sample| sample.abs()).sum::<f32>()
    });
    assert!(grass > 2.0 * wood && tile > 2.0 * wood, "wood {wood}, grass {grass}, tile {tile}");
}

#[test]
fn the_music_quickens_and_thickens_with_danger() {
    let scores = [0.0, 0.35, 0.7, 1.0].map(|danger| music::arrangement(Mood::Danger(danger)));
    for pair in scores.windows(2) {
        assert!(pair[1].0 > pair[0].0 && pair[1].1.iter().sum::<f32>() > pair[0].1.iter().sum());
    }
}

#[test]
fn a_floor_muffles_and_one_room_does_not() {
    let (physics, ear) = (Physics::default(), vec3(0.0, 1.6, -2.0));
    assert_eq!(super::muffling(&physics, vec3(1.0, 0.0, -5.0), ear), 0.0);
    assert!(super::muffling(&physics, vec3(1.0, 3.2, -5.0), ear) > 0.8);
}
