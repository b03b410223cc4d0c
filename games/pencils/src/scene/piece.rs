//! A pencil as the picture has it: where it belongs, and how far it has got.

use std::f32::consts::{PI, TAU};

use misket::prelude::*;

use super::{
    layout::Layout,
    motion::{Clock, Glide, LONG_AGO, SHUDDER, shudder},
};
use crate::{
    art::pencil::Pose,
    rules::{Pencil, Spot},
};

/// Seconds that a pencil is in the air: to or from the mat, and between the tray and a box.
const ARC: f32 = 0.44;
const HOP: f32 = 0.3;
/// Seconds to drop into a box, from so many of its own cells above the seat.
const DROP: f32 = 0.11;
const HOVER: f32 = 1.25;
/// Seconds for a pencil to pop up when the board is dealt.
const POP: f32 = 0.3;

/// The things that a pencil's pose depends on, at one moment.
#[derive(Clone, Copy)]
pub struct Stage {
    pub layout: Layout,
    pub now: f32,
    /// How many boxes have gone by.
    pub scroll: f32,
    pub slots: f32,
}

#[derive(Clone, Copy)]
pub struct Piece {
    pub pencil: Pencil,
    /// Where it is, or is flying to.
    pub spot: Spot,
    /// It slides along the tray as others leave.
    pub slot: Glide,
    /// From 0 to 1, as a finger comes down on it.
    pub press: Glide,
    pub bump: Bump,
    pub flight: Option<Flight>,
    pub landed: f32,
    dealt: f32,
}

/// A run at something that doesn't give way.
#[derive(Clone, Copy)]
pub struct Bump {
    /// The moment of contact.
    pub hits: f32,
    cells: f32,
}

impl Bump {
    pub fn new(cells: f32, clock: &mut Clock) -> Self {
        clock.keep_busy(Self::run_up(cells) + SHUDDER);
        Self { hits: clock.now + Self::run_up(cells), cells }
    }

    fn run_up(cells: f32) -> f32 {
        0.06 + 0.03 * cells
    }

    /// How many cells forward the pencil is.
    fn at(self, now: f32) -> f32 {
        let age = now - self.hits;
        let run = (1.0 + age / Self::run_up(self.cells)).max(0.0);
        self.cells * if age < 0.0 { run * run } else { 1.0 - Ease::Out.at(age / SHUDDER) }
    }
}

#[derive(Clone, Copy)]
pub struct Flight {
    from: Pose,
    /// How many cells it first shoots straight ahead.
    pub run: f32,
    /// When it starts, leaves the mat, comes out of its arc, and is in place.
    starts: f32,
    pub takes_off: f32,
    arrives: f32,
    pub ends: f32,
}

impl Piece {
    /// It appears at the moment `dealt`.
    pub fn new(pencil: Pencil, spot: Spot, dealt: f32) -> Self {
        let (press, bump) = (Glide::new(0.0, 0.07), Bump { hits: LONG_AGO, cells: 0.0 });
        Self { pencil, spot, slot: Self::slot_of(spot), press, bump, flight: None, landed: LONG_AGO, dealt }
    }

    fn slot_of(spot: Spot) -> Glide {
        Glide::new(if let Spot::Tray(slot) = spot { slot as f32 } else { 0.0 }, 0.22)
    }

    /// Sends it off from wherever it is now.
    pub fn fly_to(&mut self, spot: Spot, stage: &Stage) {
        let from = self.pose(stage);
        let is_pulled = self.spot == Spot::Mat && self.flight.is_none();
        let run = if is_pulled { self.pencil.path(stage.layout.size).count() as f32 + 0.25 * from.length } else { 0.0 };
        let takes_off = stage.now + if is_pulled { 0.08 + 0.02 * run } else { 0.0 };
        let arrives = takes_off + if self.spot == Spot::Mat || spot == Spot::Mat { ARC } else { HOP };
        let ends = arrives + if matches!(spot, Spot::Box(_)) { DROP } else { 0.0 };
        self.flight = Some(Flight { from, run, starts: stage.now, takes_off, arrives, ends });
        (self.spot, self.slot) = (spot, Self::slot_of(spot));
    }

    /// Whether it is over everything else. One that is dropping into a box is already behind the pocket.
    pub fn is_aloft(&self, now: f32) -> bool {
        self.flight.is_some_and(|flight| now < flight.arrives)
    }

    pub fn pose(&self, stage: &Stage) -> Pose {
        let mut rest = self.at_rest(stage);
        let Some(flight) = self.flight else { return rest };
        let share = |from: f32, to: f32| ((stage.now - from) / (to - from).max(1e-6)).clamp(0.0, 1.0);
        if matches!(self.spot, Spot::Box(_)) {
            let fallen = share(flight.arrives, flight.ends);
            rest.middle += rest.heading() * HOVER * rest.cell * (1.0 - fallen * fallen);
        }
        let (mut from, shot) = (flight.from, share(flight.starts, flight.takes_off));
        from.middle += from.heading() * flight.run * from.cell * shot * (0.35 + 0.65 * shot);
        let speed = from.heading() * flight.run.min(2.4) * from.cell;
        arc(from, speed, rest, share(flight.takes_off, flight.arrives), stage.layout.area)
    }

    fn at_rest(&self, stage: &Stage) -> Pose {
        let (layout, now) = (&stage.layout, stage.now);
        let mut pose = match self.spot {
            Spot::Mat => layout.on_mat(self.pencil),
            Spot::Tray(_) => layout.in_tray(self.slot.at(now), stage.slots),
            Spot::Box(seat) => layout.in_box(seat, stage.scroll),
        };
        // A finger draws it back a little, like a bolt.
        let forward = self.bump.at(now) - 0.07 * self.press.at(now) - 0.16 * shudder(now - self.landed);
        pose.middle += pose.heading() * forward * pose.cell;
        pose.angle += 0.07 * shudder(now - self.bump.hits) / pose.length;
        pose.cell *= Ease::Back.at((now - self.dealt) / POP) * (1.0 - 0.04 * self.press.at(now));
        pose
    }
}

/// A cubic curve that sets out along `speed` and comes down from above, turning and resizing the pencil on the way.
fn arc(from: Pose, speed: Vec2, to: Pose, t: f32, area: Rect) -> Pose {
    let along = t.lerp(Ease::InOut.at(t), 0.6);
    let rise = Vec2::NEG_Y * to.cell;
    let sets_out =
        if speed == Vec2::ZERO { from.middle.lerp(to.middle, 0.15) + 1.8 * rise } else { from.middle + speed };
    let comes_in = to.middle + 0.6 * rise + Vec2::X * 0.3 * (from.middle.x - to.middle.x);
    // A phone has no room beside the mat, and the pencil should stay in sight.
    let [a, b, c, d] = [from.middle, sets_out.max(area.min).min(area.max), comes_in, to.middle];
    let between = b.lerp(c, along);
    let middle = a.lerp(b, along).lerp(between, along).lerp(between.lerp(c.lerp(d, along), along), along);
    let (eased, turn) = (Ease::InOut.at(t), (to.angle - from.angle + PI).rem_euclid(TAU) - PI);
    Pose {
        middle,
        angle: from.angle + turn * eased + 0.3 * sin(PI * t) * (to.middle - from.middle).normalize_or_zero().x,
        cell: from.cell.lerp(to.cell, eased),
        length: from.length.lerp(to.length, eased),
        lift: from.lift * (1.0 - t) + sin(PI * t).max(0.0),
    }
}
