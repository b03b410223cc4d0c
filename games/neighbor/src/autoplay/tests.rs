use super::*;
#[test]
#[ignore]
fn trace() {
    let env = |n: &str, d: f32| std::env::var(n).map_or(d, |s| s.parse().unwrap());
  for seed in env("SEED", 0.0) as u64..=env("TO", env("SEED", 0.0)) as u64 {
    let mut options = Options::default();
    (options.headless, options.seed) = (true, Some(seed));
    let mut player = Autoplayer::default();
    let (mut last, limit, from, quiet) = (String::new(), env("T", 900.0), env("FROM", 1e9), env("Q", 0.0) > 0.0);
    let chases = Rc::new(std::cell::Cell::new(0)); let ch = chases.clone();
    let started = std::time::Instant::now();
    let out = crate::app().play(options, move |ctx, game: &Komsu| {
        let run = game.run();
        if run.seconds() > limit { return None; }
        let f = player.fumbles;
        let line = player.line(ctx, game);
        let now = format!("{:.1?} {:?} f{} c{}", player.trip.as_ref().map(|t| (t.job.deed, t.job.stand.to_array())), run.neighbor.state(), player.fumbles, run.captures);
        let fumble = f != player.fumbles && player.trip.as_ref().is_some_and(|t| t.job.deed != Deed::Wait);
        if (now != last && (!quiet || fumble)) || (run.seconds() > from && run.ticks % 6 == 0) {
            println!("{:.1} {now} me {:.1} him {:.1} st{} s{:.1} {}", run.seconds(), run.player.feet, run.neighbor.feet(), run.neighbor.station, run.neighbor.suspicion, if run.seconds() > from { format!("{line:?} {:?}", run.prompt(ctx)) } else { String::new() });
        }
        last = now; ch.set(player.chases);
        line
    }).unwrap();
    let s = &out["state"];
    println!("SEED {seed} won {} {}s captures {} chases {} locks {} notes {} {} in {:?}", s["won"], s["seconds"], s["captures"], chases.get(), s["locks"], s["notes"], s["inventory"], started.elapsed());
  }
}
