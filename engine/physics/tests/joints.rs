use super::*;

fn weight(rig: &mut Rig, at: Vec3, kilograms: f32, joint: impl Component) -> Entity {
    rig.spawn((Transform::from(at), Collider::cuboid(Vec3::splat(0.3)), Body::dynamic().mass(kilograms), joint))
}

#[test]
fn a_ball_joint_swings_only_within_its_cone() {
    let mut rig = Rig::default();
    let joint = BallJoint::new(Vec3::Y).cone(Vec3::Y, 0.5, 0.3);
    let (limb, free) =
        (weight(&mut rig, Vec3::ZERO, 5.0, joint), weight(&mut rig, Vec3::Z * 9.0, 5.0, BallJoint::new(Vec3::Y)));
    let mut widest = [0.0_f32; 2];
    [limb, free].into_iter().for_each(|it| rig.edit::<Body>(it).push(vec3(15.0, 0.0, 15.0)));
    for _ in 0..60 {
        rig.run(1);
        for (widest, (entity, pivot)) in widest.iter_mut().zip([(limb, Vec3::Y), (free, vec3(0.0, 1.0, 9.0))]) {
            assert_near(rig.at(entity).distance(pivot), 1.0, 0.005);
            *widest = widest.max((rig.at(entity) - pivot).angle_between(Vec3::NEG_Y));
        }
    }
    assert_near(widest[0], 0.5, 0.02);
    assert!(widest[1] > 1.3);

    let twisted = weight(&mut rig, Vec3::X * 9.0, 5.0, joint);
    rig.edit::<Body>(twisted).spin = Vec3::Y * 2.0;
    rig.run(20);
    assert_near(rig.get::<Transform>(twisted).rotation.angle_between(Quat::IDENTITY), 0.3, 0.02);
}

#[test]
fn a_slider_sinks_by_hookes_law_follows_its_target_and_stops_at_its_limit() {
    let mut rig = Rig::default();
    let slider = Slider::new(Vec3::Y).limits(-0.5, 0.5);
    let (sprung, loose) =
        (weight(&mut rig, Vec3::ZERO, 10.0, slider.spring(1000.0, 120.0)), weight(&mut rig, Vec3::X, 10.0, slider));
    rig.edit::<Body>(sprung).push_at(Vec3::Z * 30.0, Vec3::X);
    rig.run(120);
    assert_at(rig.at(sprung), Vec3::Y * -0.0981, 0.003);
    assert_near(rig.get::<Slider>(loose).travel(), -0.5, 0.003);
    rig.edit::<Slider>(sprung).target = 0.4;
    rig.run(120);
    assert_near(rig.get::<Slider>(sprung).travel(), 0.4 - 0.0981, 0.003);
    assert!(rig.get::<Transform>(sprung).rotation.angle_between(Quat::IDENTITY) < 0.002 && rig.physics.is_asleep());
}

#[test]
fn a_body_hangs_by_two_ropes_on_its_children_and_then_by_one_that_winds_in() {
    let mut rig = Rig::default();
    let swing =
        rig.spawn((Transform::IDENTITY, Collider::cuboid(vec3(2.0, 0.1, 0.3)), Body::dynamic().damped(3.0, 3.0)));
    let ropes = [-1.0, 1.0].map(|x| {
        rig.world
            .spawn_child(swing, (Transform::at(x, 0.0, 0.0), Rope::new(Vec3::ZERO, vec3(x, 1.0, 0.0), 2.0)))
            .unwrap()
    });
    rig.run(120);
    assert_at(rig.at(swing), Vec3::NEG_Y, 0.005);
    rig.world.despawn(ropes[0]).unwrap();
    rig.edit::<Rope>(ropes[1]).length = 1.5;
    rig.run(480);
    assert_at(rig.at(swing), vec3(1.0, -1.5, 0.0), 0.1);
}

#[test]
fn a_spring_drags_a_body_and_throws_it_when_it_is_removed() {
    let mut rig = Rig::default();
    let hand = rig.spawn((Transform::at(0.0, 1.0, 0.0), Body::kinematic()));
    let held = weight(&mut rig, Vec3::ZERO, 8.0, Spring::new(Vec3::ZERO, Vec3::X).to(hand));
    rig.run(90);
    assert_at(rig.at(held), vec3(1.0, 1.0 - 8.0 * 9.81 / 4000.0, 0.0), 0.003);
    for _ in 0..30 {
        rig.edit::<Spring>(held).target.z += 5.0 * TICK;
        rig.run(1);
    }
    rig.world.remove::<Spring>(held).unwrap();
    rig.run(30);
    assert_at(rig.velocity(held), vec3(0.0, -4.9, 5.0), 0.1);
}

