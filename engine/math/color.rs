//! Colours, written as a designer would write them.

use glam::{Vec3, Vec4};
use wide::f32x4;

/// An sRGB colour with straight alpha, each part from 0 to 1. 2D drawing blends these values as a browser does;
/// the 3D renderer converts them to linear light.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Color {
    /// Red.
    pub r: f32,
    /// Green.
    pub g: f32,
    /// Blue.
    pub b: f32,
    /// Opacity.
    pub a: f32,
}

impl Color {
    /// Its four numbers added, which is finite only if each is.
    #[inline]
    pub(crate) fn sum(self) -> f32 {
        self.r + self.g + self.b + self.a
    }

    /// Opaque white.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Nothing at all.
    pub const CLEAR: Self = Self::BLACK.alpha(0.0);

    /// An opaque colour from its parts.
    #[inline]
    pub const fn rgb(r: f32, g: f32, b: f32) -> Self {
        Self { r, g, b, a: 1.0 }
    }

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0)
    }

    /// An opaque colour from a hue in degrees, and saturation and lightness from 0 to 1.
    pub fn hsl(hue: f32, saturation: f32, lightness: f32) -> Self {
        let reach = saturation * lightness.min(1.0 - lightness);
        let part = |offset: f32| {
            let k = (offset + hue / 30.0).rem_euclid(12.0);
            lightness - reach * (k - 3.0).min(9.0 - k).clamp(-1.0, 1.0)
        };
        Self::rgb(part(0.0), part(8.0), part(4.0))
    }

    /// The same colour with another opacity.
    pub const fn alpha(self, a: f32) -> Self {
        Self { a, ..self }
    }

    /// The colour that lies the fraction `t` of the way to `other`.
    #[doc(alias = "lerp")]
    pub fn mix(self, other: Self, t: f32) -> Self {
        let [r, g, b, a] = self.parts().lerp(other.parts(), t).to_array();
        Self { r, g, b, a }
    }

    /// Red, green and blue as amounts of light.
    pub fn linear(self) -> Vec3 {
        let decode = |c: f32| if c <= 0.04045 { c / 12.92 } else { super::pow((c + 0.055) / 1.055, 2.4) };
        self.parts().truncate().map(decode)
    }

    /// The opaque colour of these amounts of light.
    pub fn from_linear(light: Vec3) -> Self {
        let encode = |c: f32| if c <= 0.003_130_8 { c * 12.92 } else { 1.055 * super::pow(c, 1.0 / 2.4) - 0.055 };
        Self::rgb(encode(light.x), encode(light.y), encode(light.z))
    }

    #[inline]
    pub(crate) fn bytes(self) -> [u8; 4] {
        let scaled = f32x4::from_array([self.r, self.g, self.b, self.a]) * 255.0 + 0.5;
        scaled.max(f32x4::ZERO).fast_min(f32x4::splat(255.0)).fast_trunc_int().to_array().map(|part| part as u8)
    }

    fn parts(self) -> Vec4 {
        Vec4::new(self.r, self.g, self.b, self.a)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn conversions_agree_with_css() {
        assert_eq!(Color::hex(0x12ab9f).bytes(), [0x12, 0xab, 0x9f, 255]);
        assert_eq!(Color::rgb(-1.0, 1e20, f32::NAN).alpha(0.5).bytes(), [0, 255, 0, 128]);
        assert_eq!(Color::hsl(210.0, 0.5, 0.4).bytes(), [51, 102, 153, 255]);
        assert!((Color::hex(0x808080).linear().x - 0.2159).abs() < 1e-4);
        assert_eq!(Color::from_linear(Color::hex(0x0380fe).linear()).bytes(), [3, 0x80, 0xfe, 255]);
    }
}
