//! The few ways of making a noise that the cues are built from.

use misket::prelude::*;

/// A blow on something hollow.
pub fn knock(hertz: f32, seconds: f32, gain: f32) -> Tone {
    Tone::sine(hertz).glide(hertz * 0.55).lasting(seconds).gain(gain)
}

/// A burst of noise about one pitch.
pub fn hiss(hertz: f32, seconds: f32, gain: f32) -> Tone {
    Tone::noise().band_pass(hertz).resonance(1.5).lasting(seconds).gain(gain)
}

/// Struck metal. Its overtones are those of a free bar, which are not in tune with each other.
pub fn ring(hertz: f32, seconds: f32, gain: f32) -> [Tone; 3] {
    [(1.0, 1.0), (2.76, 0.45), (5.4, 0.2)]
        .map(|(overtone, share)| Tone::sine(hertz * overtone).lasting(seconds * share).gain(gain * share))
}

/// A pawl dropping over one tooth.
pub fn click(hertz: f32, gain: f32) -> [Tone; 2] {
    [hiss(hertz * 1.6, 0.025, gain * 2.0).attack(0.001), Tone::sine(hertz).lasting(0.04).attack(0.001).gain(gain)]
}

/// A vowel: a buzzing reed, heard through the resonances of a mouth. The reed's pitch goes from one to the other.
pub fn vowel([from, to]: [f32; 2], mouth: [f32; 3], seconds: f32, gain: f32) -> [Tone; 3] {
    let reed = Tone::saw(from).glide(to).lasting(seconds).attack(0.03).release(seconds * 0.5).resonance(4.0);
    [(0, 1.0), (1, 1.0), (2, 0.5)].map(|(index, share)| reed.band_pass(mouth[index]).gain(gain * share))
}

/// The same tones again and again, `gap` apart.
pub fn repeat<const N: usize>(times: u8, gap: f32, tones: impl Fn(f32) -> [Tone; N]) -> impl Iterator<Item = Tone> {
    (0..times).map(f32::from).flat_map(move |index| tones(index).map(|tone| tone.after(index * gap)))
}

/// Bells on these MIDI notes, one after another.
pub fn peal(notes: &[f32], gap: f32, seconds: f32, gain: f32) -> impl Iterator<Item = Tone> {
    repeat(notes.len() as u8, gap, move |index| ring(note(notes[index as usize]), seconds, gain))
}

/// Wood or a hinge under strain. It sticks and slips, from so many times a second to so many, and each slip rings it.
pub fn strain([from, to]: [f32; 2], body: [f32; 3], seconds: f32, gain: f32) -> [Tone; 3] {
    let slips = Tone::saw(from).glide(to).vibrato(4.5, 2.5).lasting(seconds).attack(seconds * 0.16);
    body.map(|hertz| slips.release(seconds * 0.4).band_pass(hertz).sweep(hertz * 1.3).resonance(12.0).gain(gain))
}

/// These tones, all starting this late.
pub fn later(seconds: f32, tones: impl IntoIterator<Item = Tone>) -> impl Iterator<Item = Tone> {
    tones.into_iter().map(move |tone| tone.after(seconds))
}
