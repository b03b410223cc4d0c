//! 2D drawing: shapes, gradients, soft shadows, text, sprites and particles, in logical pixels with Y down.
//!
//! Everything becomes a quad in one list, and the shader works out each pixel's distance to the outline. So edges are
//! smooth at any scale, and a whole screen is one draw call. Only long runs of sprites have a leaner list of their own.
//! Colours blend in sRGB, as they do on a web page.

mod camera;
mod image;
mod letters;
mod shape;
mod sprite;
mod sprite_runs;

use std::fmt::{Display, Write};

pub use camera::Camera2d;
use glam::{Vec2, Vec4, Vec4Swizzles};
pub use image::Image;
pub(crate) use letters::Letter;
use shape::Kind;
pub use shape::{Paint, Shape};
pub use sprite::Sprite;
#[cfg(test)]
pub(crate) use sprite_runs::SHORT_STREAK;
pub(crate) use sprite_runs::{Run, RunSprite, SLOTS, SpriteRuns};

use crate::{
    diagnostics,
    math::{Color, Rect},
    scene::particles::{Emitter, EmitterUniform},
    text::{Atlas, Block, Fit, Glyph, TextStyle, Typesetter},
};

/// Room for a busy screen, so that its lists need not grow in the middle of play.
pub(crate) const USUAL_QUADS: usize = 4096;

/// The thickness of an underline, in ems.
const RULE: f32 = 0.08;

/// One instance for `canvas.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Quad {
    pub center: Vec2,
    half_size: Vec2,
    /// Corner radius, stroke width, blur and angle. A glyph has no use for the first two, and holds its type's size and
    /// weight there.
    outline: Vec4,
    /// What the kind needs: an arc's or star's measures, a glyph's or sprite's texels, a shadow's hole.
    pub detail: Vec4,
    /// The gradient. A sprite holds its border in texels and as drawn, whether it is pixel art, and its layer of the atlas.
    ramp: Vec4,
    pub clip: Vec4,
    pub colors: [[u8; 4]; 2],
    kind: u32,
    /// Scales the shape about its centre.
    pub zoom: f32,
    /// The id of a sprite's image, or 0.
    pub image: u32,
}

impl Quad {
    /// One that isn't drawn, but is placed, faded and clipped for the emitter or the run of this index.
    fn stand_in(kind: Kind, index: usize, clip: Rect) -> Self {
        let (detail, clip) = (Vec4::X * index as f32, corners(clip));
        Self { kind: kind as u32, detail, clip, colors: [[255; 4]; 2], zoom: 1.0, ..bytemuck::Zeroable::zeroed() }
    }

    /// Which of the canvas's emitters it stands in for, if any.
    pub fn emitter(&self) -> Option<usize> {
        (self.kind == Kind::Particles as u32).then_some(self.detail.x as usize)
    }

    /// Which of the canvas's runs of sprites it stands in for, if any.
    pub fn run(&self) -> Option<usize> {
        (self.kind == Kind::SpriteRun as u32).then_some(self.detail.x as usize)
    }

    pub fn angle(&self) -> f32 {
        self.outline.w
    }

    pub fn opacity(&self) -> f32 {
        f32::from(self.colors[0][3]) / 255.0
    }

    /// Scales it about `pivot`, moves it, and fades it.
    pub fn adjust(&mut self, pivot: Vec2, zoom: f32, offset: Vec2, opacity: f32) {
        self.center = pivot + (self.center - pivot) * zoom + offset;
        self.zoom *= zoom;
        for color in &mut self.colors {
            color[3] = (f32::from(color[3]) * opacity.clamp(0.0, 1.0)).round() as u8;
        }
    }
}

/// Where [`Canvas::placed`] puts a drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// Where the drawing's origin goes.
    pub at: Vec2,
    /// Clockwise, in radians.
    pub angle: f32,
    /// How many times larger it is drawn.
    pub zoom: f32,
    /// Fades each shape, from 1 down to 0.
    pub opacity: f32,
}

impl Placement {
    /// Moved, and otherwise as it is drawn.
    pub const fn at(at: Vec2) -> Self {
        Self { at, angle: 0.0, zoom: 1.0, opacity: 1.0 }
    }
}

