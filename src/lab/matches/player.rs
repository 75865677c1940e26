//! The two kinds of player: one of our levels, or another program.

use std::sync::atomic::AtomicBool;

use anyhow::Context;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::engine::{Engine, THINK};
use crate::gtp::Program;
use crate::level::Level;
use crate::rules::{Color, Line, Position, Square};

pub enum Player {
    Level(Level, Engine, Xoshiro256PlusPlus),
    Program(Program),
}

impl Player {
    /// The level of that name, or else a command and its arguments.
    pub fn new(name: &str, seed: u64) -> anyhow::Result<Self> {
        Ok(match name.parse().ok() {
            Some(level) => {
                Self::Level(level, Engine::new(16), Xoshiro256PlusPlus::seed_from_u64(seed))
            }
            None => Self::Program(Program::start(name, None)?),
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

    pub fn choose(&mut self, position: &Position) -> anyhow::Result<Square> {
        match self {
            Self::Level(level, engine, rng) => engine
                .choose(position, *level, rng.random(), THINK, &AtomicBool::new(false))
                .context("it found no move"),
            Self::Program(program) => program.choose(position.turn()),
        }
    }
}
