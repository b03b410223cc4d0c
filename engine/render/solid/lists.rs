//! One frame's draw lists: what each view sees, as one instanced draw of each batch.
//!
//! The lists hold only ids. Each instance is copied once, from the stage straight to the GPU, and a view that sees the
//! same members of a batch as the view before it draws that copy again.

use std::ops::Range;

use glam::Vec3;

use super::{
    stage::{Batch, Stage},
    view::Frustum,
};

pub(super) struct Draw {
    pub batch: Batch,
    /// A stretch of [`Lists::ids`].
    pub instances: Range<u32>,
}

#[derive(Default)]
pub(super) struct Lists {
    /// Every view's list, one after another.
    pub draws: Vec<Draw>,
    pub ids: Vec<u32>,
    /// By batch.
    bins: Vec<Bin>,
    /// The squared distance, id and batch of the glass in the camera's view.
    glass: Vec<(f32, u32, u32)>,
}

#[derive(Default)]
struct Bin {
    /// Those in the view being listed.
    chosen: Vec<u32>,
    /// Where the last view to see any has them.
    listed: Range<u32>,
}

impl Lists {
    /// Starts a frame with the opaque things in the camera's view, then the glass from far to near. Returns ranges of
    /// `draws`.
    pub fn start(&mut self, stage: &Stage, frustum: &Frustum, eye: Vec3) -> [Range<usize>; 2] {
        self.draws.clear();
        self.ids.clear();
        self.glass.clear();
        self.bins.resize_with(stage.batches.len(), Bin::default);
        self.bins.iter_mut().for_each(|bin| bin.listed = 0..0);
        stage.search(frustum, |thing| {
            // Glass never casts, which spares most things a look at their batch.
            if !thing.casts && stage.batches[thing.batch as usize].glass {
                self.glass.push((thing.bounds.center().distance_squared(eye), thing.id, thing.batch));
            } else {
                self.bins[thing.batch as usize].chosen.push(thing.id);
            }
        });
        let opaque = self.list_chosen(stage);

        self.glass.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        for run in self.glass.chunk_by(|a, b| a.2 == b.2) {
            let first = self.ids.len() as u32;
            self.ids.extend(run.iter().map(|&(_, id, _)| id));
            self.draws.push(Draw { batch: stage.batches[run[0].2 as usize], instances: first..self.ids.len() as u32 });
        }
        [opaque.clone(), opaque.end..self.draws.len()]
    }

    /// Lists what casts a shadow in a light's view.
    pub fn add_casters(&mut self, stage: &Stage, frustum: &Frustum) -> Range<usize> {
        stage.search(frustum, |thing| {
            if thing.casts {
                self.bins[thing.batch as usize].chosen.push(thing.id);
            }
        });
        self.list_chosen(stage)
    }

    fn list_chosen(&mut self, stage: &Stage) -> Range<usize> {
        let first = self.draws.len();
        for (bin, &batch) in self.bins.iter_mut().zip(&stage.batches).filter(|(bin, _)| !bin.chosen.is_empty()) {
            if bin.chosen != self.ids[bin.listed.start as usize..bin.listed.end as usize] {
                bin.listed = self.ids.len() as u32..(self.ids.len() + bin.chosen.len()) as u32;
                self.ids.extend_from_slice(&bin.chosen);
            }
            bin.chosen.clear();
            self.draws.push(Draw { batch, instances: bin.listed.clone() });
        }
        first..self.draws.len()
    }
}
