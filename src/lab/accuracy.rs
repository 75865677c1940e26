//! `lab accuracy`: the error of a review's values against perfect play.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use anyhow::{Context, ensure};

use super::tournament::{self, Game};
use crate::engine::{Engine, Limits};

#[derive(clap::Args)]
pub struct Args {
    /// The table of games given to `train`, with a theoretical_black column
    games: PathBuf,
    /// How many of the held-out games to use, spread evenly over them
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Plies to look ahead [default: as in a review]
    #[arg(long)]
    depth: Option<u8>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let (_, held_out) = tournament::split(tournament::read(&self.games)?);
        let known: Vec<_> = held_out.iter().filter_map(Game::perfect).collect();
        let count = self.count as usize;
        ensure!(
            known.len() >= count,
            "only {} held-out games have a perfect-play score",
            known.len()
        );
        let limits = self.depth.map_or(Limits::REVIEW, Limits::matching);
        let (engine, began, mut total) = (Engine::new(16), Instant::now(), 0.0);
        for (position, margin) in known.iter().step_by(known.len() / count).take(count) {
            let found = engine
                .best(position, limits, &AtomicBool::new(false))
                .context("a position has no move")?;
            total += (found.moves[0].value.discs() - *margin as f32).abs();
        }
        writeln!(
            io::stdout(),
            "mean error {:.2} discs on {count} positions with 24 empty squares, to depth {} at most, {:.1?} each",
            total / count as f32,
            limits.depth,
            began.elapsed() / self.count
        )?;
        Ok(())
    }
}
