//! A car made of joints, and a bridge of hinged planks that gives under it. Each wheel hangs on a sprung slider and
//! turns on a motorised hinge, and the front ones steer on a second hinge. The ground is a height field.
//!
//! WASD, the arrows or the left stick drive. R puts the car back.

use misket::{
    Result,
    math::{noise, smoothstep},
    prelude::*,
};

const DRIVE: [&str; 4] = ["left", "right", "up", "down"];
const START: Vec3 = vec3(0.0, 0.85, 15.0);
const WHEEL_RADIUS: f32 = 0.42;
/// In metres a second, newton-metres a wheel, and radians.
const TOP_SPEED: f32 = 13.0;
const TORQUE: f32 = 260.0;
const FULL_LOCK: f32 = 0.5;
/// The layer of the car's parts. Their mask leaves it out, so a wheel doesn't rub on the body.
const CAR: u32 = 2;
/// The bridge runs along Z, this far each way.
const HALF_SPAN: f32 = 7.0;
const PLANKS: usize = 14;

type Look = (MeshHandle, Material);

/// Marks a body of the car.
struct Part;
/// Mark the hinges that the driver works.
struct Axle;
struct Steering;

struct Drive {
    chassis: Entity,
    middle_plank: Entity,
    camera: Entity,
    /// The meshes of the car's body, each with its paint, and those of a wheel.
    coachwork: Vec<Look>,
    wheel: [Look; 2],
}

impl Game for Drive {
    fn new(ctx: &mut Context) -> Self {
        for (action, key, other_key, pad) in [
            ("left", Key::KeyA, Key::ArrowLeft, Pad::LeftStickLeft),
            ("right", Key::KeyD, Key::ArrowRight, Pad::LeftStickRight),
            ("up", Key::KeyW, Key::ArrowUp, Pad::LeftStickUp),
            ("down", Key::KeyS, Key::ArrowDown, Pad::LeftStickDown),
        ] {
            ctx.input.bind(action, key).bind(action, other_key).bind(action, pad);
        }
        build_valley(ctx).expect("the ground has a height everywhere");
        let middle_plank = build_bridge(ctx).expect("each plank exists");
        let camera = ctx.world.spawn((view_of(START.into(), &ctx.physics), Camera { fov: 0.8, ..Camera::default() }));
        let (coachwork, wheel) = model_car(ctx);
        let mut drive = Self { chassis: Entity::DANGLING, middle_plank, camera, coachwork, wheel };
        drive.build_car(ctx).expect("each part exists");
        drive
    }

    fn update(&mut self, ctx: &mut Context) {
        let (stick, car) = (ctx.input.direction(DRIVE), ctx.world.global(self.chassis).unwrap_or_default());
        // Coasting, the motors brake a little.
        let torque = TORQUE * if stick.y == 0.0 { 0.25 } else { 1.0 };
        for (hinge, _) in ctx.world.query_mut::<(&mut Hinge, &Axle)>() {
            (hinge.spin, hinge.torque) = (Some(-stick.y * TOP_SPEED / WHEEL_RADIUS), torque);
        }
        for (hinge, _) in ctx.world.query_mut::<(&mut Hinge, &Steering)>() {
            hinge.target = Some(-stick.x * FULL_LOCK);
        }
        let chase = view_of(car, &ctx.physics);
        if let Ok(view) = ctx.world.get_mut::<Transform>(self.camera) {
            *view = Transform::from(view.position.lerp(chase.position, 0.12)).looking_at(car.position + Vec3::Y * 0.7);
        }
        if ctx.ui.clicked("reset") || ctx.input.pressed(Key::KeyR) || car.position.y < -3.2 {
            self.build_car(ctx).expect("each part exists");
        }
    }

