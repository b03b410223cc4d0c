//! Work at a lock. A stroke comes twice a second, so none lasts much longer than half of one.

use misket::prelude::*;

use super::parts::{click, hiss, knock, later, peal, repeat, ring, strain};

/// A key or a screwdriver feels its way.
pub fn scrape() -> Sound {
    let scratches =
        repeat(3, 0.11, |index| [hiss(3400.0 + index % 2.0 * 1100.0, 0.13, 0.9).resonance(7.0).attack(0.03)]);
    Sound::new(scratches.chain(later(0.35, click(2100.0, 0.1))))
}

/// A long push and a short pull, each with the rasp of its teeth.
pub fn saw() -> Sound {
    let stroke = |hertz: f32, seconds: f32| {
        let teeth =
            Tone::saw(hertz / 18.0).glide(hertz / 13.0).band_pass(hertz).resonance(3.0).lasting(seconds).gain(0.5);
        [teeth, hiss(hertz * 1.5, seconds, 0.45).sweep(hertz * 2.0)].map(|tone| tone.attack(0.05).release(0.1))
    };
    Sound::new(stroke(1300.0, 0.29).into_iter().chain(later(0.28, stroke(1750.0, 0.21))))
}

/// A nail squeals in its board, and the wood cracks a little.
pub fn pry() -> Sound {
    let nail = strain([70.0, 260.0], [520.0, 1150.0, 1900.0], 0.42, 1.1);
    Sound::new(nail.into_iter().chain(later(0.37, [hiss(1400.0, 0.05, 0.7), knock(200.0, 0.08, 0.2)])))
}

pub fn blow() -> Sound {
    Sound::new(ring(1040.0, 0.4, 0.15).into_iter().chain([knock(180.0, 0.16, 0.3), hiss(2200.0, 0.04, 0.6)]))
}

/// The mains hum through a fuse or a magnet, and spit.
pub fn buzz() -> Sound {
    let hum = [Tone::saw(100.0).low_pass(1500.0).gain(0.15), Tone::square(201.0).band_pass(2400.0).gain(0.14)];
    let sparks = repeat(3, 0.13, |index| [hiss(5200.0 - index * 700.0, 0.025, 0.35).attack(0.001)]);
    Sound::new(hum.map(|tone| tone.lasting(0.5).attack(0.04).release(0.12)).into_iter().chain(sparks))
}

pub fn unlock() -> Sound {
    Sound::new(
        peal(&[62.0, 69.0, 74.0, 77.0, 81.0], 0.1, 1.3, 0.15).chain([knock(160.0, 0.2, 0.35), hiss(1800.0, 0.06, 0.6)]),
    )
}
