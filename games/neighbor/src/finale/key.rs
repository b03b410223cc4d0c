//! Where the great key is: on its plinth, in the player's hand, or in his back.

use std::f32::consts::{FRAC_PI_2, PI};

use misket::math::smoothstep;
use misket::prelude::*;

use super::workshop::{ORIGIN, PLINTH};
use super::{Finale, KEY_TURNS, Stage, TURN_SECONDS};
use crate::figure::pieces::turn;
use crate::kit;
use crate::player::Player;

impl Finale {
    /// The key goes from the player's left hand into his back, where it stays and turns.
    pub(super) fn place_key(&mut self, ctx: &mut Context, keyhole: Transform, player: &Player) {
        self.keyhole = keyhole.position;
        let in_hand = Transform::at(-0.38, -0.42, -0.55).rotated(turn(vec3(-1.75, 0.3, 0.0))).scaled(Vec3::splat(0.5));
        let in_hand = player.head().then(&in_hand);
        let wound = |turns: f32| keyhole.then(&Transform::IDENTITY.rotated(Quat::from_rotation_z(-turns * PI)));
        let place = match self.stage {
            Stage::Upstairs | Stage::Dark => return,
            Stage::Descending | Stage::Pleading | Stage::Stopped(0) => in_hand,
            Stage::Stopped(1) => {
                in_hand.mix(&wound(smoothstep(0.25, TURN_SECONDS, self.seconds)), smoothstep(0.0, 0.25, self.seconds))
            }
            Stage::Stopped(turns) => wound(f32::from(turns - 1) + smoothstep(0.0, TURN_SECONDS, self.seconds)),
            Stage::Waking | Stage::Won => wound(f32::from(KEY_TURNS) - self.awake() / 2.0),
        };
        kit::place(&mut ctx.world, self.key, place);
    }
}

/// It stands on its bit, with its bow towards the stairs.
pub fn key_on_plinth() -> Transform {
    Transform::from(ORIGIN + PLINTH + Vec3::Y * 1.08).rotated(turn(Vec3::X * -FRAC_PI_2)).scaled(Vec3::splat(1.5))
}
