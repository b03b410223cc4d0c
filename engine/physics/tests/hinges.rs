use super::*;

/// A door that fills X from 0 to 0.9, hinged at X = 0. A positive angle swings it towards −Z.
fn door(rig: &mut Rig, hinge: impl FnOnce(Hinge) -> Hinge) -> Entity {
    let hinge = hinge(Hinge::new(vec3(-0.45, 0.0, 0.0), Vec3::Y));
    rig.spawn((Transform::at(0.45, 1.03, 0.0), Collider::cuboid(vec3(0.9, 2.0, 0.04)), Body::dynamic(), hinge))
}

fn angle(rig: &Rig, door: Entity) -> f32 {
    rig.get::<Hinge>(door).angle()
}

#[test]
fn a_motor_turns_at_its_speed_eases_to_the_target_and_sleeps() {
    let (mut rig, _) = Rig::with_floor();
    let door = door(&mut rig, |hinge| hinge.limits(0.0, 2.0).motor(1.0, 300.0));
    rig.run(60);
    assert!(rig.physics.is_asleep());
    rig.edit::<Hinge>(door).target = Some(std::f32::consts::FRAC_PI_2);
    rig.run(60);
    assert_near(angle(&rig, door), 1.0, 0.03);
    rig.run(120);
    assert_near(angle(&rig, door), std::f32::consts::FRAC_PI_2, 0.003);
    assert_at(rig.at(door), vec3(0.0, 1.03, -0.45), 0.005);
    assert!(rig.physics.is_asleep());
}

#[test]
fn a_lid_is_held_against_gravity_and_falls_to_its_limit_when_let_go() {
    let mut rig = Rig::default();
    let hinge = Hinge::new(vec3(-0.5, 0.0, 0.0), Vec3::Z).limits(-0.5, 2.0).seeking(0.3);
    let lid = rig.spawn((Transform::IDENTITY, Collider::cuboid(vec3(1.0, 0.05, 1.0)), Body::dynamic(), hinge));
    rig.run(120);
    assert_near(angle(&rig, lid), 0.3, 0.005);
    rig.edit::<Hinge>(lid).target = None;
    rig.run(120);
    assert_near(angle(&rig, lid), -0.5, 0.005);
    rig.world.remove::<Hinge>(lid).unwrap();
    rig.run(60);
    assert!(rig.at(lid).y < -4.0);
}

#[test]
fn a_closing_door_stops_for_a_character_and_shuts_when_they_leave() {
    let (mut rig, _) = Rig::with_floor();
    let door = door(&mut rig, |hinge| hinge.limits(0.0, 2.0).seeking(1.9));
    rig.run(120);
    let person = rig.person(vec3(0.6, 0.0, -0.2), Vec3::ZERO);
    rig.edit::<Hinge>(door).target = Some(0.0);
    rig.run(240);
    assert_near(angle(&rig, door), 0.84, 0.03);
    assert_eq!(rig.at(person), vec3(0.6, 0.0, -0.2));
    rig.edit::<Character>(person).walk = Vec3::Z;
    rig.run(120);
    assert_near(angle(&rig, door), 0.0, 0.005);
}

#[test]
fn a_walker_opens_a_free_door_but_not_a_held_or_locked_one() {
    let free = Hinge::new(vec3(-0.45, 0.0, 0.0), Vec3::Y);
    for (hinge, opens) in [(free, true), (free.seeking(0.0), false), (free.limits(0.0, 0.0), false)] {
        let (mut rig, _) = Rig::with_floor();
        let door = door(&mut rig, |_| hinge);
        let person = rig.person(vec3(0.55, 0.0, 1.0), Vec3::NEG_Z * 2.6);
        rig.run(180);
        assert_eq!(rig.at(person).z < 0.0, opens);
        if !opens {
            assert_near(angle(&rig, door), 0.0, 0.02);
        }
    }
}

#[test]
fn a_hinge_follows_its_other_entity_and_lets_go_when_that_is_despawned() {
    let mut rig = Rig::default();
    let cart = rig.cube(vec3(0.0, 1.0, 0.0), 0.2, Body::kinematic().moving(Vec3::Z));
    let post = rig.world.spawn_child(cart, (Transform::IDENTITY, Collider::sphere(0.2))).unwrap();
    let door = door(&mut rig, |hinge| hinge.to(post).seeking(0.0));
    rig.run(120);
    assert_at(rig.at(door), vec3(0.45, 1.03, 2.0), 0.01);
    rig.world.despawn(post).unwrap();
    rig.run(60);
    assert!(rig.at(door).y < -2.0);
}

