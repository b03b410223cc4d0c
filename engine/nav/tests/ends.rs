//! Where a point that isn't walkable is moved to.

use super::*;

#[test]
fn a_point_goes_to_its_own_storey() {
    let map = Site::two_storeys().bake();
    for (height, floor) in [(-0.1, 0.0), (0.0, 0.0), (1.7, 0.0), (2.87, 2.88), (4.5, 2.88)] {
        assert!(map.nearest(vec3(-3.0, height, 1.0)).unwrap().abs_diff_eq(vec3(-3.0, floor, 1.0), 0.001), "{height}");
    }
    // Just under the ceiling, the ground is too far and the storey above is out of sight.
    for lost in [vec3(-3.0, 2.5, 1.0), vec3(-3.0, 5.0, 1.0), vec3(6.5, 0.0, 0.0), Vec3::MAX, Vec3::MIN, Vec3::NAN] {
        assert_eq!(map.nearest(lost), None, "{lost}");
    }
}

#[test]
fn a_point_is_not_moved_through_a_wall() {
    // A passage too narrow to stand in, with open ground behind its thin west wall.
    let mut site = Site::ground(5.0);
    site.block([-0.02, 0.0, -4.0], [0.0, 2.5, 1.0]).block([0.4, 0.0, -4.0], [0.42, 2.5, 1.0]);
    let map = site.bake();
    assert_eq!(map.nearest(vec3(0.1, 0.0, -2.0)), None);
    let mouth = map.nearest(vec3(0.1, 0.0, 0.3)).unwrap();
    assert!((1.25..1.45).contains(&mouth.z), "{mouth}");
}

#[test]
fn a_sheet_is_a_wall_from_both_sides() {
    let site = Site::ground(3.0);
    let [a, b, c, d] = [vec3(0.0, 0.0, -3.0), vec3(0.0, 3.0, -3.0), vec3(0.0, 3.0, 3.0), vec3(0.0, 0.0, 3.0)];
    let colliders = vec![triangles(&site.boxes[0]), vec![[a, b, c], [a, c, d]]];
    let map = NavMap::from_triangles(colliders, &site.world, Walker::default()).unwrap();
    assert_eq!(map.path(&site.world, Vec3::X * 0.1, Vec3::X * -0.1), None);
}

#[test]
fn the_inside_of_a_box_is_not_walkable() {
    let mut site = Site::ground(6.0);
    let map = site.block([-3.0, -0.2, -3.0], [3.0, 4.0, 3.0]).bake();
    assert_eq!(map.nearest(Vec3::ZERO), None);
    let outside = map.nearest(vec3(2.5, 0.0, 0.0)).unwrap();
    assert!((3.3..3.5).contains(&outside.x), "{outside}");
}

#[test]
fn a_path_to_a_table_top_ends_on_the_floor_beside_it() {
    let mut site = Site::ground(5.0);
    site.block([-1.0, 0.7, -0.6], [1.0, 0.75, 0.6]);
    let (map, door, vase) = (site.bake(), vec3(0.0, 0.0, -4.0), vec3(0.0, 0.75, 0.2));
    assert_eq!(map.nearest(vase), Some(vase));
    let there = map.path(&site.world, door, vase).unwrap();
    assert!(end(&there).abs_diff_eq(vec3(0.0, 0.0, 1.0), 0.1), "{}", end(&there));
    assert_eq!(map.path(&site.world, vase, door), None);
    assert!(there.points().iter().all(|point| point.y == 0.0) && site.clearance(&there) >= 0.3);
}

#[test]
fn a_sealed_room_has_no_way_in_even_from_the_other_side_of_its_wall() {
    let mut site = Site::ground(4.0);
    site.block([-4.0, 0.0, -0.05], [4.0, 2.5, 0.05]);
    assert_eq!(site.path(vec3(0.0, 0.0, -0.1), vec3(0.0, 0.0, 0.1)), None);
}

#[test]
fn a_walker_is_not_started_beyond_a_gap_that_it_only_sees_through() {
    let mut site = Site::ground(4.0);
    assert_eq!(site.wall_with_gap(Transform::IDENTITY, 0.5).path(Vec3::Z * 0.5, Vec3::Z * -3.0), None);
}

#[test]
fn a_point_under_the_ground_comes_up_but_one_under_a_ceiling_does_not() {
    let height = |x: f32, z: f32| math::sin(x * 0.2) * math::cos(z * 0.2);
    let hills = crate::scene::Mesh::height_field(glam::Vec2::splat(14.0), glam::UVec2::splat(40), height).unwrap();
    let world = World::default();
    let map = NavMap::from_triangles(vec![hills.triangles().list.clone()], &world, Walker::default()).unwrap();
    let goal = vec3(3.0, height(3.0, 1.0), 1.0);
    let path = map.path(&world, vec3(-2.0, height(-2.0, 1.0), 1.0), goal - Vec3::Y * 0.3).unwrap();
    assert!(path.points().last().unwrap().distance(goal) < 0.02);
    assert_eq!(map.nearest(goal - Vec3::Y * 0.9), None);
    assert_eq!(Site::two_storeys().bake().nearest(vec3(-2.0, 2.55, -2.0)), None);
}
