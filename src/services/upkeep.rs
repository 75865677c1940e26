//! Deleting what has been kept for long enough.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use uuid::Uuid;

use crate::player::PlayerId;
use crate::runtime::{Runtime, Topic};
use crate::store::StoreError;
use crate::time::{DAY, WallTime};

const ROUND: Duration = Duration::from_mins(5);

/// Between two steps of a round, so that moves get their turn at the store.
const PAUSE: Duration = Duration::from_millis(20);

/// A round looks at this many steps' worth of players, and the next goes on from there.
const PLAYER_STEPS: usize = 100;

#[derive(Clone, Copy)]
pub struct Retention {
    /// Days that a game is kept after its last change, if not for good.
    pub keep_days: Option<u32>,
}

impl Retention {
    /// Days that an unanswered invitation is kept, or a game of under four moves, or a player who
    /// has nothing.
    pub fn brief_days(self) -> u32 {
        self.keep_days.map_or(7, |days| days.min(7))
    }
}

pub struct Upkeep {
    pub retention: Retention,
    runtime: Runtime,
    /// The last player looked at. It starts anywhere, so that frequent restarts miss nobody.
    cursor: Mutex<Option<PlayerId>>,
}

impl Upkeep {
    pub(super) fn new(runtime: Runtime, retention: Retention) -> Self {
        let anywhere = PlayerId::derived(&Uuid::new_v4().to_string());
        Self { retention, runtime, cursor: Mutex::new(Some(anywhere)) }
    }

    /// Runs rounds for as long as the server does.
    pub(super) async fn keep_expiring(self: Arc<Self>) {
        loop {
            let next = self.runtime.clock.sleep(ROUND);
            if let Err(error) = self.expire().await {
                tracing::warn!("old games and players were not deleted: {error}");
            }
            next.await;
        }
    }

    pub(super) async fn expire(&self) -> Result<(), StoreError> {
        self.runtime.store.expire_short_lived(self.runtime.clock.now()).await?;
        self.expire_games().await?;
        self.expire_players().await
    }

    async fn expire_games(&self) -> Result<(), StoreError> {
        let Runtime { store, clock, bus, .. } = &self.runtime;
        let kinds = [(true, Some(self.retention.brief_days())), (false, self.retention.keep_days)];
        let mut expired = 0;
        for (brief, days) in kinds {
            let Some(days) = days else { continue };
            while let count @ 1.. = store.expire_games(brief, days, clock.now().wall).await? {
                expired += count;
                tokio::time::sleep(PAUSE).await;
            }
            while let count @ 1.. = store.expire_tournaments(brief, days, clock.now().wall).await? {
                expired += count;
                tokio::time::sleep(PAUSE).await;
            }
        }
        if expired > 0 {
            tracing::info!("deleted {expired} expired games and tournaments");
            bus.invalidate_all();
        }
        Ok(())
    }

    async fn expire_players(&self) -> Result<(), StoreError> {
        let Runtime { store, clock, bus, .. } = &self.runtime;
        let new_since = clock.now().wall - DAY * self.retention.brief_days();
        let kept_since = self
            .retention
            .keep_days
            .map_or(WallTime::default(), |days| clock.now().wall - DAY * days);
        let mut ends_reached = 0;
        for _ in 0..PLAYER_STEPS {
            let after = *self.cursor.lock();
            let (erased, next) = store.expire_players(after, new_since, kept_since).await?;
            erased.into_iter().for_each(|player| bus.invalidate(Topic::Player(player)));
            *self.cursor.lock() = next;
            // By the second time at the end, everybody has been looked at.
            ends_reached += u8::from(next.is_none());
            if ends_reached == 2 {
                break;
            }
            tokio::time::sleep(PAUSE).await;
        }
        Ok(())
    }
}
