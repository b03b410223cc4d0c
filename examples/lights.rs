//! Three hundred moving lights. A pixel pays only for those that reach it, so keep each one's range short.
//!
//! A bulb is a glowing mesh on its light's entity, and bloom gives it a halo. There are no controls.

use std::f32::consts::TAU;

use misket::prelude::*;

const COUNT: usize = 300;
/// Of the disc that the lights fill, in metres.
const RADIUS: f32 = 11.0;
/// Steps of this angle never line up, so they fill a disc evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;
/// Metres between the rings of pillars. The lights circle in the lanes between them.
const LANE: f32 = 1.375;

/// A light's way round the middle.
struct Orbit {
    radius: f32,
    start: f32,
    /// Radians a second.
    speed: f32,
}

impl Orbit {
    fn at(&self, time: f32) -> Transform {
        let angle = self.start + self.speed * time;
        Transform::at(self.radius * cos(angle), 0.42 + 0.15 * sin(time + 5.0 * self.start), self.radius * sin(angle))
    }
}

struct Festival {
    camera: Entity,
}

impl Game for Festival {
    fn new(ctx: &mut Context) -> Self {
        ctx.sky = Sky::NIGHT;
        (ctx.sky.fog, ctx.sky.ambient) = (0.006, 1.6);
        (ctx.picture.bloom, ctx.picture.vignette) = (1.6, 0.3);
        let camera = ctx.world.spawn((viewpoint(ctx), Camera { fov: 0.75, ..Camera::default() }));
        build_plaza(ctx);

        let bulb = ctx.add_mesh(Mesh::sphere(0.075));
        for index in 0..COUNT {
            let out = ((index as f32 + 0.5) / COUNT as f32).sqrt();
            let lane = (out * RADIUS / LANE).floor();
            let radius = (lane + 0.5) * LANE + ctx.rng.range(-0.3..0.3);
            let way = if lane % 2.0 == 0.0 { 1.0 } else { -1.0 };
            let orbit = Orbit { radius, start: index as f32 * GOLDEN_ANGLE, speed: way * 0.7 / (radius + 1.0) };
            let color = Color::hsl(410.0 - 250.0 * out * out + ctx.rng.range(-35.0..35.0), 1.0, 0.58);
            ctx.world.spawn((
                orbit.at(0.0),
                orbit,
                Light::point(color, 0.46, 1.6),
                bulb,
                Material::glowing(color, 12.0),
            ));
        }
        Self { camera }
    }

    fn update(&mut self, ctx: &mut Context) {
        let time = ctx.time();
        for (place, orbit) in ctx.world.query_mut::<(&mut Transform, &Orbit)>() {
            *place = orbit.at(time);
        }
        *ctx.world.get_mut(self.camera).expect("the camera lives") = viewpoint(ctx);
    }

    fn ui(&self, _: &Context, ui: &mut Ui) {
        ui.layer().across(Place::Center).padding(16.0, 16.0).children(|ui| {
            let caption = ui.text(format_args!("{COUNT} moving point lights")).font(13.0, Weight::SemiBold);
            caption.padding(16.0, 8.0).radius(18.0).fill(Color::hex(0x0b1026).alpha(0.7));
        });
    }
}

/// The whole disc is in view: from low down in a wide window, and from above in a tall one.
fn viewpoint(ctx: &Context) -> Transform {
    if ctx.size().x > 1.4 * ctx.size().y {
        Transform::at(0.0, 10.0, 18.0).looking_at(Vec3::Z * 3.2)
    } else {
        Transform::at(0.0, 28.0, 15.0).looking_at(Vec3::ZERO)
    }
}

/// Rings of pale pillars that rise towards the middle, for the lights to colour.
fn build_plaza(ctx: &mut Context) {
    let floor = ctx.add_mesh(Mesh::plane(400.0));
    ctx.world.spawn((Transform::IDENTITY, floor, Material::color(Color::hex(0x62667a)).rough(0.35)));
    let pillar = ctx.add_mesh(Mesh::bevelled_box(vec3(0.4, 4.0, 0.4), 0.06));
    for ring in 0..=8 {
        let (radius, count) = (ring as f32 * LANE, (5 * ring).max(1));
        for index in 0..count {
            let height = 0.35 + 3.2 / (1.0 + 0.12 * radius * radius) + ctx.rng.range(0.0..0.3);
            let turn = Quat::from_rotation_y(index as f32 / count as f32 * TAU + radius);
            let place = turn * vec3(radius, height - 2.0, 0.0);
            let place = Transform::at(place.x, place.y, place.z).rotated(turn);
            ctx.world.spawn((place, pillar, Material::color(Color::hex(0xe8e8f0))));
        }
    }
}

fn main() -> misket::Result {
    misket::run::<Festival>("Lights")
}
