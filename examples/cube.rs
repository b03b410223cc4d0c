//! Lit, shadowed cubes that fall and tumble. Entities with a mesh are drawn, and those with a body move.

use misket::prelude::*;

struct Falling;

impl Game for Falling {
    fn new(ctx: &mut Context) -> Self {
        ctx.sky = Sky::new(Color::hex(0x4468d8), Color::hex(0xffb89a), Color::hex(0x5a4a9c));
        let floor = ctx.add_mesh(Mesh::cylinder(5.0, 0.4));
        let cube = ctx.add_mesh(Mesh::bevelled_box(Vec3::ONE, 0.08));
        ctx.world.spawn((Transform::at(2.6, 2.9, 5.0).looking_at(Vec3::Y), Camera::default()));
        ctx.world.spawn((Transform::at(-3.0, 2.6, 1.6).looking_at(Vec3::ZERO), Light::sun()));
        ctx.world.spawn((Transform::at(0.0, -0.2, 0.0), floor, Material::color(Color::hex(0xffe2b8)), Body::fixed()));
        for index in 0..9 {
            let step = index as f32;
            let place = Transform::at(0.5 * sin(step * 2.4), 2.0 + 1.5 * step, 0.5 * cos(step * 2.4));
            let paint = Material::color(Color::hsl(20.0 + 40.0 * step, 0.8, 0.55));
            ctx.world.spawn((place, cube, paint, Body::dynamic().spinning(vec3(1.0, 0.5, step - 4.0))));
        }
        Falling
    }
}

fn main() -> misket::Result {
    misket::run::<Falling>("Falling cubes")
}
