//! Corners that Black starts with, so that unequal players have a real game.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::rules::{Color, Position};

/// In the order in which they are given.
const CORNERS: [&str; 4] = ["a1", "h8", "h1", "a8"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Handicap(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownHandicap;

impl Handicap {
    pub const NONE: Self = Self(0);
    pub const ALL: [Self; 5] = [Self(0), Self(1), Self(2), Self(3), Self(4)];

    pub const fn corners(self) -> u8 {
        self.0
    }

    pub const fn is_none(&self) -> bool {
        self.0 == 0
    }

    /// The standard start with the corners added and White to move. None if there are none.
    pub fn start(self) -> Option<Position> {
        let given = CORNERS.get(..self.0.into()).filter(|given| !given.is_empty())?;
        Some(Position::from_fn(Color::White, |square| {
            let corner = given.contains(&square.name()).then_some(Color::Black);
            Position::START.disc(square).or(corner)
        }))
    }
}

impl FromStr for Handicap {
    type Err = UnknownHandicap;

    fn from_str(text: &str) -> Result<Self, UnknownHandicap> {
        text.parse().ok().map(Self).filter(|it| Self::ALL.contains(it)).ok_or(UnknownHandicap)
    }
}

impl fmt::Display for Handicap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
