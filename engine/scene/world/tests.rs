use std::collections::BTreeMap;

use glam::{Quat, Vec3};

use super::*;
use crate::math::Rng;

fn at(x: f32) -> (Transform,) {
    (Transform::at(x, 0.0, 0.0),)
}

fn move_to(world: &mut World, entity: Entity, x: f32) {
    world.get_mut::<Transform>(entity).unwrap().position.x = x;
}

fn drawn_x(world: &World, entity: Entity, blend: f32) -> f32 {
    world.blended(entity, blend).translation.x
}

/// Ends the tick, and gives what the renderer would be told.
fn news(world: &mut World) -> Vec<Entity> {
    let mut unseen = Vec::new();
    world.settle(|_| {});
    world.take_unseen(&mut unseen);
    unseen.into_iter().map(|(entity, _)| entity).collect()
}

#[test]
fn only_a_write_that_can_reach_a_mesh_or_a_material_restyles() {
    let mut world = World::default();
    let entity = world.spawn((Transform::IDENTITY, Material::default()));
    let mut restyles = |write: &dyn Fn(&mut World)| {
        write(&mut world);
        world.settle(|_| {});
        let mut unseen = Vec::new();
        world.take_unseen(&mut unseen);
        unseen == [(entity, true)]
    };
    assert!(restyles(&|_| {}));
    assert!(!restyles(&|world| world.get_mut::<Transform>(entity).unwrap().position.x = 1.0));
    assert!(!restyles(&|world| world.query_mut::<(&mut Transform, &Material)>().for_each(drop)));
    assert!(restyles(&|world| world.query_mut::<(&Transform, Option<&mut Material>)>().for_each(drop)));
    assert!(restyles(&|world| world.get_mut::<Material>(entity).unwrap().glow = 1.0));
    assert!(restyles(&|world| world.remove::<Transform>(entity).map(drop).unwrap()));
}

#[test]
fn a_stale_handle_is_an_error_even_after_its_id_is_reused() {
    let mut world = World::default();
    let old = world.spawn(at(1.0));
    world.despawn(old).unwrap();
    let new = world.spawn(at(2.0));
    let child = world.spawn_child(new, ()).unwrap();
    assert_eq!(old.id(), new.id());
    for result in [
        world.get::<Transform>(old).map(drop),
        world.get_mut::<Transform>(old).map(drop),
        world.remove::<Transform>(old).map(drop),
        world.global(old).map(drop),
        world.spawn_child(old, ()).map(drop),
        world.insert(old, at(3.0)),
        world.set_parent(old, None),
        world.set_parent(child, Some(old)),
        world.despawn(old),
    ] {
        assert!(matches!(result, Err(Error::Stale(entity)) if entity == old));
    }
    assert_eq!((world.children(old), world.children(new), world.count()), (&[][..], &[child][..], 2));
    assert_eq!(world.global(new).unwrap().position.x, 2.0);
}

#[test]
fn a_missing_component_is_named() {
    let mut world = World::default();
    let entity = world.spawn(at(1.0));
    assert_eq!(world.remove::<Transform>(entity).unwrap().position.x, 1.0);
    assert!(world.global(entity).unwrap_err().to_string().ends_with("has no Transform"));
}

#[test]
fn clearing_leaves_every_handle_stale() {
    let mut world = World::default();
    let parent = world.spawn(());
    let child = world.spawn_child(parent, ()).unwrap();
    world.clear();
    assert_eq!(world.count(), 0);
    world.spawn(());
    world.spawn(());
    assert!(!world.contains(parent) && !world.contains(child));
}

#[test]
fn children_follow_their_parent_and_go_with_it() {
    let mut world = World::default();
    let top = world.spawn((at(1.0).0.rotated(Quat::from_rotation_z(90_f32.to_radians())).scaled(Vec3::splat(2.0)),));
    let unplaced = world.spawn_child(top, ()).unwrap();
    let leaf = world.spawn_child(unplaced, at(3.0)).unwrap();
    let freed = world.spawn_child(top, at(5.0)).unwrap();
    world.set_parent(freed, None).unwrap();
    world.settle(|_| {});
    for position in [world.global(leaf).unwrap().position, world.blended(leaf, 0.0).translation.into()] {
        assert!(position.abs_diff_eq(Vec3::new(1.0, 6.0, 0.0), 1e-5), "{position}");
    }
    for ancestor in [top, leaf] {
        assert!(world.set_parent(ancestor, Some(leaf)).unwrap_err().to_string().contains("part of it"));
    }
    world.despawn(top).unwrap();
    assert_eq!((world.count(), drawn_x(&world, freed, 1.0)), (1, 5.0));
}

