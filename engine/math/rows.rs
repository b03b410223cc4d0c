//! An affine matrix for SIMD. Each lane does what glam's scalar code would, so the bits are the same everywhere.

use glam::{Affine3A, Mat3A, Vec3, Vec3A};
use wide::f32x4;

use super::{Bounds, Transform};

/// The squared change of a matrix, as a share of its own square, in a turn of 0.3 radians. Mixing shrinks that by 1%.
const WIDE_TURN: f32 = 0.06;

/// A transform as the three rows of its matrix: small, quick to mix, and what the GPU reads.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Rows([f32x4; 3]);

impl Rows {
    #[inline]
    pub fn new(matrix: &Affine3A) -> Self {
        let Affine3A { matrix3: Mat3A { x_axis: x, y_axis: y, z_axis: z }, translation: at } = *matrix;
        Self([[x.x, y.x, z.x, at.x].into(), [x.y, y.y, z.y, at.y].into(), [x.z, y.z, z.z, at.z].into()])
    }

    /// It has the same bits as [`Transform::matrix`].
    #[inline]
    pub fn of(&Transform { position, rotation, scale }: &Transform) -> Self {
        let [x, y, z, w] = rotation.to_array();
        let [x2, y2, z2] = [x + x, y + y, z + z];
        // Each entry is the sum of two products, or on the diagonal 1 less that.
        let row = |axis: usize, [a, b, c, d]: [[f32; 3]; 4]| {
            let wide = |[x, y, z]: [f32; 3], last: f32| f32x4::from_array([x, y, z, last]);
            let sums = wide(a, position[axis]) * wide(b, 1.0) + wide(c, -0.0) * wide(d, 0.0);
            let (mut signs, mut ones) = ([1.0; 4], [-0.0; 4]);
            (signs[axis], ones[axis]) = (-1.0, 1.0);
            (f32x4::from_array(ones) + sums * f32x4::from_array(signs)) * wide(scale.to_array(), 1.0)
        };
        Self([
            row(0, [[y, x, x], [y2, y2, z2], [z, -w, w], [z2, z2, y2]]),
            row(1, [[x, x, y], [y2, x2, z2], [w, z, -w], [z2, z2, x2]]),
            row(2, [[x, y, x], [z2, z2, x2], [-w, w, y], [y2, x2, y2]]),
        ])
    }

    /// Where a child ends up. It has the same bits as the product of the two matrices.
    #[inline]
    pub fn then(self, child: Self) -> Self {
        let row = |row: f32x4| {
            let [x, y, z, translation] = row.to_array();
            // Only −0 can be added to any number without changing it.
            child.0[0] * x + child.0[1] * y + child.0[2] * z + f32x4::from_array([-0.0, -0.0, -0.0, translation])
        };
        Self([row(self.0[0]), row(self.0[1]), row(self.0[2])])
    }

    /// What to blend to `next` from. Mixing across a wide turn would shrink a thing, so then only its place is kept,
    /// and if that is the same there is nothing to blend.
    #[inline]
    pub fn towards(self, next: Self) -> Option<Self> {
        let excess = |row: usize| {
            (next.0[row] - self.0[row]) * (next.0[row] - self.0[row]) - next.0[row] * next.0[row] * WIDE_TURN
        };
        if xyz(excess(0) + excess(1) + excess(2)).element_sum() <= 0.0 {
            return Some(self);
        }
        let moved = Self([0, 1, 2].map(|row| xyz(next.0[row]).extend(self.0[row].to_array()[3]).to_array().into()));
        (moved != next).then_some(moved)
    }

    /// After [`Rows::towards`], the turn is small enough that mixing the matrices looks the same as turning.
    #[inline]
    pub fn mix(self, to: Self, share: f32) -> Self {
        let row = |row: usize| self.0[row] + (to.0[row] - self.0[row]) * share;
        Self([row(0), row(1), row(2)])
    }

    #[inline]
    pub fn is_finite(self) -> bool {
        (self.0[0] + self.0[1] + self.0[2]).is_finite().all()
    }

    /// The length of its longest axis.
    #[inline]
    pub fn largest_scale(self) -> f32 {
        let [x, y, z] = self.0;
        xyz(x * x + y * y + z * z).max_element().sqrt()
    }

    #[inline]
    pub fn matrix(self) -> Affine3A {
        let [x, y, z, translation] = self.columns().map(|column| Vec3A::from(xyz(column)));
        Affine3A::from_cols(x, y, z, translation)
    }

    /// What it multiplies a volume by: negative for a mirror, and not finite if any of its numbers isn't.
    #[inline]
    pub fn determinant(self) -> f32 {
        let [x, y, z, translation] = self.columns();
        xyz(x).cross(xyz(y)).dot(xyz(z)) + xyz(translation).element_sum() * 0.0
    }

    /// The smallest box around this one, once it has been moved.
    #[inline]
    pub fn transform_bounds(self, bounds: Bounds) -> Bounds {
        let ([x, y, z, translation], center, half) = (self.columns(), bounds.center(), bounds.size() * 0.5);
        let center = x * center.x + y * center.y + z * center.z + translation;
        let half = x.abs() * half.x + y.abs() * half.y + z.abs() * half.z;
        Bounds { min: xyz(center - half), max: xyz(center + half) }
    }

    #[inline]
    fn columns(self) -> [f32x4; 4] {
        f32x4::transpose([self.0[0], self.0[1], self.0[2], f32x4::ZERO])
    }
}

#[inline]
fn xyz(lanes: f32x4) -> Vec3 {
    Vec3::from_slice(&lanes.to_array())
}

#[test]
fn a_transform_has_the_bits_of_glams_matrix() {
    let mut rng = super::Rng::new(1);
    for _ in 0..2000 {
        let mut number = || [0.0, -0.0, 1.0, rng.range(-3.0..3.0), rng.range(-3.0..3.0)][rng.below(5)];
        let [position, scale, axis] = [(); 3].map(|()| Vec3::new(number(), number(), number()));
        let rotation = glam::Quat::from_vec4(axis.extend(number()).normalize_or(glam::Vec4::W));
        let transform = Transform { position, rotation, scale };
        let bits = |rows: Rows| bytemuck::cast::<_, [u32; 12]>(rows);
        assert_eq!(bits(Rows::of(&transform)), bits(Rows::new(&transform.matrix())), "{transform:?}");
    }
}
