//! `lab human train`: fitting the model to rated games.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::familiar;
use super::fit::{Fitter, Sample};
use super::games::{Game, Seat, Source, balanced_seats};
use crate::engine::human::familiar::Familiar;
use crate::engine::human::inputs::inputs;
use crate::engine::human::situation::Situation;
use crate::engine::human::values::{Values, values};
use crate::lab::progress::JobProgress;
use crate::rules::Position;

/// Lower ratings rest on few games, and are taken as this.
const LOWEST_RATING: u16 = 1000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The folder for the results, weights.bin and familiar.bin
    folder: PathBuf,
    /// The most sides of games to learn from in each hundred points of rating, newest first
    #[arg(long, default_value_t = 4000)]
    seats: usize,
    /// How many times to go through their moves
    #[arg(long, default_value_t = 8)]
    passes: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let games = self.source.training()?;
        let records = familiar::weigh(&games, self.source.held_out_from);
        self.write("familiar.bin", records.as_flattened())?;
        let mut samples = samples(&games, &balanced_seats(&games, self.seats), values);
        writeln!(io::stdout(), "{} familiar positions, {} moves", records.len(), samples.len())?;
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let mut fitter = Fitter::new(rng);
        for pass in 0..self.passes {
            let loss = fitter.pass(&mut samples, pass, self.passes, rng);
            writeln!(io::stdout(), "pass {}: log loss {loss:.4}", pass + 1)?;
        }
        self.write("weights.bin", &fitter.file())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> anyhow::Result<()> {
        let path = self.folder.join(name);
        let written =
            std::fs::create_dir_all(&self.folder).and_then(|()| std::fs::write(&path, bytes));
        written.with_context(|| format!("cannot write {}", path.display()))
    }
}

/// Every choice that the seats made. A choice is told only what was familiar before its year, as it
/// will be in use. Otherwise a game would give its own moves away.
pub fn samples(
    games: &[Game],
    seats: &[Seat],
    values: impl Fn(&Position) -> Vec<Values>,
) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut progress = JobProgress::new("valuing moves", seats.len());
    for year in seats.chunk_by(|a, b| a.game.year == b.game.year) {
        let records = familiar::weigh(games, year[0].game.year);
        for seat in year {
            // The four first moves are alike, and records turn every one into f5.
            for (situation, ply) in Situation::along(&seat.game.line).skip(1) {
                let legal = ply.before.legal();
                if ply.mover() == seat.side && legal.len() > 1 {
                    samples.push(Sample {
                        moves: inputs(&situation, &values(&ply.before), Familiar(&records)),
                        played: legal.iter().take_while(|&square| square != ply.square).count(),
                        rating: seat.rating().max(LOWEST_RATING).into(),
                    });
                }
            }
            progress.advance(1);
        }
    }
    samples
}
