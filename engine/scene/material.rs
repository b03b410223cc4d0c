//! How a surface answers light.

use glam::{Vec2, Vec4};

use super::{ShaderHandle, TextureHandle};
use crate::{diagnostics, math::Color};

/// What the alpha of a material's colour, texture and vertex colours means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AlphaMode {
    /// It is opaque, unless the material's colour has an opacity below 1. Then it is glass, whose reflections stay
    /// bright, and which is there only as much as its texture is.
    Auto,
    /// Where alpha is below this cutoff there is a hole, in its shadow too. The rest is opaque.
    #[doc(alias("MASK", "alpha test", "alpha clip"))]
    Cutout(f32),
    /// It fades with alpha, reflections and all. Like glass, it is sorted and casts no shadow.
    Blend,
}

impl AlphaMode {
    pub(crate) fn cutoff(self) -> f32 {
        if let Self::Cutout(cutoff) = self { cutoff } else { 0.0 }
    }
}

/// Which of a material's textures read the mesh's second set of texture coordinates, if it has one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SecondUv {
    /// For `Material::texture`.
    pub color: bool,
    /// For `Material::normal_texture`.
    pub normal: bool,
    /// For `Material::emissive_texture`.
    pub emissive: bool,
    /// For `Material::roughness_texture`.
    pub roughness: bool,
    /// For `Material::occlusion_texture`.
    pub occlusion: bool,
}

impl SecondUv {
    /// They all read the first.
    pub const NONE: Self = Self { color: false, normal: false, emissive: false, roughness: false, occlusion: false };

    /// A bit for each, in the order of `Material::textures`.
    pub(crate) fn bits(self) -> u8 {
        let last_first = [self.occlusion, self.roughness, self.emissive, self.normal, self.color];
        last_first.into_iter().fold(0, |bits, is_second| bits << 1 | u8::from(is_second))
    }
}

/// A physically based surface. It is a plain component: entities that differ only in its numbers and colours are
/// still drawn together, and only another mesh, texture, shader or mode costs another draw call.
#[doc(alias("PBR", "BRDF", "metallic-roughness", "StandardMaterial"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    /// The base colour. Any opacity below 1 makes it glass: blended, sorted and casting no shadow.
    #[doc(alias("albedo", "base_color", "alpha blend"))]
    pub color: Color,
    /// Whether alpha makes glass, cuts holes or fades it.
    pub alpha_mode: AlphaMode,
    /// From 0, a mirror, to 1, chalk.
    pub roughness: f32,
    /// 1 for bare metal, 0 for everything else.
    pub metallic: f32,
    /// How much its fibres catch the light at a grazing angle, from 0 to 1, which is velvet.
    #[doc(alias("cloth", "fuzz", "velvet"))]
    pub sheen: f32,
    /// The colour of the light it gives off.
    pub emissive: Color,
    /// How strongly it gives off `emissive`, up to 64. Past 1 it blooms.
    #[doc(alias = "emissive strength")]
    pub glow: f32,
    /// Multiplies `color`.
    pub texture: Option<TextureHandle>,
    /// Bends the surface's normal.
    #[doc(alias = "normal map")]
    pub normal_texture: Option<TextureHandle>,
    /// Multiplies how far `normal_texture` bends it.
    pub normal_scale: f32,
    /// Multiplies `emissive`.
    pub emissive_texture: Option<TextureHandle>,
    /// As in glTF: green multiplies `roughness`, and blue `metallic`.
    pub roughness_texture: Option<TextureHandle>,
    /// Its red says how much of the sky's light reaches each place.
    #[doc(alias("ambient occlusion", "AO map"))]
    pub occlusion_texture: Option<TextureHandle>,
    /// How much `occlusion_texture` counts, from 0 to 1.
    pub occlusion: f32,
    /// Which textures read the mesh's second texture coordinates.
    pub second_uv: SecondUv,
    /// Multiplies the mesh's first texture coordinates. The builders' are in metres, so this is repeats a metre.
    pub tiling: Vec2,
    /// Whether the backs of its triangles are drawn and lit too.
    #[doc(alias("doubleSided", "cull mode"))]
    pub two_sided: bool,
    /// Whether it shows its colour as it is, whatever the light. Fog and tone mapping still apply.
    pub unlit: bool,
    /// Whether it casts a shadow.
    pub shadow: bool,
    /// WGSL of your own that has the last word on the surface, and may move its vertices.
    pub shader: Option<ShaderHandle>,
    /// Four numbers for that shader, which reads them as `at.parameters`.
    #[doc(alias("uniforms", "custom data"))]
    pub parameters: Vec4,
    /// The farthest that the shader's `displace` may move a vertex, in metres. Culling allows for this much.
    pub displacement: f32,
}

