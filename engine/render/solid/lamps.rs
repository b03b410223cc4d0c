//! Point and spot lights, sorted into clusters so that a pixel pays only for the lamps that reach it.
//!
//! The view is cut into tiles across the screen and slices in depth. The slices span only the depths where there are
//! lamps, and grow with distance.

use std::ops::Range;

use glam::{UVec3, Vec2, Vec3, Vec4};
use hecs::Entity;
use wgpu::TextureFormat;

use super::view::Eye;
use crate::{
    math::{cos, exp, ln, tan},
    render::{Gpu, buffers::Sheet},
    scene::{Light, LightKind, Transform, World},
};

/// `lighting.wgsl` has these three too. A cluster's texel holds its list's start above 11 bits of length.
const CLUSTERS: UVec3 = UVec3::new(24, 14, 16);
const TABLE_WIDTH: u32 = 1024;
const LENGTH_BITS: u32 = 11;
const TABLE_HEIGHT: u32 = 2048;
const MOST_LAMPS: usize = 2000;
/// How many lamps there is room for from the first, so that turning to face them allocates nothing.
const ROOM: usize = 64;

/// A light where this frame has it.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub entity: Entity,
    pub light: Light,
    pub position: Vec3,
    pub direction: Vec3,
    /// Which block of the shadow atlas it has.
    pub block: Option<u32>,
}

impl Placed {
    pub fn radiance(&self) -> Vec3 {
        self.light.color.linear() * self.light.intensity
    }

    /// Half the width of a spot's shadow map at a distance of 1, with a margin for the filter.
    pub fn slope(&self) -> Option<f32> {
        if let LightKind::Spot { angle } = self.light.kind { Some(tan(angle / 2.0) * 1.02) } else { None }
    }

    /// The smallest ball around all that it lights.
    pub fn ball(&self) -> (Vec3, f32) {
        match self.light.kind {
            LightKind::Spot { angle } if cos(angle / 2.0) > 0.5 => {
                let radius = self.light.range / (2.0 * cos(angle / 2.0));
                (self.position + self.direction * radius, radius)
            }
            _ => (self.position, self.light.range),
        }
    }

    /// The four texels that `lighting.wgsl` reads. A plain bulb needs only the first two.
    fn texels(&self) -> [Vec4; 4] {
        let (outer, inner) = match self.light.kind {
            LightKind::Spot { angle } => (cos(angle / 2.0), cos(angle * 0.3)),
            _ => (-2.0, -1.0),
        };
        let is_plain = self.slope().is_none() && self.block.is_none();
        [
            self.position.extend(self.light.range),
            self.radiance().extend(f32::from(!is_plain)),
            self.direction.extend(self.slope().unwrap_or(0.0)),
            Vec4::new(outer, 1.0 / (inner - outer), self.block.map_or(-1.0, |block| block as f32), self.light.beam),
        ]
    }
}

pub(super) struct Lamps {
    pub sun: Option<Placed>,
    /// The lamps in view, nearest first.
    pub seen: Vec<Placed>,
    /// A depth's slice is `ln(depth) * x + y`.
    pub slicing: Vec2,
    pub texels: Sheet<[Vec4; 4]>,
    pub table: Sheet<u32>,
    /// A lamp, a slice that it reaches, and the columns and rows that it covers there.
    spans: Vec<(u32, u32, Range<u32>, Range<u32>)>,
}

impl Lamps {
    pub fn new(gpu: &Gpu) -> Self {
        let mut lamps = Self {
            sun: None,
            seen: Vec::with_capacity(ROOM),
            slicing: Vec2::ZERO,
            texels: Sheet::new(gpu, "lamps", TextureFormat::Rgba32Float, 1),
            table: Sheet::new(gpu, "clusters", TextureFormat::R32Uint, TABLE_WIDTH),
            spans: Vec::with_capacity(ROOM * CLUSTERS.z as usize),
        };
        lamps.texels.reserve(gpu, ROOM);
        lamps.table.reserve(gpu, ROOM / 4 * CLUSTERS.element_product() as usize);
        lamps
    }

    /// Finds the sun, and the lamps that light anything in view.
    pub fn gather(&mut self, world: &World, blend: f32, eye: &Eye) {
        self.sun = None;
        self.seen.clear();
        for (entity, &light, _) in &mut world.query::<(Entity, &Light, &Transform)>() {
            let matrix = world.blended(entity, blend);
            let direction = matrix.transform_vector3(Vec3::NEG_Z).normalize_or(Vec3::NEG_Y);
            let placed = Placed { entity, light, position: matrix.translation.into(), direction, block: None };
            let (center, radius) = placed.ball();
            match light.kind {
                _ if !light.is_finite(|| world.describe(entity)) || light.intensity <= 0.0 || light.range <= 0.0 => {}
                LightKind::Sun { .. } => self.sun = self.sun.or(Some(placed)),
                _ => self.seen.extend(eye.frustum.touches_ball(center, radius).then_some(placed)),
            }
        }
        let distance = |lamp: &Placed| lamp.position.distance_squared(eye.position);
        self.seen.sort_unstable_by(|a, b| distance(a).total_cmp(&distance(b)).then(a.entity.cmp(&b.entity)));
        self.seen.truncate(MOST_LAMPS);
    }

