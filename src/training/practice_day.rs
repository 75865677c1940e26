//! A day's practice: a few exercises in a row, which take about five minutes.

use serde::{Deserialize, Serialize};

use crate::game::GameId;

/// It is stored as JSON, so a released variant keeps its name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PracticeStep {
    /// A game, and the number of the move in it.
    Mistake(GameId, usize),
    /// This and a lesson are named by their ids.
    Puzzle(String),
    Lesson(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PracticeDay {
    pub steps: Vec<PracticeStep>,
    /// How many of the steps are still to do.
    pub remaining: usize,
}

impl PracticeDay {
    /// However many are due.
    pub const MOST_MISTAKES: usize = 5;

    pub fn new(steps: Vec<PracticeStep>) -> Self {
        Self { remaining: steps.len(), steps }
    }

    pub fn done(&self) -> usize {
        self.steps.len().saturating_sub(self.remaining)
    }

    /// None once it is finished.
    pub fn current(&self) -> Option<&PracticeStep> {
        self.steps.get(self.done())
    }

    pub const fn move_on(&mut self) {
        self.remaining = self.remaining.saturating_sub(1);
    }
}
