//! Portal culling: which rooms the camera might see into, by way of open doors, stairs and windows. What moves in the
//! others isn't posed. No rule depends on it.

use misket::prelude::*;

use super::{
    House,
    Room::{self, *},
};

/// The rooms that stairs, the slide and the garage's shutter join.
const ALWAYS_OPEN: [[Room; 2]; 5] =
    [[Hall, Landing], [Pantry, Laundry], [SecretRoom, Attic], [Attic, Landing], [Garage, Garden]];
const WINDOWED: [Room; 9] = [LivingRoom, Library, Kitchen, Pantry, Bedroom, Landing, Playroom, Laundry, Attic];

/// A set of rooms. All of the outdoors counts as one.
#[derive(Clone, Copy, PartialEq)]
pub struct Rooms(u32);

impl Rooms {
    pub const ALL: Self = Self(u32::MAX);

    fn bit(room: Room) -> u32 {
        1 << if room.is_indoors() { room } else { Garden } as u32
    }
}

impl House {
    /// Whether the camera might see what is at a point.
    pub fn is_in_view(&self, point: Vec3) -> bool {
        self.in_view.0 & Rooms::bit(Room::at(point)) != 0
    }

    pub(super) fn look_through_portals(&mut self, eye: Vec3) {
        let through = |seen: u32, rooms: [Room; 2]| {
            let both = Rooms::bit(rooms[0]) | Rooms::bit(rooms[1]);
            if seen & both == 0 { 0 } else { both }
        };
        let by_doors = |mut seen: u32| loop {
            let ajar = self.doors.iter().filter(|door| door.is_ajar());
            let more = ajar.fold(seen, |seen, door| seen | through(seen, door.rooms));
            if std::mem::replace(&mut seen, more) == more {
                return seen;
            }
        };
        // A line of sight gets through any number of doors, but only one window or stairwell.
        let near = by_doors(Rooms::bit(Room::at(eye)));
        let openings = ALWAYS_OPEN.into_iter().chain(WINDOWED.map(|room| [room, Garden]));
        self.in_view = Rooms(by_doors(openings.fold(near, |seen, rooms| seen | through(near, rooms))));
    }
}

#[test]
fn every_room_with_a_window_is_listed() {
    assert!(super::plan::WINDOWS.iter().all(|spot| WINDOWED.contains(&Room::at(spot.inside()))));
}
