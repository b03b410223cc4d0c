use glam::{Quat, Vec3};

use super::*;

/// Four ticks at one speed, to x = 4.
fn slide() -> Tween {
    Tween::to(Transform::at(4.0, 0.0, 0.0), 4.0 / 60.0).eased(Ease::Linear)
}

fn track<const TICKS: usize>(tween: Tween) -> [f32; TICKS] {
    let mut world = World::default();
    let entity = world.spawn((Transform::IDENTITY, tween));
    std::array::from_fn(|_| {
        step(&mut world);
        world.get::<Transform>(entity).unwrap().position.x
    })
}

#[test]
fn each_ending_has_its_own_track() {
    assert_eq!(track(slide()), [1.0, 2.0, 3.0, 4.0, 4.0]);
    assert_eq!(track(slide().eased(Ease::In)), [0.0625, 0.5, 1.6875, 4.0]);
    assert_eq!(track(slide().after(2.0 / 60.0).repeating()), [0.0, 0.0, 1.0, 2.0, 3.0, 4.0, 1.0, 2.0]);
    for tween in [slide().back_and_forth(), slide().back_and_forth().repeating()] {
        assert_eq!(track(tween), [1.0, 2.0, 3.0, 4.0, 3.0, 2.0, 1.0, 0.0, 1.0]);
    }
}

#[test]
fn it_lands_exactly_and_on_time_and_removes_itself() {
    let target = Transform::at(0.1, 0.2, 0.3).rotated(Quat::from_rotation_x(2.0)).scaled(Vec3::splat(0.7));
    let mut world = World::default();
    let entity = world.spawn((Transform::at(1e3, -7.7, 0.0), Tween::to(target, 1.5).eased(Ease::Spring)));
    for _ in 0..90 {
        assert!(world.get::<Tween>(entity).is_ok());
        step(&mut world);
    }
    assert_eq!(*world.get::<Transform>(entity).unwrap(), target);
    assert!(world.get::<Tween>(entity).is_err());
}

#[test]
fn it_starts_from_where_the_entity_is_when_the_delay_ends() {
    let mut world = World::default();
    let entity = world.spawn((Transform::IDENTITY, slide().after(1.0 / 60.0)));
    step(&mut world);
    world.get_mut::<Transform>(entity).unwrap().position.x = 8.0;
    step(&mut world);
    assert_eq!(world.get::<Transform>(entity).unwrap().position.x, 7.0);
}

#[test]
fn impossible_times_take_one_tick() {
    for seconds in [0.0, -1.0, f32::NAN] {
        assert_eq!(track(Tween::to(Transform::at(4.0, 0.0, 0.0), seconds).after(seconds)), [4.0]);
    }
}

#[test]
fn a_restart_is_drawn_as_a_jump() {
    let mut world = World::default();
    let entity = world.spawn((Transform::IDENTITY, slide().repeating()));
    let halfway = [(); 6].map(|()| {
        step(&mut world);
        world.settle(|_| {});
        world.blended(entity, 0.5).translation.x
    });
    assert_eq!(halfway[2..], [2.5, 3.5, 1.0, 1.5]);
}