    fn ui(&self, ctx: &Context, ui: &mut Ui) {
        let ink = Color::hex(0x182044).alpha(0.75);
        ui.layer().padding(14.0, 14.0).along(Place::Spread).children(|ui| {
            ui.row().children(|ui| {
                ui.column().padding(14.0, 8.0).radius(14.0).fill(ink).children(|ui| {
                    ui.text(format_args!("{:.0} km/h", self.speed(ctx) * 3.6)).font(20.0, Weight::ExtraBold).tabular();
                    ui.text("WASD or the arrows drive").font(13.0, Weight::Regular);
                });
            });
            ui.row().along(Place::Spread).across(Place::End).children(|ui| {
                ui.stick(DRIVE, "Drive");
                ui.button("reset", "Reset (R)").font(13.0, Weight::SemiBold).fill(ink);
            });
        });
    }

    fn state(&self, ctx: &Context) -> Value {
        let place = |entity| ctx.world.global(entity).unwrap_or_default();
        let travels: Vec<f32> = ctx.world.query::<&Slider>().iter().map(Slider::travel).collect();
        json!({
            "position": place(self.chassis).position.to_array(),
            "upright": (place(self.chassis).rotation * Vec3::Y).y,
            "speed": self.speed(ctx),
            "travels": travels,
            "bridge": place(self.middle_plank).position.y,
        })
    }
}

impl Drive {
    fn speed(&self, ctx: &Context) -> f32 {
        ctx.world.get::<Body>(self.chassis).map_or(0.0, |body| body.velocity.length())
    }

    fn build_car(&mut self, ctx: &mut Context) -> Result {
        let world = &mut ctx.world;
        let old: Vec<_> = world.query::<(Entity, &Part)>().iter().map(|(part, _)| part).collect();
        old.into_iter().try_for_each(|part| world.despawn(part))?;

        // The shape hangs low, so that the weight does.
        let hull = Collider::cuboid(vec3(1.4, 0.4, 2.9)).at(Vec3::NEG_Y * 0.1).layers(CAR).mask(!CAR);
        self.chassis = world.spawn((Part, Transform::from(START), hull, Body::dynamic().mass(320.0)));
        for &(mesh, paint) in &self.coachwork {
            world.spawn_child(self.chassis, (Transform::IDENTITY, mesh, paint))?;
        }
        for corner in [vec2(-0.92, -1.0), vec2(0.92, -1.0), vec2(-0.92, 1.0), vec2(0.92, 1.0)] {
            let (hub, light) = (Transform::from(START + vec3(corner.x, -0.42, corner.y)), Body::dynamic().mass(15.0));
            let suspension = Slider::new(Vec3::Y).to(self.chassis).limits(-0.1, 0.28).spring(8000.0, 900.0);
            let mut carrier = world.spawn((Part, hub, light, suspension));
            if corner.y < 0.0 {
                let steering = Hinge::new(Vec3::ZERO, Vec3::Y).to(carrier).motor(2.5, 3000.0);
                carrier = world.spawn((Part, Steering, hub, light, steering));
            }
            // A ball rolls over the gaps between planks more smoothly than a cylinder.
            let tyre = Collider::sphere(WHEEL_RADIUS).layers(CAR).mask(!CAR);
            let axle = Hinge::new(Vec3::ZERO, Vec3::X).to(carrier);
            let wheel = world.spawn((Part, Axle, hub, tyre, light.friction(2.0), axle));
            for (mesh, paint) in self.wheel {
                world.spawn_child(wheel, (Transform::IDENTITY, mesh, paint))?;
            }
        }
        Ok(())
    }
}

/// Behind the car and to its right, or nearer if a tree or a hill is in the way.
fn view_of(car: Transform, physics: &Physics) -> Transform {
    let heading = Transform::IDENTITY.looking_at(car.forward().with_y(0.0));
    let (offset, roof) = (heading.apply(vec3(4.2, 2.4, 6.8)), car.position + Vec3::Y * 1.2);
    let hit = physics.cast_sphere(Ray::new(roof, offset), 0.3, offset.length(), Filter::default().layers(!CAR));
    Transform::from(roof + offset.clamp_length_max(hit.map_or(f32::MAX, |hit| hit.distance.max(2.5)))).looking_at(roof)
}

fn paint(color: u32) -> Material {
    Material::color(Color::hex(color))
}

