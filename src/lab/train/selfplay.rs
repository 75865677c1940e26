//! Labels from games that the engine plays against itself.
//!
//! A position's label blends its own search with the label of the position that followed, as in
//! TD(λ), and the last ones are solved. Knowledge thus spreads from the end of the game to its start.
//! A shallow search misses some good moves, so a label also gains the likely regret of its move.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::labeller::Labeller;
use super::samples::Sample;
use super::schedule::{Depths, MOST_DEPTH};
use crate::engine::board::Board;
use crate::engine::kernel::Kernel;
use crate::engine::styles::Style;
use crate::engine::value::DISC;

/// A position in a game, and what became of it.
struct Turn {
    board: Board,
    score: f32,
    /// As [`Labeller::regret`].
    regret: f32,
    /// Whether the move played was the best that the search found.
    followed: bool,
    /// Whether the other side then had to pass.
    again: bool,
}

/// Plays one game at those depths, and adds its positions to `samples`.
pub fn play(
    labeller: &mut Labeller<impl Kernel>,
    starts: &[Board],
    depths: Depths,
    rng: &mut Xoshiro256PlusPlus,
    samples: &mut Vec<Sample>,
) {
    // One game in eight begins as beginners' games do, for the sake of its lopsided positions.
    let naive_plies = if rng.random_ratio(1, 8) { rng.random_range(6..=40) } else { 0 };
    let mut styles = [Style::any(rng), Style::any(rng)];
    let mut board = if naive_plies > 0 { Board::START } else { start(starts, rng) };
    // Searches seldom evaluate the last few squares.
    let last_empties = if rng.random_ratio(1, 6) { 0 } else { 6 };
    let mut turns = Vec::with_capacity(60);
    while board.moves() != 0 && board.empties() > last_empties {
        let depth = depths.at(board.empties());
        let exact = board.empties() <= (depth + 6).clamp(8, 11);
        let naive = turns.len() < naive_plies;
        let (mut score, best) = labeller.search(board, if exact { 1 } else { depth });
        if exact {
            score = labeller.solve(board, score);
        }
        // A search meets bad moves on most of its lines, so the labels must too. The side that
        // leads makes more of them, which keeps the games close.
        let slips = (0.08 + 0.012 * f64::from(score) / f64::from(DISC)).clamp(0.02, 0.5);
        let square = match naive {
            true => styles[0].choose(board, rng),
            false => rng.random_bool(slips).then(|| Style::Random.choose(board, rng)).flatten(),
        };
        let next = board.play(square.unwrap_or(best));
        let followed = !exact && square.is_none_or(|square| square == best);
        let again = next.moves() == 0;
        let regret = if exact { 0.0 } else { labeller.regret(board) };
        turns.push(Turn { board, score: score as f32, regret, followed, again });
        board = if again { next.passed() } else { next };
        styles.rotate_left(usize::from(!again));
    }
    label(&turns, board.margin() * DISC, depths, samples);
}

/// Labels the turns of a game, last first. `end` is the score of the board after them.
fn label(turns: &[Turn], end: i32, depths: Depths, samples: &mut Vec<Sample>) {
    let mut later = end as f32;
    // By number of plies: the regrets along the best line from here, for the side to move.
    let mut regrets = [0.0; MOST_DEPTH + 1];
    for &Turn { board, score, regret, followed, again } in turns.iter().rev() {
        let depth = depths.at(board.empties());
        let sign = if again { 1.0 } else { -1.0 };
        for plies in (1..=MOST_DEPTH).rev() {
            regrets[plies] = match followed {
                true => regret + sign * regrets[plies - 1],
                // The line is unknown, so the two sides' regrets are taken to cancel.
                false => regret * (plies % 2) as f32,
            };
        }
        let searched = score + regrets[depth as usize];
        // The deeper the search, the less of a label comes from the rest of the game.
        let lambda = if followed { 0.8 - 0.05 * depth as f32 } else { 0.0 };
        later = searched + lambda * (sign * later + regret - searched);
        samples.push(Sample { board, score: later.round() as i16 });
    }
}

/// A position from a tournament game and perhaps a random move or two, or only random moves.
fn start(starts: &[Board], rng: &mut Xoshiro256PlusPlus) -> Board {
    let (mut board, random_moves) = match starts.choose(rng).filter(|_| rng.random_bool(0.65)) {
        Some(&board) => (board, rng.random_range(0..=2)),
        None => (Board::START, rng.random_range(3..=12)),
    };
    for _ in 0..random_moves {
        board = Style::Random.choose(board, rng).map_or(board, |square| board.play(square));
    }
    board
}
