//! How beginners choose. No rated games are theirs, so this is designed and not trained.

use super::candidate::{Candidate, EDGES};
use super::math::interpolate;
use super::situation::Situation;
use crate::engine::board::CORNERS;

/// The lowest rating with enough games to trust the network at.
pub const LOWEST_TRAINED: f32 = 1300.0;

/// By rating, how much of a score is the network's. Matches set these, so that the scale is even.
const SKILL: [(f32, f32); 2] = [(100.0, 0.0), (LOWEST_TRAINED, 1.0)];

/// A move's score for someone who knows only the rules, and that corners are good. They count
/// flips, like edges, look near the last move, and overlook long diagonals. They do not ask what a
/// move allows, so an X-square is as good as any.
pub fn appeal(candidate: &Candidate, situation: &Situation) -> f32 {
    let flips = candidate.flips.count_ones();
    let mut appeal = 2.2 * (flips as f32).sqrt();
    if candidate.is_in(CORNERS) {
        appeal += 4.0;
    } else if candidate.is_in(EDGES) {
        appeal += 1.0;
    }
    if candidate.is_diagonal() && flips >= 3 {
        appeal -= 1.5;
    }
    if situation.their_last.is_some_and(|last| candidate.distance(last) <= 2) {
        appeal += 0.5;
    }
    appeal
}

/// A move's score at a rating below [`LOWEST_TRAINED`], from its appeal and its score there.
pub fn blend(appeal: f32, trained: f32, rating: f32) -> f32 {
    let skill = interpolate(&SKILL, rating);
    skill * trained + (1.0 - skill) * appeal
}
