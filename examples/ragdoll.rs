//! A ragdoll: eleven bodies, on ball joints with cones and hinges with limits. A `Spring` to the pointer grabs any
//! body, and a lantern hangs by a `Rope` that breaks if it is pulled too hard.
//!
//! Drag to grab, and let go while moving to throw. R sets it all up again.

use misket::{Result, prelude::*};

const EYE: Vec3 = vec3(0.0, 2.3, 6.2);
/// Where the doll's feet would be if it stood up: it starts over the stairs, and falls on to them.
const FEET: Vec3 = vec3(-1.25, 0.95, 0.0);
const HOOK: Vec3 = vec3(1.5, 3.3, -0.5);
const DOLL: u32 = 0xffb52e;

/// Marks all that R clears away.
struct Loose;

/// How a limb hangs on the one before it.
#[derive(Clone, Copy)]
enum Joint {
    /// The most that it swings, in radians.
    Ball(f32),
    /// The limits of its bend about X.
    Hinge(f32, f32),
}

/// The index of the limb that it hangs on, its two ends, its radius, and its joint, which is at the first end.
type Limb = (usize, Vec3, Vec3, f32, Joint);

/// All that hangs on the hips, which are limb 0.
const LIMBS: [Limb; 10] = [
    (0, vec3(0.0, 1.1, 0.0), vec3(0.0, 1.42, 0.0), 0.18, Joint::Ball(0.45)),
    (1, vec3(0.0, 1.62, 0.0), vec3(0.0, 1.8, 0.0), 0.16, Joint::Ball(0.6)),
    (1, vec3(-0.27, 1.44, 0.0), vec3(-0.46, 1.2, 0.0), 0.07, Joint::Ball(1.7)),
    (1, vec3(0.27, 1.44, 0.0), vec3(0.46, 1.2, 0.0), 0.07, Joint::Ball(1.7)),
    (3, vec3(-0.46, 1.2, 0.0), vec3(-0.66, 0.93, 0.0), 0.06, Joint::Hinge(-2.3, 0.0)),
    (4, vec3(0.46, 1.2, 0.0), vec3(0.66, 0.93, 0.0), 0.06, Joint::Hinge(-2.3, 0.0)),
    (0, vec3(-0.12, 0.88, 0.0), vec3(-0.15, 0.5, 0.0), 0.095, Joint::Ball(1.2)),
    (0, vec3(0.12, 0.88, 0.0), vec3(0.15, 0.5, 0.0), 0.095, Joint::Ball(1.2)),
    (7, vec3(-0.15, 0.5, 0.0), vec3(-0.17, 0.08, 0.0), 0.075, Joint::Hinge(0.0, 2.3)),
    (8, vec3(0.15, 0.5, 0.0), vec3(0.17, 0.08, 0.0), 0.075, Joint::Hinge(0.0, 2.3)),
];

struct Studio {
    /// The mesh of the hips, and then of each of the `LIMBS`.
    meshes: Vec<MeshHandle>,
    ball: MeshHandle,
    block: MeshHandle,
    doll: Vec<Entity>,
    lantern: Entity,
    cord: Entity,
    /// The child with the spring, and how far from the camera it was taken hold of.
    grip: Option<(Entity, f32)>,
}

impl Game for Studio {
    fn new(ctx: &mut Context) -> Self {
        build_stage(ctx);
        let limbs = LIMBS.map(|(_, from, to, radius, _)| Mesh::capsule(radius, from.distance(to) + radius));
        let meshes = [Mesh::sphere(0.18)].into_iter().chain(limbs).map(|mesh| ctx.add_mesh(mesh)).collect();
        let cord = ctx.add_mesh(Mesh::cylinder(0.012, 1.0).transformed(&Transform::at(0.0, 0.5, 0.0)));
        let mut studio = Self {
            meshes,
            ball: ctx.add_mesh(Mesh::sphere(1.0)),
            block: ctx.add_mesh(Mesh::bevelled_box(Vec3::splat(0.42), 0.04)),
            doll: Vec::new(),
            lantern: Entity::DANGLING,
            cord: ctx.world.spawn((Transform::from(HOOK), cord, paint(0xfff3df))),
            grip: None,
        };
        studio.set_up(ctx).expect("each limb exists");
        studio
    }

