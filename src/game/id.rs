use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};
use uuid::Uuid;

/// Names a game. Knowing it is enough to watch the game, but not to play in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(Uuid);

/// Names a player. It never leaves the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlayerId(Uuid);

macro_rules! identifier {
    ($name:ident) => {
        impl $name {
            /// The id that always follows from `seed`, and is as hard to guess as the seed is.
            pub fn derived(seed: &str) -> Self {
                let hash = Sha256::new_with_prefix(stringify!($name)).chain_update(seed).finalize();
                let bytes = std::array::from_fn(|index| hash[index]);
                Self(uuid::Builder::from_random_bytes(bytes).into_uuid())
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

identifier!(GameId);
identifier!(PlayerId);

impl GameId {
    /// The id of this game's rematch.
    pub fn successor(self) -> Self {
        Self::derived(&format!("rematch of {self}"))
    }
}
