//! The two kinds of player: one of our levels, or another program.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::AtomicBool;

use anyhow::{Context, bail, ensure};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::engine::{Engine, THINK};
use crate::level::Level;
use crate::rules::{Color, Line, Position, Square};

pub enum Player {
    Level(Level, Engine, Xoshiro256PlusPlus),
    Program(Program),
}

impl Player {
    /// The level of that name, or else a command and its arguments, split at spaces.
    pub fn new(name: &str, seed: u64) -> anyhow::Result<Self> {
        Ok(match name.parse().ok() {
            Some(level) => {
                Self::Level(level, Engine::new(16), Xoshiro256PlusPlus::seed_from_u64(seed))
            }
            None => Self::Program(Program::start(name)?),
        })
    }

    pub fn begin(&mut self, opening: &Line) -> anyhow::Result<()> {
        if let Self::Program(program) = self {
            program.ask("clear_board")?;
        }
        opening.plies().try_for_each(|ply| self.tell(ply.mover(), ply.square))
    }

    /// Reports a move. Passes are left out: some programs refuse them, and all do without.
    pub fn tell(&mut self, side: Color, square: Square) -> anyhow::Result<()> {
        if let Self::Program(program) = self {
            program.ask(&format!("play {} {square}", side.name()))?;
        }
        Ok(())
    }

    pub fn choose(&mut self, position: &Position) -> anyhow::Result<Square> {
        match self {
            Self::Level(level, engine, rng) => engine
                .choose(position, *level, rng.random(), THINK, &AtomicBool::new(false))
                .context("it found no move"),
            Self::Program(program) => {
                let answer = program.ask(&format!("genmove {}", position.turn().name()))?;
                answer.parse().with_context(|| format!("its move was {answer:?}"))
            }
        }
    }
}

/// A running program that speaks GTP.
pub struct Program {
    child: Child,
    commands: ChildStdin,
    answers: BufReader<ChildStdout>,
}

impl Program {
    fn start(command: &str) -> anyhow::Result<Self> {
        let mut words = command.split_whitespace();
        let mut child = Command::new(words.next().context("the command is empty")?)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (commands, answers) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let mut program = Self { child, commands, answers: BufReader::new(answers) };
        program.ask("boardsize 8")?;
        Ok(program)
    }

    /// The first line of the answer. Whatever comes before an answer, such as a banner, is skipped.
    fn ask(&mut self, command: &str) -> anyhow::Result<String> {
        self.commands
            .write_all(format!("{command}\n").as_bytes())
            .with_context(|| format!("it ended before {command:?}"))?;
        loop {
            let mut line = String::new();
            ensure!(
                self.answers.read_line(&mut line)? > 0,
                "it ended without answering {command:?}"
            );
            match line.split_at_checked(1) {
                Some(("=", answer)) => return Ok(answer.trim().into()),
                Some(("?", why)) => bail!("it refused {command:?}: {}", why.trim()),
                _ => {}
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Either fails only if the program has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