    fn update(&mut self, ctx: &mut Context) {
        self.grab(ctx);
        let is_lost = ctx.world.global(self.doll[0]).is_ok_and(|hips| hips.position.y < -6.0);
        if ctx.ui.clicked("reset") || ctx.input.pressed(Key::KeyR) || is_lost {
            self.set_up(ctx).expect("each limb exists");
        }
        // A rope isn't drawn, so a thin cylinder is stretched along it. Once it has broken, a stub is left.
        let lantern = ctx.world.global(self.lantern).unwrap_or_default().apply(Vec3::Y);
        let span = if ctx.world.get::<Rope>(self.lantern).is_ok() { lantern - HOOK } else { Vec3::NEG_Y * 0.25 };
        if let Ok(cord) = ctx.world.get_mut::<Transform>(self.cord) {
            cord.rotation = Quat::from_rotation_arc(Vec3::Y, span.normalize_or(Vec3::Y));
            cord.scale.y = span.length();
        }
    }

    fn ui(&self, _: &Context, ui: &mut Ui) {
        let ink = Color::hex(0x182044).alpha(0.8);
        ui.layer().padding(14.0, 14.0).along(Place::End).children(|ui| {
            ui.row().gap(8.0).along(Place::Spread).children(|ui| {
                let caption = ui.text("Drag to grab, let go to throw").font(13.0, Weight::SemiBold);
                caption.padding(14.0, 12.0).radius(14.0).fill(ink).click_through();
                ui.button("reset", "Reset (R)").font(13.0, Weight::SemiBold).fill(ink).rigid();
            });
        });
    }

    fn state(&self, ctx: &Context) -> Value {
        let place = |entity| ctx.world.global(entity).unwrap_or_default().position;
        let on_screen = |entity| ctx.project(place(entity)).map(|point| point.to_array());
        json!({
            "limbs": self.doll.iter().map(|&limb| place(limb).to_array()).collect::<Vec<_>>(),
            "head": on_screen(self.doll[2]),
            "lantern": on_screen(self.lantern),
            "hangs": ctx.world.get::<Rope>(self.lantern).is_ok(),
            "holds": self.grip.is_some(),
        })
    }
}

impl Studio {
    fn grab(&mut self, ctx: &mut Context) -> Option<()> {
        let is_down = ctx.input.held(Mouse::Left) || !ctx.input.touches().is_empty();
        let Some(point) = ctx.input.pointer().filter(|_| is_down) else {
            return ctx.world.despawn(self.grip.take()?.0).ok();
        };
        let ray = ctx.ray_through(point)?;
        if let Some((grip, distance)) = self.grip {
            ctx.world.get_mut::<Spring>(grip).ok()?.target = ray.at(distance);
        } else if ctx.input.tapped().is_some() {
            // A thick cast forgives a near miss of a thin arm.
            let hit = ctx.physics.cast_sphere(ray, 0.08, 30.0, Filter::default().layers(1))?;
            let anchor = ctx.world.global(hit.entity).ok()?.matrix().inverse().transform_point3(hit.point);
            let spring = Spring::new(anchor, hit.point).stiff(6000.0, 250.0);
            self.grip = Some((ctx.world.spawn_child(hit.entity, (spring,)).ok()?, hit.point.distance(EYE)));
        }
        Some(())
    }

