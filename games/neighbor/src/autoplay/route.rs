//! A way from one place to another, as a line on the floor. Lengths are metres.

use misket::{nav::Path, prelude::*};

use crate::run::Run;

/// It steers at the point this far along the line.
const LOOK_AHEAD: f32 = 0.45;

#[derive(Clone, Debug)]
pub struct Route {
    /// Each corner, and how far along it is.
    corners: Vec<(f32, Vec3)>,
    /// How far along each door is, and its place in the house's list.
    pub doors: Vec<(f32, usize)>,
    pub walked: f32,
}

impl Route {
    /// A route that goes nowhere.
    pub fn at(place: Vec3) -> Self {
        Self { corners: vec![(0.0, place)], doors: Vec::new(), walked: 0.0 }
    }

    /// The same, and then the way that anyone would walk to a place.
    pub fn then(self, ctx: &Context, run: &Run, to: Vec3) -> Option<Self> {
        let path = run.neighbor.map.path(&ctx.world, self.end(), to)?;
        Some(self.then_along(&path, run))
    }

    /// The same, and then the whole of a path.
    pub fn then_along(mut self, path: &Path, run: &Run) -> Self {
        let before = self.length() + self.end().distance(path.points()[0]);
        let doors =
            path.doors().iter().filter_map(|door| Some((before + door.distance, run.house.door_of(door.door)?)));
        self.doors.extend(doors);
        path.points().iter().for_each(|&corner| self.push(corner));
        self
    }

    /// The same, and then straight on.
    pub fn and_on_to(mut self, place: Vec3) -> Self {
        self.push(place);
        self
    }

    fn push(&mut self, corner: Vec3) {
        self.corners.push((self.length() + self.end().distance(corner), corner));
    }

    pub fn length(&self) -> f32 {
        self.corners[self.corners.len() - 1].0
    }

    pub fn end(&self) -> Vec3 {
        self.corners[self.corners.len() - 1].1
    }

    /// The point so far along it.
    pub fn point(&self, along: f32) -> Vec3 {
        let leg = self.corners.array_windows().find(|[_, to]| to.0 > along);
        leg.map_or(self.end(), |[from, to]| from.1.move_towards(to.1, (along - from.0).max(0.0)))
    }

    /// The doors that begin in a stretch of it.
    pub fn doors_within(&self, from: f32, to: f32) -> impl Iterator<Item = usize> {
        self.doors.iter().filter(move |(along, _)| (from..to).contains(along)).map(|&(_, door)| door)
    }

    /// Notes how far the feet have come, and gives the level direction to walk in, or `None` at the end.
    pub fn steer(&mut self, feet: Vec3) -> Option<Vec3> {
        let towards = |point: Vec3| (point - feet).with_y(0.0);
        while self.walked < self.length() && towards(self.point(self.walked + LOOK_AHEAD)).length() < LOOK_AHEAD {
            self.walked += 0.04;
        }
        let way = towards(self.point(self.walked + LOOK_AHEAD));
        (self.walked < self.length() || way.length() > 0.2).then(|| way.normalize_or(Vec3::NEG_Z))
    }
}
