//! Lessons: a few positions each, with one move to find in every one.
//!
//! Their words are in `locales/*/lessons.ftl`, and name the squares of these very boards. A change
//! to a board or a line needs its messages read again, in every language.

mod basics;
mod endgame;
mod figures;
mod midgame;
mod opening;
mod step;
#[cfg(test)]
mod tests;

pub use figures::Figures;
use step::Task;
pub use step::{Feedback, Step};

use std::collections::BTreeSet;

use crate::review::ReasonKind;

/// One idea, taught in three to six steps.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    id: &'static str,
    steps: &'static [Step],
}

impl Lesson {
    /// Every lesson, in the order in which to take them.
    pub const fn all() -> &'static [Self] {
        &[
            basics::FLIPPING,
            basics::PASSING,
            basics::CORNERS,
            basics::X_AND_C_SQUARES,
            basics::STABLE_DISCS,
            midgame::MOBILITY,
            midgame::QUIET_MOVES,
            midgame::EDGES,
            midgame::TEMPO,
            midgame::DIAGONALS,
            endgame::PARITY,
            endgame::COUNTING,
            opening::FIRST_MOVES,
        ]
    }

    pub fn named(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|lesson| lesson.id == id)
    }

    /// The lesson that a review's reason, or a puzzle's theme, links to.
    pub const fn teaching(reason: ReasonKind) -> &'static Self {
        use ReasonKind::*;
        match reason {
            MissesPass | WipeOut => &basics::PASSING,
            LosesCorner | ForcedCorner | MissesCorner => &basics::CORNERS,
            XSquare | CSquare => &basics::X_AND_C_SQUARES,
            StableDiscs => &basics::STABLE_DISCS,
            FewMoves | NoSafeMoves => &midgame::MOBILITY,
            Wall | Frontier => &midgame::QUIET_MOVES,
            Wedge | UnbalancedEdge | Edge => &midgame::EDGES,
            Tempo => &midgame::TEMPO,
            Diagonal => &midgame::DIAGONALS,
            Parity | Swindle => &endgame::PARITY,
            Counting => &endgame::COUNTING,
        }
    }

    /// Its name in addresses and in the store. It never changes.
    pub const fn id(&self) -> &'static str {
        self.id
    }

    /// The message with its title. The attribute `summary` says what it teaches.
    pub fn message(&self) -> String {
        format!("lesson-{}", self.id)
    }

    pub const fn steps(&self) -> &'static [Step] {
        self.steps
    }

    /// The number, from 1, of the first step that a player has not solved. `done` has the ids of
    /// the steps that they have solved. A lesson's own id stands for all its steps.
    pub fn first_unsolved(&self, done: &BTreeSet<String>) -> Option<usize> {
        if done.contains(self.id) {
            return None;
        }
        self.steps.iter().position(|step| !done.contains(step.id())).map(|index| index + 1)
    }
}