    fn set_up(&mut self, ctx: &mut Context) -> Result {
        let world = &mut ctx.world;
        let old: Vec<_> = world.query::<(Entity, &Loose)>().iter().map(|(thing, _)| thing).collect();
        old.into_iter().try_for_each(|thing| world.despawn(thing))?;
        self.grip = None;

        let (flesh, skin, ink) = (Body::dynamic().damped(0.25, 2.0), paint(DOLL).rough(0.35), paint(0x27325e));
        let hips = Transform::from(FEET + Vec3::Y * 0.97);
        self.doll = vec![world.spawn((Loose, hips, self.meshes[0], ink, flesh.mass(6.0)))];
        for ((parent, from, to, radius, joint), &mesh) in LIMBS.into_iter().zip(&self.meshes[1..]) {
            // A capsule lies along its own Y, which is turned to point from the far end to the joint, or back.
            let along = (to - from).normalize() * (to.y - from.y).signum();
            let place = Transform::from(FEET + from.midpoint(to)).rotated(Quat::from_rotation_arc(Vec3::Y, along));
            let anchor = Vec3::Y * (from - to).dot(along) / 2.0;
            let flail = Vec3::Z * to.x * 35.0;
            let limb = world.spawn((Loose, place, mesh, skin, flesh.mass(30.0 * radius).spinning(flail)));
            match joint {
                Joint::Ball(swing) => {
                    world.insert(limb, (BallJoint::new(anchor).to(self.doll[parent]).cone(Vec3::Y, swing, 0.5),))?
                }
                Joint::Hinge(min, max) => {
                    world.insert(limb, (Hinge::new(anchor, Vec3::X).to(self.doll[parent]).limits(min, max),))?
                }
            }
            let knuckle = Transform::from(anchor).scaled(Vec3::splat(radius.min(0.09) * 0.98));
            world.spawn_child(limb, (knuckle, self.ball, ink))?;
            self.doll.push(limb);
        }
        for x in [-0.06, 0.06] {
            world.spawn_child(
                self.doll[2],
                (Transform::at(x, 0.02, 0.138).scaled(vec3(0.024, 0.036, 0.02)), self.ball, ink),
            )?;
        }

        for (x, y, color) in [
            (1.1, 0.21, 0xf0453a),
            (1.56, 0.21, 0xfff3df),
            (2.02, 0.21, 0xf0453a),
            (1.33, 0.63, 0xfff3df),
            (1.79, 0.63, 0xf0453a),
            (1.56, 1.05, 0xfff3df),
        ] {
            world.spawn((Loose, Transform::at(x, y, 0.2), self.block, paint(color), Body::dynamic().mass(1.5)));
        }
        let place = Transform::from(HOOK - Vec3::Y * 1.1).scaled(Vec3::splat(0.2));
        let (glow, rope) =
            (Material::glowing(Color::hex(0xffc46b), 1.6), Rope::new(Vec3::Y, HOOK, 0.9).breaking_at(900.0));
        self.lantern = world.spawn((Loose, place, self.ball, glow, Body::dynamic().mass(2.0).damped(0.2, 2.0), rope));
        Ok(())
    }
}

fn paint(color: u32) -> Material {
    Material::color(Color::hex(color))
}

fn build_stage(ctx: &mut Context) {
    ctx.sky = Sky::new(Color::hex(0x5a4fd0), Color::hex(0xb9a4f5), Color::hex(0x4a3fb0));
    ctx.world.spawn((Transform::from(EYE).looking_at(vec3(0.0, 1.45, 0.0)), Camera { fov: 0.78, ..Camera::default() }));
    ctx.world.spawn((Transform::at(-1.5, 3.2, 2.8).looking_at(Vec3::ZERO), Light::sun().reaching(16.0)));
    // In a layer of its own, so that a grab passes it by.
    let mut fixed = |at: Vec3, mesh: Mesh, color| {
        let (collider, mesh) = (Collider::like(&mesh).layers(2), ctx.add_mesh(mesh));
        ctx.world.spawn((Transform::from(at), collider, mesh, paint(color).rough(0.8)));
    };
    let beam = |x, y, z| Mesh::bevelled_box(vec3(x, y, z), 0.03);
    fixed(vec3(0.0, -0.22, -0.4), Mesh::cylinder(3.7, 0.4), 0xf7ead2);
    fixed(vec3(0.0, -0.1, -0.4), Mesh::cylinder(3.5, 0.2), 0x2aa79b);
    for step in 0..4 {
        let height = 0.22 * (4 - step) as f32;
        fixed(
            vec3(-1.85 + 0.45 * step as f32, height / 2.0, -0.1),
            beam(0.45, height, 1.5),
            [0xf7ead2, 0xe9d5b3][step % 2],
        );
    }
    fixed(vec3(2.3, 1.7, HOOK.z), beam(0.12, 3.4, 0.12), 0x27325e);
    fixed(HOOK + vec3(0.35, 0.06, 0.0), beam(1.1, 0.12, 0.14), 0x27325e);
}

fn main() -> Result {
    misket::run::<Studio>("Ragdoll")
}
