//! glTF's metallic-roughness materials.

use glam::{Affine2, Vec2, Vec3, Vec4};
use gltf::json::validation::Checked::{Invalid, Valid};
use gltf::json::{self, Index};
use serde::Deserialize;

use super::picture::Role;
use super::texture::TextureReader;
use super::{Document, invalid, item, within};
use crate::Result;
use crate::math::Color;
use crate::scene::{AlphaMode, Material, SecondUv};

const DEFAULT_CUTOFF: f32 = 0.5;

/// A material, and the part of it that has to be built into the mesh.
pub(super) struct ImportedMaterial {
    pub material: Material,
    /// Where the mesh's first and second texture coordinates come from.
    pub uvs: (UvMapping, Option<UvMapping>),
}

/// Which of a primitive's sets of texture coordinates a texture reads, and how it moves them.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct UvMapping {
    pub set: u32,
    pub transform: Affine2,
}

#[derive(Default)]
pub(super) struct MaterialReader {
    pub textures: TextureReader,
    /// Whether a material has had more mappings than a mesh has room for.
    pub has_dropped_uvs: bool,
}

impl MaterialReader {
    /// Reads a material, or gives glTF's default one.
    pub fn read(&mut self, document: &Document, index: Option<Index<json::Material>>) -> Result<ImportedMaterial> {
        let Some(index) = index else { return self.convert(document, &json::Material::default()) };
        let material = item(&document.root.materials, index.value(), "material")?;
        self.convert(document, material).map_err(within(format_args!("material {index}")))
    }

    fn convert(&mut self, document: &Document, source: &json::Material) -> Result<ImportedMaterial> {
        let material = factors(source)?;
        let slots = slots(source)?;
        let mappings = slots.map(|slot| Some(slot?.mapping));
        let first = mappings.into_iter().flatten().next().unwrap_or_default();
        let mut others = mappings.into_iter().flatten().filter(|&mapping| mapping != first);
        let second = others.next();
        self.has_dropped_uvs |= others.any(|mapping| Some(mapping) != second);
        let [color, normal, emissive, roughness, occlusion] = mappings.map(|it| it.is_some() && it == second);

        let color_role = if material.alpha_mode == AlphaMode::Auto { Role::OpaqueColor } else { Role::Color };
        let mut handle = |index: usize, role| {
            slots[index].map(|slot| self.textures.handle(document, slot.texture, role)).transpose()
        };
        let material = Material {
            texture: handle(0, color_role)?,
            normal_texture: handle(1, Role::Data)?,
            emissive_texture: handle(2, Role::OpaqueColor)?,
            roughness_texture: handle(3, Role::Data)?,
            occlusion_texture: handle(4, Role::Data)?,
            second_uv: SecondUv { color, normal, emissive, roughness, occlusion },
            ..material
        };
        Ok(ImportedMaterial { material, uvs: (first, second) })
    }
}

/// All of a material but its textures.
fn factors(source: &json::Material) -> Result<Material> {
    let pbr = &source.pbr_metallic_roughness;
    let base = Vec4::from(pbr.base_color_factor.0).clamp(Vec4::ZERO, Vec4::ONE);
    let cutoff = source.alpha_cutoff.map_or(DEFAULT_CUTOFF, |cutoff| cutoff.0.clamp(0.0, 2.0));
    let (alpha_mode, alpha) = match source.alpha_mode {
        Valid(json::material::AlphaMode::Opaque) => (AlphaMode::Auto, 1.0),
        Valid(json::material::AlphaMode::Mask) => (AlphaMode::Cutout(cutoff), base.w),
        Valid(json::material::AlphaMode::Blend) => (AlphaMode::Blend, base.w),
        Invalid => return Err(invalid("its alpha mode is unknown")),
    };
    let extensions = source.extensions.as_ref();
    let emissive = Vec3::from(source.emissive_factor.0).clamp(Vec3::ZERO, Vec3::ONE);
    let strength = extensions.and_then(|extensions| extensions.emissive_strength.as_ref());
    let glow = strength.map_or(1.0, |strength| strength.emissive_strength.0).clamp(0.0, Material::MAX_GLOW);
    Ok(Material {
        color: Color::from_linear(base.truncate()).alpha(alpha),
        alpha_mode,
        roughness: pbr.roughness_factor.0.clamp(0.0, 1.0),
        metallic: pbr.metallic_factor.0.clamp(0.0, 1.0),
        emissive: Color::from_linear(emissive),
        glow: if emissive == Vec3::ZERO { 0.0 } else { glow },
        normal_scale: source.normal_texture.as_ref().map_or(1.0, |normals| normals.scale.clamp(-1e3, 1e3)),
        occlusion: source.occlusion_texture.as_ref().map_or(1.0, |occlusion| occlusion.strength.0.clamp(0.0, 1.0)),
        two_sided: source.double_sided,
        unlit: extensions.is_some_and(|extensions| extensions.others.contains_key("KHR_materials_unlit")),
        ..Material::default()
    })
}

/// A material's use of a texture.
#[derive(Clone, Copy)]
struct Slot {
    texture: usize,
    mapping: UvMapping,
}

/// In the order of `Material::textures`.
fn slots(source: &json::Material) -> Result<[Option<Slot>; 5]> {
    // glTF has three types for these, which are alike but share no trait.
    macro_rules! slot {
        ($info:expr) => {
            $info.as_ref().map(|info| {
                let transform = info.extensions.as_ref().and_then(|it| it.others.get("KHR_texture_transform"));
                mapping(info.tex_coord, transform).map(|mapping| Slot { texture: info.index.value(), mapping })
            })
        };
    }
    Ok([
        slot!(source.pbr_metallic_roughness.base_color_texture).transpose()?,
        slot!(source.normal_texture).transpose()?,
        slot!(source.emissive_texture).transpose()?,
        slot!(source.pbr_metallic_roughness.metallic_roughness_texture).transpose()?,
        slot!(source.occlusion_texture).transpose()?,
    ])
}

/// The extension `KHR_texture_transform`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct UvTransform {
    offset: Option<Vec2>,
    rotation: Option<f32>,
    scale: Option<Vec2>,
    tex_coord: Option<u32>,
}

fn mapping(set: u32, transform: Option<&json::Value>) -> Result<UvMapping> {
    let Some(json) = transform else { return Ok(UvMapping { set, transform: Affine2::IDENTITY }) };
    let UvTransform { offset, rotation, scale, tex_coord } =
        UvTransform::deserialize(json).map_err(within("its texture transform"))?;
    // The turn is anticlockwise in the picture, where V points down.
    let (scale, angle) = (scale.unwrap_or(Vec2::ONE), -rotation.unwrap_or(0.0));
    let transform = Affine2::from_scale_angle_translation(scale, angle, offset.unwrap_or_default());
    Ok(UvMapping { set: tex_coord.unwrap_or(set), transform })
}
