//! A part of an image and how it is to be drawn. It becomes a quad, which `sprites.wgsl` fills, or joins a run.

use std::ops::Range;

use glam::{UVec2, UVec3, Vec2, Vec3Swizzles, Vec4};

use super::{Canvas, Image, Kind, Quad, RunSprite, corners};
use crate::{
    diagnostics,
    math::{Color, Rect},
};

/// A picture, ready to draw: an [`Image`], or a cell or a part of one. One of its pixels is one logical pixel until it
/// is scaled.
///
/// ```
/// # use misket::prelude::*;
/// # fn example(canvas: &mut Canvas, hero: &Image, at: Vec2, faces_left: bool) {
/// canvas.sprite(hero.cell(3), at);
/// canvas.sprite(hero.cell(3).flipped(faces_left).scaled(4.0).tinted(Color::hex(0xff8080)), at);
/// # }
/// ```
#[derive(Clone, Debug)]
pub struct Sprite {
    image: Image,
    /// In the image's pixels. A flip swaps two sides.
    source: Rect,
    size: Vec2,
    scale: f32,
    pivot: Vec2,
    angle: f32,
    tint: Color,
    border: f32,
}

impl From<&Image> for Sprite {
    #[inline]
    fn from(image: &Image) -> Self {
        Self::new(image.clone(), Rect { min: Vec2::ZERO, max: image.size().as_vec2() })
    }
}

impl Image {
    /// One cell of a sheet. Past the last there is nothing to draw, and the log says so.
    #[inline]
    pub fn cell(&self, index: u32) -> Sprite {
        let cells = self.size() / self.cell_size;
        if index >= cells.element_product() {
            diagnostics::report("cell", &|| {
                format!("{self:?} has {} × {} cells, so no cell {index}", cells.x, cells.y)
            });
            return self.part(Rect::default());
        }
        let min = UVec2::new(index % cells.x, index / cells.x) * self.cell_size;
        self.part(Rect { min: min.as_vec2(), max: (min + self.cell_size).as_vec2() })
    }

    /// The cell that a looping animation shows after so many `frames`: `hero.cycle(2..8, seconds * 12.0)`.
    #[doc(alias("animation", "flipbook"))]
    pub fn cycle(&self, cells: Range<u32>, frames: f32) -> Sprite {
        let step = (frames.floor() as i64).rem_euclid(cells.len().max(1) as i64);
        self.cell(cells.start + step as u32)
    }

    /// The pixels within a rectangle, for a sheet that is no grid.
    #[inline]
    pub fn part(&self, pixels: Rect) -> Sprite {
        Sprite::new(self.clone(), pixels.intersection(Rect { min: Vec2::ZERO, max: self.size().as_vec2() }))
    }
}

impl Sprite {
    #[inline]
    fn new(image: Image, source: Rect) -> Self {
        let (size, pivot) = (source.size(), Vec2::splat(0.5));
        Self { image, source, size, scale: 1.0, pivot, angle: 0.0, tint: Color::WHITE, border: 0.0 }
    }

    /// As it is drawn, in logical pixels.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// So many times larger, a nine-slice's border too.
    #[inline]
    pub fn scaled(self, factor: f32) -> Self {
        Self { size: self.size * factor, scale: self.scale * factor, ..self }
    }

    /// Stretched to a size.
    #[inline]
    pub fn sized(self, size: Vec2) -> Self {
        Self { size, ..self }
    }

    /// With left and right swapped, if `on`.
    #[doc(alias("flip_x", "mirror"))]
    #[inline]
    pub fn flipped(mut self, on: bool) -> Self {
        if on {
            std::mem::swap(&mut self.source.min.x, &mut self.source.max.x);
        }
        self
    }

    /// With top and bottom swapped, if `on`.
    #[doc(alias = "flip_y")]
    #[inline]
    pub fn upside_down(mut self, on: bool) -> Self {
        if on {
            std::mem::swap(&mut self.source.min.y, &mut self.source.max.y);
        }
        self
    }

    /// Turned further about its pivot, clockwise.
    #[inline]
    pub fn turned(self, angle: f32) -> Self {
        Self { angle: self.angle + angle, ..self }
    }

