//! Trades picture quality for frame rate on a slow machine.

use crate::scene::{Picture, Quality};

/// The most quality and the share of the render scale that each step allows.
const STEPS: [(Quality, f32); 6] = [
    (Quality::High, 1.0),
    (Quality::Medium, 1.0),
    (Quality::Medium, 0.8),
    (Quality::Low, 0.8),
    (Quality::Low, 0.6),
    (Quality::Low, 0.45),
];
/// Frames are judged over this many seconds. Most must be slow, so that one hitch changes nothing.
const SPELL: f32 = 1.0;
const SLOW_FRAME: f32 = 1.0 / 42.0;
/// Smooth spells before a step up is tried. A display hides how much room there is, so trying is the only way to know.
const PATIENCE: u32 = 15;

#[derive(Default)]
pub(crate) struct Governor {
    step: usize,
    seconds: f32,
    frames: u32,
    slow_frames: u32,
    smooth_spells: u32,
    /// Steps up so far. Each makes it wait twice as long for the next, so that the picture settles.
    tries: u32,
}

impl Governor {
    /// Takes in the time between two frames of a moving picture.
    pub fn frame(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.frames += 1;
        self.slow_frames += u32::from(seconds > SLOW_FRAME);
        if self.seconds < SPELL || self.frames < 3 {
            return;
        }
        self.smooth_spells = if self.slow_frames * 20 <= self.frames { self.smooth_spells + 1 } else { 0 };
        if self.slow_frames * 2 > self.frames {
            self.step = (self.step + 1).min(STEPS.len() - 1);
        } else if self.step > 0 && self.smooth_spells >= PATIENCE << self.tries.min(8) {
            (self.step, self.smooth_spells, self.tries) = (self.step - 1, 0, self.tries + 1);
        }
        (self.seconds, self.frames, self.slow_frames) = (0.0, 0, 0);
    }

    pub fn limit(&self, picture: Picture) -> Picture {
        let (quality, share) = STEPS[if picture.adaptive { self.step } else { 0 }];
        Picture { quality: picture.quality.min(quality), render_scale: picture.render_scale * share, ..picture }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_ignores_a_hitch_finds_what_a_slow_machine_can_do_and_comes_back() {
        let (mut governor, wanted) = (Governor::default(), Picture { adaptive: true, ..Picture::default() });
        let mut run = |frames: u32, cost: &dyn Fn(Picture) -> f32| {
            (0..frames).for_each(|_| governor.frame(cost(governor.limit(wanted)).max(1.0 / 60.0)));
            (governor.limit(wanted).quality, governor.limit(wanted).render_scale)
        };
        run(1, &|_| 3.0);
        assert_eq!(run(100, &|_| 0.0), (Quality::High, 1.0));
        assert_eq!(run(400, &|picture| 0.05 * picture.render_scale * picture.render_scale), (Quality::Low, 0.6));
        assert_eq!(run(20_000, &|_| 0.0), (Quality::High, 1.0));
    }
}
