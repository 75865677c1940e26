//! One thing to say, as facts for a message in any language.

use super::RunningCount;
use crate::rules::{Color, Square, Squares};

/// A sentence of `locales/*/reasons.ftl`, with a value for each of its variables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub id: &'static str,
    pub details: Vec<(&'static str, Detail)>,
}

/// The value of a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Side(Color),
    Number(u8),
    Square(Square),
    /// Squares that the sentence names one by one.
    Listed(Squares),
    /// Squares of which it gives only the number.
    Counted(Squares),
    Running(RunningCount),
}

impl Remark {
    pub(super) const fn new(id: &'static str) -> Self {
        Self { id, details: Vec::new() }
    }

    pub(super) fn with(mut self, name: &'static str, detail: impl Into<Detail>) -> Self {
        self.details.push((name, detail.into()));
        self
    }

    /// Adds `$side`, and its opponent as `$other`.
    pub(super) fn about(self, side: Color) -> Self {
        self.with("side", side).with("other", side.opponent())
    }

    /// Adds the final score after the move played, `$mine` to `$theirs`, and after the best move,
    /// `$could` to `$against`.
    pub(super) fn with_scores(self, mine: u8, could: u8) -> Self {
        let played = self.with("mine", mine).with("theirs", 64 - mine);
        played.with("could", could).with("against", 64 - could)
    }

    /// Every square among its details.
    pub(super) fn squares(&self) -> Squares {
        let bits = self.details.iter().map(|(_, detail)| match detail {
            Detail::Side(_) | Detail::Number(_) | Detail::Running(_) => 0,
            Detail::Square(square) => square.bit(),
            Detail::Listed(squares) | Detail::Counted(squares) => squares.0,
        });
        Squares(bits.fold(0, |all, bits| all | bits))
    }
}

impl From<Color> for Detail {
    fn from(side: Color) -> Self {
        Self::Side(side)
    }
}

impl From<u8> for Detail {
    fn from(number: u8) -> Self {
        Self::Number(number)
    }
}

impl From<Square> for Detail {
    fn from(square: Square) -> Self {
        Self::Square(square)
    }
}
