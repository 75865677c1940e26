//! Two lines from one position, and what must hold before a small difference is worth blaming.

use crate::review::sequel::{Counted, Sequel};
use crate::review::shape;
use crate::review::variation::{MOST_MOVES, USUAL_MOVES};
use crate::rules::{Position, Square};

/// The move played and the best move, each with its line.
pub struct MoveChoice {
    pub played: Sequel,
    pub best: Sequel,
}

/// How much of the two lines a reason rests on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Usual,
    Long,
    /// To the end of the game.
    Whole,
}

impl Reach {
    pub const fn moves(self) -> usize {
        match self {
            Self::Usual => USUAL_MOVES,
            Self::Long => 13,
            Self::Whole => MOST_MOVES,
        }
    }
}

/// A long line has at least a move of each side more than a usual one.
const FEWEST_LONG_MOVES: usize = USUAL_MOVES + 2;

/// With this many empty squares, a good X-square is a deep idea that no count explains.
const EARLY_EMPTIES: usize = 30;

/// The fewest moves in which a line can show a trend.
const TREND_MOVES: usize = 4;

/// The mover's count and the other side's, in the line played and in the best line.
pub type Shares = [(u8, u8); 2];

impl MoveChoice {
    /// Cuts the lines to a reach, and to the shortest that stops before the game ends. None if a
    /// line is empty or illegal, or too short for that reach.
    pub fn new(
        before: &Position,
        played: &[Square],
        best: &[Square],
        reach: Reach,
    ) -> Option<Self> {
        let cut =
            |moves: &[Square], most: usize| Sequel::new(before, &moves[..moves.len().min(most)]);
        let whole = [cut(played, reach.moves())?, cut(best, reach.moves())?];
        let unfinished = whole.iter().filter(|line| !line.end().is_over());
        let most = unfinished.map(|line| line.plies.len()).min().unwrap_or(reach.moves());
        let is_long_enough = match reach {
            Reach::Usual => true,
            Reach::Long => whole.iter().all(|line| line.plies.len() >= FEWEST_LONG_MOVES),
            Reach::Whole => whole.iter().all(|line| line.end().is_over()),
        };
        let choice = Self { played: cut(played, most)?, best: cut(best, most)? };
        is_long_enough.then_some(choice)
    }

    /// Whether the best line does worse for corners. A minor reason cannot then explain the loss.
    pub fn best_costs_corner(&self) -> bool {
        self.best.corner_balance() < self.played.corner_balance()
    }

    pub fn best_is_early_x_square(&self) -> bool {
        self.best.after.empties().len() >= EARLY_EMPTIES
            && shape::corner_behind(&self.best.after, self.best.square()).is_some()
    }

    /// By how much the best line ends with a better share of the safe moves. Lines of one move
    /// say nothing of what lasts, and give 0.
    pub fn lasting_mobility(&self) -> isize {
        let lead = |line: &Sequel| {
            let count = |side| shape::safe_moves(line.end(), side).len() as isize;
            count(line.mover()) - count(line.other())
        };
        if self.played.plies.len() == 1 { 0 } else { lead(&self.best) - lead(&self.played) }
    }

    /// How much greater the mover's lead in some count is in the best line, on average over the
    /// boards of the two lines.
    pub fn average_gain(&self, of: Counted) -> f32 {
        let lead = |board: &Position| {
            let (own, other) = self.played.counts(board, of);
            f32::from(own) - f32::from(other)
        };
        let steps = self.played.plies.iter().zip(&self.best.plies);
        let count = steps.len() as f32;
        steps.map(|(played, best)| lead(&best.after) - lead(&played.after)).sum::<f32>() / count
    }

    /// Whether a gain in mobility or frontier can be what makes the best move better.
    pub fn is_positional(&self) -> bool {
        !self.best_is_early_x_square() && self.lasting_mobility() >= 0
    }

    /// Like [`Self::is_positional`], for facts that are too weak to stand with no line behind them.
    pub fn is_confirmed_by_lines(&self) -> bool {
        self.played.plies.len() > 1 && self.is_positional()
    }

    /// The last move of the line played, and both lines' counts before and after their last moves.
    /// None if the lines are too short to show a trend, or differ in length.
    pub fn last_two_steps(&self, of: Counted) -> Option<(Square, [Shares; 2])> {
        let length = self.played.plies.len();
        if length < TREND_MOVES || self.best.plies.len() != length {
            return None;
        }
        let counts = |step: usize| {
            [&self.played, &self.best].map(|line| line.counts(&line.plies[step].after, of))
        };
        Some((self.played.plies[length - 1].square, [length - 2, length - 1].map(counts)))
    }
}
