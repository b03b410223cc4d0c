//! Particles: streams for a campfire and a wisp's trail, and bursts for fireworks.
//!
//! An `Emitter` is a component, and the GPU works out every particle. Click or tap the sky for a firework.

use std::f32::consts::{PI, TAU};

use misket::{math::clouds, prelude::*};

const FIRE: Color = Color::hex(0xff8a30);
const WISP: Color = Color::hex(0x58e6ff);
const TICKS_BETWEEN_FIREWORKS: u64 = 50;
/// Metres from the camera.
const FIREWORK_DISTANCE: f32 = 26.0;

struct Camp {
    fire: Entity,
    wisp: Entity,
    launched: u32,
}

impl Game for Camp {
    fn new(ctx: &mut Context) -> Self {
        ctx.sky = Sky::NIGHT;
        (ctx.sky.fog, ctx.sky.ambient, ctx.picture.vignette) = (0.015, 1.0, 0.3);
        ctx.world.spawn((Transform::at(0.0, 1.5, 5.2).looking_at(Vec3::Y * 1.75), Camera::default()));
        build_camp(ctx);

        let hearth = Transform::at(0.0, 0.15, 0.0);
        for emitter in campfire() {
            ctx.world.spawn((hearth, emitter.warmed()));
        }
        let fire = ctx.world.spawn((Transform::at(0.0, 0.9, 0.0), Light::point(FIRE, 7.0, 14.0).with_shadows()));

        // Particles stay where they were thrown, so an emitter that moves leaves a trail.
        let trail = Emitter {
            speed: [0.0, 0.14],
            spread: PI,
            gravity: Vec3::NEG_Y * 0.12,
            size: [0.05, 0.015],
            colors: [WISP, Color::hex(0x7a4dff)],
            glow: 2.5,
            ..Emitter::stream(900.0, 2.0)
        };
        let (body, light) = (ctx.add_mesh(Mesh::sphere(0.05)), Light::point(WISP, 0.8, 4.0));
        let wisp = ctx.world.spawn((wisp_at(0.0), trail, body, Material::glowing(WISP, 20.0), light));
        Self { fire, wisp, launched: 0 }
    }

    fn update(&mut self, ctx: &mut Context) {
        let time = ctx.time();
        *ctx.world.get_mut(self.wisp).expect("the wisp lives") = wisp_at(time);
        let flicker = sin(11.0 * time) * sin(4.3 * time);
        ctx.world.get_mut::<Light>(self.fire).expect("the fire lives").intensity = 7.0 + flicker;

        if let Some(point) = ctx.input.tapped() {
            self.firework(ctx, point);
        }
        if ctx.ticks().is_multiple_of(TICKS_BETWEEN_FIREWORKS) {
            let side = [0.25, 0.7, 0.3, 0.75][self.launched as usize % 4];
            let share = vec2(side + ctx.rng.range(-0.05..0.05), ctx.rng.range(0.2..0.3));
            self.firework(ctx, share * ctx.size());
        }
    }

    fn ui(&self, _: &Context, ui: &mut Ui) {
        ui.layer().along(Place::End).across(Place::Center).padding(16.0, 16.0).children(|ui| {
            let caption = ui.text("Click or tap the sky for a firework").font(13.0, Weight::SemiBold);
            caption.padding(16.0, 8.0).radius(18.0).fill(Color::hex(0x0b1026).alpha(0.7)).click_through();
        });
    }

    fn state(&self, ctx: &Context) -> Value {
        json!({ "fireworks": self.launched, "emitters": ctx.world.query::<&Emitter>().iter().count() })
    }
}

impl Camp {
    /// A shell of streaks around a paler heart. A burst despawns itself when it is spent.
    fn firework(&mut self, ctx: &mut Context, point: Vec2) {
        let Some(ray) = ctx.ray_through(point) else { return };
        let center = ray.at(FIREWORK_DISTANCE);
        let place = Transform::at(center.x, center.y.max(3.0), center.z);
        let hue = 110.0 + 137.5 * self.launched as f32;
        for (count, speed, hue) in [(520, [8.5, 10.5], hue), (220, [1.0, 4.5], hue + 50.0)] {
            let sparks = Emitter {
                speed,
                gravity: Vec3::NEG_Y * 1.6,
                drag: 1.7,
                size: [0.13, 0.09],
                colors: [Color::hsl(hue, 1.0, 0.68), Color::hsl(hue + 20.0, 1.0, 0.58)],
                glow: 9.0,
                speck: Speck::Streak,
                ..Emitter::burst(count, 2.2)
            };
            ctx.world.spawn((place, sparks));
        }
        self.launched += 1;
    }
}

