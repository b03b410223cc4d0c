//! His round, and getting anywhere without sticking.

use super::*;
use crate::items::Loose;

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
        if he.legs.is_climbing() {
            self.last = None;
            return;
        }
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
        if stage.ctx.world.get::<Character>(he.legs.entity).is_err() {
            stage.fail("he keeps his body, and so passes through no box or door");
        }
        if jumped || (stage.ctx.ticks().is_multiple_of(6) && off_the_map()) {
            stage.fail("he keeps out of the walls");
        }
    }
}

#[test]
fn his_first_round_takes_about_two_minutes_and_stops_at_each_of_its_stations() {
    let (mut watch, mut visited) = (Watch::default(), [false; 8]);
    Trial::default()
        .expect("he comes round again", [100.0, 145.0], move |s| {
            watch.check(s);
            assert!(s.is(State::Patrol));
            let station = s.run.neighbor.station;
            visited[station] |= s.is_near(STATIONS[station].at, 0.4);
            visited == [true; _] && station == 0 && s.is_near(STATIONS[0].at, 0.4)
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
            s.next.push(What::Alarm.at(floor.unwrap_or(STATIONS[0].at)));
        });
        trial = trial.expect("he gets there", [0.0, 40.0], move |s| {
            watch.check(s);
            s.is(State::Search)
        });
        trial = trial.then(|s| {
            let he = &s.run.neighbor;
            // Or else it was somewhere cut off, such as the top of a cupboard.
            if !s.is_near(he.lead, 2.0) && he.map.path(&s.ctx.world, STATIONS[0].at, he.lead).is_some() {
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
fn keeping_clear_of_open_doors_puts_nowhere_out_of_his_reach_or_a_long_way_round() {
    let check = |s: &mut Stage| {
        let plain = s.ctx.bake_nav(misket::nav::Walker::default()).unwrap();
        let (world, his) = (&s.ctx.world, &s.run.neighbor.map);
        let short_by = |map: &misket::nav::NavMap, place: Vec3| {
            map.path(world, plan::FRONT_DOOR.inside(), place)
                .map_or(f32::MAX, |path| path.points().last().unwrap().distance(place))
        };
        let grid = (0..49).map(|cell| vec3((cell % 7 - 3) as f32, 0.0, (cell / 7 - 3) as f32) * 0.45);
        let floor = plan::DOORS.into_iter().flat_map(|(_, door)| grid.clone().map(move |offset| door.at + offset));
        let pockets: Vec<_> =
            floor.filter(|&place| short_by(his, place) > 1.2 && short_by(&plain, place) < 0.1).collect();
        assert_eq!(pockets, []);
        for (_, door) in plan::DOORS {
            let [his, plain] =
                [his, &plain].map(|map| map.path(world, plan::FRONT_DOOR.inside(), door.at).unwrap().length());
            assert!(his < plain + 2.0, "{his} m to {}, and not {plain}", door.at);
        }
        let mut stops: Vec<_> = world.query::<&HidingPlace>().iter().map(|place| place.outside).collect();
        stops.extend(STATIONS.map(|station| station.at));
        stops.retain(|&place| short_by(his, place) > 0.2);
        assert_eq!(stops, []);
    };
    let unlock = |s: &mut Stage| plan::DOORS.into_iter().for_each(|(kind, _)| s.run.house.unlock(kind));
    Trial::default().then(unlock).then(check).run();
}

#[test]
fn he_flattens_boxes_that_are_wedged_in_his_way_and_they_come_back() {
    let (door, mut watch) = (plan::FRONT_DOOR, Watch::default());
    let boxes = |s: &Stage| s.ctx.world.query::<&Loose>().iter().filter(|loose| loose.item == Item::Box).count();
    Trial::default()
        .then(move |s| {
            s.pose(door.inside() - door.out, door.out);
            s.run.house.open(0, door.inside());
            // Side by side, they are wider than the doorway.
            for aside in [-0.92, -0.31, 0.31, 0.92] {
                s.release(Item::Box, door.at + vec3(aside, 0.31, -0.42), Vec3::ZERO);
            }
            s.next.push(What::Alarm.at(door.at + door.out * 4.0));
        })
        .expect("he stamps on one", [0.5, 4.0], |s| s.past.iter().any(|sound| sound.what == What::Thud(8.0)))
        .expect("he gets out", [0.0, 5.0], move |s| {
            watch.check(s);
            s.is(State::Search)
        })
        .then(move |s| assert!(boxes(s) >= 3))
        .run();
}

#[test]
#[ignore = "slow"]
fn he_is_never_stuck_in_five_hundred_errands() {
    summon(500);
}
