//! Finding the way. Walkable space is baked once from the fixed colliders of two floors, and a `Character` steers
//! along a smoothed path over it. It opens the door as it comes to it, and goes the long way if that is locked.
//!
//! Click or tap a goal; until then it wanders. L locks the door, and M shows the baked map.

use misket::{
    Result,
    nav::{DoorState, Doorway, NavMap, Path, Walker},
    prelude::*,
};

const UPSTAIRS: f32 = 2.4;
const DOOR: Vec3 = vec3(2.0, 0.0, 2.2);
const UNLOCKED: DoorState = DoorState::Shut { cost: 1.0 };
const SPEED: f32 = 2.6;
const DOT_GAP: f32 = 0.36;
const PINK: Color = Color::hex(0xff2e7e);

/// One of the dots that show the path, counted back from the goal.
struct Dot(f32);

struct House {
    map: NavMap,
    path: Option<Path>,
    goal: Vec3,
    walker: Entity,
    doorway: Entity,
    leaf: Entity,
    wandering: bool,
    locked: bool,
    shows_map: bool,
}

impl Game for House {
    fn new(ctx: &mut Context) -> Self {
        let mut house = Self::build(ctx).expect("the house is small enough to bake");
        // So that the path shows in the first frame.
        house.update(ctx);
        house
    }

    fn update(&mut self, ctx: &mut Context) {
        self.step(ctx).expect("nothing is despawned");
    }

    fn ui(&self, _: &Context, ui: &mut Ui) {
        let ink = Color::hex(0x182044).alpha(0.8);
        ui.layer().padding(14.0, 14.0).along(Place::Spread).children(|ui| {
            ui.row().children(|ui| {
                ui.column().padding(14.0, 8.0).radius(14.0).fill(ink).click_through().children(|ui| {
                    let length = self.path.as_ref().map_or("No path".into(), |path| format!("{:.1} m", path.length()));
                    ui.text(length).font(20.0, Weight::ExtraBold);
                    ui.text("Click or tap a goal").font(13.0, Weight::Regular);
                });
            });
            ui.row().gap(8.0).along(Place::End).children(|ui| {
                let lock = if self.locked { "🔑 Unlock (L)" } else { "🔒 Lock (L)" };
                ui.button("lock", lock).font(13.0, Weight::SemiBold).fill(ink);
                ui.button("map", "Map (M)").font(13.0, Weight::SemiBold).checked(self.shows_map).fill(ink);
            });
        });
    }

    fn state(&self, ctx: &Context) -> Value {
        json!({
            "position": ctx.world.global(self.walker).unwrap_or_default().position.to_array(),
            "goal": self.goal.to_array(),
            "goal_on_screen": ctx.project(self.goal).map(|point| point.to_array()),
            "length": self.path.as_ref().map(Path::length),
            "doors": self.path.as_ref().map(|path| path.doors().len()),
        })
    }
}

impl House {
    fn build(ctx: &mut Context) -> Result<Self> {
        build_level(ctx);
        let opening = Doorway { size: vec3(1.4, 2.0, 0.3), state: UNLOCKED };
        let doorway = ctx.world.spawn((Transform::from(DOOR + Vec3::Y), opening));
        let leaf = Mesh::bevelled_box(vec3(1.36, 1.0, 0.1), 0.04).transformed(&Transform::at(0.7, 0.55, 0.0));
        let (leaf, ball) = (ctx.add_mesh(leaf), ctx.add_mesh(Mesh::sphere(1.0)));
        let leaf = ctx.world.spawn((Transform::from(DOOR - Vec3::X * 0.7), leaf, Material::default()));
        let map = ctx.bake_nav(Walker::default())?;

        for index in 0..120 {
            ctx.world.spawn((
                Transform::IDENTITY.scaled(Vec3::ZERO),
                ball,
                Material::glowing(PINK, 0.7),
                Dot(index as f32),
            ));
        }
        let walker = ctx.world.spawn((Transform::at(-0.5, 0.0, 4.0), Character::default()));
        let (trunk, paint) = (ctx.add_mesh(Mesh::capsule(0.33, 1.1)), Material::color(Color::hex(0x5b4df5)));
        ctx.world.spawn_child(walker, (Transform::at(0.0, 0.55, 0.0), trunk, paint.rough(0.3)))?;
        for (y, z, size, color) in [(1.35, 0.0, Vec3::splat(0.36), 0xffffff), (1.38, -0.2, vec3(0.27, 0.15, 0.2), 0)] {
            let part = (Transform::at(0.0, y, z).scaled(size), ball, Material::color(Color::hex(color)).rough(0.2));
            ctx.world.spawn_child(walker, part)?;
        }
        let goal = vec3(-3.0, UPSTAIRS, -3.4);
        let path = map.path(&ctx.world, ctx.world.global(walker)?.position, goal);
        Ok(Self { map, path, goal, walker, doorway, leaf, wandering: true, locked: false, shows_map: false })
    }

