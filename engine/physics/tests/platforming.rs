use super::*;
use crate::math::{Ease, cos, sin};

fn standing() -> (Rig, Entity) {
    let (mut rig, _) = Rig::with_floor();
    let person = rig.person(Vec3::ZERO, Vec3::ZERO);
    rig.run(2);
    (rig, person)
}

/// How high it gets, if it does `act` after so many ticks of a jump at 5 m/s.
fn apex(ticks: u32, act: impl Fn(&mut Character)) -> f32 {
    let (mut rig, person) = standing();
    rig.edit::<Character>(person).jump(5.0);
    rig.run(ticks);
    act(rig.edit::<Character>(person));
    let heights = (0..120).map(|_| (rig.run(1), rig.at(person).y).1);
    heights.fold(0.0, f32::max)
}

#[test]
fn a_jump_can_be_cut_short_doubled_and_given_its_own_gravity() {
    let whole = 25.0 / (2.0 * 9.81);
    assert_near(apex(0, |_| {}), whole, 0.05);
    assert_near(apex(0, |it| it.cut_jump(0.5)), whole / 4.0, 0.03);
    assert_near(apex(6, |it| it.cut_jump(0.0)), 0.44, 0.01);
    assert_near(apex(30, |it| it.jump(5.0)), whole, 0.05);
    assert_near(apex(30, |it| it.launch(Vec3::Y * 5.0)), 2.0 * whole, 0.1);
    assert_near(apex(0, |it| it.gravity = Some(-25.0)), 0.5, 0.05);
}

#[test]
fn it_knows_its_ground_and_its_time_in_the_air() {
    let mut rig = Rig::default();
    let tilt = Quat::from_rotation_z(0.3);
    let ramp = rig.spawn((Transform::IDENTITY.rotated(tilt), Collider::cuboid(vec3(9.0, 0.2, 9.0))));
    let person = rig.person(Vec3::Y * 2.0, Vec3::ZERO);
    rig.run(30);
    assert_eq!((rig.get::<Character>(person).ground(), rig.get::<Character>(person).air_time()), (None, 0.5));
    rig.run(30);
    let character = rig.get::<Character>(person);
    assert_eq!((character.ground().unwrap().entity, character.air_time()), (ramp, 0.0));
    assert_at(character.ground().unwrap().normal, tilt * Vec3::Y, 1e-3);
}

#[test]
fn a_knock_skids_out_and_a_wall_ends_it() {
    let (mut rig, person) = standing();
    rig.edit::<Character>(person).knock_back(Vec3::X * 8.0);
    rig.run(90);
    assert_at(rig.at(person), Vec3::X * 64.0 / 40.0, 0.08);
    assert!(rig.physics.is_asleep());

    let (mut rig, person) = standing();
    rig.block(vec3(1.0, 0.0, -1.0), vec3(2.0, 9.0, 1.0));
    rig.edit::<Character>(person).knock_back(vec3(8.0, 6.0, 0.0));
    rig.run(15);
    rig.edit::<Character>(person).walk = Vec3::NEG_X * 2.0;
    rig.run(15);
    assert_near(rig.at(person).x, 0.2, 0.01);
    assert!(rig.at(person).y > 1.5);
}

#[test]
fn a_character_tips_a_see_saw_and_lets_a_crate_sleep() {
    let (mut rig, _) = Rig::with_floor();
    let hinge = Hinge::new(Vec3::ZERO, Vec3::Z).limits(-0.2, 0.2);
    let plank =
        rig.spawn((Transform::at(0.0, 1.0, 0.0), Collider::cuboid(vec3(4.0, 0.1, 1.0)), Body::dynamic(), hinge));
    let person = rig.person(vec3(1.5, 1.05, 0.0), Vec3::ZERO);
    rig.cube(vec3(0.0, 0.25, 5.0), 0.5, Body::dynamic().mass(2.0));
    let other = rig.person(vec3(0.1, 0.5, 5.0), Vec3::ZERO);
    rig.run(180);
    assert_near(rig.get::<Hinge>(plank).angle(), -0.2, 0.01);
    assert_eq!(rig.get::<Character>(person).ground().unwrap().entity, plank);
    assert_at(rig.at(other), vec3(0.1, 0.5, 5.0), 0.02);
    assert!(rig.physics.is_asleep());
}

