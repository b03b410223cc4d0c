//! The lights of one view: the sun, and the point and spot lights (the local ones) that reach anything in it.

use glam::{Vec3, Vec4};
use hecs::Entity;
use wgpu::TextureFormat;

use super::{light_atlas::LightAtlas, view::View};
use crate::{
    gpu_layout::gpu_struct,
    math::{cos, tan},
    render::{data_texture::DataTexture, gpu::Gpu},
    scene::{Light, LightKind, Transform, World},
};

const MOST_LIGHTS: usize = 2000;
/// How many there is room for from the first, so that turning to face them allocates nothing.
pub(super) const USUAL_LIGHTS: usize = 64;

gpu_struct! {
    /// `lights.wgsl` says what each number is.
    pub(super) struct LightRow {
        position_and_range: Vec4,
        radiance: Vec4,
        direction: Vec4,
        cone_shadow_scattering: Vec4,
        picture_and_dust: Vec4,
        right_and_size: Vec4,
    }
}

/// A light where this frame has it.
#[derive(Clone, Copy)]
pub(super) struct PlacedLight {
    pub entity: Entity,
    pub light: Light,
    pub position: Vec3,
    pub direction: Vec3,
    right: Vec3,
    /// From the camera, squared.
    distance: f32,
    /// Which block of the shadow atlas it has.
    pub shadow_block: Option<u32>,
}

impl PlacedLight {
    pub fn radiance(&self) -> Vec3 {
        self.light.color.linear() * self.light.intensity
    }

    /// The tangent of half a spot's angle, with a margin for the shadow filter.
    pub fn spot_tan(&self) -> Option<f32> {
        if let LightKind::Spot { angle } = self.light.kind { Some(tan(angle / 2.0) * 1.02) } else { None }
    }

    /// The centre and radius of the smallest sphere around all that it lights.
    pub fn bounding_sphere(&self) -> (Vec3, f32) {
        match self.light.kind {
            LightKind::Spot { angle } if cos(angle / 2.0) > 0.5 => {
                let radius = self.light.range / (2.0 * cos(angle / 2.0));
                (self.position + self.direction * radius, radius)
            }
            _ => (self.position, self.light.range),
        }
    }

    fn row(&self, atlas: &LightAtlas) -> LightRow {
        let (outer_cosine, inner_cosine) = self.light.cone_cosines();
        let needs_whole_row = self.spot_tan().is_some() || self.shadow_block.is_some() || self.light.picture.is_some();
        let picture = self.light.picture.map_or(Vec3::ZERO, |texture| atlas.place_of(texture));
        let block = self.shadow_block.map_or(-1.0, |block| block as f32);
        LightRow {
            position_and_range: self.position.extend(self.light.range),
            radiance: self.radiance().extend(f32::from(needs_whole_row)),
            direction: self.direction.extend(self.spot_tan().unwrap_or(0.0)),
            cone_shadow_scattering: Vec4::new(
                outer_cosine,
                1.0 / (inner_cosine - outer_cosine).max(1e-7),
                block,
                self.light.beam,
            ),
            picture_and_dust: picture.extend(self.light.dust.max(0.0)),
            right_and_size: self.right.extend(self.light.size),
        }
    }
}

pub(super) struct VisibleLights {
    pub sun: Option<PlacedLight>,
    /// Nearest first.
    pub local: Vec<PlacedLight>,
    pub table: DataTexture<LightRow>,
    rows: Vec<LightRow>,
}

impl VisibleLights {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            sun: None,
            local: Vec::with_capacity(USUAL_LIGHTS),
            table: DataTexture::new(gpu, "lights", TextureFormat::Rgba32Float, 1, USUAL_LIGHTS),
            rows: Vec::with_capacity(USUAL_LIGHTS),
        }
    }

    pub fn gather(&mut self, world: &World, blend: f32, view: &View) {
        self.sun = None;
        self.local.clear();
        for (entity, &light, _) in &mut world.query::<(Entity, &Light, &Transform)>() {
            if !light.is_finite(|| world.describe(entity)) || light.intensity <= 0.0 || light.range <= 0.0 {
                continue;
            }
            let matrix = world.blended(entity, blend);
            let direction = matrix.transform_vector3(Vec3::NEG_Z).normalize_or(Vec3::NEG_Y);
            let right = matrix.transform_vector3(Vec3::X).reject_from_normalized(direction).normalize_or(Vec3::X);
            let placed = PlacedLight {
                entity,
                light,
                position: matrix.translation.into(),
                direction,
                right,
                distance: view.position.distance_squared(matrix.translation.into()),
                shadow_block: None,
            };
            let (center, radius) = placed.bounding_sphere();
            if matches!(light.kind, LightKind::Sun { .. }) {
                self.sun.get_or_insert(placed);
            } else if view.frustum.touches_sphere(center, radius) {
                self.local.push(placed);
            }
        }
        self.local.sort_unstable_by_key(|placed| (placed.distance.to_bits(), placed.entity.id()));
        self.local.truncate(MOST_LIGHTS);
    }

    /// Whether any beam has dust in it.
    pub fn has_dust(&self) -> bool {
        self.sun.iter().chain(&self.local).any(|placed| placed.light.beam > 0.0 && placed.light.dust > 0.0)
    }

    pub fn upload(&mut self, gpu: &Gpu, atlas: &LightAtlas) {
        self.rows.clear();
        self.rows.extend(self.local.iter().map(|placed| placed.row(atlas)));
        self.table.write_all(gpu, &self.rows);
    }
}

#[test]
fn the_shader_agrees_on_the_layout() {
    crate::render::shaders::tests::assert_same_layout::<LightRow>("lights");
}
