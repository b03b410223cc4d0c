//! What the player sees by: the camera, the item in their hand, and the torch's beam. No rule depends on any of it.

use std::f32::consts::PI;

use misket::prelude::*;

use super::Player;
use crate::{
    chain::Item,
    holders::Puzzle,
    hud::look::is_narrow,
    kit::cast_no_shadow,
    preferences::{Dial, Preferences},
};

const TORCH: Light = Light::spot(Color::hex(0xffe9c4), 0.0, 13.0, 0.62).with_shadows().with_beam(0.14);
/// The torch is this strong when nothing is within so many metres.
const TORCH_INTENSITY: f32 = 42.0;
const TORCH_THROW: f32 = 7.0;
/// Where the held item is, from the eye. It is shrunk and near, inside the player's capsule, so no wall cuts it.
const HAND: Vec3 = vec3(0.105, -0.075, -0.18);
const HAND_SCALE: f32 = 0.24;
/// On an upright phone the thumbs' buttons are there. So it is held in the corner beside the inventory, this many pixels
/// from the edges, and this large.
const CORNER: Vec2 = vec2(38.0, 38.0);
const CORNER_PIXELS_PER_METRE: f32 = 210.0;
/// How far the head rises at each step, in metres.
const BOB: f32 = 0.035;

pub struct View {
    camera: Entity,
    hand: Entity,
    torch: Entity,
    dust: Entity,
    /// The item in view, and its model.
    shown: Option<(Item, Entity)>,
    /// From 0, out of sight, to 1.
    raised: f32,
    /// From 1, as a blow begins, to 0.
    pub swing: f32,
    /// From 0, standing, to 1, running.
    pace: f32,
}

impl View {
    pub fn spawn(ctx: &mut Context) -> Self {
        let camera = ctx.world.spawn((Transform::IDENTITY, Camera::default()));
        let mut child = |parent, place| ctx.world.spawn_child(parent, (place,)).expect("the parent was just spawned");
        let hand = child(camera, Transform::from(HAND));
        // Held low and to one side, so that its beam and its shadows can be seen.
        let torch = child(camera, Transform::at(0.14, -0.14, -0.2).looking_at(vec3(0.0, -0.1, -6.0)));
        let dust = child(torch, Transform::at(0.0, 0.0, -2.4));
        let drift = Emitter { speed: [0.01, 0.04], spread: PI, swirl: 0.1, ..Emitter::stream(120.0, 3.0) };
        let motes = Emitter { area: vec3(1.2, 1.2, 3.5), size: [0.006; 2], glow: 1.3, lit: true, flow: 0.0, ..drift };
        ctx.world.insert(torch, (TORCH,)).and(ctx.world.insert(dust, (motes,))).ok();
        Self { camera, hand, torch, dust, shown: None, raised: 0.0, swing: 0.0, pace: 0.0 }
    }

    /// Puts the camera somewhere that the mouse doesn't turn it.
    pub fn film(&self, ctx: &mut Context, place: Transform, fov: f32) {
        ctx.world.insert(self.camera, (place, Camera { fov, far: 400.0, ..Camera::default() })).ok();
    }

    /// Moves a filming camera `share` of the way to `goal`. With reduced motion it cuts there instead.
    pub fn glide(ctx: &Context, from: Transform, goal: Transform, share: f32) -> Transform {
        if ctx.settings().reduced_motion { goal } else { from.mix(&goal, share) }
    }

    /// Keeps frames from showing the camera on its way to where it has just been put.
    pub fn cut(&self, ctx: &mut Context) {
        ctx.world.snap(self.camera);
    }

    /// Says whether frames may turn the view ahead of the tick, which is wrong while the game isn't turning it.
    pub fn set_mouse_look(&self, ctx: &mut Context, on: bool) {
        if let Ok(camera) = ctx.world.get_mut::<Camera>(self.camera) {
            camera.mouse_look = on;
        }
    }

