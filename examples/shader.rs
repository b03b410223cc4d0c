//! A material of your own: `lava.wgsl` says what the surface is, and the engine lights, shadows and fogs it.
//!
//! Run a debug build from the repository's root, edit `examples/lava.wgsl` and save: the picture changes at once.

use std::f32::consts::TAU;

use misket::prelude::*;

const HEAT: Color = Color::hex(0xff7028);

struct Forge {
    camera: Entity,
}

impl Game for Forge {
    fn new(ctx: &mut Context) -> Self {
        // The name is the file's path, which is how a debug build knows what to watch.
        let lava = ctx.add_shader("examples/lava.wgsl", include_str!("lava.wgsl")).expect("the shader compiles");
        let basalt = Material::color(Color::hex(0x46424c)).rough(0.55);
        let molten = Material { shader: Some(lava), ..Material::color(Color::hex(0x2e2a30)).rough(0.6) };
        let (ball, pool) = (ctx.add_mesh(Mesh::sphere(1.25)), ctx.add_mesh(Mesh::cylinder(3.4, 0.1)));
        ctx.world.spawn((Transform::at(0.0, 1.85, 0.0), ball, molten));
        ctx.world.spawn((Transform::IDENTITY, pool, molten));

        // A glowing surface lights nothing else, so a lamp stands in for it.
        ctx.world.spawn((Transform::at(0.0, 2.6, 0.0), Light::point(HEAT, 20.0, 12.0)));
        let moon = Light::sun().colored(Color::hex(0x9db8ff), 1.1).reaching(25.0);
        ctx.world.spawn((Transform::at(-3.0, 4.0, 1.0).looking_at(Vec3::ZERO), moon));
        ctx.sky = Sky::new(Color::hex(0x171a33), Color::hex(0x3a1c22), Color::hex(0x7a2c14));
        (ctx.sky.fog, ctx.picture.vignette) = (0.03, 0.5);
        build_crater(ctx, basalt);
        Self { camera: ctx.world.spawn((viewpoint(0.0), Camera { fov: 0.75, ..Camera::default() })) }
    }

    fn update(&mut self, ctx: &mut Context) {
        *ctx.world.get_mut(self.camera).expect("the camera lives") = viewpoint(ctx.time());
    }

    fn ui(&self, _: &Context, ui: &mut Ui) {
        ui.layer().along(Place::End).across(Place::Center).padding(16.0, 16.0).children(|ui| {
            let caption = ui.text("A debug build reloads lava.wgsl on save");
            let caption = caption.font(13.0, Weight::SemiBold).highlight("lava.wgsl", Color::hex(0xffb066));
            caption.align(Align::Center).padding(16.0, 8.0).radius(18.0).fill(Color::hex(0x0b1026).alpha(0.92));
        });
    }
}

fn viewpoint(time: f32) -> Transform {
    let angle = 0.4 * sin(0.2 * time);
    Transform::at(6.8 * sin(angle), 3.2, 6.8 * cos(angle)).looking_at(Vec3::Y * 1.2)
}

/// Six-sided columns around the pool, which rise towards the back.
fn build_crater(ctx: &mut Context, basalt: Material) {
    let hexagon: [Vec2; 6] = std::array::from_fn(|corner| Vec2::from_angle(corner as f32 * TAU / 6.0) * 0.44);
    let column = ctx.add_mesh(Mesh::extrusion(&hexagon, 8.0).expect("the outline doesn't cross itself"));
    let upright = Quat::from_rotation_x(TAU / 4.0);
    for (across, along) in (-16..=16).flat_map(|across| (-11..8).map(move |along| (across, along))) {
        let spot = vec2(0.69 * across as f32, 0.8 * along as f32 + 0.4 * (across & 1) as f32);
        let out = spot.length() - 2.9;
        if out > 0.0 {
            let slope = (0.25 - 0.06 * spot.y).max(0.0);
            let top = (0.1 + ctx.rng.range(0.0..0.3) + out * slope * ctx.rng.range(0.7..1.1)).min(7.0);
            ctx.world.spawn((Transform::at(spot.x, top - 4.0, spot.y).rotated(upright), column, basalt));
        }
    }
}

fn main() -> misket::Result {
    misket::run::<Forge>("Shader")
}
