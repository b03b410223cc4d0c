//! The novice knows only what it has been shown. Nothing in this folder is given the game or a `Context`: just a
//! [`Percept`] in each tick, which can find a way across the room that it is in, and a [`Page`] when it stops to read.
//!
//! `memory` keeps what it has seen, `wants` lists what is worth doing, `errands` does the nearest, `flight` keeps it out
//! of his way, and `feet` takes it there, a room at a time.

mod errands;
mod feet;
mod flight;
mod memory;
mod wants;

use misket::prelude::*;

use self::{errands::Errands, feet::Feet, flight::Flight, memory::Memory};
use super::{
    hands::{Intent, SLOTS, USE},
    percept::{Page, Percept},
};
use crate::chain::Item;

/// Its aim is off by up to this many radians, and by another amount every so many ticks.
const WOBBLE: f32 = 0.05;
const WOBBLE_TICKS: u32 = 20;

pub struct Novice {
    memory: Memory,
    errands: Errands,
    flight: Flight,
    feet: Feet,
    rng: Rng,
    ticks: u32,
    wobble: Vec3,
}

impl Default for Novice {
    fn default() -> Self {
        let (memory, errands, flight, feet, ticks, wobble) = Default::default();
        Self { memory, errands, flight, feet, rng: Rng::new(1), ticks, wobble }
    }
}

impl Novice {
    /// Whether it has run out of things to try.
    pub fn wants_a_hint(&self) -> bool {
        self.errands.is_at_a_loss
    }

    pub fn read(&mut self, page: Page) {
        self.memory.read(page);
        self.errands.forget();
        self.feet = Feet::default();
        if page == Page::Caught {
            self.flight = Flight::default();
        }
    }

    pub fn intent(&mut self, percept: &Percept) -> Intent {
        let Self { memory, errands, flight, feet, rng, .. } = self;
        memory.take_in(percept);
        if percept.body.trapped > 0.0 {
            return Intent::default().pressing(USE, true);
        }
        let mut intent = match flight.intent(percept, memory, feet) {
            Some(intent) => {
                errands.forget();
                intent
            }
            None => {
                Intent { crouch: flight.is_wary(), ..errands.intent(percept, memory, feet, flight.whereabouts(), rng) }
            }
        };
        intent.crouch |= feet.is_ducking(percept);
        intent.run &= !intent.crouch;
        let wants_light = percept.is_dark && flight.whereabouts().is_none() && percept.body.hidden.is_none();
        if percept.inventory.has(Item::Torch) && percept.body.torch != wants_light {
            intent.press = intent.press.or(Some("key KeyF"));
        }

        self.ticks += 1;
        if self.ticks.is_multiple_of(WOBBLE_TICKS) {
            self.wobble = Vec3::from([(); 3].map(|()| rng.range(-WOBBLE..WOBBLE)));
        }
        Intent { look: intent.look + self.wobble * intent.look.length(), ..intent }
    }
}

/// The line that takes an item in hand, or `None` if it is there already.
fn reach_for(percept: &Percept, item: Item) -> Option<&'static str> {
    let slot = percept.inventory.slots.iter().position(|&slot| slot == Some(item))?;
    (percept.inventory.held() != Some(item)).then_some(SLOTS[slot])
}

/// Something that it carries and wouldn't mind throwing.
fn junk(percept: &Percept) -> Option<Item> {
    [Item::Plate, Item::Apple, Item::Box].into_iter().find(|&item| percept.inventory.has(item))
}
