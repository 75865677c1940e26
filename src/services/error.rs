use crate::game::Refusal;
use crate::store::StoreError;

/// Why something was not confirmed. Nothing has changed, except perhaps after
/// [`StoreError::Unknown`] or a panic.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ServiceError {
    #[error("there is no such game")]
    NoGame,
    #[error("the game refused: {0:?}")]
    Refused(Refusal),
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

impl From<tokio::task::JoinError> for ServiceError {
    fn from(_: tokio::task::JoinError) -> Self {
        Self::Panicked
    }
}
