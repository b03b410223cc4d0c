//! Sound in 3D. Two `SoundSource`s circle a `Listener`, and are louder in the nearer ear. The mixer knows nothing of
//! walls, so the game casts a ray to each source and muffles those that are hidden. Best heard in headphones.
//!
//! The buttons turn each source and the wall on and off, and choose the room.

use std::f32::consts::TAU;

use misket::{Result, prelude::*};

const EARS: Vec3 = vec3(0.0, 1.0, 0.0);
const WALL: Vec3 = vec3(0.0, 0.8, -1.7);
const ROOMS: [(&str, Reverb); 3] = [("Open air", Reverb::NONE), ("Room", Reverb::ROOM), ("Hall", Reverb::HALL)];
const BEAT_TICKS: u64 = 30;

/// A source, and how it circles.
struct Orb {
    entity: Entity,
    ripples: [Entity; 3],
    name: &'static str,
    color: Color,
    radius: f32,
    /// Clockwise from straight ahead, in radians, and how much that grows in a second.
    angle: f32,
    speed: f32,
    on: bool,
}

struct Stage {
    orbs: [Orb; 2],
    wall: Entity,
    wall_up: bool,
    room: usize,
}

impl Game for Stage {
    fn new(ctx: &mut Context) -> Self {
        let mut stage = Self::build(ctx).expect("the ring's profile is sound");
        // So that the sources start from their places.
        stage.update(ctx);
        stage
    }

    fn update(&mut self, ctx: &mut Context) {
        self.step(ctx).expect("nothing is despawned");
    }

    fn ui(&self, _: &Context, ui: &mut Ui) {
        let ink = Color::hex(0x10142b).alpha(0.8);
        let toggle = |ui: &mut Ui, name: &str, on: bool, color: Color| {
            let button =
                ui.button(name, name).checked(on).rigid().font(13.0, Weight::SemiBold).padding(14.0, 8.0).fill(ink);
            button.color(color).border(1.5, color.alpha(0.7)).opacity(if on { 1.0 } else { 0.4 });
        };
        ui.layer().padding(14.0, 14.0).along(Place::Spread).across(Place::Center).children(|ui| {
            let caption = ui.text("🔊 Click or tap to hear it, in headphones").font(13.0, Weight::SemiBold);
            caption.padding(14.0, 7.0).radius(16.0).fill(ink);
            ui.row().wrap().along(Place::Center).gap(8.0).children(|ui| {
                self.orbs.iter().for_each(|orb| toggle(ui, orb.name, orb.on, orb.color));
                toggle(ui, "Wall", self.wall_up, Color::hex(0xc5c9ff));
                let room = ui.button("room", format_args!("Echo: {}", ROOMS[self.room].0));
                room.rigid().font(13.0, Weight::SemiBold).padding(0.0, 8.0).width(122.0).fill(ink);
            });
        });
    }

    fn state(&self, ctx: &Context) -> Value {
        let mut state = json!({ "room": ROOMS[self.room].0 });
        for orb in &self.orbs {
            let muffle = ctx.world.get::<SoundSource>(orb.entity).map_or(0.0, |source| source.muffle);
            state[orb.name] = json!({ "position": orb.position().to_array(), "muffle": muffle });
        }
        state
    }
}

impl Orb {
    fn position(&self) -> Vec3 {
        EARS + vec3(sin(self.angle), 0.0, -cos(self.angle)) * self.radius
    }
}