fn wisp_at(time: f32) -> Transform {
    Transform::at(2.1 * cos(1.5 * time), 0.85 + 0.5 * cos(1.5 * time + 1.2), 1.6 * sin(1.5 * time))
}

/// Smoke and mist cover what is behind them, and fade where they meet the ground. Flames and embers add light.
fn campfire() -> [Emitter; 4] {
    let smoke = Emitter {
        speed: [0.6, 0.9],
        spread: 0.15,
        gravity: vec3(0.1, 0.05, -0.1),
        swirl: 0.3,
        size: [0.4, 1.7],
        colors: [Color::hex(0x6b5048).alpha(0.25), Color::hex(0x59607a).alpha(0.2)],
        ..Emitter::stream(9.0, 6.0)
    };
    let mist = Emitter {
        speed: [0.0, 0.02],
        area: vec3(16.0, 0.0, 7.0),
        swirl: 0.3,
        size: [1.5, 2.5],
        colors: [Color::hex(0x56648c).alpha(0.1); 2],
        ..Emitter::stream(5.0, 8.0)
    };
    let flames = Emitter {
        speed: [0.3, 0.9],
        spread: 0.2,
        area: vec3(0.5, 0.1, 0.5),
        gravity: Vec3::Y * 1.6,
        swirl: 0.2,
        size: [0.45, 0.06],
        colors: [Color::hex(0xffa030), Color::hex(0xff3008)],
        glow: 0.9,
        ..Emitter::stream(170.0, 1.0)
    };
    let embers = Emitter {
        speed: [0.8, 2.0],
        area: vec3(0.4, 0.2, 0.4),
        drag: 0.5,
        swirl: 0.5,
        size: [0.025, 0.012],
        colors: [Color::hex(0xffc060), Color::hex(0xff4010)],
        glow: 12.0,
        speck: Speck::Streak,
        ..Emitter::stream(24.0, 2.8)
    };
    [smoke, mist, flames, embers]
}

/// Logs in a ring of stones, in a clearing among firs.
fn build_camp(ctx: &mut Context) {
    let matte = |color| Material::color(Color::hex(color)).rough(0.95);
    let [ground, log, stone] =
        [Mesh::plane(300.0), Mesh::capsule(0.07, 1.0), Mesh::bevelled_box(vec3(0.3, 0.22, 0.24), 0.09)]
            .map(|mesh| ctx.add_mesh(mesh));
    let lumps = Texture::bumps(128, 0.025, |uv| clouds(uv, UVec2::splat(5), 4));
    let soil = Material { normal_texture: Some(ctx.add_texture(lumps)), tiling: Vec2::splat(0.4), ..matte(0x5f6c48) };
    ctx.world.spawn((Transform::IDENTITY, ground, soil));
    for index in 0..13 {
        let (angle, tilt) = (index as f32 * TAU / 13.0, Quat::from_rotation_z(ctx.rng.range(-0.4..0.4)));
        let turn = Quat::from_rotation_y(angle);
        ctx.world.spawn((
            Transform::at(0.75 * sin(angle), 0.07, 0.75 * cos(angle)).rotated(turn * tilt),
            stone,
            matte(0x77757a),
        ));
        if index % 2 == 1 {
            let leaning = turn * Quat::from_rotation_x(-0.95);
            ctx.world.spawn((
                Transform::at(0.25 * sin(angle), 0.2, 0.25 * cos(angle)).rotated(leaning),
                log,
                matte(0x3a2416),
            ));
        }
    }
    let boughs =
        [(0.12, 0.0), (0.12, 0.4), (0.9, 0.35), (0.35, 1.2), (0.7, 1.15), (0.2, 1.95), (0.45, 1.9), (0.0, 2.8)];
    let fir = ctx.add_mesh(Mesh::lathe(&boughs.map(Vec2::from)).expect("the profile is sound"));
    for _ in 0..70 {
        let (angle, distance) = (ctx.rng.range(-1.5..1.5), ctx.rng.range(0.0..1.0));
        let spot = vec2(sin(angle), -cos(angle)) * (5.0 + 8.0 * cos(angle) * cos(angle) + 14.0 * distance);
        let place = Transform::at(spot.x, 0.0, spot.y).scaled(Vec3::splat(ctx.rng.range(0.9..1.5)));
        ctx.world.spawn((place, fir, matte(0x2c5a40)));
    }
}

fn main() -> misket::Result {
    misket::run::<Camp>("Particles")
}
