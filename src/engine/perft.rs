//! Counting the game tree.

use super::board::{Board, Ones};
use crate::rules::Position;

/// The leaves `depth` plies from a position. A pass takes a ply; a finished game is one leaf.
pub fn perft(position: &Position, depth: u32) -> u64 {
    count(position.into(), depth)
}

fn count(board: Board, depth: u32) -> u64 {
    match (depth, board.moves()) {
        (0, _) => 1,
        (1, moves) => moves.count_ones().max(1).into(),
        (_, 0) if board.passed().moves() == 0 => 1,
        (_, 0) => count(board.passed(), depth - 1),
        (_, moves) => Ones(moves).map(|square| count(board.play(square), depth - 1)).sum(),
    }
}
