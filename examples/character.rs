//! A third-person `Character` that climbs stairs and slopes, ducks under a bar, jumps, and pushes boxes. The game
//! reads only named actions, so keys, a gamepad and the on-screen controls all drive the same code.
//!
//! WASD, the arrows or the left stick walk. Space or South jumps, and C or East crouches.

use misket::{Result, math::atan2, prelude::*};

const WALK: [&str; 4] = ["left", "right", "up", "down"];
const START: Vec3 = vec3(0.0, 0.0, 2.0);
const CAMERA_OFFSET: Vec3 = vec3(1.5, 4.6, 7.6);
const HEIGHT: f32 = 1.5;
/// In metres a second.
const SPEED: f32 = 4.0;
const JUMP: f32 = 5.0;

/// A hand or a foot: where it rests, and how far it swings.
struct Limb(Vec3, f32);

struct Playground {
    player: Entity,
    /// All that shows of the player. It is squashed and turned, and the capsule isn't.
    figure: Entity,
    camera: Entity,
    focus: Vec3,
    stride: f32,
}

impl Game for Playground {
    fn new(ctx: &mut Context) -> Self {
        for (action, key, other_key, pad) in [
            ("left", Key::KeyA, Key::ArrowLeft, Pad::LeftStickLeft),
            ("right", Key::KeyD, Key::ArrowRight, Pad::LeftStickRight),
            ("up", Key::KeyW, Key::ArrowUp, Pad::LeftStickUp),
            ("down", Key::KeyS, Key::ArrowDown, Pad::LeftStickDown),
            ("jump", Key::Space, Key::KeyX, Pad::South),
            ("crouch", Key::KeyC, Key::ShiftLeft, Pad::East),
        ] {
            ctx.input.bind(action, key).bind(action, other_key).bind(action, pad);
        }
        build_level(ctx);
        let character = Character::default().sized(0.38, HEIGHT, 0.85);
        let player = ctx.world.spawn((Transform::from(START), character));
        let figure = build_figure(ctx, player).expect("the player exists");
        let camera = ctx.world.spawn((view_of(START), Camera { fov: 0.75, ..Camera::default() }));
        Self { player, figure, camera, focus: START, stride: 0.0 }
    }

    fn update(&mut self, ctx: &mut Context) {
        self.step(ctx).expect("nothing is despawned");
    }

    fn ui(&self, _: &Context, ui: &mut Ui) {
        let ink = Color::hex(0x182044).alpha(0.7);
        ui.layer().padding(14.0, 14.0).along(Place::Spread).children(|ui| {
            ui.row().along(Place::Center).children(|ui| {
                let caption = ui.text("WASD: walk  ·  Space: jump  ·  C: crouch").font(13.0, Weight::SemiBold);
                caption.padding(14.0, 7.0).radius(16.0).fill(ink);
            });
            ui.row().gap(10.0).across(Place::End).children(|ui| {
                ui.stick(WALK, "Walk");
                ui.column().grow();
                for (action, label) in [("crouch", "Crouch"), ("jump", "Jump")] {
                    let button = ui.button(action, label).holds(action).font(13.0, Weight::SemiBold);
                    button.size(68.0, 68.0).padding(0.0, 0.0).radius(34.0).fill(ink);
                }
            });
        });
    }

    fn state(&self, ctx: &Context) -> Value {
        let mut bodies = ctx.world.query::<(&Transform, &Body)>();
        let moving = bodies.iter().filter(|(_, body)| body.velocity.length() > 0.5).count();
        json!({
            "position": ctx.world.global(self.player).unwrap_or_default().position.to_array(),
            "crouched": ctx.world.get::<Character>(self.player).is_ok_and(|character| character.is_crouched()),
            "moving_boxes": moving,
        })
    }
}

impl Playground {
    fn step(&mut self, ctx: &mut Context) -> Result {
        let character = ctx.world.get_mut::<Character>(self.player)?;
        let stick = ctx.input.direction(WALK) * if character.is_crouched() { SPEED / 2.0 } else { SPEED };
        character.walk = character.walk.lerp(vec3(stick.x, 0.0, -stick.y), 0.25);
        character.crouch = ctx.input.held("crouch");
        if ctx.input.pressed("jump") {
            character.jump(JUMP);
        }

        let (pace, squash) = (character.walk.length(), character.height() / HEIGHT);
        let figure = ctx.world.get_mut::<Transform>(self.figure)?;
        figure.scale = vec3(1.3 - 0.3 * squash, squash, 1.3 - 0.3 * squash);
        if stick != Vec2::ZERO {
            figure.rotation = figure.rotation.slerp(Quat::from_rotation_y(atan2(-stick.x, stick.y)), 0.2).normalize();
        }
        self.stride += 3.5 * pace * TICK;
        for (place, Limb(rest, swing)) in ctx.world.query_mut::<(&mut Transform, &Limb)>() {
            place.position = *rest + Vec3::Z * swing * sin(self.stride) * pace / SPEED;
        }

        let feet = &mut ctx.world.get_mut::<Transform>(self.player)?.position;
        self.focus = self.focus.lerp(*feet, 0.08);
        if feet.y < -8.0 {
            *feet = START + Vec3::Y * 2.0;
            ctx.world.snap(self.player);
        }
        ctx.world.insert(self.camera, (view_of(self.focus),))
    }
}