#[test]
fn a_flat_character_stays_in_its_plane() {
    let (mut rig, _) = Rig::with_floor();
    rig.spawn((Transform::at(3.0, 1.0, 0.3), Collider::cylinder(0.5, 2.0)));
    let person =
        rig.spawn((Transform::IDENTITY, Character { walk: vec3(3.0, 0.0, 2.0), ..Character::default().flat() }));
    rig.edit::<Character>(person).knock_back(Vec3::Z * 5.0);
    rig.run(120);
    assert_eq!(rig.at(person).z, 0.0);
    assert_near(rig.at(person).x, 3.0 - (0.64_f32 - 0.09).sqrt(), 0.01);
}

#[test]
fn a_character_that_is_pinned_says_so_and_one_that_is_only_pushed_does_not() {
    let (mut rig, person) = standing();
    rig.block(vec3(2.0, 0.0, -9.0), vec3(3.0, 9.0, 9.0));
    rig.spawn((
        Transform::at(-1.0, 2.0, 0.0),
        Collider::cuboid(vec3(1.0, 4.0, 9.0)),
        Body::kinematic().moving(Vec3::X * 2.0),
    ));
    let ticks = (1..90).find(|_| (rig.run(1), rig.get::<Character>(person).is_crushed()).1);
    assert_near(ticks.unwrap() as f32, 59.5, 2.0);
}

#[test]
fn whatever_is_tweened_or_moved_every_tick_carries_a_character_and_stays_scenery() {
    let (deck, start) = (Collider::cuboid(vec3(3.0, 0.5, 3.0)), Transform::at(0.0, -0.25, 0.0));
    let tween = Tween::to(Transform::at(6.0, -0.25, 0.0), 3.0);
    for case in 0..4 {
        let mut rig = Rig::default();
        let level = rig.spawn((Transform::IDENTITY, Body::fixed()));
        let platform = rig.spawn((start, deck.clone()));
        match case {
            0 => rig.world.insert(platform, (tween,)).unwrap(),
            1 => rig.world.insert(platform, (tween, Body::fixed())).unwrap(),
            2 => rig.world.insert(platform, (tween,)).and(rig.world.set_parent(platform, Some(level))).unwrap(),
            _ => {}
        }
        let zone = rig.spawn((Transform::at(4.0, 0.0, 0.0), Collider::sphere(0.5), Trigger));
        let (person, load) = (rig.person(Vec3::ZERO, Vec3::ZERO), rig.cube(vec3(0.0, 0.25, 1.0), 0.5, Body::dynamic()));
        rig.sync();
        for tick in 1..=180 {
            if case == 3 {
                rig.edit::<Transform>(platform).position.x = 6.0 * Ease::InOut.at(tick as f32 / 180.0);
            }
            rig.run(1);
        }
        rig.run(60);
        assert_at(rig.at(person), Vec3::X * 6.0, 0.02);
        assert_at(rig.at(load), vec3(6.0, 0.25, 1.0), 0.2);
        let mut triangles = 0;
        rig.physics.fixed_triangles(|entity, _| triangles += usize::from(entity == platform));
        assert_eq!((triangles, rig.meetings(zone, platform), rig.physics.is_asleep()), (12, 0, true), "case {case}");
    }
}

#[test]
fn characters_spawned_at_one_point_part_within_a_second() {
    for (count, speed) in [(2, 0.0), (10, 2.0), (30, 0.0), (300, 0.0)] {
        let (mut rig, _) = Rig::with_floor();
        let way = |index: usize| vec3(cos(index as f32 * 0.63), 0.0, sin(index as f32 * 0.63));
        let all: Vec<Entity> = (0..count).map(|index| rig.person(Vec3::ZERO, way(index) * speed)).collect();
        rig.run(60);
        for (index, &one) in all.iter().enumerate() {
            assert_near(rig.at(one).y, 0.0, 0.01);
            assert!(rig.at(one).length() >= speed / 2.0);
            let nearest = all[..index].iter().map(|&other| rig.at(one).distance(rig.at(other))).fold(9.0, f32::min);
            assert!(nearest > 0.5, "of {count}, two are {nearest} apart");
        }
    }
}

#[test]
fn a_character_that_floats_lets_the_world_rest() {
    let mut rig = Rig::default();
    rig.spawn((Transform::IDENTITY, Character::default().falling(0.0)));
    rig.run(60);
    assert!(rig.physics.is_asleep());
}
