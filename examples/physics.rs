//! Rigid bodies: a tower to knock down, a sign on a hinge, a pane 2 cm thick that stops the fastest ball, and a
//! trigger on the floor that counts fallen blocks. A ray cast aims each throw, and contacts make sparks and knocks.
//!
//! Click or tap to throw. C shows the colliders, and R builds the tower again.

use misket::{Result, prelude::*};

const EYE: Vec3 = vec3(0.0, 3.4, 10.0);
const HAND: Vec3 = vec3(0.6, 2.0, 8.0);
const THROW_SPEED: f32 = 17.0;
const MOST_BALLS: usize = 12;
const STOREYS: usize = 4;

/// A piece of the tower, and whether it has touched the floor's trigger.
struct Block(bool);

struct Gallery {
    ball: MeshHandle,
    pillar: MeshHandle,
    slab: MeshHandle,
    knock: SoundHandle,
    sign: Entity,
    pane: Entity,
    counter: Entity,
    balls: Vec<Entity>,
    outlines: bool,
}

impl Game for Gallery {
    fn new(ctx: &mut Context) -> Self {
        ctx.sky = Sky::new(Color::hex(0x3d7fe0), Color::hex(0x8cc8ff), Color::hex(0x2f62c0));
        let camera = Camera { fov: 0.7, ..Camera::default() };
        ctx.world.spawn((Transform::from(EYE).looking_at(vec3(0.0, 1.7, 0.0)), camera));
        ctx.world.spawn((Transform::at(-2.5, 3.0, 2.5).looking_at(Vec3::ZERO), Light::sun().reaching(22.0)));
        let mut fixed = |at: Vec3, mesh, material: Material| {
            let mesh = ctx.add_mesh(mesh);
            ctx.world.spawn((Transform::from(at), mesh, material, Body::fixed()))
        };
        let paint = |color| Material::color(Color::hex(color));
        let (beam, navy) = (|x, y, z| Mesh::bevelled_box(vec3(x, y, z), 0.04), paint(0x27325e));
        fixed(vec3(0.0, -0.22, -1.2), Mesh::cylinder(5.2, 0.4), paint(0xf7ead2));
        fixed(vec3(0.0, -0.1, -1.2), Mesh::cylinder(4.9, 0.2), paint(0x2aa79b).rough(0.8));
        fixed(vec3(0.0, 0.35, 0.0), Mesh::cylinder(0.28, 0.7), navy);
        fixed(vec3(0.0, 0.74, 0.0), beam(1.7, 0.12, 0.6), navy);
        for x in [-3.3, -1.7] {
            fixed(vec3(x, 1.4, 0.0), beam(0.14, 2.8, 0.14), navy);
        }
        fixed(vec3(-2.5, 2.8, 0.0), beam(1.9, 0.14, 0.18), navy);
        let glass = Material::glass(Color::hex(0xd8fbff).alpha(0.4));
        let pane = fixed(vec3(2.5, 1.45, 0.0), Mesh::cuboid(vec3(1.5, 2.6, 0.02)), glass);
        for side in [-1.0, 1.0] {
            fixed(vec3(2.5 + 0.77 * side, 1.4, 0.0), beam(0.08, 2.8, 0.1), paint(0xf7ead2));
            fixed(vec3(2.5, 1.43 + 1.35 * side, 0.0), beam(1.62, 0.09, 0.12), paint(0xf7ead2));
        }
        for x in [-4.0, 4.0] {
            fixed(vec3(x, 2.3, -3.6), beam(0.12, 4.6, 0.12), paint(0xf7ead2));
        }
        let flag = Mesh::extrusion(&[vec2(-0.25, 0.0), vec2(0.0, -0.55), vec2(0.25, 0.0)], 0.02);
        let flag = ctx.add_mesh(flag.expect("a triangle is a sound outline"));
        for (step, color) in (-7..=7).zip([0xf0453a, 0xffc533, 0xffffff].into_iter().cycle()) {
            let x = 0.53 * step as f32;
            let place = Transform::at(x, 3.7 + 0.05 * x * x, -3.6).rotated(Quat::from_rotation_z(0.1 * x));
            ctx.world.spawn((place, flag, paint(color)));
        }
        let counter =
            ctx.world.spawn((Transform::at(0.0, -2.0, 0.0), Collider::cuboid(vec3(80.0, 4.4, 80.0)), Trigger));

        // The rings are children without colliders, so they only ride along.
        let board = ctx.add_mesh(beam(1.2, 1.3, 0.08));
        let (hinge, body) = (Hinge::new(Vec3::Y * 0.7, Vec3::X), Body::dynamic().mass(30.0).damped(0.5, 0.5));
        let sign = ctx.world.spawn((Transform::at(-2.5, 2.0, 0.0), board, paint(0xffc533), body, hinge));
        for (radius, color) in [(0.48, 0xf0453a), (0.32, 0xffffff), (0.16, 0xf0453a)] {
            let ring = ctx.add_mesh(Mesh::cylinder(radius, 0.16 - radius / 8.0));
            let facing = Transform::IDENTITY.rotated(Quat::from_rotation_x(90_f32.to_radians()));
            ctx.world.spawn_child(sign, (facing, ring, paint(color))).expect("the sign exists");
        }
        let knock = [Tone::sine(260.0).glide(120.0).lasting(0.12), Tone::noise().band_pass(1400.0).lasting(0.04)];
        let gallery = Self {
            ball: ctx.add_mesh(Mesh::sphere(0.3)),
            pillar: ctx.add_mesh(beam(0.42, 0.52, 0.36)),
            slab: ctx.add_mesh(beam(1.55, 0.16, 0.5)),
            knock: ctx.audio.add(Sound::new(knock)),
            balls: Vec::new(),
            outlines: false,
            sign,
            pane,
            counter,
        };
        gallery.build_tower(ctx);
        gallery
    }

