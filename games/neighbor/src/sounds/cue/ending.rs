//! The basement: his plea, the great key, the lamps and the victory.

use misket::prelude::*;

use super::parts::{click, hiss, knock, peal, repeat, ring, vowel};

/// Near to, and with no breath to shout, the first letter can be heard at last.
pub fn plea() -> Sound {
    let u = vowel([112.0, 84.0], [320.0, 760.0, 2300.0], 0.8, 0.8).map(|tone| tone.after(0.09));
    let r = vowel([86.0, 50.0], [460.0, 1250.0, 1800.0], 0.7, 0.8).map(|r| r.vibrato(17.0, 4.0).after(0.6));
    Sound::new([hiss(1500.0, 0.09, 1.3).attack(0.002)].into_iter().chain(u).chain(r))
}

pub fn ratchet() -> Sound {
    Sound::new(repeat(10, 0.07, |index| click(800.0 + index * 45.0, 0.24)))
}

pub fn chime() -> Sound {
    Sound::new(ring(note(74.0), 1.6, 0.2).into_iter().chain([knock(110.0, 0.15, 0.2)]))
}

pub fn fanfare() -> Sound {
    let horn = |midi| Tone::saw(note(midi)).low_pass(1800.0).vibrato(5.5, 0.1).attack(0.05).gain(0.07);
    let chord = [50.0, 62.0, 66.0, 69.0].map(|midi| horn(midi).after(0.6).lasting(2.4).release(1.8));
    Sound::new(peal(&[62.0, 66.0, 69.0, 74.0, 78.0, 81.0, 86.0], 0.1, 1.8, 0.15).chain(chord))
}
