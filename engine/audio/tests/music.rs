//! Songs and the sequencer.

use super::*;

fn organ() -> Sound {
    Sound::new([Tone::sine(440.0).gain(0.2).held()])
}

#[test]
fn notes_chords_holds_and_rests_play_as_written() {
    let mut rig = Rig::new();
    rig.audio.play_music(&Song::new(120.0).layer(&organ(), 2.0, "C4 - F#5 . | A3+A5 Bb4").unwrap());
    let samples = rig.listen(1.75);
    let step = |index: f32| between(&samples, index * 0.25 + 0.04, index * 0.25 + 0.24);
    for (index, midi) in [(0.0, 60.0), (1.0, 60.0), (2.0, 78.0), (5.0, 70.0), (6.0, 60.0)] {
        assert_near(frequency(step(index)), note(midi), 0.1);
    }
    assert_eq!(peak(step(3.0)), 0.0);
    assert_near(level(step(4.0), 220), 0.2, 0.001);
    assert_near(level(step(4.0), 880), 0.2, 0.001);
}

#[test]
fn music_keeps_its_tempo_while_the_game_is_not_ticking() {
    let mut rig = Rig::new();
    let song = Song::new(100.0).layer(&Sound::new([Tone::sine(2000.0).lasting(0.03)]), 2.0, "x").unwrap();
    rig.audio.play_music(&song);
    for bpm in [100.0, 173.0] {
        let starts = onsets(&fill(&mut rig.mixer, 2 * RATE));
        assert!(starts.len() > 6);
        for pair in starts[1..].windows(2) {
            assert_near((pair[1] - pair[0]) as f32 / RATE as f32, 30.0 / bpm, 0.0015);
        }
        rig.audio.set_tempo(173.0);
        rig.audio.play_music(&song);
    }
}

#[test]
fn layers_fade_and_songs_end_without_a_click() {
    let mut rig = Rig::new();
    let song = Song::new(10.0).layer(&organ(), 1.0, "A2").unwrap().layer(&organ(), 1.0, "A3").unwrap();
    rig.audio.play_music(&song);
    rig.audio.set_layer(1, 0.0);
    let mut samples = rig.listen(0.2);
    assert!(level(&samples, 220) < 1e-4);
    rig.audio.set_layer(1, 0.5);
    samples.extend(rig.listen(1.4));
    assert_near(level(between(&samples, 1.4, 1.6), 110), 0.2, 0.001);
    assert_near(level(between(&samples, 1.4, 1.6), 220), 0.1, 0.001);
    rig.audio.stop_music();
    samples.extend(rig.listen(0.4));
    assert!(sharpest(&samples) < 0.002);
    assert_eq!(peak(&rig.listen(0.1)), 0.0);
}

#[test]
fn a_bad_pattern_is_refused_by_name() {
    let refusal = |steps, pattern: &str| Song::new(90.0).layer(&organ(), steps, pattern).unwrap_err().to_string();
    for word in ["H4", "C", "C#", "C4+", "ğ4", "c4", "C44"] {
        assert!(refusal(1.0, &format!("A4 {word}")).contains(&format!("`{word}` is not a step")));
    }
    assert!(refusal(1.0, " | ").contains("1 to 1024 steps"));
    assert!(refusal(1.0, &"x ".repeat(1025)).contains("1 to 1024 steps"));
    assert!(refusal(1.0, "C1+C2+C3+C4+C5+C6+C7").contains("over 6 notes"));
    assert!(refusal(f32::NAN, "x").contains("NaN steps a beat"));
    let nine = (0..9).try_fold(Song::new(90.0), |song, _| song.layer(&organ(), 1.0, "x"));
    assert!(nine.unwrap_err().to_string().contains("at most 8 layers"));
}
