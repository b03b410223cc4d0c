//! Parents, children, tweens and two-bone IK. Each moon rides on a planet, which rides on a turning arm, so only the
//! arms are ever moved. The lamp reaches for a target that is the child of one planet.
//!
//! Click, tap or press Space to send the lamp to the next planet.

use std::f32::consts::FRAC_PI_2;

use misket::{Result, prelude::*, scene::ik};

/// Colour, radius, distance from the sun, and radians a second.
const PLANETS: [(u32, f32, f32, f32); 3] =
    [(0x2f9bff, 0.21, 1.15, 0.45), (0xd9a6ff, 0.26, 1.75, 0.28), (0xff5d47, 0.13, 0.66, 0.8)];
const SHOULDER: Vec3 = vec3(-2.2, 0.35, -1.7);
const BONE: f32 = 2.6;
const OVERHEAD: Transform = Transform::at(0.0, 1.35, 0.0);
const BRASS: Material = Material { metallic: 0.6, ..Material::color(Color::hex(0xf5bd5a)).rough(0.35) };

/// Radians a second about the entity's own Y axis.
struct Spin(f32);

struct Orrery {
    planets: Vec<Entity>,
    followed: usize,
    target: Entity,
    /// Shoulder, elbow and hand.
    arm: [Entity; 3],
}

impl Game for Orrery {
    fn new(ctx: &mut Context) -> Self {
        let mut orrery = Self::build(ctx).expect("every parent exists");
        // So that the lamp is in place in the first frame.
        orrery.update(ctx);
        orrery
    }

    fn update(&mut self, ctx: &mut Context) {
        self.step(ctx).expect("nothing is despawned");
    }

    fn ui(&self, _: &Context, ui: &mut Ui) {
        ui.layer().padding(14.0, 14.0).across(Place::Center).children(|ui| {
            let caption = ui.text("Click, tap or Space: light the next planet").font(13.0, Weight::SemiBold);
            caption.padding(14.0, 7.0).radius(16.0).fill(Color::hex(0x10142b).alpha(0.7)).click_through();
        });
    }

    fn state(&self, ctx: &Context) -> Value {
        let place = |entity| ctx.world.global(entity).ok().map(|place| place.position.to_array());
        let (hand, target, planet) = (place(self.arm[2]), place(self.target), place(self.planets[self.followed]));
        json!({ "followed": self.followed, "hand": hand, "target": target, "planet": planet })
    }
}

