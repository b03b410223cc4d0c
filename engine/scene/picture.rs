//! What happens to the 3D picture after it is lit.

use crate::{diagnostics, math::Color};

#[cfg(feature = "3d")]
const LOW_PIXELS: f32 = 1280.0 * 720.0;

/// How much work a frame gets. It never changes what happens in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
#[non_exhaustive]
pub enum Quality {
    /// As many pixels as 1280 × 720 at most, and shadow maps of half the size, filtered over 2 × 2 texels. No ambient
    /// occlusion, bloom or dust.
    Low,
    /// Shadows filtered over 3 × 3 texels, with ambient occlusion, bloom and dust.
    Medium,
    /// Shadows filtered over 4 × 4 texels, twice the samples for occlusion and beams, and soft shadows and MSAA where
    /// they are asked for.
    #[default]
    High,
}

/// How light that is too bright for a display is squeezed into it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ToneMap {
    /// With contrast, and highlights that bleach towards white.
    #[default]
    Filmic,
    /// `x / (1 + x)`: flat, and the same in every engine.
    Reinhard,
    /// Not at all: light past 1 is cut off, and an unlit colour comes out as it was given.
    None,
}

/// Settings for the whole 3D picture. An effect at 0 or `false` costs nothing, and only `multisample` and
/// `quality` can compile anything when they change.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Picture {
    /// Multiplies all light.
    pub exposure: f32,
    /// How bright light is squeezed.
    pub tone_map: ToneMap,
    /// How much bright things glow.
    pub bloom: f32,
    /// How much corners and contacts darken.
    pub occlusion: f32,
    /// Whether jagged edges are smoothed, by FXAA.
    pub anti_alias: bool,
    /// Whether [`Quality::High`] smooths them with four samples a pixel, leaving only glass to FXAA. It costs more, and
    /// keeps thin things, cut-outs and highlights steady as they move.
    #[doc(alias("MSAA", "alpha to coverage", "specular anti-aliasing"))]
    pub multisample: bool,
    /// How much the picture's own corners darken, from 0 to 1.
    pub vignette: f32,
    /// Laid over the picture, as opaque as it is: a red flash, or a fade to black.
    pub overlay: Color,
    /// How much work a frame gets.
    pub quality: Quality,
    /// The 3D picture's resolution against the window's, from 0.25 to 2. The UI stays sharp.
    pub render_scale: f32,
    /// Whether a slow machine gets less than `quality` and `render_scale`. It never does under a script, a
    /// benchmark or `--quality`.
    pub adaptive: bool,
}

impl Default for Picture {
    fn default() -> Self {
        Self { tone_map: ToneMap::Filmic, bloom: 1.0, occlusion: 1.0, anti_alias: true, ..Self::PLAIN }
    }
}

impl Picture {
    /// Reinhard tone mapping and nothing else.
    pub const PLAIN: Self = Self {
        exposure: 1.0,
        tone_map: ToneMap::Reinhard,
        bloom: 0.0,
        occlusion: 0.0,
        anti_alias: false,
        multisample: false,
        vignette: 0.0,
        overlay: Color::CLEAR,
        quality: Quality::High,
        render_scale: 1.0,
        adaptive: false,
    };

    /// The 3D picture's resolution in an area of this size.
    #[cfg(feature = "3d")]
    pub(crate) fn resolution(&self, area: glam::Vec2) -> glam::UVec2 {
        let most = if self.quality == Quality::Low { (LOW_PIXELS / area.element_product()).sqrt() } else { 2.0 };
        (area * self.render_scale.clamp(0.25, 2.0).min(most)).round().as_uvec2().max(glam::UVec2::ONE)
    }

    /// Itself, or the default if it has a number that isn't finite, which is logged.
    pub(crate) fn checked(self) -> Self {
        let numbers = [self.exposure, self.bloom, self.occlusion, self.vignette, self.overlay.sum(), self.render_scale];
        if diagnostics::are_finite("Picture", &numbers, || format!("{self:?}")) { self } else { Self::default() }
    }
}

#[cfg(feature = "3d")]
#[test]
fn low_quality_keeps_a_small_picture_and_shrinks_a_large_one() {
    let size = |quality, render_scale, area: [f32; 2]| {
        Picture { quality, render_scale, ..Picture::default() }.resolution(area.into()).to_array()
    };
    assert_eq!(size(Quality::Low, 1.0, [390.0, 844.0]), [390, 844]);
    assert_eq!(size(Quality::Low, 1.0, [3840.0, 2160.0]), [1280, 720]);
    assert_eq!(size(Quality::Low, 0.5, [1920.0, 1080.0]), [960, 540]);
    assert_eq!(size(Quality::Medium, 1.0, [3840.0, 2160.0]), [3840, 2160]);
}