/// What a game draws on. Later calls cover earlier ones.
///
/// ```
/// # use misket::prelude::*;
/// # fn example(canvas: &mut Canvas) {
/// let card = Shape::rect(Rect::new(40.0, 40.0, 240.0, 120.0)).rounded(24.0);
/// canvas.fill(card, Paint::vertical(Color::hex(0xffd166), Color::hex(0xff9f43)));
/// canvas.text("Merhaba!", Vec2::new(64.0, 100.0), TextStyle::new(32.0, Color::BLACK));
/// # }
/// ```
pub struct Canvas {
    pub(crate) quads: Vec<Quad>,
    pub(crate) emitters: Vec<EmitterUniform>,
    pub(crate) runs: SpriteRuns,
    /// What this frame's sprites are cut from, in the order of their ids.
    pub(crate) images: Vec<Image>,
    pub(crate) typesetter: Typesetter,
    pub(crate) atlas: Atlas,
    pub(crate) scale: f32,
    pub(crate) clip: Rect,
    pub(crate) size: Vec2,
    blend: f32,
    time: f32,
    scratch: String,
}

impl Canvas {
    pub(crate) fn new() -> Self {
        Self {
            quads: Vec::with_capacity(USUAL_QUADS),
            emitters: Vec::new(),
            runs: SpriteRuns::default(),
            images: Vec::new(),
            typesetter: Typesetter::new(),
            atlas: Atlas::new(),
            scale: 1.0,
            clip: Rect::default(),
            size: Vec2::ZERO,
            blend: 1.0,
            time: 0.0,
            scratch: String::new(),
        }
    }

    pub(crate) fn begin(&mut self, size: Vec2, scale: f32, blend: f32, time: f32) {
        self.quads.clear();
        self.emitters.clear();
        self.runs.clear();
        self.images.clear();
        (self.size, self.scale, self.blend, self.time) = (size, scale, blend, time);
        self.clip = self.rect();
    }

    /// The whole of what can be drawn on.
    pub fn rect(&self) -> Rect {
        Rect { min: Vec2::ZERO, max: self.size }
    }

    /// How far this frame lies between the tick before last (0) and the last (1). Draw `previous.lerp(now, blend)`,
    /// and motion is smooth on any display.
    pub fn blend(&self) -> f32 {
        self.blend
    }

    /// Game time at this frame, in seconds.
    pub fn time(&self) -> f32 {
        self.time
    }

    /// Fills a shape.
    pub fn fill(&mut self, shape: Shape, paint: impl Into<Paint>) {
        self.push(shape, paint.into(), 0.0, 0.0);
    }

    /// Draws a line of this width just inside a shape's edge.
    pub fn stroke(&mut self, shape: Shape, width: f32, paint: impl Into<Paint>) {
        if width > 0.0 || width.is_nan() {
            self.push(shape, paint.into(), width, 0.0);
        }
    }

    /// Fills a shape with its edge blurred over `blur` pixels each way: a soft shadow, or a glow.
    pub fn shadow(&mut self, shape: Shape, blur: f32, paint: impl Into<Paint>) {
        self.push(shape, paint.into(), 0.0, blur);
    }

    /// Draws text with its middle at the height of `at`, and its left, centre or right there as the style aligns it.
    pub fn text(&mut self, text: impl Display, at: Vec2, style: TextStyle) {
        self.scratch.clear();
        write!(self.scratch, "{text}").ok();
        let block = self.typesetter.set(&self.scratch, &style, Fit::Natural);
        self.block(&block, Rect::around(at, Vec2::ZERO), &style, |_| style.color);
    }

    /// Draws the particles of a [flat](Emitter::flat) emitter, whose transform is in pixels.
    pub fn particles(&mut self, emitter: &Emitter) {
        if let Some(uniform) = emitter.uniform(self.blend).filter(|_| !self.clip.is_empty()) {
            self.mark();
            self.quads.push(Quad::stand_in(Kind::Particles, self.emitters.len(), self.clip));
            self.emitters.push(uniform);
        }
    }

