//! How a game came about, and what that allows.

use serde::{Deserialize, Serialize};

use super::Opponent;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// One person opened a setup's link, to play the computer or on one screen.
    Link,
    /// One person invited another.
    Friend,
}

/// What the players may do besides moving and resigning. It is fixed when the game is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Policy {
    pub takebacks: bool,
    pub abort: bool,
    pub rematch: bool,
    pub pause: bool,
}

impl Source {
    /// The source of a game that somebody starts from a setup with this opponent.
    pub const fn of_setup(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Computer(_) | Opponent::Local => Self::Link,
            Opponent::Online => Self::Friend,
        }
    }

    pub const fn usual_policy(self) -> Policy {
        let pause = matches!(self, Self::Link);
        Policy { takebacks: true, abort: true, rematch: true, pause }
    }
}
