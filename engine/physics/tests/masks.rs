use super::*;

#[test]
fn two_things_meet_unless_a_mask_leaves_one_out() {
    const ALL: u32 = u32::MAX;
    // The layers and the mask of a shelf, those of what falls on it, and whether it is stopped.
    let cases = [
        (2, ALL, 4, ALL, true),
        (0, ALL, 0, ALL, true),
        (2, 4, 4, 2, true),
        (2, !4, 4, ALL, false),
        (2, ALL, 4, 1, false),
        (0, ALL, 1, !2, false),
    ];
    for (shelf_layers, shelf_mask, layers, mask, stops) in cases {
        let mut rig = Rig::default();
        let slab = Collider::cuboid(vec3(9.0, 0.1, 9.0)).layers(shelf_layers).mask(shelf_mask);
        rig.spawn((Transform::IDENTITY, slab.clone()));
        rig.spawn((Transform::at(10.0, 0.0, 0.0), slab.clone(), Body::kinematic()));
        let zone = rig.spawn((Transform::at(0.0, 0.5, 0.0), slab, Trigger));
        let ball = Collider::sphere(0.05).layers(layers).mask(mask);
        let thrown = Body::dynamic().moving(Vec3::Y * -50.0);
        let fallers = [
            rig.spawn((Transform::at(0.0, 1.0, 0.0), ball.clone(), Body::dynamic())),
            rig.spawn((Transform::at(2.0, 1.0, 0.0), Character::default().layers(layers).mask(mask))),
            rig.spawn((Transform::at(-2.0, 1.0, 0.0), ball.clone(), thrown)),
            rig.spawn((Transform::at(10.0, 1.0, 0.0), ball, thrown)),
        ];
        rig.run(60);
        assert_eq!(fallers.map(|it| rig.at(it).y > 0.0), [stops; 4], "{shelf_layers} {shelf_mask} {layers} {mask}");
        assert_eq!([0, 1, 2].map(|index| rig.meetings(zone, fallers[index])), [usize::from(stops); 3]);
    }
}

#[test]
fn changing_a_mask_lets_a_sleeping_body_fall() {
    let (mut rig, _) = Rig::with_floor();
    let cube = rig.cube(vec3(0.0, 0.5, 0.0), 1.0, Body::dynamic());
    rig.run(60);
    *rig.edit::<Collider>(cube) = Collider::cuboid(Vec3::ONE).mask(0);
    rig.run(60);
    assert!(rig.at(cube).y < -4.0);
}

#[test]
fn a_body_rises_through_a_one_way_platform_and_lands_on_it_at_any_speed() {
    for body in [Body::fixed(), Body::kinematic()] {
        let (mut rig, _) = Rig::with_floor();
        rig.spawn((Transform::at(0.0, 1.95, 0.0), Collider::cuboid(vec3(30.0, 0.1, 9.0)), body, OneWay));
        let mut throw =
            |x: f32, y: f32, speed: f32| rig.cube(vec3(x, y, 0.0), 0.4, Body::dynamic().moving(Vec3::Y * speed));
        let (over, short) = (throw(0.0, 0.2, 8.0), throw(1.0, 0.2, 6.0));
        let dropped =
            [(2.0, 1.0), (3.0, 5.0), (4.0, 9.0), (5.0, 80.0)].map(|(x, speed): (f32, f32)| throw(x, 3.0, -speed));
        rig.run(30);
        assert_near(rig.at(over).y, 0.2 + 4.0 - 9.81 / 8.0, 0.03);
        rig.run(120);
        assert_near(rig.at(short).y, 0.2, 0.01);
        dropped.into_iter().chain([over]).for_each(|it| assert_near(rig.at(it).y, 2.2, 0.01));
    }
}

#[test]
fn a_character_jumps_through_a_one_way_platform_stands_on_it_and_drops_off() {
    let (mut rig, floor) = Rig::with_floor();
    let ledge = rig.spawn((Transform::at(0.0, 1.15, 0.0), Collider::cuboid(vec3(4.0, 0.1, 4.0)), OneWay));
    let person = rig.person(vec3(-3.0, 0.0, 0.0), Vec3::X * 3.0);
    let ground = |rig: &Rig| rig.get::<Character>(person).ground().unwrap().entity;
    rig.run(60);
    assert_at(rig.at(person), Vec3::ZERO, 1e-3);
    rig.edit::<Character>(person).walk = Vec3::ZERO;
    for (speed, lands_on, height) in [(4.0, floor, 0.0), (6.0, ledge, 1.2)] {
        rig.edit::<Character>(person).jump(speed);
        rig.run(90);
        assert_eq!((ground(&rig), rig.meetings(person, ledge)), (lands_on, usize::from(lands_on == ledge)));
        assert_near(rig.at(person).y, height, 1e-3);
    }
    for _ in 0..2 {
        rig.edit::<Character>(person).drop_through();
        rig.run(60);
        assert_eq!(ground(&rig), floor);
    }
}

#[test]
fn a_character_lands_on_a_rising_one_way_lift_and_drops_off_a_sinking_one() {
    for start in 0..10 {
        let mut rig = Rig::default();
        let deck = Collider::cuboid(vec3(4.0, 0.1, 4.0));
        let lift = rig.spawn((Transform::IDENTITY, deck, Body::kinematic().moving(Vec3::Y * 3.0), OneWay));
        let person = rig.person(Vec3::Y * (3.0 + start as f32 * 0.015), Vec3::ZERO);
        rig.run(60);
        assert_near(rig.at(person).y, 3.05, 0.01);
        rig.edit::<Body>(lift).velocity.y = -2.0;
        rig.run(10);
        rig.edit::<Character>(person).drop_through();
        rig.run(30);
        assert!(rig.at(person).y < rig.at(lift).y - 1.0);
    }
}
