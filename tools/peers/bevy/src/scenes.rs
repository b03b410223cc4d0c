//! The three scenes, as games/arcade/src/bench/cubes.rs has them.

use bevy::{
    camera::{CameraUpdateSystems, RenderTarget, primitives::Frustum, visibility::VisibilitySystems},
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::{CascadeShadowConfigBuilder, NotShadowCaster},
    math::primitives::ViewFrustum,
    prelude::*,
    render::render_resource::TextureFormat,
};

const SIZE: UVec2 = UVec2::new(1280, 720);
const FOV: f32 = 60f32.to_radians();
const NEAR: f32 = 0.1;
const CITY_FAR: f32 = 100.0;

#[derive(Resource)]
struct Choice {
    scene: String,
    count: usize,
}

/// The moment to show, in sixtieths of a second.
#[derive(Resource, Default)]
pub struct Tick(pub usize);

/// What the camera draws to.
#[derive(Resource)]
pub struct Target(pub Handle<Image>);

#[derive(Component)]
struct Bobbing(f32);

#[derive(Component)]
struct Circling(Vec3, f32);

pub fn add(app: &mut App, scene: &str, count: usize) {
    let image = Image::new_target_texture(SIZE.x, SIZE.y, TextureFormat::Rgba8UnormSrgb, None);
    let target = Target(app.world_mut().resource_mut::<Assets<Image>>().add(image));
    app.insert_resource(Choice { scene: scene.to_owned(), count })
        .insert_resource(target)
        .insert_resource(ClearColor(Color::srgb_u8(0x60, 0x60, 0x60)))
        .init_resource::<Tick>()
        .add_systems(Startup, build)
        .add_systems(Update, animate);
    if scene == "city" {
        let limit = limit_view.after(CameraUpdateSystems).after(VisibilitySystems::UpdateFrusta);
        app.add_systems(PostUpdate, limit.before(VisibilitySystems::CheckVisibility));
    }
}

/// Bevy neither culls nor clips at a camera's `far`. This makes it do both, at no cost for each cube.
fn limit_view(mut cameras: Query<(&mut Camera, &mut Frustum)>) {
    for (mut camera, mut frustum) in &mut cameras {
        // Culling does test the near plane, and the four sides already leave out what is behind the camera.
        let planes = &mut frustum.0.half_spaces;
        planes[ViewFrustum::NEAR_PLANE_IDX] = planes[ViewFrustum::FAR_PLANE_IDX];
        // Depth is reversed.
        camera.computed.clip_from_view = Mat4::perspective_rh(FOV, SIZE.x as f32 / SIZE.y as f32, CITY_FAR, NEAR);
    }
}

/// Cell `i` of `count` on a square grid centred on the origin.
fn grid(i: usize, count: usize, pitch: f32) -> Vec3 {
    let side = (count as f32).sqrt().ceil() as usize;
    let centred = |n: usize| (n as f32 - (side - 1) as f32 / 2.0) * pitch;
    Vec3::new(centred(i % side), 0.5, centred(i / side))
}

fn hue(i: usize) -> Color {
    Color::hsl((i % 8) as f32 * 45.0, 0.7, 0.55)
}

fn build(
    mut commands: Commands,
    choice: Res<Choice>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
    target: Res<Target>,
) {
    let lights = choice.scene == "lights";
    let cubes = if lights { 400 } else { choice.count };
    let width = (cubes as f32).sqrt().ceil() * 2.0;
    let cube = meshes.add(Cuboid::default());
    let paints: Vec<_> = (0..8).map(|i| materials.add(hue(i))).collect();
    commands.spawn((
        Mesh3d(meshes.add(Plane3d::default().mesh().size(width, width))),
        MeshMaterial3d(materials.add(Color::srgb(0.5, 0.5, 0.5))),
        NotShadowCaster,
    ));
    for i in 0..cubes {
        let mut entity = commands.spawn((
            Mesh3d(cube.clone()),
            MeshMaterial3d(paints[i % 8].clone()),
            Transform::from_translation(grid(i, cubes, 2.0)),
        ));
        if choice.scene == "crowd" {
            entity.insert(Bobbing(i as f32 * 0.1));
        }
    }

    let (eye, far) = match choice.scene.as_str() {
        "city" => (Vec3::new(0.0, 12.0, 30.0), CITY_FAR),
        _ => (Vec3::new(0.0, width * 0.8, width * 0.8), width * 2.0),
    };
    commands.spawn((
        Camera3d::default(),
        Projection::Perspective(PerspectiveProjection { fov: FOV, near: NEAR, far, ..default() }),
        Transform::from_translation(eye).looking_at(Vec3::ZERO, Vec3::Y),
        RenderTarget::Image(target.0.clone().into()),
        Msaa::Off,
        DebandDither::Disabled,
        Tonemapping::Reinhard,
    ));

    if lights {
        for i in 0..choice.count {
            let centre = grid(i, choice.count, width / (choice.count as f32).sqrt().ceil()).with_y(2.0);
            let light = PointLight { color: hue(i), intensity: 60_000.0, range: 5.0, ..default() };
            commands.spawn((light, Circling(centre, i as f32)));
        }
    } else {
        commands.spawn((
            DirectionalLight { shadow_maps_enabled: true, illuminance: 4000.0, ..default() },
            CascadeShadowConfigBuilder { num_cascades: 1, maximum_distance: far, ..default() }.build(),
            Transform::from_xyz(1.0, 2.0, 1.0).looking_at(Vec3::ZERO, Vec3::Y),
        ));
    }
}

fn animate(
    choice: Res<Choice>,
    tick: Res<Tick>,
    mut movers: ParamSet<(
        Query<(&mut Transform, &Bobbing)>,
        Query<(&mut Transform, &Circling)>,
        Single<&mut Transform, With<Camera3d>>,
    )>,
) {
    let t = tick.0 as f32 / 60.0;
    movers.p0().par_iter_mut().for_each(|(mut pose, Bobbing(phase))| {
        pose.translation.y = 1.0 + 0.5 * (t + phase).sin();
        pose.rotation = Quat::from_rotation_y(t + phase);
    });
    for (mut pose, Circling(centre, phase)) in &mut movers.p1() {
        pose.translation = centre + Vec3::new((t + phase).cos(), 0.0, (t + phase).sin());
    }
    if choice.scene == "city" {
        let eye = Vec3::new(30.0 * t.sin(), 12.0, 30.0 * t.cos());
        **movers.p2() = Transform::from_translation(eye).looking_at(Vec3::ZERO, Vec3::Y);
    }
}