#[test]
fn a_door_that_is_swung_by_hand_stays_hung_and_one_that_is_moved_is_hung_anew() {
    let mut rig = Rig::default();
    let door = door(&mut rig, |hinge| hinge);
    rig.run(1);
    let turn = Quat::from_rotation_y(1.0);
    *rig.edit::<Transform>(door) = Transform::from(turn * vec3(0.45, 1.03, 0.0)).rotated(turn);
    rig.run(30);
    assert_near(angle(&rig, door), 1.0, 0.001);
    *rig.edit::<Transform>(door) = Transform::at(9.0, 1.0, 0.0);
    rig.run(30);
    assert_at(rig.at(door), vec3(9.0, 1.0, 0.0), 0.001);
    assert_near(angle(&rig, door), 0.0, 0.001);
}

#[test]
fn a_motor_turns_round_and_round_however_slowly_and_brakes() {
    let mut rig = Rig::default();
    let mut wheel = |z: f32, spin: f32| {
        let hinge = Hinge::new(Vec3::ZERO, Vec3::Y).spinning(spin);
        rig.spawn((Transform::at(0.0, 0.0, z), Collider::cylinder(0.4, 0.2), Body::dynamic(), hinge))
    };
    let (fast, slow) = (wheel(0.0, 100.0), wheel(2.0, -0.05));
    rig.run(240);
    assert_at(rig.get::<Body>(fast).spin, Vec3::Y * 100.0, 0.1);
    assert_near(angle(&rig, slow), -0.2, 0.005);
    [fast, slow].into_iter().for_each(|wheel| rig.edit::<Hinge>(wheel).spin = Some(0.0));
    rig.run(120);
    assert!(rig.physics.is_asleep());
}

#[test]
fn a_door_that_is_fixed_for_a_while_keeps_its_angle() {
    let mut rig = Rig::default();
    let door = door(&mut rig, |hinge| hinge.seeking(1.0));
    rig.run(90);
    for body in [Body::fixed(), Body::dynamic()] {
        *rig.edit::<Body>(door) = body;
        rig.run(30);
        assert_near(angle(&rig, door), 1.0, 0.003);
    }
    assert_at(rig.at(door), Quat::from_rotation_y(1.0) * vec3(0.45, 1.03, 0.0), 0.005);
}

#[test]
fn a_lid_under_an_uneven_scale_reaches_its_target_and_shuts_again() {
    let mut rig = Rig::default();
    let chest = rig.spawn((Transform::IDENTITY.scaled(vec3(1.0, 0.5, 0.6)),));
    let hinge = Hinge::new(Vec3::NEG_Z * 0.5, Vec3::NEG_X).limits(0.0, 1.8);
    let lid = (Transform::IDENTITY, Collider::cuboid(vec3(1.0, 0.1, 1.0)), Body::dynamic(), hinge);
    let lid = rig.world.spawn_child(chest, lid).unwrap();
    for target in [1.0, 0.0] {
        rig.edit::<Hinge>(lid).target = Some(target);
        rig.run(120);
        assert_near(angle(&rig, lid), target, 0.01);
        assert_at(rig.world.global(lid).unwrap().forward(), Quat::from_rotation_x(-target) * Vec3::NEG_Z, 0.02);
    }
}

#[test]
fn a_door_that_is_the_child_of_a_moved_train_stays_on_it() {
    let mut rig = Rig::default();
    let train = rig.spawn((Transform::IDENTITY, Body::kinematic()));
    let door = door(&mut rig, |hinge| hinge.to(train).seeking(0.0));
    rig.world.set_parent(door, Some(train)).unwrap();
    rig.world.insert(train, (Tween::to(Transform::at(20.0, 0.0, 0.0), 3.0),)).unwrap();
    rig.run(240);
    assert_at(rig.at(door), vec3(20.45, 1.03, 0.0), 0.01);
    assert!(rig.physics.is_asleep());
}