    /// Builds each cluster's list of lamps, and sends everything to the GPU. Returns whether a texture was replaced.
    pub fn upload(&mut self, gpu: &Gpu, eye: &Eye) -> bool {
        if self.seen.is_empty() {
            return false;
        }
        self.texels.items.clear();
        self.texels.items.extend(self.seen.iter().map(Placed::texels));

        self.find_spans(eye);
        // Each row of a span is a run of clusters.
        let runs_of = |(_, slice, columns, rows): &(u32, u32, Range<u32>, Range<u32>)| {
            let (slice, Range { start, end }) = (*slice, columns.clone());
            let row_starts = rows.clone().map(move |y| (slice * CLUSTERS.y + y) * CLUSTERS.x);
            row_starts.map(move |row| (row + start) as usize..(row + end.max(start)) as usize)
        };
        // Count, turn the counts into starts, then fill: each lamp goes to its cluster's start plus length so far.
        let table = &mut self.table.items;
        table.clear();
        table.resize(CLUSTERS.element_product() as usize, 0);
        self.spans.iter().flat_map(runs_of).for_each(|run| table[run].iter_mut().for_each(|count| *count += 1));
        let mut end = table.len() as u32;
        for cluster in table.iter_mut() {
            end += std::mem::replace(cluster, end << LENGTH_BITS);
        }
        table.resize(end as usize, 0);
        for span in &self.spans {
            runs_of(span).flatten().for_each(|cluster| {
                let packed = table[cluster];
                table[cluster] = packed + 1;
                table[((packed >> LENGTH_BITS) + packed % (1 << LENGTH_BITS)) as usize] = span.0;
            });
        }
        self.texels.send(gpu) | self.table.send(gpu)
    }

    fn find_spans(&mut self, eye: &Eye) {
        // Each lamp's ball as the camera sees it, with Z as depth.
        let balls = || {
            let to_view = eye.rotation.inverse();
            self.seen
                .iter()
                .map(Placed::ball)
                .map(move |(center, radius)| (to_view * (center - eye.position) * Vec3::new(1.0, 1.0, -1.0), radius))
        };
        let near = balls().map(|(center, radius)| center.z - radius).fold(f32::MAX, f32::min).max(0.5);
        let far =
            balls().map(|(center, radius)| center.z + radius).fold(0.0, f32::max).min(eye.camera.far).max(near * 1.1);
        let per_log = CLUSTERS.z as f32 / ln(far / near);
        let slicing = Vec2::new(per_log, -ln(near) * per_log);
        let slice_of = |depth: f32| ((ln(depth.max(near)) * slicing.x + slicing.y) as u32).min(CLUSTERS.z - 1);
        let starts: [f32; CLUSTERS.z as usize + 1] = std::array::from_fn(|slice| match slice as u32 {
            0 => eye.camera.near,
            slice if slice == CLUSTERS.z => f32::MAX,
            slice => near * exp(slice as f32 / per_log),
        });

        self.spans.clear();
        let mut room = TABLE_WIDTH * TABLE_HEIGHT - CLUSTERS.element_product() - 1;
        let tiles = CLUSTERS.truncate().as_vec2();
        for (lamp, (center, radius)) in (0..).zip(balls()) {
            for slice in slice_of(center.z - radius)..=slice_of(center.z + radius) {
                // The widest circle that the slice cuts from the ball, seen at the slice's two depths.
                let from = starts[slice as usize].max(center.z - radius);
                let to = starts[slice as usize + 1].min(center.z + radius).max(from);
                let off = center.z.max(from).min(to) - center.z;
                let circle = (radius * radius - off * off).max(0.0).sqrt();
                let (low, high) = (center.truncate() - circle, center.truncate() + circle);
                let tile = |slope: Vec2| ((slope / eye.slopes + 1.0) / 2.0 * tiles).max(Vec2::ZERO).min(tiles);
                let (low, high) =
                    (tile((low / from).min(low / to)).as_uvec2(), tile((high / from).max(high / to)).ceil().as_uvec2());
                // When the table is full, it is the farthest lamps that go dark.
                if let Some(left) = room.checked_sub(high.saturating_sub(low).element_product()) {
                    room = left;
                    self.spans.push((lamp, slice, low.x..high.x, low.y..high.y));
                }
            }
        }
        self.slicing = slicing;
    }
}