    /// Looks out of the player's eyes.
    pub fn follow(&mut self, ctx: &mut Context, player: &Player, preferences: &Preferences) {
        self.pace = self.pace.lerp(player.velocity.with_y(0.0).length() / super::RUN_SPEED, 0.12);
        let sway = if preferences.head_bob && !ctx.settings().reduced_motion { self.pace } else { 0.0 };
        let stride = sin(player.steps * PI);
        let eye = player.eye + Vec3::Y * BOB * sway * stride.abs();
        let fov = (preferences.get(Dial::FieldOfView) as f32 + 5.0 * sway * sway).to_radians();
        self.film(ctx, Transform::from(eye).rotated(player.rotation()), fov);
        self.set_mouse_look(ctx, !preferences.invert);

        self.raised = self.raised.lerp(1.0, 0.2);
        self.swing = (self.swing - TICK / 0.3).max(0.0);
        let blow = sin(self.swing * PI);
        let shift = vec3(0.006 * stride * sway - 0.04 * blow, 0.1 * (self.raised - 1.0), -0.03 * blow);
        let is_bulky = matches!(self.shown, Some((Item::Box | Item::Trap, _)));
        let (rest, scale) = hand(ctx, fov);
        let turn = Quat::from_rotation_y(0.08) * Quat::from_rotation_x(0.1 - 0.9 * blow);
        let place =
            Transform::from(rest + shift).rotated(turn).scaled(Vec3::splat(if is_bulky { scale / 2.0 } else { scale }));
        ctx.world.insert(self.hand, (place,)).ok();
        self.shine(ctx, player);
    }

    /// Starts whatever gesture goes with this tick's happenings.
    pub fn react(&mut self, _happenings: &[crate::happening::Happening]) {}

    /// Leans, or looks through the keyhole of the door that is aimed at, while the player asks to.
    pub fn peek(&mut self, _ctx: &Context, _player: &Player, _house: &crate::house::House, _aimed: Option<Entity>) {}

    /// Shows this item in the hand, or none.
    pub fn hold(&mut self, ctx: &mut Context, puzzle: &Puzzle, item: Option<Item>) {
        if self.shown.map(|(shown, _)| shown) == item {
            return;
        }
        if let Some((_, model)) = self.shown {
            ctx.world.despawn(model).ok();
        }
        self.shown = item.map(|item| (item, puzzle.show(ctx, item, self.hand)));
        self.raised = 0.0;
        cast_no_shadow(&mut ctx.world, self.hand);
    }

    /// The torch dims near a wall, as an eye would adapt, or all that it lit there would be white.
    fn shine(&self, ctx: &mut Context, player: &Player) {
        let hit = ctx.physics.cast_ray(player.gaze(), TORCH_THROW, Filter::default().ignoring(player.entity));
        let share = hit.map_or(1.0, |hit| (hit.distance / TORCH_THROW).max(0.15));
        if let Ok(light) = ctx.world.get_mut::<Light>(self.torch) {
            light.intensity = light.intensity.lerp(TORCH_INTENSITY * share * share, 0.15) * f32::from(player.torch);
        }
        if let Ok(dust) = ctx.world.get_mut::<Emitter>(self.dust) {
            dust.flow = f32::from(player.torch);
        }
    }
}

/// Where the held item rests, from the eye, and its scale.
fn hand(ctx: &Context, fov: f32) -> (Vec3, f32) {
    let aspect = ctx.size().x / ctx.size().y;
    if aspect < 1.0 && is_narrow(ctx) {
        // The field of view spans the window's shorter side.
        let per_pixel = -2.0 * HAND.z * misket::math::tan(fov / 2.0) / ctx.size().x;
        let corner = (ctx.size() / 2.0 - CORNER) * vec2(per_pixel, -per_pixel);
        return (corner.extend(HAND.z), CORNER_PIXELS_PER_METRE * per_pixel);
    }
    // The narrower the window, the further the hand comes in towards the middle.
    let inward = (aspect * 0.7).clamp(0.6, 1.0);
    (HAND.with_x(HAND.x * inward), HAND_SCALE * inward)
}
