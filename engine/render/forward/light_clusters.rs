//! Light clusters, for clustered forward shading, so that a pixel pays only for the lights that reach it. See Ángel
//! Ortiz, "A Primer On Efficient Rendering Algorithms & Clustered Shading" (2018).
//!
//! A forward renderer that loops over every light pays lights × pixels. A deferred one doesn't, but it needs large
//! targets and a second path for glass. Clustering keeps the forward pass and shortens its loop: the frustum is cut into
//! tiles across and slices in depth, and each cell (a cluster, or froxel) lists the lights that reach it.
//!
//! 1. The slices span only the depths that the lights' bounding spheres do, and thicken exponentially, as tiles widen.
//! 2. In each slice that a sphere reaches, its widest circle there is projected to a rectangle of tiles.
//! 3. A counting sort turns the rectangles into one flat table. It starts with a word for each cluster, which packs the
//!    start and the length of its list, and the lists follow. `light_clusters.wgsl` reads it.

use std::ops::Range;

use glam::{UVec2, UVec3, Vec2, Vec3};
use wgpu::TextureFormat;

use super::{
    lights::{PlacedLight, USUAL_LIGHTS},
    view::View,
};
use crate::{
    math::{exp, ln},
    render::{data_texture::DataTexture, gpu::Gpu},
};

const CLUSTERS: UVec3 = UVec3::new(24, 14, 16);
const CLUSTER_COUNT: u32 = CLUSTERS.x * CLUSTERS.y * CLUSTERS.z;
const CLUSTER_LENGTH_BITS: u32 = 11;
const CLUSTER_TABLE_WIDTH: u32 = 1024;
const CLUSTER_TABLE_HEIGHT: u32 = 2048;

/// A depth's slice is `ln(depth) * scale + bias`.
#[derive(Clone, Copy, Default)]
pub(super) struct DepthSlices {
    pub scale: f32,
    pub bias: f32,
    near: f32,
}

impl DepthSlices {
    fn between(near: f32, far: f32) -> Self {
        let scale = CLUSTERS.z as f32 / ln(far / near);
        Self { scale, bias: -ln(near) * scale, near }
    }

    /// Where each slice starts, and the last ends. The first and the last take in whatever is beyond them.
    fn boundaries(self, near_plane: f32) -> [f32; CLUSTERS.z as usize + 1] {
        std::array::from_fn(|slice| match slice as u32 {
            0 => near_plane,
            slice if slice == CLUSTERS.z => f32::MAX,
            slice => self.near * exp(slice as f32 / self.scale),
        })
    }
}

/// The rectangle of tiles that a light covers in one slice.
struct Coverage {
    light: u32,
    slice: u32,
    first_tile: UVec2,
    tiles: UVec2,
}

impl Coverage {
    /// The clusters of each row.
    fn rows(&self) -> impl Iterator<Item = Range<usize>> {
        (0..self.tiles.y).map(|row| {
            let first = (self.slice * CLUSTERS.y + self.first_tile.y + row) * CLUSTERS.x + self.first_tile.x;
            first as usize..(first + self.tiles.x) as usize
        })
    }
}

pub(super) struct LightClusters {
    pub slices: DepthSlices,
    pub table: DataTexture<u32>,
    words: Vec<u32>,
    coverages: Vec<Coverage>,
}

impl LightClusters {
    pub fn new(gpu: &Gpu) -> Self {
        let usual_words = USUAL_LIGHTS / 4 * CLUSTER_COUNT as usize;
        Self {
            slices: DepthSlices::default(),
            table: DataTexture::new(gpu, "light clusters", TextureFormat::R32Uint, CLUSTER_TABLE_WIDTH, usual_words),
            words: Vec::with_capacity(usual_words),
            coverages: Vec::with_capacity(USUAL_LIGHTS * CLUSTERS.z as usize),
        }
    }

    pub fn build(&mut self, gpu: &Gpu, lights: &[PlacedLight], view: &View) {
        if !lights.is_empty() {
            self.find_coverages(lights, view);
            self.sort_into_lists();
            self.table.write_all(gpu, &self.words);
        }
    }

