//! Deleting what has been abandoned for long enough.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use uuid::Uuid;

use crate::notation::Date;
use crate::player::PlayerId;
use crate::runtime::{Runtime, Work};
use crate::store::{CameSince, Expired, ExpiryStore, Store, StoreError};
use crate::time::{DAY, WallTime};

const ROUND: Duration = Duration::from_mins(5);

/// Between two steps of a round, so that moves get their turn at the store.
const PAUSE: Duration = Duration::from_millis(20);

/// A round looks at this many steps' worth of players, and the next goes on from there.
const PLAYER_STEPS: usize = 100;

/// Unless the host has chosen otherwise.
const KEEP_DAYS: u32 = 365;

/// How long nothing expires in data that does not say what its host chose.
const GRACE: Duration = Duration::from_hours(30 * 24);

#[derive(Clone, Copy, Default)]
pub struct Retention {
    /// Days that a guest's things are kept after they last came, if not for good.
    pub keep_days: Option<u32>,
    /// Nothing expires before this.
    from: WallTime,
}

impl Retention {
    /// Days that an unanswered invitation is kept, or a game of under four moves, if its player never
    /// comes back; and a player who has nothing.
    pub fn brief_days(self) -> u32 {
        self.keep_days.map_or(7, |days| days.min(7))
    }
}

pub struct Upkeep {
    runtime: Runtime,
    store: ExpiryStore,
    /// As the store last gave it. Another node may have been given another.
    retention: Mutex<Retention>,
    /// The last player looked at. It starts anywhere, so that frequent restarts miss nobody.
    cursor: Mutex<Option<PlayerId>>,
}

impl Upkeep {
    pub(super) fn new(runtime: &Runtime, store: &Store) -> Self {
        let anywhere = PlayerId::derived(&Uuid::new_v4().to_string());
        Self {
            runtime: runtime.clone(),
            store: store.expiry.clone(),
            retention: Mutex::default(),
            cursor: Mutex::new(Some(anywhere)),
        }
    }

    pub fn retention(&self) -> Retention {
        *self.retention.lock()
    }

    /// Remembers the host's choice, if they made one, and tells them of anything that is to come.
    pub(super) async fn start(&self, keep_days: Option<u32>) -> Result<(), StoreError> {
        let now = self.runtime.clock.now().wall;
        self.store.choose_expiry(keep_days, now, GRACE).await?;
        let retention = self.read_retention().await?;
        let Some(date) = Date::on(retention.from).filter(|_| now < retention.from) else {
            return Ok(());
        };
        let brief = format!(
            "invitations and games of under four moves, {} days old, whose guests never came back",
            retention.brief_days()
        );
        match retention.keep_days {
            Some(days) => tracing::warn!(
                "this data was upgraded, so nothing expires before {date}. From then on these are \
                 deleted: the games, tournaments, libraries and progress of guests who have not come \
                 for {days} days; and {brief}. Start once with --keep-days 0 to keep the former for good"
            ),
            None => tracing::info!(
                "this data was upgraded, so nothing expires before {date}. From then on only these \
                 are deleted: {brief}"
            ),
        }
        Ok(())
    }

    async fn read_retention(&self) -> Result<Retention, StoreError> {
        let settings = self.store.expiry_settings().await?;
        let days = settings.keep_days.unwrap_or(KEEP_DAYS);
        let retention = Retention { keep_days: (days > 0).then_some(days), from: settings.from };
        *self.retention.lock() = retention;
        Ok(retention)
    }

    /// Runs rounds for as long as the server does.
    pub(super) async fn keep_expiring(self: Arc<Self>) {
        loop {
            let next = self.runtime.clock.sleep(ROUND);
            if let Err(error) = self.expire().await {
                self.runtime.failures.report(Work::Expiry, &error);
            }
            next.await;
        }
    }

    pub(crate) async fn expire(&self) -> Result<(), StoreError> {
        let now = self.runtime.clock.now();
        self.store.expire_short_lived(now).await?;
        let retention = self.read_retention().await?;
        if now.wall >= retention.from {
            self.expire_games(retention, now.wall).await?;
            self.expire_players(retention, now.wall).await?;
        }
        Ok(())
    }

    async fn expire_games(&self, retention: Retention, now: WallTime) -> Result<(), StoreError> {
        let store = &self.store;
        let mut deleted =
            in_steps(|| store.expire_games(true, retention.brief_days(), now)).await?;
        if let Some(days) = retention.keep_days {
            deleted += in_steps(|| store.expire_tournaments(days, now)).await?;
            deleted += in_steps(|| store.expire_games(false, days, now)).await?;
        }
        if deleted > 0 {
            tracing::info!("deleted {deleted} abandoned games and tournaments");
        }
        Ok(())
    }

    async fn expire_players(&self, retention: Retention, now: WallTime) -> Result<(), StoreError> {
        let came = CameSince {
            keeps_anybody: (now - DAY * retention.brief_days()).day(),
            keeps_progress: retention.keep_days.map_or(0, |days| now.day() - i64::from(days)),
        };
        let mut ends_reached = 0;
        for _ in 0..PLAYER_STEPS {
            let after = *self.cursor.lock();
            let next = self.store.expire_players(after, came).await?;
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

/// Takes steps until there is nothing more to look at, and says how many rows went.
async fn in_steps<F: Future<Output = Result<Expired, StoreError>>>(
    step: impl Fn() -> F,
) -> Result<usize, StoreError> {
    let mut deleted = 0;
    loop {
        let expired = step().await?;
        if expired.examined == 0 {
            return Ok(deleted);
        }
        deleted += expired.deleted;
        tokio::time::sleep(PAUSE).await;
    }
}
