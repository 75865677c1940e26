mod coach;
mod conclusion;
mod explanations;
mod reasons;
mod report;
mod retry;
mod shared;
mod stored;
mod truth;
mod values;

use std::sync::atomic::AtomicBool;

use super::{Review, Reviewer};
use crate::engine::Limits;
use crate::rules::testing::random_game;
use crate::rules::{Line, Position};

static NEVER: AtomicBool = AtomicBool::new(false);

/// Shallow enough to review many whole games.
const QUICK: Limits = Limits { depth: 3, exact_empties: 8, selective_empties: 0, ..Limits::REVIEW };

fn review(line: &Line, limits: Limits) -> Review {
    Reviewer::with_limits(limits).review(line)
}

/// The rest of a game after so many moves, as a line of its own.
fn tail(game: &Line, moves: usize) -> Line {
    let mut head = game.clone();
    head.truncate(moves);
    let mut tail = Line::new(*head.position());
    game.moves().iter().skip(moves).for_each(|&square| tail.play(square).unwrap());
    tail
}

/// The last eight moves of a random game.
fn ending(seed: u64) -> Line {
    tail(&random_game(seed), 52)
}

/// The margin for the side to move under perfect play, by trying everything.
fn minimax(position: &Position) -> f32 {
    if position.is_over() {
        let score = position.tournament_score();
        return f32::from(score[position.turn()]) - f32::from(score[position.turn().opponent()]);
    }
    let values = position.legal().iter().map(|square| -minimax(&position.play(square).unwrap()));
    values.reduce(f32::max).unwrap_or_else(|| -minimax(&position.passed()))
}
