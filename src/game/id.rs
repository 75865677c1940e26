use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::player::derived_uuid;

/// Names a game. Knowing it is enough to watch the game, but not to play in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(Uuid);

impl GameId {
    /// What a draft has until it becomes a game.
    pub(super) const UNASSIGNED: Self = Self(Uuid::nil());

    /// The id that always follows from `seed`, and is as hard to guess as the seed is.
    pub fn derived(seed: &str) -> Self {
        Self(derived_uuid("GameId", seed))
    }

    /// The id of this game's rematch. Stored games are linked by it.
    pub fn successor(self) -> Self {
        Self::derived(&format!("rematch of {self}"))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for GameId {
    type Err = uuid::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}
