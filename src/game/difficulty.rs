//! How strongly the computer plays.

use std::fmt;
use std::str::FromStr;

use crate::level::{Character, Elo, Level};
use crate::player::Rival;
use crate::rating::Strength;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Difficulty {
    Level(Level),
    /// As a person of that rating plays.
    Rated(Elo),
    /// The same, at a rating that is fixed to suit the player when the game starts.
    Match(Elo),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownDifficulty;

impl Difficulty {
    /// The match for a player of that strength, or for a newcomer.
    pub fn matching(strength: Option<Strength>) -> Self {
        Self::Match(Strength::fair_opponent(strength))
    }

    /// The number that the computer plays at.
    pub const fn rating(self) -> u16 {
        match self {
            Self::Level(level) => level.rating(),
            Self::Rated(rating) | Self::Match(rating) => rating.get(),
        }
    }

    pub fn character(self) -> Option<Character> {
        if let Self::Rated(rating) = self { Character::at(rating) } else { None }
    }

    /// Whose record a game at this difficulty enters.
    pub fn rival(self) -> Rival {
        match self {
            Self::Level(level) => Rival::Level(level),
            _ => self.character().map_or(Rival::Other, Rival::Character),
        }
    }
}

impl Default for Difficulty {
    fn default() -> Self {
        Self::Level(Level::default())
    }
}

impl From<Level> for Difficulty {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl From<Character> for Difficulty {
    fn from(character: Character) -> Self {
        Self::Rated(character.rating())
    }
}

impl FromStr for Difficulty {
    type Err = UnknownDifficulty;

    fn from_str(text: &str) -> Result<Self, UnknownDifficulty> {
        let matched = text.eq_ignore_ascii_case("match").then(|| Self::matching(None));
        let named = text.parse().ok().map(Self::Level);
        let rated = text.parse().ok().map(Self::Rated);
        matched.or(named).or(rated).ok_or(UnknownDifficulty)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Rated(rating) => rating.fmt(f),
            Self::Match(_) => f.write_str("match"),
        }
    }
}
