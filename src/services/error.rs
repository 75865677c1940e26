use super::{AccountError, PlayerError};
use crate::game::{GameId, Refusal};
use crate::store::StoreError;
use crate::tournament;

/// Why something was not confirmed. Nothing has changed, except perhaps after
/// [`StoreError::Unknown`] or a panic.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ServiceError {
    #[error("there is no such game")]
    NoGame,
    #[error("the game refused: {0:?}")]
    Refused(Refusal),
    #[error("there is no such tournament")]
    NoTournament,
    #[error("the tournament refused: {0:?}")]
    Tournament(tournament::Refusal),
    #[error("the player is in {0} unfinished tournaments")]
    TooManyTournaments(i64),
    /// With the game.
    #[error("the player is in a game during which they may not use the engine")]
    EngineClosed(GameId),
    /// With the game.
    #[error("the player is in a game that is at or near that position")]
    PositionClosed(GameId),
    #[error(transparent)]
    Account(#[from] AccountError),
    #[error(transparent)]
    Player(#[from] PlayerError),
    #[error("too many people are asking for that at once")]
    Crowded,
    #[error("the database failed: {0}")]
    Store(#[from] StoreError),
    #[error("the code is wrong, used or old")]
    BadCode,
    #[error("there is no room for another game")]
    Full,
    #[error("the player has {0} unfinished games")]
    TooManyGames(i64),
    #[error("the address has too many reviews or analyses under way")]
    TooManyStudies,
    #[error("the player is practising {0} lines")]
    TooManyLines(usize),
    #[error("the archive cannot be read")]
    Archive,
    #[error("too much work is waiting")]
    Busy,
    #[error("the work panicked")]
    Panicked,
}

impl From<Refusal> for ServiceError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<tournament::Refusal> for ServiceError {
    fn from(refusal: tournament::Refusal) -> Self {
        Self::Tournament(refusal)
    }
}

impl From<tokio::task::JoinError> for ServiceError {
    fn from(_: tokio::task::JoinError) -> Self {
        Self::Panicked
    }
}