impl Orrery {
    fn build(ctx: &mut Context) -> Result<Self> {
        (ctx.sky, ctx.picture.vignette) =
            (Sky::new(Color::hex(0x7a86c8), Color::hex(0x3d3576), Color::hex(0x191838)), 0.4);
        ctx.sky.ambient = 1.2;
        let camera = Camera { fov: 0.64, ..Camera::default() };
        ctx.world.spawn((Transform::at(0.0, 3.7, 8.0).looking_at(vec3(0.0, 1.12, 0.0)), camera));
        let moonlight = Light::sun().colored(Color::hex(0xe0e4ff), 0.7).reaching(16.0);
        ctx.world.spawn((Transform::at(2.0, 3.0, 2.5).looking_at(Vec3::ZERO), moonlight));

        // Unit shapes, which each entity scales to its own size.
        let (ball, rod) = (ctx.add_mesh(Mesh::sphere(1.0)), ctx.add_mesh(Mesh::cylinder(1.0, 1.0)));
        let upright = |y, radius, height| Transform::at(0.0, y, 0.0).scaled(vec3(radius, height, radius));
        let sized = |radius| Transform::IDENTITY.scaled(Vec3::splat(radius));
        let table = ctx.add_mesh(Mesh::cylinder(2.55, 0.2));
        ctx.world.spawn((Transform::at(0.0, -0.1, 0.0), table, Material::color(Color::hex(0x1f3566))));
        ctx.world.spawn((upright(-0.12, 1.03, 0.8), table, BRASS));
        ctx.world.spawn((upright(0.05, 0.45, 0.1), rod, BRASS));
        ctx.world.spawn((upright(0.5, 0.06, 1.0), rod, Material { shadow: false, ..BRASS }));
        let sun = ctx.world.spawn((Transform::at(0.0, 1.1, 0.0), Light::point(Color::hex(0xffb060), 1.6, 7.0)));
        let swell = Tween::to(sized(0.37), 1.2).back_and_forth();
        ctx.world.spawn_child(sun, (sized(0.33), ball, Material::glowing(Color::hex(0xff9a2e), 4.0), swell))?;

        let mut planets = Vec::new();
        for (index, (color, radius, orbit, speed)) in PLANETS.into_iter().enumerate() {
            let band = [vec2(orbit + 0.015, 0.005), vec2(orbit - 0.015, 0.005)];
            let band = ctx.add_mesh(Mesh::lathe(&band)?);
            ctx.world.spawn((Transform::IDENTITY, band, Material::glowing(Color::hex(0xc99a4a), 0.4)));

            let height = 0.56 - 0.2 * orbit;
            let start = Quat::from_rotation_y([-1.0, 4.0, 2.0][index]);
            let arm = ctx.world.spawn((Transform::at(0.0, height, 0.0).rotated(start), Spin(speed)));
            let spoke = Transform::at(orbit / 2.0, 0.0, 0.0).rotated(Quat::from_rotation_z(FRAC_PI_2));
            ctx.world.spawn_child(arm, (spoke.scaled(vec3(0.028, orbit, 0.028)), rod, BRASS))?;
            ctx.world.spawn_child(arm, (upright(0.0, 0.14, 0.08), rod, BRASS))?;
            let rise = 1.0 - height;
            let planet = ctx.world.spawn_child(arm, (Transform::at(orbit, rise, 0.0), Spin(1.6)))?;
            ctx.world.spawn_child(planet, (upright(-rise / 2.0, 0.025, rise + 0.05), rod, BRASS))?;
            ctx.world.spawn_child(planet, (sized(radius), ball, Material::color(Color::hex(color)).rough(0.35)))?;
            let moon = |y| Transform::at(radius + 0.13, y, 0.0).scaled(Vec3::splat(0.055));
            let bob = Tween::to(moon(0.12), 1.5).back_and_forth();
            ctx.world.spawn_child(planet, (moon(-0.08), ball, Material::default(), bob))?;
            planets.push(planet);
        }
        let target = ctx.world.spawn_child(planets[0], (OVERHEAD,))?;

        // The joints are bare transforms. What shows hangs under them, so its scale doesn't reach the next joint.
        let enamel = Material::color(Color::hex(0x2cc7b0)).rough(0.3);
        ctx.world.spawn((Transform::from(SHOULDER.with_y(0.0)).scaled(vec3(0.38, 0.44, 0.38)), rod, enamel));
        let shoulder = ctx.world.spawn((Transform::from(SHOULDER),));
        let elbow = ctx.world.spawn_child(shoulder, (Transform::at(0.0, BONE, 0.0),))?;
        let hand = ctx.world.spawn_child(elbow, (Transform::at(0.0, BONE, 0.0),))?;
        for (joint, radius) in [(shoulder, 0.2), (elbow, 0.15), (hand, 0.11)] {
            ctx.world.spawn_child(joint, (sized(radius), ball, BRASS))?;
            if joint != hand {
                ctx.world.spawn_child(joint, (upright(BONE / 2.0, radius / 3.0, BONE), rod, enamel))?;
            }
        }
        let shade = [(0.0, -0.25), (0.33, -0.5), (0.36, -0.5), (0.3, -0.32), (0.14, -0.18), (0.12, -0.05), (0.0, 0.0)];
        let shade = ctx.add_mesh(Mesh::lathe(&shade.map(Vec2::from))?);
        ctx.world.spawn_child(hand, (Transform::IDENTITY, shade, enamel))?;
        let warm = Color::hex(0xfff0cf);
        let bulb = Transform::at(0.0, -0.47, 0.0).looking_at(Vec3::NEG_Y).scaled(Vec3::splat(0.12));
        let light = Light::spot(warm, 4.0, 4.0, 1.1).with_shadows().with_beam(0.6);
        ctx.world.spawn_child(hand, (bulb, ball, Material::glowing(warm, 6.0), light))?;
        Ok(Self { planets, followed: 0, target, arm: [shoulder, elbow, hand] })
    }

    fn step(&mut self, ctx: &mut Context) -> Result {
        let (world, input) = (&mut ctx.world, &ctx.input);
        for (transform, spin) in world.query_mut::<(&mut Transform, &Spin)>() {
            transform.rotation = (transform.rotation * Quat::from_rotation_y(spin.0 * TICK)).normalize();
        }
        if input.tapped().is_some() || input.pressed(Key::Space) {
            // The target changes parent without moving, and then glides into place.
            self.followed = (self.followed + 1) % self.planets.len();
            let planet = self.planets[self.followed];
            let here = world.global(self.target)?.relative_to(&world.global(planet)?);
            world.set_parent(self.target, Some(planet))?;
            world.insert(self.target, (here, Tween::to(OVERHEAD, 0.7).eased(Ease::Out)))?;
        }
        let target = world.global(self.target)?.position;
        ik::reach(world, self.arm, target, SHOULDER + Vec3::Y * 9.0)?;
        // The shade hangs straight down, however the forearm is turned.
        let [_, elbow, hand] = self.arm;
        world.get_mut::<Transform>(hand)?.rotation = world.global(elbow)?.rotation.inverse();
        Ok(())
    }
}

fn main() -> Result {
    misket::run::<Orrery>("Hierarchy")
}
