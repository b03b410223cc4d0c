//! Where the neighbour will be, as someone who has learned his round would guess it. Times are seconds from now.

use misket::prelude::*;

use super::atlas::Atlas;
use crate::{
    autoplay::route::Route,
    neighbor::{
        STATIONS, State,
        chase::SPRINT_SPEED,
        legs::{HANDLE_SECONDS, SWING_SECONDS},
        routine::ERRAND_SPEED,
        search::HURRYING_SPEED,
    },
    player::{RUN_SPEED, WALK_SPEED},
    run::Run,
};

/// The time between one guess and the next, and how far ahead they go.
const STEP: f32 = 0.3;
const HORIZON: f32 = 50.0;
/// What the corners of his round leave of his pace.
const STROLL: f32 = 0.98;
/// What a door costs him, and what opening and shutting one costs the player.
const HIS_DOOR: f32 = HANDLE_SECONDS[0] + SWING_SECONDS;
const OUR_DOOR: f32 = 1.2;
/// His cones of sight and his earshot, with a margin: the cosine of half the angle, and the reach in metres.
const CONES: [(f32, f32); 3] = [(0.7, 15.0), (0.25, 9.0), (-1.0, 4.3)];
/// While he searches, he may be this many metres from where he began.
const ROAMING: f32 = 3.0;

#[derive(Clone, Copy)]
struct Guess {
    feet: Vec3,
    /// `None` if he may be looking anywhere.
    facing: Option<Vec3>,
}

pub struct Forecast<'a> {
    atlas: &'a Atlas,
    guesses: Vec<Guess>,
}

impl<'a> Forecast<'a> {
    pub fn new(ctx: &Context, run: &Run, atlas: &'a Atlas) -> Self {
        let him = &run.neighbor;
        let mut forecast = Self { atlas, guesses: vec![Guess { feet: him.feet(), facing: Some(him.facing()) }] };
        let route = him.path().map_or(Route::at(him.feet()), |path| {
            let mut route = Route::at(path.points()[0]).then_along(path, run);
            route.walked = path.walked();
            route
        });
        match him.state() {
            State::Patrol => forecast.patrol(ctx, run, route),
            State::Chase => forecast.walk(run, &route, SPRINT_SPEED),
            _ => forecast.walk(run, &route, HURRYING_SPEED),
        }
        forecast.stand(None, HORIZON);
        forecast
    }

    /// `present` is the route that he is on.
    fn patrol(&mut self, ctx: &Context, run: &Run, present: Route) {
        let atlas = self.atlas;
        let mut left = Some(run.neighbor.seconds_left());
        let mut errand = run.neighbor.devices.errand().map(|site| site.stand());
        let mut errand_is_next = errand.is_some_and(|place| place.distance(present.end()) < 0.7);
        let (mut present, mut from) = (Some(present), run.neighbor.feet());
        let mut route_to = |to: Vec3| {
            let from = std::mem::replace(&mut from, to);
            let present = present.take().filter(|route| route.end().distance(to) < 0.7);
            present.or_else(|| atlas.upright(ctx, run, from, to)).unwrap_or(Route::at(from))
        };
        let round = run.neighbor.round(&run.house).map(|(_, station)| station);
        for station in [run.neighbor.station].into_iter().chain(round).map(|station| STATIONS[station]) {
            if let Some(place) = errand.take_if(|_| errand_is_next) {
                self.walk(run, &route_to(place), ERRAND_SPEED);
                self.stand(None, 2.5);
            }
            self.walk(run, &route_to(station.at), STROLL * run.neighbor.patrol_speed());
            self.stand(Some(station.face), left.take().unwrap_or(station.seconds).max(STEP));
            errand_is_next = true;
            if self.guesses.len() as f32 * STEP > HORIZON {
                return;
            }
        }
    }

    fn last(&self) -> Guess {
        self.guesses[self.guesses.len() - 1]
    }

    fn stand(&mut self, facing: Option<Vec3>, seconds: f32) {
        let guess = Guess { facing, ..self.last() };
        self.guesses.extend(std::iter::repeat_n(guess, (seconds / STEP).round() as usize));
    }

    fn walk(&mut self, run: &Run, route: &Route, speed: f32) {
        let (mut along, stride) = (route.walked, speed * STEP);
        while along + stride / 2.0 < route.length() {
            let feet = route.point(along + stride);
            let facing = (feet - route.point(along)).with_y(0.0).try_normalize();
            self.guesses.push(Guess { feet, facing });
            let shut = route.doors_within(along, along + stride).filter(|&door| !run.house.doors[door].is_open());
            self.stand(facing, shut.count() as f32 * HIS_DOOR);
            along += stride;
        }
    }

    /// The risk of setting out at `start` to walk what is left of a route and stay at its end for a while, and the time
    /// at which that is over. It gives up counting at `enough`. A risk of 0 is safe.
    pub fn risk(&self, ctx: &Context, run: &Run, route: &Route, start: f32, stay: f32, enough: f32) -> (f32, f32) {
        let stride = STEP * if run.neighbor.state() == State::Chase { RUN_SPEED } else { WALK_SPEED * 0.95 };
        let (mut risk, mut time, mut along) = (0.0, start, route.walked);
        let (mut stay, mut delay) = (stay, 0.0);
        while stay > 0.0 && risk < enough {
            // What is further off may yet be avoided.
            risk += self.threat(ctx, run, route.point(along), time) * STEP / (1.0 + time / 4.0);
            time += STEP;
            if delay > 0.0 {
                delay -= STEP;
            } else if along < route.length() {
                delay += route.doors_within(along, along + stride).count() as f32 * OUR_DOOR;
                along += stride;
            } else {
                stay -= STEP;
            }
        }
        (risk, time)
    }

    /// How fast he might grow sure of someone at a place and a time. The further ahead, the vaguer his timing.
    fn threat(&self, ctx: &Context, run: &Run, feet: Vec3, time: f32) -> f32 {
        let doubt = (0.3 + time * 0.15).min(1.5);
        let guess_at = |time: f32| self.guesses[((time / STEP) as usize).min(self.guesses.len() - 1)];
        [time - doubt, time, time + doubt]
            .into_iter()
            .map(|time| guess_at(time).threat(ctx, run, self.atlas, feet))
            .sum()
    }
}

impl Guess {
    fn threat(self, ctx: &Context, run: &Run, atlas: &Atlas, feet: Vec3) -> f32 {
        let (offset, distance) = (feet - self.feet, feet.distance(self.feet));
        let ahead = self.facing.map_or(1.0, |facing| offset.with_y(0.0).normalize_or(facing).dot(facing));
        if !CONES.iter().any(|&(cosine, reach)| ahead >= cosine && distance < reach) {
            return 0.0;
        }
        let roams_near = self.facing.is_none() && distance < ROAMING && offset.y.abs() < 1.0;
        let is_seen = roams_near || atlas.is_in_view(ctx, run, self.feet + Vec3::Y * 1.85, feet + Vec3::Y * 1.5);
        if is_seen { 1.0 + 6.0 / (1.0 + distance) } else { 0.0 }
    }
}