    fn find_coverages(&mut self, lights: &[PlacedLight], view: &View) {
        // Each light's sphere in view space, with Z as depth.
        let view_from_world = view.rotation.inverse();
        let spheres = lights.iter().map(|light| {
            let (center, radius) = light.bounding_sphere();
            (view_from_world * (center - view.position) * Vec3::new(1.0, 1.0, -1.0), radius)
        });
        let nearest = spheres.clone().map(|(center, radius)| center.z - radius).fold(f32::MAX, f32::min).max(0.5);
        let farthest = spheres.clone().map(|(center, radius)| center.z + radius).fold(0.0, f32::max);
        self.slices = DepthSlices::between(nearest, farthest.min(view.far).max(nearest * 1.1));
        let boundaries = self.slices.boundaries(view.near);

        let slice_at =
            |depth: f32| boundaries[1..CLUSTERS.z as usize].iter().filter(|&&start| start <= depth).count() as u32;
        self.coverages.clear();
        let mut words_left = CLUSTER_TABLE_WIDTH * CLUSTER_TABLE_HEIGHT - CLUSTER_COUNT - 1;
        for (light, (center, radius)) in (0..).zip(spheres) {
            for slice in slice_at(center.z - radius)..=slice_at(center.z + radius) {
                let front = boundaries[slice as usize].max(center.z - radius);
                let back = boundaries[slice as usize + 1].min(center.z + radius).max(front);
                let (first_tile, tiles) = tiles_under(center, radius, front..back, view);
                // When the table is full, it is the farthest lights that go dark.
                if let Some(left) = words_left.checked_sub(tiles.element_product()) {
                    words_left = left;
                    self.coverages.push(Coverage { light, slice, first_tile, tiles });
                }
            }
        }
    }

    fn sort_into_lists(&mut self) {
        let words = &mut self.words;
        words.clear();
        words.resize(CLUSTER_COUNT as usize, 0);
        for row in self.coverages.iter().flat_map(Coverage::rows) {
            words[row].iter_mut().for_each(|count| *count += 1);
        }
        // A prefix sum turns each count into the start of a list whose length is still 0.
        let mut end = CLUSTER_COUNT;
        for header in words.iter_mut() {
            let count = *header;
            *header = end << CLUSTER_LENGTH_BITS;
            end += count;
        }
        words.resize(end as usize, 0);
        let (headers, lists) = words.split_at_mut(CLUSTER_COUNT as usize);
        for coverage in &self.coverages {
            for row in coverage.rows() {
                for header in &mut headers[row] {
                    let (start, length) = (*header >> CLUSTER_LENGTH_BITS, *header % (1 << CLUSTER_LENGTH_BITS));
                    lists[(start + length - CLUSTER_COUNT) as usize] = coverage.light;
                    *header += 1;
                }
            }
        }
    }
}

/// The first tile, and how many across and up, that the part of a sphere between two depths can cover.
fn tiles_under(center: Vec3, radius: f32, depths: Range<f32>, view: &View) -> (UVec2, UVec2) {
    let off_center = center.z.max(depths.start).min(depths.end) - center.z;
    let widest = (radius * radius - off_center * off_center).max(0.0).sqrt();
    let (low, high) = (center.truncate() - widest, center.truncate() + widest);
    let grid = CLUSTERS.truncate().as_vec2();
    let tile_at = |tangent: Vec2| ((tangent / view.half_size + 1.0) / 2.0 * grid).max(Vec2::ZERO).min(grid);
    let (front, back) = (view.spread(depths.start), view.spread(depths.end));
    let first = tile_at((low / front).min(low / back)).as_uvec2();
    let end = tile_at((high / front).max(high / back)).ceil().as_uvec2();
    (first, end.saturating_sub(first))
}

#[test]
fn the_shader_agrees_on_the_table() {
    use crate::render::shaders::tests::assert_constant;
    assert_constant("light_clusters", "CLUSTERS", format!("vec3u({}u, {}u, {}u)", CLUSTERS.x, CLUSTERS.y, CLUSTERS.z));
    assert_constant("light_clusters", "CLUSTER_TABLE_WIDTH", format!("{CLUSTER_TABLE_WIDTH}u"));
    assert_constant("light_clusters", "CLUSTER_LENGTH_BITS", format!("{CLUSTER_LENGTH_BITS}u"));
}
