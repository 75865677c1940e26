//! A player's strength, from the moves of one game.

use super::beginner::LOWEST_TRAINED;
use super::choice::Choice;
use super::math::{exp, ln, softmax};
use super::situation::Situation;
use crate::level::Elo;
use crate::rules::{Color, Line, Square};

/// With fewer moves that were not forced, a side gets no estimate.
const FEWEST_MOVES: usize = 10;

/// The weight of one move. The moves of a game are not independent, so it is less than one: as
/// much as makes the deviations true on people's games.
const TEMPER: f64 = 0.7;

/// The highest rating that is tried. It lies beyond the range, so that the evidence about the best
/// players is not cut short on one side.
const HIGHEST: u16 = 2700;

/// The least chance of any move, so that one slip of the finger does not outweigh a game.
const SLIP: f64 = 1e-4;

/// The least deviation where the model is designed, and so may be wrong about real beginners.
const BEGINNER_DEVIATION: f64 = 150.0;

/// About how strongly a side played in one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The best guess for a player of whom nothing else is known.
    pub rating: Elo,
    /// The standard deviation of that guess.
    pub deviation: u16,
    /// What the moves alone say.
    pub evidence: Evidence,
}

/// A measurement of a rating, with no prior in it. Several combine as a mean weighted by
/// `1 / deviation²`. The mean may lie outside the range of ratings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evidence {
    pub mean: f64,
    pub deviation: f64,
}

impl Estimate {
    /// From one side's moves after the first `given` of the line.
    pub fn of(line: &Line, given: usize, side: Color) -> Option<Self> {
        let own = Situation::along(line).skip(given).filter(|(_, ply)| ply.mover() == side);
        let moves: Vec<_> =
            own.map(|(situation, ply)| (Choice::new(&situation), ply.square)).collect();
        Self::from_moves(moves.iter().map(|(choice, square)| (choice, *square)))
    }

    /// From one side's choices, each with the move that it made.
    pub fn from_moves<'a>(moves: impl Iterator<Item = (&'a Choice, Square)>) -> Option<Self> {
        let unforced: Vec<_> = moves.filter(|(choice, _)| choice.squares().count() > 1).collect();
        if unforced.len() < FEWEST_MOVES {
            return None;
        }
        let likelihood = |rating: f64| {
            let logs = unforced.iter().map(|&(choice, square)| log_chance(choice, square, rating));
            (rating, exp(TEMPER * logs.sum::<f64>()))
        };
        let likelihoods: Vec<_> =
            (0..=HIGHEST).step_by(100).map(f64::from).map(likelihood).collect();
        let weighed = |&(rating, likelihood): &(f64, f64)| (rating, likelihood * prior(rating));
        let guess = moments(&likelihoods.iter().map(weighed).collect::<Vec<_>>());
        Some(Self {
            rating: Elo::clamped(guess.mean.round() as i32),
            deviation: guess.deviation.round() as u16,
            evidence: moments(&likelihoods),
        })
    }
}

fn log_chance(choice: &Choice, played: Square, rating: f64) -> f64 {
    let chances = softmax(&choice.scores(rating as f32));
    let found = choice.squares().zip(chances).find(|it| it.0 == played);
    ln(found.map_or(0.0, |it| it.1.into()) + SLIP)
}

/// How common a rating is, but for a constant: two in three games are taken to be those of
/// tournament players, and the rest anyone's.
fn prior(rating: f64) -> f64 {
    let distance = (rating - 1950.0) / 300.0;
    let anyone = if rating <= f64::from(Elo::MAX.get()) { 0.15 } else { 0.0 };
    exp(-distance * distance / 2.0) + anyone
}

/// The mean and the deviation of some ratings, each with its weight.
fn moments(weighted: &[(f64, f64)]) -> Evidence {
    let total: f64 = weighted.iter().map(|it| it.1).sum();
    let mean = weighted.iter().map(|(rating, weight)| rating * weight).sum::<f64>() / total;
    let squares =
        weighted.iter().map(|(rating, weight)| (rating - mean) * (rating - mean) * weight);
    let least = if mean < LOWEST_TRAINED.into() { BEGINNER_DEVIATION } else { 0.0 };
    Evidence { mean, deviation: (squares.sum::<f64>() / total).sqrt().max(least) }
}
