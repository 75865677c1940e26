//! Measures how hard a puzzle is, by having the computer's lower levels try it.
//!
//! They go by good and bad squares, mobility and a short look ahead, much as a learner does. None
//! uses the trained evaluation, so new weights change no rating.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::engine::Engine;
use crate::level::Level;
use crate::rules::{Position, Square, Squares};

/// The levels that try a puzzle. `easy` counts too, but its chance is calculated.
const PANEL: [Level; 5] = [Level::Medium, Level::Steady, Level::Tricky, Level::Sharp, Level::Hard];

/// The rating of a puzzle that the panel solves half the time. It is a convention, which solvers'
/// attempts then correct.
const EVEN_RATING: f64 = 1100.0;
/// The points for ten times worse odds. Elo's 400 would overrate long endgames, since their chance
/// counts each turn as a new problem, and whoever finds the first move has seen part of the rest.
const SCALE: f64 = 250.0;
const RATINGS: (f64, f64) = (600.0, 2600.0);

/// The move of each level on the panel, weakest first.
pub fn choices(position: &Position, engine: &Engine) -> Vec<Square> {
    let never = AtomicBool::new(false);
    let choice = |&level| engine.choose(position, level, 0, Duration::ZERO, &never);
    PANEL.iter().filter_map(choice).collect()
}

/// The chance that a level drawn from the panel plays one of the right moves.
pub fn chance(position: &Position, right: Squares, engine: &Engine) -> f64 {
    let at_random = right.len() as f64 / position.legal().len() as f64;
    let found = choices(position, engine).into_iter().filter(|&square| right.contains(square));
    (at_random + found.count() as f64) / (1 + PANEL.len()) as f64
}

/// The rating of a puzzle that the panel has this chance of solving to the end.
pub fn rating(chance: f64) -> u16 {
    let rating = EVEN_RATING + SCALE * ((1.0 - chance) / chance).log10();
    rating.clamp(RATINGS.0, RATINGS.1).round() as u16
}