impl Default for Material {
    fn default() -> Self {
        Self::color(Color::WHITE)
    }
}

impl Material {
    pub(crate) const MAX_GLOW: f32 = 64.0;

    /// Satin paint.
    pub const fn color(color: Color) -> Self {
        Self {
            color,
            alpha_mode: AlphaMode::Auto,
            roughness: 0.5,
            metallic: 0.0,
            sheen: 0.0,
            emissive: Color::BLACK,
            glow: 0.0,
            texture: None,
            normal_texture: None,
            normal_scale: 1.0,
            emissive_texture: None,
            roughness_texture: None,
            occlusion_texture: None,
            occlusion: 1.0,
            second_uv: SecondUv::NONE,
            tiling: Vec2::ONE,
            two_sided: false,
            unlit: false,
            shadow: true,
            shader: None,
            parameters: Vec4::ZERO,
            displacement: 1.0,
        }
    }

    /// Satin paint in the colours of a picture.
    pub const fn textured(texture: TextureHandle) -> Self {
        Self { texture: Some(texture), ..Self::color(Color::WHITE) }
    }

    /// Polished metal.
    pub const fn metal(color: Color) -> Self {
        Self { metallic: 1.0, roughness: 0.3, ..Self::color(color) }
    }

    /// Matt, with a sheen.
    pub const fn cloth(color: Color) -> Self {
        Self { sheen: 0.6, roughness: 0.9, ..Self::color(color) }
    }

    /// Smooth glass, as opaque as `color` is.
    pub const fn glass(color: Color) -> Self {
        Self::color(color).rough(0.08)
    }

    /// A bulb or a flame. It casts no shadow, so a light can sit inside it.
    pub const fn glowing(color: Color, glow: f32) -> Self {
        Self { emissive: color, glow, shadow: false, ..Self::color(color) }
    }

    /// With another roughness.
    pub const fn rough(self, roughness: f32) -> Self {
        Self { roughness, ..self }
    }

    /// With holes wherever its alpha is below `cutoff`, as for leaves and fences.
    pub const fn cutout(self, cutoff: f32) -> Self {
        Self { alpha_mode: AlphaMode::Cutout(cutoff), ..self }
    }

    /// Fading with its alpha, as for smoke and decals.
    pub const fn blended(self) -> Self {
        Self { alpha_mode: AlphaMode::Blend, ..self }
    }

    /// Seen from behind too.
    pub const fn two_sided(self) -> Self {
        Self { two_sided: true, ..self }
    }

    /// Untouched by light and shadow.
    pub const fn unlit(self) -> Self {
        Self { unlit: true, ..self }
    }

    /// Whether it is sorted and drawn over what is behind it.
    pub(crate) fn is_blended(&self) -> bool {
        self.alpha_mode == AlphaMode::Blend || self.alpha_mode == AlphaMode::Auto && self.color.a < 1.0
    }

    /// In the order that the renderer binds them.
    pub(crate) fn textures(&self) -> [Option<TextureHandle>; 5] {
        [self.texture, self.normal_texture, self.emissive_texture, self.roughness_texture, self.occlusion_texture]
    }

    /// Whether its numbers all are. If not, that is logged with its `owner`.
    pub(crate) fn is_finite(&self, owner: impl Fn() -> String) -> bool {
        let Self { color, roughness, metallic, emissive, glow, tiling, parameters, .. } = *self;
        let details = self.alpha_mode.cutoff() + self.normal_scale + self.occlusion + self.displacement + self.sheen;
        let numbers = [
            color.sum(),
            roughness,
            metallic,
            emissive.sum(),
            glow,
            tiling.element_sum(),
            parameters.element_sum(),
            details,
        ];
        diagnostics::are_finite("Material", &numbers, || format!("{} has {self:?}", owner()))
    }
}
