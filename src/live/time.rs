//! Running time: the wall clock less every stretch in which no server could store a move.
//!
//! Servers write a heartbeat, and a missed one counts as downtime. Deadlines are stored in running
//! time, so a restart gives every clock its lost time back without touching a single game.

use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use crate::game::{Millis, Moment};
use crate::store::{Store, StoreError};

/// How late a heartbeat may be before the server counts as down.
const SLACK: Millis = 2000;

#[derive(Default)]
pub(super) struct Timekeeper {
    /// How often this server beats at present. At zero it is not serving, and never beats.
    interval: AtomicI64,
    last: Mutex<Beat>,
    beating: tokio::sync::Mutex<()>,
    #[cfg(test)]
    pub skipped: AtomicI64,
}

#[derive(Clone, Copy, Default)]
struct Beat {
    at: Millis,
    next_by: Millis,
    downtime: Millis,
    doubted: bool,
}

fn wall() -> Millis {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Millis)
}

impl Timekeeper {
    fn last(&self) -> Beat {
        *self.last.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn now(&self) -> Moment {
        let (wall, last) = (wall(), self.last());
        // The next beat will write off everything since the last, so an overdue one stops time there.
        let running = if wall > last.next_by { last.at } else { wall } - last.downtime;
        #[cfg(test)]
        let running = running + self.skipped.load(Ordering::Relaxed);
        Moment { wall, running }
    }

    /// Reads the time from the store, for a process that is not a server.
    pub async fn observe(&self, store: &Store) -> Result<(), StoreError> {
        let (at, next_by, downtime) = store.last_beat().await?;
        *self.last.lock().unwrap_or_else(PoisonError::into_inner) =
            Beat { at, next_by, downtime, doubted: false };
        Ok(())
    }

    /// Beats if one is due at this interval, or if the last one promised a different interval.
    pub async fn keep(&self, store: &Store, interval: Millis) -> Result<(), StoreError> {
        self.interval.store(interval, Ordering::Relaxed);
        self.beat_if(store, |last, now| {
            now - last.at >= interval * 9 / 10 || last.next_by != last.at + interval + SLACK
        })
        .await
    }

    /// The present, once any downtime that has just ended is accounted for.
    pub async fn settled(&self, store: &Store) -> Result<Moment, StoreError> {
        self.beat_if(store, |last, now| now > last.next_by).await?;
        Ok(self.now())
    }

    /// Beats, unless a beat within the last second shows that the store takes writes.
    pub async fn prove(&self, store: &Store) -> Result<(), StoreError> {
        self.beat_if(store, |last, now| last.doubted || now - last.at >= 1000).await
    }

    /// Notes that a write has failed since the last beat.
    pub fn doubt(&self) {
        self.last.lock().unwrap_or_else(PoisonError::into_inner).doubted = true;
    }

    pub async fn beat(&self, store: &Store) -> Result<(), StoreError> {
        self.beat_if(store, |_, _| true).await
    }

    async fn beat_if(
        &self,
        store: &Store,
        needed: impl Fn(Beat, Millis) -> bool,
    ) -> Result<(), StoreError> {
        let interval = self.interval.load(Ordering::Relaxed);
        if interval == 0 || !needed(self.last(), wall()) {
            return Ok(());
        }
        let waited =
            tokio::time::timeout(std::time::Duration::from_secs(2), self.beating.lock()).await;
        let _alone = waited.map_err(|_| StoreError::timed_out())?;
        let (last, at) = (self.last(), wall());
        if needed(last, at) {
            let next_by = at + interval + SLACK;
            // The first beat of a lone server knows that nothing was up before it.
            let downtime = store.beat(at, next_by, last.at == 0 && !store.is_shared()).await?;
            *self.last.lock().unwrap_or_else(PoisonError::into_inner) =
                Beat { at, next_by, downtime, doubted: false };
        }
        Ok(())
    }
}
