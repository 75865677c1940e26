//! Arguments and subcommands.

mod engine;
mod input;
mod records;

use std::io;
use std::process::ExitCode;

use clap::Parser;

/// Play and learn Reversi in any browser.
#[derive(Parser)]
#[command(name = "outflank", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(flatten)]
    Engine(engine::Command),
    #[command(flatten)]
    Records(records::Command),
}

/// Runs the `outflank` program with the process's arguments.
pub fn run() -> ExitCode {
    report(match Cli::parse().command {
        Command::Engine(command) => command.run(),
        Command::Records(command) => command.run(),
    })
}

/// Prints a failure with its causes. A reader that stopped reading, such as `head`, is no failure.
pub(crate) fn report(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}
