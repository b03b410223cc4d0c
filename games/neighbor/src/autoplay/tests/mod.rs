//! Whole games, played by the autoplayer. The long ones are ignored unless asked for.

mod devices;
mod soak;
mod table;

use misket::App;

use super::*;
use crate::headless;

const MOST_CAPTURES: u64 = 5;

fn expert() -> Autoplayer {
    Autoplayer::new(Skill::Expert, Difficulty::Normal)
}

fn assert_wins(seeds: impl IntoIterator<Item = u64>) {
    for seed in seeds {
        let outcome = play(headless(seed), Skill::Expert, Difficulty::Normal).unwrap();
        println!("seed {seed}: {outcome}");
        assert_eq!(outcome["won"], true, "seed {seed}: {outcome}");
        assert!(outcome["captures"].as_u64().unwrap() <= MOST_CAPTURES, "seed {seed}: {outcome}");
    }
}

#[test]
#[ignore = "ten whole games"]
fn seeds_from_anywhere_are_won() {
    let mut rng = Rng::new(4);
    assert_wins([u64::MAX].into_iter().chain((1..10).map(|_| rng.below(1 << 30) as u64)));
}

/// The game, which F5 saves, closes and opens again.
struct Reopened(Komsu);

impl Game for Reopened {
    fn new(ctx: &mut Context) -> Self {
        Self(Komsu::new(ctx))
    }

    fn update(&mut self, ctx: &mut Context) {
        if !ctx.input.pressed(Key::F5) {
            return self.0.update(ctx);
        }
        self.0.close(ctx);
        self.0 = Komsu::new(ctx);
    }

    fn ui(&self, ctx: &Context, ui: &mut Ui) {
        self.0.ui(ctx, ui);
    }

    fn state(&self, ctx: &Context) -> Value {
        self.0.state(ctx)
    }
}

/// Wins a game that is closed at each of these seconds of play that it lasts to.
fn assert_wins_though_closed(seed: u64, mut moments: Vec<f32>) {
    moments.sort_by(|a, b| b.total_cmp(a));
    let (mut player, mut locks) = (expert(), 0);
    let line = move |ctx: &Context, Reopened(game): &Reopened| {
        let run = game.run();
        assert!(run.seconds() < TIME_LIMIT, "seed {seed} wasn't won: {}", game.state(ctx));
        if game.screen(ctx) != "menu" {
            let before = std::mem::replace(&mut locks, run.puzzle.progress.locks_opened());
            assert!(locks >= before, "seed {seed}: a lock has shut again");
        }
        if moments.pop_if(|moment| *moment <= run.seconds() && !run.won).is_some() {
            return Some("key F5".into());
        }
        player.line(ctx, game)
    };
    let outcome = App::new::<Reopened>("Reopened").play(headless(seed), line).unwrap();
    println!("seed {seed}: {} s, {} captures", outcome["state"]["seconds"], outcome["state"]["captures"]);
    assert_eq!(outcome["state"]["won"], true);
}

#[test]
fn a_game_that_is_closed_halfway_can_be_won() {
    assert_wins_though_closed(1, vec![75.0]);
}

#[test]
#[ignore = "twelve whole games"]
fn a_game_that_is_closed_at_any_moment_can_be_won() {
    for seed in 0..12 {
        let mut rng = Rng::new(seed);
        assert_wins_though_closed(seed, (0..4).map(|_| rng.range(5.0..260.0)).collect());
    }
}
