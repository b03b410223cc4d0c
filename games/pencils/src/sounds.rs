//! Wood, card, rubber and wire. The notes are from C major, so that any two that overlap agree.
//!
//! Pitches are MIDI notes, and times are seconds.

use misket::{audio::Audio, prelude::*};
use puzzle::bell;

/// Every sound that the desk makes.
#[derive(Clone, Copy, Debug)]
pub struct Sounds {
    /// A pencil shoots off the mat.
    pub(crate) pull: SoundHandle,
    /// It drops into a box. Each seat plays it higher.
    pub(crate) boxed: SoundHandle,
    pub(crate) parked: SoundHandle,
    /// It leaves the tray for its box.
    pub(crate) hop: SoundHandle,
    /// A full box gets its tick.
    pub(crate) seal: SoundHandle,
    pub(crate) bump: SoundHandle,
    /// The tray is down to its last slot, or has none.
    pub(crate) warning: SoundHandle,
    /// A band snaps off.
    pub(crate) twang: SoundHandle,
    /// A clip springs off, rattles or lands.
    pub(crate) ping: SoundHandle,
    /// Ink dries.
    pub(crate) dry: SoundHandle,
}

impl Sounds {
    pub(crate) fn new(audio: &mut Audio) -> Self {
        let mut add = |parts: &[&[Tone]]| audio.add(Sound::new(parts.concat()));
        let scribble = |start, length| swish(2600.0, 4200.0, length, 0.22).after(start);
        let beep = |midi, start| Tone::square(note(midi)).low_pass(1300.0).after(start).lasting(0.16).gain(0.13);
        Self {
            pull: add(&[&[swish(700.0, 3400.0, 0.2, 0.5), slide(67.0, 79.0, 0.11, 0.07)]]),
            boxed: add(&[&knock(72.0, 0.26, 0.24), &[slide(55.0, 48.0, 0.07, 0.14)]]),
            parked: add(&[&knock(62.0, 0.11, 0.24), &knock(64.0, 0.07, 0.1).map(|tone| tone.after(0.07))]),
            hop: add(&[&[slide(69.0, 84.0, 0.13, 0.13)]]),
            seal: add(&[
                &[scribble(0.0, 0.06), scribble(0.08, 0.12)],
                &bell(79.0, 0.06, 0.5, 0.13),
                &bell(84.0, 0.15, 0.6, 0.13),
            ]),
            bump: add(&[&knock(55.0, 0.1, 0.26), &[slide(52.0, 43.0, 0.13, 0.16)]]),
            warning: add(&[&[beep(69.0, 0.1), beep(65.0, 0.25)]]),
            twang: add(&[&[
                Tone::saw(note(48.0)).glide(note(60.0)).vibrato(26.0, 1.4).low_pass(1500.0).lasting(0.34).gain(0.2),
                swish(3000.0, 1500.0, 0.03, 0.3),
            ]]),
            ping: add(&[&[(96.0, 0.3, 0.1), (103.3, 0.16, 0.06), (110.6, 0.07, 0.04)]
                .map(|(midi, length, gain)| Tone::sine(note(midi)).attack(0.001).lasting(length).gain(gain))]),
            dry: add(&[&[swish(5000.0, 2200.0, 0.42, 0.2), slide(72.0, 91.0, 0.09, 0.1).after(0.05)]]),
        }
    }
}

/// Plays a sound so many semitones higher.
pub fn play(ctx: &mut Context, sound: SoundHandle, semitones: f32, volume: f32) {
    ctx.audio.play_with(sound, Playback { volume, pitch: note(69.0 + semitones) / 440.0, ..Playback::default() });
}

/// Something dragged over paper, from one frequency to another.
fn swish(from: f32, to: f32, length: f32, gain: f32) -> Tone {
    Tone::noise().band_pass(from).sweep(to).resonance(1.6).attack(length * 0.25).lasting(length).gain(gain)
}

fn slide(from: f32, to: f32, length: f32, gain: f32) -> Tone {
    Tone::sine(note(from)).glide(note(to)).lasting(length).gain(gain)
}

/// A stick that is struck: its note, the overtone of a free bar, and the click of contact.
fn knock(midi: f32, length: f32, gain: f32) -> [Tone; 3] {
    [
        Tone::sine(note(midi)).lasting(length).gain(gain),
        Tone::sine(note(midi) * 2.76).lasting(length * 0.35).gain(gain * 0.4),
        Tone::noise().band_pass(1900.0).lasting(0.015).gain(gain),
    ]
    .map(|tone| tone.attack(0.001))
}
