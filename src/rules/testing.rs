//! Shorthand for the tests of every module.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::{Line, Square};

/// Black passes five times, four of them running. The last moves are `g7e8h8a4b4e1b3a3b1`.
pub const MANY_PASSES: &str = "f5d6c4d3c3f4f3e3e6c5f6g5h4e7c6f7g8f2g1e2f8h6f1d1d2d8d7c8c7b8g4c1c2h3g6h5\
                               g3h2g2b5a5h1b6h7b7a8a7a6g7e8h8a4b4e1b3a3b1";

/// Black wins 13-0 in nine moves.
pub const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn squares(transcript: &str) -> impl Iterator<Item = Square> + '_ {
    (0..transcript.len()).step_by(2).map(|at| square(&transcript[at..at + 2]))
}

pub fn line(transcript: &str) -> Line {
    let mut line = Line::default();
    squares(transcript).for_each(|square| line.play(square).unwrap());
    line
}

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// A whole game of random moves.
pub fn random_game(seed: u64) -> Line {
    let mut line = Line::default();
    let mut rng = rng(seed);
    while let Some(square) = line.position().legal().iter().choose(&mut rng) {
        line.play(square).unwrap();
    }
    line
}
