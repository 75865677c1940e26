//! `lab accuracy`: the error of a review's values against perfect play.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::ensure;

use super::tournament::{self, Game};
use crate::review::Reviewer;
use crate::rules::Line;

#[derive(clap::Args)]
pub struct Args {
    /// The table of games given to `train`, with a theoretical_black column
    games: PathBuf,
    /// How many of the held-out games to use, spread evenly over them
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let (_, held_out) = tournament::split(tournament::read(&self.games)?);
        let known: Vec<_> = held_out.iter().filter(|game| game.perfect().is_some()).collect();
        let count = self.count as usize;
        ensure!(
            known.len() >= count,
            "only {} held-out games have a perfect-play score",
            known.len()
        );
        let games = known.iter().step_by(known.len() / count).take(count);
        let total: f32 = games.filter_map(|game| error(game)).sum();
        writeln!(
            io::stdout(),
            "mean error {:.2} discs on {count} positions with 24 empty squares",
            total / count as f32,
        )?;
        Ok(())
    }
}

/// A review works backwards, so the earlier moves would make no difference and are left out.
fn error(game: &Game) -> Option<f32> {
    let (position, margin) = game.perfect()?;
    let mut ending = Line::new(position);
    for &square in &game.line.moves()[36..] {
        ending.play(square).expect("the game was played so");
    }
    Some((Reviewer::new().review(&ending).moves[0].value - margin as f32).abs())
}
