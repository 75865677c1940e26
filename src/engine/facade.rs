//! The engine as the rest of the program sees it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::board::{Board, CORNERS, Ones};
use super::classic::{self, Lookahead};
use super::value::{Analysis, DISC, Limits, MoveValue, Value};
use crate::level::Level;
use crate::rules::{Line, Position, Square};

/// The time that `grandmaster` takes for a move when nothing presses.
pub const THINK: Duration = Duration::from_secs(1);

/// Chooses and values moves. One engine serves any number of searches at once.
pub struct Engine {}

impl Engine {
    pub fn new(_table_megabytes: usize) -> Self {
        Self {}
    }

    /// The move that a level plays, or none if there is no legal move.
    pub fn choose(
        &self,
        position: &Position,
        level: Level,
        seed: u64,
        _think: Duration,
        stop: &AtomicBool,
    ) -> Option<Square> {
        let (board, rng) = (Board::from(position), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let (depth, corner_bonus) = match level {
            Level::Easy => return classic::random(board, rng).map(Square::from_index),
            Level::Medium => return classic::greedy(board, rng).map(Square::from_index),
            Level::Steady => (1, 0),
            Level::Tricky => (2, 0),
            Level::Sharp => (4, 0),
            Level::Hard => (5, 25),
            Level::Expert => (6, 0),
            Level::Master | Level::Champion | Level::Grandmaster => (8, 0),
        };
        Lookahead { depth, corner_bonus, stop }.choose(board, rng).map(Square::from_index)
    }

    /// Values every legal move. None if there is none, or if stopped.
    pub fn analyse(
        &self,
        position: &Position,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
        let value = |square| {
            Some(MoveValue { square, value: self.value_of(position, square, limits, stop)? })
        };
        let mut moves = position.legal().iter().map(value).collect::<Option<Vec<_>>>()?;
        moves.sort_by_key(|found| -found.value);
        let empties = position.empties().len() as u8;
        let exact = empties <= limits.exact_empties;
        Some(Analysis {
            line: vec![moves.first()?.square],
            moves,
            exact,
            depth: if exact { empties } else { limits.depth },
        })
    }

    /// Like [`Self::analyse`], but values only the best move.
    pub fn best(&self, position: &Position, limits: Limits, stop: &AtomicBool) -> Option<Analysis> {
        let mut analysis = self.analyse(position, limits, stop)?;
        analysis.moves.truncate(1);
        Some(analysis)
    }

    /// The value of one move. None if it is illegal, or if stopped.
    pub fn value_of(
        &self,
        position: &Position,
        square: Square,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<Value> {
        let child = Board::from(&position.play(square).ok()?);
        let exact = child.empties() < limits.exact_empties.into();
        let depth = if exact { 64 } else { limits.depth.saturating_sub(1) };
        let score = -search(child, depth, -64 * DISC, 64 * DISC);
        (!stop.load(Ordering::Relaxed)).then_some(Value(score as i16))
    }
}

fn search(board: Board, depth: u8, mut alpha: i32, beta: i32) -> i32 {
    let lead = |mine: u64, theirs: u64| mine.count_ones() as i32 - theirs.count_ones() as i32;
    match (board.moves(), board.passed().moves()) {
        (0, 0) => board.margin() * DISC,
        (0, _) => -search(board.passed(), depth, -beta, -alpha),
        (mine, theirs) if depth == 0 => {
            DISC * (lead(mine, theirs) + 8 * lead(board.player & CORNERS, board.opponent & CORNERS))
        }
        (moves, _) => {
            for square in Ones(moves) {
                alpha = alpha.max(-search(board.play(square), depth - 1, -beta, -alpha));
                if alpha >= beta {
                    break;
                }
            }
            alpha
        }
    }
}

/// Eight moves from the standard start.
pub fn random_opening(seed: u64) -> Line {
    let (mut line, mut rng) = (Line::default(), Xoshiro256PlusPlus::seed_from_u64(seed));
    while line.moves().len() < 8
        && let Some(square) = classic::random(line.position().into(), &mut rng)
    {
        line.play(Square::from_index(square)).expect("the move is legal");
    }
    line
}

/// The percentage of the points that a level took from the one below, if that has been measured.
pub fn ladder_score(_level: Level) -> Option<u8> {
    None
}
