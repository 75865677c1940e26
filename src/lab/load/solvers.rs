//! People who solve puzzles of every size, and sometimes slip.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use super::client::Person;
use super::players::Run;
use crate::engine::Engine;
use crate::rules::Line;
use crate::training::puzzle::Puzzle;

#[derive(Deserialize)]
struct Answer {
    verdict: String,
    reply: String,
}

/// Some puzzles with their solutions. They are found first, or finding them would be timed too.
pub fn solutions() -> Arc<[(&'static Puzzle, Line)]> {
    let engine = Engine::new(16);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    Puzzle::all().sample(&mut rng, 500).map(|puzzle| (puzzle, puzzle.solution(&engine))).collect()
}

pub async fn solve(
    run: Arc<Run>,
    solutions: Arc<[(&'static Puzzle, Line)]>,
    seed: u64,
    delay: Duration,
) -> Result<()> {
    let mut person = Person::default();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut next = run.start + delay;
    loop {
        let (puzzle, solution) = solutions.choose(&mut rng).context("there are no puzzles")?;
        let mut line = Line::new(*puzzle.position());
        loop {
            let Some(sent) = run.turn(&mut next, Duration::from_secs(1)).await else {
                return Ok(());
            };
            let right = solution.moves()[line.moves().len()];
            let slip =
                line.position().legal().iter().choose(&mut rng).filter(|_| rng.random_ratio(1, 5));
            line.play(slip.unwrap_or(right))?;
            let path = format!("/puzzles/{}", puzzle.id());
            let form = format!("moves={}", line.transcript());
            let answer: Answer =
                serde_json::from_slice(&run.site.fetch(&mut person, &path, Some(form)).await?)?;
            run.note("puzzle answer", sent);
            if slip.is_some() || answer.verdict == "solved" {
                break;
            }
            line = solution.prefix(line.moves().len() + answer.reply.len() / 2);
            let agrees = answer.verdict == "right" && line.transcript().ends_with(&answer.reply);
            ensure!(agrees, "{path} strayed from its solution at {}", line.transcript());
        }
    }
}
