//! The layered grid: square columns seen from above, each with a spot for every floor that crosses it.
//!
//! Links aren't stored. Two spots are neighbours when their columns touch and their heights are within a step.

use std::ops::Range;

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

use super::solid::{Triangle, slice};
use crate::math::Bounds;

/// The side of a column, in metres.
pub(super) const CELL: f32 = 0.1;
/// From the middle of a column to its corner.
pub(super) const HALF_DIAGONAL: f32 = CELL * std::f32::consts::FRAC_1_SQRT_2;
/// The four ways out of a column, as (x, z). Each is a quarter turn from the one before.
pub(super) const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// The number of a place to stand.
pub(super) type Spot = u32;

/// An exact position, and the spot whose square it is in.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub spot: Spot,
    pub at: Vec3,
}

pub(super) struct Grid {
    /// The lowest corner of column (0, 0), as (x, z).
    origin: Vec2,
    size: IVec2,
    /// The greatest difference in height between neighbours.
    pub rise: f32,
    /// Each spot's column and height, row by row.
    spots: Vec<(IVec2, f32)>,
    /// Where each column's spots begin, and lastly where they all end.
    starts: Vec<Spot>,
}

impl Grid {
    /// Columns that cover `bounds`, with no spots yet.
    pub fn new(bounds: Bounds, rise: f32) -> Self {
        let size = (bounds.size().xz() / CELL).ceil().as_ivec2().max(IVec2::ONE);
        let mut grid = Self { origin: bounds.min.xz(), size, rise, spots: Vec::new(), starts: Vec::new() };
        grid.fill(Vec::new());
        grid
    }

    /// Replaces the spots. They must come row by row.
    pub fn fill(&mut self, spots: Vec<(IVec2, f32)>) {
        let mut starts = vec![0; self.size.element_product() as usize + 1];
        for &(column, _) in &spots {
            starts[self.index(column) + 1] += 1;
        }
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        (self.spots, self.starts) = (spots, starts);
    }

    /// Drops spots, and so renumbers the rest.
    pub fn retain(&mut self, keep: impl Fn(Spot) -> bool) {
        self.fill(self.spots().filter(|&spot| keep(spot)).map(|spot| self.spots[spot as usize]).collect());
    }

    pub fn spots(&self) -> Range<Spot> {
        0..self.spots.len() as Spot
    }

    pub fn column(&self, spot: Spot) -> IVec2 {
        self.spots[spot as usize].0
    }

    /// The middle of a spot, on its floor.
    pub fn position(&self, spot: Spot) -> Vec3 {
        let (column, height) = self.spots[spot as usize];
        self.middle(column).extend(height).xzy()
    }

    /// The middle of a column, as (x, z).
    pub fn middle(&self, column: IVec2) -> Vec2 {
        self.origin + (column.as_vec2() + 0.5) * CELL
    }

    /// The spots of a column, which may lie off the grid.
    pub fn spots_in(&self, column: IVec2) -> Range<Spot> {
        if column.cmplt(IVec2::ZERO).any() || column.cmpge(self.size).any() {
            return 0..0;
        }
        let index = self.index(column);
        self.starts[index]..self.starts[index + 1]
    }

    /// The spot that is one step away towards one of the [`SIDES`].
    pub fn beside(&self, spot: Spot, side: IVec2) -> Option<Spot> {
        let (column, height) = self.spots[spot as usize];
        self.spots_in(column + side).find(|&other| (self.spots[other as usize].1 - height).abs() <= self.rise)
    }

    /// Up to eight neighbours. A diagonal one counts only if both ways round the corner lead to it.
    pub fn around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        let straight = SIDES.map(|side| self.beside(spot, side));
        let diagonal = (0..4).filter_map(move |one| {
            let other = (one + 1) % 4;
            let corner = self.beside(straight[one]?, SIDES[other])?;
            (self.beside(straight[other]?, SIDES[one])? == corner).then_some(corner)
        });
        straight.into_iter().flatten().chain(diagonal)
    }

    /// The columns whose middles lie in a rectangle, row by row.
    pub fn columns_within(&self, min: Vec2, max: Vec2) -> impl Iterator<Item = IVec2> + use<> {
        let (first, last) = self.corners(min, max);
        (first.y..=last.y).flat_map(move |z| (first.x..=last.x).map(move |x| IVec2::new(x, z)))
    }

    /// Visits the columns whose middles are within `margin` of a triangle along both X and Z, row by row.
    pub fn columns_under(&self, triangle: &Triangle, margin: f32, mut visit: impl FnMut(IVec2)) {
        let reach = |bounds: Bounds| self.corners(bounds.min.xz() - margin, bounds.max.xz() + margin);
        let (first, last) = reach(Bounds::of(*triangle));
        for row in first.y..=last.y {
            let z = self.middle(IVec2::new(0, row)).y;
            let (left, right) = reach(Bounds::of(slice(triangle, 2, z - margin, z + margin)));
            (left.x..=right.x).for_each(|x| visit(IVec2::new(x, row)));
        }
    }

    /// A column's place in row-by-row order.
    pub fn index(&self, column: IVec2) -> usize {
        (column.y * self.size.x + column.x) as usize
    }

    /// The first and the last column whose middles lie in a rectangle.
    fn corners(&self, min: Vec2, max: Vec2) -> (IVec2, IVec2) {
        let [min, max] = [min, max].map(|corner| (corner - self.origin) / CELL - 0.5);
        (min.ceil().as_ivec2().max(IVec2::ZERO), max.floor().as_ivec2().min(self.size - 1))
    }
}