/// Hangs planks from one bank to the other, and returns the middle one.
fn build_bridge(ctx: &mut Context) -> Result<Entity> {
    // The planks start in a shallow V, which gives the bridge its slack.
    let joint = |index: usize| {
        let along = 1.0 - 2.0 * index as f32 / PLANKS as f32;
        vec3(0.0, -0.06 - 0.55 * (1.0 - along * along), HALF_SPAN * along)
    };
    let board = ctx.add_mesh(Mesh::bevelled_box(vec3(4.2, 0.14, 0.9), 0.03));
    let beam = ctx.add_mesh(Mesh::bevelled_box(vec3(0.14, 0.16, 1.04), 0.03));
    let mut planks: Vec<Entity> = Vec::new();
    for index in 0..PLANKS {
        let (near, far) = (joint(index), joint(index + 1));
        let (place, end) = (Transform::from(near.midpoint(far)).looking_at(far), Vec3::Z * near.distance(far) / 2.0);
        let hinge = planks.last().map_or(Hinge::new(end, Vec3::X), |&last| Hinge::new(end, Vec3::X).to(last));
        let wood = paint([0xd9a05b, 0xc98d4a, 0xe3b06c][index % 3]).rough(0.8);
        let plank = ctx.world.spawn((place, board, wood, Body::dynamic().mass(40.0).damped(0.4, 0.4), hinge));
        for x in [-1.95, 1.95] {
            ctx.world.spawn_child(plank, (Transform::at(x, 0.12, 0.0), beam, paint(0x7a4a28)))?;
        }
        if index == PLANKS - 1 {
            // A body's second joint goes on a child.
            ctx.world.spawn_child(plank, (Hinge::new(-end, Vec3::X),))?;
        }
        planks.push(plank);
    }
    Ok(planks[PLANKS / 2])
}

fn mottle(at: Vec2) -> f32 {
    noise(at, UVec2::splat(256))
}

/// The height of the land: two level banks with a river between them, and hills all round.
fn land(x: f32, z: f32) -> f32 {
    let hills = smoothstep(6.0, 30.0, x.abs()).max(smoothstep(30.0, 50.0, z.abs()));
    let rolling = hills * (1.0 + 5.0 * mottle(vec2(x, z) * 0.09)) + 9.0 * smoothstep(44.0, 60.0, x.abs().max(z.abs()));
    let bank = HALF_SPAN + 0.2 + 1.5 * smoothstep(3.0, 12.0, x.abs()) * sin(x * 0.17);
    (-4.5_f32).lerp(rolling, smoothstep(bank - 3.5, bank, z.abs()))
}

