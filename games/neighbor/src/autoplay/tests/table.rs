//! What the game is tuned to, measured by the novice.

use super::*;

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
        trace(&player, ctx, game);
        (game.run().seconds() < TIME_LIMIT).then(|| player.line(ctx, game)).flatten()
    };
    App::new::<Alone>("Alone").play(headless(seed), line).unwrap()["state"].take()
}

// TEMP BEGIN
pub fn trace(player: &Autoplayer, ctx: &Context, game: &Komsu) {
    static EVERY: std::sync::LazyLock<u64> =
        std::sync::LazyLock::new(|| std::env::var("TRACE").map_or(0, |v| v.parse().unwrap()));
    if *EVERY == 0 {
        return;
    }
    let run = game.run();
    use crate::happening::What::*;
    let news: Vec<_> = run
        .happenings
        .iter()
        .map(|h| h.what)
        .filter(|w| {
            matches!(
                w,
                Shout
                    | Caught
                    | Took
                    | Unlocked
                    | Roar
                    | BrokeFree
                    | Stunned
                    | Slam
                    | Hid
                    | Rummage
                    | Creak
                    | Grunt
                    | Snap
                    | Climb
                    | Threw
            )
        })
        .collect();
    if ctx.ticks().is_multiple_of(*EVERY) || !news.is_empty() {
        let brain = match &player.brain {
            Brain::Novice(n, _) => n.debug(),
            Brain::Expert(e) => format!("{:?}", e.trip.as_ref().map(|t| t.job.deed)),
        };
        println!(
            "{:.1} {news:?} L{} {:?} {:.1} st{:.1} {}| {:?} {:?} {:.1} | {:?} {brain}",
            run.seconds(),
            run.puzzle.progress.locks_opened(),
            crate::house::Room::at(run.player.feet),
            run.player.feet,
            run.player.stamina,
            if run.player.hidden.is_some() { "HID" } else { "" },
            run.neighbor.state(),
            crate::house::Room::at(run.neighbor.feet()),
            run.neighbor.feet().distance(run.player.feet),
            run.puzzle.inventory.slots.iter().flatten().collect::<Vec<_>>()
        );
    }
}

#[test]
#[ignore = "temp"]
fn zzz() {
    let var = |name| std::env::var(name).unwrap_or_default();
    let seed: u64 = var("SEED").parse().unwrap();
    let skill = match &var("WHO")[..] {
        "expert" => Skill::Expert,
        "reckless" => Skill::Reckless,
        _ => Skill::Novice,
    };
    let difficulty = match &var("DIFF")[..] {
        "easy" => Difficulty::Easy,
        "hard" => Difficulty::Hard,
        _ => Difficulty::Normal,
    };
    if var("WHO") == "alone" {
        let state = alone(seed, Skill::Novice);
        println!(
            "OUT {}",
            json!({"seed": seed, "won": state["won"], "seconds": state["seconds"], "captures": state["captures"]})
        );
    } else {
        let mut out = play(headless(seed), skill, difficulty).unwrap();
        out["seed"] = seed.into();
        println!("OUT {out}");
    }
}
// TEMP END