    /// Runs `draw` with everything outside `rect` cut off.
    pub fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        self.within(self.clip.intersection(rect), draw);
    }

    /// Runs `draw` with another clip, and returns where its quads start.
    pub(crate) fn within(&mut self, clip: Rect, draw: impl FnOnce(&mut Self)) -> usize {
        let (outer, first) = (std::mem::replace(&mut self.clip, clip), self.mark());
        draw(self);
        self.mark();
        self.clip = outer;
        first
    }

    /// Runs `draw` about an origin of its own, and puts what it draws in place. Text is rasterised before it is zoomed,
    /// and particles and a clip inside are moved and zoomed but not turned.
    pub fn placed(&mut self, place: Placement, draw: impl FnOnce(&mut Self)) {
        let numbers = [place.at.element_sum(), place.angle, place.zoom, place.opacity];
        if !diagnostics::are_finite("Placement", &numbers, || format!("{place:?}")) {
            return;
        }
        let (outer, first) = (self.clip, self.within(Rect::around(Vec2::ZERO, Vec2::splat(1e6)), draw));
        let turn = Vec2::from_angle(place.angle);
        for quad in &mut self.quads[first..] {
            quad.center = turn.rotate(quad.center);
            quad.outline.w += place.angle;
            quad.adjust(Vec2::ZERO, place.zoom, place.at, place.opacity);
            let [min, max] = [quad.clip.xy(), quad.clip.zw()].map(|corner| place.at + corner * place.zoom);
            quad.clip = corners(outer.intersection(Rect { min, max }));
        }
    }

    /// Runs `draw` as if in a window of this size at this time, and shrinks that to fit `place`.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn inset(&mut self, place: Rect, size: Vec2, time: f32, draw: impl FnOnce(&mut Self)) {
        let (outer, zoom) = ((self.size, self.scale, self.time), (place.size() / size).max_element());
        (self.size, self.scale, self.time) = (size, self.scale * zoom, time);
        self.placed(Placement { zoom, ..Placement::at(place.min) }, |canvas| canvas.clipped(canvas.rect(), draw));
        (self.size, self.scale, self.time) = outer;
    }

    /// Draws placed text, centred between the top and bottom of `rect`.
    pub(crate) fn block(&mut self, block: &Block, rect: Rect, style: &TextStyle, color: impl Fn(&Glyph) -> Color) {
        let top = rect.center().y - block.size.y / 2.0;
        if !diagnostics::are_finite("text's place", &[rect.min.x + rect.max.x, top], || format!("{rect:?}")) {
            return;
        }
        if top > self.clip.max.y + style.size || top + block.size.y < self.clip.min.y - style.size {
            return;
        }
        for glyph in &block.glyphs {
            let left = rect.min.x + (rect.size().x - glyph.line_width) * style.align.share();
            let (origin, size) = (Vec2::new(left, top) + glyph.origin, style.size * glyph.emphasis.script.scale());
            for drop in glyph.emphasis.rules() {
                // On whole pixels, so that one glyph's piece meets the next without a seam.
                let [min, end] =
                    [0.0, glyph.advance].map(|x| self.snap(origin + Vec2::new(x, (drop - RULE / 2.0) * size)));
                let thickness = (RULE * size * self.scale).round().max(1.0) / self.scale;
                self.fill(Shape::rect(Rect { min, max: end + Vec2::Y * thickness }), color(glyph));
            }
            let fonts = &mut self.typesetter.fonts;
            if let Some(sprite) = self.atlas.sprite(fonts, glyph, size * self.scale, origin * self.scale) {
                let place = Rect { min: sprite.place.min / self.scale, max: sprite.place.max / self.scale };
                let kind = if sprite.colored { Kind::Emoji } else { Kind::Glyph };
                let shape = Shape { kind, detail: corners(sprite.texels), radius: style.size, ..Shape::rect(place) };
                self.push(shape, color(glyph).into(), f32::from(style.weight as u16), 0.0);
            }
        }
    }

    /// The nearest whole device pixel, where a hairline is crisp.
    pub(crate) fn snap(&self, point: Vec2) -> Vec2 {
        (point * self.scale).round() / self.scale
    }

    /// Whether a shape has an area, and may reach into sight.
    #[inline]
    fn shows(&self, center: Vec2, half_size: Vec2, angle: f32, blur: f32) -> bool {
        let reach = if angle == 0.0 { half_size } else { Vec2::splat(half_size.element_sum()) };
        let reach = reach + blur + 1.0;
        let covered = (center + reach).min(self.clip.max) - (center - reach).max(self.clip.min);
        covered.min(half_size).min_element() > 0.0
    }

    fn push(&mut self, shape: Shape, paint: Paint, stroke: f32, blur: f32) {
        let place = shape.center + shape.half_size;
        let outline = place.element_sum() + shape.radius + shape.angle + shape.detail.element_sum() + stroke + blur;
        let shown = || format!("{shape:?} in {paint:?}, with a stroke of {stroke} and a blur of {blur}");
        if !diagnostics::are_finite("2D shape", &[outline, paint.colors[0].sum(), paint.colors[1].sum()], shown) {
            return;
        }
        if paint.is_visible() && self.shows(shape.center, shape.half_size, shape.angle, blur) {
            self.mark();
            self.quads.push(Quad {
                center: shape.center,
                half_size: shape.half_size,
                outline: Vec4::new(shape.radius, stroke, blur, shape.angle),
                detail: shape.detail,
                ramp: paint.ramp(shape.half_size),
                clip: corners(self.clip),
                colors: paint.colors.map(Color::bytes),
                kind: shape.kind as u32,
                zoom: 1.0,
                image: 0,
            });
        }
    }
}

/// A rectangle as the shader takes it: left, top, right, bottom.
#[inline]
pub(crate) fn corners(rect: Rect) -> Vec4 {
    Vec4::new(rect.min.x, rect.min.y, rect.max.x, rect.max.y)
}
