//! The `misket` executable: the launcher, each game by name, and the benchmarks.

mod bench;
mod launcher;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use misket::{App, Options};

#[derive(Parser)]
#[command(name = "misket", version, about = "Misket's games. With no command, the launcher opens.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Play Zihin Kıvılcımı, a quiz for grades 3 and 4
    Quiz,
    /// Time a scene, and print the figures as JSON
    Bench(bench::Bench),
    /// Print the version, the GPU, the sound device and the save folder as JSON
    Info,
}

fn main() -> ExitCode {
    let Arguments { command, options } = Arguments::parse();
    let launcher = App::new::<launcher::Launcher>("Misket").saving_as("misket");
    let outcome = match command {
        None => launcher.run(options),
        Some(Command::Quiz) => misket_quiz::app().run(options),
        Some(Command::Bench(bench)) => bench.run(&options),
        Some(Command::Info) => {
            println!("{}", launcher.info(&options));
            Ok(())
        }
    };
    outcome.inspect_err(|error| eprintln!("misket: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
