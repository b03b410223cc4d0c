use glam::{Quat, Vec3};

use super::*;
use crate::{
    Context, Game,
    app::rig::{Empty, Rig},
    assets::Assets,
    diagnostics,
    math::Ray,
    scene::{Mesh, Morph, Name, Picker, Skin, Transform, deform, ik},
};

/// A body with an arm of two bones, each a metre long and pointing up.
struct Puppet {
    world: World,
    body: Entity,
    arm: [Entity; 3],
}

fn slide(name: &str, joints: &[&str], from: f32, to: f32) -> Clip {
    let track = |joint: &&str| Track::position(joint, [(0.0, Vec3::X * from), (1.0, Vec3::X * to)]);
    Clip::new(name, joints.iter().map(track)).unwrap()
}

fn spawn_arm(world: &mut World) -> (Entity, [Entity; 3]) {
    let clips = [
        slide("walk", &["body"], 0.0, 60.0),
        slide("stand", &["body", "hand"], 100.0, 100.0),
        Clip::new("bend", [Track::rotation("elbow", [(0.0, Quat::IDENTITY), (1.0, Quat::from_rotation_z(2.0))])])
            .unwrap(),
    ];
    let body = world.spawn((Transform::IDENTITY, Name("body".into()), Animator::new(clips)));
    let mut parent = body;
    let arm = ["shoulder", "elbow", "hand"].map(|name| {
        parent = world.spawn_child(parent, (Transform::at(0.0, 1.0, 0.0), Name(name.into()))).unwrap();
        parent
    });
    (body, arm)
}

impl Puppet {
    fn new() -> Self {
        let mut world = World::default();
        let (body, arm) = spawn_arm(&mut world);
        Self { world, body, arm }
    }

    fn animator(&mut self) -> &mut Animator {
        self.world.get_mut(self.body).unwrap()
    }

    /// Runs so many ticks, and returns how far along X the body is.
    fn run(&mut self, ticks: u32) -> f32 {
        for _ in 0..ticks {
            pose(&mut self.world);
            advance(&self.world, false);
            deform::settle(&mut self.world);
            self.world.settle(|_| {});
        }
        self.local(self.body).x
    }

    fn local(&self, entity: Entity) -> Vec3 {
        self.world.get::<Transform>(entity).unwrap().position
    }
}

#[track_caller]
fn assert_near(got: f32, wanted: f32) {
    assert!((got - wanted).abs() < 1e-3, "{got} isn't {wanted}");
}

#[test]
fn a_clip_loops_or_holds_its_end_and_asking_again_does_not_restart_it() {
    let mut puppet = Puppet::new();
    for tick in 0..100 {
        puppet.animator().play("walk").speed(0.7);
        assert_near(puppet.run(1), tick as f32 * 0.7 % 60.0);
    }
    puppet.animator().restart("walk").once();
    assert_near(puppet.run(59), 58.0);
    assert!(!puppet.animator().is_finished("walk"));
    puppet.run(1);
    assert!(puppet.animator().is_finished("walk"));
    assert_eq!(puppet.run(5), 60.0);
    assert!(!advance(&puppet.world, false), "a held pose has nothing more to do");

    puppet.animator().restart("walk").at(0.5).speed(-2.0).once();
    assert_near(puppet.run(6), 20.0);
    assert_eq!((puppet.run(20), puppet.animator().time("walk")), (0.0, Some(0.0)));
}

#[test]
fn a_fade_can_be_interrupted_without_a_jump_and_unkeyed_joints_go_back_to_rest() {
    let mut puppet = Puppet::new();
    puppet.animator().play("stand").fading(10.0 / 60.0);
    assert_near(puppet.run(5), 50.0);
    assert_near(puppet.local(puppet.arm[2]).y, 0.5);
    puppet.animator().play("walk").speed(0.0).fading(10.0 / 60.0);
    assert_near(puppet.run(1), 60.0 * 0.9);
    assert_eq!((puppet.run(9), puppet.local(puppet.arm[2])), (0.0, Vec3::Y));

    // From here on the hand is the game's to move.
    puppet.run(1);
    puppet.world.get_mut::<Transform>(puppet.arm[2]).unwrap().position = Vec3::Z;
    puppet.animator().play("walk").speed(1.0);
    puppet.run(3);
    assert_eq!((puppet.local(puppet.arm[2]), puppet.animator().playing()), (Vec3::Z, Some("walk")));

    for tick in 0..100 {
        puppet.animator().play(["stand", "walk"][tick % 2]).fading(9.0);
    }
    assert_eq!(puppet.animator().layers[0].len(), 8);
}

