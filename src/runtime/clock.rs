//! Wall time, and running time: the wall clock less every stretch in which no move could be stored.
//!
//! Servers write a heartbeat, and a missed one counts as downtime. Deadlines are stored in running
//! time, so a restart gives every clock its lost time back without touching a single game.

use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::watch;

use crate::store::{Beat, HeartbeatStore, StoreError};
use crate::time::{self, MINUTE, Moment, WallTime};

/// The time between beats while a deadline is near, so that a crash is timed closely.
const QUICK: Duration = Duration::from_secs(1);
const SLOW: Duration = MINUTE;

/// How late a beat may be before the server counts as down.
pub(super) const SLACK: Duration = Duration::from_secs(2);

/// How long a failed commit makes the server unhealthy, unless another succeeds.
const FAILURE_COUNTS_FOR: Duration = Duration::from_secs(5);

/// Where wall time comes from.
pub trait TimeSource: Send + Sync {
    fn now(&self) -> WallTime;
    fn sleep(&self, duration: Duration) -> BoxFuture<'static, ()>;
}

/// The machine's own time.
pub struct SystemTime;

impl TimeSource for SystemTime {
    fn now(&self) -> WallTime {
        WallTime::from_millis(time::millis(UNIX_EPOCH.elapsed().unwrap_or_default()))
    }

    fn sleep(&self, duration: Duration) -> BoxFuture<'static, ()> {
        Box::pin(tokio::time::sleep(duration))
    }
}

pub struct ServerClock {
    pub(super) store: HeartbeatStore,
    source: Arc<dyn TimeSource>,
    /// The time between beats, or none if this process is not a server and never beats.
    interval: watch::Sender<Option<Duration>>,
    pub(super) last: Mutex<Beat>,
    /// Held while a beat is written.
    pub(super) beating: tokio::sync::Mutex<()>,
    /// The latest commit, if it failed.
    failure: Mutex<Option<(WallTime, StoreError)>>,
}

impl ServerClock {
    pub(super) fn new(store: HeartbeatStore, source: Arc<dyn TimeSource>) -> Self {
        Self {
            store,
            source,
            interval: watch::Sender::default(),
            last: Mutex::default(),
            beating: tokio::sync::Mutex::default(),
            failure: Mutex::default(),
        }
    }

    pub fn now(&self) -> Moment {
        let wall = self.source.now();
        let last = *self.last.lock();
        // The next beat will write off everything since the last, so an overdue one stops time there.
        let reached = if wall > last.next_by { last.at } else { wall };
        Moment { wall, running: reached.less(last.downtime) }
    }

    /// False while running time stands still.
    pub fn is_running(&self) -> bool {
        self.source.now() <= self.last.lock().next_by
    }

    /// The present, once any downtime that has just ended is accounted for. Changes go by this.
    pub async fn settled(&self) -> Result<Moment, StoreError> {
        self.beat_if(|last, now| now > last.next_by).await?;
        Ok(self.now())
    }

    /// Waits for that much wall time.
    pub fn sleep(&self, duration: Duration) -> BoxFuture<'static, ()> {
        self.source.sleep(duration)
    }

    /// Succeeds if a move could be stored within the last second, or can be now.
    pub async fn health(&self) -> Result<(), StoreError> {
        let recent = |(at, _): &(WallTime, _)| self.source.now().since(*at) < FAILURE_COUNTS_FOR;
        let failure = self.failure.lock().clone().filter(recent);
        match failure {
            // A locked game is that game's trouble, and a locked table stops the beat too.
            Some((_, StoreError::Locked)) => self.beat().await,
            Some((_, error)) => Err(error),
            None => self.beat_if(|last, now| now.since(last.at) >= QUICK).await,
        }
    }

    /// Tells [`Self::health`] how a commit went.
    pub fn note_commit(&self, result: &Result<(), StoreError>) {
        let error = result.as_ref().err().filter(|&error| *error != StoreError::Conflict);
        *self.failure.lock() = error.map(|error| (self.source.now(), error.clone()));
    }

    /// Reads running time from the store, for a process that is not a server.
    pub async fn observe(&self) -> Result<(), StoreError> {
        let last = self.store.last_beat().await?;
        *self.last.lock() = last;
        Ok(())
    }

    /// Writes a server's first beat.
    pub async fn start(&self) -> Result<(), StoreError> {
        self.set_deadline_near(true);
        self.beat().await
    }

    pub(super) fn set_deadline_near(&self, is_near: bool) {
        let wanted = Some(if is_near { QUICK } else { SLOW });
        self.interval.send_if_modified(|interval| std::mem::replace(interval, wanted) != wanted);
    }

    /// Beats for as long as the server runs. Every change of the interval is followed by a beat,
    /// even one that came before this loop or during a beat: the last promise was for the old one.
    pub async fn keep_beating(self: Arc<Self>) {
        let mut interval = self.interval.subscribe();
        interval.mark_changed();
        let mut failing = false;
        loop {
            let Some(wait) = *interval.borrow() else { return };
            let pause = self.sleep(if failing { QUICK / 4 } else { wait });
            tokio::select! {
                () = pause => {}
                _ = interval.changed() => {}
            }
            let beat = self.beat().await;
            match (&beat, failing) {
                (Err(error), false) => tracing::error!(
                    "the database is failing, so moves are refused and clocks stand still: {error}"
                ),
                (Ok(()), true) => tracing::info!("the database works again"),
                _ => {}
            }
            failing = beat.is_err();
        }
    }

    pub async fn beat(&self) -> Result<(), StoreError> {
        self.beat_if(|_, _| true).await
    }

    async fn beat_if(&self, needed: impl Fn(Beat, WallTime) -> bool) -> Result<(), StoreError> {
        let is_needed = || needed(*self.last.lock(), self.source.now());
        if !is_needed() {
            return Ok(());
        }
        let alone = tokio::time::timeout(self.store.timeout(), self.beating.lock()).await;
        let _alone = alone.map_err(|_| StoreError::timed_out())?;
        let Some(interval) = *self.interval.borrow() else { return Ok(()) };
        if is_needed() {
            // The first beat of a lone server knows that nothing was up before it.
            let was_down = self.last.lock().at == WallTime::default() && !self.store.is_shared();
            let beat = self.store.beat(|| self.source.now(), interval + SLACK, was_down).await?;
            *self.last.lock() = beat;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;
    use crate::runtime::testing::ManualTime;
    use crate::store::Store;
    use crate::store::testing::on_both;

    on_both!(time_runs_on_when_the_beats_slow_down);

    async fn time_runs_on_when_the_beats_slow_down(store: Store) {
        for is_during_a_beat in [false, true] {
            let time = ManualTime::new();
            let clock = Arc::new(ServerClock::new(store.heartbeat.clone(), time.clone()));
            clock.start().await.unwrap();
            let mut beating = Box::pin(Arc::clone(&clock).keep_beating());
            if is_during_a_beat {
                assert_eq!(beating.as_mut().now_or_never(), None);
            }
            clock.set_deadline_near(false);
            let beating = tokio::spawn(beating);
            let promised = async {
                while clock.last.lock().next_by < time.now() + SLOW {
                    tokio::task::yield_now().await;
                }
            };
            tokio::time::timeout(MINUTE, promised).await.expect("a beat promises the slow pace");
            beating.abort();
            time.jump(SLOW);
            assert!(clock.is_running());
        }
    }
}
