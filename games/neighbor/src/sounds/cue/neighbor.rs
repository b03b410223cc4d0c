//! Him: his clockwork, his voice, and his hands on the house.

use misket::prelude::*;

use super::parts::{click, hiss, knock, later, repeat, ring, strain, vowel};

/// "…UR!": a hoarse U, and a rolled R.
fn ur(pitch: f32, gain: f32) -> Vec<Tone> {
    let u = vowel([pitch, pitch * 1.3], [340.0, 780.0, 2300.0], 0.48, gain).map(|tone| tone.vibrato(63.0, 0.9));
    let flap = |index: u8| {
        let pitch = pitch * (1.25 - 0.05 * f32::from(index));
        let tones = vowel([pitch; 2], [470.0, 1300.0, 1800.0], 0.045, gain * (1.1 - 0.12 * f32::from(index)));
        tones.map(|tone| tone.attack(0.008).after(0.33 + 0.042 * f32::from(index)))
    };
    let breath = hiss(800.0, 0.6, gain * 0.7).attack(0.06).release(0.3);
    u.into_iter().chain((0..7).flat_map(flap)).chain([breath]).collect()
}

pub fn clank() -> Sound {
    Sound::new(ring(310.0, 0.16, 0.07).into_iter().chain([knock(85.0, 0.22, 0.4)]))
}

/// Most of it is in the wooden case, whose low notes get through a door.
pub fn tick() -> Sound {
    let case = [Tone::sine(640.0).lasting(0.18).gain(0.3), Tone::sine(1010.0).lasting(0.12).gain(0.16)];
    Sound::new(click(1500.0, 0.14).into_iter().chain(case))
}

pub fn grunt() -> Sound {
    Sound::new(vowel([88.0, 150.0], [260.0, 950.0, 2200.0], 0.5, 0.9))
}

pub fn shout() -> Sound {
    Sound::new(ur(135.0, 0.85))
}

/// "Aaah-ooh": it climbs in disbelief and sinks in dismay, over grinding gears.
pub fn roar() -> Sound {
    let ah = vowel([105.0, 190.0], [720.0, 1150.0, 2500.0], 0.8, 0.9).map(|tone| tone.release(0.2).vibrato(47.0, 1.1));
    let ooh = vowel([190.0, 62.0], [480.0, 840.0, 2300.0], 1.7, 0.8).map(|tone| tone.attack(0.1).vibrato(7.0, 0.9));
    let gears = Tone::saw(52.0).glide(31.0).low_pass(600.0).lasting(2.3).attack(0.3).release(1.0).gain(0.13);
    let breath = hiss(1000.0, 2.2, 0.35).sweep(450.0).attack(0.3).release(1.2);
    Sound::new(ah.into_iter().chain(later(0.65, ooh)).chain([gears, breath]))
}

/// A ratchet, ever quicker and higher, over the whine of the spring. It lies above the music of a chase.
pub fn wind_up() -> Sound {
    let teeth = (0..15_u8)
        .map(f32::from)
        .flat_map(|index| later(index * (0.082 - index * 0.0019), click(1300.0 + index * 120.0, 0.22)));
    let spring =
        Tone::triangle(700.0).glide(2400.0).vibrato(26.0, 0.8).lasting(0.88).attack(0.05).release(0.08).gain(0.27);
    Sound::new(teeth.chain([spring]))
}

/// The winding turned about: the spring slips, wobbles down, and the teeth come ever slower.
pub fn stall() -> Sound {
    let teeth = (0..10_u8)
        .map(f32::from)
        .flat_map(|index| later(index * (0.035 + index * 0.009), click(2600.0 - index * 190.0, 0.15)));
    let spring = Tone::triangle(2300.0).glide(330.0).vibrato(13.0, 1.3).lasting(1.2).release(0.5).gain(0.28);
    Sound::new(teeth.chain([spring, knock(150.0, 0.2, 0.25).after(1.12)]))
}

/// Brass squeaks round and the latch draws back, all before the door moves.
pub fn handle() -> Sound {
    let squeak = Tone::square(940.0).glide(1420.0).vibrato(31.0, 0.7).low_pass(3200.0).lasting(0.28);
    let squeak = squeak.attack(0.02).release(0.06).after(0.04).gain(0.26);
    let latch = ring(720.0, 0.18, 0.2).into_iter().chain(click(1150.0, 0.12));
    Sound::new(click(820.0, 0.2).into_iter().chain([squeak]).chain(later(0.31, latch)))
}

/// He shakes the doors harder and harder, until they begin to give.
pub fn rummage() -> Sound {
    let shakes = repeat(8, 0.16, |index| {
        let [pawl, catch] = click(560.0 + index % 2.0 * 210.0, 0.1 + index * 0.012);
        [pawl, catch, knock(170.0 + index % 2.0 * 40.0, 0.12, 0.17 + index * 0.015)]
    });
    Sound::new(shakes.chain(later(1.05, strain([45.0, 130.0], [700.0, 1200.0, 1900.0], 0.45, 1.0))))
}

/// Tin knees on a sill, and a heavy body dragged after them.
pub fn climb() -> Sound {
    let knees = repeat(3, 0.3, |index| {
        let [low, middle, high] = ring(290.0 + index * 55.0, 0.3, 0.13);
        [low, middle, high, knock(130.0, 0.16, 0.25)]
    });
    let drag = hiss(600.0, 0.9, 0.7).resonance(3.0).sweep(1300.0).attack(0.25).release(0.3).after(0.1);
    Sound::new(knees.chain([drag]).chain(later(0.2, vowel([82.0, 104.0], [300.0, 900.0, 2200.0], 0.5, 0.35))))
}

pub fn boing() -> Sound {
    Sound::new(
        ring(420.0, 1.0, 0.25).into_iter().chain([Tone::triangle(150.0)
            .glide(420.0)
            .vibrato(15.0, 4.0)
            .lasting(1.1)
            .gain(0.35)]),
    )
}

pub fn capture() -> Sound {
    let brass = |midi| Tone::saw(note(midi)).glide(note(midi - 5.0)).low_pass(3500.0).sweep(250.0);
    let cluster = [38.0, 50.0, 56.0, 61.0, 62.0, 75.0].map(|midi| brass(midi).lasting(2.2).gain(0.11));
    Sound::new(cluster.into_iter().chain([knock(80.0, 1.4, 0.35), hiss(4000.0, 0.9, 0.3)]))
}
