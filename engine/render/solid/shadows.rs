//! Which shadow maps the lights need, and where each goes in the atlas.
//!
//! The atlas is 4 × 4 blocks. The sun has the top left 2 × 2, as one map or as up to four cascades. Each other block is
//! a spot light's map, or the six faces of a point light's. Until a lamp wants shadows, the texture holds only the
//! sun's quarter.

use glam::{Mat4, UVec2, Vec2, Vec3, Vec4};
use hecs::Entity;

use super::{
    lamps::{Lamps, Placed},
    library::Library,
    lists::Lists,
    maps::Maps,
    stage::Stage,
    view::{Eye, looking, perspective},
};
use crate::{
    math::{Bounds, ln, pow},
    render::{Gpu, Shaders},
    scene::{LightKind, Quality},
};

/// `shadows.wgsl` has these four too. A point light's faces overlap a little, for the filter.
const LAMP_BLOCKS: [u32; 12] = [2, 3, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
const FACES: [Vec3; 6] = [Vec3::X, Vec3::Y, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Y, Vec3::NEG_Z];
const FACE_SLOPE: f32 = 1.04;
const LAMP_NEAR: f32 = 0.05;
/// Each cascade ends this many times farther out than the one before.
const CASCADE_GROWTH: f32 = 2.4;
/// A map fades out at its edge, and moves in steps. Made this much larger, it surely covers what it was fitted to.
const EDGE_MARGIN: f32 = 1.15;
/// How far towards the sun, beyond a cascade, something can still cast into it.
const SUN_REACH: f32 = 200.0;

/// One of the sun's maps, as `shadows.wgsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
pub(super) struct Cascade {
    to_clip: Mat4,
    /// Its corner and side in the atlas, from 0 to 1, and the width of a texel in metres.
    tile: Vec4,
}

pub(super) struct Shadows {
    pub maps: Maps,
    pub cascades: [Cascade; 4],
    pub cascade_count: u32,
    serves_lamps: bool,
    /// Which lamp had each of `LAMP_BLOCKS` last.
    owners: [Option<Entity>; 12],
}

impl Shadows {
    pub fn new(gpu: &Gpu, shaders: &Shaders, library: &Library) -> Self {
        let maps = Maps::new(gpu, shaders, library);
        Self { maps, cascades: Default::default(), cascade_count: 0, serves_lamps: false, owners: [None; 12] }
    }

    pub fn side(&self) -> u32 {
        self.maps.atlas.texture().width()
    }

    /// Makes as much of the atlas as the lights need. Returns whether the texture was replaced.
    pub fn fit(&mut self, gpu: &Gpu, lamps: &Lamps, quality: Quality) -> bool {
        self.serves_lamps |= lamps.seen.iter().any(|lamp| lamp.light.shadows);
        let is_wanted = self.serves_lamps || lamps.sun.is_some_and(|sun| sun.light.shadows);
        let whole = gpu.largest_side().min(if quality == Quality::Low { 2048 } else { 4096 });
        let side = if self.serves_lamps { whole } else { whole / 2 };
        let is_new = is_wanted && side != self.side();
        if is_new {
            self.maps.resize(gpu, side);
        }
        is_new
    }

    /// Gives out blocks, and lists the casters of all that is out of date.
    pub fn plan(&mut self, stage: &mut Stage, lists: &mut Lists, lamps: &mut Lamps, eye: &Eye) {
        self.maps.begin(&stage.disturbed);
        self.cascade_count = 0;
        if let (Some(sun), Some(extent)) = (lamps.sun.filter(|sun| sun.light.shadows), stage.extent) {
            self.plan_sun(&sun, eye, extent);
        }

        // A lamp keeps the block that it had, and so its maps. A newcomer takes one that nobody in view has.
        let mut taken = [false; 12];
        for newcomers in [false, true] {
            for lamp in
                lamps.seen.iter_mut().filter(|lamp| lamp.light.shadows).take(12).filter(|lamp| lamp.block.is_none())
            {
                let free = |owner: Option<Entity>| (0..12).find(|&at| !taken[at] && self.owners[at] == owner);
                let any = || free(None).or(taken.iter().position(|taken| !taken));
                if let Some(at) = if newcomers { any() } else { free(Some(lamp.entity)) } {
                    (taken[at], self.owners[at], lamp.block) = (true, Some(lamp.entity), Some(LAMP_BLOCKS[at]));
                }
            }
        }
        for lamp in &lamps.seen {
            self.plan_lamp(lamp);
        }
        self.maps.list_casters(stage, lists);
    }

    fn plan_sun(&mut self, sun: &Placed, eye: &Eye, extent: Bounds) {
        let LightKind::Sun { cascades } = sun.light.kind else { return };
        // A ball around the whole world, in steps so that it seldom changes.
        let world_radius = pow(1.2, (ln(extent.size().length().max(1.0) / 2.0 * EDGE_MARGIN) / ln(1.2)).ceil());
        let reach = sun.light.range.min(eye.camera.far);
        let end_of = |cascade: u32| reach / pow(CASCADE_GROWTH, (cascades - 1 - cascade) as f32);
        // The ball around a stretch of the view has one size however the camera turns, so texels do too.
        let ball_of = |cascade: u32| {
            let (from, to) = (cascade.checked_sub(1).map_or(0.0, end_of), end_of(cascade));
            let middle = ((from + to) / 2.0 * (1.0 + eye.slopes.length_squared())).min(to);
            // The eye lies on the first ball, and no other map covers what is right beside it.
            let margin = if cascade == 0 { EDGE_MARGIN } else { 1.0 };
            (eye.position + eye.forward() * middle, (eye.slopes * to).extend(to - middle).length() * margin)
        };
        let is_single = cascades == 1 || world_radius < 2.0 * ball_of(0).1 && world_radius < ball_of(cascades - 1).1;
        let side = self.side() >> (u32::from(self.serves_lamps) + u32::from(!is_single));
        let to_light = looking(Vec3::ZERO, sun.direction);

        for cascade in 0..cascades {
            let (center, radius) = ball_of(cascade);
            let covers_all = world_radius < radius || is_single && cascades > 1;
            let (center, radius) = if covers_all { (extent.center(), world_radius) } else { (center, radius) };
            // Moving in whole texels keeps edges from crawling. Moving in many at once lets a map last, and a
            // lone map can move in the most: its edge is beyond the view, where cascades meet within it.
            let texel = 2.0 * radius / side as f32;
            let step = texel * if cascades == 1 { side / 32 } else { 16 } as f32;
            let center = (to_light.transform_point3(center) / step).round() * step;
            let depth = 2.0 * radius + SUN_REACH;
            let to_clip = Mat4::from_scale(Vec3::new(1.0 / radius, 1.0 / radius, -1.0 / depth))
                * Mat4::from_translation(-center - Vec3::Z * (radius + SUN_REACH))
                * to_light;
            let corner = UVec2::new(cascade % 2, cascade / 2) * side;
            let tile = (corner.extend(side).as_vec3() / self.side() as f32).extend(texel);
            self.cascades[cascade as usize] = Cascade { to_clip, tile };
            self.cascade_count += 1;
            self.maps.want([corner, UVec2::splat(side)], to_clip, None);
            if covers_all {
                break;
            }
        }
    }

    fn plan_lamp(&mut self, lamp: &Placed) {
        let Some(block) = lamp.block else { return };
        let side = self.side() / 4;
        let corner = UVec2::new(block % 4, block / 4) * side;
        let far = lamp.light.range.max(2.0 * LAMP_NEAR);
        let view =
            |direction, slope| perspective(Vec2::splat(slope), LAMP_NEAR, far) * looking(lamp.position, direction);
        if let Some(slope) = lamp.slope() {
            self.maps.want([corner, UVec2::splat(side)], view(lamp.direction, slope), Some(lamp));
        } else {
            let size = side / UVec2::new(3, 2);
            for (face, direction) in (0..).zip(FACES) {
                self.maps.want(
                    [corner + UVec2::new(face % 3, face / 3) * size, size],
                    view(direction, FACE_SLOPE),
                    Some(lamp),
                );
            }
        }
    }
}
