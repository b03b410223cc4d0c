//! Every sound effect, as the tones that it is made of. Frequencies are hertz and times are seconds.

use misket::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cue {
    StepOnWood,
    StepOnGrass,
    StepOnTile,
    StepOnStone,
    Whoosh,
    Thud,
    Creak,
    Slam,
    Rattle,
    Click,
    Drawer,
    Doorbell,
    Glass,
    Pickup,
    Paper,
    Squawk,
    Unlock,
    Snap,
    Alarm,
    Clank,
    Tick,
    Grunt,
    Shout,
    Plea,
    Boing,
    Capture,
    Ratchet,
    Chime,
    Fanfare,
    Breeze,
    Cricket,
}

/// A blow on something hollow.
fn knock(hertz: f32, seconds: f32, gain: f32) -> Tone {
    Tone::sine(hertz).glide(hertz * 0.55).lasting(seconds).gain(gain)
}

/// A burst of noise about one pitch.
fn hiss(hertz: f32, seconds: f32, gain: f32) -> Tone {
    Tone::noise().band_pass(hertz).resonance(1.5).lasting(seconds).gain(gain)
}

/// Struck metal. Its overtones are those of a free bar, which are not in tune with each other.
fn ring(hertz: f32, seconds: f32, gain: f32) -> [Tone; 3] {
    [(1.0, 1.0), (2.76, 0.45), (5.4, 0.2)]
        .map(|(overtone, share)| Tone::sine(hertz * overtone).lasting(seconds * share).gain(gain * share))
}

/// A pawl dropping over one tooth.
fn click(hertz: f32, gain: f32) -> [Tone; 2] {
    [hiss(hertz * 1.6, 0.025, gain * 2.0).attack(0.001), Tone::sine(hertz).lasting(0.04).attack(0.001).gain(gain)]
}

/// A vowel: a buzzing reed, heard through the resonances of a mouth. The reed's pitch goes from one to the other.
fn vowel([from, to]: [f32; 2], mouth: [f32; 3], seconds: f32, gain: f32) -> [Tone; 3] {
    let reed = Tone::saw(from).glide(to).lasting(seconds).attack(0.03).release(seconds * 0.5).resonance(4.0);
    [(0, 1.0), (1, 1.0), (2, 0.5)].map(|(index, share)| reed.band_pass(mouth[index]).gain(gain * share))
}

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

/// The same tones again and again, `gap` apart.
fn repeat<const N: usize>(times: u8, gap: f32, tones: impl Fn(f32) -> [Tone; N]) -> impl Iterator<Item = Tone> {
    (0..times).map(f32::from).flat_map(move |index| tones(index).map(|tone| tone.after(index * gap)))
}

/// Bells on these MIDI notes, one after another.
fn peal(notes: &[f32], gap: f32, seconds: f32, gain: f32) -> impl Iterator<Item = Tone> {
    repeat(notes.len() as u8, gap, move |index| ring(note(notes[index as usize]), seconds, gain))
}

impl Cue {
    /// In the order of their numbers.
    #[rustfmt::skip]
    pub const ALL: [Self; 31] = {
        use Cue::*;
        [
            StepOnWood, StepOnGrass, StepOnTile, StepOnStone, Whoosh, Thud, Creak, Slam, Rattle, Click, Drawer,
            Doorbell, Glass, Pickup, Paper, Squawk, Unlock, Snap, Alarm, Clank, Tick, Grunt, Shout, Plea, Boing,
            Capture, Ratchet, Chime, Fanfare, Breeze, Cricket,
        ]
    };

