//! Puzzles: endgames with one way to win or draw, and midgames with one move far ahead.

#[cfg(any(test, feature = "lab"))]
mod difficulty;
#[cfg(any(test, feature = "lab"))]
mod examine;
mod explain;
mod id;
mod judge;
#[cfg(any(test, feature = "lab"))]
mod quality;
mod set;
mod state;
#[cfg(test)]
mod tests;

#[cfg(feature = "lab")]
pub use examine::TACTIC_SIZES;
pub use explain::Explanation;
pub use id::PuzzleId;
pub use judge::{Answer, BadLine, Verdict};
pub use set::PuzzleFilter;
pub use state::{Help, Outcome, PuzzleState};

use std::ops::RangeInclusive;

use super::best_play::ENDGAME_EMPTIES;
use crate::review::ReasonKind;
use crate::rules::{Position, Square};

/// The empty squares of an endgame.
pub const ENDGAME_SIZES: RangeInclusive<usize> = 3..=ENDGAME_EMPTIES as usize;

/// A position in which exactly one move reaches the goal. The solver has the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    position: Position,
    goal: Goal,
    answer: Square,
    rating: u16,
    theme: Option<ReasonKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Goal {
    /// Win the endgame against perfect defence.
    Win,
    /// Draw it, since nothing wins.
    Draw,
    /// Find the one good move of a midgame.
    Best,
}

impl Goal {
    /// Its name in JSON.
    pub fn code(self) -> &'static str {
        self.into()
    }
}

impl Puzzle {
    pub const fn id(&self) -> PuzzleId {
        PuzzleId::new(self.position)
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub const fn goal(&self) -> Goal {
        self.goal
    }

    /// The rating that it starts with, before anybody has tried it.
    pub const fn rating(&self) -> u16 {
        self.rating
    }

    /// Why the most tempting wrong move fails. Every tactic of the set has one.
    pub const fn themes(&self) -> &[ReasonKind] {
        self.theme.as_slice()
    }

    /// Its size.
    pub const fn empties(&self) -> usize {
        self.position.empties().len()
    }
}
