//! Finding what is under the pointer with `ctx.pick`, labelling it in 2D with `ctx.project`, and drawing debug lines.
//! Picking is exact to the triangle: try the hole in the ring.
//!
//! Hover over a toy to see the surface's normal, and click or tap to choose it. F3 shows the engine's overlay.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use misket::{Result, math::Bounds, prelude::*};

const INK: Color = Color::hex(0x1d1b3a);

/// Marks what can be chosen.
#[derive(Clone, Copy)]
struct Toy {
    name: &'static str,
    home: Transform,
    bounds: Bounds,
}

#[derive(Default)]
struct Picking {
    hovered: Option<Entity>,
    chosen: Option<Entity>,
    chosen_at: f32,
}

impl Game for Picking {
    fn new(ctx: &mut Context) -> Self {
        ctx.sky = Sky::new(Color::hex(0x9fb4ff), Color::hex(0xffc9c0), Color::hex(0x7a5fc0));
        let camera = Camera { fov: 0.61, ..Camera::default() };
        ctx.world.spawn((Transform::at(0.0, 5.6, 8.2).looking_at(vec3(0.0, 0.4, 0.0)), camera));
        ctx.world.spawn((Transform::at(-2.0, 3.0, 2.0).looking_at(Vec3::ZERO), Light::sun().reaching(18.0)));
        let (table, mat) = (ctx.add_mesh(Mesh::cylinder(2.95, 0.3)), ctx.add_mesh(Mesh::cylinder(0.72, 0.08)));
        ctx.world.spawn((Transform::at(0.0, -0.23, 0.0), table, Material::color(Color::hex(0x3b3480)).rough(0.7)));
        for (index, (name, color, mesh)) in toys().expect("the outlines are sound").into_iter().enumerate() {
            let angle = TAU * index as f32 / 6.0;
            let spot = if index == 0 { Vec3::ZERO } else { vec3(cos(angle), 0.0, sin(angle)) * 2.1 };
            ctx.world.spawn((Transform::from(spot.with_y(-0.04)), mat, Material::color(Color::hex(0x6258b8))));
            let bounds = mesh.bounds();
            let home = Transform::from(spot.with_y(-bounds.min.y)).rotated(Quat::from_rotation_y(0.4));
            let paint = Material { emissive: Color::hex(color), ..Material::color(Color::hex(color)).rough(0.3) };
            let mesh = ctx.add_mesh(mesh);
            ctx.world.spawn((home, mesh, paint, Toy { name, home, bounds }));
        }
        Self::default()
    }

    fn update(&mut self, ctx: &mut Context) {
        let hit = ctx.input.pointer().and_then(|point| ctx.pick(point));
        self.hovered = hit.map(|hit| hit.entity).filter(|&entity| ctx.world.get::<Toy>(entity).is_ok());
        if let Some(hit) = hit {
            ctx.debug_line(hit.point, hit.point + hit.normal * 0.7, Color::hex(0x5dffb0));
        }
        if ctx.input.tapped().is_some() {
            (self.chosen, self.chosen_at) = (self.hovered, ctx.time());
            if let Some((entity, toy)) = self.chosen.and_then(|entity| Some((entity, toy(ctx, entity)?))) {
                let top = Transform::from(toy.home.position + Vec3::Y * 0.7).rotated(Quat::from_rotation_y(1.6));
                ctx.world.insert(entity, (Tween::to(top, 0.25).eased(Ease::Out),)).ok();
            }
        }

        // A tween removes itself as it ends, so a toy that is away from home without one is at the top of its hop.
        let mut still = ctx.world.query::<(Entity, &Transform, &Toy)>().without::<&Tween>();
        let falling = still.iter().find(|(_, place, toy)| **place != toy.home).map(|(id, _, toy)| (id, toy.home));
        drop(still);
        if let Some((entity, home)) = falling {
            ctx.world.insert(entity, (Tween::to(home, 0.25).eased(Ease::In),)).ok();
        }
        for (entity, paint, _) in ctx.world.query_mut::<(Entity, &mut Material, &Toy)>() {
            paint.glow = paint.glow.lerp(if self.hovered == Some(entity) { 0.6 } else { 0.0 }, 0.25);
        }
        if let Some((toy, place)) = self.choice(ctx) {
            // A corner's three bits say which end of each axis it is at, and an edge sets one of them.
            let corner = |bits: u8| {
                let ends = Vec3::from([1, 2, 4].map(|axis| f32::from(bits & axis != 0)));
                place.apply(toy.bounds.min - 0.04 + (toy.bounds.size() + 0.08) * ends)
            };
            for axis in [1, 2, 4] {
                for bits in (0..8).filter(|bits| bits & axis == 0) {
                    ctx.debug_line(corner(bits), corner(bits | axis), Color::WHITE);
                }
            }
        }
    }

