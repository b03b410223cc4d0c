//! Takes the letters off a frame, so that a test can hold each one's colour against the pixels behind it.

use super::{Canvas, Kind, Quad};
use crate::math::Rect;

/// The farthest that a copy of a letter is moved to make its outline or its shadow, as a share of the type's size.
const OUTLINE_REACH: f32 = 0.35;

/// As a script's `letters` prints it.
#[derive(serde::Serialize)]
pub(crate) struct Letter {
    rect: [f32; 4],
    color: [u8; 4],
    size: f32,
    weight: f32,
}

impl Canvas {
    /// Removes the letters from quad `first` on, and returns them. Emoji stay, and so do outlines, which are background.
    pub(crate) fn lift_letters(&mut self, first: usize) -> Vec<Letter> {
        let (mut kept, mut letters) = (self.quads[..first].to_vec(), Vec::new());
        for (index, quad) in self.quads.iter().enumerate().skip(first) {
            if quad.kind == Kind::Glyph as u32 && !self.quads[index + 1..].iter().any(|later| quad.outlines(later)) {
                letters.extend(quad.letter());
            } else {
                kept.push(*quad);
            }
        }
        self.quads = kept;
        letters
    }
}

impl Quad {
    fn type_size(&self) -> f32 {
        self.outline.x * self.zoom
    }

    /// Whether `later` is the same glyph, in nearly the same place and in another colour.
    fn outlines(&self, later: &Self) -> bool {
        (self.kind, self.detail) == (later.kind, later.detail)
            && self.colors != later.colors
            && self.center.distance(later.center) < OUTLINE_REACH * self.type_size()
    }

    fn letter(&self) -> Option<Letter> {
        let [left, top, right, bottom] = self.clip.to_array();
        let clip = Rect::new(left, top, right - left, bottom - top);
        let shown = Rect::around(self.center, 2.0 * self.half_size * self.zoom).intersection(clip);
        (!shown.is_empty() && self.colors[0][3] > 0).then(|| Letter {
            rect: [shown.min.x, shown.min.y, shown.size().x, shown.size().y],
            color: self.colors[0],
            size: self.type_size(),
            weight: self.outline.y,
        })
    }
}
