//! The `misket` executable: the launcher, each game by name, and the benchmarks.

mod bench;
mod launcher;
mod quiz;

use std::{fmt::Display, io::Write, process::ExitCode};

use clap::{Parser, Subcommand};
use misket::{App, Error, Options, Result};
use misket_neighbor::autoplay::{Difficulty, Skill};

const STREAMS: &str = "Results go to stdout and messages to stderr. The exit code is 0 for success, 1 for a failed run \
    or a bad file, and 2 for wrong usage.";

#[derive(Parser)]
#[command(name = "misket", version, about = "Misket's games. With no command, the launcher opens.", after_help = STREAMS)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Play Zihin Kıvılcımı, a quiz for grades 3 and 4
    Quiz(quiz::Quiz),
    /// Play Komşu: Gizemli Ev, a first-person stealth puzzle
    Neighbor {
        #[command(subcommand)]
        command: Option<NeighborCommand>,
    },
    /// Play Halkalar, a ring-turning puzzle
    Rings(puzzle::Command),
    /// Play Kalem Çek, a pencil-pulling puzzle
    Pencils(puzzle::Command),
    /// Time a scene, and print the figures as JSON (its scenes and figures may change between releases)
    Bench(bench::Bench),
    /// Print the version, the GPU, the sound device and the save folder as JSON
    Info,
}

#[derive(Subcommand)]
enum NeighborCommand {
    /// Let a program play a new game, and print how it went as JSON
    Autoplay {
        /// Play in a window, in real time
        #[arg(long, conflicts_with_all = ["headless", "wav"])]
        watch: bool,
        /// Who plays
        #[arg(long, value_enum, default_value = "expert")]
        player: Player,
        /// How hard the neighbour is to get past
        #[arg(long, value_enum, default_value = "normal")]
        difficulty: Level,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Player {
    /// Knows the house, the deal, and where the neighbour is
    Expert,
    /// Knows only what the screen and the speakers have told it
    Novice,
    /// The novice, taking no notice of the neighbour
    Reckless,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Level {
    Easy,
    Normal,
    Hard,
}

/// Prints a line of results. `println!` would panic on a full disk or a closed pipe.
fn print(line: impl Display) -> Result {
    writeln!(std::io::stdout(), "{line}").map_err(|error| Error::Platform(format!("can't print: {error}")))
}

fn autoplay(mut options: Options, watch: bool, player: Player, level: Level) -> Result {
    if options.script.is_some() || options.replay.is_some() {
        let why = "autoplay plays by itself, so it can't be used with --script or --replay\n";
        clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, why).exit();
    }
    options.headless = !watch;
    let skill = [Skill::Expert, Skill::Novice, Skill::Reckless][player as usize];
    let difficulty = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard][level as usize];
    let outcome = misket_neighbor::autoplay::play(options, skill, difficulty)?;
    print(&outcome)?;
    if outcome["won"] == true { Ok(()) } else { Err(Error::Invalid("the autoplayer didn't win".into())) }
}

fn main() -> ExitCode {
    let Arguments { command, options } = Arguments::parse();
    let launcher = App::new::<launcher::Launcher>("Misket").saving_as("misket");
    let outcome = match command {
        None => launcher.run(options),
        Some(Command::Quiz(quiz)) => quiz.run(options),
        Some(Command::Neighbor { command: None }) => misket_neighbor::app().run(options),
        Some(Command::Neighbor { command: Some(NeighborCommand::Autoplay { watch, player, difficulty }) }) => {
            autoplay(options, watch, player, difficulty)
        }
        Some(Command::Rings(command)) => command.run::<misket_rings::Rings>(options),
        Some(Command::Pencils(command)) => command.run::<misket_pencils::Pencils>(options),
        Some(Command::Bench(bench)) => bench.run(&options),
        Some(Command::Info) => print(launcher.info(&options)),
    };
    outcome.inspect_err(|error| eprintln!("misket: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
