//! The last stage of training: corners that were set up, as in a game with a handicap.
//!
//! A move into a corner needs two discs in line with it. No game from the usual start therefore
//! selects the rows for a corner without them, and left at zero they put values out by 20 discs.
//! Only those rows are fitted here, so no value changes in any position of such a game.

use rand::rngs::Xoshiro256PlusPlus;

use super::fit::{self, Scope};
use super::model::Model;
use super::schedule::Round;
use crate::engine::eval::Weights;
use crate::engine::eval::patterns::STARTS;
use crate::lab::odd_starts::Start;

/// The 3×3 corner's place among the patterns. Its digits run row by row from the corner.
const CORNER: usize = 4;
/// The digits of the two squares next to the corner along each of its three lines.
const LINES: [[u32; 2]; 3] = [[1, 2], [3, 6], [4, 8]];

/// Whether a feature row is for a corner that no move can have taken.
pub fn is_set_up(row: usize) -> bool {
    (STARTS[CORNER]..STARTS[CORNER + 1]).contains(&row) && {
        let is_taken =
            |digit: u32| !((row - STARTS[CORNER]) / 3_usize.pow(digit)).is_multiple_of(3);
        is_taken(0) && !LINES.iter().any(|line| line.iter().all(|&digit| is_taken(digit)))
    }
}

pub fn teach(model: &mut Model, rounds: &[Round], rng: &mut Xoshiro256PlusPlus) {
    for round in rounds {
        let kinds = [Start::Handicap, Start::Handicap, Start::Scattered].into_iter().cycle();
        let starts: Vec<_> = kinds.take(round.games).map(|kind| kind.board(rng)).collect();
        let samples = super::play(Weights::load(&model.quantise()).network(), &starts, round, rng);
        if !samples.is_empty() {
            fit::fit(model, Scope::Rows(is_set_up), &samples, round.steps, round.rates, rng);
        }
    }
}
