//! A way from one place to another, as a line on the floor. Lengths are metres.

use misket::prelude::*;

use crate::{
    house::{Room, plan},
    run::Run,
};

/// It steers at the point this far along the line.
const LOOK_AHEAD: f32 = 0.45;
/// One of his devices guards the entrance that is this near it.
const GUARDED: f32 = 3.5;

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

    /// The way that anyone would walk, upright.
    pub fn upright(ctx: &Context, run: &Run, from: Vec3, to: Vec3) -> Option<Self> {
        Self::at(from).then(ctx, run, to)
    }

    /// The player's way. It goes in under the garage's shutter when the front door is better guarded.
    pub fn sly(ctx: &Context, run: &Run, from: Vec3, to: Vec3) -> Option<Self> {
        let guards = |entrance: plan::Spot| {
            let devices = run.neighbor.devices.placed.iter();
            devices.filter(|device| device.working && device.site.place().distance(entrance.at) < GUARDED).count()
        };
        let goes_in = !Room::at(from).is_indoors() && Room::at(to).is_indoors();
        if !goes_in || guards(plan::FRONT_DOOR) <= guards(plan::SHUTTER) {
            return Self::upright(ctx, run, from, to);
        }
        let is_there = from.distance(plan::SHUTTER.at) < 1.2;
        let mut route = if is_there { Self::at(from) } else { Self::upright(ctx, run, from, plan::SHUTTER.outside())? };
        route.push(plan::SHUTTER.inside());
        route.then(ctx, run, to)
    }

    /// The same, and then the way that anyone would walk to a place.
    pub fn then(mut self, ctx: &Context, run: &Run, to: Vec3) -> Option<Self> {
        let path = run.neighbor.map.path(&ctx.world, self.end(), to)?;
        let before = self.length() + self.end().distance(path.points()[0]);
        let doors =
            path.doors().iter().filter_map(|door| Some((before + door.distance, run.house.door_of(door.door)?)));
        self.doors.extend(doors);
        path.points().iter().for_each(|&corner| self.push(corner));
        Some(self)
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