fn build_valley(ctx: &mut Context) -> Result {
    ctx.sky = Sky::new(Color::hex(0x3d86e8), Color::hex(0xbfe2ff), Color::hex(0x7fae6a));
    ctx.sky.fog = 0.003;
    ctx.world.spawn((Transform::at(-2.0, 3.2, 2.4).looking_at(Vec3::ZERO), Light::sun().reaching(50.0)));
    let size = 120.0;
    let soil = ctx.add_texture(Texture::paint(512, |uv| {
        let at = (uv - 0.5) * size;
        let grass = Color::hex(0x3f9a2e).mix(Color::hex(0x78bd36), mottle(at * 0.2));
        let road = grass.mix(Color::hex(0xd1a566), smoothstep(2.4, 2.0, at.x.abs() + 0.4 * mottle(at * 0.7)));
        road.mix(Color::hex(0xa9683c), smoothstep(-0.1, -1.6, land(at.x, at.y)))
    }));
    let ground = ctx.add_mesh(Mesh::height_field(Vec2::splat(size), UVec2::splat(160), land)?);
    let turf = Material { texture: Some(soil), tiling: Vec2::splat(1.0 / size), ..paint(0xffffff).rough(0.95) };
    ctx.world.spawn((Transform::IDENTITY, ground, turf, Body::fixed()));
    let water = ctx.add_mesh(Mesh::plane(size));
    ctx.world.spawn((Transform::at(0.0, -2.6, 0.0), water, paint(0x1fa5c9).rough(0.15)));

    let post = ctx.add_mesh(Mesh::bevelled_box(vec3(0.36, 2.4, 0.36), 0.06));
    for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
        ctx.world.spawn((
            Transform::at(2.4 * corner.x, 0.0, (HALF_SPAN + 0.2) * corner.y),
            post,
            paint(0x7a4a28),
            Body::fixed(),
        ));
    }
    let tiers = [(0.0, 0.7), (1.2, 0.8), (0.5, 2.0), (0.9, 2.0), (0.0, 3.8)].map(|(radius, y)| vec2(radius, y));
    let (crown, trunk) = (ctx.add_mesh(Mesh::lathe(&tiers)?), ctx.add_mesh(Mesh::cylinder(0.2, 2.0)));
    let mut rng = Rng::new(4);
    for _ in 0..150 {
        let (x, z) = (rng.range(-45.0..45.0), rng.range(-50.0..50.0));
        if !(-4.5..8.0).contains(&x) && z.abs() > HALF_SPAN + 2.0 {
            let place = Transform::at(x, land(x, z), z).scaled(Vec3::splat([0.9, 1.2, 1.6][rng.below(3)]));
            // A body with no shape of its own takes the meshes under it.
            let tree = ctx.world.spawn((place, Body::fixed()));
            ctx.world.spawn_child(tree, (Transform::IDENTITY, trunk, paint(0x7a4a28)))?;
            let green = Color::hex(0x1f7a4a).mix(Color::hex(0x4aa24a), rng.range(0.0..1.0));
            ctx.world.spawn_child(tree, (Transform::IDENTITY, crown, Material::color(green).rough(0.9)))?;
        }
    }
    let crate_ = ctx.add_mesh(Mesh::bevelled_box(Vec3::splat(0.8), 0.05));
    for (x, y) in [(-0.9, 0.4), (0.0, 0.4), (0.9, 0.4), (-0.45, 1.2), (0.45, 1.2), (0.0, 2.0)] {
        ctx.world.spawn((Transform::at(x, y, -16.0), crate_, paint(0xffc533), Body::dynamic().mass(6.0)));
    }
    Ok(())
}

/// The meshes of the car's body, and of a wheel.
fn model_car(ctx: &mut Context) -> (Vec<Look>, [Look; 2]) {
    let block =
        |size: Vec3, at: Vec3| Mesh::bevelled_box(size, size.min_element().min(0.4) * 0.3).transformed(&at.into());
    let pair = |size, at: Vec3| block(size, at).merged(&block(size, at.with_x(-at.x)));
    let (red, cream) = (paint(0xf0453a).rough(0.3), paint(0xfff3df));
    let coachwork = [
        (block(vec3(1.5, 0.55, 2.9), Vec3::ZERO), red),
        (block(vec3(1.26, 0.62, 1.35), vec3(0.0, 0.5, 0.25)), paint(0x1c2b4f).rough(0.1)),
        (block(vec3(1.38, 0.14, 1.5), vec3(0.0, 0.84, 0.27)), cream),
        (block(vec3(1.6, 0.2, 3.12), vec3(0.0, -0.22, 0.0)), cream),
        (pair(vec3(0.3, 0.18, 0.1), vec3(0.46, 0.07, -1.44)), Material::glowing(Color::hex(0xfff0b8), 2.0)),
        (pair(vec3(0.3, 0.14, 0.1), vec3(0.46, 0.07, 1.44)), Material::glowing(Color::hex(0xff7a14), 0.8)),
    ];
    let sideways = Transform::IDENTITY.rotated(Quat::from_rotation_z(90_f32.to_radians()));
    let spokes = block(vec3(0.42, 0.52, 0.13), Vec3::ZERO).merged(&block(vec3(0.42, 0.13, 0.52), Vec3::ZERO));
    let wheel =
        [(Mesh::cylinder(WHEEL_RADIUS, 0.36).transformed(&sideways), paint(0x23263a).rough(0.9)), (spokes, cream)];
    let mut add = |(mesh, material)| (ctx.add_mesh(mesh), material);
    (coachwork.map(&mut add).into(), wheel.map(add))
}

fn main() -> Result {
    misket::run::<Drive>("Car")
}
