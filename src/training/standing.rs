//! A puzzle's rating, and the limit on how far one address can move it.

use std::collections::BTreeMap;
use std::net::IpAddr;

use sha2::{Digest, Sha256};

use crate::rating::{GameResult, Rating};
use crate::time::WallTime;

/// The rating deviation that a puzzle starts with.
const FIRST_DEVIATION: f64 = 150.0;

/// Addresses are counted in this many groups, so that none is stored.
const GROUPS: u8 = 64;

/// The rating points, up and down together, by which one group can move one puzzle.
pub const MOST_MOVEMENT: u8 = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleRating {
    pub rating: Rating,
    /// How far each group has moved it.
    pub moved: BTreeMap<u8, u8>,
}

impl PuzzleRating {
    pub fn new(difficulty: u16, now: WallTime) -> Self {
        Self {
            rating: Rating::estimated(difficulty.into(), FIRST_DEVIATION, now),
            moved: [].into(),
        }
    }

    /// Takes in a solver's first attempt. Gives their rating after it, and the points that it gained.
    pub fn rate_attempt(
        &mut self,
        solver: Option<Rating>,
        score: GameResult,
        address: IpAddr,
        now: WallTime,
    ) -> (Rating, i64) {
        let before = solver.unwrap_or(Rating::unknown(now));
        let after = before.after(score, Rating { at: now, ..self.rating }, now);
        self.meet(before, score, address, now);
        (after, (after.value.round() - before.value.round()) as i64)
    }

    /// Moves the puzzle's rating by an attempt from `address`, in which the solver had that `score`.
    fn meet(&mut self, solver: Rating, score: GameResult, address: IpAddr, now: WallTime) {
        let moved = self.moved.entry(Sha256::digest(address.to_string())[0] % GROUPS).or_default();
        let room = f64::from(MOST_MOVEMENT.saturating_sub(*moved));
        if room == 0.0 {
            return;
        }
        // Unlike a player's, a puzzle's deviation does not grow while nobody tries it.
        let next = Rating { at: now, ..self.rating }.after(score.reversed(), solver, now);
        let step = (next.value - self.rating.value).clamp(-room, room);
        *moved += step.abs().ceil() as u8;
        self.rating = Rating { value: self.rating.value + step, ..next };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_moves_a_rating_only_so_far_and_many_move_it_further() {
        let now = WallTime::default();
        let after_misses = |address: fn(u8) -> [u8; 4]| {
            let mut standing = PuzzleRating::new(1000, now);
            for attempt in 0..200 {
                standing.meet(Rating::unknown(now), GameResult::Loss, address(attempt).into(), now);
            }
            standing.rating
        };
        let alone = after_misses(|_| [192, 0, 2, 1]);
        assert!((1050.0..=1060.0).contains(&alone.value) && alone.deviation > 140.0, "{alone:?}");
        assert!(after_misses(|attempt| [192, 0, 2, attempt]).value > 1800.0);
    }
}
