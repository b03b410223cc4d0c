//! Windows, whose panes break.

use misket::prelude::*;

use super::{
    GLASS,
    plan::{SILL, Spot, WALL, WINDOW_SIZE},
};
use crate::{
    happening::{Happening, What},
    kit::{Builder, Kit, palette::*, splinters, tilt},
};

/// A thing that strikes a pane faster than this breaks it, in m/s, and goes on through at the second speed.
const BREAKING_SPEED: f32 = 3.5;
const THROUGH_SPEED: f32 = 3.0;
const MIDDLE: f32 = SILL + WINDOW_SIZE.y / 2.0;
const PANE: Material = Material { emissive: Color::hex(0xff8c14), ..Material::glass(Color::hex(0xb8e4f0).alpha(0.12)) };
const PANE_GLOW: f32 = 0.4;
const SHARD: Material = Material::color(Color::hex(0xb8e4f0)).rough(0.1);

pub struct Window {
    pub spot: Spot,
    /// It is despawned when it breaks.
    pub pane: Entity,
    glass: Entity,
    broken: bool,
}

impl Window {
    pub(super) fn build(ctx: &mut Context, kit: &Kit, spot: Spot) -> Self {
        frame(&mut kit.at(ctx, spot.place()), spot);
        let place = spot.place().then(&Transform::at(0.0, MIDDLE, 0.0));
        let pane = ctx.world.spawn((place, Collider::cuboid(WINDOW_SIZE.extend(0.06)).layers(GLASS)));
        let mut b = kit.under(ctx, pane);
        let glass = b.slab(PANE, Vec3::ZERO, WINDOW_SIZE.extend(0.01)).entity;
        b.block(CREAM, Vec3::ZERO, [0.05, WINDOW_SIZE.y + 0.1, 0.05]).turn(0.0, 0.0, 2.0);
        b.block(CREAM, [0.0, 0.35, 0.0], [WINDOW_SIZE.x + 0.1, 0.05, 0.045]).turn(0.0, 0.0, -3.0);
        Self { spot, pane, glass, broken: false }
    }

    pub fn is_broken(&self) -> bool {
        self.broken
    }

    /// Whether someone could climb through.
    pub fn is_passable(&self) -> bool {
        self.broken
    }

    pub(super) fn glow(&self, ctx: &mut Context, on: bool) {
        if let Ok(material) = ctx.world.get_mut::<Material>(self.glass) {
            material.glow = PANE_GLOW * f32::from(on);
        }
    }

    pub(super) fn update(&mut self, ctx: &mut Context, kit: &Kit, happenings: &mut Vec<Happening>) {
        let blows = ctx.physics.contacts().iter().filter(|contact| !contact.trigger && contact.speed > BREAKING_SPEED);
        let mut strikers = blows.filter_map(|contact| contact.other(self.pane));
        let Some(thing) = strikers.find(|&thing| !self.broken && ctx.world.get::<Body>(thing).is_ok()) else { return };
        self.shatter(ctx, kit, happenings);

        // It has already bounced, so it is sent on its way again.
        let side = ctx.world.global(thing).map_or(0.0, |place| (place.position - self.spot.at).dot(self.spot.out));
        if let Ok(body) = ctx.world.get_mut::<Body>(thing) {
            body.velocity = self.spot.out * -side.signum() * THROUGH_SPEED;
        }
    }

    pub(super) fn shatter(&mut self, ctx: &mut Context, kit: &Kit, happenings: &mut Vec<Happening>) {
        let place = self.spot.place().then(&Transform::at(0.0, MIDDLE, 0.0));
        let colors = [SHARD.color.alpha(0.8), Color::hex(0x5a9cc8).alpha(0.6)];
        ctx.world.spawn((place, splinters(140, WINDOW_SIZE.extend(0.05), colors)));
        happenings.push(What::Glass.at(place.position));
        self.remove_pane(ctx, kit);
    }

    /// Leaves teeth of glass in the frame, and splinters on the floor.
    pub(super) fn remove_pane(&mut self, ctx: &mut Context, kit: &Kit) {
        self.broken = true;
        if ctx.world.despawn(self.pane).is_err() {
            return;
        }
        let (mut b, mut rng) = (kit.at(ctx, self.spot.place()), Rng::new(3));
        for tooth in 0..12 {
            let (up, length) = (if tooth % 2 == 0 { 1.0 } else { -1.0 }, rng.range(0.1..0.34));
            let at = [tooth as f32 * 0.115 - 0.63, MIDDLE - up * (WINDOW_SIZE.y - length) / 2.0, 0.0];
            b.cone(SHARD, at, [0.22, length, 0.012]).turn(0.0, 0.0, 90.0 - up * 90.0 + rng.range(-12.0..12.0));
            let fallen = [rng.range(-0.8..0.8), 0.025, rng.range(-1.0..-0.25)];
            b.cone(SHARD, fallen, [0.1, length * 0.7, 0.01]).turn(90.0, rng.range(0.0..360.0), 0.0);
        }
    }
}

fn frame(b: &mut Builder, spot: Spot) {
    let (half, top) = (WINDOW_SIZE.x / 2.0, SILL + WINDOW_SIZE.y);
    // No two are crooked in the same way.
    let lean = 4.0 * sin(spot.at.dot(vec3(1.3, 2.1, 0.7)) + 1.0);
    let curtain = [RED, MUSTARD, PLUM][(spot.at.length() * 3.0) as usize % 3];
    b.block(CREAM, [0.0, SILL - 0.04, 0.0], [WINDOW_SIZE.x + 0.5, 0.12, WALL + 0.2]);
    b.block(CREAM, [0.0, top + 0.06, 0.0], [WINDOW_SIZE.x + 0.6, 0.24, WALL + 0.16]).turn(0.0, 0.0, lean);
    b.pipe(BRASS, [-half - 0.4, top + 0.05, -0.22], [half + 0.4, top + 0.05, -0.22], 0.04);
    for side in [-1.0, 1.0] {
        let post = [0.16, WINDOW_SIZE.y + 0.1, WALL + 0.1];
        b.block(CREAM, [side * (half + 0.04), MIDDLE, 0.0], post).turn(0.0, 0.0, -side * 1.5);
        for fold in [0.0, 0.11, 0.22] {
            let (at, size) = ([side * (half + 0.06 + fold), MIDDLE, -0.21], [0.15, WINDOW_SIZE.y + 0.1, 0.1]);
            b.rod(curtain.mix(INK, fold), at, size).turn(0.0, 0.0, side * (4.0 - 16.0 * fold));
        }
        let askew = Transform::at(side * (half + 0.44), MIDDLE, 0.16);
        let mut shutter = b.group(askew.rotated(tilt(0.0, 0.0, lean - side * 4.0)));
        shutter.block(PLUM, Vec3::ZERO, [0.55, WINDOW_SIZE.y, 0.06]);
        for slat in -3..=3 {
            shutter
                .block(PLUM.mix(PINK, 0.3), [0.0, slat as f32 * 0.26, 0.03], [0.4, 0.16, 0.04])
                .turn(-18.0, 0.0, 0.0);
        }
    }
}
