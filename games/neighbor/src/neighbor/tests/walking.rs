//! His round, and getting anywhere without sticking.

use super::*;
use crate::house::{Room, plan};

/// Watches that he keeps moving while he has somewhere to go, and never crosses a wall.
#[derive(Default)]
struct Watch {
    anchor: Vec3,
    still: f32,
    last: Option<Vec3>,
}

impl Watch {
    fn check(&mut self, stage: &Stage) {
        let he = &stage.run.neighbor;
        let going = he.path().is_some_and(|path| path.length() - path.walked() > 0.5);
        if going && he.feet().distance(self.anchor) < 0.5 {
            self.still += TICK;
        } else {
            (self.anchor, self.still) = (he.feet(), 0.0);
        }
        if self.still > 3.0 {
            stage.fail("he is never stuck");
        }
        // He may be standing on a box, so his height is left out.
        let aside = |spot: Vec3| (spot - he.feet()).with_y(0.0).length();
        let off_the_map = || he.map.nearest(he.feet() + Vec3::Y * 0.3).is_none_or(|spot| aside(spot) > 0.4);
        let jumped = self.last.replace(he.feet()).is_some_and(|last| last.distance(he.feet()) > 0.35);
        if jumped || (stage.ctx.ticks().is_multiple_of(6) && off_the_map()) {
            stage.fail("he keeps out of the walls");
        }
    }
}

#[test]
fn his_round_takes_about_two_minutes_and_stops_at_every_station() {
    let (mut watch, mut visited) = (Watch::default(), [false; ROUTINE.len()]);
    Trial::default()
        .expect("he comes round again", [100.0, 145.0], move |s| {
            watch.check(s);
            assert!(s.is(State::Patrol));
            let station = s.run.neighbor.station;
            visited[station] |= s.is_near(ROUTINE[station].at, 0.4);
            visited == [true; ROUTINE.len()] && station == 0 && s.is_near(ROUTINE[0].at, 0.4)
        })
        .run();
}

/// Alarms call him from one random place to the next, past open doors and dropped boxes.
fn summon(times: usize) {
    let mut trial = Trial::default().then(|s| {
        [plan::DoorKind::Bedroom, plan::DoorKind::Back].into_iter().for_each(|kind| s.run.house.unlock(kind));
    });
    let mut rng = Rng::new(4);
    let rooms = plan::ROOMS.map(|(room, _)| room).map(|room| if room == Room::Basement { Room::Garden } else { room });
    for turn in 0..times {
        let (area, mut watch) = (rooms[turn * 5 % rooms.len()].bounds(), Watch::default());
        let place = vec3(rng.range(area.x[0]..area.x[1]), area.y, rng.range(area.z[0]..area.z[1]));
        trial = trial.then(move |s| {
            let door = s.run.house.doors[turn % s.run.house.doors.len()].spot;
            if turn < s.run.house.doors.len() {
                s.release(Item::Box, door.inside() + Vec3::Y * 0.4, Vec3::ZERO);
            }
            let floor = s.run.neighbor.map.nearest(place);
            s.next.push(What::Alarm.at(floor.unwrap_or(ROUTINE[0].at)));
        });
        trial = trial.expect("he gets there", [0.0, 40.0], move |s| {
            watch.check(s);
            s.is(State::Search)
        });
        trial = trial.then(|s| {
            let he = &s.run.neighbor;
            // Or else it was somewhere cut off, such as the top of a cupboard.
            if !s.is_near(he.lead, 2.0) && he.map.path(&s.ctx.world, ROUTINE[0].at, he.lead).is_some() {
                s.fail("he is where the alarm was");
            }
        });
    }
    trial.run();
}

#[test]
fn he_gets_to_every_room() {
    summon(14);
}

#[test]
#[ignore = "slow"]
fn he_is_never_stuck_in_five_hundred_errands() {
    summon(500);
}
