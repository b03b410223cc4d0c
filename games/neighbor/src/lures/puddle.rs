//! The water that runs out of the sink and across the kitchen floor.

use misket::prelude::*;
use serde::{Deserialize, Serialize};

use super::{kinds::ticks, look::UNSEEN, models::WATER};
use crate::kit::{Kit, place, tilt};

/// Where the water lands, and the middle and the radius of the pool when it is whole, in metres. It then lies across
/// the ways between all three of the kitchen's doors.
const SOURCE: Vec3 = vec3(6.1, 0.0, -5.25);
const MIDDLE: Vec3 = vec3(5.55, 0.0, -3.75);
const RADIUS: f32 = 1.6;
/// The seconds that it takes to spread, and to dry once the tap is shut. It shrinks at the end as fast as it grew.
const SPREAD_SECONDS: f32 = 8.0;
const DRY_SECONDS: f32 = 60.0;

/// Both are in ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Water {
    spread: u32,
    dry_in: u32,
}

pub struct Puddle {
    pub water: Water,
    model: Entity,
}

impl Puddle {
    pub fn build(ctx: &mut Context, kit: &Kit) -> Self {
        let mut b = kit.at(ctx, Transform::from(SOURCE).scaled(UNSEEN));
        // Its radius is 1. The tiles show through it, and splashes give it a shore.
        let pool = Material { color: Color::hex(0x1c9cc8).alpha(0.82), ..WATER };
        b.rod(pool, [0.0, 0.008, 0.0], [1.86, 0.012, 1.86]);
        for splash in (0..13).map(|splash| splash as f32) {
            let width = 0.4 + 0.16 * sin(splash * 2.4);
            let at = tilt(0.0, splash * 137.5, 0.0) * vec3(0.0, 0.004, 1.06 - width * 0.55);
            b.rod(pool, at, [width, 0.008, width]);
        }
        let ripple = Material { color: Color::hex(0xd0ecf8), ..WATER };
        for (x, z, width) in [(0.28, -0.68, 0.3), (0.28, -0.68, 0.14), (-0.4, 0.1, 0.16), (0.3, 0.45, 0.12)] {
            b.ring(ripple, [x, 0.016, z], [width, 0.004, width]);
        }
        Self { water: Water::default(), model: b.root }
    }

    pub fn covers(&self, feet: Vec3) -> bool {
        let (middle, radius) = self.circle();
        feet.y.abs() < 0.2 && (feet - middle).with_y(0.0).length() < radius
    }

    pub fn update(&mut self, ctx: &mut Context, is_running: bool, is_overflowing: bool) {
        let dry_in = if is_running { ticks(DRY_SECONDS) } else { self.water.dry_in.saturating_sub(1) };
        self.restore(ctx, Water { spread: self.water.spread + u32::from(is_overflowing), dry_in });
    }

    pub fn restore(&mut self, ctx: &mut Context, water: Water) {
        let dry_in = water.dry_in.min(ticks(DRY_SECONDS));
        let spread = water.spread.min(ticks(SPREAD_SECONDS)).min(dry_in);
        if std::mem::replace(&mut self.water, Water { spread, dry_in }).spread != spread {
            let (middle, radius) = self.circle();
            let scale = if spread == 0 { UNSEEN } else { vec3(radius, 1.0, radius) };
            place(&mut ctx.world, self.model, Transform::from(middle).scaled(scale));
        }
    }

    /// Its middle and its radius. Its area grows steadily.
    fn circle(&self) -> (Vec3, f32) {
        let share = (self.water.spread as f32 / ticks(SPREAD_SECONDS) as f32).sqrt();
        (SOURCE.lerp(MIDDLE, share), RADIUS * share)
    }
}