#[test]
fn a_layer_covers_its_share_of_the_joints_that_it_is_given() {
    let mut puppet = Puppet::new();
    puppet.animator().play("walk");
    puppet.animator().layer(3).play("stand").only("elbow");
    assert_near(puppet.run(11), 10.0);
    assert_eq!(puppet.local(puppet.arm[2]), Vec3::X * 100.0);
    puppet.animator().layer(3).restart("stand").weight(0.25);
    assert_near(puppet.run(10), 40.0);
    puppet.animator().layer(3).stop().fading(0.1);
    assert_near(puppet.run(10), 30.0);
    assert_eq!(puppet.local(puppet.arm[2]), Vec3::Y);
}

#[test]
fn a_marked_moment_is_passed_once_a_lap_at_any_speed() {
    for (speed, moment) in
        [1.0, 0.5, 3.0, -1.0, -6.0].into_iter().flat_map(|it| [0.0, 0.25, 0.61, 1.0].map(|at| (it, at)))
    {
        for (loops, wanted) in [(true, 3), (false, 1)] {
            let mut puppet = Puppet::new();
            puppet.animator().mark("walk", moment, "step").unwrap();
            let cue = puppet.animator().play("walk").speed(speed).at(if speed < 0.0 { 1.0 } else { 0.0 });
            if !loops {
                cue.once();
            }
            let passes = (0..(180.0 / f32::abs(speed)) as u32).filter(|_| {
                puppet.run(1);
                puppet.animator().passed("step")
            });
            assert_eq!(passes.count(), wanted, "{moment} at speed {speed}");
        }
    }
}

#[test]
fn keys_are_joined_by_steps_lines_arcs_or_splines() {
    let track = Track::morph("it", 0, [(1.0, 0.0), (2.0, 4.0), (4.0, 6.0)]);
    let values = |track: Track| [0.0, 1.5, 2.0, 3.0, 9.0].map(|time| track.curve.sample(time, false, &mut 1).x);
    assert_eq!(values(track.clone()), [0.0, 2.0, 4.0, 5.0, 6.0]);
    assert_eq!(values(track.clone().stepped()), [0.0, 0.0, 4.0, 4.0, 6.0]);
    assert_eq!(values(track.smooth()), [0.0, 1.75, 4.0, 5.5, 6.0]);

    let turn = Track::rotation("it", [(0.0, Quat::IDENTITY), (1.0, -Quat::from_rotation_y(3.0))]);
    assert!(Quat::from_vec4(turn.curve.sample(0.25, true, &mut 7)).abs_diff_eq(Quat::from_rotation_y(0.75), 1e-5));
}

