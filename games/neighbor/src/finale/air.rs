//! The evening gives way to the basement's fog as the player goes down, and the fog to lamplight.

use misket::math::smoothstep;
use misket::prelude::*;

use crate::house::plan::CELLAR;

const DARK: Sky = filled(0x133848, 0.45, 0.1);
const LIT: Sky = filled(0x70486a, 0.5, 0.03);

const fn filled(rgb: u32, ambient: f32, fog: f32) -> Sky {
    let mut sky = Sky::new(Color::hex(rgb), Color::hex(rgb), Color::hex(rgb));
    (sky.ambient, sky.fog) = (ambient, fog);
    sky
}

pub(super) struct Air {
    /// The sky to give back.
    dusk: Sky,
    /// The moon and the lamps above, with their intensities, while they are put out. None reaches the basement, and
    /// their shadows would be drawn again at each move of a toy.
    doused: Vec<(Entity, f32)>,
}

impl Air {
    pub fn new(ctx: &Context) -> Self {
        Self { dusk: ctx.sky, doused: Vec::new() }
    }

    /// `height` is that of the player's feet, and `lit` goes from 0 to 1 as the lamps come on.
    pub fn fill(&mut self, ctx: &mut Context, height: f32, lit: f32) {
        ctx.sky = mix(self.dusk, mix(DARK, LIT, lit), smoothstep(-0.2, CELLAR / 2.0, height));
        if height > CELLAR + 0.3 {
            self.doused.drain(..).for_each(|(light, intensity)| set_intensity(ctx, light, intensity));
        } else if self.doused.is_empty() {
            for (entity, light) in &mut ctx.world.query::<(Entity, &Light)>() {
                if light.shadows && ctx.world.global(entity).is_ok_and(|place| place.position.y >= 0.0) {
                    self.doused.push((entity, light.intensity));
                }
            }
            self.doused.iter().for_each(|&(light, _)| set_intensity(ctx, light, 0.0));
        }
    }
}

fn set_intensity(ctx: &mut Context, light: Entity, intensity: f32) {
    if let Ok(light) = ctx.world.get_mut::<Light>(light) {
        light.intensity = intensity;
    }
}

fn mix(mut sky: Sky, other: Sky, t: f32) -> Sky {
    if t > 0.0 {
        (sky.zenith, sky.horizon) = (sky.zenith.mix(other.zenith, t), sky.horizon.mix(other.horizon, t));
        sky.ground = sky.ground.mix(other.ground, t);
        (sky.ambient, sky.fog) = (sky.ambient.lerp(other.ambient, t), sky.fog.lerp(other.fog, t));
    }
    sky
}
