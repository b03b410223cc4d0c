//! Which ways are found, how short they are, and how they are followed.

use super::*;
use crate::math::Rng;

#[test]
fn open_ground_is_crossed_in_one_line() {
    let (from, to) = (vec3(-4.03, 0.0, 1.27), vec3(3.51, 0.0, -2.2));
    let site = Site::ground(5.0);
    let path = site.path(from, to).unwrap();
    assert_eq!(path.points(), [from, to]);
    assert_eq!((path.length(), path.cost()), (from.distance(to), from.distance(to)));

    let mut nowhere = site.path(from, from).unwrap();
    assert_eq!((nowhere.length(), nowhere.steer(from)), (0.0, None));
}

#[test]
fn the_way_round_a_wall_is_within_two_percent_of_the_shortest() {
    // Two tangents, two arcs of the walker's radius, and the wall's thickness.
    let reach = vec3(4.9, 0.0, 3.0).length();
    let arc = math::atan2(3.0, 4.9) + math::asin(0.3 / reach);
    let shortest = 2.0 * ((reach * reach - 0.09).sqrt() + 0.3 * arc) + 0.2;
    for turn in 0..16_u8 {
        let frame = Transform::IDENTITY.rotated(Quat::from_rotation_y(f32::from(turn) * 0.41));
        let mut site = Site::ground(7.0);
        site.boxes.push(frame.then(&Transform::at(0.0, 1.0, -4.0).scaled(vec3(0.2, 2.0, 14.0))));
        let path = site.path(frame.apply(Vec3::X * -5.0), frame.apply(Vec3::X * 5.0)).unwrap();
        assert!((1.0..1.02).contains(&(path.length() / shortest)), "{} m against {shortest} m", path.length());
        assert!(path.points().len() <= 6, "{:?}", path.points());
    }
}

#[test]
fn a_doorway_is_passed_at_any_angle_and_offset_and_a_narrow_gap_never() {
    let mut rng = Rng::new(1);
    for round in 0..120 {
        // Every other one is diagonal, which is the tightest.
        let angle = if round % 2 == 0 { 45_f32.to_radians() } else { rng.range(0.0..6.3) };
        let frame = Transform::at(rng.range(0.0..0.1), 0.0, rng.range(0.0..0.1)).rotated(Quat::from_rotation_y(angle));
        let (from, to) = (frame.apply(vec3(0.4, 0.0, 1.8)), frame.apply(vec3(0.7, 0.0, -1.8)));
        assert!(Site::ground(2.5).wall_with_gap(frame, 0.9).path(from, to).is_some(), "{frame:?}");
        assert!(Site::ground(2.5).wall_with_gap(frame, 0.59).path(from, to).is_none(), "{frame:?}");
    }
}

#[test]
fn a_low_ceiling_stops_only_the_tall() {
    let (from, to) = (vec3(0.0, 0.0, -4.0), vec3(0.0, 0.0, 4.0));
    // A slab, and a beam thin enough to lie between two rows of the grid.
    for [near, far] in [[-1.0, 1.0], [-0.01, 0.01]] {
        let mut site = Site::ground(5.0);
        assert!(site.block([-5.0, 1.7, near], [5.0, 2.0, far]).path(from, to).is_none());
        let child = site.bake_for(Walker { height: 1.7, ..Walker::default() }).unwrap();
        assert_eq!(child.path(&site.world, from, to).unwrap().points(), [from, to]);
    }
}

#[test]
fn kerbs_and_cracks_are_crossed_and_a_low_rail_is_not() {
    let (from, to) = (vec3(0.0, 0.0, -3.0), vec3(0.0, 0.0, 3.0));
    assert!(Site::ground(4.0).block([-4.0, 0.0, 0.0], [4.0, 0.25, 4.0]).path(from, to).is_some());
    assert!(Site::ground(4.0).block([-4.0, 0.0, 0.0], [4.0, 0.3, 4.0]).path(from, to).is_none());
    assert!(Site::ground(4.0).block([-4.0, 0.0, 0.0], [4.0, 0.3, 0.01]).path(from, to).is_none());
    let mut slabs = Site::default();
    slabs.block([-4.0, -1.0, -4.0], [4.0, 0.0, 0.035]).block([-4.0, -1.0, 0.065], [4.0, 0.0, 4.0]);
    assert_eq!(slabs.path(from, to).unwrap().points(), [from, to]);
}

