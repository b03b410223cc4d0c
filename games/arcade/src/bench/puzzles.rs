//! What a puzzle keeps its player waiting for, and what it asks of the GPU.

use std::{
    io::{self, BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use misket::{Error, Result, prelude::*};
use puzzle::{Board, EFFORT_PER_TICK, LEVELS, Puzzle, Task, finish, prove_level};

use super::processor::{once, time};

/// How many boards are generated like each level that endless and daily boards follow.
const SEEDS: u64 = 3;

pub fn measure<P: Puzzle>() -> Result<Value> {
    let milliseconds = |seconds: f64| (seconds * 1e5).round() / 100.0;
    let mut hint = 0.0_f64;
    for (board, _) in (1..=LEVELS).map(P::Board::level) {
        let solve = || finish(async |effort| board.solve(&board.start(), effort).await);
        hint = hint.max(time(|| solve().map(drop).map_err(|why| Error::Invalid(format!("{board}: {why:?}"))))?);
    }
    let (proof, levels) = once(|| (1..=LEVELS).try_for_each(prove_level::<P::Board>));
    proof.map_err(Error::Invalid)?;

    let likes = P::ENDLESS.into_iter().flatten();
    let boards: Vec<_> = likes.flat_map(|&like| (0..SEEDS).map(move |seed| ticks::<P::Board>(like, seed))).collect();
    Ok(json!({
        "hint_ms": milliseconds(hint),
        "levels_ms": milliseconds(levels),
        "tick_ms": milliseconds(boards.iter().flatten().copied().fold(0.0, f64::max)),
        "most_ticks": boards.iter().map(Vec::len).max(),
        "draws": draws(P::NAME).map_err(|error| Error::Platform(format!("the level couldn't be played: {error}")))?,
    }))
}

/// The seconds that each tick of generating a board takes. Every run does the same work in the same tick, so the
/// lesser of two leaves out the moments when another process had the core.
fn ticks<B: Board>(like: u32, seed: u64) -> Vec<f64> {
    let run = || {
        let (mut task, mut ticks) = (Task::new(async move |effort| B::generate(like, seed, effort).await), Vec::new());
        loop {
            let (board, seconds) = once(|| task.advance(EFFORT_PER_TICK));
            ticks.push(seconds);
            if board.is_some() {
                return ticks;
            }
        }
    };
    run().into_iter().zip(run()).map(|(first, second)| first.min(second)).collect()
}

/// The most draw calls in a frame while the last level is won by following its hints, in a process of its own.
fn draws(game: &str) -> io::Result<u64> {
    let folder = tempfile::tempdir()?;
    let mut command = Command::new(std::env::current_exe()?);
    command.args([game, "--level", &LEVELS.to_string(), "--headless", "--script", "-", "--size", "360x640"]);
    command.args(["--data-dir", "."]).current_dir(folder.path());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
    let mut answers = BufReader::new(stdout).lines();
    let mut ask = move |lines: &str| -> io::Result<Value> {
        writeln!(stdin, "{lines}")?;
        Ok(serde_json::from_str(&answers.next().ok_or(io::ErrorKind::UnexpectedEof)??)?)
    };
    let mut play = move || {
        let mut most = 0;
        loop {
            let state = ask("key KeyH\nwait 0.3\nstate")?;
            let lines = match puzzle::follow_hand(&state) {
                _ if state["won"] == true => "wait 3.5".into(),
                Some(lines) => lines + "wait 0.3",
                None => return Err(io::Error::other(format!("there is no hint in {state}"))),
            };
            let stats = ask(&format!("{lines}\nscreenshot frame.png\nstats"))?;
            most = most.max(stats["passes"][0]["draws"].as_u64().unwrap_or(0));
            if state["won"] == true {
                return Ok(most);
            }
        }
    };
    let most = play();
    // That closes the script, which ends the process.
    drop(play);
    child.wait()?;
    most
}
