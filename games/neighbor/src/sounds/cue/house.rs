//! The house and its garden: doors, floors, windows, and whatever falls, breaks or rings.

use misket::prelude::*;

use super::parts::{click, hiss, knock, later, peal, repeat, ring, strain, vowel};

pub fn thud() -> Sound {
    Sound::new([knock(130.0, 0.25, 0.5), hiss(600.0, 0.16, 1.4).sweep(200.0)])
}

pub fn open() -> Sound {
    let hinge = strain([38.0, 150.0], [820.0, 1350.0, 2100.0], 0.75, 1.6);
    Sound::new(click(900.0, 0.12).into_iter().chain(later(0.06, hinge)))
}

pub fn shut() -> Sound {
    let shut = [knock(95.0, 0.3, 0.4), hiss(380.0, 0.18, 1.0)].into_iter().chain(click(1100.0, 0.12));
    let hinge = Tone::saw(130.0).glide(50.0).band_pass(1000.0).resonance(10.0).attack(0.08).lasting(0.45);
    Sound::new(shut.map(|tone| tone.after(0.35)).chain([hinge.gain(0.8)]))
}

/// The bang comes at once, and the frame shivers after it.
pub fn slam() -> Sound {
    let bang = [knock(110.0, 0.6, 0.22), knock(330.0, 0.45, 0.2), hiss(900.0, 0.55, 0.9).sweep(260.0).release(0.45)];
    let frame = repeat(5, 0.055, |index| click(760.0 + index % 2.0 * 180.0, 0.1 - index * 0.016));
    Sound::new(bang.into_iter().chain(frame))
}

/// It groans down under a foot, and back up.
pub fn floorboard() -> Sound {
    let (down, up) = ([95.0, 42.0], [50.0, 120.0]);
    let board = [310.0, 560.0, 940.0];
    Sound::new(strain(down, board, 0.4, 1.0).into_iter().chain(later(0.42, strain(up, board, 0.22, 0.6))))
}

/// It judders along its runners, and the pane rings as it stops.
pub fn sash() -> Sound {
    let judder = Tone::saw(31.0).glide(48.0).band_pass(620.0).resonance(5.0).lasting(0.5).gain(0.9);
    let slide = [judder, hiss(900.0, 0.5, 0.5).sweep(1700.0)].map(|tone| tone.attack(0.08).release(0.12));
    let stop = ring(1900.0, 0.2, 0.05).into_iter().chain([knock(210.0, 0.1, 0.25)]);
    Sound::new(slide.into_iter().chain(later(0.46, stop)))
}

/// It lands and bounces, and what was on it clatters after.
pub fn topple() -> Sound {
    let bounces = [(0.0, 1.0), (0.2, 0.6), (0.33, 0.3)].into_iter().flat_map(|(delay, share)| {
        later(delay, [knock(100.0, 0.4, 0.4 * share), hiss(480.0, 0.3, 1.3 * share).sweep(200.0)])
    });
    let clatter = repeat(9, 0.075, |index| [knock(420.0 + index * 370.0 % 560.0, 0.07, 0.14 - index * 0.012)]);
    Sound::new(bounces.chain(clatter))
}

pub fn rattle() -> Sound {
    Sound::new(repeat(4, 0.075, |index| click(620.0 + index % 2.0 * 260.0, 0.25)))
}

pub fn switch() -> Sound {
    Sound::new(repeat(2, 0.03, |index| click(1900.0 - index * 700.0, 0.14)))
}

pub fn drawer() -> Sound {
    Sound::new([hiss(300.0, 0.36, 1.0).sweep(620.0).attack(0.06).release(0.1), knock(190.0, 0.1, 0.25).after(0.32)])
}

pub fn doorbell() -> Sound {
    Sound::new(peal(&[76.0, 70.0], 0.5, 2.0, 0.3))
}

pub fn glass() -> Sound {
    let shard = |index: f32| {
        let hertz = 2300.0 + (index * index * 1237.0) % 5200.0;
        let tinkle = Tone::sine(hertz).lasting(0.22).attack(0.001).gain(0.11 - index * 0.002);
        tinkle.after(index * index * 0.0016)
    };
    let burst = [Tone::noise().high_pass(2500.0).lasting(0.55).gain(0.26), knock(300.0, 0.08, 0.25)];
    Sound::new((0..24_u8).map(f32::from).map(shard).chain(burst))
}

/// Lower and drier than glass, with a last piece that rocks to rest.
pub fn smash() -> Sound {
    let shards = repeat(14, 0.022, |index| {
        [Tone::sine(1100.0 + index * index * 731.0 % 2700.0).lasting(0.11).attack(0.001).gain(0.17 - index * 0.007)]
    });
    let rocking = (0..8_u8).map(f32::from).map(|index| {
        Tone::sine(1650.0).lasting(0.04).attack(0.001).gain(0.08).after(0.38 + index * (0.09 - index * 0.005))
    });
    Sound::new(shards.chain(rocking).chain([hiss(2100.0, 0.2, 0.6), knock(380.0, 0.07, 0.2)]))
}

/// A shop's bell on a spring, swinging less and less.
pub fn jangle() -> Sound {
    Sound::new(repeat(10, 0.15, |index| ring(990.0 + index % 2.0 * 130.0, 0.9, 0.24 - index * 0.018)))
}

pub fn squawk() -> Sound {
    Sound::new(repeat(3, 0.33, |index| {
        let cry = vowel([820.0 + index * 90.0, 560.0], [1500.0, 2500.0, 3600.0], 0.3, 0.8);
        cry.map(|tone| tone.vibrato(85.0, 3.0))
    }))
}

pub fn snap() -> Sound {
    Sound::new(
        [ring(510.0, 0.7, 0.2), ring(733.0, 0.5, 0.16)]
            .into_iter()
            .flatten()
            .chain([hiss(2600.0, 0.09, 0.9).attack(0.001), knock(170.0, 0.15, 0.3)]),
    )
}

pub fn alarm() -> Sound {
    Sound::new(repeat(30, 0.075, |index| {
        [Tone::square(1180.0 + index % 2.0 * 310.0).low_pass(4500.0).lasting(0.2).gain(0.2)]
    }))
}

pub fn breeze() -> Sound {
    Sound::new([hiss(320.0, 7.0, 0.22).sweep(620.0).attack(2.5)])
}

pub fn cricket() -> Sound {
    Sound::new(repeat(4, 0.05, |_| [Tone::sine(4300.0).lasting(0.045).attack(0.01).gain(0.05)]))
}
