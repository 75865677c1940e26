//! How a game came about, and what that allows.

use serde::{Deserialize, Serialize};

use super::{Game, Opponent, Status, TimeControl, TournamentId};
use crate::rules::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameSource {
    /// One person opened a setup's link, to play the computer or on one screen.
    Link,
    /// One person invited another.
    Friend,
    /// Both sought a game.
    Seek,
    /// One person challenged an account.
    Challenge,
    /// A tournament paired them. `serial` numbers the game within that tournament.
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

/// How far its players may use the engine while a game goes on. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineAccess {
    Open = 0,
    Closed = 1,
    /// See [`Game::closes_engine_on`].
    ClosedOnThisGame = 2,
}

/// Earlier positions are common openings, so the engine stays open on them.
const FIRST_CLOSED_MOVE: usize = 10;

impl Policy {
    /// The same policy, rated or not.
    pub const fn rated(self, rated: bool) -> Self {
        Self { rated, takebacks: self.takebacks && !rated, ..self }
    }
}

impl GameSource {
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
    pub const fn source(&self) -> GameSource {
        self.source
    }

    pub const fn policy(&self) -> Policy {
        self.policy
    }

    pub const fn tournament(&self) -> Option<TournamentId> {
        match self.source {
            GameSource::Tournament { id, .. } => Some(id),
            GameSource::Link | GameSource::Friend | GameSource::Seek | GameSource::Challenge => {
                None
            }
        }
    }

    pub fn engine_access(&self) -> EngineAccess {
        let counts = self.tournament().is_some() || self.policy.rated;
        match self.setup.clock {
            _ if !counts || self.status != Status::Playing => EngineAccess::Open,
            TimeControl::Increment { .. } => EngineAccess::Closed,
            TimeControl::None | TimeControl::Days(_) => EngineAccess::ClosedOnThisGame,
        }
    }

    /// Whether its players are barred from analysing a position. After the opening, that is the
    /// current position or one within two moves of it, in any orientation or colours.
    pub fn closes_engine_on(&self, position: &Position) -> bool {
        let present = self.line.position();
        let moves_on = present.empties().len().checked_sub(position.empties().len());
        let Some(moves_on @ 0..=2) = moves_on else { return false };
        self.engine_access() == EngineAccess::ClosedOnThisGame
            && self.line.moves().len() + 1 >= FIRST_CLOSED_MOVE
            && leads_to(present, moves_on, canonical_key(position))
    }

    /// Whether the lobby may show it for anybody to watch.
    pub fn is_public(&self) -> bool {
        (self.source == GameSource::Seek || self.policy.rated) && self.status == Status::Playing
    }
}

/// The same for every position that the engine values alike.
fn canonical_key(position: &Position) -> (u64, u64) {
    to_play(position).canonical().0.bitboards()
}

fn to_play(position: &Position) -> Position {
    if position.must_pass() { position.passed() } else { *position }
}

fn leads_to(from: &Position, moves: usize, wanted: (u64, u64)) -> bool {
    if moves == 0 {
        return canonical_key(from) == wanted;
    }
    let from = to_play(from);
    let mut next = from.legal().iter().filter_map(|square| from.play(square).ok());
    next.any(|position| leads_to(&position, moves - 1, wanted))
}
