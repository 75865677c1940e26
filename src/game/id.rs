use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::player::derived_uuid;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(Uuid);

        impl $name {
            /// The id that always follows from `seed`, and is as hard to guess as the seed is.
            pub fn derived(seed: &str) -> Self {
                Self(derived_uuid(stringify!($name), seed))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = uuid::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    };
}

id! {
    /// Names a game. Knowing it is enough to watch the game, but not to play in it.
    GameId
}

id! {
    /// Names a tournament. Knowing it is enough to watch it and to enter it.
    TournamentId
}

impl GameId {
    /// The id of a draft, until it becomes a game.
    pub(super) const UNASSIGNED: Self = Self(Uuid::nil());

    /// The id of this game's rematch. Stored games are linked by it.
    pub fn successor(self) -> Self {
        Self::derived(&format!("rematch of {self}"))
    }
}

impl TournamentId {
    /// The id of the game with this serial number. Stored tournaments find their games by it.
    pub fn game(self, serial: u32) -> GameId {
        GameId::derived(&format!("game {serial} of {self}"))
    }
}
