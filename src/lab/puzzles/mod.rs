//! `lab puzzles`: makes the set of puzzles, verifies it, and times its answers.

mod make;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

use super::progress::JobProgress;
use crate::engine::Engine;
use crate::training::puzzle::{Puzzle, Verdict};

#[derive(clap::Args)]
pub struct Args {
    /// Endgames of each size
    #[arg(long, default_value_t = 280)]
    endgames: u16,
    #[arg(long, default_value_t = 1400)]
    tactics: u16,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Make none, but verify the set that is compiled in and time its answers
    #[arg(long, conflicts_with_all = ["endgames", "tactics", "seed"])]
    verify: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let engine = Engine::new(8);
        if self.verify {
            return verify(&engine);
        }
        let puzzles = make::set(self.endgames.into(), self.tactics.into(), self.seed, &engine);
        Ok(puzzles.iter().try_for_each(|puzzle| writeln!(io::stdout(), "{}", puzzle.to_line()))?)
    }
}

fn verify(engine: &Engine) -> anyhow::Result<()> {
    let mut flawed = 0;
    let mut times = Vec::new();
    let mut progress = JobProgress::new("verifying", Puzzle::all().len());
    for puzzle in Puzzle::all() {
        let checked = puzzle.verify(engine).map_err(Into::into);
        if let Err(flaw) = checked.and_then(|()| play_through(puzzle, engine, &mut times)) {
            writeln!(io::stdout(), "{}: {flaw}", puzzle.id())?;
            flawed += 1;
        }
        progress.advance(1);
    }
    times.sort_unstable();
    let [median, p99, worst] = [50, 99, 100].map(|percent| {
        times.get(times.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default()
    });
    let puzzles = Puzzle::all().len();
    let answers = times.len();
    writeln!(
        io::stdout(),
        "{puzzles} puzzles, {answers} answers: median {median:.1?}, p99 {p99:.1?}, worst {worst:.1?}"
    )?;
    ensure!(flawed == 0, "{flawed} puzzles are flawed");
    Ok(())
}

/// Answers with one wrong move, and then with each move of the solution, timing every answer.
fn play_through(puzzle: &Puzzle, engine: &Engine, times: &mut Vec<Duration>) -> anyhow::Result<()> {
    let mut judge = |moves: &[_]| {
        let started = Instant::now();
        let answer = puzzle.judge(moves, engine);
        times.push(started.elapsed());
        answer
    };
    let solution = puzzle.solution(engine);
    let moves = solution.moves();
    let wrong = puzzle.position().legal().iter().find(|&square| square != moves[0]);
    let wrong = wrong.context("it has only one move")?;
    ensure!(judge(&[wrong])?.verdict == Verdict::Wrong, "{wrong} is accepted");
    let mut played = 1;
    loop {
        let answer = judge(&moves[..played])?;
        match answer.verdict {
            Verdict::Right => played += answer.reply.len() + 1,
            Verdict::Wrong => anyhow::bail!("its solution is refused at {}", moves[played - 1]),
            Verdict::Solved => return Ok(()),
        }
    }
}
