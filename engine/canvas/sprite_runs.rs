//! Long runs of sprites, at a third of a quad's size each.
//!
//! Sprites that follow one another share their clip and their placement. So one quad stands in for the whole run, and
//! is moved, faded and clipped as any shape is, and `sprite_runs.wgsl` applies that to each sprite. A run is a draw of
//! its own, so the first sprites of a streak stay quads.

use std::f32::consts::TAU;

use glam::Vec2;
use wide::{f32x4, i32x8};

use super::{Canvas, Image, Kind, Quad, corners};
use crate::math::{Color, Rect};

/// So many sprites in a row are quads, and the rest are a run.
pub(crate) const SHORT_STREAK: u32 = 256;
/// The images that one run may have. `sprite_runs.wgsl` has this too.
pub(crate) const SLOTS: usize = 8;

/// The ids of a run's images, with 0 for none.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct ImageSet(pub [u32; SLOTS]);

impl ImageSet {
    /// An image's slot, which it is given if one is free.
    fn slot(&mut self, id: u32) -> Option<usize> {
        let slot = self.find(id).or_else(|| self.find(0))?;
        self.0[slot] = id;
        Some(slot)
    }

    /// Without a branch for each slot, since images come in any order.
    #[inline]
    fn find(&self, id: u32) -> Option<usize> {
        let matches = bytemuck::cast::<_, i32x8>(self.0).simd_eq(i32x8::splat(id as i32)).to_bitmask();
        (matches != 0).then_some(matches.trailing_zeros() as usize)
    }
}

/// Two texels for `sprite_runs.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct RunSprite {
    center: Vec2,
    half_size: Vec2,
    source: [u16; 4],
    tint: [u8; 4],
    /// In 65,536ths of a turn.
    angle: u16,
    /// Its image's slot, plus [`SLOTS`] for pixel art.
    image: u16,
}

impl RunSprite {
    /// Nothing if its source isn't in whole texels.
    #[inline]
    pub(super) fn new(center: Vec2, half_size: Vec2, angle: f32, source: Rect, tint: Color) -> Option<Self> {
        let source = f32x4::from_array(corners(source).to_array());
        let whole = source.fast_trunc_int();
        f32x4::from_i32x4(whole).simd_eq(source).all().then(|| Self {
            center,
            half_size,
            source: whole.to_array().map(|side| side as u16),
            tint: tint.bytes(),
            angle: (angle * (65536.0 / TAU) + 0.5_f32.copysign(angle)) as i64 as u16,
            image: 0,
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Run {
    /// Its sprites are those from here to the next run's first.
    pub first: u32,
    pub images: ImageSet,
}

#[derive(Default)]
pub(crate) struct SpriteRuns {
    pub runs: Vec<Run>,
    /// The renderer takes these, and leaves the runs.
    pub sprites: Vec<RunSprite>,
    /// While this is set every sprite is a quad, and so can be kept beyond the frame.
    pub are_off: bool,
    /// How many sprites the last quads are, with one more for a run that is still open.
    streak: u32,
}

impl SpriteRuns {
    pub(super) fn clear(&mut self) {
        self.runs.clear();
        self.sprites.clear();
        self.streak = 0;
    }
}

impl Canvas {
    /// Where the next quad will go. What is drawn from here on joins no earlier run.
    pub(crate) fn mark(&mut self) -> usize {
        self.runs.streak = 0;
        self.quads.len()
    }

    /// Adds a sprite to the run, if the streak is long enough and it fits. Otherwise the caller makes it a quad.
    #[inline]
    pub(super) fn joins_run(&mut self, image: &Image, sprite: Option<RunSprite>) -> bool {
        if self.runs.streak < SHORT_STREAK {
            self.runs.streak += u32::from(!self.runs.are_off);
            return false;
        }
        let open = self.runs.runs.last().filter(|_| self.runs.streak > SHORT_STREAK);
        let known = open.and_then(|run| run.images.find(image.id));
        let Some((sprite, slot)) = sprite.and_then(|sprite| Some((sprite, known.or_else(|| self.admit(image))?)))
        else {
            self.mark();
            return false;
        };
        self.runs.sprites.push(RunSprite { image: (slot + SLOTS * usize::from(image.is_pixelated)) as u16, ..sprite });
        true
    }

    /// Gives an image a slot in the run, which it opens if need be.
    #[cold]
    fn admit(&mut self, image: &Image) -> Option<usize> {
        if std::mem::replace(&mut self.runs.streak, SHORT_STREAK + 1) == SHORT_STREAK {
            self.quads.push(Quad::stand_in(Kind::SpriteRun, self.runs.runs.len(), self.clip));
            self.runs.runs.push(Run { first: self.runs.sprites.len() as u32, images: ImageSet::default() });
        }
        self.note_image(image);
        self.runs.runs.last_mut()?.images.slot(image.id)
    }
}
