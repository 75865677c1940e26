//! The subcommands that run the engine.

use std::io::{self, Write};

use crate::engine;
use crate::rules::Position;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count the lines of play of a given length from the start
    Perft {
        /// Plies to play. A pass takes one, and a finished game counts once
        #[arg(value_parser = clap::value_parser!(u32).range(..=20))]
        depth: u32,
    },
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Perft { depth } => {
                Ok(writeln!(io::stdout(), "{}", engine::perft(&Position::START, depth))?)
            }
        }
    }
}
