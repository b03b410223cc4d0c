//! What the game is tuned to. The long tests print their figures, and play seeds that no tuning has looked at.

use std::ops::Range;

use super::*;

const SEEDS: Range<u64> = 1000..1030;

/// The game with him standing for ever at the far end of the street.
struct Alone(Komsu);

impl Game for Alone {
    fn new(ctx: &mut Context) -> Self {
        Self(Komsu::new(ctx))
    }

    fn update(&mut self, ctx: &mut Context) {
        let run = &mut self.0.shared.run;
        if !run.finale.has_begun() {
            run.neighbor.take_out(ctx);
        }
        self.0.update(ctx);
    }

    fn ui(&self, ctx: &Context, ui: &mut Ui) {
        self.0.ui(ctx, ui);
    }

    fn state(&self, ctx: &Context) -> Value {
        self.0.state(ctx)
    }
}

fn alone(seed: u64, skill: Skill) -> Value {
    let mut player = Autoplayer::new(skill, Difficulty::Normal);
    let line = move |ctx: &Context, Alone(game): &Alone| {
        (game.run().seconds() < TIME_LIMIT).then(|| player.line(ctx, game)).flatten()
    };
    App::new::<Alone>("Alone").play(headless(seed), line).unwrap()["state"].take()
}

/// The outcomes of one player's games.
struct Games(Vec<Value>);

impl Games {
    fn of(skill: Skill, difficulty: Difficulty, seeds: Range<u64>) -> Self {
        let games = Self(seeds.map(|seed| play(headless(seed), skill, difficulty).unwrap()).collect());
        println!(
            "{skill:?} on {difficulty:?}: won {:.0}% in {:.1} min, {} captures; escaped {:.0}% of {} in {:.1} s; {:.2} meetings a minute",
            100.0 * games.won(),
            games.median("seconds") / 60.0,
            games.median("captures"),
            100.0 * games.escaped(),
            games.sum("indoor_chases"),
            games.median("chase_seconds"),
            games.meetings_a_minute(),
        );
        assert!(games.each("shout_seconds").all(|seconds| seconds >= 1.5));
        assert!(games.each("warning_seconds").all(|seconds| seconds >= 3.0));
        games
    }

    fn each(&self, field: &'static str) -> impl Iterator<Item = f64> {
        self.0.iter().filter_map(move |game| game[field].as_f64())
    }

    fn sum(&self, field: &'static str) -> f64 {
        self.each(field).sum()
    }

    fn median(&self, field: &'static str) -> f64 {
        let mut sorted: Vec<_> = self.each(field).collect();
        sorted.sort_by(f64::total_cmp);
        sorted[sorted.len() / 2].midpoint(sorted[(sorted.len() - 1) / 2])
    }

    fn won(&self) -> f64 {
        self.0.iter().filter(|game| game["won"] == true).count() as f64 / self.0.len() as f64
    }

    fn escaped(&self) -> f64 {
        self.sum("escapes") / self.sum("indoor_chases")
    }

    fn meetings_a_minute(&self) -> f64 {
        60.0 * self.sum("meetings") / self.sum("indoor_seconds")
    }
}

#[test]
fn the_novice_wins_a_short_game_in_his_company() {
    let game = Games::of(Skill::Novice, Difficulty::Normal, 11..12);
    assert!(game.won() == 1.0 && game.escaped() > 0.0 && game.meetings_a_minute() >= 1.0);
}

#[test]
#[ignore = "ninety whole games"]
fn the_novice_is_hunted_and_mostly_wins_with_easy_and_hard_on_either_side() {
    let [easy, normal, hard] =
        [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|level| Games::of(Skill::Novice, level, SEEDS));
    assert!(normal.won() >= 0.8);
    assert!((600.0..=1500.0).contains(&normal.median("seconds")));
    assert!((2.0..=8.0).contains(&normal.median("captures")));
    assert!((0.4..=0.7).contains(&normal.escaped()));
    assert!((8.0..=20.0).contains(&normal.median("chase_seconds")));
    assert!(normal.meetings_a_minute() >= 1.0);
    for (easier, harder) in [(&easy, &normal), (&normal, &hard)] {
        assert!(easier.sum("captures") < harder.sum("captures") && easier.escaped() > harder.escaped());
        assert!(easier.median("seconds") < harder.median("seconds"));
    }
}

#[test]
#[ignore = "thirty long games"]
fn the_reckless_player_seldom_wins() {
    assert!(Games::of(Skill::Reckless, Difficulty::Normal, SEEDS).won() <= 0.2);
}

#[test]
#[ignore = "thirty whole games"]
fn the_expert_always_wins() {
    assert_eq!(Games::of(Skill::Expert, Difficulty::Normal, SEEDS).won(), 1.0);
}

#[test]
#[ignore = "sixty whole games"]
fn with_him_out_of_the_house_both_beginners_always_win() {
    for (seed, skill) in SEEDS.flat_map(|seed| [(seed, Skill::Novice), (seed, Skill::Reckless)]) {
        assert_eq!(alone(seed, skill)["won"], true, "{skill:?}, seed {seed}");
    }
}
