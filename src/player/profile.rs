use std::collections::BTreeMap;

use super::{PlayerId, PlayerName, Username};
use crate::level::{Character, Level};
use crate::rating::Strength;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub id: PlayerId,
    /// That of their account, or else the one they last played under.
    pub name: Option<PlayerName>,
    pub records: BTreeMap<Rival, Tally>,
    /// None until a game has counted.
    pub strength: Option<Strength>,
}

/// A computer opponent against which a record is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rival {
    Level(Level),
    Character(Character),
    /// Every other rating, together.
    Other,
}

/// Results against the computer: of one game, or added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
    /// The widest winning margin in discs, or 0.
    pub best_margin: i64,
}

impl Profile {
    pub fn username(&self) -> Option<&Username> {
        self.name.as_ref()?.username()
    }

    pub fn is_bot(&self) -> bool {
        self.name.as_ref().is_some_and(PlayerName::is_bot)
    }
}

impl Tally {
    /// These counts with another's added, or with a `sign` of -1 taken away.
    pub fn combined(&self, other: &Self, sign: i64) -> Self {
        let count = |own: i64, other: i64| (own + sign * other).max(0);
        Self {
            wins: count(self.wins, other.wins),
            losses: count(self.losses, other.losses),
            draws: count(self.draws, other.draws),
            best_margin: self.best_margin.max(other.best_margin),
        }
    }
}
