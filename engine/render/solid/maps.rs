//! The shadow atlas, and keeping its maps true with as little drawing as will do.
//!
//! A map is drawn whole when its light has moved. When only casters have, it is drawn again just where they were and
//! are, so a figure that walks past a house costs no more than the figure and the wall behind it.

use std::ops::Range;

use glam::{BVec3, Mat4, UVec2, Vec2, Vec3};
use wgpu::*;

use super::{lamps::Placed, library::Library, lists::Lists, meshes::BUFFERS, stage::Stage, view::Frustum};
use crate::{
    math::Bounds,
    render::{
        Gpu, Shaders,
        buffers::Uniforms,
        gpu::DEPTH,
        passes::{Onto, Passes},
        pipeline::Recipe,
    },
};

/// A corner and a size in texels.
type Tile = [UVec2; 2];

/// A map that is in the atlas.
struct Map {
    tile: Tile,
    to_clip: Mat4,
    frustum: Frustum,
    /// Around the casters that have changed since it was drawn.
    disturbed: Bounds,
}

/// The part of a map to draw in this frame.
struct Patch {
    tile: Tile,
    to_clip: Mat4,
    part: Tile,
    frustum: Frustum,
    draws: Range<usize>,
}

pub(super) struct Maps {
    pub atlas: TextureView,
    held: Vec<Map>,
    patches: Vec<Patch>,
    views: Uniforms<Mat4>,
    clear: RenderPipeline,
    cast: RenderPipeline,
}

impl Maps {
    pub fn new(gpu: &Gpu, shaders: &Shaders, library: &Library) -> Self {
        let views = Uniforms::new(gpu, "light views");
        let module = shaders.module(gpu, &["shadow_map.wgsl", "instances.wgsl"]);
        let clear = Recipe { vertex: Some("clear"), depth: Some((CompareFunction::Always, true)), ..Recipe::default() };
        let cast = Recipe {
            groups: &[&views.layout, &library.instance_layout],
            buffers: &BUFFERS,
            depth: Some((CompareFunction::Less, true)),
            slope_bias: 1.5,
            cull: Some(Face::Back),
            ..Recipe::default()
        };
        Self {
            atlas: gpu.target("shadow atlas", UVec2::ONE, DEPTH),
            held: Vec::new(),
            patches: Vec::new(),
            clear: clear.build(gpu, "clear a shadow map", &module),
            cast: cast.build(gpu, "shadow map", &module),
            views,
        }
    }

    pub fn resize(&mut self, gpu: &Gpu, side: u32) {
        self.atlas = gpu.target("shadow atlas", UVec2::splat(side), DEPTH);
        self.held.clear();
    }

    /// Starts a frame in which casters have changed in these places.
    pub fn begin(&mut self, disturbed: &[Bounds]) {
        self.patches.clear();
        for map in &mut self.held {
            let seen = disturbed.iter().filter(|bounds| map.frustum.touches(bounds));
            map.disturbed = seen.copied().fold(map.disturbed, Bounds::union);
        }
    }

    /// Says that this frame will read the map of this view from this tile.
    pub fn want(&mut self, tile: Tile, to_clip: Mat4, lamp: Option<&Placed>) {
        let frustum_of = |to_clip: Mat4| {
            let frustum = Frustum::new(&to_clip);
            lamp.map_or(frustum, |lamp| frustum.within(lamp.position, lamp.light.range))
        };
        let [corner, size] = tile;
        let part = match self.held.iter_mut().find(|map| map.tile == tile && map.to_clip == to_clip) {
            Some(map) if map.disturbed == Bounds::EMPTY => return,
            Some(map) => texels_under(std::mem::replace(&mut map.disturbed, Bounds::EMPTY), to_clip, size),
            None => {
                self.held.retain(|&Map { tile: [at, extent], .. }| {
                    at.cmpge(corner + size).any() || corner.cmpge(at + extent).any()
                });
                self.held.push(Map { tile, to_clip, frustum: frustum_of(to_clip), disturbed: Bounds::EMPTY });
                [UVec2::ZERO, size]
            }
        };
        if part[1].min_element() > 0 {
            // The view through that part alone.
            let [from, across] = part.map(|texels| texels.as_vec2() / size.as_vec2());
            let middle = (2.0 * from + across - 1.0) * Vec2::new(1.0, -1.0);
            let crop = Mat4::from_scale(across.recip().extend(1.0)) * Mat4::from_translation(-middle.extend(0.0));
            let (part, frustum) = ([corner + part[0], part[1]], frustum_of(crop * to_clip));
            self.patches.push(Patch { tile, to_clip, part, frustum, draws: 0..0 });
        }
    }

    pub fn list_casters(&mut self, stage: &mut Stage, lists: &mut Lists) {
        self.patches.iter_mut().for_each(|patch| patch.draws = lists.add_casters(stage, &patch.frustum));
    }

    pub fn draw(&mut self, gpu: &Gpu, passes: &mut Passes, lists: &Lists, library: &Library) {
        passes.stats.shadow_maps = self.patches.len();
        if self.patches.is_empty() {
            return;
        }
        self.views.write(gpu, self.patches.iter().map(|patch| patch.to_clip));
        // A pass can clear only the whole atlas, so a part is cleared by drawing over it.
        let is_whole = self.patches[0].part[1] == UVec2::splat(self.atlas.texture().width());
        let onto = if is_whole { Onto::Cleared(&self.atlas) } else { Onto::Kept(&self.atlas) };
        passes.pass("shadows", Onto::Nothing, onto, |pass| {
            for (index, Patch { tile, part: [corner, size], draws, .. }) in self.patches.iter().enumerate() {
                let [at, extent] = tile.map(|texels| texels.as_vec2());
                pass.set_viewport(at.x, at.y, extent.x, extent.y, 0.0, 1.0);
                pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
                if !is_whole {
                    pass.cover(&self.clear, &[]);
                }
                pass.set_pipeline(&self.cast);
                self.views.bind(pass, 0, index);
                library.draw(pass, &lists.draws[draws.clone()], |_, _| {});
            }
        });
    }
}

/// The part of a map of this size that something within `bounds` can cover.
fn texels_under(bounds: Bounds, to_clip: Mat4, size: UVec2) -> Tile {
    let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
    for corner in 0..8 {
        let sides = BVec3::from([1, 2, 4].map(|axis| corner & axis != 0));
        let seen = to_clip * Vec3::select(sides, bounds.min, bounds.max).extend(1.0);
        if !seen.is_finite() || seen.w <= 0.0 {
            return [UVec2::ZERO, size];
        }
        let texel = (Vec2::new(seen.x, -seen.y) / seen.w + 1.0) / 2.0 * size.as_vec2();
        (low, high) = (low.min(texel), high.max(texel));
    }
    let [low, high] = [low - 1.0, high + 2.0].map(|texel| texel.as_uvec2().min(size));
    [low, high - low]
}
