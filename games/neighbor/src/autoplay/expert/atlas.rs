//! The routes that the expert has worked out before. It asks for the same ones again and again as it waits.

use std::{cell::RefCell, collections::BTreeMap};

use misket::prelude::*;

use crate::{
    autoplay::route::Route,
    house::{Room, plan},
    run::Run,
};

/// It starts afresh at this many.
const MOST: usize = 4096;
/// One of his devices guards the entrance that is within this many metres of it.
const GUARDED: f32 = 3.5;

#[derive(Default)]
pub struct Atlas {
    /// By the bits of their two ends.
    routes: RefCell<BTreeMap<[[u32; 3]; 2], Option<Route>>>,
    /// How many doors were locked when they were found.
    locked: usize,
}

impl Atlas {
    /// Forgets them all when a door has been unlocked.
    pub fn revise(&mut self, run: &Run) {
        let locked = run.house.doors.iter().filter(|door| door.is_locked()).count();
        if std::mem::replace(&mut self.locked, locked) != locked || self.routes.get_mut().len() > MOST {
            self.routes.get_mut().clear();
        }
    }

    /// The way that anyone would walk, upright.
    pub fn upright(&self, ctx: &Context, run: &Run, from: Vec3, to: Vec3) -> Option<Route> {
        let ends = [from, to].map(|end| end.to_array().map(f32::to_bits));
        self.routes.borrow_mut().entry(ends).or_insert_with(|| Route::at(from).then(ctx, run, to)).clone()
    }

    /// The player's way. It goes in under the garage's shutter when the front door is better guarded.
    pub fn sly(&self, ctx: &Context, run: &Run, from: Vec3, to: Vec3) -> Option<Route> {
        let guards = |entrance: plan::Spot| {
            let devices = run.neighbor.devices.placed.iter();
            devices.filter(|device| device.working && device.site.place().distance(entrance.at) < GUARDED).count()
        };
        let goes_in = !Room::at(from).is_indoors() && Room::at(to).is_indoors();
        if !goes_in || guards(plan::FRONT_DOOR) <= guards(plan::SHUTTER) {
            return self.upright(ctx, run, from, to);
        }
        let is_there = from.distance(plan::SHUTTER.at) < 1.2;
        let route = if is_there { Route::at(from) } else { self.upright(ctx, run, from, plan::SHUTTER.outside())? };
        route.and_on_to(plan::SHUTTER.inside()).then(ctx, run, to)
    }
}
