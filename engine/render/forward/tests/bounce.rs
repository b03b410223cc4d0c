//! How bounced light follows a world that changes.

use glam::{Quat, Vec3, vec3};
use hecs::Entity;

use super::{
    bounce_proofs::{UNSEEN, coloured_box, light_of, two_rooms},
    difference,
};
use crate::{
    Bounce, Options, TICK,
    app::rig::{Empty, Rig},
    assets::panorama::shared_exponent::unpack,
    bounce::{Input, Solve},
    diagnostics,
    math::Color,
    scene::{Camera, Layers, Light, Material, Mesh, Transform},
};

/// A step is about 200 rays, so this many are a tenth of a frame at 60 Hz on a modest processor.
const STEPS_A_FRAME: u32 = 16;
const SHUT: Transform = Transform::at(0.0, 1.05, 0.0);
const OPEN: Transform = Transform::at(-0.12, 1.05, 1.2);

/// The two rooms, with a sliding door and a solver that gets so many steps a frame.
struct Rooms {
    rig: Rig,
    lamp: Entity,
    door: Entity,
    solver: Box<dyn Solve>,
}

impl Rooms {
    fn new() -> Self {
        let (mut rig, lamp, _) = two_rooms().build(Quat::IDENTITY, 1.0);
        let leaf = rig.ctx().add_mesh(Mesh::cuboid(vec3(0.06, 2.1, 1.2)));
        let door = rig.ctx().world.spawn((OPEN, leaf));
        Self { rig, lamp, door, solver: (Bounce::new().start)() }
    }

    /// Returns how many steps it took.
    fn frame(&mut self) -> u32 {
        self.rig.play("wait 0.016");
        let (ctx, mut changed, mut steps) = (self.rig.ctx(), Vec::new(), 0);
        ctx.world.take_unseen(&mut changed);
        let (settings, world, assets, sky) = (Bounce::new(), &ctx.world, &ctx.assets, &ctx.sky);
        self.solver.advance(&Input { settings, world, assets, sky, changed: &changed, seconds: TICK }, &mut || {
            steps += 1;
            steps <= STEPS_A_FRAME
        });
        steps
    }

    /// The light that is shown in the lamp's room and in the other, after so long.
    fn light_after(&mut self, seconds: f32) -> [f32; 2] {
        (0..(seconds / TICK).round() as u32).for_each(|_| _ = self.frame());
        let table = self.solver.table();
        [-2.0, 2.0].map(|x| {
            let probe = table.lattice.index(table.lattice.cell_at(table.lattice.local(vec3(x, 1.4, 0.0))));
            table.texels[probe * 10..][..8].iter().flat_map(|texel| &texel[..3]).map(|&it| unpack(it).y).sum()
        })
    }

    fn switch(&mut self, intensity: f32) {
        self.rig.ctx().world.get_mut::<Light>(self.lamp).unwrap().intensity = intensity;
    }

    fn slide(&mut self, place: Transform) {
        *self.rig.ctx().world.get_mut(self.door).unwrap() = place;
    }
}

#[test]
fn it_follows_a_lamp_in_a_quarter_of_a_second_and_a_door_in_one_and_then_rests() {
    let mut rooms = Rooms::new();
    let [lit, beyond] = rooms.light_after(4.0);
    assert!(rooms.solver.is_settled() && beyond > lit * 0.02);
    assert_eq!(rooms.frame(), 1);

    rooms.switch(0.0);
    let left = rooms.light_after(0.25)[0] / lit;
    assert!(left < 0.1, "{left}");
    assert!(rooms.light_after(2.0)[0] < lit * 0.001);
    rooms.switch(6.0);
    let reached = rooms.light_after(0.25)[0] / lit;
    assert!(reached > 0.9, "{reached}");

    rooms.slide(SHUT);
    let left = rooms.light_after(1.0)[1] / beyond;
    assert!(left < 0.1, "{left}");
    rooms.slide(OPEN);
    let reached = rooms.light_after(1.0)[1] / beyond;
    assert!((0.9..1.1).contains(&reached), "{reached}");
}

#[test]
fn a_door_that_rattles_stays_shut_and_a_lamp_that_moves_takes_its_light_along() {
    let mut rooms = Rooms::new();
    rooms.slide(SHUT);
    let [lit, _] = rooms.light_after(4.0);
    for frame in 0..30 {
        rooms.slide(Transform::at(0.01 * (frame % 3) as f32, 1.05, 0.0));
        assert!(rooms.light_after(TICK)[1] < lit * 0.001);
    }
    for frame in 0..60 {
        *rooms.rig.ctx().world.get_mut(rooms.lamp).unwrap() = Transform::at(1.0 + frame as f32 / 60.0, 2.2, 0.5);
        rooms.frame();
    }
    let [left, carried] = rooms.light_after(0.0);
    assert!(left < lit * 0.05 && (0.8..1.2).contains(&(carried / lit)), "{left} and {carried} of {lit}");
}

