//! `lab openings`: the list of even openings.

use std::collections::{BTreeSet, HashSet};
use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::progress::JobProgress;
use crate::engine::board::Board;
use crate::engine::{Engine, Limits};
use crate::rules::{Color, Line, Position};

/// Ever deeper searches, each with the most discs by which it may find a side ahead.
const FILTERS: [(u8, f32); 3] = [(4, 3.0), (9, 2.0), (14, 1.5)];

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 3000, value_parser = clap::value_parser!(u16).range(1..=5000))]
    count: u16,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let engine = Engine::new(4);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let mut seen = HashSet::new();
        let mut even = BTreeSet::new();
        let mut progress = JobProgress::new("searching", self.count.into());
        while even.len() < self.count.into() {
            let mut line = Line::default();
            line.play("f5".parse()?)?;
            while line.moves().len() < 8
                && let Some(square) = line.position().legal().iter().choose(&mut rng)
            {
                line.play(square)?;
            }
            if line.turn() == Some(Color::Black)
                && seen.insert(Board::from(line.position()).canonical())
                && is_even(&engine, line.position())
            {
                even.insert(line.transcript());
                progress.advance(1);
            }
        }
        Ok(even.iter().try_for_each(|transcript| writeln!(io::stdout(), "{transcript}"))?)
    }
}

fn is_even(engine: &Engine, position: &Position) -> bool {
    FILTERS.iter().all(|&(depth, most)| {
        let found = engine.best(position, Limits::new(depth, 0), &AtomicBool::new(false));
        found.is_some_and(|found| found.moves[0].value.discs().abs() <= most)
    })
}
