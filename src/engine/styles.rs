//! Naive ways to play, which reach the lopsided positions that good play never does.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::board::{Board, Ones};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Random,
    /// Flips as many discs as it can.
    Greedy,
    /// Flips as few as it can.
    FewestFlips,
}

impl Style {
    pub fn any(rng: &mut Xoshiro256PlusPlus) -> Self {
        [Self::Random, Self::Greedy, Self::FewestFlips][rng.random_range(0..3)]
    }

    /// One of the moves that suit the style best, or none if there is no legal move.
    pub fn choose(self, board: Board, rng: &mut Xoshiro256PlusPlus) -> Option<u32> {
        let sign = match self {
            Self::Random => return Ones(board.moves()).choose(rng),
            Self::Greedy => 1,
            Self::FewestFlips => -1,
        };
        let appeal = |square| sign * board.play(square).opponent.count_ones() as i32;
        let most = Ones(board.moves()).map(appeal).max()?;
        Ones(board.moves()).filter(|&square| appeal(square) == most).choose(rng)
    }
}
