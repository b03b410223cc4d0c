//! Every way to build a mesh, on a turntable: a bevelled box, a sphere, a capsule, a lathe and an extrusion.
//!
//! No model file is read. There are no controls.

use std::f32::consts::{PI, TAU};

use misket::prelude::*;

/// Radians a second.
const TURNING: f32 = 0.3;
const LEGEND: [(&str, Color); 5] = [
    ("Bevelled box", Color::hex(0xff6b57)),
    ("Sphere", Color::hex(0x3d8bff)),
    ("Capsule", Color::hex(0x2fd0a8)),
    ("Extrusion", Color::hex(0xffc21a)),
    ("Lathe", Color::hex(0xf6efe4)),
];

struct Showroom {
    turntable: Entity,
}

impl Game for Showroom {
    fn new(ctx: &mut Context) -> Self {
        light_studio(ctx);
        let table = ctx.add_mesh(turntable());
        let turntable = ctx.world.spawn((Transform::IDENTITY, table, Material::color(Color::hex(0x9d94cc))));

        let ring = [Mesh::bevelled_box(Vec3::splat(1.0), 0.14), Mesh::sphere(0.58), Mesh::capsule(0.38, 1.5), star()];
        let places = [vec2(-1.45, 0.65), vec2(-0.15, 1.65), vec2(-0.85, -1.45), vec2(1.25, 0.85), vec2(0.45, -0.6)];
        for ((mesh, place), (_, color)) in ring.into_iter().chain([vase()]).zip(places).zip(LEGEND) {
            // Its bounds say how far to lift each one so that it stands on the table.
            let place = Transform::at(place.x, -mesh.bounds().min.y, place.y).rotated(Quat::from_rotation_y(-0.4));
            let parts = (place, ctx.add_mesh(mesh), Material::color(color).rough(0.25));
            ctx.world.spawn_child(turntable, parts).expect("the turntable lives");
        }
        Self { turntable }
    }

    fn update(&mut self, ctx: &mut Context) {
        let rotation = Quat::from_rotation_y(TURNING * ctx.time());
        ctx.world.get_mut::<Transform>(self.turntable).expect("the turntable lives").rotation = rotation;
    }

    fn ui(&self, _: &Context, ui: &mut Ui) {
        ui.layer().along(Place::End).across(Place::Center).padding(16.0, 16.0).children(|ui| {
            let legend = ui.row().wrap().along(Place::Center).padding(8.0, 8.0).gap(4.0).radius(18.0);
            legend.fill(Color::hex(0x0b1026).alpha(0.7)).font(13.0, Weight::SemiBold).children(|ui| {
                for (name, color) in LEGEND {
                    ui.row().gap(6.0).padding(8.0, 0.0).children(|ui| {
                        ui.column().size(10.0, 10.0).radius(5.0).fill(color);
                        ui.text(name);
                    });
                }
            });
        });
    }
}

/// A lathe spins (radius, height) points about the Y axis: up the outside, over the lip and down the inside.
fn vase() -> Mesh {
    let outside = (0..=40).map(|step| {
        let up = step as f32 / 40.0;
        vec2(0.44 + 0.24 * sin(up * 6.2 - 0.45) - 0.04 * up, 2.3 * up)
    });
    let lip = [vec2(0.27, 2.33), vec2(0.23, 2.3), vec2(0.12, 1.9), vec2(0.0, 1.9)];
    let profile: Vec<Vec2> = [Vec2::ZERO].into_iter().chain(outside).chain(lip).collect();
    Mesh::lathe(&profile).expect("the profile is sound")
}

/// An extrusion thickens a flat outline, which may be concave.
fn star() -> Mesh {
    let corner = |index: usize| Vec2::from_angle(PI / 2.0 + index as f32 * TAU / 10.0) * [0.85, 0.43][index % 2];
    Mesh::extrusion(&std::array::from_fn::<_, 10, _>(corner), 0.32).expect("the outline doesn't cross itself")
}

/// Meshes can be moved and merged into one.
fn turntable() -> Mesh {
    let rim = [(0.0, -0.2), (2.44, -0.2), (2.5, -0.14), (2.5, -0.06), (2.44, 0.0), (0.0, 0.0)].map(Vec2::from);
    let foot = Mesh::cylinder(2.1, 0.2).transformed(&Transform::at(0.0, -0.3, 0.0));
    Mesh::lathe(&rim).expect("the profile is sound").merged(&foot)
}

/// A warm key light, a pink and a blue rim light, and a floor that fades into the backdrop.
fn light_studio(ctx: &mut Context) {
    ctx.sky = Sky::new(Color::hex(0xb4b8e8), Color::hex(0x4a4486), Color::hex(0x5a5090));
    ctx.picture.vignette = 0.4;
    let camera = Camera { fov: 0.62, ..Camera::default() };
    ctx.world.spawn((Transform::at(0.0, 3.9, 7.7).looking_at(Vec3::Y * 0.4), camera));
    let key = Light::spot(Color::hex(0xfff0dc), 85.0, 30.0, 1.1).with_shadows();
    ctx.world.spawn((Transform::at(-4.0, 6.5, 4.5).looking_at(Vec3::ZERO), key));
    ctx.world.spawn((Transform::at(5.0, 3.0, -3.0), Light::point(Color::hex(0xff8fb8), 22.0, 14.0)));
    ctx.world.spawn((Transform::at(-5.0, 3.0, -4.0), Light::point(Color::hex(0x6fb8ff), 22.0, 14.0)));

    let sweep = (0..=16).map(|step| Vec2::from_angle(-(step as f32) * PI / 32.0) * 10.0 + vec2(9.0, 9.6));
    let bowl = Mesh::lathe(&sweep.chain([vec2(0.0, -0.4)]).collect::<Vec<_>>()).expect("the profile is sound");
    let (bowl, paper) = (ctx.add_mesh(bowl), Material::color(Color::hex(0x5548a0)).rough(0.9));
    ctx.world.spawn((Transform::IDENTITY, bowl, Material { shadow: false, ..paper }));
}

fn main() -> misket::Result {
    misket::run::<Showroom>("Meshes")
}