fn view_of(feet: Vec3) -> Transform {
    Transform::from(feet + CAMERA_OFFSET).looking_at(feet + vec3(0.0, 0.7, -0.6))
}

fn build_level(ctx: &mut Context) {
    ctx.sky = Sky::new(Color::hex(0x3d7fe0), Color::hex(0xcfeaff), Color::hex(0x3f9be0));
    ctx.world.spawn((Transform::at(-2.0, 3.5, 2.5).looking_at(Vec3::ZERO), Light::sun().reaching(28.0)));
    let mown = |uv: Vec2| Color::hex(if (uv.x < 0.5) == (uv.y < 0.5) { 0x62b850 } else { 0x56aa4a });
    let texture = Some(ctx.add_texture(Texture::paint(128, mown)));
    let grass = Material { texture, tiling: Vec2::splat(0.4), roughness: 0.9, ..Material::default() };
    let lawn = ctx.add_mesh(Mesh::cylinder(7.6, 0.4));
    ctx.world.spawn((Transform::at(0.0, -0.2, 0.0), lawn, grass, Body::fixed()));
    let mut solid = |place: Transform, mesh, color, body: Body| {
        let mesh = ctx.add_mesh(mesh);
        ctx.world.spawn((place, mesh, Material::color(Color::hex(color)).rough(0.65), body));
    };
    let (block, fixed) = (|x, y, z| Mesh::bevelled_box(vec3(x, y, z), 0.06), Body::fixed());

    solid(Transform::at(0.0, -0.7, 0.0), Mesh::cylinder(8.1, 1.0), 0xf5dca6, fixed);
    for (step, color) in [0xffd04a, 0xffb547, 0xff9a48, 0xff804d, 0xf96a58].into_iter().enumerate() {
        let height = 0.25 * (step + 1) as f32;
        solid(Transform::at(0.0, height / 2.0, -0.45 * step as f32), block(2.0, height, 0.5), color, fixed);
    }
    solid(Transform::at(0.0, 0.75, -3.2), block(2.6, 1.5, 2.4), 0xfbf0dc, fixed);
    let slope = Transform::at(3.05, 0.6, -3.2).rotated(Quat::from_rotation_z(-0.4));
    solid(slope, block(4.0, 0.24, 2.0), 0x3d9df5, fixed);
    for (x, height) in [(-2.6, 1.9), (-4.4, 2.4)] {
        solid(Transform::at(x, height / 2.0, -3.0), Mesh::cylinder(0.7, height), 0x9a7bf0, fixed);
    }
    for z in [0.6, 3.4] {
        solid(Transform::at(-3.0, 0.7, z), block(0.44, 1.4, 0.3), 0xfbf0dc, fixed);
    }
    for (stripe, color) in [0xf0453a, 0xffffff, 0xf0453a, 0xffffff, 0xf0453a].into_iter().enumerate() {
        solid(Transform::at(-3.0, 1.15, 1.0 + 0.5 * stripe as f32), block(0.3, 0.3, 0.52), color, fixed);
    }
    for (x, y, z) in [(2.6, 0.4, 2.0), (3.6, 0.4, 0.3), (4.5, 0.4, 0.4), (4.05, 1.2, 0.35)] {
        solid(Transform::at(x, y, z), block(0.8, 0.8, 0.8), 0xdd9448, Body::dynamic().mass(15.0));
    }
    for (x, z, size) in [(-6.2, -1.0, 0.9), (-1.8, -6.2, 1.1), (2.4, -6.0, 0.9), (6.3, -1.2, 1.0)] {
        solid(Transform::at(x, 0.7, z), Mesh::cylinder(0.16, 1.4), 0x8a5a3c, fixed);
        solid(Transform::at(x, 1.2 + size, z), Mesh::sphere(size), 0x2b9a62, fixed);
    }
}

fn build_figure(ctx: &mut Context, player: Entity) -> Result<Entity> {
    let (trunk, ball) = (ctx.add_mesh(Mesh::capsule(0.38, 1.3)), ctx.add_mesh(Mesh::sphere(1.0)));
    let paint = |color| Material::color(Color::hex(color)).rough(0.3);
    let figure = ctx.world.spawn_child(player, (Transform::IDENTITY.rotated(Quat::from_rotation_y(3.0)),))?;
    ctx.world.spawn_child(figure, (Transform::at(0.0, 0.85, 0.0), trunk, paint(0x5b4df5)))?;
    for side in [-1.0, 1.0] {
        for (rest, size, color, swing) in [
            (vec3(0.14, 1.15, -0.3), vec3(0.12, 0.14, 0.1), 0xffffff, 0.0),
            (vec3(0.14, 1.15, -0.37), vec3(0.06, 0.075, 0.05), 0x14122b, 0.0),
            (vec3(0.5, 0.65, 0.0), Vec3::splat(0.12), 0xffffff, -0.3),
            (vec3(0.19, 0.1, -0.05), vec3(0.15, 0.11, 0.23), 0xffc533, 0.3),
        ] {
            let rest = rest.with_x(rest.x * side);
            let parts = (Transform::from(rest).scaled(size), ball, paint(color), Limb(rest, swing * side));
            ctx.world.spawn_child(figure, parts)?;
        }
    }
    Ok(figure)
}

fn main() -> Result {
    misket::run::<Playground>("Character")
}
