//! Vaulting: a jump at a table, a sofa or an open window's sill swings the player over it. Lengths are metres.

use std::f32::consts::PI;

use misket::prelude::*;

use super::{CROUCHING, Player, RADIUS, STANDING, Wish};
use crate::happening::{Happening, What};

/// The obstacle is this near, at the height of the knee. It is no higher than the chest.
const NEAR: f32 = 1.0;
const KNEE: f32 = 0.4;
const CHEST: f32 = 1.45;
/// The places where they may land are this far ahead.
const LANDINGS: [f32; 5] = [1.4, 1.7, 2.0, 2.3, 2.6];
/// In m/s.
const SPEED: f32 = 4.2;
/// How far the eyes rise on the way.
const LIFT: f32 = 0.25;

#[derive(Clone, Copy)]
pub struct Vault {
    from: Vec3,
    to: Vec3,
    /// From 0 to 1.
    done: f32,
}

impl Player {
    /// Begins or goes on with a vault, and says whether there is one. The player has no body meanwhile.
    pub(super) fn swing_over(&mut self, ctx: &mut Context, wish: Wish, happenings: &mut Vec<Happening>) -> bool {
        if self.vault.is_none() && wish.jump && wish.direction.y > 0.5 && self.trapped == 0.0 {
            self.vault = self.landing(ctx).map(|to| Vault { from: self.feet, to, done: 0.0 });
            if self.vault.is_some() {
                ctx.world.remove::<Character>(self.entity).ok();
                happenings.push(What::Vaulted.at(self.feet));
            }
        }
        let Some(Vault { from, to, done }) = &mut self.vault else { return false };
        *done = (*done + TICK * SPEED / from.distance(*to)).min(1.0);
        (self.feet, self.velocity) = (from.lerp(*to, *done), (*to - *from).normalize() * SPEED);
        self.eye = self.feet + Vec3::Y * (STANDING - super::EYE_BELOW_CROWN + LIFT * sin(*done * PI));
        if *done == 1.0 {
            let (pitch, walk) = (self.pitch, self.velocity);
            self.put(ctx, self.feet, self.yaw);
            self.pitch = pitch;
            ctx.world.get_mut::<Character>(self.entity).into_iter().for_each(|body| body.walk = walk);
        }
        true
    }

    /// Free floor on the far side of what is ahead, if that is low and fixed, and there is room above it.
    fn landing(&self, ctx: &Context) -> Option<Vec3> {
        ctx.world.get::<Character>(self.entity).ok().filter(|body| body.is_grounded() && !self.crouched)?;
        let (ahead, filter) = (Quat::from_rotation_y(self.yaw) * Vec3::NEG_Z, Filter::default().ignoring(self.entity));
        let at_height = |height| Ray::new(self.feet + Vec3::Y * height, ahead);
        let obstacle = ctx.physics.cast_ray(at_height(KNEE), NEAR, filter).filter(|hit| hit.normal.y < 0.3)?;
        if ctx.world.get::<crate::items::Loose>(obstacle.entity).is_ok() {
            return None;
        }
        let over = ctx.physics.cast_sphere(at_height(CHEST + 0.15), 0.2, LANDINGS[4] + RADIUS, filter);
        let room = over.map_or(f32::MAX, |hit| hit.distance - RADIUS);
        let beyond = LANDINGS.into_iter().filter(|&far| far > obstacle.distance + RADIUS && far < room);
        beyond.map(|far| self.feet + ahead * far).find(|&place| {
            // From above, so that it begins in the open and meets whatever is there, or else the floor.
            let down = Ray::new(place + Vec3::Y * (CHEST + 0.15), Vec3::NEG_Y);
            let hit = ctx.physics.cast_sphere(down, RADIUS, CHEST + CROUCHING, filter);
            hit.is_some_and(|hit| (down.at(hit.distance).y - RADIUS - place.y).abs() < 0.1)
        })
    }
}
