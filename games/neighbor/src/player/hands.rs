//! What the player does to things: aiming, using, throwing, placing and hiding.

use misket::prelude::*;

use super::{Hidden, REACH, controls::SLOTS};
use crate::{
    chain::Item,
    furniture::{self, HidingPlace},
    happening::What,
    prompt::Prompt,
    run::Run,
    street,
};

/// In m/s: along the gaze, and upwards so that a throw carries to about where the player is looking.
pub const THROW_SPEED: f32 = 11.0;
pub const THROW_LIFT: f32 = 1.2;
/// How far ahead a thing leaves the hand when it is thrown, and when it is placed, in metres.
const THROW_FROM: f32 = 0.7;
const PLACE_WITHIN: f32 = 1.7;

impl Run {
    /// Does what the player's buttons ask of their hands in this tick.
    pub(crate) fn use_hands(&mut self, ctx: &mut Context) {
        self.choose_slot(ctx);
        self.aimed = self.aim(ctx);
        if ctx.input.pressed("interact") {
            self.interact(ctx);
        }
        self.player.torch &= self.puzzle.inventory.has(Item::Torch);
        if self.player.hidden.is_some() {
            return;
        }
        // The click that takes the pointer, or that drags the view where it can't be taken, throws nothing.
        let is_stray = ctx.input.pressed(Mouse::Left) && !ctx.input.is_locked();
        if ctx.input.pressed("throw") && !is_stray {
            self.throw(ctx);
        } else if ctx.input.pressed("use") {
            self.use_held(ctx);
        } else if ctx.input.pressed("torch") {
            self.switch_torch();
        }
    }

    /// What E would do now, or what is missing.
    pub(crate) fn prompt(&self, ctx: &Context) -> Option<Prompt> {
        let language = ctx.settings().language;
        if self.player.trapped > 0.0 {
            return Some(Prompt::Offer(language.pick("Kapanı zorla!", "Tug at the trap!")));
        } else if self.player.hidden.is_some() {
            return Some(Prompt::Offer(language.pick("Dışarı çık", "Come out")));
        } else if let Some(text) = self.finale.prompt(&self.player, language) {
            return Some(Prompt::Offer(text));
        }
        let aimed = self.aimed?;
        let hide = ctx.world.get::<HidingPlace>(aimed).ok().map(|_| Prompt::Offer(language.pick("Saklan", "Hide")));
        hide.or_else(|| self.puzzle.prompt(ctx, aimed, language))
            .or_else(|| self.neighbor.devices.prompt(aimed, &self.puzzle.inventory, language))
            .or_else(|| furniture::prompt(ctx, aimed, language).map(Prompt::Offer))
            .or_else(|| self.house.prompt(aimed, self.player.feet, language))
            .or_else(|| street::prompt(self.player.gaze(), language))
    }

    fn choose_slot(&mut self, ctx: &Context) {
        let chosen = &mut self.puzzle.inventory.chosen;
        let step = usize::from(ctx.input.pressed("next slot")) + 3 * usize::from(ctx.input.pressed("previous slot"));
        *chosen = SLOTS.into_iter().position(|slot| ctx.input.pressed(slot)).unwrap_or((*chosen + step) % SLOTS.len());
    }

    fn aim(&self, ctx: &Context) -> Option<Entity> {
        let filter = Filter::default().with_triggers().ignoring(self.player.entity);
        ctx.physics.cast_ray(self.player.gaze(), REACH, filter).map(|hit| hit.entity)
    }

    fn interact(&mut self, ctx: &mut Context) {
        let Self { player, happenings, house, puzzle, .. } = self;
        if player.trapped > 0.0 {
            return player.tug(happenings);
        } else if player.hidden.is_some() {
            player.come_out(ctx);
            return happenings.push(What::Hid.at(player.feet));
        } else if self.finale.interact(player, happenings) {
            return;
        }
        let Some(aimed) = self.aimed else { return };
        if let Ok(HidingPlace { inside, outside, yaw }) = ctx.world.get::<HidingPlace>(aimed).map(|place| *place) {
            player.hide(ctx, Hidden { inside, outside }, yaw);
            return happenings.push(What::Hid.at(outside));
        }
        // Each part answers only for its own things.
        let _ = puzzle.interact(ctx, aimed, happenings)
            || self.neighbor.devices.interact(ctx, aimed, &mut puzzle.inventory, happenings)
            || furniture::interact(ctx, aimed, happenings)
            || house.interact(ctx, aimed, player.feet, happenings);
    }

    fn use_held(&mut self, ctx: &mut Context) {
        let Some(item) = self.puzzle.inventory.held() else { return };
        if self.aimed.is_some_and(|aimed| self.puzzle.use_held(ctx, &mut self.house, aimed, &mut self.happenings)) {
            self.view.swing = 1.0;
        } else if item == Item::Torch {
            self.switch_torch();
        } else {
            let at = self.room_ahead(ctx, item, PLACE_WITHIN);
            self.happenings.extend(self.puzzle.release(ctx, at, Vec3::ZERO).map(|_| What::Placed.at(at)));
        }
    }

    fn throw(&mut self, ctx: &mut Context) {
        let Some(item) = self.puzzle.inventory.held() else { return };
        let at = self.room_ahead(ctx, item, THROW_FROM);
        let velocity = self.player.gaze().direction * THROW_SPEED + Vec3::Y * THROW_LIFT;
        self.happenings.extend(self.puzzle.release(ctx, at, velocity).map(|_| What::Threw.at(at)));
    }

    /// The farthest point along the gaze, up to `reach`, where the item is on this side of every wall.
    fn room_ahead(&self, ctx: &Context, item: Item, reach: f32) -> Vec3 {
        let (gaze, filter) = (self.player.gaze(), Filter::default().ignoring(self.player.entity));
        let radius = if item == Item::Box { 0.36 } else { 0.12 };
        gaze.at(ctx.physics.cast_sphere(gaze, radius, reach, filter).map_or(reach, |hit| hit.distance))
    }

    fn switch_torch(&mut self) {
        if self.puzzle.inventory.has(Item::Torch) {
            self.player.torch ^= true;
            self.happenings.push(What::Click.at(self.player.eye));
        }
    }
}