    fn update(&mut self, ctx: &mut Context) {
        if let Some(ray) = ctx.input.tapped().and_then(|point| ctx.ray_through(point)) {
            self.throw(ctx, ray);
        }
        for contact in ctx.physics.contacts().iter().filter(|contact| contact.began) {
            if let Some(visitor) = contact.other(self.counter) {
                if let Ok(Block(fallen)) = ctx.world.get_mut(visitor) {
                    *fallen = true;
                }
            } else if contact.speed > 1.0 {
                let (volume, pitch) = ((contact.speed / 10.0).min(1.0), ctx.rng.range(0.8..1.5));
                ctx.audio.play_with(self.knock, Playback { volume, pitch, range: 80.0, ..Playback::at(contact.point) });
                if contact.speed > 8.0 {
                    ctx.world.spawn((Transform::from(contact.point), sparks(ctx.physics.gravity)));
                }
            }
        }
        if ctx.ui.clicked("rebuild") || ctx.input.pressed(Key::KeyR) {
            self.build_tower(ctx);
        }
        self.outlines ^= ctx.ui.clicked("colliders") || ctx.input.pressed(Key::KeyC);
        if self.outlines {
            ctx.debug_colliders(Color::hex(0xff2fd0));
        }
    }

    fn ui(&self, ctx: &Context, ui: &mut Ui) {
        let ink = Color::hex(0x182044).alpha(0.8);
        ui.layer().padding(14.0, 14.0).along(Place::Spread).children(|ui| {
            ui.row().children(|ui| {
                ui.column().padding(14.0, 8.0).radius(14.0).fill(ink).click_through().children(|ui| {
                    ui.text(format_args!("{} / {} down", fallen(ctx), STOREYS * 4)).font(20.0, Weight::ExtraBold);
                    ui.text("Click or tap to throw").font(13.0, Weight::Regular);
                });
            });
            ui.row().gap(8.0).along(Place::End).children(|ui| {
                ui.button("colliders", "Colliders (C)").font(13.0, Weight::SemiBold).checked(self.outlines).fill(ink);
                ui.button("rebuild", "Rebuild (R)").font(13.0, Weight::SemiBold).fill(ink);
            });
        });
    }

    fn state(&self, ctx: &Context) -> Value {
        let place = |entity| ctx.world.global(entity).unwrap_or_default().position;
        let on_screen = |entity| ctx.project(place(entity)).map(|point| point.to_array());
        json!({
            "fallen": fallen(ctx),
            "swing": ctx.world.get::<Hinge>(self.sign).map_or(0.0, |hinge| hinge.angle()),
            "ball": self.balls.last().map(|&ball| place(ball).to_array()),
            "sign": on_screen(self.sign),
            "pane": on_screen(self.pane),
        })
    }
}

impl Gallery {
    fn build_tower(&self, ctx: &mut Context) {
        let old: Vec<_> = ctx.world.query::<(Entity, &Block)>().iter().map(|(block, _)| block).collect();
        for block in old {
            ctx.world.despawn(block).ok();
        }
        for storey in 0..STOREYS {
            let floor = 0.8 + 0.68 * storey as f32;
            let (cream, bright) = (Color::hex(0xfff3df), Color::hsl(345.0 + 20.0 * storey as f32, 0.92, 0.57));
            let pillars = [-0.52, 0.0, 0.52].map(|x| (Transform::at(x, floor + 0.26, 0.0), self.pillar, bright));
            for (place, mesh, color) in
                pillars.into_iter().chain([(Transform::at(0.0, floor + 0.6, 0.0), self.slab, cream)])
            {
                ctx.world.spawn((place, mesh, Material::color(color), Body::dynamic().mass(1.0), Block(false)));
            }
        }
    }

    /// Throws in the arc that lands on whatever the ray meets.
    fn throw(&mut self, ctx: &mut Context, ray: Ray) {
        let goal = ctx.physics.cast_ray(ray, 30.0, Filter::default()).map_or(ray.at(16.0), |hit| hit.point);
        let seconds = (goal.distance(HAND) / THROW_SPEED).max(0.1);
        let velocity = (goal - HAND) / seconds - ctx.physics.gravity * seconds / 2.0;
        let body = Body::dynamic().mass(8.0).bouncy(0.3).damped(0.0, 1.0).moving(velocity);
        let paint = Material::color(Color::hex(0x5b3df5)).rough(0.2);
        self.balls.push(ctx.world.spawn((Transform::from(HAND), self.ball, paint, body)));
        if self.balls.len() > MOST_BALLS {
            ctx.world.despawn(self.balls.remove(0)).ok();
        }
    }
}

fn fallen(ctx: &Context) -> usize {
    ctx.world.query::<&Block>().iter().filter(|block| block.0).count()
}

fn sparks(gravity: Vec3) -> Emitter {
    let (colors, speck) = ([Color::hex(0xffd24a), Color::hex(0xff4d12)], Speck::Streak);
    Emitter { speed: [2.0, 7.0], size: [0.06, 0.02], glow: 6.0, gravity, colors, speck, ..Emitter::burst(24, 0.6) }
}

fn main() -> Result {
    misket::run::<Gallery>("Physics")
}
