use super::*;

/// The contacts so far between two entities.
fn between(rig: &Rig, one: Entity, other: Entity) -> Vec<Contact> {
    rig.contacts.iter().filter(|contact| contact.other(one) == Some(other)).copied().collect()
}

fn beginnings(contacts: &[Contact]) -> Vec<bool> {
    contacts.iter().map(|contact| contact.began).collect()
}

#[test]
fn a_landing_says_where_and_how_fast_and_a_despawn_ends_it() {
    let (mut rig, floor) = Rig::with_floor();
    let ball = rig.spawn((Transform::at(3.0, 2.1, 0.0), Collider::sphere(0.1), Body::dynamic()));
    rig.run(120);
    let [landing] = rig.contacts[..] else { panic!("{:?}", rig.contacts) };
    assert_eq!(
        (landing.other(ball), landing.other(floor), landing.other(Entity::DANGLING)),
        (Some(floor), Some(ball), None)
    );
    assert!(landing.began && !landing.trigger);
    assert_at(landing.point, Vec3::X * 3.0, 0.03);
    assert_near(landing.speed, (2.0 * 9.81 * 2.0_f32).sqrt(), 0.2);

    rig.world.despawn(ball).unwrap();
    rig.run(1);
    assert_eq!(beginnings(&between(&rig, floor, ball)), [true, false]);
    rig.run(1);
    assert_eq!(rig.physics.contacts(), []);
}

#[test]
fn a_trigger_reports_bodies_and_characters_and_stops_neither() {
    let (mut rig, _) = Rig::with_floor();
    let gate = rig.spawn((Transform::at(2.0, 1.0, 0.0), Collider::cuboid(vec3(0.1, 4.0, 9.0)), Trigger));
    let person = rig.person(Vec3::ZERO, Vec3::X * 4.0);
    rig.world.spawn_child(person, (Transform::at(0.0, 1.0, 0.0), Collider::sphere(0.2), Trigger)).unwrap();
    let puck = rig.cube(vec3(0.0, 0.1, 2.0), 0.2, Body::dynamic().friction(0.0).moving(Vec3::X * 4.0));
    let bullet = rig.cube(vec3(0.0, 1.0, -2.0), 0.05, Body::dynamic().moving(Vec3::X * 100.0));
    rig.run(60);
    assert_eq!(rig.contacts.iter().filter(|contact| contact.other(gate).is_some()).count(), 6);
    for (visitor, speed) in [(person, 4.0), (puck, 4.0), (bullet, 100.0)] {
        let contacts = between(&rig, gate, visitor);
        assert_eq!(beginnings(&contacts), [true, false]);
        assert!(contacts[0].trigger);
        assert_near(contacts[0].speed, speed, 0.1);
        assert!(rig.at(visitor).x > 3.99);
    }
}

#[test]
fn changing_shape_inside_a_trigger_is_not_leaving_it() {
    let (mut rig, _) = Rig::with_floor();
    let zone = rig.spawn((Transform::IDENTITY, Collider::sphere(1.0), Trigger));
    let person = rig.person(Vec3::ZERO, Vec3::ZERO);
    rig.sync();
    for crouch in [true, false] {
        rig.edit::<Character>(person).crouch = crouch;
        rig.run(30);
        rig.edit::<Transform>(zone).scale *= 2.0;
    }
    assert_eq!(beginnings(&between(&rig, zone, person)), [true]);
}

#[test]
fn characters_report_landings_walls_each_other_and_what_is_thrown_at_them() {
    let (mut rig, floor) = Rig::with_floor();
    let wall = rig.block(vec3(2.0, 0.0, -1.0), vec3(3.0, 3.0, 1.0));
    let walker = rig.person(Vec3::ZERO, Vec3::X * 2.0);
    let faller = rig.person(vec3(0.0, 2.0, 5.0), Vec3::ZERO);
    let pair = [-1.0, 1.0].map(|side| rig.person(vec3(side * 2.0, 0.0, 10.0), Vec3::X * -side));
    let target = rig.person(vec3(0.0, 0.0, 15.0), Vec3::ZERO);
    let apple =
        rig.spawn((Transform::at(-3.0, 1.4, 15.0), Collider::sphere(0.04), Body::dynamic().moving(Vec3::X * 30.0)));
    rig.run(150);
    for (one, other, speed) in
        [(walker, wall, 2.0), (faller, floor, 6.3), (pair[0], pair[1], 2.0), (target, apple, 30.0)]
    {
        let contacts = between(&rig, one, other);
        assert_eq!(contacts.iter().filter(|contact| contact.began).count(), 1);
        assert_near(contacts[0].speed, speed, 0.2);
    }
    assert_eq!(rig.at(target), vec3(0.0, 0.0, 15.0));
}

#[test]
fn a_crowd_that_arrives_disturbs_nothing_that_was_there() {
    let (mut rig, floor) = Rig::with_floor();
    let table = rig.spawn((Transform::at(-9.0, 0.0, 0.0), Body::fixed()));
    let top =
        rig.world.spawn_child(table, (Transform::at(0.0, 0.9, 0.0), Collider::cuboid(vec3(2.0, 0.2, 2.0)))).unwrap();
    let (vase, person) =
        (rig.cube(vec3(-9.0, 1.25, 0.0), 0.5, Body::dynamic()), rig.person(Vec3::NEG_Z * 5.0, Vec3::ZERO));
    rig.run(60);
    let crowd: Vec<_> =
        (0..300).map(|at| rig.cube(vec3((at % 20) as f32, 0.25, (at / 20) as f32), 0.5, Body::dynamic())).collect();
    rig.run(60);
    assert_at(rig.at(vase), vec3(-9.0, 1.25, 0.0), 0.003);
    assert_eq!([between(&rig, vase, top), between(&rig, person, floor)].map(|it| beginnings(&it)), [[true], [true]]);
    assert!(crowd.iter().all(|&cube| rig.meetings(cube, floor) == 1) && rig.physics.is_asleep());
    assert_eq!(rig.look_down(-8.1, 0.0).unwrap().entity, top);
}
