//! Keyframes, and the three ways to go between them that glTF 2.0 defines in its appendix C.

use std::sync::Arc;

use glam::{Quat, Vec4};

/// A value over time. Whatever the value is, it is kept as four numbers.
#[derive(Clone, Debug)]
pub(crate) struct Curve {
    /// In seconds, in order.
    pub times: Arc<[f32]>,
    pub values: Vec<Vec4>,
    pub interpolation: Interpolation,
}

#[derive(Clone, Debug)]
pub(crate) enum Interpolation {
    Step,
    Linear,
    /// A cubic Hermite spline, with the tangents into and out of each key, in units a second.
    CubicSpline(Vec<[Vec4; 2]>),
}

impl Curve {
    /// Before its first key and after its last, it holds their values. `next_key` is a guess at the first key after
    /// `time`, and is put right: a clip's tracks mostly have theirs at the same times.
    #[inline]
    pub fn sample(&self, time: f32, is_rotation: bool, next_key: &mut usize) -> Vec4 {
        if !matches!(self.times.get(next_key.saturating_sub(1)..=*next_key), Some(&[from, to]) if from <= time && time < to)
        {
            *next_key = self.times.partition_point(|&key| key <= time);
        }
        let next = *next_key;
        if next == 0 || next == self.times.len() {
            return self.values[next.saturating_sub(1)];
        }
        let last = next - 1;
        let (from, to) = (self.values[last], self.values[next]);
        let span = self.times[next] - self.times[last];
        let t = (time - self.times[last]) / span;
        match &self.interpolation {
            Interpolation::Step => from,
            Interpolation::Linear => mix(from, to, t, is_rotation),
            Interpolation::CubicSpline(tangents) => {
                let ([_, leaving], [arriving, _]) = (tangents[last], tangents[next]);
                let eased = from.lerp(to, t * t * (3.0 - 2.0 * t));
                let value = eased + (leaving * (1.0 - t) - arriving * t) * (t * (1.0 - t) * span);
                if is_rotation { value.normalize_or(Vec4::W) } else { value }
            }
        }
    }

    /// Tangents as a Catmull-Rom spline has them, along the line between a key's neighbours. The ends are level.
    pub fn smooth_tangents(&self) -> Vec<[Vec4; 2]> {
        let slope = |key: usize| {
            let (before, after) = (key.checked_sub(1)?, key + 1);
            let span = self.times.get(after)? - self.times[before];
            (span > 0.0).then(|| (self.values[after] - self.values[before]) / span)
        };
        (0..self.times.len()).map(|key| [slope(key).unwrap_or_default(); 2]).collect()
    }

    /// What makes it unplayable, if anything does.
    pub fn fault(&self) -> Option<&'static str> {
        let tangents = match &self.interpolation {
            Interpolation::CubicSpline(tangents) => tangents.as_flattened(),
            _ => &[],
        };
        let are_finite = self.times.iter().all(|time| time.is_finite())
            && self.values.iter().chain(tangents).all(|value| value.is_finite());
        if self.times.is_empty() {
            Some("no keys")
        } else if !are_finite {
            Some("a number that isn't finite")
        } else {
            (!self.times.is_sorted()).then_some("keys whose times aren't in order")
        }
    }
}

/// The fraction `t` of the way from one value to another. A rotation takes the shorter way round, at an even pace.
#[inline]
pub(super) fn mix(from: Vec4, to: Vec4, t: f32, is_rotation: bool) -> Vec4 {
    if t >= 1.0 || from == to {
        to
    } else if is_rotation {
        Quat::from_vec4(from).slerp(Quat::from_vec4(to), t).into()
    } else {
        from.lerp(to, t)
    }
}