    fn step(&mut self, ctx: &mut Context) -> Result {
        let (feet, before) = (ctx.world.global(self.walker)?.position, (self.goal, self.locked));
        let heading = self.path.as_mut().and_then(|path| path.steer(feet));
        let (ray, filter) =
            (ctx.input.tapped().and_then(|at| ctx.ray_through(at)), Filter::default().ignoring(self.walker));
        if let Some(hit) = ray.and_then(|ray| ctx.physics.cast_ray(ray, 60.0, filter)) {
            (self.goal, self.wandering) = (hit.point + hit.normal * 0.05, false);
        } else if self.wandering && heading.is_none() {
            self.goal = vec3(ctx.rng.range(-4.5..4.5), UPSTAIRS * ctx.rng.below(2) as f32, ctx.rng.range(-4.5..4.5));
        }
        self.locked ^= ctx.ui.clicked("lock") || ctx.input.pressed(Key::KeyL);
        if (self.goal, self.locked) != before {
            ctx.world.get_mut::<Doorway>(self.doorway)?.state = if self.locked { DoorState::Locked } else { UNLOCKED };
            self.path = self.map.path(&ctx.world, feet, self.goal);
        }
        ctx.world.get_mut::<Character>(self.walker)?.walk = heading.unwrap_or_default() * SPEED;
        if let Some(heading) = heading {
            let place = ctx.world.get_mut::<Transform>(self.walker)?;
            *place = place.mix(&place.looking_at(feet + heading), 0.15);
        }

        let is_near = |path: &Path| path.doors().iter().any(|door| (door.distance - path.walked()).abs() < 1.8);
        let swing = Quat::from_rotation_y(if self.path.as_ref().is_some_and(is_near) { 1.7 } else { 0.0 });
        let leaf = ctx.world.get_mut::<Transform>(self.leaf)?;
        *leaf = leaf.mix(&leaf.rotated(swing), 0.12);
        ctx.world.get_mut::<Material>(self.leaf)?.color = Color::hex(if self.locked { 0xf0453a } else { 0x2fd07f });

        for (place, &Dot(index)) in ctx.world.query_mut::<(&mut Transform, &Dot)>() {
            place.scale = Vec3::ZERO;
            let Some(path) = &self.path else { continue };
            let along = path.length() - index * DOT_GAP;
            let radius = if index == 0.0 { 0.22 } else { 0.1 } * (along - path.walked()).clamp(0.0, 1.0);
            *place = Transform::from(point_along(path, along) + Vec3::Y * 0.2).scaled(Vec3::splat(radius));
        }
        self.shows_map ^= ctx.ui.clicked("map") || ctx.input.pressed(Key::KeyM);
        if self.shows_map {
            self.map.outline(|from, to| ctx.debug_line(from + Vec3::Y * 0.03, to + Vec3::Y * 0.03, PINK));
        }
        Ok(())
    }
}

fn point_along(path: &Path, mut metres: f32) -> Vec3 {
    let mut point = path.points()[0];
    for &next in path.points() {
        (point, metres) = (point.move_towards(next, metres.max(0.0)), metres - point.distance(next));
    }
    point
}

fn build_level(ctx: &mut Context) {
    ctx.sky = Sky::new(Color::hex(0x8fb4ff), Color::hex(0xd8ecff), Color::hex(0x3f6fc4));
    let camera = Camera { fov: 0.56, near: 1.0, ..Camera::default() };
    ctx.world.spawn((Transform::at(-3.6, 14.0, 18.6).looking_at(vec3(0.25, 0.6, 0.4)), camera));
    ctx.world.spawn((Transform::at(-3.0, 4.0, 1.8).looking_at(Vec3::ZERO), Light::sun().reaching(36.0)));
    let mut block = |x, z, top: f32, size: Vec3, color| {
        let (mesh, paint) = (ctx.add_mesh(Mesh::bevelled_box(size, 0.06)), Material::color(Color::hex(color)));
        ctx.world.spawn((Transform::at(x, top - size.y / 2.0, z), mesh, paint.rough(0.7), Body::fixed()));
    };
    let (cream, teal, amber) = (0xfff3df, 0x2aa79b, 0xffb547);
    block(0.0, 0.0, 0.0, vec3(10.0, 0.6, 10.0), 0xf0c283);
    block(0.0, -3.7, UPSTAIRS, vec3(10.0, 0.25, 2.6), teal);
    block(0.0, -5.0, UPSTAIRS + 0.8, vec3(10.2, UPSTAIRS + 1.4, 0.25), cream);
    for x in [-4.7, -1.0, 2.7] {
        block(x, -2.65, UPSTAIRS - 0.2, vec3(0.3, UPSTAIRS - 0.2, 0.3), cream);
    }
    for step in 1..=11 {
        let top = UPSTAIRS * step as f32 / 12.0;
        block(4.1, 0.56 - 0.26 * step as f32, top, vec3(1.7, top, 0.3), [amber, 0xff9a48][step % 2]);
    }
    for (x, width) in [(-1.1, 4.8), (3.85, 2.3)] {
        block(x, DOOR.z, 0.9, vec3(width, 0.9, 0.3), cream);
        block(x, DOOR.z, 1.0, vec3(width, 0.14, 0.4), teal);
    }
    let (pot, bush) = (ctx.add_mesh(Mesh::cylinder(0.42, 0.5)), ctx.add_mesh(Mesh::sphere(0.52)));
    for (x, z, floor) in
        [(-2.0, 0.2, 0.0), (0.8, -0.7, 0.0), (0.0, -2.95, UPSTAIRS), (-4.4, -4.3, UPSTAIRS), (4.2, 4.2, 0.0)]
    {
        for (y, mesh, color) in [(0.25, pot, 0xe8704f), (0.85, bush, 0x4fae4c)] {
            ctx.world.spawn((Transform::at(x, floor + y, z), mesh, Material::color(Color::hex(color)), Body::fixed()));
        }
    }
}

fn main() -> Result {
    misket::run::<House>("Navigation")
}
