//! Finding what a camera or a light sees: by its frustum, then by occlusion, first for whole cells and then within them.

use glam::{Mat4, Vec2, Vec4, Vec4Swizzles};

use super::{
    frustum::{Frustum, Overlap},
    grid::Renderable,
    occlusion::OcclusionBuffer,
    scene::RenderScene,
};
use crate::{math::Bounds, scene::World};

/// With fewer still things near the view, drawing them all is cheaper than finding which are hidden.
const WORTH_OCCLUDING: usize = 100;
/// A thing is drawn in the occlusion buffer if it is about so many of its pixels wide and high.
const LARGE_OCCLUDER: f32 = 8.0;
const MOST_FACES: usize = 3000;
/// After a search that hides less than one thing in this many, so many searches go without occlusion.
const POOR_YIELD: usize = 8;
const PAUSE: u32 = 15;

/// A picture of the scene, as far as culling cares.
pub(super) struct Sight {
    pub frustum: Frustum,
    clip_from_world: Mat4,
    /// In pixels.
    size: Vec2,
    /// The row of the matrix that gives W, and how many metres a pixel is where that is 1.
    w: Vec4,
    pixel_metres: f32,
}

impl Sight {
    pub fn new(frustum: Frustum, clip_from_world: Mat4, size: Vec2) -> Self {
        let pixel_metres = 2.0 / (clip_from_world.row(1).xyz().length() * size.y);
        Self { frustum, clip_from_world, size, w: clip_from_world.row(3), pixel_metres }
    }

    /// How many metres a pixel is at the nearest that a box comes. It is negative for one that reaches the eye.
    #[inline]
    pub fn pixel_at(&self, bounds: &Bounds) -> f32 {
        let (low, high) = (self.w.xyz() * bounds.min, self.w.xyz() * bounds.max);
        (low.min(high).element_sum() + self.w.w) * self.pixel_metres
    }
}

#[derive(Default)]
pub(super) struct Culler {
    /// The cells in view: how far away, which, and how much of it.
    cells: Vec<(f32, u32, Overlap)>,
    occlusion: OcclusionBuffer,
    /// How many more searches go without it.
    pause: u32,
}

impl Culler {
    /// Visits what is in sight, of all that `counts`: what moves, and then the rest, roughly from near to far.
    pub fn search(
        &mut self,
        world: &World,
        scene: &RenderScene,
        sight: &Sight,
        counts: impl Fn(&Renderable) -> bool,
        mut visit: impl FnMut(&Renderable),
    ) {
        let frustum = &sight.frustum;
        let still_count = self.find_cells(scene, sight);
        let occludes = still_count >= WORTH_OCCLUDING && self.pause == 0;
        self.pause = self.pause.saturating_sub(1);
        let (mut hidden, mut shown) = (if occludes { self.draw_occluders(world, scene, sight, &counts) } else { 0 }, 0);

        let movers = scene.movers.groups().map(|(bounds, group)| (frustum.overlap(bounds), group));
        let cells = self.cells.iter().map(|&(_, cell, overlap)| (overlap, scene.still.cell(cell).1));
        for (overlap, group) in movers.chain(cells).filter(|(overlap, _)| *overlap != Overlap::Outside) {
            for it in group {
                if !it.is_placed() || !counts(it) || overlap == Overlap::Partly && !frustum.touches(&it.bounds) {
                    continue;
                }
                if occludes && self.occlusion.hides(&it.bounds) {
                    hidden += 1;
                } else {
                    shown += 1;
                    visit(it);
                }
            }
        }
        if occludes && hidden * POOR_YIELD < hidden + shown {
            self.pause = PAUSE;
        }
    }

    /// Returns how many renderables they have.
    fn find_cells(&mut self, scene: &RenderScene, sight: &Sight) -> usize {
        let depth = sight.clip_from_world.row(2);
        let near = scene.still.cells_near(&sight.frustum);
        let placed =
            near.map(|(cell, bounds)| (depth.dot(bounds.center().extend(1.0)), cell, sight.frustum.overlap(bounds)));
        self.cells.clear();
        self.cells.extend(placed.filter(|&(.., overlap)| overlap != Overlap::Outside));
        self.cells.sort_unstable_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
        self.cells.iter().map(|&(_, cell, _)| scene.still.cell(cell).1.len()).sum()
    }

    /// Draws the large still things, nearest first, and drops each cell that is hidden by then. Returns how many
    /// renderables those had.
    fn draw_occluders(
        &mut self,
        world: &World,
        scene: &RenderScene,
        sight: &Sight,
        counts: impl Fn(&Renderable) -> bool,
    ) -> usize {
        let Self { cells, occlusion, .. } = self;
        let large = LARGE_OCCLUDER * occlusion.begin(&sight.clip_from_world, sight.size);
        let (mut faces_drawn, mut hidden) = (0, 0);
        cells.retain(|&(_, cell, _)| {
            let (bounds, members) = scene.still.cell(cell);
            if occlusion.hides(bounds) {
                hidden += members.len();
                return false;
            }
            for it in members.iter().filter(|it| it.occludes) {
                if Bounds::middle_side(it.bounds.size()) > large * sight.pixel_at(&it.bounds)
                    && faces_drawn < MOST_FACES
                    && counts(it)
                    && sight.frustum.touches(&it.bounds)
                    && !occlusion.hides(&it.bounds)
                {
                    let faces = scene.batches.shapes[it.batch as usize].faces();
                    occlusion.draw(faces, world.settled()[it.id as usize]);
                    faces_drawn += faces.len();
                }
            }
            true
        });
        hidden
    }
}
