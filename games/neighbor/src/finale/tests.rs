use misket::App;
use misket::prelude::*;

use super::{acting::ARMS_LENGTH, *};
use crate::preferences::Preferences;
use crate::run::{Run, Stock};

/// A player who is put on the basement's stairs, walks to whatever there is to use, and uses it.
struct Visit {
    run: Run,
    /// His distance from the player when he stopped, and his speed at each of his steps before that.
    stopped_at: f32,
    speeds: Vec<f32>,
    dusk: Sky,
}

impl Game for Visit {
    fn new(ctx: &mut Context) -> Self {
        let mut run = start(ctx);
        run.player.put(ctx, plan::BASEMENT_STAIRS.foot.lerp(plan::BASEMENT_STAIRS.head, 0.7) + Vec3::Y * 0.1, PI);
        Self { run, stopped_at: f32::NAN, speeds: Vec::new(), dusk: ctx.sky }
    }

    fn update(&mut self, ctx: &mut Context) {
        let run = &mut self.run;
        if let Some(goal) = run.finale.goal() {
            let to = goal - run.player.eye;
            (run.player.yaw, run.player.pitch) = (yaw_of(to), crate::heading::pitch_of(to));
        }
        let before = run.neighbor.feet();
        run.happenings.clear();
        run.play(ctx, &Preferences::default());
        if run.has_happened(What::Footfall { running: false }) && run.finale.stage == Stage::Descending {
            self.speeds.push((run.neighbor.feet() - before).with_y(0.0).length() / TICK);
        }
        if run.has_happened(What::Plea) {
            self.stopped_at = run.neighbor.feet().distance(run.player.feet);
        }
    }
}

fn start(ctx: &mut Context) -> Run {
    crate::player::controls::bind(ctx);
    let stock = Stock::new(ctx);
    Run::new(ctx, &stock, 0)
}

#[test]
fn going_back_up_without_the_key_gives_back_the_evening_and_the_neighbour() {
    struct Peek(Run);
    impl Game for Peek {
        fn new(ctx: &mut Context) -> Self {
            Self(start(ctx))
        }

        fn update(&mut self, ctx: &mut Context) {
            match ctx.ticks() {
                5 => self.0.player.put(ctx, ORIGIN, 0.0),
                15 => self.0.player.put(ctx, crate::player::START, 0.0),
                28 => self.0.player.put(ctx, Room::Hall.bounds().centre(), 0.0),
                _ => {}
            }
            self.0.play(ctx, &Preferences::default());
        }
    }
    let mut seen = Vec::new();
    let watch = move |ctx: &Context, Peek(run): &Peek| {
        let moon = ctx.world.query::<&Light>().iter().any(|light| light.range > 30.0 && light.intensity > 0.0);
        let body = ctx.world.query::<&Character>().iter().count();
        seen.push((run.finale.has_begun(), ctx.sky, moon, body));
        let [before, below, after, indoors] = seen[..] else { return Some("wait 0.2".to_owned()) };
        assert!(below.0 && below.1.fog > before.1.fog && !below.2, "{below:?}");
        assert_eq!((after.0, after.2, after.3), (false, true, 2));
        assert_eq!((after.1.zenith, after.1.fog, after.1.ambient), (before.1.zenith, before.1.fog, before.1.ambient));
        assert!(indoors.1.ambient < after.1.ambient - 0.02, "the hall has the street's light: {indoors:?}");
        None
    };
    App::new::<Peek>("Finale").play(crate::headless(0), watch).unwrap();
}

#[test]
fn the_key_brings_him_down_slower_at_every_step_and_winding_him_wins() {
    let steer = |ctx: &Context, visit: &Visit| {
        let Run { finale, player, .. } = &visit.run;
        assert!(ctx.time() < 60.0, "stuck at {:?}, with the player at {}", finale.stage, player.feet);
        if visit.run.won {
            assert!((ARMS_LENGTH - 0.1..ARMS_LENGTH).contains(&visit.stopped_at), "{} m away", visit.stopped_at);
            assert!(visit.speeds.len() > 10 && visit.speeds.is_sorted_by(|a, b| a > b), "{:?}", visit.speeds);
            assert_eq!(finale.workshop.as_ref().map(|workshop| workshop.lit), Some(LAMPS.len()));
            assert_ne!(ctx.sky, visit.dusk);
            return None;
        }
        let can_use = finale.prompt(player, Language::Turkish).is_some();
        let line = match (
            can_use,
            matches!(finale.stage, Stage::Upstairs | Stage::Dark) && !can_use,
            player.velocity.length() > 0.1,
        ) {
            (_, true, false) => "down KeyW",
            (_, false, true) => "up KeyW",
            (true, ..) => "key KeyE",
            _ => "wait 0.1",
        };
        Some(line.to_owned())
    };
    App::new::<Visit>("Finale").play(crate::headless(0), steer).unwrap();
}
