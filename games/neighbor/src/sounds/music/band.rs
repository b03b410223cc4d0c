//! The instruments, each written at 440 Hz, and who plays in each piece.

use misket::prelude::*;

use super::score::PLAYERS;

/// A music box, with a clarinet to answer it.
pub fn dusk() -> [Sound; PLAYERS] {
    band(music_box(1.0), clarinet(), pizzicato())
}

/// A bassoon on the prowl, and a xylophone that keeps out of its way.
pub fn hunt() -> [Sound; PLAYERS] {
    band(bassoon(), xylophone(), pizzicato())
}

/// The music box again, out of tune with itself, over a cello and a harpsichord.
pub fn last_lock() -> [Sound; PLAYERS] {
    band(music_box(1.018), cello(), harpsichord())
}

/// The music box in tune, and a flute.
pub fn victory() -> [Sound; PLAYERS] {
    let flute = Tone::triangle(880.0).vibrato(5.5, 0.12).attack(0.03).lasting(0.7).gain(0.05);
    band(music_box(1.0), Sound::new([flute]), pizzicato())
}

/// An open fifth that belongs to every act. It swells while one gives way to the next, which takes this long.
pub fn bridge(seconds: f32) -> Sound {
    let bowed = |midi| Tone::saw(note(midi)).low_pass(700.0).vibrato(5.0, 0.08).gain(0.016);
    let swell = |tone: Tone| tone.lasting(seconds * 1.4).attack(seconds * 0.45).release(seconds * 0.8);
    Sound::new([38.0, 50.0, 57.0, 62.0].map(bowed).map(swell)).on(Bus::Music)
}

fn band(lead: Sound, answer: Sound, plucked: Sound) -> [Sound; PLAYERS] {
    let bowed = |hertz| Tone::saw(hertz).held().attack(0.8).release(1.2).low_pass(1700.0).gain(0.012);
    let bass = Tone::saw(440.0).low_pass(7000.0).sweep(1200.0).resonance(2.0).lasting(0.3).gain(0.16);
    // Played low it is a tom, and as written a snare.
    let drum = [Tone::noise().band_pass(2600.0).lasting(0.11).gain(0.16), struck(260.0, 0.12, 0.08).glide(180.0)];
    let horn = Tone::saw(440.0).low_pass(2600.0).sweep(1300.0).attack(0.02).lasting(0.42).release(0.3).gain(0.05);
    let drone = Sound::new([440.0, 443.0].map(bowed));
    [drone, lead, answer, plucked, heart(), Sound::new([bass]), Sound::new(drum), Sound::new([horn])]
}

fn struck(hertz: f32, seconds: f32, gain: f32) -> Tone {
    Tone::sine(hertz).lasting(seconds).gain(gain)
}

/// Each note has two tines, the second this many times as high as the first.
fn music_box(twin: f32) -> Sound {
    let tines = [struck(440.0, 1.8, 0.055), struck(440.0 * twin, 1.4, 0.025)];
    Sound::new(tines.into_iter().chain([struck(882.0, 0.9, 0.028), struck(2750.0, 0.15, 0.015)]))
}

fn xylophone() -> Sound {
    Sound::new([struck(440.0, 0.5, 0.09), struck(1320.0, 0.16, 0.04), struck(2770.0, 0.05, 0.02)])
}

fn clarinet() -> Sound {
    Sound::new([Tone::square(440.0).low_pass(1500.0).vibrato(4.8, 0.07).held().attack(0.07).release(0.18).gain(0.028)])
}

fn bassoon() -> Sound {
    Sound::new([Tone::saw(440.0).low_pass(1500.0).resonance(2.0).held().attack(0.03).release(0.1).gain(0.05)])
}

fn cello() -> Sound {
    let string = |hertz, waver| Tone::saw(hertz).low_pass(2400.0).vibrato(waver, 0.18).held().attack(0.15).release(0.3);
    Sound::new([string(440.0, 5.6).gain(0.036), string(442.0, 6.3).gain(0.018)])
}

fn pizzicato() -> Sound {
    Sound::new([Tone::saw(440.0).low_pass(3200.0).sweep(600.0).lasting(0.35).gain(0.06)])
}

fn harpsichord() -> Sound {
    Sound::new([Tone::saw(440.0).high_pass(700.0).lasting(0.4).gain(0.035), struck(440.0, 0.3, 0.025)])
}

/// Two thumps, far below a shiver of strings a semitone apart.
fn heart() -> Sound {
    let thumps = [0.0, 0.17].map(|delay| struck(55.0, 0.2, 0.13 - delay * 0.25).glide(32.0).after(delay));
    let string = |hertz| Tone::saw(hertz).low_pass(1500.0).vibrato(9.0, 0.35).attack(0.25).lasting(1.0).gain(0.014);
    Sound::new(thumps.into_iter().chain([440.0, 466.0].map(string)))
}
