//! Starting positions unlike those of tournament games.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::engine::board::{Board, CORNERS, Ones};
use crate::engine::styles::Style;

#[derive(Clone, Copy, Debug)]
pub enum Start {
    /// Up to 30 moves of play that is random, or flips the most or the fewest discs.
    Naive,
    /// The usual discs and some corners, then a few random moves.
    Handicap,
    /// Up to 30 discs anywhere, which no game reaches.
    Scattered,
}

impl Start {
    pub fn board(self, rng: &mut Xoshiro256PlusPlus) -> Board {
        match self {
            Self::Naive => {
                let styles = [Style::any(rng), Style::any(rng)];
                after_moves(Board::START, styles, rng.random_range(6..=30), rng)
            }
            Self::Handicap => {
                let board = with_discs(Board::START, CORNERS, rng.random_range(1..=4), rng);
                after_moves(board, [Style::Random; 2], rng.random_range(2..=6), rng)
            }
            Self::Scattered => with_discs(Board::START, u64::MAX, rng.random_range(4..=26), rng),
        }
    }
}

fn after_moves(
    mut board: Board,
    styles: [Style; 2],
    plies: usize,
    rng: &mut Xoshiro256PlusPlus,
) -> Board {
    for style in styles.into_iter().cycle().take(plies) {
        board = style.choose(board, rng).map_or(board.passed(), |square| board.play(square));
    }
    board
}

/// Adds so many discs of either colour, each on an empty one of `squares`.
fn with_discs(mut board: Board, squares: u64, count: usize, rng: &mut Xoshiro256PlusPlus) -> Board {
    for square in Ones(squares & board.empty()).sample(rng, count) {
        *(if rng.random() { &mut board.player } else { &mut board.opponent }) |= 1 << square;
    }
    board
}
