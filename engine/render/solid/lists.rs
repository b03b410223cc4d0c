//! One frame's draw lists: what each view sees, as one instanced draw of each batch.
//!
//! The lists hold only ids. A view that sees the same members of a batch as the view before it draws that stretch again.

use std::ops::Range;

use glam::Vec3;

use super::{
    stage::{Batch, Stage},
    view::Frustum,
};

/// How many entities make a bundle. `instances.wgsl` has this too.
pub(super) const BUNDLE: u32 = 32;
/// With so many entities, little is wasted on filling up the last bundle.
const MANY: usize = 256;
/// The id that fills it up.
pub(super) const NOBODY: u32 = u32::MAX;

pub(super) struct Draw {
    pub batch: Batch,
    /// A stretch of [`Lists::ids`].
    pub instances: Range<u32>,
    pub is_shadow: bool,
    /// The diagonal of its first member, squared.
    size: f32,
}

impl Draw {
    /// The same stretch counted in bundles, if it is many and whole ones.
    pub fn bundles(&self) -> Option<Range<u32>> {
        let Range { start, end } = self.instances;
        let is_whole = start.is_multiple_of(BUNDLE) && end.is_multiple_of(BUNDLE);
        (is_whole && self.instances.len() >= MANY).then_some(start / BUNDLE..end / BUNDLE)
    }
}

#[derive(Default)]
pub(super) struct Lists {
    /// Every view's list, one after another.
    pub draws: Vec<Draw>,
    pub ids: Vec<u32>,
    /// How many entities the camera sees.
    pub in_view: usize,
    /// By batch.
    bins: Vec<Bin>,
    /// The squared distance, id and batch of the glass in the camera's view.
    glass: Vec<(f32, u32, u32)>,
}

#[derive(Default)]
struct Bin {
    /// Those in the view being listed.
    chosen: Vec<u32>,
    size: f32,
    /// Where the last view to see any has them.
    listed: Range<u32>,
}

impl Lists {
    /// Starts a frame with the opaque things in the camera's view, then the glass from far to near. Returns ranges of
    /// `draws`.
    pub fn start(&mut self, stage: &mut Stage, frustum: &Frustum, eye: Vec3) -> [Range<usize>; 2] {
        self.draws.clear();
        self.ids.clear();
        self.glass.clear();
        self.bins.resize_with(stage.batches.len(), Bin::default);
        self.bins.iter_mut().for_each(|bin| bin.listed = 0..0);
        stage.search(frustum, eye, |thing, batch| {
            let bin = &mut self.bins[thing.batch as usize];
            if bin.chosen.is_empty() {
                bin.size = thing.bounds.size().length_squared();
            }
            if batch.glass {
                self.glass.push((thing.bounds.center().distance_squared(eye), thing.id, thing.batch));
            } else {
                bin.chosen.push(thing.id);
            }
        });
        self.in_view = self.glass.len() + self.bins.iter().map(|bin| bin.chosen.len()).sum::<usize>();
        let opaque = self.list_chosen(stage, false);
        // Small things stand in front of floors and walls, so drawing them first spares shading what they hide.
        self.draws.sort_unstable_by_key(|Draw { batch, size, instances, .. }| {
            (batch.shader.map(|shader| shader.0), batch.textures != [None; 4], size.to_bits(), instances.start)
        });

        self.glass.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        for run in self.glass.chunk_by(|a, b| a.2 == b.2) {
            let first = self.ids.len() as u32;
            self.ids.extend(run.iter().map(|&(_, id, _)| id));
            let instances = first..self.ids.len() as u32;
            self.draws.push(Draw { batch: stage.batches[run[0].2 as usize], instances, is_shadow: false, size: 0.0 });
        }
        [opaque.clone(), opaque.end..self.draws.len()]
    }

    /// Lists what casts a shadow in a light's view.
    pub fn add_casters(&mut self, stage: &mut Stage, frustum: &Frustum) -> Range<usize> {
        stage.search_casters(frustum, |id, silhouette| self.bins[silhouette as usize].chosen.push(id));
        self.list_chosen(stage, true)
    }

    fn list_chosen(&mut self, stage: &Stage, is_shadow: bool) -> Range<usize> {
        let first = self.draws.len();
        for (bin, &batch) in self.bins.iter_mut().zip(&stage.batches).filter(|(bin, _)| !bin.chosen.is_empty()) {
            let unit = if bin.chosen.len() >= MANY { BUNDLE as usize } else { 1 };
            bin.chosen.resize(bin.chosen.len().next_multiple_of(unit), NOBODY);
            if bin.chosen != self.ids[bin.listed.start as usize..bin.listed.end as usize] {
                self.ids.resize(self.ids.len().next_multiple_of(unit), NOBODY);
                bin.listed = self.ids.len() as u32..(self.ids.len() + bin.chosen.len()) as u32;
                self.ids.extend_from_slice(&bin.chosen);
            }
            bin.chosen.clear();
            self.draws.push(Draw { batch, instances: bin.listed.clone(), is_shadow, size: bin.size });
        }
        first..self.draws.len()
    }
}
