//! The board's sounds: wood for rings, steel for cogs and bells for gems, all in C major's five-note scale.

use misket::{audio::Audio, prelude::*};
use puzzle::bell;

use crate::rules::{MOST_RINGS, Turn};

/// Semitones up the scale, for smaller rings and for longer runs of clears.
const SCALE: [f32; 9] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0];
/// The seconds between the teeth of a driven ring, which passes one for each notch.
const TOOTH: f32 = 0.055;

#[derive(Clone, Copy)]
pub struct Sounds {
    touch: SoundHandle,
    notch: SoundHandle,
    /// For a gear that drives a ring 1, 2, 4 and 8 notches.
    ratchets: [SoundHandle; 4],
    rattle: SoundHandle,
    chime: SoundHandle,
    clink: SoundHandle,
}

impl Sounds {
    pub fn new(audio: &mut Audio) -> Self {
        let ratchet = |teeth: u8| (0..teeth).flat_map(|tooth| metal(1750.0, 0.03 + TOOTH * f32::from(tooth), 0.07));
        let shakes = [(0.0, 1020.0, 0.16), (0.08, 890.0, 0.13), (0.15, 1060.0, 0.1), (0.24, 930.0, 0.06)];
        let rattle = shakes.into_iter().flat_map(|(start, hertz, gain)| metal(hertz, start, gain));
        let notes = [(72.0, 0.0, 0.4), (79.0, 0.05, 0.45), (84.0, 0.1, 0.8)];
        let chime = notes.into_iter().flat_map(|(midi, start, length)| bell(midi, start, length, 0.15));
        let pop = [
            Tone::sine(330.0).glide(110.0).lasting(0.12).gain(0.22),
            Tone::noise().band_pass(5200.0).attack(0.01).lasting(0.25).gain(0.06),
        ];
        Self {
            touch: audio.add(Sound::new([Tone::sine(note(60.0)).lasting(0.06).gain(0.07)])),
            notch: audio.add(Sound::new([
                Tone::sine(note(67.0)).attack(0.002).lasting(0.13).gain(0.22),
                Tone::sine(note(91.0)).attack(0.001).lasting(0.035).gain(0.05),
                Tone::noise().band_pass(2100.0).attack(0.001).lasting(0.018).gain(0.14),
            ])),
            ratchets: [1, 2, 4, 8].map(|teeth| audio.add(Sound::new(ratchet(teeth)))),
            rattle: audio.add(Sound::new(rattle.chain([Tone::triangle(170.0).glide(120.0).lasting(0.14).gain(0.18)]))),
            chime: audio.add(Sound::new(chime.chain(pop))),
            clink: audio.add(Sound::new(bell(96.0, 0.0, 0.14, 0.07))),
        }
    }

    pub fn touch(&self, ctx: &mut Context, ring: usize) {
        play(ctx, self.touch, SCALE[ring], 1.0);
    }

    pub fn turn(&self, ctx: &mut Context, turn: Turn, mut travel: [i32; MOST_RINGS]) {
        play(ctx, self.notch, SCALE[turn.ring + 3] - SCALE[3], 1.0);
        travel[turn.ring] = 0;
        if let Some(doublings) = travel.into_iter().filter_map(|notches| notches.abs().checked_ilog2()).max() {
            ctx.audio.play(self.ratchets[doublings as usize]);
        }
    }

    pub fn rattle(&self, ctx: &mut Context) {
        ctx.audio.play(self.rattle);
    }

    /// Higher for each spoke in a run.
    pub fn clear(&self, ctx: &mut Context, run: usize) {
        play(ctx, self.chime, SCALE[run.clamp(1, SCALE.len()) - 1], 1.0);
    }

    /// Sounds the hardest knock that a falling gem took in this tick.
    pub fn clink(&self, ctx: &mut Context) {
        let knocks = ctx.physics.contacts().iter().filter(|contact| contact.began);
        let hardest = knocks.map(|contact| contact.speed).fold(0.0, f32::max);
        if hardest > 0.8 {
            let semitones = SCALE[ctx.rng.below(5)];
            play(ctx, self.clink, semitones, (hardest / 4.0).min(1.0));
        }
    }
}

fn play(ctx: &mut Context, sound: SoundHandle, semitones: f32, volume: f32) {
    ctx.audio.play_with(sound, Playback { pitch: note(semitones) / note(0.0), volume, ..Playback::default() });
}

/// A short tick, at ratios that make no chord.
fn metal(hertz: f32, start: f32, gain: f32) -> [Tone; 3] {
    [
        Tone::sine(hertz).lasting(0.05).gain(gain * 0.6),
        Tone::sine(hertz * 2.37).lasting(0.03).gain(gain * 0.35),
        Tone::noise().band_pass(hertz * 1.8).resonance(2.0).lasting(0.02).gain(gain),
    ]
    .map(|tone| tone.after(start).attack(0.001))
}
