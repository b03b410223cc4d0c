//! Rectangles, axis-aligned bounding boxes (AABBs) and rays.

use glam::{Affine3A, Vec2, Vec3};

/// A rectangle in logical pixels, with Y down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// From the top left corner, the width and the height.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: Vec2::new(x, y), max: Vec2::new(x + width, y + height) }
    }

    /// From the centre and the size.
    #[inline]
    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self { min: center - size / 2.0, max: center + size / 2.0 }
    }

    /// The smallest rectangle around the points.
    #[cfg(feature = "import")]
    pub(crate) fn enclosing(points: &[Vec2]) -> Self {
        let empty = Self { min: Vec2::MAX, max: Vec2::MIN };
        points.iter().fold(empty, |rect, &point| Self { min: rect.min.min(point), max: rect.max.max(point) })
    }

    /// The width and height.
    #[inline]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    #[inline]
    pub fn center(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// Whether `point` lies inside.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The same size, somewhere else.
    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// The part that both cover, which has no area if they don't overlap.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    /// Whether it has no area.
    pub fn is_empty(self) -> bool {
        self.size().min_element() <= 0.0
    }
}

/// A box whose sides follow the axes.
#[doc(alias("AABB", "bounding box"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The lowest corner.
    pub min: Vec3,
    /// The highest corner.
    pub max: Vec3,
}

impl Bounds {
    /// Holds nothing, and adds nothing to a union.
    pub(crate) const EMPTY: Self = Self { min: Vec3::MAX, max: Vec3::MIN };

    /// The smallest box around the points.
    pub(crate) fn of(points: impl IntoIterator<Item = Vec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, |all, point| all.union(Self { min: point, max: point }))
    }

    /// The smallest box around both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The middle.
    #[inline]
    pub fn center(self) -> Vec3 {
        (self.min + self.max) * 0.5
    }

    /// The lengths of the sides.
    #[inline]
    pub fn size(self) -> Vec3 {
        self.max - self.min
    }

    /// The side that is neither the longest nor the shortest. A thing is thin if that is small.
    pub(crate) fn middle_side(size: Vec3) -> f32 {
        size.element_sum() - size.max_element() - size.min_element()
    }

    /// The smallest box around this one after `matrix` has moved it.
    #[inline]
    pub(crate) fn transformed(self, matrix: &Affine3A) -> Self {
        let center = matrix.transform_point3(self.center());
        let half = matrix.matrix3.abs() * (self.size() * 0.5);
        Self { min: center - half, max: center + half }
    }

    /// Larger by `margin` on every side.
    pub(crate) fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Whether the two have any point in common.
    #[inline]
    pub(crate) fn touches(&self, other: &Self) -> bool {
        self.min.cmple(other.max).all() && self.max.cmpge(other.min).all()
    }

    /// The slab test, given the reciprocal of a ray's direction. If the ray meets it within `reach`, this is how far along
    /// it comes between each pair of sides. The greatest of those is where it enters, and is negative from inside.
    #[inline]
    pub(crate) fn entries(&self, origin: Vec3, inverse: Vec3, reach: f32) -> Option<Vec3> {
        let (low, high) = ((self.min - origin) * inverse, (self.max - origin) * inverse);
        let (entries, exit) = (low.min(high), low.max(high).min_element());
        (exit >= 0.0 && entries.max_element() <= exit.min(reach)).then_some(entries)
    }
}

/// A half-line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    /// Where it starts.
    pub origin: Vec3,
    /// Where it points, with length 1.
    pub direction: Vec3,
}

impl Ray {
    /// A ray along `direction`, which may have any length.
    pub fn new(origin: Vec3, direction: Vec3) -> Self {
        Self { origin, direction: direction.normalize_or(Vec3::NEG_Z) }
    }

    /// The point at `distance` from the origin.
    pub fn at(self, distance: f32) -> Vec3 {
        self.origin + self.direction * distance
    }
}
