//! Where the world has changed, so that only the rays that pass there are traced again.

use arrayvec::ArrayVec;
use glam::Vec3;

use crate::math::Bounds;

/// Boxes around what has come, gone or moved. When there are too many, the nearest two become one.
#[derive(Clone, Default)]
pub(super) struct Changes(pub ArrayVec<Bounds, 12>);

impl Changes {
    pub fn add(&mut self, bounds: Bounds) {
        let growth = |old: &Bounds| old.union(bounds).size().length() - old.size().length().max(bounds.size().length());
        let is_full = self.0.is_full();
        match self.0.iter_mut().min_by(|one, other| growth(one).total_cmp(&growth(other))) {
            Some(old) if is_full || growth(old) < 0.3 * old.size().length() => *old = old.union(bounds),
            _ => self.0.push(bounds),
        }
    }

    /// Whether a ray passes through any of them within `reach`.
    pub fn cross(&self, origin: Vec3, direction: Vec3, reach: f32) -> bool {
        let inverse = direction.recip();
        self.0.iter().any(|bounds| bounds.entries(origin, inverse, reach).is_some())
    }

    pub fn touch(&self, other: &Bounds) -> bool {
        self.0.iter().any(|bounds| bounds.touches(other))
    }

    /// A bit for each octant around a point that has any of them in it.
    pub fn octants(&self, point: Vec3) -> u8 {
        let reaches = |octant: u32, bounds: &Bounds| {
            let (below, above) = (bounds.min.cmple(point).bitmask(), bounds.max.cmpge(point).bitmask());
            below & octant | above & !octant == 7
        };
        (0..8).fold(0, |all, octant| all | u8::from(self.0.iter().any(|bounds| reaches(octant, bounds))) << octant)
    }
}