    /// With its colours multiplied by this one, whose alpha fades it.
    #[inline]
    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Held by another point than its centre: from (0, 0) at its top left to (1, 1). Feet are at (0.5, 1).
    #[doc(alias("anchor", "origin"))]
    #[inline]
    pub fn pivot(self, pivot: Vec2) -> Self {
        Self { pivot, ..self }
    }

    /// With a border of so many of the image's pixels that keeps its thickness, while the middle stretches.
    #[doc(alias("nine-patch", "9-slice"))]
    pub fn nine_slice(self, border: f32) -> Self {
        Self { border: border.min(self.source.size().abs().min_element() / 2.0).max(0.0), ..self }
    }
}

impl Canvas {
    /// Draws a sprite, or a whole `&Image`, with its pivot at `at`.
    pub fn sprite(&mut self, sprite: impl Into<Sprite>, at: Vec2) {
        self.sprite_at(&sprite.into(), at);
    }

    #[inline]
    fn sprite_at(&mut self, sprite: &Sprite, at: Vec2) {
        let mut to_center = (0.5 - sprite.pivot) * sprite.size;
        if sprite.angle != 0.0 && to_center != Vec2::ZERO {
            to_center = Vec2::from_angle(sprite.angle).rotate(to_center);
        }
        if sprite.image.is_pixelated && sprite.angle == 0.0 {
            self.sprite_in(sprite, self.snap_rect(Rect::around(at + to_center, sprite.size)));
        } else {
            self.sprite_around(sprite, at + to_center, sprite.size / 2.0);
        }
    }

    /// Stretches a sprite over `rect`, and then turns it about the centre.
    #[inline]
    pub(crate) fn sprite_in(&mut self, sprite: &Sprite, rect: Rect) {
        self.sprite_around(sprite, rect.center(), rect.size() / 2.0);
    }

    fn sprite_around(&mut self, sprite: &Sprite, center: Vec2, half_size: Vec2) {
        let Sprite { ref image, source, scale, angle, tint, border, .. } = *sprite;
        let sums =
            [(center + half_size).element_sum(), (source.min + source.max).element_sum(), scale + angle, tint.sum()];
        if !diagnostics::are_finite("sprite", &sums, || format!("{image:?} at {center}, {} large", half_size * 2.0)) {
            return;
        }
        if tint.a <= 0.0 || source.size().abs().min_element() == 0.0 || !self.shows(center, half_size, angle, 0.0) {
            return;
        }
        if !self.joins_run(image, RunSprite::new(center, half_size, angle, source, tint).filter(|_| border == 0.0)) {
            self.sprite_quad(sprite, center, half_size);
        }
    }

    #[inline(never)]
    fn sprite_quad(&mut self, sprite: &Sprite, center: Vec2, half_size: Vec2) {
        let Sprite { ref image, source, scale, angle, tint, border, .. } = *sprite;
        self.note_image(image);
        self.quads.push(Quad {
            center,
            half_size,
            outline: Vec4::new(0.0, 0.0, 0.0, angle),
            detail: corners(source),
            ramp: Vec4::new(border, (border * scale).min(half_size.min_element()), f32::from(image.is_pixelated), 0.0),
            clip: corners(self.clip),
            colors: [tint.bytes(); 2],
            kind: Kind::Sprite as u32,
            zoom: 1.0,
            image: image.id,
        });
    }

    pub(super) fn note_image(&mut self, image: &Image) {
        if let Err(place) = self.images.binary_search_by_key(&image.id, |known| known.id) {
            self.images.insert(place, image.clone());
        }
    }

    /// With each side on a whole device pixel. Rectangles that met still meet, and a whole size stays as it is.
    pub(crate) fn snap_rect(&self, rect: Rect) -> Rect {
        // Just off a half, where sides often fall, and where an error in the last bit would part them.
        let [min, max] = [rect.min, rect.max].map(|corner| (corner * self.scale + 0.51).floor() / self.scale);
        Rect { min, max }
    }
}

impl Quad {
    /// A sprite's quad with its cell where the atlas has it, or else with no size. `place_of` gives an image's corner,
    /// with the layer as Z.
    pub fn in_atlas(mut self, place_of: impl Fn(u32) -> Option<UVec3>) -> Self {
        if self.image == 0 {
            return self;
        }
        match place_of(self.image).map(|place| place.as_vec3()) {
            Some(place) => (self.detail, self.ramp.w) = (self.detail + place.xyxy(), place.z),
            None => self.zoom = 0.0,
        }
        self
    }
}
