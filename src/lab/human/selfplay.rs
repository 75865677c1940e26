//! Games between rated opponents.

use rand::rngs::Xoshiro256PlusPlus;

use crate::engine::human;
use crate::level::Elo;
use crate::rules::{ByColor, Line};

/// A whole game from the start position.
pub fn play(ratings: ByColor<Elo>, rng: &mut Xoshiro256PlusPlus) -> Line {
    let mut line = Line::default();
    while let Some(square) = human::choose(&line, ratings[line.position().turn()], rng) {
        line.play(square).expect("an opponent's move is legal");
    }
    line
}