    fn draw(&self, ctx: &Context, canvas: &mut Canvas) {
        let Some((toy, place)) = self.choice(ctx) else { return };
        let Some(top) = ctx.project(place.position + Vec3::Y * (toy.bounds.max.y + 0.2)) else { return };
        let pop = Ease::Back.at((canvas.time() - self.chosen_at) / 0.3);
        let at = top - Vec2::Y * 24.0 * pop;
        let tag = Shape::rect(Rect::around(at, vec2(76.0, 30.0) * pop)).rounded(15.0);
        canvas.shadow(tag, 10.0, INK.alpha(0.4));
        canvas.fill(Shape::polygon(at + Vec2::Y * 14.0, 8.0 * pop, 4), Color::WHITE);
        canvas.fill(tag, Color::WHITE);
        let style = TextStyle::new(15.0, INK.alpha(pop.min(1.0))).weight(Weight::ExtraBold);
        canvas.text(toy.name, at, style.align(Align::Center));
    }

    fn ui(&self, _: &Context, ui: &mut Ui) {
        ui.layer().padding(14.0, 14.0).across(Place::Center).children(|ui| {
            let caption = ui.text("Hover, click or tap a toy  ·  F3: overlay").font(13.0, Weight::SemiBold);
            caption.padding(14.0, 7.0).radius(16.0).fill(INK.alpha(0.8)).click_through();
        });
    }

    fn state(&self, ctx: &Context) -> Value {
        let name = |entity: Option<Entity>| Some(toy(ctx, entity?)?.name);
        let mut state = json!({ "hovered": name(self.hovered), "chosen": name(self.chosen) });
        for (place, toy) in &mut ctx.world.query::<(&Transform, &Toy)>() {
            let middle = ctx.project(place.apply(toy.bounds.center())).map(|point| point.to_array());
            state[toy.name] = json!({ "at": middle, "lift": place.position.y - toy.home.position.y });
        }
        state
    }
}

impl Picking {
    fn choice(&self, ctx: &Context) -> Option<(Toy, Transform)> {
        Some((toy(ctx, self.chosen?)?, ctx.world.global(self.chosen?).ok()?))
    }
}

fn toy(ctx: &Context, entity: Entity) -> Option<Toy> {
    ctx.world.get::<Toy>(entity).ok().map(|toy| *toy)
}

fn toys() -> Result<[(&'static str, u32, Mesh); 7]> {
    let round = |angle: f32| vec2(cos(angle), sin(angle));
    let star: Vec<_> = (0..10).map(|i| round(FRAC_PI_2 + PI * i as f32 / 5.0) * [0.72, 0.36][i % 2]).collect();
    let tube: Vec<_> = (0..=16).map(|i| vec2(0.42, 0.0) + round(TAU * (i % 16) as f32 / 16.0) * 0.14).collect();
    let on_edge = Transform::IDENTITY.rotated(Quat::from_rotation_x(FRAC_PI_2));
    let pawn =
        [(0.0, 0.0), (0.42, 0.0), (0.42, 0.12), (0.24, 0.26), (0.15, 0.48), (0.12, 0.74), (0.28, 0.8), (0.0, 0.9)];
    let head = Mesh::sphere(0.25).transformed(&Transform::at(0.0, 1.05, 0.0));
    let cup =
        [(0.0, 0.0), (0.32, 0.0), (0.07, 0.14), (0.07, 0.4), (0.32, 0.56), (0.42, 0.78), (0.44, 1.05), (0.0, 0.6)];
    let top = [(0.0, 0.0), (0.55, 0.45), (0.55, 0.55), (0.07, 0.7), (0.07, 1.0), (0.0, 1.0)];
    Ok([
        ("Star", 0xffbe1f, Mesh::extrusion(&star, 0.28)?),
        ("Ball", 0xff4f6d, Mesh::sphere(0.46)),
        ("Block", 0x1fc9a0, Mesh::bevelled_box(Vec3::splat(0.76), 0.12)),
        ("Ring", 0xff8438, Mesh::lathe(&tube)?.transformed(&on_edge)),
        ("Pawn", 0xf6ecdc, Mesh::lathe(&pawn.map(Vec2::from))?.merged(&head)),
        ("Cup", 0x38a8ff, Mesh::lathe(&cup.map(Vec2::from))?),
        ("Top", 0xf06be0, Mesh::lathe(&top.map(Vec2::from))?),
    ])
}

fn main() -> Result {
    misket::run::<Picking>("Picking")
}
