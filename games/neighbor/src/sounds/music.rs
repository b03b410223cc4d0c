//! One waltz, the toymaker's. It is heard in D minor, with more players the greater the danger, and at last in D major.

use misket::math::smoothstep;
use misket::prelude::*;

use super::Mood;

/// Beats a minute: when all is calm, and when he is about to take hold.
const TEMPO: [f32; 2] = [76.0, 184.0];
const VICTORY_TEMPO: f32 = 150.0;
/// The danger that the music plays rises and falls by this much a second. Fright is quicker than relief.
const RISE: f32 = 1.5;
const FALL: f32 = 0.15;

const TUNE: &str = "A4 . D5 . E5 . | F5 . . E5 D5 . | G5 . Bb5 . G5 . | A5 . . . . . | \
                    F5 . A5 . F5 . | E5 . G5 F5 E5 . | C#5 . E5 . A4 . | D5 . . . . .";
const OOM_PAH: &str = "D3 F3+A3 F3+A3 | A2 F3+A3 F3+A3 | G2 G3+Bb3 G3+Bb3 | D3 F3+A3 F3+A3 | \
                       D3 F3+A3 F3+A3 | G2 G3+Bb3 G3+Bb3 | A2 E3+G3 C#3+G3 | D3 F3+A3 .";

pub(super) struct Music {
    stealth: Song,
    victory: Song,
    danger: f32,
    /// What the mixer was last told, so that it is told only of changes.
    told: Option<Mood>,
}

impl Music {
    pub fn new() -> Self {
        let (stealth, victory) = songs().expect("the patterns are made of notes");
        Self { stealth, victory, danger: 0.0, told: None }
    }

    pub fn follow(&mut self, ctx: &mut Context, mood: Mood) {
        let goal = if let Mood::Danger(danger) = mood { danger.clamp(0.0, 1.0) } else { 0.0 };
        self.danger += (goal - self.danger).clamp(-FALL * TICK, RISE * TICK);
        let mood = match mood {
            Mood::Danger(_) => Mood::Danger((self.danger * 50.0).round() / 50.0),
            Mood::Paused => mood,
            _ => {
                self.danger = 0.0;
                mood
            }
        };
        if self.told.replace(mood) == Some(mood) {
            return;
        }
        match mood {
            Mood::Captured | Mood::Silent => ctx.audio.stop_music(),
            Mood::Victory => ctx.audio.play_music(&self.victory),
            _ => {
                let (tempo, volumes) = arrangement(mood);
                ctx.audio.play_music(&self.stealth);
                ctx.audio.set_tempo(tempo);
                volumes.into_iter().enumerate().for_each(|(layer, volume)| ctx.audio.set_layer(layer, volume));
            }
        }
    }
}

/// The tempo, and the volumes of the drone, music box, plucked strings, heart, high strings, bass, drums and horns.
pub(super) fn arrangement(mood: Mood) -> (f32, [f32; 8]) {
    match mood {
        Mood::Danger(danger) => {
            let (wary, chased) = (smoothstep(0.08, 0.35, danger), smoothstep(0.5, 0.68, danger));
            let (high, horns) = (smoothstep(0.25, 0.9, danger), smoothstep(0.7, 0.95, danger));
            let volumes = [1.0, 0.4 - 0.4 * wary + chased, wary, wary, high, chased, chased, horns];
            (TEMPO[0].lerp(TEMPO[1], danger), volumes)
        }
        Mood::Menu => (96.0, [1.0, 1.3, 0.7, 0.0, 0.0, 0.0, 0.0, 0.0]),
        Mood::Basement => (46.0, [1.5, 0.6, 0.0, 0.0, 0.25, 0.0, 0.0, 0.0]),
        _ => (TEMPO[0], [0.5, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]),
    }
}

fn songs() -> misket::Result<(Song, Song)> {
    let bowed = |hertz| Tone::saw(hertz).held().attack(1.2).release(1.2);
    let drone = Sound::new([440.0, 443.0].map(|hertz| bowed(hertz).low_pass(1700.0).gain(0.014)));
    let strings = Sound::new([bowed(440.0).vibrato(9.0, 0.35).low_pass(1500.0).attack(0.4).gain(0.02)]);
    let tine = |hertz, seconds, gain| Tone::sine(hertz).lasting(seconds).gain(gain);
    let music_box = Sound::new([tine(440.0, 1.8, 0.09), tine(882.0, 0.9, 0.03), tine(2750.0, 0.15, 0.015)]);
    let pluck = Sound::new([Tone::saw(440.0).low_pass(3200.0).sweep(600.0).lasting(0.35).gain(0.08)]);
    let heart = Sound::new([0.0, 0.17].map(|delay| tine(85.0, 0.2, 0.2 - delay * 0.4).glide(45.0).after(delay)));
    let bass = Sound::new([Tone::saw(440.0).low_pass(7000.0).sweep(1200.0).resonance(2.0).lasting(0.3).gain(0.2)]);
    let snare = Sound::new([Tone::noise().band_pass(2600.0).lasting(0.11).gain(0.2), tine(190.0, 0.08, 0.07)]);
    let horns = Sound::new([Tone::saw(440.0).low_pass(2600.0).attack(0.02).lasting(0.5).gain(0.07)]);
    let stealth = Song::new(TEMPO[0])
        .layer(&drone, 1.0 / 3.0, "D2+A2 - G2+D3 D2+A2 - G2+D3 A2+E3 D2+A2")?
        .layer(&music_box, 2.0, TUNE)?
        .layer(&pluck, 1.0, OOM_PAH)?
        .layer(&heart, 1.0, "x")?
        .layer(&strings, 1.0 / 6.0, "A5+Bb5 D6+Eb6 A5+Bb5 C#6+D6")?
        .layer(&bass, 2.0, "D2 D2 D3 D2 Eb2 D2 | D2 D2 D3 D2 Ab2 A2")?
        .layer(&snare, 4.0, "x . . . x . x x x . x . | x . . . x . x x x x x x")?
        .layer(&horns, 2.0, "D4+F4+Ab4 . . D4+F4+Ab4 . . | Eb4+G4+A4 . . . . .")?;

    let major = |pattern: &str| pattern.replace('F', "F#").replace("Bb", "B");
    let flute = Sound::new([Tone::triangle(880.0).vibrato(5.5, 0.12).attack(0.03).lasting(0.7).gain(0.05)]);
    let victory = Song::new(VICTORY_TEMPO)
        .layer(&music_box, 2.0, &major(TUNE))?
        .layer(&flute, 2.0, &major(TUNE))?
        .layer(&pluck, 1.0, &major(OOM_PAH))?
        .layer(&horns, 1.0, &major(OOM_PAH))?;
    Ok((stealth, victory))
}
