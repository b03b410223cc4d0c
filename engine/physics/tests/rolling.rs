use super::*;

/// Sends each thing along +X over a floor whose top is at Y = 0, and checks that nothing slows it or lifts it.
#[track_caller]
fn assert_smooth(floor: impl Fn(&mut Rig)) {
    let rolling = |radius: f32, speed: f32| Body::dynamic().spinning(Vec3::NEG_Z * speed / radius);
    let (icy, crate_) = (Body::dynamic().friction(0.0), Collider::cuboid(Vec3::splat(0.5)));
    for (shape, height, speed, body) in [
        (Collider::sphere(0.25), 0.25, 8.0, rolling(0.25, 8.0)),
        (Collider::sphere(0.25), 0.25, 0.9, rolling(0.25, 0.9)),
        (Collider::sphere(0.01), 0.01, 2.0, rolling(0.01, 2.0)),
        (crate_.clone(), 0.25, 2.0, icy),
        (crate_, 0.25, 11.0, icy),
    ] {
        let mut rig = Rig::default();
        floor(&mut rig);
        let thing = rig.spawn((Transform::at(0.0, height, 0.3), shape.clone(), body.moving(Vec3::X * speed)));
        for _ in 0..180 {
            rig.run(1);
            assert!((rig.at(thing).y - height).abs() < 0.004, "{shape:?} at {speed} m/s is at {}", rig.at(thing));
        }
        let (end, velocity) = (rig.at(thing), rig.velocity(thing));
        assert!(end.distance(vec3(3.0 * speed, height, 0.3)) < 0.06 * speed, "{shape:?} at {speed} m/s ends at {end}");
        assert!((velocity.x - speed).abs() < 0.02 * speed, "{shape:?} at {speed} m/s ends at {velocity}");
    }
}

fn tiles() -> impl Iterator<Item = Transform> {
    (0..72).map(|index| Transform::at((index / 2) as f32, -0.5, (index % 2) as f32))
}

#[test]
fn nothing_is_lost_on_one_box() {
    assert_smooth(|rig| _ = rig.block(vec3(-1.0, -1.0, -1.0), vec3(40.0, 0.0, 2.0)));
}

#[test]
fn nor_on_tiles() {
    assert_smooth(|rig| tiles().for_each(|place| _ = rig.spawn((place, Collider::cuboid(Vec3::ONE)))));
}

#[test]
fn nor_on_tiles_of_triangles() {
    let tile = Collider::triangles(&Mesh::cube(1.0));
    assert_smooth(|rig| tiles().for_each(|place| _ = rig.spawn((place, tile.clone()))));
}

#[test]
fn nor_on_the_tiles_of_a_platform() {
    assert_smooth(|rig| {
        let platform = rig.spawn((Transform::IDENTITY, Body::kinematic()));
        tiles().for_each(|place| _ = rig.world.spawn_child(platform, (place, Collider::cuboid(Vec3::ONE))));
    });
}

#[test]
fn nor_on_a_level_mesh_or_height_field() {
    let ground = Mesh::height_field(glam::vec2(72.0, 4.0), glam::uvec2(72, 4), |_, _| 0.0).unwrap();
    assert_smooth(|rig| _ = rig.spawn((Transform::IDENTITY, Collider::like(&ground))));
    assert_smooth(|rig| _ = rig.spawn((Transform::IDENTITY, Collider::triangles(&ground))));
}

#[test]
fn a_ball_bounces_straight_on_wherever_it_lands_on_tiles() {
    for start in 0..20 {
        let mut rig = Rig::default();
        tiles().for_each(|place| _ = rig.spawn((place, Collider::cuboid(Vec3::ONE))));
        let body = Body::dynamic().friction(0.0).bouncy(0.6).moving(Vec3::X * 3.0);
        let ball = rig.ball(vec3(start as f32 * 0.05, 1.0, 0.45), 0.2, body);
        rig.run(120);
        assert_at(rig.velocity(ball).with_y(0.0), Vec3::X * 3.0, 0.01);
    }
}

#[test]
fn a_real_kerb_still_stops_a_crate_and_a_wall_a_coin() {
    let mut rig = Rig::default();
    tiles().for_each(|place| _ = rig.spawn((place, Collider::cuboid(Vec3::ONE))));
    rig.block(vec3(2.0, -0.5, -0.5), vec3(3.0, 0.02, 0.5));
    rig.block(vec3(2.0, 0.0, 0.5), vec3(3.0, 2.0, 1.5));
    let icy = Body::dynamic().friction(0.0).locked_rotation().moving(Vec3::X);
    let crate_ = rig.cube(vec3(0.0, 0.25, 0.0), 0.5, icy);
    let coin = rig.spawn((Transform::at(0.0, 0.001, 1.0), Collider::cuboid(vec3(0.02, 0.002, 0.02)), icy));
    rig.run(180);
    assert_near(rig.at(crate_).x, 1.75, 0.01);
    assert_near(rig.at(coin).x, 1.99, 0.01);
}
