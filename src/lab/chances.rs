//! `lab chances`: fits the chance of winning to the results of tournament games.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::ensure;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::progress::JobProgress;
use super::tournament;
use crate::engine::{Engine, Limits};
use crate::review::ChanceCurve;
use crate::rules::Line;

#[derive(clap::Args)]
pub struct Args {
    /// The games given to `train`. Only those held out are used
    games: PathBuf,
    /// How many positions to value in each game
    #[arg(long, default_value_t = 3)]
    positions: usize,
    /// Plies to look ahead. Twelve empty squares are solved anyway
    #[arg(long, default_value_t = 8)]
    depth: u8,
    /// Chooses the positions
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A position's value, and what the side to move went on to score: 0, a half or 1.
struct Sample {
    value: f32,
    empties: usize,
    score: f32,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let (_, held_out) = tournament::split(tournament::read(&self.games)?);
        let lines = held_out.iter().map(|game| &game.line);
        let finished: Vec<_> = lines.filter(|line| line.turn().is_none()).collect();
        let samples = self.value(&finished);
        ensure!(!samples.is_empty(), "no position of a finished, held-out game was chosen");
        let fitted = fit(&samples);
        let mut out = io::stdout().lock();
        writeln!(out, "{} positions from {} games", samples.len(), finished.len())?;
        for (name, curve) in [("fitted", fitted), ("built in", ChanceCurve::FITTED)] {
            let ChanceCurve { base, per_empty } = curve;
            let loss = log_loss(curve, &samples);
            writeln!(out, "{name}: base {base:.1}, per empty {per_empty:.3}, log loss {loss:.4}")?;
        }
        writeln!(out, "\nPositions  Expected  Scored, by the built-in curve")?;
        let chance = |it: &Sample| ChanceCurve::FITTED.chance(it.value, it.empties);
        for tenth in 0..10 {
            let is_within = |it: &&Sample| ((chance(it) * 10.0) as u8).min(9) == tenth;
            let within: Vec<_> = samples.iter().filter(is_within).collect();
            let percent = |of: &dyn Fn(&Sample) -> f32| {
                100.0 * within.iter().map(|it| of(it)).sum::<f32>() / within.len().max(1) as f32
            };
            let expected = percent(&chance);
            let scored = percent(&|it| it.score);
            writeln!(out, "{:9}  {expected:7.1}%  {scored:5.1}%", within.len())?;
        }
        Ok(())
    }

    fn value(&self, games: &[&Line]) -> Vec<Sample> {
        let engine = Engine::new(2);
        let limits = Limits::new(self.depth, 12);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let mut samples = Vec::new();
        let mut progress = JobProgress::new("Valuing", games.len());
        for game in games {
            for ply in game.plies().sample(&mut rng, self.positions) {
                let found = engine.best(&ply.before, limits, &AtomicBool::new(false));
                samples.push(Sample {
                    value: found.expect("a move was played").moves[0].value.discs(),
                    empties: ply.before.empties().len(),
                    score: game.position().leader().map_or(0.5, |it| f32::from(it == ply.mover())),
                });
            }
            progress.advance(1);
        }
        samples
    }
}

/// The likeliest curve on a grid, which is finer than the samples can tell apart.
fn fit(samples: &[Sample]) -> ChanceCurve {
    let curve = |base: u8, slope: u8| ChanceCurve {
        base: f32::from(base) * 0.1,
        per_empty: f32::from(slope) * 0.005,
    };
    let grid = (1..=60).flat_map(|base| (0..=80).map(move |slope| curve(base, slope)));
    let scored = grid.map(|curve| (curve, log_loss(curve, samples)));
    scored.min_by(|a, b| a.1.total_cmp(&b.1)).expect("the grid is not empty").0
}

fn log_loss(curve: ChanceCurve, samples: &[Sample]) -> f64 {
    let loss = |sample: &Sample| {
        let chance = f64::from(curve.chance(sample.value, sample.empties)).clamp(1e-6, 1.0 - 1e-6);
        let score = f64::from(sample.score);
        -score * chance.ln() - (1.0 - score) * (1.0 - chance).ln()
    };
    samples.iter().map(loss).sum::<f64>() / samples.len() as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_the_curve_that_made_the_scores() {
        let truth = ChanceCurve { base: 2.0, per_empty: 0.25 };
        let sample =
            |value, empties| Sample { value, empties, score: truth.chance(value, empties) };
        let found = fit(&[sample(4.0, 5), sample(-6.0, 20), sample(10.0, 50)]);
        assert!((found.base - 2.0).abs() < 0.01 && (found.per_empty - 0.25).abs() < 0.001);
    }
}
