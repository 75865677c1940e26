//! From a value in discs to a chance of winning.

/// A logistic curve of the value, which steepens as the board fills.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChanceCurve {
    /// The lead in discs that multiplies the odds by e, on a full board.
    pub base: f32,
    /// What each empty square adds to that lead.
    pub per_empty: f32,
}

impl ChanceCurve {
    /// Fitted to the results of tournament games by `lab chances`.
    pub const FITTED: Self = Self { base: 0.1, per_empty: 0.275 };

    pub fn chance(self, value: f32, empties: usize) -> f32 {
        1.0 / (1.0 + (-value / (self.base + self.per_empty * empties as f32)).exp())
    }
}

/// How often a tournament player wins from a position of that value, a draw counting as half.
pub fn winning_chance(value: f32, empties: usize) -> f32 {
    ChanceCurve::FITTED.chance(value, empties)
}
