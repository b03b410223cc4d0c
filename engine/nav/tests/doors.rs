//! Doors that open, shut and lock after the bake.

use hecs::Entity;

use super::*;

const SHUT: DoorState = DoorState::Shut { cost: 4.0 };

fn hang(site: &mut Site, frame: Transform, depth: f32) -> Entity {
    let doorway = Doorway { size: vec3(0.9, 2.0, depth), state: DoorState::Open };
    site.world.spawn((frame.then(&Transform::at(0.0, 1.0, 0.0)), doorway))
}

fn set(site: &mut Site, door: Entity, state: DoorState) {
    site.world.get_mut::<Doorway>(door).unwrap().state = state;
}

fn doors_of(path: &Path) -> Vec<Entity> {
    path.doors().iter().map(|crossing| crossing.door).collect()
}

#[test]
fn doors_are_listed_in_order_and_shut_ones_add_their_cost() {
    let mut site = Site::ground(5.0);
    let [second, first] = [2.0, -1.0].map(|z| {
        let frame = Transform::at(0.0, 0.0, z);
        hang(site.wall_with_gap(frame, 0.9), frame, 0.2)
    });
    let (map, from, to) = (site.bake(), vec3(0.0, 0.0, -4.0), vec3(0.0, 0.0, 4.0));
    let open = map.path(&site.world, from, to).unwrap();
    assert_eq!((doors_of(&open), open.length(), open.cost()), (vec![first, second], 8.0, 8.0));
    assert!((open.doors()[0].distance - 2.9).abs() < 0.1 && (open.doors()[1].distance - 5.9).abs() < 0.1);

    set(&mut site, first, SHUT);
    set(&mut site, second, SHUT);
    let shut = map.path(&site.world, from, to).unwrap();
    assert_eq!((shut.length(), shut.cost()), (8.0, 16.0));

    set(&mut site, second, DoorState::Locked);
    assert_eq!(map.path(&site.world, from, to), None);
    site.world.despawn(second).unwrap();
    assert_eq!(map.path(&site.world, from, to).unwrap().cost(), 12.0);
}

#[test]
fn a_path_that_is_used_again_keeps_nothing_of_its_past() {
    let mut site = Site::ground(5.0);
    let door = hang(site.wall_with_gap(Transform::IDENTITY, 0.9), Transform::IDENTITY, 0.2);
    set(&mut site, door, SHUT);
    let (map, mut path) = (site.bake(), Path::default());
    let (from, across, beside) = (vec3(-3.0, 0.0, -4.0), vec3(-3.0, 0.0, 4.0), vec3(3.0, 0.0, -4.0));
    for to in [across, beside, across] {
        assert!(map.replan(&site.world, from, to, &mut path));
        assert_eq!(Some(&path), site.path(from, to).as_ref());
        assert_eq!(Some(path.cost()), map.cost(&site.world, from, to));
        assert!(path.steer(path.points()[1]).is_some() == (to == across) && path.walked() > 0.0);
    }
    set(&mut site, door, DoorState::Locked);
    assert!(!map.replan(&site.world, from, across, &mut path));
    assert_eq!((path.steer(from), map.cost(&site.world, from, across)), (None, None));
    assert_eq!(path, Path::default());
}

#[test]
fn a_detour_is_taken_when_it_costs_less_than_the_door() {
    let mut site = Site::ground(6.0);
    site.block([-6.0, 0.0, -0.1], [-0.45, 2.5, 0.1]).block([0.45, 0.0, -0.1], [3.0, 2.5, 0.1]);
    let door = hang(&mut site, Transform::IDENTITY, 0.2);
    let map = site.bake();
    for (state, through) in [(DoorState::Shut { cost: 2.0 }, true), (SHUT, false), (DoorState::Locked, false)] {
        set(&mut site, door, state);
        let path = map.path(&site.world, vec3(0.0, 0.0, -3.0), vec3(0.0, 0.0, 3.0)).unwrap();
        assert_eq!(doors_of(&path) == [door], through, "{state:?}");
        assert!((path.cost() - if through { 8.0 } else { 9.15 }).abs() < 0.15, "{} m when {state:?}", path.cost());
    }
}

#[test]
fn a_thin_door_holds_at_any_angle_and_someone_against_it_stays_on_their_side() {
    for turn in 0..16_u8 {
        let frame = Transform::IDENTITY.rotated(Quat::from_rotation_y(f32::from(turn) * 15_f32.to_radians()));
        let mut site = Site::ground(2.5);
        let door = hang(site.wall_with_gap(frame, 0.9), frame, 0.01);
        let [against, same_side, other_side] = [0.03, 1.5, -1.5].map(|z| frame.apply(Vec3::Z * z));
        let map = site.bake();
        set(&mut site, door, DoorState::Locked);
        assert!(map.path(&site.world, against, same_side).is_some());
        assert_eq!(map.path(&site.world, against, other_side), None);
        set(&mut site, door, SHUT);
        assert_eq!(doors_of(&map.path(&site.world, against, same_side).unwrap()), []);
        assert_eq!(doors_of(&map.path(&site.world, against, other_side).unwrap()), [door]);
    }
}

#[test]
fn a_locked_door_does_not_bar_the_storey_above_it() {
    let mut site = Site::two_storeys();
    let door = hang(&mut site, Transform::at(-2.0, 0.0, 0.0), 0.2);
    set(&mut site, door, DoorState::Locked);
    let length = |height| site.path(vec3(-2.0, height, -1.0), vec3(-2.0, height, 1.0)).unwrap().length();
    assert!((length(2.88) - 2.0).abs() < 0.001 && length(0.0) > 2.2);
}
