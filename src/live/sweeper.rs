//! What happens with nobody asking: flags, owed replies, expiry, and news from other nodes.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::sync::Notify;

use super::actions::Edit;
use super::{Live, Slot};
use crate::game::Millis;
use crate::store::{Notice, Notices, StoreError};

/// With anything due within this time the heartbeat is quick, so that a crash is timed closely.
const HORIZON: Millis = 6 * 60 * 60 * 1000;
pub(super) const QUICK_BEAT: Millis = 1000;
const SLOW_BEAT: Millis = 60_000;
const IDLE_ROUND: Millis = 2000;

/// Wakes the sweeper when something becomes due sooner than it expects.
#[derive(Default)]
pub(super) struct Alarm {
    expects_nothing_before: AtomicI64,
    ring: Notify,
}

impl Alarm {
    pub fn mind(&self, due: Option<Millis>) {
        if due.is_some_and(|due| due < self.expects_nothing_before.load(Ordering::Relaxed)) {
            self.ring.notify_one();
        }
    }
}

impl Live {
    pub(super) async fn sweep(self: Arc<Self>) {
        let (mut purges, mut failing) = (None, false);
        loop {
            let round = self.sweep_once(&mut purges).await;
            match (&round, failing) {
                (Err(error), false) => tracing::error!(
                    "the database is failing, so moves are refused and clocks stand still: {error}"
                ),
                (Ok(_), true) => tracing::info!("the database works again"),
                _ => {}
            }
            failing = round.is_err();
            let wait = Duration::from_millis(round.unwrap_or(QUICK_BEAT / 2).max(1) as u64);
            tokio::time::timeout(wait, self.alarm.ring.notified()).await.ok();
        }
    }

    /// Returns how long to wait for the next round.
    async fn sweep_once(self: &Arc<Self>, purges: &mut Option<i64>) -> Result<Millis, StoreError> {
        let now = self.time.settled(&self.store).await?.running;
        let outlook = self.store.outlook(now).await?;
        let busy =
            self.store.is_shared() || outlook.first_due.is_some_and(|due| due < now + HORIZON);
        let wake = (now + if busy { QUICK_BEAT } else { IDLE_ROUND })
            .min(outlook.next_due.unwrap_or(Millis::MAX));
        self.alarm
            .expects_nothing_before
            .store(if busy { wake } else { now + HORIZON }, Ordering::Relaxed);
        self.time.keep(&self.store, if busy { QUICK_BEAT } else { SLOW_BEAT }).await?;

        if purges.replace(outlook.purges).is_some_and(|seen| seen != outlook.purges) {
            self.players.changed(None);
            self.in_background(Arc::clone(self).catch_up(self.all_slots()));
        }
        if outlook.first_due.is_some_and(|due| due <= now) {
            // A change that changes nothing still settles a deadline and starts an owed reply.
            let settle = |id| async move {
                let Ok(slot) = self.slot(id).await else { return };
                self.change(&slot, |_, _| Ok(Edit::Keep)).await.ok();
            };
            let settling = stream::iter(self.store.due(now).await?).for_each_concurrent(64, settle);
            // What is left after a beat's time waits for the next round, or it would look like downtime.
            tokio::time::timeout(Duration::from_millis(QUICK_BEAT as u64), settling).await.ok();
        }
        Ok(wake - self.now().running)
    }

    fn all_slots(&self) -> Vec<Arc<Slot>> {
        self.slots.iter().map(|slot| Arc::clone(&slot)).collect()
    }

    /// Refreshes slots, trying each until the store answers.
    async fn catch_up(self: Arc<Self>, slots: Vec<Arc<Slot>>) {
        let live = &self;
        let refresh = |slot: Arc<Slot>| async move {
            while live.refresh(&slot).await.is_err() {
                tokio::time::sleep(Duration::from_millis(500)).await;
            }
        };
        stream::iter(slots).for_each_concurrent(4, refresh).await;
    }

    /// Wakes this node's streams for what other nodes have done.
    pub(super) async fn follow(self: Arc<Self>, mut notices: Notices) {
        loop {
            let known = |ids: Vec<_>| ids.into_iter().filter_map(|id| self.in_memory(id)).collect();
            let (mut games, presence): (Vec<Arc<Slot>>, Vec<Arc<Slot>>) = match notices.next().await
            {
                Notice::Games(ids) => (known(ids), Vec::new()),
                Notice::Presence(ids) => (Vec::new(), known(ids)),
                Notice::Everything => (self.all_slots(), self.all_slots()),
            };
            presence.iter().for_each(|slot| slot.presence.send_modify(|_| ()));
            // A game that only the map and this list hold is checked when it is next asked for.
            drop(presence);
            games.retain(|slot| Arc::strong_count(slot) > 2);
            if !games.is_empty() {
                self.in_background(Arc::clone(&self).catch_up(games));
            }
        }
    }

    pub(super) async fn keep_house(self: Arc<Self>) {
        let mut rounds = tokio::time::interval(Duration::from_secs(5 * 60));
        rounds.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            rounds.tick().await;
            self.evict_idle();
            if let Err(error) = self.expire_games().await {
                tracing::warn!("old games were not deleted: {error}");
            }
        }
    }

    async fn expire_games(&self) -> Result<(), StoreError> {
        let mut expired = 0;
        for (brief, days) in
            [(true, Some(self.settings.brief_days())), (false, self.settings.keep_days)]
        {
            let Some(days) = days else { continue };
            while let count @ 1.. = self.store.expire(brief, days, self.now().wall).await? {
                expired += count;
                self.players.changed(None);
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        }
        if expired > 0 {
            tracing::info!("deleted {expired} expired games");
            self.store.note_purge().await?;
        }
        self.store.tidy(self.now()).await
    }
}