#[test]
fn ramps_are_climbed_up_to_the_walkers_slope() {
    for (degrees, climbs) in [(10.0_f32, true), (30.0, true), (45.0, true), (48.0, false), (65.0, false)] {
        let run = 1.0 / math::tan(degrees.to_radians());
        let mut site = Site::ground(9.0);
        site.ramp(vec3(-run, 0.0, 0.0), Vec3::Y, 1.2).block([0.0, 0.0, -3.0], [6.0, 1.0, 3.0]);
        let path = site.path(vec3(-8.0, 0.0, 0.0), vec3(3.0, 1.0, 0.0));
        assert_eq!(path.is_some(), climbs, "{degrees}°");
        for point in path.iter().flat_map(samples) {
            assert!((point.y - (1.0 + point.x / run).clamp(0.0, 1.0)).abs() < 0.2, "{point} at {degrees}°");
        }
    }
}

#[test]
fn a_path_follows_the_height_of_stairs() {
    let mut site = Site::ground(8.0);
    site.stairs(Vec3::ZERO, Vec3::X, 16).block([4.48, 2.68, -2.0], [8.0, 2.88, 2.0]);
    let path = site.path(vec3(-3.0, 0.0, 0.0), vec3(7.0, 2.88, 0.0)).unwrap();
    for point in samples(&path) {
        let tread = ((point.x / 0.28).floor() + 1.0).clamp(0.0, 16.0) * 0.18;
        assert!((point.y - tread).abs() < 0.25, "{point}");
    }
    assert!(path.points().len() <= 6, "{:?}", path.points());
    assert!((path.length() - (3.0 + vec3(4.48, 2.88, 0.0).length() + 2.52)).abs() < 0.1, "{} m", path.length());
}

#[test]
fn a_turning_staircase_joins_a_room_to_the_one_above_it() {
    let (below, above) = (vec3(-3.0, 0.0, 1.0), vec3(-3.0, 2.88, 1.0));
    let site = Site::two_storeys();
    for (from, to) in [(below, above), (above, below)] {
        let path = site.path(from, to).unwrap();
        assert!(path.points()[0].abs_diff_eq(from, 0.001) && end(&path).abs_diff_eq(to, 0.001));
        assert!(samples(&path).any(|point| point.x > 3.4 && (point.y - 1.44).abs() < 0.1), "it misses the landing");
        assert!((14.5..16.0).contains(&path.length()), "{} m", path.length());
    }
}

#[test]
fn no_path_in_a_random_room_comes_nearer_a_wall_than_the_radius() {
    let mut found = 0;
    for seed in 0..30 {
        let (mut rng, mut site) = (Rng::new(seed), Site::ground(6.0));
        for _ in 0..16 {
            let size = vec3(rng.range(0.02..0.8), rng.range(0.3..3.0), rng.range(0.02..4.0));
            let place = Transform::at(rng.range(-6.0..6.0), size.y / 2.0, rng.range(-6.0..6.0));
            site.boxes.push(place.rotated(Quat::from_rotation_y(rng.range(0.0..6.3))).scaled(size));
        }
        let radius = rng.range(0.15..0.5);
        let map = site.bake_for(Walker { radius, ..Walker::default() }).unwrap();
        for _ in 0..10 {
            let [from, to] = [(); 2].map(|()| vec3(rng.range(-6.0..6.0), -0.25, rng.range(-6.0..6.0)));
            if let Some(path) = map.path(&site.world, from, to) {
                found += 1;
                assert!(site.clearance(&path) >= radius - 0.01, "seed {seed}: {} of {radius}", site.clearance(&path));
            }
        }
    }
    assert!(found > 200, "only {found} paths");
}

#[test]
fn steering_arrives_at_any_speed_and_after_a_shove() {
    let mut site = Site::ground(5.0);
    site.block([-1.0, 0.0, -5.0], [-0.9, 2.0, 2.0]).block([1.0, 0.0, -2.0], [1.1, 2.0, 5.0]);
    let (from, to) = (vec3(-3.0, 0.0, -3.0), vec3(3.0, 0.0, 3.0));
    for stride in [0.02, 0.09, 0.3] {
        let (mut path, mut feet, mut trodden) = (site.path(from, to).unwrap(), from - Vec3::X, 0.0);
        while let Some(heading) = path.steer(feet) {
            assert!(heading.is_normalized() && heading.y == 0.0);
            assert!((path.walked() - trodden).abs() < 1.0, "{} m after {trodden} m", path.walked());
            feet += heading * stride;
            trodden += stride;
        }
        assert!(feet.distance(to) <= stride.max(0.08), "stopped at {feet}");
        assert_eq!((path.walked(), path.steer(from)), (path.length(), None));
    }
}