#[test]
fn a_move_is_blended_for_one_tick_but_a_spawn_or_a_snap_is_not() {
    let mut world = World::default();
    let parent = world.spawn(at(2.0));
    let child = world.spawn_child(parent, at(1.0)).unwrap();
    world.settle(|_| {});
    assert_eq!((drawn_x(&world, child, 0.0), world.is_moving(child)), (3.0, false));

    move_to(&mut world, parent, 6.0);
    world.settle(|_| {});
    assert_eq!((drawn_x(&world, child, 0.25), world.is_moving(child)), (4.0, true));
    world.settle(|_| {});
    assert_eq!((drawn_x(&world, child, 0.25), world.is_moving(child)), (7.0, false));

    move_to(&mut world, parent, 20.0);
    world.snap(parent);
    world.settle(|_| {});
    assert_eq!((drawn_x(&world, child, 0.25), world.is_moving(child)), (21.0, false));
}

#[test]
fn only_writes_are_reported_and_each_only_once() {
    let mut world = World::default();
    let still = world.spawn(at(0.0));
    let mover = world.spawn((Transform::IDENTITY, 1_u8));
    let rider = world.spawn_child(mover, at(0.0)).unwrap();
    assert_eq!(news(&mut world), [still, mover, rider]);

    assert_eq!(world.query::<&Transform>().iter().count(), 3);
    world.global(rider).unwrap();
    assert_eq!(news(&mut world), []);

    for _ in 0..3 {
        world.query_mut::<(&mut Transform, &u8)>().for_each(|(transform, _)| transform.position.x += 1.0);
        move_to(&mut world, mover, 9.0);
        assert_eq!(world.changed(), [mover, rider]);
        let mut moved = 0;
        world.settle(|_| moved += 1);
        assert_eq!(moved, 2);
    }
    assert_eq!(news(&mut world), [mover, rider]);

    world.forget_seen();
    assert_eq!(news(&mut world).len(), world.raw().len() as usize);
}

#[test]
fn a_renderer_that_hears_only_the_news_agrees_with_the_world() {
    let mut rng = Rng::new(1);
    let mut world = World::default();
    let mut handles = vec![world.spawn(at(0.0))];
    let mut mirror = BTreeMap::new();
    for _ in 0..20_000 {
        // Recent handles, some of them stale: a refusal must leave the world whole too.
        let [a, b] = [(); 2].map(|()| handles[handles.len() - 1 - rng.below(handles.len().min(12))]);
        let place = at(rng.below(100) as f32);
        match rng.below(12) {
            0 => handles.push(world.spawn(place)),
            1 => handles.extend(world.spawn_child(a, place)),
            2 => drop(world.despawn(a)),
            3 | 4 => drop(world.set_parent(a, rng.chance(0.8).then_some(b))),
            5 | 6 => drop(world.insert(a, place)),
            7 => drop(world.remove::<Transform>(a)),
            8 => drop(world.changed().to_vec()),
            9 => world.settle(|_| {}),
            10 if rng.chance(0.05) => world.clear(),
            10 => world.snap(a),
            _ => {
                for entity in news(&mut world) {
                    match world.get::<Transform>(entity) {
                        Ok(_) => mirror.insert(entity.id(), (entity, drawn_x(&world, entity, 1.0))),
                        Err(_) => mirror.remove(&entity.id()),
                    };
                }
                let truth = |entity: Entity| (entity.id(), (entity, world.global(entity).unwrap().position.x));
                let mut placed = world.query::<(Entity, &Transform)>();
                assert_eq!(mirror, placed.iter().map(|(entity, _)| truth(entity)).collect());
            }
        }
    }
}
