//! The numbers that every 3D shader shares. `frame.wgsl` declares the same fields in the same order.

use glam::{IVec4, Mat4, Vec2, Vec3, Vec4};

use super::{
    lamps::Lamps,
    shadows::{Cascade, Shadows},
    view::Eye,
};
use crate::{
    Context,
    scene::{Picture, Quality, ToneMap},
};

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub(super) struct Frame {
    to_clip: Mat4,
    eye: Vec3,
    time: f32,
    right: Vec3,
    fog: f32,
    up: Vec3,
    ambient: f32,
    forward: Vec3,
    stars: f32,
    slopes: Vec2,
    size: Vec2,
    to_sun: Vec3,
    cascade_count: u32,
    sunlight: Vec3,
    shadow_taps: u32,
    zenith: Vec3,
    atlas_side: f32,
    horizon: Vec3,
    occlusion: f32,
    ground: Vec3,
    haze_samples: u32,
    slicing: Vec2,
    lamp_count: u32,
    sun_beam: f32,
    /// The lamps whose beams show, then −1.
    beams: IVec4,
    exposure: f32,
    pub bloom: f32,
    vignette: f32,
    filmic: u32,
    overlay: Vec4,
    cascades: [Cascade; 4],
}

impl Frame {
    pub fn has_haze(&self) -> bool {
        self.occlusion > 0.0 || self.sun_beam > 0.0 || self.beams.x >= 0
    }

    pub fn new(
        ctx: &Context,
        picture: &Picture,
        time: f32,
        size: Vec2,
        eye: &Eye,
        lamps: &Lamps,
        shadows: &Shadows,
    ) -> Self {
        let (sky, overlay) = (ctx.sky.checked(), picture.overlay);
        let full_effects = f32::from(picture.quality > Quality::Low);
        let mut beams = (0..).zip(&lamps.seen).filter(|(_, lamp)| lamp.light.beam > 0.0).map(|(index, _)| index);
        let beams = IVec4::from_array(std::array::from_fn(|_| beams.next().unwrap_or(-1)));
        Self {
            to_clip: eye.to_clip,
            eye: eye.position,
            time,
            right: eye.rotation * Vec3::X,
            fog: sky.fog,
            up: eye.rotation * Vec3::Y,
            ambient: sky.ambient,
            forward: eye.forward(),
            stars: sky.stars,
            slopes: eye.slopes,
            size,
            to_sun: lamps.sun.map_or(Vec3::Y, |sun| -sun.direction),
            cascade_count: shadows.cascade_count,
            sunlight: lamps.sun.map_or(Vec3::ZERO, |sun| sun.radiance()),
            shadow_taps: picture.quality as u32 + 2,
            zenith: sky.zenith.linear(),
            atlas_side: shadows.side() as f32,
            horizon: sky.horizon.linear(),
            occlusion: picture.occlusion * full_effects,
            ground: sky.ground.linear(),
            haze_samples: if picture.quality == Quality::High { 16 } else { 8 },
            slicing: lamps.slicing,
            lamp_count: lamps.seen.len() as u32,
            sun_beam: lamps.sun.map_or(0.0, |sun| sun.light.beam),
            beams,
            exposure: picture.exposure,
            bloom: picture.bloom * full_effects,
            vignette: picture.vignette,
            filmic: (picture.tone_map == ToneMap::Filmic).into(),
            overlay: Vec4::new(overlay.r, overlay.g, overlay.b, overlay.a),
            cascades: shadows.cascades,
        }
    }
}
