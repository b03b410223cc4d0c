//! How his traps and cameras look.

use std::f32::consts::PI;

use misket::prelude::*;

use super::{CAMERA_ANGLE, CAMERA_RANGE, Kind, Site};
use crate::kit::{Builder, Kit, palette::*, tilt};

/// A layer that can be aimed at, but hides nothing.
const DEVICE: u32 = 1 << 8;
/// The radius of a trap's jaws, in metres.
const JAW: f32 = 0.36;
/// In degrees: how far a camera looks down, and to each side.
const DIP: f32 = 32.0;
const SWEEP: f32 = 18.0;
/// Its light while it waits, and while it has someone in view.
const WAITING: Color = Color::hex(0xff7a5a);
const ALARMED: Color = Color::hex(0xff1010);

pub struct Model {
    /// It has the collider.
    pub root: Entity,
    parts: Parts,
}

enum Parts {
    Trap { jaws: [Entity; 2] },
    Camera { head: Entity, lamp: Entity },
}

impl Model {
    pub fn spawn(ctx: &mut Context, kit: &Kit, site: Site) -> Self {
        let mut b = kit.at(ctx, Transform::from(site.place()).looking_at(site.place() + site.spot().out));
        let parts = match site.kind {
            Kind::Trap => trap(&mut b),
            Kind::Camera => camera(&mut b),
        };
        let root = b.root;
        match site.kind {
            Kind::Trap => ctx.world.insert(root, (Collider::cylinder(JAW, 0.3).layers(DEVICE), Trigger)),
            Kind::Camera => ctx.world.insert(root, (Collider::sphere(0.32).layers(DEVICE),)),
        }
        .ok();
        Self { root, parts }
    }

    /// Shuts the jaws, or leaves the camera dark and hanging.
    pub fn spend(&self, ctx: &mut Context) {
        match self.parts {
            Parts::Trap { jaws: [front, back] } => {
                turn(ctx, front, tilt(80.0, 0.0, 0.0));
                turn(ctx, back, tilt(80.0, 180.0, 0.0));
            }
            Parts::Camera { head, lamp } => {
                turn(ctx, head, tilt(-80.0, 25.0, 20.0));
                ctx.world.despawn(lamp).ok();
            }
        }
    }

    /// Pans a camera, and returns the way that it looks.
    pub fn sweep(&self, ctx: &mut Context, alarmed: bool) -> Vec3 {
        let Parts::Camera { head, lamp } = self.parts else { return Vec3::ZERO };
        turn(ctx, head, tilt(-DIP, SWEEP * (sin(ctx.time() * 0.8) - 0.6), 0.0));
        if let Ok(light) = ctx.world.get_mut::<Light>(lamp) {
            (light.color, light.intensity) = if alarmed { (ALARMED, 60.0) } else { (WAITING, 18.0) };
        }
        ctx.world.global(head).map_or(Vec3::ZERO, |place| place.forward())
    }
}

fn turn(ctx: &mut Context, joint: Entity, rotation: Quat) {
    if let Ok(place) = ctx.world.get_mut::<Transform>(joint) {
        place.rotation = rotation;
    }
}

fn trap(b: &mut Builder) -> Parts {
    let steel = Material::color(STEEL).rough(0.35);
    b.block(INK, [0.0, 0.025, 0.0], [2.0 * JAW + 0.3, 0.04, 0.07]);
    b.rod(Material::glowing(RED, 0.4), [0.0, 0.06, 0.0], [0.24, 0.03, 0.24]);
    for side in [-1.0, 1.0] {
        b.rod(BRASS, [side * (JAW + 0.06), 0.06, 0.0], [0.1, 0.12, 0.1]).turn(0.0, 0.0, 90.0);
    }
    let jaws = [0.0, 180.0].map(|yaw| {
        let mut jaw = b.group(Transform::at(0.0, 0.05, 0.0).rotated(tilt(4.0, yaw, 0.0)));
        let rim = |step: u8| Quat::from_rotation_y(PI * f32::from(step) / 7.0) * Vec3::X * JAW;
        for step in 0..7 {
            jaw.beam(INK, rim(step), rim(step + 1), 0.045);
            jaw.cone(steel, rim(step).midpoint(rim(step + 1)) + Vec3::Y * 0.07, [0.08, 0.13, 0.08]);
        }
        jaw.root
    });
    Parts::Trap { jaws }
}

fn camera(b: &mut Builder) -> Parts {
    b.rod(INK, [0.0, -0.15, 0.38], [0.22, 0.05, 0.22]).turn(90.0, 0.0, 0.0);
    b.pipe(STEEL, [0.0, -0.15, 0.38], [0.0, -0.1, 0.0], 0.05);
    b.ball(BRASS, [0.0, 0.2, 0.32], [0.26, 0.26, 0.14]);
    let mut head = b.group(Transform::IDENTITY);
    head.block(CREAM, [0.0, 0.0, 0.0], [0.26, 0.24, 0.46]);
    head.block(RED, [0.0, 0.14, -0.07], [0.31, 0.04, 0.58]);
    head.taper(INK, [0.0, 0.0, -0.28], [0.22, 0.12, 0.22]).turn(90.0, 0.0, 0.0);
    let mut lamp = head.group(Transform::at(0.0, 0.0, -0.36));
    lamp.ball(Material { shadow: false, ..Material::glowing(ALARMED, 4.0) }, [0.0, 0.0, 0.03], [0.13, 0.13, 0.06]);
    let (lamp, head) = (lamp.root, head.root);
    b.ctx.world.insert(lamp, (Light::spot(WAITING, 18.0, CAMERA_RANGE, 2.0 * CAMERA_ANGLE).with_beam(0.3),)).ok();
    Parts::Camera { head, lamp }
}
