use super::*;
use crate::math::Rng;

fn point(rng: &mut Rng) -> Vec3 {
    Vec3::from_array([(); 3].map(|()| rng.range(-1.0..1.0)))
}

fn pose(rng: &mut Rng) -> Transform {
    Transform::from(point(rng)).rotated(Quat::from_scaled_axis(point(rng) * 3.0))
}

fn limb(world: &mut World, parent: Entity, bones: [Transform; 3]) -> [Entity; 3] {
    let mut above = parent;
    bones.map(|bone| {
        above = world.spawn_child(above, (bone,)).unwrap();
        above
    })
}

#[test]
fn the_joint_points_towards_the_pole() {
    let (joint, end) = bend(Vec3::ZERO, Vec3::X * 5.0, Vec3::new(-9.0, 0.0, 1.0), 3.0, 4.0);
    assert!(joint.abs_diff_eq(Vec3::new(1.8, 0.0, 2.4), 1e-5) && end == Vec3::X * 5.0, "{joint} {end}");
}

#[test]
fn bones_keep_their_lengths_and_come_as_close_as_they_can() {
    let mut rng = Rng::new(1);
    for _ in 0..5000 {
        let root = point(&mut rng);
        let target = [root, point(&mut rng), point(&mut rng) * 3.0][rng.below(3)];
        let pole = [root, target, root.lerp(target, -0.7), point(&mut rng)][rng.below(4)];
        let [upper, lower] = [(); 2].map(|()| [0.0, 1.0, rng.range(0.1..2.0)][rng.below(3)]);
        let (joint, end) = bend(root, target, pole, upper, lower);
        assert!((root.distance(joint) - upper).abs() < 1e-3 && (joint.distance(end) - lower).abs() < 1e-3);
        let distance = root.distance(target);
        let shortfall = (distance - upper - lower).max((upper - lower).abs() - distance).max(0.0);
        assert!((end.distance(target) - shortfall).abs() < 1e-4);
    }
}

#[test]
fn any_limb_under_any_parent_lands_on_a_target_that_it_can_reach() {
    let mut rng = Rng::new(2);
    for _ in 0..500 {
        let mut world = World::default();
        let scale = point(&mut rng).map(|part| part + part.signum() * 0.5);
        let body = world.spawn((pose(&mut rng).scaled(scale),));
        let hip = world.spawn_child(body, (pose(&mut rng),)).unwrap();
        let bones = [pose(&mut rng).scaled(Vec3::splat(1.5)), pose(&mut rng).scaled(scale), pose(&mut rng)];
        let chain = limb(&mut world, hip, bones);
        // Somewhere that the end has been is within reach.
        let target = place(&world, chain[2]).unwrap();
        for bone in &chain[..2] {
            world.get_mut::<Transform>(*bone).unwrap().rotation = pose(&mut rng).rotation;
        }
        reach(&mut world, chain, target, point(&mut rng)).unwrap();
        world.settle(|_| {});
        let miss = target.distance(world.blended(chain[2], 1.0).translation.into());
        assert!(miss < 1e-4, "{miss}");
    }
}

#[test]
fn a_straight_leg_bends_towards_its_pole_and_can_turn_right_round() {
    let mut world = World::default();
    let body = world.spawn(());
    let down = Transform::at(0.0, -1.0, 0.0);
    let chain = limb(&mut world, body, [Transform::IDENTITY, down, down]);
    reach(&mut world, chain, Vec3::Y * 5.0, Vec3::Z).unwrap();
    assert!(place(&world, chain[2]).unwrap().abs_diff_eq(Vec3::Y * 2.0, 1e-5));
    reach(&mut world, chain, Vec3::Y * -1.2, Vec3::Z).unwrap();
    assert!(place(&world, chain[1]).unwrap().abs_diff_eq(Vec3::new(0.0, -0.6, 0.8), 1e-5));
}

#[test]
fn a_broken_chain_is_an_error_and_a_collapsed_one_is_left_alone() {
    let mut world = World::default();
    let body = world.spawn((Transform::IDENTITY.scaled(Vec3::ZERO),));
    let [upper, lower, end] = limb(&mut world, body, [Transform::at(1.0, 0.0, 0.0); 3]);
    reach(&mut world, [upper, lower, end], Vec3::Y, Vec3::Z).unwrap();
    assert_eq!(world.get::<Transform>(upper).unwrap().rotation, Quat::IDENTITY);

    let mut refusal = |chain, target| reach(&mut world, chain, target, Vec3::Z).unwrap_err().to_string();
    assert!(refusal([lower, upper, end], Vec3::Y).contains("doesn't hang under"));
    assert!(refusal([upper, lower, end], Vec3::NAN).contains("NaN"));
    assert!(refusal([upper, lower, Entity::DANGLING], Vec3::Y).contains("stale"));
}
