use misket::prelude::*;

use super::gait::Gait;
use crate::run::{Run, Stock};

/// Walks a curve over a slope, at a speed that may change, and returns how many steps he took.
fn walk(slope: f32, speed: impl Fn(u32) -> f32) -> usize {
    let (mut gait, mut body, mut steps) = (Gait::default(), Transform::IDENTITY, 0);
    gait.step(&body, Vec3::ZERO, |_| None);
    for tick in 0..600 {
        body.rotation = Quat::from_rotation_y(speed(tick).min(1.0) * sin(tick as f32 / 90.0));
        let velocity = body.forward() * speed(tick);
        body.position += velocity * TICK;
        body.position.y = body.position.z * slope;
        let before = gait.feet;
        if let Some(footfall) = gait.step(&body, velocity, |point| Some(point.z * slope)) {
            assert!((footfall.y - footfall.z * slope).abs() < 0.01, "a foot came down off the ground, in tick {tick}");
            steps += 1;
        }
        for (before, foot) in before.iter().zip(&gait.feet) {
            if before.swing.is_none() && foot.swing.is_none() {
                assert_eq!((before.sole, before.heading), (foot.sole, foot.heading), "a foot slid in tick {tick}");
            }
            let out = (foot.sole - body.position).with_y(0.0).length();
            assert!(out < 0.7, "a foot is {out} m from him in tick {tick}");
        }
    }
    steps
}

#[test]
fn planted_feet_stay_put_and_within_reach_at_every_speed() {
    for speed in [0.3, 1.5, 2.2, 4.6, 5.2] {
        for slope in [0.0, 0.6, -0.6] {
            let steps = walk(slope, |_| speed);
            assert!((18..=40).contains(&steps), "{steps} steps in 10 s at {speed} m/s");
        }
    }
}

#[test]
fn he_can_bolt_and_stop_dead() {
    assert!(walk(0.0, |tick| if tick / 70 % 2 == 0 { 5.2 } else { 0.0 }) > 15);
}

#[test]
fn standing_still_he_takes_no_step() {
    assert_eq!(walk(0.0, |_| 0.0), 0);
}

/// Physics moves him after he is posed, so this looks at the shoes themselves, where they are drawn.
#[test]
fn on_his_round_a_planted_shoe_stays_where_it_is_drawn() {
    struct Round(Run);
    impl Game for Round {
        fn new(ctx: &mut Context) -> Self {
            let stock = Stock::new(ctx);
            Self(Run::new(ctx, &stock, 0))
        }

        fn update(&mut self, ctx: &mut Context) {
            self.0.happenings.clear();
            self.0.stand_by(ctx);
        }
    }
    let (mut landings, mut steps, mut worst) = ([None; 2], 0, 0.0_f32);
    let watch = move |ctx: &Context, Round(run): &Round| {
        let figure = &run.neighbor.figure;
        for (side, landing) in landings.iter_mut().enumerate() {
            let shoe = ctx.world.global(figure.sides[side].shoe).unwrap().position;
            if figure.gait.feet[side].swing.is_some() {
                steps += usize::from(landing.take().is_some());
            } else if ctx.time() > 0.5 {
                worst = worst.max(landing.get_or_insert(shoe).distance(shoe));
            }
        }
        if ctx.time() < 25.0 {
            return Some("wait 0.02".to_owned());
        }
        assert!(steps > 10 && worst < 0.001, "a shoe slid {worst} m, in {steps} steps");
        None
    };
    misket::App::new::<Round>("Round").play(crate::headless(0), watch).unwrap();
}