impl Stage {
    fn build(ctx: &mut Context) -> Result<Self> {
        (ctx.sky, ctx.picture.vignette) = (Sky::NIGHT, 0.4);
        (ctx.sky.ambient, ctx.sky.ground) = (2.5, Color::hex(0x1b1d45));
        let camera = Camera { fov: 0.72, ..Camera::default() };
        ctx.world.spawn((Transform::at(0.0, 6.4, 9.2).looking_at(vec3(0.0, 0.0, 0.4)), camera));
        let moonlight = Light::sun().colored(Color::hex(0xb8c4ff), 0.4).reaching(20.0);
        ctx.world.spawn((Transform::at(-1.5, 3.0, 2.0).looking_at(Vec3::ZERO), moonlight));
        let paint = |color| Material::color(Color::hex(color));
        let (floor, ball) = (ctx.add_mesh(Mesh::cylinder(3.8, 0.3)), ctx.add_mesh(Mesh::sphere(1.0)));
        ctx.world.spawn((Transform::at(0.0, -0.15, 0.0), floor, paint(0x454c8c).rough(0.7)));
        let wall = ctx.add_mesh(Mesh::bevelled_box(vec3(2.8, 1.6, 0.25), 0.08));
        let wall = ctx.world.spawn((
            Transform::from(WALL),
            wall,
            Material::color(Color::hex(0x9fa6ff).alpha(0.55)),
            Body::kinematic(),
        ));

        let tube = (0..=12).map(|step| TAU * (step % 12) as f32 / 12.0).map(|angle| vec2(cos(angle), sin(angle)));
        let hoop = |thickness: f32| Mesh::lathe(&tube.clone().map(|at| Vec2::X + at * thickness).collect::<Vec<_>>());
        let (ring, band) = (ctx.add_mesh(hoop(0.016)?), ctx.add_mesh(hoop(0.12)?));
        ctx.world.spawn((
            Transform::IDENTITY.scaled(Vec3::splat(3.8)),
            ring,
            Material::glowing(Color::hex(0x6a70e0), 0.8),
        ));
        let head = ctx.world.spawn((Transform::from(EARS), Listener));
        let upright = Transform::IDENTITY.rotated(Quat::from_rotation_x(TAU / 4.0));
        for (place, mesh, size, color) in [
            (Transform::IDENTITY, ball, Vec3::splat(0.42), 0xfff3df),
            (Transform::at(0.0, -0.85, 0.0), ball, vec3(0.55, 0.55, 0.4), 0x5b4df5),
            (Transform::at(-0.45, 0.0, 0.0), ball, vec3(0.15, 0.25, 0.25), 0xff3d7f),
            (Transform::at(0.45, 0.0, 0.0), ball, vec3(0.15, 0.25, 0.25), 0xff3d7f),
            (upright, band, Vec3::splat(0.47), 0xff3d7f),
        ] {
            ctx.world.spawn_child(head, (place.scaled(size), mesh, paint(color)))?;
        }

        // Both are rich in high notes, because those are what a wall takes away.
        let pluck = |midi| Tone::saw(note(midi)).low_pass(7000.0).lasting(0.45).gain(0.35);
        let tune = [69.0, 72.0, 76.0, 79.0].into_iter().zip([0.0, 0.5, 1.0, 1.5]);
        let harp = Sound::new(tune.map(|(midi, seconds)| pluck(midi).after(seconds))).every(2.0);
        let drum = Sound::new([Tone::sine(150.0).glide(55.0), Tone::noise().lasting(0.08).gain(0.25)]).every(0.5);
        let orbs = [("Harp", 0x2fd8ff, harp, 2.4, 1.0, 0.7), ("Drum", 0xff9330, drum, 2.9, -1.2, -0.45)];
        let orbs = orbs.map(|(name, color, sound, radius, angle, speed)| {
            let (color, source) = (Color::hex(color), SoundSource::new(ctx.audio.add(sound)));
            let (glow, light) = (Material::glowing(color, 4.0), Light::point(color, 4.0, 7.0).with_shadows());
            let entity = ctx.world.spawn((Transform::IDENTITY.scaled(Vec3::splat(0.2)), ball, glow, light, source));
            let ripples = [(); 3].map(|()| ctx.world.spawn((ring,)));
            Orb { entity, ripples, name, color, radius, angle, speed, on: true }
        });
        Ok(Self { orbs, wall, wall_up: true, room: 0 })
    }

    fn step(&mut self, ctx: &mut Context) -> Result {
        if ctx.ui.clicked("room") {
            self.room = (self.room + 1) % ROOMS.len();
            ctx.audio.set_reverb(ROOMS[self.room].1);
        }
        if ctx.ui.clicked("Wall") {
            self.wall_up = !self.wall_up;
            let height = if self.wall_up { WALL.y } else { -0.75 };
            ctx.world.insert(self.wall, (Tween::to(WALL.with_y(height).into(), 0.5),))?;
        }
        let beat = (ctx.ticks() % BEAT_TICKS) as f32 / BEAT_TICKS as f32;
        for orb in &mut self.orbs {
            orb.on ^= ctx.ui.clicked(orb.name);
            orb.angle += orb.speed * TICK;
            let at = orb.position();
            let hit = ctx.physics.cast_ray(Ray::new(at, EARS - at), orb.radius, Filter::default());
            let source = ctx.world.get_mut::<SoundSource>(orb.entity)?;
            source.volume = f32::from(orb.on);
            source.muffle = source.muffle.lerp(f32::from(hit.is_some()), 0.15);

            let strength = source.volume * (1.0 - 0.6 * source.muffle);
            let pulse = strength * (1.0 - Ease::Out.at(beat));
            ctx.world.insert(orb.entity, (Transform::from(at).scaled(Vec3::splat(0.18 + 0.09 * pulse)),))?;
            ctx.world.get_mut::<Material>(orb.entity)?.glow = 3.0 * strength;
            ctx.world.get_mut::<Light>(orb.entity)?.intensity = 3.0 * strength + 2.0 * pulse;
            if orb.on {
                ctx.debug_line(at, hit.map_or(EARS, |hit| hit.point), orb.color);
            }
            for (index, &ripple) in orb.ripples.iter().enumerate() {
                let age = (index as f32 + beat) / orb.ripples.len() as f32;
                let size = Vec3::splat(0.2 + 1.0 * strength * Ease::Out.at(0.7 * age));
                let glow = Material::glowing(orb.color.alpha(0.99 * strength * (1.0 - age)), 2.5 * (1.0 - age));
                ctx.world.insert(ripple, (Transform::from(at).scaled(size), glow))?;
                if beat == 0.0 {
                    ctx.world.snap(ripple);
                }
            }
        }
        Ok(())
    }
}

fn main() -> Result {
    misket::run::<Stage>("Spatial sound")
}
