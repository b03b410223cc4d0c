//! Catching up with the rules, which have put every pencil away at once.
//!
//! Nothing is queued. In each tick every pencil is sent towards where the rules have it, and only two things wait: a
//! full box for its pencils to land, and a parked pencil for its box to come to the front. So any number of quick
//! taps, undos and restarts end in the right picture.

use misket::prelude::*;
use puzzle::Table;

use super::{
    Pencils,
    motion::{Flash, Glide, LONG_AGO, SHUDDER},
    piece::Piece,
    write,
};
use crate::{
    rules::{BOXFUL, Mat, Spot, State},
    sounds::play,
};

/// Seconds from a box's last pencil to its leaving, in which the tick is written.
pub const SEAL: f32 = 0.3;
const BETWEEN_HOPS: f32 = 0.07;
/// Seconds that a word of praise stays.
pub const PRAISE: f32 = 1.0;
/// Seconds that the tray throbs when it is nearly full.
pub const THROB: f32 = 1.1;

/// The boxes and the tray, as far as the picture has got.
pub struct Shelf {
    /// The box that is shown in front, which may be well behind the rules'.
    pub front: usize,
    pub scroll: Glide,
    /// When the front box got its tick, if it has one.
    pub sealed: Option<f32>,
    /// How many have hopped into the front box, and when the last set off.
    hops: usize,
    hopped: f32,
    /// When a box last filled from the tray alone.
    pub chained: f32,
    pub slots: Glide,
    /// From 0 to 1, as the tray comes down to its last slot.
    pub alarm: Glide,
    pub alarmed: f32,
    pub flash: Flash,
}

impl Shelf {
    pub fn new(state: &State) -> Self {
        Self {
            front: state.front(),
            scroll: Glide::new(state.front() as f32, 0.3),
            sealed: None,
            hops: 0,
            hopped: LONG_AGO,
            chained: LONG_AGO,
            slots: Glide::new(state.slots.into(), 0.35),
            alarm: Glide::new(f32::from(is_tight(state)), 0.25),
            alarmed: LONG_AGO,
            flash: Flash::NONE,
        }
    }
}

fn is_tight(state: &State) -> bool {
    state.in_tray() + 1 >= state.slots
}

impl Pencils {
    /// Starts whatever flights the position calls for.
    pub(super) fn route(&mut self, ctx: &mut Context, table: &Table<Mat>) {
        let (state, stage) = (table.state(), self.stage(table, self.clock.now));
        let spots = table.board().spots(state);
        if state.front() <= self.shelf.front {
            (self.shelf.front, self.shelf.sealed) = (state.front(), None);
        }
        let is_parked = |pencil: usize| matches!(self.piece(ctx, pencil).spot, Spot::Tray(_));
        let lingering = state.order().filter(|&pencil| matches!(spots[pencil], Spot::Box(_)) && is_parked(pencil));
        // If newcomers need the room, those who are due to leave go at once.
        let is_crowded = lingering.count() as u8 + state.in_tray() >= state.slots;

        let mut slot = 0;
        for pencil in state.order().chain(table.board().on_mat(state)) {
            let mut piece = self.piece(ctx, pencil);
            let is_its_turn = |seat: usize| {
                ((seat / BOXFUL) as f32) < stage.scroll + 0.4
                    && piece.flight.is_none()
                    && stage.now >= self.shelf.hopped + BETWEEN_HOPS
            };
            match (piece.spot, spots[pencil]) {
                (Spot::Tray(_), Spot::Box(seat)) if is_crowded || is_its_turn(seat) => {
                    piece.fly_to(Spot::Box(seat), &stage);
                    self.shelf.hops += usize::from(seat / BOXFUL == self.shelf.front);
                    self.shelf.hopped = stage.now;
                    play(ctx, self.sounds.hop, 2.0 * (seat % BOXFUL) as f32, 1.0);
                }
                (Spot::Tray(_), Spot::Tray(_) | Spot::Box(_)) => {
                    piece.spot = Spot::Tray(slot);
                    piece.slot.head_for(slot as f32, &mut self.clock);
                }
                (_, Spot::Tray(_)) => piece.fly_to(Spot::Tray(slot), &stage),
                (shown, wanted) if shown != wanted => piece.fly_to(wanted, &stage),
                _ => {}
            }
            if piece.flight.is_some() {
                self.clock.keep_busy(SHUDDER);
            }
            slot += usize::from(matches!(piece.spot, Spot::Tray(_)));
            *write(ctx, self.pieces[pencil]) = piece;
        }
    }

    pub(super) fn land(&self, ctx: &mut Context) {
        for &entity in &self.pieces {
            let piece: &mut Piece = write(ctx, entity);
            if piece.flight.take_if(|flight| self.clock.now >= flight.ends).is_some() {
                piece.landed = self.clock.now;
                match piece.spot {
                    Spot::Box(seat) => play(ctx, self.sounds.boxed, 2.0 * (seat % BOXFUL) as f32, 1.0),
                    Spot::Tray(_) => play(ctx, self.sounds.parked, 0.0, 1.0),
                    Spot::Mat => {}
                }
            }
        }
    }

    /// Ticks a full box and sends it away, and warns of a full tray.
    pub(super) fn tend_shelf(&mut self, ctx: &mut Context, state: &State) {
        let (shelf, clock) = (&mut self.shelf, &mut self.clock);
        let is_in_front = |piece: &&Piece| matches!(piece.spot, Spot::Box(seat) if seat / BOXFUL == shelf.front);
        let seated = ctx.world.query::<&Piece>().iter().filter(is_in_front).filter(|it| it.flight.is_none()).count();
        let has_arrived = shelf.scroll.at(clock.now) > shelf.front as f32 - 0.2;
        if seated == BOXFUL && has_arrived && shelf.sealed.is_none() {
            shelf.sealed = Some(clock.now);
            let is_chain = shelf.hops >= BOXFUL;
            if is_chain {
                shelf.chained = clock.now;
                clock.keep_busy(PRAISE);
            }
            play(ctx, self.sounds.seal, if is_chain { 5.0 } else { 0.0 }, 1.0);
        }
        // It hurries when the player is far ahead.
        let wait = if state.front() > shelf.front + 2 { 0.0 } else { SEAL };
        if shelf.sealed.take_if(|sealed| clock.now >= *sealed + wait).is_some() {
            shelf.front += 1;
        }
        if shelf.scroll.head_for(shelf.front as f32, clock) {
            shelf.hops = 0;
        }
        if shelf.front < state.front() {
            clock.keep_busy(0.0);
        }

        shelf.slots.head_for(state.slots.into(), clock);
        if shelf.alarm.head_for(f32::from(is_tight(state)), clock) && is_tight(state) {
            shelf.alarmed = clock.now;
            clock.keep_busy(THROB);
            play(ctx, self.sounds.warning, 0.0, 1.0);
        }
    }
}
