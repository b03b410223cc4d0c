//! Turns a tone into samples: oscillator, then filter, then envelope.
//!
//! Phase is in cycles, and `step` is the phase gained in one frame.

use std::f32::consts::{LN_2, TAU};

use super::Tone;
use super::ramp::{BLOCK, Block, line};
use super::tone::{Pass, Wave};
use crate::math::{Rng, exp, ln, smoothstep};

/// What one playing tone carries from block to block.
#[derive(Clone, Copy, Default)]
pub(super) struct Synth {
    phase: f32,
    amplitude: f32,
    /// The filter's two integrators.
    band: f32,
    low: f32,
}

impl Synth {
    /// Adds the block that ends `time` seconds after the tone's start.
    pub fn add(&mut self, tone: &Tone, time: f64, pitch: f32, rate: f32, rng: &mut Rng, out: &mut Block) {
        let sounding = time > 0.0 && (tone.held || (time as f32) < tone.length);
        if !sounding && self.amplitude == 0.0 {
            return;
        }
        let progress = (time as f32 / tone.length).clamp(0.0, 1.0);
        let slide =
            |from: f32, to: Option<f32>| pitch / rate * to.map_or(from, |to| from * exp(ln(to / from) * progress));
        let mut step = slide(tone.frequency, tone.glide);
        if tone.vibrato_semitones > 0.0 {
            let waver = sine((time * f64::from(tone.vibrato_rate)).fract() as f32);
            step *= exp(waver * tone.vibrato_semitones * (LN_2 / 12.0));
        }
        // A tone above half the sample rate would fold back down as another note, so it fades out on the way there.
        let amplitude = tone.envelope(time as f32) * (1.0 - smoothstep(0.42, 0.48, step));

        let mut samples = self.oscillate(tone.wave, step.min(0.5), rng);
        if let Some((pass, cutoff)) = tone.filter {
            self.filter(&mut samples, pass, slide(cutoff, tone.sweep), tone.resonance);
        }
        for ((out, sample), gain) in out.iter_mut().zip(samples).zip(line(self.amplitude, amplitude)) {
            *out += sample * gain;
        }
        self.amplitude = amplitude;
    }

    fn oscillate(&mut self, wave: Wave, step: f32, rng: &mut Rng) -> Block {
        let phases = line(self.phase, self.phase + step * BLOCK as f32);
        self.phase = centered(phases[BLOCK - 1]);
        // Corners are rounded over two frames each way, and must not reach the next corner.
        let width = step.min(0.25);
        match wave {
            Wave::Sine => shaped(phases, sine),
            Wave::Triangle => shaped(phases, |phase| triangle(phase, width)),
            Wave::Saw => shaped(phases, |phase| saw(phase, width)),
            Wave::Square => shaped(phases, |phase| saw(phase + 0.5, width) - saw(phase, width)),
            Wave::Noise => shaped(phases, |_| rng.range(-1.0..1.0)),
        }
    }

    /// A state-variable filter, 12 dB an octave. Trapezoidal integrators keep it stable while its cutoff moves.
    fn filter(&mut self, samples: &mut Block, pass: Pass, cutoff_step: f32, resonance: f32) {
        let angle = cutoff_step.min(0.45) / 2.0;
        let (tangent, damping) = (sine(angle) / sine(angle + 0.25), 1.0 / resonance);
        // The feedback is solved here, once. Each frame waits for the one before, so its few steps set the speed.
        let scale = 2.0 / (1.0 + tangent * (tangent + damping));
        let (kept, crossed, let_in) = (scale - 1.0, scale * tangent, scale * tangent * tangent);
        let Self { mut band, mut low, .. } = *self;
        for sample in samples {
            let rest = *sample - low;
            let (next_band, next_low) = (kept * band + crossed * rest, low + crossed * band + let_in * rest);
            let (band_out, low_out) = ((band + next_band) * (0.5 * damping), (low + next_low) * 0.5);
            (band, low) = (next_band, next_low);
            *sample = match pass {
                Pass::Low => low_out,
                Pass::High => *sample - band_out - low_out,
                Pass::Band => band_out,
            };
        }
        (self.band, self.low) = (band, low);
    }
}

fn shaped(mut phases: Block, mut wave: impl FnMut(f32) -> f32) -> Block {
    for phase in &mut phases {
        *phase = wave(*phase);
    }
    phases
}

/// The same phase, between −½ and ½.
fn centered(phase: f32) -> f32 {
    // An f32 this large has no fraction, so adding it rounds. `round` is a library call on plain x86-64.
    const ROUNDER: f32 = 12_582_912.0;
    phase - ((phase + ROUNDER) - ROUNDER)
}

/// The Taylor series over a quarter cycle, mirrored. Its error is 108 dB down.
fn sine(phase: f32) -> f32 {
    let phase = centered(phase);
    let x = (TAU * (0.25 - (0.25 - phase.abs()).abs())).copysign(phase);
    let terms = [1.0 / 362_880.0, -1.0 / 5040.0, 1.0 / 120.0, -1.0 / 6.0, 1.0];
    x * terms.into_iter().reduce(|sum, term| sum * (x * x) + term).unwrap_or_default()
}

/// A sharp jump has harmonics without end, and those above half the sample rate fold back as false notes. Blurring the
/// wave with a cubic B-spline four frames wide removes most of them, and the blurred jump has this closed form.
fn saw(phase: f32, step: f32) -> f32 {
    let phase = centered(phase);
    let (outer, inner) = nearness(phase.abs() / step);
    let unfinished = (fourth(outer) - 4.0 * fourth(inner)) / 24.0;
    2.0 * phase - (1.0 - 2.0 * unfinished).copysign(phase)
}

/// The same blur as the saw's, integrated once more, because here it is the slope that jumps.
fn triangle(phase: f32, step: f32) -> f32 {
    let rounding = |distance: f32| {
        let (outer, inner) = nearness(distance / step);
        (outer * fourth(outer) - 4.0 * inner * fourth(inner)) / 120.0
    };
    let distance = centered(phase + 0.25).abs();
    4.0 * distance - 1.0 + 8.0 * step * (rounding(distance) - rounding(0.5 - distance))
}

/// How far inside the spline's outer and inner pieces a sample lies, at this many frames from a corner.
fn nearness(frames: f32) -> (f32, f32) {
    ((2.0 - frames).max(0.0), (1.0 - frames).max(0.0))
}

fn fourth(x: f32) -> f32 {
    (x * x) * (x * x)
}
