//! Positions and slow, obvious references for the engine's tests.

use std::sync::atomic::AtomicBool;

use super::board::{Board, Ones};
use super::styles::Style;
use crate::rules::testing::{random_game, rng};
use crate::rules::{ByColor, Line, Position, Square};

/// A stop flag that is never set.
pub static NEVER: AtomicBool = AtomicBool::new(false);

/// Positions from random games with that many empty squares and a legal move.
pub fn positions_with(empties: usize, count: usize) -> impl Iterator<Item = Position> {
    (0..)
        .filter_map(move |seed| Some(random_game(seed).plies().nth(60 - empties)?.before))
        .take(count)
}

pub fn boards_with(empties: usize, count: usize) -> impl Iterator<Item = Board> {
    positions_with(empties, count).map(|position| Board::from(&position))
}

/// A whole game in which each side keeps to one style.
pub fn naive_game(seed: u64) -> Line {
    let mut line = Line::default();
    let rng = &mut rng(seed);
    let styles = ByColor { black: Style::any(rng), white: Style::any(rng) };
    while let Some(square) = styles[line.position().turn()].choose(line.position().into(), rng) {
        line.play(Square::from_index(square)).unwrap();
    }
    line
}

/// The margin under perfect play, by alpha-beta and nothing else.
pub fn perfect_margin(board: Board) -> i32 {
    fn search(board: Board, mut alpha: i32, beta: i32) -> i32 {
        if board.moves() == 0 {
            let over = board.passed().moves() == 0;
            return if over { board.margin() } else { -search(board.passed(), -beta, -alpha) };
        }
        for square in Ones(board.moves()) {
            alpha = alpha.max(-search(board.play(square), -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
    search(board, -64, 64)
}
