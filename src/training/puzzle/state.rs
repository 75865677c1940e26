//! How far a solver has come, and what counts as their attempt.

use strum::{Display, EnumString};

use super::judge::{BadLine, Verdict};
use super::{Goal, Puzzle};
use crate::rules::{Line, Square};

#[derive(Clone, Copy, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Help {
    Hint,
    Solution,
}

pub enum PuzzleState {
    /// The solver is to move. A hint is a disc that the right move flips.
    Asking { line: Line, hint: Option<Square> },
    /// `tried` moves of the line were played. With no verdict, the rest is the solution.
    Over { line: Line, tried: usize, verdict: Option<Verdict> },
}

impl PuzzleState {
    pub fn start(puzzle: &Puzzle) -> Self {
        Self::Asking { line: Line::new(*puzzle.position()), hint: None }
    }
}

/// What a solver is told in answer to a move, or to a request for help.
pub enum Outcome {
    /// With the other side's moves in reply, as a transcript.
    Judged(Verdict, String),
    Helped(PuzzleState),
}

impl Outcome {
    /// Whether the attempt has succeeded, if this ends it. Any help ends it as a failure.
    pub fn solved(&self) -> Option<bool> {
        match self {
            Self::Judged(Verdict::Right, _) => None,
            Self::Judged(verdict, _) => Some(*verdict == Verdict::Solved),
            Self::Helped(_) => Some(false),
        }
    }
}

impl Puzzle {
    /// Whether a refused line counts as a failed attempt. In an endgame, the refusal to go on tells
    /// the solver that an earlier move was wrong.
    pub fn is_failed_by(&self, refused: BadLine) -> bool {
        matches!(refused, BadLine::AlreadyOver(_)) && self.goal != Goal::Best
    }

    /// The number of moves in a line, up to and including the solver's last.
    pub fn moves_tried(&self, line: &Line) -> usize {
        let own = line.plies().zip(1..).filter(|(ply, _)| ply.mover() == self.position.turn());
        own.last().map_or(0, |(_, number)| number)
    }
}
