//! How a game came about, and what that allows.

use serde::{Deserialize, Serialize};

use super::{Game, Opponent, Status, TimeControl, TournamentId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// One person opened a setup's link, to play the computer or on one screen.
    Link,
    /// One person invited another.
    Friend,
    /// Both sought a game.
    Seek,
    /// One person challenged an account.
    Challenge,
    /// A tournament paired them. `serial` tells the game from its others.
    Tournament { id: TournamentId, serial: u32 },
}

/// What the players may do besides moving and resigning. It is fixed when the game is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Policy {
    pub takebacks: bool,
    pub abort: bool,
    pub rematch: bool,
    pub pause: bool,
    #[serde(default)]
    pub rated: bool,
}

impl Policy {
    /// The same, with ratings at stake if `rated`.
    pub const fn rated(self, rated: bool) -> Self {
        Self { rated, takebacks: self.takebacks && !rated, ..self }
    }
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
        let is_casual = !matches!(self, Self::Tournament { .. });
        let pause = matches!(self, Self::Link);
        Policy { takebacks: is_casual, abort: is_casual, rematch: is_casual, pause, rated: false }
    }
}

impl Game {
    pub const fn source(&self) -> Source {
        self.source
    }

    pub const fn policy(&self) -> Policy {
        self.policy
    }

    pub const fn tournament(&self) -> Option<TournamentId> {
        match self.source {
            Source::Tournament { id, .. } => Some(id),
            Source::Link | Source::Friend | Source::Seek | Source::Challenge => None,
        }
    }

    /// Whether its players may not use the engine for now.
    pub fn closes_the_engine(&self) -> bool {
        let is_live = matches!(self.setup.clock, TimeControl::Increment { .. });
        is_live
            && (self.tournament().is_some() || self.policy.rated)
            && self.status == Status::Playing
    }

    /// Whether the lobby may show it for anybody to watch.
    pub fn is_public(&self) -> bool {
        (self.source == Source::Seek || self.policy.rated) && self.status == Status::Playing
    }
}
