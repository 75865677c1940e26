//! Hashing passwords, a few at a time.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::services::ServiceError;

/// Each hash under way takes a core and 19 MiB.
const MOST_AT_ONCE: usize = 4;

/// Two classes at once, and a wait of a few seconds.
const MOST_WAITING: usize = 100;

pub struct Hashing {
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

impl Hashing {
    /// Half the cores are left for moves.
    pub fn new(cores: usize) -> Self {
        let at_once = (cores / 2).clamp(1, MOST_AT_ONCE);
        Self { running: Arc::new(Semaphore::new(at_once)), waiting: Semaphore::new(MOST_WAITING) }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        hash: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ServiceError> {
        let _place = self.waiting.try_acquire().map_err(|_| ServiceError::Crowded)?;
        let turn = Arc::clone(&self.running).acquire_owned().await;
        // The turn goes with the work, which a dropped request does not stop.
        Ok(tokio::task::spawn_blocking(move || (hash(), turn).0).await?)
    }
}
