use misket::prelude::*;

use super::{HidingPlace, joinery::Joinery, rooms};
use crate::house::{Room, plan};

/// Half of the lane that must be left free, in metres.
const CLEARANCE: f32 = 0.45;

fn built() -> Joinery {
    let mut joinery = Joinery::new();
    rooms::FLOORS.into_iter().for_each(|floor| super::build_floor(&mut joinery, floor));
    joinery
}

/// Whether someone standing at `feet` is `clearance` or more from all furniture.
fn is_free(joinery: &Joinery, feet: Vec3, clearance: f32) -> bool {
    joinery.solids.iter().all(|solid| {
        let inside = solid.place.matrix().inverse().transform_point3(feet + Vec3::Y * 0.3);
        (inside.abs() - solid.size / 2.0).max(Vec3::ZERO).length() >= clearance
    })
}

#[test]
fn doors_windows_and_stairs_are_left_free() {
    let joinery = built();
    let openings = plan::DOORS.map(|(_, spot)| spot).into_iter().chain(plan::WINDOWS);
    let flights = [plan::PANTRY_STAIRS, plan::ATTIC_STAIRS, plan::SLIDE].into_iter().chain(plan::MAIN_STAIRS);
    let ends = flights.flat_map(|flight| {
        let onwards = (flight.head - flight.foot).with_y(0.0).normalize() * 0.6;
        [flight.foot - onwards, flight.head + onwards]
    });
    let thresholds = openings.flat_map(|spot| [-1.0, -0.6, 0.6, 1.0].map(|step| spot.at + spot.out * step));
    let blocked: Vec<_> = thresholds.chain(ends).filter(|&feet| !is_free(&joinery, feet, CLEARANCE)).collect();
    assert_eq!(blocked, []);
}

#[test]
fn hiding_places_face_free_floor_in_their_own_room() {
    let joinery = built();
    let places: Vec<_> = joinery.solids.iter().filter_map(|solid| solid.hiding).collect();
    assert!(places.len() >= 5);
    for HidingPlace { inside, outside, yaw } in places {
        assert_eq!(Room::at(inside), Room::at(outside));
        assert!(is_free(&joinery, outside, CLEARANCE), "{outside} is blocked");
        assert!((Quat::from_rotation_y(yaw) * Vec3::NEG_Z).dot((outside - inside).normalize()) > 0.99);
    }
}

#[test]
fn every_room_above_ground_has_something_to_crouch_behind() {
    let joinery = built();
    for (room, _) in plan::ROOMS.into_iter().filter(|(room, _)| *room != Room::Basement) {
        assert!(joinery.solids.iter().any(|solid| Room::at(solid.place.position) == room && solid.size.y >= 1.0));
    }
}
