//! `lab match`: two players, each opening once with either colour.

mod player;
mod tally;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, ensure};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::progress::JobProgress;
use super::tournament;
use crate::engine;
use crate::rules::{Color, Line};
use player::Player;
use tally::MatchTally;

#[derive(clap::Args)]
pub struct Args {
    /// A level, a rating, or a command that speaks GTP, such as "outflank gtp --depth 6"
    first: String,
    /// Its opponent, likewise
    second: String,
    /// An even number
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// A file with a transcript on each line [default: the engine's even openings]
    #[arg(long)]
    openings: Option<PathBuf>,
    /// Play every game from the start position, for players that vary their own openings
    #[arg(long, conflicts_with = "openings")]
    from_start: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A player and the time it has taken.
struct Seat {
    name: String,
    player: Player,
    moves: u32,
    total: Duration,
    longest: Duration,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        ensure!(
            self.games > 0 && self.games.is_multiple_of(2),
            "--games must be an even number above 0"
        );
        let mut openings = match &self.openings {
            Some(path) => tournament::read(path)?.into_iter().map(|game| game.line).collect(),
            None if self.from_start => vec![Line::default()],
            None => engine::even_openings().collect::<Vec<_>>(),
        };
        openings.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(self.seed));
        let seat = |name: String, seed| {
            let player = Player::new(&name, seed)
                .with_context(|| format!("{name:?} is no level or rating, and cannot be run"))?;
            anyhow::Ok(Seat {
                name,
                player,
                moves: 0,
                total: Duration::ZERO,
                longest: Duration::ZERO,
            })
        };
        let mut seats = [seat(self.first, self.seed)?, seat(self.second, !self.seed)?];
        let mut tally = MatchTally::default();
        let mut progress = JobProgress::new("playing", self.games);
        for opening in openings.iter().cycle().take(self.games / 2) {
            tally.add([
                play(&mut seats, opening, Color::Black)?,
                play(&mut seats, opening, Color::White)?,
            ]);
            progress.advance(2);
        }
        drop(progress);
        writeln!(io::stdout(), "{} against {}\n{tally}", seats[0].name, seats[1].name)?;
        for Seat { name, moves, total, longest, .. } in &seats {
            writeln!(
                io::stdout(),
                "{name}: {:.2?} a move, {longest:.2?} at most",
                *total / (*moves).max(1)
            )?;
        }
        Ok(())
    }
}

/// Plays a game in which the first seat has `side`, and returns that seat's margin.
fn play(seats: &mut [Seat; 2], opening: &Line, side: Color) -> anyhow::Result<i32> {
    let mut line = opening.clone();
    for seat in &mut *seats {
        seat.player
            .begin(opening)
            .with_context(|| format!("{} failed to start a game", seat.name))?;
    }
    while let Some(turn) = line.turn() {
        let [first, second] = &mut *seats;
        let (mover, other) = if turn == side { (first, second) } else { (second, first) };
        let began = Instant::now();
        let square = mover.player.choose(&line);
        let time = began.elapsed();
        mover.moves += 1;
        mover.total += time;
        mover.longest = mover.longest.max(time);
        let square = square
            .and_then(|square| {
                line.play(square).map(|()| square).map_err(|why| anyhow!("{square} {why}"))
            })
            .with_context(|| format!("{} failed after {}", mover.name, line.transcript()))?;
        other
            .player
            .tell(turn, square)
            .with_context(|| format!("{} failed after {}", other.name, line.transcript()))?;
    }
    let score = line.position().tournament_score();
    Ok(i32::from(score[side]) - i32::from(score[side.opponent()]))
}
