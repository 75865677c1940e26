//! Labels from games that the engine plays against itself.
//!
//! A position's label blends its own search with the label of the position that followed, as in
//! TD(λ), and the last ones are solved. Knowledge thus spreads from the end of the game to its start.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::samples::Sample;
use crate::engine::board::{Board, Ones};
use crate::engine::search::Plan;
use crate::engine::value::DISC;
use crate::lab::teacher::Teacher;
use crate::lab::tournament::Game;
use crate::rules::Position;

/// A position in a game, and what became of it.
struct Turn {
    board: Board,
    score: f32,
    /// Whether the move played was the best that the search found.
    followed: bool,
    /// Whether the other side then had to pass.
    again: bool,
}

/// Plays one game at `depth`, and adds its positions to `samples`.
pub fn play(
    teacher: &Teacher,
    starts: &[Game],
    depth: u32,
    rng: &mut Xoshiro256PlusPlus,
    samples: &mut Vec<Sample>,
) {
    let (mut board, mut turns) = (start(starts, rng), Vec::new());
    while board.moves() != 0 {
        let exact = board.empties() <= depth + 7;
        let (best, score) =
            teacher.search(board, Plan::to_depth(board, if exact { 64 } else { depth }));
        // A search meets bad moves on most of its lines, so the labels must too. The side that
        // leads makes more of them, which keeps the games close.
        let slips = (0.08 + 0.012 * f64::from(score) / f64::from(DISC)).clamp(0.02, 0.5);
        let slip = rng.random_bool(slips).then(|| Ones(board.moves()).choose(rng)).flatten();
        let next = board.play(slip.unwrap_or(best));
        let (followed, again) = (!exact && slip.is_none_or(|slip| slip == best), next.moves() == 0);
        turns.push(Turn { board, score: score as f32, followed, again });
        board = if again { next.passed() } else { next };
    }
    // The deeper the search, the less of a label comes from the rest of the game.
    let lambda = (1.1 - 0.1 * depth as f32).max(0.5);
    let mut later = (board.margin() * DISC) as f32;
    for Turn { board, score, followed, again } in turns.into_iter().rev() {
        let sequel = if again { later } else { -later };
        later = if followed { score + lambda * (sequel - score) } else { score };
        // The solver never asks about the last few squares.
        if board.empties() > 4 || rng.random_bool(0.2) {
            samples.push(Sample { board, score: later.round() as i16 });
        }
    }
}

/// Part of a tournament game and perhaps a random move or two, or only random moves.
fn start(games: &[Game], rng: &mut Xoshiro256PlusPlus) -> Board {
    let (position, random_moves) = match games.choose(rng).filter(|_| rng.random_bool(0.6)) {
        Some(game) => (game.at(rng.random_range(26..=54)), rng.random_range(0..=2)),
        None => (None, rng.random_range(1..=12)),
    };
    let mut board = Board::from(&position.unwrap_or(Position::START));
    for _ in 0..random_moves {
        board = Ones(board.moves()).choose(rng).map_or(board, |square| board.play(square));
    }
    board
}