#[test]
fn after_any_changes_it_is_what_a_new_device_works_out() {
    let Rooms { mut rig, lamp, door, .. } = Rooms::new();
    rig.picture();
    *rig.ctx().world.get_mut(door).unwrap() = SHUT;
    rig.play("wait 0.1");
    rig.picture();
    rig.ctx().world.insert(lamp, (Transform::at(2.0, 2.0, -1.0),)).unwrap();
    rig.ctx().world.get_mut::<Light>(lamp).unwrap().intensity = 0.8;
    rig.ctx().world.insert(door, (Material::color(Color::hex(0xff2010)).rough(1.0),)).unwrap();
    let kept_up = rig.picture();
    rig.play("lose-device");
    let apart = difference(&kept_up, &rig.picture());
    assert!(apart <= 8, "{apart}");
}

#[test]
fn moving_and_held_things_take_the_light_of_where_they_are_and_a_mirror_shows_its_room() {
    let (mut rig, _, camera) = coloured_box().build(Quat::IDENTITY, UNSEEN);
    let ball = rig.ctx().add_mesh(Mesh::sphere(0.3));
    let moving = rig.ctx().world.spawn((Transform::IDENTITY, ball));
    let held = (Transform::at(0.0, -0.2, -0.5).scaled(Vec3::splat(0.2)), ball, Layers::HELD);
    let held = rig.ctx().world.spawn_child(camera, held).unwrap();
    let seen = |rig: &mut Rig, entity: Entity, aside: f32| {
        let picture = rig.picture();
        let at = rig.ctx().world.global(entity).unwrap().position + Vec3::X * aside;
        let at = rig.ctx().project(at).unwrap();
        light_of(picture.get_pixel(at.x as u32, at.y as u32))
    };
    let redness = |light: Vec3| light.x / light.y;
    let [by_red, by_green] = [-1.0, 1.0].map(|side| {
        *rig.ctx().world.get_mut(moving).unwrap() = Transform::at(1.5 * side, 1.5, 0.0);
        *rig.ctx().world.get_mut(camera).unwrap() = Transform::at(1.5 * side, 1.5, 1.5);
        [seen(&mut rig, moving, 0.25 * side), seen(&mut rig, held, 0.05 * side)].map(redness)
    });
    assert!(by_red.iter().all(|&it| it > 1.6) && by_green.iter().all(|&it| it < 0.8), "{by_red:?} {by_green:?}");

    rig.ctx().world.insert(moving, (Transform::at(0.0, 1.5, 0.0), Material::metal(Color::WHITE).rough(0.0))).unwrap();
    *rig.ctx().world.get_mut(camera).unwrap() = Transform::at(0.0, 1.5, 1.5);
    let [left, right] = [-0.2, 0.2].map(|aside| redness(seen(&mut rig, moving, aside)));
    assert!(left > 6.0 && right < 0.35, "{left} {right}");
}

#[test]
fn no_bounce_a_bad_number_and_an_empty_world_all_leave_the_light_to_the_sky() {
    let rig = |no_bounce: bool| {
        let mut rig = Rig::with::<Empty>(Options { no_bounce, size: Some([64.0; 2].into()), ..Options::default() });
        let cube = rig.ctx().add_mesh(Mesh::cube(0.1));
        rig.ctx().world.spawn((Transform::at(0.0, 0.0, -0.15), cube));
        rig.ctx().world.spawn((Transform::IDENTITY, Camera::default()));
        rig
    };
    let (mut usual, mut flagged, bright) = (rig(false), rig(true), Bounce::new().with_least(Color::WHITE));
    let plain = usual.picture();
    let change = |rig: &mut Rig, spacing: f32| {
        rig.ctx().bounce = Some(bright.with_spacing(spacing));
        difference(&plain, &rig.picture())
    };
    assert!(change(&mut usual, 0.1) > 20);
    assert_eq!(change(&mut flagged, 0.1), 0);
    // At this spacing, so small a cube counts for nothing.
    assert!(change(&mut usual, 0.5) <= 1);
    assert_eq!(change(&mut usual, f32::NAN), 0);
    assert!(diagnostics::logged("Bounce").contains("NaN"));
}

#[test]
fn a_wide_hall_of_one_mesh_gets_probes_and_ground_as_wide_does_not() {
    let reach = |mesh: Mesh| {
        let mut rooms = Rooms::new();
        let mesh = rooms.rig.ctx().add_mesh(mesh);
        rooms.rig.ctx().world.spawn((Transform::IDENTITY, mesh));
        let is_shown = |_: u32| rooms.frame() > 0 && rooms.solver.table().lattice.spacing > 0.0;
        assert!((0..3000).any(is_shown));
        -rooms.solver.table().lattice.origin.x
    };
    let block = Mesh::cuboid(vec3(40.0, 6.0, 40.0));
    let inside_out = Mesh::new(block.vertices.clone(), block.indices.iter().rev().copied().collect()).unwrap();
    assert!(reach(inside_out) >= 20.0);
    assert!(reach(block) < 8.0);
}
