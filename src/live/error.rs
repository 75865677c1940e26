use crate::game::Refusal;
use crate::store::StoreError;

/// Why something was not done. Nothing has changed.
#[derive(Clone, Debug, thiserror::Error)]
pub enum LiveError {
    #[error("there is no such game")]
    NoGame,
    #[error("the game refused: {0:?}")]
    Refused(Refusal),
    #[error("the database failed: {0}")]
    Store(#[from] StoreError),
    #[error("there is no room for another game")]
    Full,
    #[error("the player has {0} unfinished games")]
    TooManyGames(i64),
    #[error("too much work is waiting")]
    Busy,
    #[error("the work panicked")]
    Panicked,
}

impl From<Refusal> for LiveError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<tokio::task::JoinError> for LiveError {
    fn from(_: tokio::task::JoinError) -> Self {
        Self::Panicked
    }
}
