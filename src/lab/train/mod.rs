//! `lab train`: rounds of playing games with the last weights, and fitting new ones to them.

mod fit;
mod model;
mod samples;
mod selfplay;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Instant;

use anyhow::{Context, ensure};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::progress::Progress;
use super::teacher::Teacher;
use super::tournament::{self, Game};
use crate::engine::board::Board;
use crate::engine::eval::Network;
use crate::engine::kernel::Portable;
use crate::engine::search::Plan;
use crate::engine::value::DISC;
use crate::rules::Position;
use model::Model;
use samples::Sample;

/// Quick rounds that carry knowledge back to the opening, then larger ones that refine it.
const ROUNDS: &str = "20k:1:3M:1,20k:2:3M:1,20k:2:3M:1,30k:1:2M:1,30k:1:2M:1,40k:2:4M:1,\
                      40k:2:4M:1,60k:2:6M:1,100k:2:15M:2,200k:3:30M:2,150k:4:30M:2,\
                      500k:2:70M:2,330k:4:100M:3";

#[derive(clap::Args)]
pub struct Args {
    /// The folder for samples, checkpoints and the result, weights.bin. Run again to resume
    folder: PathBuf,
    /// Games to take starting positions from. One in 50 is held out to measure the error
    #[arg(long)]
    games: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Each round as GAMES:DEPTH:STEPS:WINDOW: play so many games at that depth, then fit on so
    /// many samples, drawn from the last WINDOW rounds
    #[arg(long, value_delimiter = ',', default_value = ROUNDS)]
    rounds: Vec<Round>,
}

#[derive(Clone, Copy)]
struct Round {
    games: usize,
    depth: u32,
    steps: usize,
    window: usize,
}

impl FromStr for Round {
    type Err = anyhow::Error;

    /// Numbers may end in `k` or `M`.
    fn from_str(text: &str) -> anyhow::Result<Self> {
        let number =
            |field: &str| field.replace('k', "000").replace('M', "000000").parse::<usize>();
        let fields = text.split(':').map(number).collect::<Result<Vec<_>, _>>()?;
        match fields[..] {
            [games @ (1..), depth @ 1..=20, steps @ (1..), window @ (1..)] => {
                Ok(Self { games, depth: depth as u32, steps, window })
            }
            _ => anyhow::bail!("expected GAMES:DEPTH:STEPS:WINDOW, with a depth from 1 to 20"),
        }
    }
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let (starts, held_out) = tournament::split(tournament::read(&self.games)?);
        std::fs::create_dir_all(&self.folder)
            .with_context(|| format!("cannot create {}", self.folder.display()))?;
        let finished = (0..self.rounds.len()).rfind(|&round| self.file(round, "model").exists());
        let mut model = match finished.map(|round| self.file(round, "model")) {
            Some(path) => Model::decode(&read(&path)?)
                .with_context(|| format!("cannot resume from {}", path.display()))?,
            None => Model::random(&mut self.rng(0, 0)),
        };
        for (index, round) in
            self.rounds.iter().enumerate().skip(finished.map_or(0, |last| last + 1))
        {
            let began = Instant::now();
            let mut samples = self.cached(self.file(index, "samples"), || {
                play(model.quantise().network(), &starts, round, self.rng(index, 1))
            })?;
            let played = began.elapsed();
            for earlier in (index + 1).saturating_sub(round.window)..index {
                samples.extend(samples::decode(&read(&self.file(earlier, "samples"))?));
            }
            ensure!(!samples.is_empty(), "round {} has no samples", index + 1);
            let error = fit::fit(&mut model, &mut samples, round.steps, &mut self.rng(index, 2));
            write(&self.file(index, "model"), &model.encode())?;
            writeln!(
                io::stdout(),
                "round {}: {played:.0?} playing, {:.0?} fitting {} samples to {error:.3} discs RMS",
                index + 1,
                began.elapsed() - played,
                samples.len()
            )?;
            let weights = model.quantise();
            let solved = self.cached(self.folder.join("held-out.samples"), || {
                solve(weights.network(), &held_out)
            })?;
            writeln!(
                io::stdout(),
                "  mean error by empty squares:{}",
                errors(weights.network(), &solved)
            )?;
        }
        write(&self.folder.join("weights.bin"), model.quantise().rows_mut().as_flattened())
    }

    fn file(&self, round: usize, kind: &str) -> PathBuf {
        self.folder.join(format!("round-{:02}.{kind}", round + 1))
    }

    /// A generator for one part of one round, so that a resumed run goes as an unbroken one would.
    fn rng(&self, round: usize, part: u64) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.seed.rotate_left(32) ^ (4 * round as u64 + part))
    }

    fn cached(
        &self,
        path: PathBuf,
        make: impl FnOnce() -> Vec<Sample>,
    ) -> anyhow::Result<Vec<Sample>> {
        if !path.exists() {
            write(&path, &samples::encode(&make()))?;
        }
        Ok(samples::decode(&read(&path)?).collect())
    }
}

fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Writes a file whole or not at all, so that one that exists can be trusted.
fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let partial = path.with_extension("partial");
    std::fs::write(&partial, bytes)
        .and_then(|()| std::fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

fn play(
    network: Network,
    starts: &[Game],
    round: &Round,
    mut rng: Xoshiro256PlusPlus,
) -> Vec<Sample> {
    let (teacher, mut samples) = (Teacher::new(network), Vec::new());
    let mut progress = Progress::new("playing", round.games);
    for _ in 0..round.games {
        selfplay::play(&teacher, starts, round.depth, &mut rng, &mut samples);
        progress.advance(1);
    }
    samples
}

/// Solved positions from each phase that the solver reaches quickly, earliest first, after those
/// whose score the file gives. The network only orders the solver's moves.
fn solve(network: Network, games: &[Game]) -> Vec<Sample> {
    let sample = |position: Position, score: i32| Sample {
        board: Board::from(&position),
        score: score as i16,
    };
    let known = games.iter().filter_map(Game::perfect);
    let mut samples: Vec<_> =
        known.map(|(position, margin)| sample(position, margin * DISC)).collect();
    let teacher = Teacher::new(network);
    for (empties, count) in [(20, 200), (16, 1000), (12, 2000), (8, 2000)] {
        for position in games.iter().filter_map(|game| game.at(empties)).take(count) {
            let board = Board::from(&position);
            samples.push(sample(position, teacher.search(board, Plan::to_depth(board, 64)).1));
        }
    }
    samples
}

fn errors(network: Network, solved: &[Sample]) -> String {
    let phase = |samples: &[Sample]| {
        let error = |sample: &Sample| {
            (network.evaluate(Portable, sample.board) - i32::from(sample.score)).abs()
        };
        let mean =
            samples.iter().map(error).sum::<i32>() as f32 / (samples.len() as i32 * DISC) as f32;
        format!("  {}: {mean:.2}", samples[0].board.empties())
    };
    solved.chunk_by(|a, b| a.board.empties() == b.board.empties()).map(phase).collect()
}
