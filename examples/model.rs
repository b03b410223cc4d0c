//! A glTF model and a PNG texture, through the `import` feature: `cargo run --example model --features import`.
//!
//! Drop a `.glb` file on the window to put it in the rocket's place. A file that can't be read says why.

use misket::{import::Model, prelude::*};

/// The longest side of whatever is on show.
const MODEL_METRES: f32 = 2.4;
const HINT: &str = "Drop a .glb file here to swap the model";

struct Hangar {
    turntable: Entity,
    /// The root of the model on show, and its file's name.
    shown: (Entity, String),
    error: Option<String>,
}

impl Game for Hangar {
    fn new(ctx: &mut Context) -> Self {
        build_hangar(ctx);
        // Bytes that are compiled in work on the web too. `Texture::open` and `Model::open` read files.
        let planks = Texture::from_png(include_bytes!("art/crate.png")).expect("the picture is sound");
        let wood = Material { texture: Some(ctx.add_texture(planks)), ..Material::default().rough(0.8) };
        let cube = ctx.add_mesh(Mesh::bevelled_box(Vec3::ONE, 0.02));
        let crates = [(-1.7, 0.0, -1.2, 0.9, 0.3), (-1.65, 0.9, -1.2, 0.6, 0.8), (1.7, 0.0, -0.9, 0.7, -0.5)];
        for (x, y, z, side, turn) in crates {
            let place = Transform::at(x, y + side / 2.0 - 0.2, z).rotated(Quat::from_rotation_y(turn));
            ctx.world.spawn((place.scaled(Vec3::splat(side)), cube, wood));
        }

        let turntable = ctx.world.spawn((Transform::IDENTITY,));
        let rocket = load(ctx, turntable, include_bytes!("art/rocket.glb")).expect("the rocket is sound");
        Self { turntable, shown: (rocket, "rocket.glb".to_owned()), error: None }
    }

    fn update(&mut self, ctx: &mut Context) {
        let rotation = Quat::from_rotation_y(0.4 * ctx.time() - 0.6);
        ctx.world.get_mut::<Transform>(self.turntable).expect("the turntable lives").rotation = rotation;

        let Some(file) = ctx.input.dropped().last().cloned() else { return };
        match load(ctx, self.turntable, &file.bytes) {
            Ok(root) => {
                ctx.world.despawn(self.shown.0).expect("the old model lives");
                (self.shown, self.error) = ((root, file.name), None);
            }
            Err(error) => self.error = Some(format!("{}: {error}", file.name)),
        }
    }

    fn ui(&self, _: &Context, ui: &mut Ui) {
        let bottom = ui.layer().along(Place::End).across(Place::Center).padding(16.0, 16.0).gap(8.0);
        bottom.font(13.0, Weight::SemiBold).align(Align::Center).children(|ui| {
            if let Some(error) = &self.error {
                ui.text(error).appear(error.as_str(), 0.0).padding(16.0, 8.0).radius(18.0).fill(Color::hex(0xa3212f));
            }
            ui.text(HINT).padding(16.0, 8.0).radius(18.0).fill(Color::hex(0x0b1026).alpha(0.7));
        });
    }

    fn state(&self, ctx: &Context) -> Value {
        json!({ "model": self.shown.1, "error": self.error, "entities": ctx.world.count() })
    }
}

/// Reads a model and stands a copy on the turntable, scaled to fit. If it fails, the world is as it was.
fn load(ctx: &mut Context, turntable: Entity, bytes: &[u8]) -> misket::Result<Entity> {
    let model = Model::from_bytes(bytes)?;
    let bounds = model.bounds();
    let scale = MODEL_METRES / bounds.size().max_element();
    if !scale.is_normal() {
        return Err(misket::Error::Invalid("it has no mesh to show".to_owned()));
    }
    let position = -bounds.center().with_y(bounds.min.y) * scale;
    let fitted = Transform { position, ..Transform::IDENTITY.scaled(Vec3::splat(scale)) };
    let root = ctx.add_model(model).spawn(&mut ctx.world, fitted);
    ctx.world.set_parent(root, Some(turntable))?;
    Ok(root)
}

/// A launch pad with a lit rim, in a desert at sunset.
fn build_hangar(ctx: &mut Context) {
    ctx.sky = Sky::new(Color::hex(0x1c4cb0), Color::hex(0xe09a80), Color::hex(0x6a4a48));
    (ctx.sky.fog, ctx.picture.vignette) = (0.002, 0.35);
    let camera = Camera { fov: 0.7, far: 500.0, ..Camera::default() };
    ctx.world.spawn((Transform::at(0.0, 1.15, 5.4).looking_at(Vec3::Y * 0.95), camera));
    let sun = Light::sun().colored(Color::hex(0xffe2bd), 1.5).reaching(20.0);
    ctx.world.spawn((Transform::at(-3.0, 2.2, 2.5).looking_at(Vec3::ZERO), sun));

    let (ground, sand) = (ctx.add_mesh(Mesh::plane(1000.0)), Material::color(Color::hex(0xa85a3c)).rough(1.0));
    ctx.world.spawn((Transform::at(0.0, -0.2, 0.0), ground, sand));
    let cliff = [(2.0, 0.0), (1.1, 0.4), (1.0, 1.0), (0.0, 1.0)].map(Vec2::from);
    let mesa = ctx.add_mesh(Mesh::lathe(&cliff).expect("the profile is sound"));
    for (x, z, wide, high) in
        [(-62.0, -120.0, 12.0, 13.0), (-26.0, -170.0, 4.0, 15.0), (46.0, -230.0, 16.0, 12.0), (72.0, -140.0, 9.0, 17.0)]
    {
        ctx.world.spawn((Transform::at(x, -0.2, z).scaled(vec3(wide, high, wide)), mesa, sand));
    }
    let (pad, rim) = (ctx.add_mesh(Mesh::cylinder(1.2, 0.2)), ctx.add_mesh(Mesh::cylinder(1.21, 0.04)));
    ctx.world.spawn((Transform::at(0.0, -0.1, 0.0), pad, Material::color(Color::hex(0x39425e))));
    ctx.world.spawn((Transform::at(0.0, -0.08, 0.0), rim, Material::glowing(Color::hex(0x58e6ff), 3.0)));
}

fn main() -> misket::Result {
    misket::run::<Hangar>("Model")
}
