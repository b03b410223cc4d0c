//! Pictures for 2D, and the sheets that sprites are cut from.

use std::{
    fmt,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
};

use glam::UVec2;

use crate::{Error, Result, math::Color};

/// No image has 0, which is what a quad without one holds.
static NEXT_ID: AtomicU32 = AtomicU32::new(1);

/// A picture to draw as a [`Sprite`](super::Sprite), whole or cell by cell. It is cheap to clone, and freed with its last clone.
///
/// ```
/// # use misket::prelude::*;
/// let stripes = Image::paint(64, 16, |x, _| Color::hsl((x / 16 * 90) as f32, 0.8, 0.6));
/// let sheet = stripes.sheet(16, 16).pixelated();
/// assert_eq!(sheet.cell(3).size(), vec2(16.0, 16.0));
/// ```
#[doc(alias("sprite sheet", "atlas"))]
#[derive(Clone)]
pub struct Image {
    /// By which the renderer knows the pixels.
    pub(crate) id: u32,
    /// In sRGB, premultiplied, so that a clear pixel's colour can't show as a fringe.
    pub(crate) pixels: Arc<[[u8; 4]]>,
    pub(super) is_pixelated: bool,
    size: UVec2,
    pub(super) cell_size: UVec2,
}

impl Image {
    /// The longest side that every WebGL2 device accepts.
    pub(crate) const MAX_SIDE: u32 = 2048;

    /// From sRGB pixels of four bytes each, with straight alpha, row by row from the top. A side may have 1 to 2,048.
    pub fn from_rgba(width: u32, height: u32, bytes: &[u8]) -> Result<Self> {
        let size = Self::checked_size(width, height)?;
        let (given, needed) = (bytes.len(), (width * height * 4) as usize);
        if given != needed {
            return Err(Error::Invalid(format!("a {width} × {height} image needs {needed} bytes, not {given}")));
        }
        Ok(Self::new(size, bytes.as_chunks().0))
    }

    /// Asks `color` about each pixel, by its column and row. The sides are clamped to 1..=2048.
    pub fn paint(width: u32, height: u32, color: impl Fn(u32, u32) -> Color) -> Self {
        let size = UVec2::new(width, height).clamp(UVec2::ONE, UVec2::splat(Self::MAX_SIDE));
        let pixels = (0..size.element_product()).map(|index| color(index % size.x, index / size.x).bytes());
        Self::new(size, &Vec::from_iter(pixels))
    }

    /// As pixel art: each pixel is drawn as a square, however large, and the sprite sits on whole device pixels.
    #[doc(alias("nearest", "pixel art"))]
    pub fn pixelated(self) -> Self {
        Self { is_pixelated: true, ..self }
    }

    /// As a sheet of cells of this size, which count from 0 at the top left, row by row.
    pub fn sheet(self, cell_width: u32, cell_height: u32) -> Self {
        Self { cell_size: UVec2::new(cell_width, cell_height).clamp(UVec2::ONE, self.size), ..self }
    }

    /// In pixels.
    #[inline]
    pub fn size(&self) -> UVec2 {
        self.size
    }

    pub(crate) fn checked_size(width: u32, height: u32) -> Result<UVec2> {
        if width.min(height) == 0 || width.max(height) > Self::MAX_SIDE {
            let most = Self::MAX_SIDE;
            return Err(Error::Invalid(format!("the image is {width} × {height}, but a side must be 1 to {most}")));
        }
        Ok(UVec2::new(width, height))
    }

    fn new(size: UVec2, straight: &[[u8; 4]]) -> Self {
        let premultiplied =
            |&[r, g, b, a]: &[u8; 4]| [r, g, b, 255].map(|part| (u16::from(part) * u16::from(a) / 255) as u8);
        let pixels = Vec::from_iter(straight.iter().map(premultiplied)).into();
        Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), pixels, is_pixelated: false, size, cell_size: size }
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Image({} × {})", self.size.x, self.size.y)
    }
}
