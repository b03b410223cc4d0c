//! What the player does: presses, the keyboard's cursor, and the answer to a pull that is refused.

use misket::{glam::IVec2, hecs::Component, prelude::*};
use puzzle::{Gesture, Table};

use super::{
    Pencils,
    extras::{Fastener, Ink},
    layout::Layout,
    motion::Flash,
    piece::{Bump, Piece},
    write,
};
use crate::{
    art::pencil::GAP,
    rules::{Mat, Obstacle, Refusal},
    sounds::play,
};

/// How many cells beside a pencil a press may fall, and how many it may then stray.
const REACH: f32 = 0.18;
const STRAY: f32 = 0.5;
/// How many cells a pencil twitches when something other than a path stops it, and how many it gets before a band
/// holds it back.
const TWITCH: f32 = 0.14;
const SLACK: f32 = 0.7;

fn on_mat(table: &Table<Mat>) -> impl Iterator<Item = usize> {
    table.board().on_mat(table.state())
}

/// The way from a pencil's cells to a point, in cells.
fn beyond(table: &Table<Mat>, pencil: usize, at: Vec2) -> Vec2 {
    let layout = Layout::new(table.area(), table.board());
    let cells = layout.cells_of(table.board().deal.pencils[pencil]);
    (at - at.clamp(cells.min, cells.max)) / layout.cell
}

/// The pencil under a point. It is the rules' position that counts, and not what is still flying over it.
fn pencil_at(table: &Table<Mat>, at: Vec2) -> Option<usize> {
    let distance = |pencil: usize| beyond(table, pencil, at).length();
    on_mat(table).min_by(|&a, &b| distance(a).total_cmp(&distance(b))).filter(|&pencil| distance(pencil) <= REACH)
}

/// Whether a press that began on a pencil still means it: it stayed there, or swiped the way that the pencil points.
fn still_means(table: &Table<Mat>, pencil: usize, at: Vec2) -> bool {
    let off = beyond(table, pencil, at);
    off.length() <= STRAY || off.normalize().dot(table.board().deal.pencils[pencil].heading.as_vec2()) > 0.8
}

/// The nearest pencil in the quarter that `way` points to, or failing that in the half. With no way, the nearest.
///
/// Distance is counted along the grid, on a mat turned a hair so that no pencil lies between two quarters. A step into
/// the quarter of any pencil then ends nearer to it, so the arrows reach them all.
pub fn neighbour(table: &Table<Mat>, from: usize, way: IVec2) -> Option<usize> {
    let pencils = &table.board().deal.pencils;
    let offset = |to: usize| pencils[to].eraser + pencils[to].tip() - pencils[from].eraser - pencils[from].tip();
    let ahead = on_mat(table).filter(|&pencil| way == IVec2::ZERO || offset(pencil).dot(way) > 0);
    ahead.min_by_key(|&pencil| {
        let turned = IVec2::new(100, 1).rotate(offset(pencil));
        (turned.perp_dot(way).abs() > turned.dot(way), turned.abs().element_sum())
    })
}

fn find<T: Component>(ctx: &Context, is_it: impl Fn(&T) -> bool) -> Option<Entity> {
    ctx.world.query::<(Entity, &T)>().iter().find_map(|(entity, thing)| is_it(thing).then_some(entity))
}

impl Pencils {
    pub(super) fn answer(&mut self, ctx: &mut Context, table: &mut Table<Mat>, gesture: Gesture) {
        let mut meant = None;
        match gesture {
            Gesture::Press(at) => (self.pressed, self.cursor) = (pencil_at(table, at), None),
            Gesture::Drag(at) => self.pressed = self.pressed.filter(|&pencil| still_means(table, pencil, at)),
            Gesture::Cancel => self.pressed = None,
            Gesture::Release(_) => meant = self.pressed.take(),
            Gesture::SecondTap(at) => meant = pencil_at(table, at),
            // The first key only shows the cursor.
            Gesture::Arrow(_) | Gesture::Confirm if self.cursor.is_none() => {
                self.cursor = table.hint().or(on_mat(table).next());
            }
            Gesture::Arrow(way) => self.cursor = self.cursor.map(|from| neighbour(table, from, way).unwrap_or(from)),
            Gesture::Confirm => meant = self.cursor,
        }
        if let Some(pencil) = meant {
            self.pull(ctx, table, pencil);
        }
    }

    pub(super) fn pull(&mut self, ctx: &mut Context, table: &mut Table<Mat>, pencil: usize) {
        match table.play(pencil) {
            Ok(()) => {
                let pitch = ctx.rng.range(-1.5..1.5);
                play(ctx, self.sounds.pull, pitch, 1.0);
                self.cursor = self.cursor.and_then(|cursor| neighbour(table, cursor, IVec2::ZERO));
                // Another finger may be resting on a pencil that has now gone.
                self.pressed = self.pressed.filter(|&pressed| !table.state().has_left(pressed));
                self.route(ctx, table);
            }
            Err(Refusal::Missing) => {}
            Err(refusal) => self.refuse(ctx, table, pencil, refusal),
        }
    }

    /// The pencil runs into whatever stops it, and that flashes. A free partner gets further, and stretches the band.
    fn refuse(&mut self, ctx: &mut Context, table: &Table<Mat>, tapped: usize, refusal: Refusal) {
        for pencil in table.board().bundle(tapped) {
            let (cells, obstacle) = match (refusal, table.board().obstacle(table.state(), pencil)) {
                (Refusal::Blocked, Some((free, obstacle))) => (free as f32 + 2.5 * GAP, Some(obstacle)),
                (Refusal::Blocked, None) => (SLACK, None),
                _ => (TWITCH, None),
            };
            let bump = Bump::new(cells, &mut self.clock);
            write::<Piece>(ctx, self.pieces[pencil]).bump = bump;
            let culprit = match (obstacle, refusal) {
                (Some(Obstacle::Pencil(other)), _) => Some(self.pieces[other]),
                (Some(Obstacle::Blot(blot)), _) => find::<Ink>(ctx, |ink| ink.index == blot),
                (_, Refusal::Clipped(held)) => {
                    find(ctx, |it| matches!(it, Fastener::Clip(clip) if clip.pencil == held))
                }
                _ => None,
            };
            let flash = Flash::after(bump.hits - self.clock.now, &mut self.clock);
            if let Some(culprit) = culprit {
                *write(ctx, culprit) = flash;
            } else if refusal == Refusal::NoSlot {
                self.shelf.flash = flash;
            }
        }
        match refusal {
            Refusal::Clipped(_) => play(ctx, self.sounds.ping, -7.0, 0.8),
            Refusal::NoSlot => play(ctx, self.sounds.warning, -2.0, 1.0),
            Refusal::Blocked | Refusal::Missing => {}
        }
    }

    /// Lets pencils give under a finger, and sounds their bumps.
    pub(super) fn feel(&mut self, ctx: &mut Context, table: &Table<Mat>) {
        if self.cursor.is_some() && table.hint() != self.hinted {
            self.cursor = table.hint().or(self.cursor);
        }
        self.hinted = table.hint();
        let mut has_bumped = false;
        for (pencil, &entity) in self.pieces.iter().enumerate() {
            let is_pressed = self.pressed.is_some_and(|pressed| table.board().bundle(pressed).any(|it| it == pencil));
            let piece: &mut Piece = write(ctx, entity);
            piece.press.head_for(f32::from(is_pressed), &mut self.clock);
            has_bumped |= self.clock.passed(piece.bump.hits);
        }
        if has_bumped {
            play(ctx, self.sounds.bump, 0.0, 1.0);
        }
    }
}
