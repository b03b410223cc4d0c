//! The player's own body: feet, hands and nose.

use misket::prelude::*;

use super::parts::{click, hiss, knock, later, peal, repeat, vowel};

pub fn step_on_wood() -> Sound {
    Sound::new([knock(150.0, 0.14, 0.3), hiss(420.0, 0.11, 1.3).resonance(4.0), hiss(900.0, 0.05, 0.35).after(0.06)])
}

pub fn step_on_grass() -> Sound {
    Sound::new([
        knock(80.0, 0.1, 0.12),
        hiss(2600.0, 0.2, 0.26).attack(0.03).sweep(1400.0),
        hiss(5200.0, 0.14, 0.12).attack(0.02).after(0.06),
    ])
}

pub fn step_on_tile() -> Sound {
    Sound::new(click(1250.0, 0.17).into_iter().chain([knock(240.0, 0.05, 0.16), hiss(3200.0, 0.04, 0.2).after(0.07)]))
}

pub fn step_on_stone() -> Sound {
    Sound::new([knock(120.0, 0.06, 0.2), hiss(1100.0, 0.07, 0.6), hiss(2800.0, 0.1, 0.13).after(0.04)])
}

pub fn whoosh() -> Sound {
    Sound::new([hiss(500.0, 0.32, 0.8).attack(0.1).sweep(2200.0)])
}

/// Two palms come down, and clothes brush over.
pub fn vault() -> Sound {
    let palms = repeat(2, 0.07, |index| [knock(210.0 - index * 30.0, 0.09, 0.25), hiss(1100.0, 0.05, 0.5)]);
    Sound::new(palms.chain([hiss(900.0, 0.45, 0.6).attack(0.15).sweep(2600.0).after(0.1)]))
}

/// Cloth rips, and they gasp.
pub fn tear() -> Sound {
    let threads = repeat(12, 0.022, |index| [hiss(1500.0 + index * 190.0, 0.04, 0.8).attack(0.001)]);
    let gasp = hiss(1100.0, 0.3, 0.8).resonance(4.0).sweep(1700.0).attack(0.12).after(0.3);
    Sound::new(threads.chain([knock(140.0, 0.18, 0.3), gasp]))
}

/// Two sniffs, and a breath that catches.
pub fn itch() -> Sound {
    let sniffs = repeat(2, 0.2, |index| [hiss(3000.0 + index * 500.0, 0.14, 0.5).resonance(3.0).attack(0.06)]);
    let breath = vowel([250.0, 340.0], [800.0, 1250.0, 2700.0], 0.5, 0.3).map(|tone| tone.attack(0.3));
    Sound::new(sniffs.chain(later(0.55, breath)).chain([hiss(1300.0, 0.55, 0.3).attack(0.35).after(0.5)]))
}

/// "Hap-şu!"
pub fn sneeze() -> Sound {
    let hap = vowel([290.0, 400.0], [820.0, 1300.0, 2700.0], 0.14, 0.5);
    let sh = [hiss(3200.0, 0.3, 0.9).sweep(2200.0), knock(220.0, 0.08, 0.2)];
    let u = vowel([380.0, 210.0], [360.0, 850.0, 2400.0], 0.3, 0.45);
    Sound::new(hap.into_iter().chain(later(0.18, sh)).chain(later(0.29, u)))
}

pub fn pickup() -> Sound {
    Sound::new(peal(&[74.0, 81.0], 0.07, 0.4, 0.15))
}

pub fn paper() -> Sound {
    Sound::new(repeat(4, 0.06, |index| [hiss(3000.0 + index % 2.0 * 2000.0, 0.13, 0.3)]))
}