#[test]
fn a_chain_of_twenty_holds_a_weight_ten_times_a_links() {
    let mut rig = Rig::default();
    let mut last = weight(&mut rig, Vec3::ZERO, 1.0, BallJoint::new(Vec3::NEG_X * 0.2));
    for index in 1..20 {
        let kilograms = if index == 19 { 10.0 } else { 1.0 };
        last = weight(&mut rig, Vec3::X * 0.4 * index as f32, kilograms, BallJoint::new(Vec3::NEG_X * 0.2).to(last));
    }
    let farthest = (0..180).map(|_| (rig.run(1), rig.at(last).distance(Vec3::NEG_X * 0.2)).1).fold(0.0, f32::max);
    assert_near(farthest, 7.8, 0.08);
}

#[test]
fn every_joint_bears_a_little_less_than_its_strength_and_breaks_under_a_little_more() {
    let hangers: [fn(&mut Rig, f32) -> Entity; 6] = [
        |rig, newtons| weight(rig, Vec3::ZERO, 10.0, Weld::new(Vec3::Y).breaking_at(newtons)),
        |rig, newtons| weight(rig, Vec3::ZERO, 10.0, Hinge::new(Vec3::Y, Vec3::X).breaking_at(newtons)),
        |rig, newtons| weight(rig, Vec3::ZERO, 10.0, BallJoint::new(Vec3::Y).breaking_at(newtons)),
        |rig, newtons| weight(rig, Vec3::ZERO, 10.0, Slider::new(Vec3::X).breaking_at(newtons)),
        |rig, newtons| weight(rig, Vec3::ZERO, 10.0, Rope::new(Vec3::ZERO, Vec3::Y, 1.0).breaking_at(newtons)),
        |rig, newtons| weight(rig, Vec3::ZERO, 10.0, Spring::new(Vec3::ZERO, Vec3::Y * 0.0245).breaking_at(newtons)),
    ];
    for (index, hang) in hangers.into_iter().enumerate() {
        for (newtons, holds) in [(110.0, true), (90.0, false)] {
            let mut rig = Rig::default();
            let (body, mut broken) = (hang(&mut rig, newtons), Vec::new());
            for _ in 0..60 {
                rig.run(1);
                broken.extend_from_slice(rig.physics.broken());
            }
            assert_eq!(
                (broken.as_slice(), rig.at(body).y > -0.05),
                (&[body][..usize::from(!holds)], holds),
                "joint {index}"
            );
            assert_eq!(rig.world.raw().satisfies::<joint::AnyJoint>(body), holds);
        }
    }
}

#[test]
fn a_jerk_or_a_blow_breaks_a_joint_and_a_landing_beside_a_slack_rope_does_not() {
    for drop in 0..8 {
        let (mut rig, _) = Rig::with_floor();
        let rope = |x: f32, length: f32| Rope::new(Vec3::ZERO, vec3(x, 4.0, 0.0), length).breaking_at(1000.0);
        let jerked = weight(&mut rig, vec3(0.0, 4.0, 0.0), 10.0, rope(0.0, 2.0 + drop as f32 * 0.013));
        let slack = weight(&mut rig, vec3(3.0, 4.0, 0.0), 10.0, rope(3.0, 9.0));
        let sign = weight(&mut rig, vec3(6.0, 2.0, 0.0), 1.0, Weld::new(Vec3::ZERO).breaking_at(1000.0));
        rig.ball(vec3(6.0, 2.0, 1.0 + drop as f32 * 0.02), 0.1, Body::dynamic().mass(5.0).moving(Vec3::NEG_Z * 10.0));
        rig.run(90);
        assert_eq!([jerked, slack].map(|it| rig.world.get::<Rope>(it).is_ok()), [false, true]);
        assert!(rig.world.get::<Weld>(sign).is_err());
    }
}

#[test]
fn a_spring_follows_a_hand_that_is_only_a_child_and_lets_go_when_that_does() {
    let (mut rig, _) = Rig::with_floor();
    let player = rig.person(Vec3::ZERO, Vec3::ZERO);
    let hand = rig.world.spawn_child(player, (Transform::at(0.0, 1.5, -1.5),)).unwrap();
    let held = weight(&mut rig, vec3(0.0, 1.5, -1.5), 1.0, Spring::new(Vec3::ZERO, Vec3::ZERO).to(hand));
    rig.run(30);
    rig.edit::<Transform>(player).rotation = Quat::from_rotation_y(1.0);
    rig.run(60);
    assert_at(rig.at(held), rig.at(hand), 0.01);
    rig.world.despawn(hand).unwrap();
    rig.run(60);
    assert_near(rig.at(held).y, 0.15, 0.01);
}
