//! How the pieces show what has been done. They only ever follow [`Progress`], so a loaded game needs nothing more.

use misket::prelude::*;

use crate::chain::{Holder, Lock, Progress};

/// Something that the player brings about.
#[derive(Clone, Copy)]
pub enum Cue {
    Emptied(Holder),
    Opened(Lock),
    FuseFitted,
}

/// What then becomes of a part.
#[derive(Clone, Copy)]
pub enum Effect {
    Move(Transform),
    /// Moves as if it had been dropped.
    Fall(Transform),
    Paint(Material),
    Vanish,
}

/// The parts that are waiting for their cue.
#[derive(Default)]
pub struct Effects(Vec<(Cue, Entity, Effect)>);

impl Effects {
    pub fn on(&mut self, cue: Cue, part: Entity, effect: Effect) {
        self.0.push((cue, part, effect));
    }

    /// Starts every effect whose cue has come.
    pub fn follow(&mut self, world: &mut World, progress: &Progress) {
        let has_come = |(cue, ..): &mut (Cue, Entity, Effect)| match *cue {
            Cue::Emptied(holder) => progress.is_emptied(holder),
            Cue::Opened(lock) => progress.is_open(lock),
            Cue::FuseFitted => progress.fuse_fitted,
        };
        for (_, part, effect) in self.0.extract_if(.., has_come) {
            let done = match effect {
                Effect::Move(to) => world.insert(part, (Tween::to(to, 0.45).eased(Ease::Back),)),
                Effect::Fall(to) => world.insert(part, (Tween::to(to, 0.5).eased(Ease::In),)),
                Effect::Paint(material) => world.insert(part, (material,)),
                Effect::Vanish => world.despawn(part),
            };
            done.expect("a part lives until its cue");
        }
    }
}
