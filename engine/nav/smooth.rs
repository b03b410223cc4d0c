//! Turning a route of grid steps into a few straight legs, as a string pulled at both ends would lie.

use glam::{IVec2, Vec3, Vec3Swizzles};

use super::grid::{CELL, Grid, Spot, Stop};
use super::solid::nearest_on_line;

/// One pull overshoots every corner, and a pull from the other end takes that back. More than this gains little.
const PULLS: usize = 4;

/// The grid, and which of its spots a line may cross.
struct Ground<'a, Allowed> {
    grid: &'a Grid,
    allowed: Allowed,
}

/// Straight legs along `spots`. Each has a stop in every column it crosses, and starts where the one before ended.
pub(super) fn pull_taut(
    grid: &Grid,
    allowed: impl Fn(Spot) -> bool,
    start: Stop,
    spots: &[Spot],
    goal: Stop,
) -> Vec<Vec<Stop>> {
    let ground = Ground { grid, allowed };
    let mut stops = vec![start];
    stops.extend(spots.iter().map(|&spot| Stop { spot, at: grid.position(spot) }));
    stops.push(goal);

    let mut corners = Vec::new();
    for _ in 0..PULLS {
        stops.reverse();
        (stops, corners) = ground.pull(&stops);
    }
    ground.cut_corners(&stops, &corners).windows(2).map(|ends| ground.leg(ends[0], ends[1])).collect()
}

impl<Allowed: Fn(Spot) -> bool> Ground<'_, Allowed> {
    /// Goes straight to the farthest stop that allows it, again and again. Gives the new stops, and which are corners.
    fn pull(&self, stops: &[Stop]) -> (Vec<Stop>, Vec<usize>) {
        let (mut pulled, mut corners) = (vec![stops[0]], vec![0]);
        let mut rest = stops;
        while rest.len() > 1 {
            let ahead = greatest(rest.len() - 1, |ahead| self.walk(rest[0], rest[ahead], |_| {})).max(1);
            pulled.extend(&self.leg(rest[0], rest[ahead])[1..]);
            corners.push(pulled.len() - 1);
            rest = &rest[ahead..];
        }
        (pulled, corners)
    }

    /// The corners, each replaced by two where that is shorter: the clear space round a wall's end is curved.
    fn cut_corners(&self, stops: &[Stop], corners: &[usize]) -> Vec<Stop> {
        let mut cut = vec![stops[0]];
        for &[before, corner, after] in corners.array_windows() {
            let room = ((corner - before).min(after - corner) - 1) / 2;
            let depth = greatest(room, |depth| self.walk(stops[corner - depth], stops[corner + depth], |_| {}));
            let [entry, tip, exit] = [corner - depth, corner, corner + depth].map(|index| stops[index]);
            let flat = |from: Stop, to: Stop| from.at.xz().distance(to.at.xz());
            if flat(entry, tip) + flat(tip, exit) - flat(entry, exit) > 0.01 {
                cut.extend([entry, exit]);
            } else {
                cut.push(tip);
            }
        }
        cut.extend(stops.last());
        cut
    }

    /// The stops of a line that is known to be clear, with both its ends.
    fn leg(&self, from: Stop, to: Stop) -> Vec<Stop> {
        let mut stops = vec![from];
        self.walk(from, to, |stop| stops.push(stop));
        stops.push(to);
        stops
    }

    /// Follows a straight line from column to column, up and down with the floor, and visits the spots between its
    /// ends. False if it is stopped, or arrives on another storey.
    fn walk(&self, from: Stop, to: Stop, mut visit: impl FnMut(Stop)) -> bool {
        let grid = self.grid;
        let (line, last) = ((to.at - from.at).xz(), grid.column(to.spot));
        let heading = (last - grid.column(from.spot)).signum();
        let (mut spot, mut entered) = (from.spot, 0.0);
        while grid.column(spot) != last {
            // How far along the line, from 0 to 1, it meets this column's far side in X and in Z.
            let column = grid.column(spot);
            let exits = (grid.middle(column) + heading.as_vec2() * (CELL / 2.0) - from.at.xz()) / line;
            let along_x = column.y == last.y || (column.x != last.x && exits.x < exits.y);
            let (side, exit) = if along_x { (IVec2::X, exits.x) } else { (IVec2::Y, exits.y) };
            let left = exit.max(entered).min(1.0);
            if spot != from.spot {
                visit(Stop { spot, at: from.at.lerp(to.at, (entered + left) / 2.0).with_y(grid.position(spot).y) });
            }
            match grid.beside(spot, side * heading) {
                Some(next) if (self.allowed)(next) => (spot, entered) = (next, left),
                _ => return false,
            }
        }
        spot == to.spot
    }
}

/// A large number up to `limit` that `works`, or 0. It tries the limit, and then halves its way down to an edge.
fn greatest(limit: usize, works: impl Fn(usize) -> bool) -> usize {
    let (mut good, mut bad, mut guess) = (0, limit + 1, limit);
    while guess > good {
        *(if works(guess) { &mut good } else { &mut bad }) = guess;
        guess = (good + bad) / 2;
    }
    good
}

/// The indices of the few points that stay within `tolerance` of all the rest (Douglas and Peucker's method).
pub(super) fn simplify(points: &[Vec3], tolerance: f32) -> Vec<usize> {
    let (mut kept, mut pending) = (vec![0], vec![points.len() - 1]);
    while let (Some(&from), Some(&to)) = (kept.last(), pending.last()) {
        let error = |index: usize| nearest_on_line(points[from], points[to], points[index]).distance(points[index]);
        match (from + 1..to).map(|index| (index, error(index))).max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((worst, error)) if error > tolerance => pending.push(worst),
            _ => kept.extend(pending.pop()),
        }
    }
    kept
}