    pub fn sound(self) -> Sound {
        match self {
            Self::StepOnWood => Sound::new([
                knock(150.0, 0.14, 0.3),
                hiss(420.0, 0.11, 1.3).resonance(4.0),
                hiss(900.0, 0.05, 0.35).after(0.06),
            ]),
            Self::StepOnGrass => Sound::new([
                knock(80.0, 0.1, 0.12),
                hiss(2600.0, 0.2, 0.26).attack(0.03).sweep(1400.0),
                hiss(5200.0, 0.14, 0.12).attack(0.02).after(0.06),
            ]),
            Self::StepOnTile => Sound::new(
                click(1250.0, 0.17).into_iter().chain([knock(240.0, 0.05, 0.16), hiss(3200.0, 0.04, 0.2).after(0.07)]),
            ),
            Self::StepOnStone => {
                Sound::new([knock(120.0, 0.06, 0.2), hiss(1100.0, 0.07, 0.6), hiss(2800.0, 0.1, 0.13).after(0.04)])
            }
            Self::Whoosh => Sound::new([hiss(500.0, 0.32, 0.8).attack(0.1).sweep(2200.0)]),
            Self::Thud => Sound::new([knock(130.0, 0.25, 0.5), hiss(600.0, 0.16, 1.4).sweep(200.0)]),
            // A hinge sticks and slips tens of times a second, and each slip rings the door.
            Self::Creak => Sound::new(click(900.0, 0.12).into_iter().chain([820.0, 1350.0, 2100.0].map(|door| {
                let slips = Tone::saw(38.0).glide(150.0).vibrato(4.5, 2.5).after(0.06).lasting(0.75);
                slips.attack(0.12).release(0.3).band_pass(door).sweep(door * 1.3).resonance(12.0).gain(1.6)
            }))),
            Self::Slam => {
                let shut = [knock(95.0, 0.3, 0.4), hiss(380.0, 0.18, 1.0)].into_iter().chain(click(1100.0, 0.12));
                let hinge = Tone::saw(130.0).glide(50.0).band_pass(1000.0).resonance(10.0).attack(0.08).lasting(0.45);
                Sound::new(shut.map(|tone| tone.after(0.35)).chain([hinge.gain(0.8)]))
            }
            Self::Rattle => Sound::new(repeat(4, 0.075, |index| click(620.0 + index % 2.0 * 260.0, 0.25))),
            Self::Click => Sound::new(repeat(2, 0.03, |index| click(1900.0 - index * 700.0, 0.14))),
            Self::Drawer => Sound::new([
                hiss(300.0, 0.36, 1.0).sweep(620.0).attack(0.06).release(0.1),
                knock(190.0, 0.1, 0.25).after(0.32),
            ]),
            Self::Doorbell => Sound::new(peal(&[76.0, 70.0], 0.5, 2.0, 0.3)),
            Self::Glass => {
                let shard = |index: f32| {
                    let hertz = 2300.0 + (index * index * 1237.0) % 5200.0;
                    let tinkle = Tone::sine(hertz).lasting(0.22).attack(0.001).gain(0.11 - index * 0.002);
                    tinkle.after(index * index * 0.0016)
                };
                let burst = [Tone::noise().high_pass(2500.0).lasting(0.55).gain(0.26), knock(300.0, 0.08, 0.25)];
                Sound::new((0..24_u8).map(f32::from).map(shard).chain(burst))
            }
            Self::Pickup => Sound::new(peal(&[74.0, 81.0], 0.07, 0.4, 0.15)),
            Self::Paper => Sound::new(repeat(4, 0.06, |index| [hiss(3000.0 + index % 2.0 * 2000.0, 0.13, 0.3)])),
            Self::Squawk => Sound::new(repeat(3, 0.33, |index| {
                let cry = vowel([820.0 + index * 90.0, 560.0], [1500.0, 2500.0, 3600.0], 0.3, 0.8);
                cry.map(|tone| tone.vibrato(85.0, 3.0))
            })),
            Self::Unlock => Sound::new(
                peal(&[62.0, 69.0, 74.0, 77.0, 81.0], 0.1, 1.3, 0.15)
                    .chain([knock(160.0, 0.2, 0.35), hiss(1800.0, 0.06, 0.6)]),
            ),
            Self::Snap => Sound::new(
                [ring(510.0, 0.7, 0.2), ring(733.0, 0.5, 0.16)]
                    .into_iter()
                    .flatten()
                    .chain([hiss(2600.0, 0.09, 0.9).attack(0.001), knock(170.0, 0.15, 0.3)]),
            ),
            Self::Alarm => Sound::new(repeat(30, 0.075, |index| {
                [Tone::square(1180.0 + index % 2.0 * 310.0).low_pass(4500.0).lasting(0.2).gain(0.2)]
            })),
            Self::Clank => Sound::new(ring(310.0, 0.16, 0.07).into_iter().chain([knock(85.0, 0.22, 0.4)])),
            Self::Tick => Sound::new(click(1500.0, 0.3).into_iter().chain([Tone::sine(640.0).lasting(0.1).gain(0.22)])),
            Self::Grunt => Sound::new(vowel([88.0, 150.0], [260.0, 950.0, 2200.0], 0.5, 0.9)),
            Self::Shout => Sound::new(ur(135.0, 0.85)),
            // Near to, and with no breath to shout, the first letter can be heard at last.
            Self::Plea => {
                let u = vowel([112.0, 84.0], [320.0, 760.0, 2300.0], 0.8, 0.8).map(|tone| tone.after(0.09));
                let r = vowel([86.0, 50.0], [460.0, 1250.0, 1800.0], 0.7, 0.8).map(|r| r.vibrato(17.0, 4.0).after(0.6));
                Sound::new([hiss(1500.0, 0.09, 1.3).attack(0.002)].into_iter().chain(u).chain(r))
            }
            Self::Boing => Sound::new(
                ring(420.0, 1.0, 0.25).into_iter().chain([Tone::triangle(150.0)
                    .glide(420.0)
                    .vibrato(15.0, 4.0)
                    .lasting(1.1)
                    .gain(0.35)]),
            ),
            Self::Capture => {
                let brass = |midi| Tone::saw(note(midi)).glide(note(midi - 5.0)).low_pass(3500.0).sweep(250.0);
                let cluster = [38.0, 50.0, 56.0, 61.0, 62.0, 75.0].map(|midi| brass(midi).lasting(2.2).gain(0.11));
                Sound::new(cluster.into_iter().chain([knock(80.0, 1.4, 0.35), hiss(4000.0, 0.9, 0.3)]))
            }
            Self::Ratchet => Sound::new(repeat(10, 0.07, |index| click(800.0 + index * 45.0, 0.24))),
            Self::Chime => Sound::new(ring(note(74.0), 1.6, 0.2).into_iter().chain([knock(110.0, 0.15, 0.2)])),
            Self::Fanfare => {
                let horn = |midi| Tone::saw(note(midi)).low_pass(1800.0).vibrato(5.5, 0.1).attack(0.05).gain(0.07);
                let chord = [50.0, 62.0, 66.0, 69.0].map(|midi| horn(midi).after(0.6).lasting(2.4).release(1.8));
                Sound::new(peal(&[62.0, 66.0, 69.0, 74.0, 78.0, 81.0, 86.0], 0.1, 1.8, 0.15).chain(chord))
            }
            Self::Breeze => Sound::new([hiss(320.0, 7.0, 0.22).sweep(620.0).attack(2.5)]),
            Self::Cricket => {
                Sound::new(repeat(4, 0.05, |_| [Tone::sine(4300.0).lasting(0.045).attack(0.01).gain(0.05)]))
            }
        }
    }
}
