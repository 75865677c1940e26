//! What makes a puzzle good enough for the set.

use super::examine::{candidates, decoy, goal};
use super::{Goal, Puzzle, difficulty};
use crate::engine::Engine;
use crate::rules::{Position, Square};

/// The discs by which a tactic's answer must lead when it joins the set.
const WIDE_LEAD: f32 = 10.0;

/// A tactic decides something: its answer is at most this far behind, and the next move is at
/// most this far ahead.
const CLOSE: f32 = 6.0;

/// Why a puzzle does not belong in the set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("no single move reaches a goal")]
    NoPuzzle,
    #[error("the goal is {}, by {answer}", goal.code())]
    OtherAnswer { goal: Goal, answer: Square },
    #[error("no wrong move looks sensible")]
    Obvious,
    #[error("it is a tactic without a theme")]
    NoTheme,
    #[error("its rating is {0}")]
    OtherRating(u16),
}

impl Puzzle {
    /// The puzzle in a position, if it is good enough for the set.
    pub fn discover(position: Position, engine: &Engine) -> Option<Self> {
        let moves = candidates(&position, engine)?;
        let goal = goal(&position, &moves)?;
        let best = moves[0].value.discs();
        let second = moves[1].value.discs();
        let is_decisive = best - second >= WIDE_LEAD && best >= -CLOSE && second <= CLOSE;
        if goal == Goal::Best && !is_decisive {
            return None;
        }
        decoy(&position, &moves, engine)?;
        let puzzle = Self::new(position, goal, &moves, engine);
        (goal != Goal::Best || puzzle.theme.is_some()).then_some(puzzle)
    }

    /// Works the puzzle out again. Its theme is not compared: that follows the engine's lines,
    /// and new weights may find another that is as true.
    pub fn verify(&self, engine: &Engine) -> Result<(), Flaw> {
        let moves = candidates(&self.position, engine).ok_or(Flaw::NoPuzzle)?;
        let goal = goal(&self.position, &moves).ok_or(Flaw::NoPuzzle)?;
        let answer = moves[0].square;
        if (goal, answer) != (self.goal, self.answer) {
            return Err(Flaw::OtherAnswer { goal, answer });
        }
        decoy(&self.position, &moves, engine).ok_or(Flaw::Obvious)?;
        if goal == Goal::Best && self.theme.is_none() {
            return Err(Flaw::NoTheme);
        }
        match difficulty::rating(self.chance(engine)) {
            rating if rating == self.rating => Ok(()),
            rating => Err(Flaw::OtherRating(rating)),
        }
    }
}
