//! How beginners choose. No rated games are theirs, so this is designed and not trained.

use super::candidate::{Candidate, EDGES, risky_squares};
use super::math::interpolate;
use super::situation::Situation;
use crate::engine::board::CORNERS;

/// The lowest rating with enough games to trust the network at.
pub const LOWEST_TRAINED: f32 = 1300.0;

/// By rating, how much of a score is the network's. Matches set these, so that the scale is even.
const SKILL: [(f32, f32); 6] = [
    (100.0, 0.0),
    (300.0, 0.06),
    (500.0, 0.29),
    (700.0, 0.49),
    (1100.0, 0.76),
    (LOWEST_TRAINED, 1.0),
];
/// By rating, what a corner is worth beyond any edge. It is the first thing that anyone learns.
const CORNER: [(f32, f32); 2] = [(100.0, 0.0), (480.0, 5.5)];

/// How a move looks to someone who does not ask what it allows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appeal {
    score: f32,
    is_corner: bool,
}

impl Appeal {
    /// Beginners count flips, like edges, head for a corner by the squares beside it, look near the
    /// last move, and overlook long diagonals.
    pub fn of(candidate: &Candidate, situation: &Situation) -> Self {
        let flips = candidate.flips.count_ones();
        let mut score = 3.5 * (flips as f32).sqrt();
        if candidate.is_in(EDGES) {
            score += 1.2;
        }
        if candidate.is_in(risky_squares(candidate.before)) {
            score += 1.8;
        }
        if situation.their_last.is_some_and(|last| candidate.distance(last) <= 2) {
            score += 0.5;
        }
        if candidate.is_diagonal() && flips >= 3 {
            score -= 2.5;
        }
        Self { score, is_corner: candidate.is_in(CORNERS) }
    }

    /// The move's score at a rating, given the network's. From [`LOWEST_TRAINED`] up it is that.
    pub fn blend(self, trained: f32, rating: f32) -> f32 {
        let skill = interpolate(&SKILL, rating);
        let corner = if self.is_corner { interpolate(&CORNER, rating) } else { 0.0 };
        skill * trained + (1.0 - skill) * (self.score + corner)
    }
}