#[test]
fn mistakes_are_named_and_change_nothing() {
    let refusal =
        |keys: &[(f32, f32)]| Clip::new("bad", [Track::morph("it", 0, keys.to_vec())]).unwrap_err().to_string();
    assert!(refusal(&[]).contains("no keys") && refusal(&[(f32::NAN, 0.0)]).contains("finite"));
    assert!(refusal(&[(1.0, 0.0), (0.0, 0.0)]).contains("in order"));

    let mut puppet = Puppet::new();
    puppet.animator().play("walk");
    puppet.animator().play("wlak").fading(1.0).speed(9.0);
    puppet.animator().play("walk").speed(f32::NAN);
    puppet.world.despawn(puppet.arm[1]).unwrap();
    puppet.animator().layer(1).play("bend");
    assert_near(puppet.run(3), 2.0);
    assert_eq!(diagnostics::logged("Animator"), r#"the animator has no clip "wlak", only ["walk", "stand", "bend"]"#);
    assert!(
        puppet.animator().mark("walk", 1.5, "late").is_err()
            && puppet.animator().add(slide("walk", &[], 0.0, 0.0)).is_err()
    );
    assert!(puppet.world.find(puppet.body, "hand").unwrap_err().to_string().contains("is named \"hand\""));
}

#[test]
fn bounds_picking_and_attachments_follow_the_pose() {
    let (mut puppet, mut assets, mut picker) = (Puppet::new(), Assets::default(), Picker::default());
    let glove = Mesh::cube(0.2).transformed(&Transform::at(0.0, 3.0, 0.0)).skinned(|_| [(2, 1.0)]);
    let glove = glove.morphing(|it| crate::scene::Vertex { position: it.position + Vec3::Z, ..it });
    let glove = puppet.world.spawn((Transform::IDENTITY, assets.meshes.add(glove), Morph::new([0.0])));
    let skin = Skin::bind(&puppet.world, glove, &puppet.arm).unwrap();
    // Its own transform plays no part.
    puppet.world.insert(glove, (skin, Transform::at(9.0, 9.0, 9.0), Morph::new([2.0]))).unwrap();
    let ring = puppet.world.spawn((Transform::at(0.0, 0.0, 2.0),));
    puppet.world.attach(ring, puppet.body, "hand").unwrap();

    let mut picks_at =
        |puppet: &Puppet, at: Vec3| picker.pick(&puppet.world, &assets, Ray::new(at + Vec3::Z, Vec3::NEG_Z), |_| true);
    puppet.run(3);
    assert_near(picks_at(&puppet, Vec3::new(0.0, 3.0, 2.0)).unwrap().distance, 0.9);
    puppet.animator().play("bend").at(std::f32::consts::FRAC_PI_4).speed(0.0);
    puppet.run(1);
    let hand = Vec3::new(-1.0, 2.0, 2.0);
    assert_eq!(picks_at(&puppet, Vec3::new(0.0, 3.0, 2.0)), None);
    assert_eq!(picks_at(&puppet, hand).map(|hit| hit.entity), Some(glove));
    assert_near(deform::bounds(&puppet.world, &assets, glove).unwrap().center().distance(hand), 0.0);
    assert_near(puppet.world.global(ring).unwrap().position.distance(hand), 0.0);
}

#[test]
fn a_limb_reaches_from_this_ticks_pose_and_a_frozen_game_holds_it() {
    const TARGET: Vec3 = Vec3::new(1.0, 2.0, 0.5);
    struct Reaching(Entity, [Entity; 3]);
    impl Game for Reaching {
        fn new(ctx: &mut Context) -> Self {
            let (body, arm) = spawn_arm(&mut ctx.world);
            let animator = ctx.world.get_mut::<Animator>(body).unwrap();
            animator.play("bend");
            animator.layer(1).play("walk").speed(0.05);
            Self(body, arm)
        }

        fn update(&mut self, ctx: &mut Context) {
            if ctx.ticks() < 20 {
                ik::reach(&mut ctx.world, self.1, TARGET, Vec3::Z).unwrap();
            } else {
                ctx.freeze();
            }
        }

        fn state(&self, ctx: &Context) -> serde_json::Value {
            let miss = ctx.world.global(self.1[2]).unwrap().position.distance(TARGET);
            serde_json::json!([
                miss < 1e-4,
                ctx.world.get::<Animator>(self.0).unwrap().time("bend").map(|it| (it * 60.0).round())
            ])
        }
    }
    let mut rig = Rig::new::<Reaching>(64.0, 64.0);
    for tick in 1..30 {
        assert_eq!(rig.play("wait 0.016"), serde_json::json!([true, tick.min(20) as f32]));
    }
}

#[test]
fn the_replay_hash_covers_the_pose() {
    let hash = |speed| {
        let mut rig = Rig::new::<Empty>(64.0, 64.0);
        let (body, _) = spawn_arm(&mut rig.ctx().world);
        rig.ctx().world.get_mut::<Animator>(body).unwrap().play("bend").speed(speed).fading(0.1);
        rig.play("wait 0.3");
        rig.session.hash().unwrap()
    };
    assert!(hash(1.0) == hash(1.0) && hash(1.0) != hash(1.01));
}
