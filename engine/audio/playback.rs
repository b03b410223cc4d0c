//! How a voice is played, and what of it reaches each ear.

use glam::Vec3;

use super::ramp::within;
use crate::math::smoothstep;
use crate::scene::Transform;

/// How far to one side a sound can be, of 1. A sound in one ear alone is unpleasant in headphones.
const WIDEST_PAN: f32 = 0.9;
/// Within this many metres a sound drifts to the middle, so that walking through it doesn't flip it between the ears.
const HEAD_ROOM: f32 = 0.5;
/// What is right behind the listener is muffled this much, as the outer ear would do.
const MUFFLE_BEHIND: f32 = 0.25;

/// How a sound is played this time: `Playback { pitch: 1.5, ..Playback::default() }`.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Playback {
    /// From 0 to 4; 1 by default.
    pub volume: f32,
    /// Multiplies every frequency, filters included, by 1/64 to 64. The sound's length stays the same.
    pub pitch: f32,
    /// From 0, in the open, to 1, behind a thick wall: duller, and half as loud.
    pub muffle: f32,
    /// Where it is in the world. With `None`, the default, it is equally in both ears.
    pub position: Option<Vec3>,
    /// It is silent beyond this many metres, 20 by default, and at full volume within a tenth of that.
    pub range: f32,
}

impl Default for Playback {
    fn default() -> Self {
        Self { volume: 1.0, pitch: 1.0, muffle: 0.0, position: None, range: 20.0 }
    }
}

impl Playback {
    /// The default, at a place in the world.
    pub fn at(position: Vec3) -> Self {
        Self { position: Some(position), ..Self::default() }
    }

    pub(super) fn clamped(self) -> Self {
        Self {
            volume: within(self.volume, 0.0, 4.0),
            pitch: within(self.pitch, 1.0 / 64.0, 64.0),
            muffle: within(self.muffle, 0.0, 1.0),
            position: self.position,
            range: within(self.range, 0.01, 1e6),
        }
    }

    /// The gain at the nearer ear.
    pub(super) fn loudness(&self, listener: &Transform) -> f32 {
        let ([left, right], _) = self.heard_by(listener);
        left.max(right)
    }

    /// The gains at the left and right ears, and the muffling with the head's own added.
    pub(super) fn heard_by(&self, listener: &Transform) -> ([f32; 2], f32) {
        let (mut gain, mut pan, mut muffle) = (self.volume, 0.0, self.muffle);
        if let Some(position) = self.position {
            let offset = listener.rotation.inverse() * (position - listener.position);
            let distance = offset.length();
            if !distance.is_finite() {
                return ([0.0; 2], muffle);
            }
            // Amplitude falls as 1 / distance, which never ends, so the outer half of the range fades it to nothing.
            let near = self.range / 10.0;
            gain *= near / distance.max(near) * (1.0 - smoothstep(self.range / 2.0, self.range, distance));
            let direction = offset / distance.max(HEAD_ROOM);
            pan = direction.x * WIDEST_PAN;
            muffle += (1.0 - muffle) * MUFFLE_BEHIND * direction.z.max(0.0);
        }
        gain *= 1.0 - 0.5 * muffle;
        // Square roots keep the power of both ears together the same in every direction.
        ([gain * (1.0 - pan).sqrt(), gain * (1.0 + pan).sqrt()], muffle)
    }
}
