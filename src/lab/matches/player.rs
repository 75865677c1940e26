//! The kinds of player: one of our levels, a rated opponent, or another program.

use std::sync::atomic::AtomicBool;

use anyhow::Context;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::engine::{Engine, THINK, human};
use crate::gtp::Program;
use crate::level::{Elo, Level};
use crate::rules::{Color, Line, Square};

pub enum Player {
    Level(Level, Engine, Xoshiro256PlusPlus),
    Rated(Elo, Xoshiro256PlusPlus),
    Program(Program),
}

impl Player {
    /// The level of that name, the opponent of that rating, or else a command and its arguments.
    pub fn new(name: &str, seed: u64) -> anyhow::Result<Self> {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Ok(match name.parse() {
            Ok(level) => Self::Level(level, Engine::new(16), rng),
            Err(_) if name.parse::<i64>().is_ok() => Self::Rated(name.parse()?, rng),
            Err(_) => Self::Program(Program::start(name, None)?),
        })
    }

    pub fn begin(&mut self, opening: &Line) -> anyhow::Result<()> {
        if let Self::Program(program) = self {
            program.ask("clear_board")?;
        }
        opening.plies().try_for_each(|ply| self.tell(ply.mover(), ply.square))
    }

    pub fn tell(&mut self, side: Color, square: Square) -> anyhow::Result<()> {
        if let Self::Program(program) = self {
            program.tell(side, square)?;
        }
        Ok(())
    }

    pub fn choose(&mut self, line: &Line) -> anyhow::Result<Square> {
        let position = line.position();
        match self {
            Self::Level(level, engine, rng) => engine
                .choose(position, *level, rng.random(), THINK, &AtomicBool::new(false))
                .context("it found no move"),
            Self::Rated(rating, rng) => {
                human::choose(line, *rating, rng).context("it found no move")
            }
            Self::Program(program) => program.choose(position.turn()),
        }
    }
}
