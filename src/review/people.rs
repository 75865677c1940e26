//! A game as people would see it: how strongly each side played, and who would find each move.

use std::str::FromStr;

use crate::engine::human::{Choice, Estimate, Evidence};
use crate::level::Elo;
use crate::rating::Belief;
use crate::rules::{ByColor, Line};

/// The choice that was faced before each move of a line.
pub struct Choices {
    line: Line,
    choices: Vec<Choice>,
}

/// Black's rating and White's, written as `1700,2100`. Each is brought within the model's range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ratings(pub ByColor<Elo>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected Black's rating and White's, such as 1700,2100")]
pub struct ParseRatingsError;

impl Choices {
    /// It takes a few short searches for each move.
    pub fn of(line: &Line) -> Self {
        Self { line: line.clone(), choices: Choice::along(line).collect() }
    }

    /// Before the move of that index.
    pub fn before(&self, index: usize) -> &Choice {
        &self.choices[index]
    }

    /// From the moves after the first `given`. None for a side with too few.
    pub fn strength(&self, given: usize) -> ByColor<Option<Estimate>> {
        ByColor::from_fn(|side| {
            let chosen = self.choices.iter().zip(self.line.plies()).skip(given);
            let own = chosen.filter(|(_, ply)| ply.mover() == side);
            Estimate::from_moves(own.map(|(choice, ply)| (choice, ply.square)))
        })
    }
}

impl From<Evidence> for Belief {
    fn from(Evidence { mean, deviation }: Evidence) -> Self {
        Self { mean, deviation }
    }
}

impl FromStr for Ratings {
    type Err = ParseRatingsError;

    fn from_str(text: &str) -> Result<Self, ParseRatingsError> {
        let rating = |text: &str| text.trim().parse().map(Elo::clamped).or(Err(ParseRatingsError));
        let (black, white) = text.split_once(',').ok_or(ParseRatingsError)?;
        Ok(Self(ByColor { black: rating(black)?, white: rating(white)? }))
    }
}

impl std::fmt::Display for Ratings {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{},{}", self.0.black, self.0.white)
    }
}
