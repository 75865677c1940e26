use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};
use std::sync::{Arc, Mutex};

use tokio::sync::watch;

use super::LiveError;
use super::presence::SeatPresence;
use crate::game::{Game, GameId, Millis, Rev};
use crate::rules::ByColor;

/// A game's place in memory. It stays there while anybody holds it.
pub struct Slot {
    pub id: GameId,
    /// Held while a change is made and stored.
    pub(super) turn: tokio::sync::Mutex<()>,
    /// The last stored revision, or none once the game is deleted.
    pub(super) state: watch::Sender<Option<Arc<Game>>>,
    pub(super) presence: watch::Sender<ByColor<SeatPresence>>,
    /// The position that the computer is thinking about here, and the flag that stops it.
    pub(super) thought: Mutex<Option<(Rev, Arc<AtomicBool>)>>,
    pub(super) used_at: AtomicI64,
}

impl Slot {
    pub(super) fn new(game: Arc<Game>) -> Self {
        Self {
            id: game.id,
            turn: tokio::sync::Mutex::default(),
            state: watch::Sender::new(Some(game)),
            presence: watch::Sender::default(),
            thought: Mutex::default(),
            used_at: AtomicI64::default(),
        }
    }

    pub fn game(&self) -> Result<Arc<Game>, LiveError> {
        self.state.borrow().clone().ok_or(LiveError::NoGame)
    }

    /// Waits until the game meets a condition or is deleted.
    pub async fn until(&self, condition: impl Fn(&Game) -> bool) {
        self.state.subscribe().wait_for(|game| game.as_deref().is_none_or(&condition)).await.ok();
    }

    pub(super) fn touch(&self, now: Millis) {
        self.used_at.store(now, Ordering::Relaxed);
    }
}
