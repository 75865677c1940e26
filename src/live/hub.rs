use std::sync::Arc;
use std::sync::atomic::Ordering;

use dashmap::DashMap;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::presence::Outbox;
use super::replies::Thinker;
use super::study::Study;
use super::sweeper::{Alarm, QUICK_BEAT};
use super::time::Timekeeper;
use super::{LiveError, Slot};
use crate::game::{Game, GameId, Millis, Moment};
use crate::players::Players;
use crate::store::{Store, StoreError};

/// How long a game that nobody is looking at stays in memory.
const IDLE: Millis = 15 * 60 * 1000;

#[derive(Clone)]
pub struct Settings {
    pub games_in_memory: usize,
    /// Unfinished games for one player, if that is limited.
    pub games_per_player: Option<i64>,
    pub data_bytes: i64,
    /// Days that a game is kept after its last change, if not for good.
    pub keep_days: Option<u32>,
    pub engine_threads: usize,
    pub engine_megabytes: usize,
    /// Replies that may be owed before new games against the computer are refused.
    pub replies: usize,
    /// Reviews, and apart from those analyses, that may be under way or waiting.
    pub studies: usize,
}

impl Settings {
    /// Days that an unanswered invitation, or a game of under four moves, is kept.
    pub fn brief_days(&self) -> u32 {
        self.keep_days.map_or(7, |days| days.min(7))
    }
}

/// Everything that a running server knows.
pub struct Live {
    pub players: Players,
    pub settings: Settings,
    /// Cancelled when the server begins to stop.
    pub stopping: CancellationToken,
    pub(super) store: Arc<Store>,
    pub(super) slots: DashMap<GameId, Arc<Slot>>,
    pub(super) time: Timekeeper,
    pub(super) thinker: Thinker,
    pub(super) study: Study,
    pub(super) alarm: Alarm,
    pub(super) outbox: Outbox,
    /// Changes under way, which must finish even if their request is dropped.
    pub(super) changes: TaskTracker,
}

impl Live {
    fn new(store: Store, settings: Settings) -> Arc<Self> {
        let store = Arc::new(store);
        Arc::new(Self {
            players: Players::new(Arc::clone(&store)),
            thinker: Thinker::new(&settings),
            study: Study::new(&settings),
            settings,
            stopping: CancellationToken::new(),
            store,
            slots: DashMap::new(),
            time: Timekeeper::default(),
            alarm: Alarm::default(),
            outbox: Outbox::default(),
            changes: TaskTracker::new(),
        })
    }

    /// For a host's command: games can be read and changed, but nothing happens by itself.
    pub async fn visit(store: Store, settings: Settings) -> Result<Arc<Self>, StoreError> {
        let live = Self::new(store, settings);
        live.time.observe(&live.store).await?;
        Ok(live)
    }

    pub async fn start(store: Store, settings: Settings) -> Result<Arc<Self>, StoreError> {
        let live = Self::new(store, settings);
        live.time.keep(&live.store, QUICK_BEAT).await?;
        live.in_background(Arc::clone(&live).sweep());
        live.in_background(Arc::clone(&live).keep_house());
        live.in_background(Arc::clone(&live).share_presence());
        if let Some(notices) = live.store.notices() {
            live.in_background(Arc::clone(&live).follow(notices));
        }
        Ok(live)
    }

    pub(super) fn in_background(&self, task: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(self.stopping.clone().run_until_cancelled_owned(task));
    }

    /// Lets changes under way finish, and closes the store.
    pub async fn stop(&self) {
        self.stopping.cancel();
        self.slots.iter().for_each(|slot| slot.stop_thinking());
        self.changes.close();
        self.changes.wait().await;
        self.time.beat(&self.store).await.ok();
        self.store.close().await;
    }

    pub fn now(&self) -> Moment {
        self.time.now()
    }

    /// Succeeds if the store took a write within the last second, or takes one now.
    pub async fn health(&self) -> Result<(), StoreError> {
        self.time.prove(&self.store).await
    }

    pub fn games_in_memory(&self) -> usize {
        self.slots.len()
    }

    /// A game's slot, loaded if need be, and never older than the store.
    pub async fn slot(self: &Arc<Self>, id: GameId) -> Result<Arc<Slot>, LiveError> {
        let Some(slot) = self.in_memory(id) else {
            let game = self.store.game(id).await?.ok_or(LiveError::NoGame)?;
            let presence = self.recall_presence(&game).await?;
            self.make_room();
            let slot = self.admit(Arc::new(game));
            slot.restore_presence(presence);
            return Ok(slot);
        };
        slot.touch(self.now().wall);
        if self.store.is_shared() {
            self.refresh(&slot).await?;
        }
        Ok(slot)
    }

    pub(super) fn in_memory(&self, id: GameId) -> Option<Arc<Slot>> {
        self.slots.get(&id).map(|slot| Arc::clone(&slot))
    }

    pub(super) fn admit(self: &Arc<Self>, game: Arc<Game>) -> Arc<Slot> {
        let slot = Arc::clone(
            &self.slots.entry(game.id).or_insert_with(|| Arc::new(Slot::new(Arc::clone(&game)))),
        );
        slot.touch(self.now().wall);
        self.publish(&slot, Some(game));
        slot
    }

    /// Brings a slot up to the stored revision.
    pub(super) async fn refresh(self: &Arc<Self>, slot: &Slot) -> Result<(), StoreError> {
        if self.store.revision(slot.id).await? != slot.game().ok().map(|game| game.rev) {
            self.publish(slot, self.store.game(slot.id).await?.map(Arc::new));
        }
        Ok(())
    }

    /// Shows watchers a stored revision, unless they have seen a later one; or a deletion.
    pub(super) fn publish(&self, slot: &Slot, game: Option<Arc<Game>>) {
        match &game {
            Some(game) => self.alarm.mind(game.due()),
            None => drop(self.slots.remove(&slot.id)),
        }
        slot.state.send_if_modified(|shown| {
            let newer = match (&*shown, &game) {
                (Some(shown), Some(game)) => game.rev > shown.rev,
                (shown, _) => shown.is_some(),
            };
            if newer {
                *shown = game;
            }
            newer
        });
        slot.stop_needless_thinking();
    }

    /// Drops the games that nobody holds and that were last used before `time`. The store has them.
    fn evict_before(&self, time: Millis) {
        self.slots.retain(|_, slot| {
            Arc::strong_count(slot) > 1 || slot.used_at.load(Ordering::Relaxed) >= time
        });
    }

    pub(super) fn evict_idle(&self) {
        self.evict_before(self.now().wall - IDLE);
    }

    /// Whether there is room for another game, after dropping the least used tenth if need be.
    pub(super) fn make_room(&self) -> bool {
        if self.slots.len() >= self.settings.games_in_memory {
            let unheld = self.slots.iter().filter(|slot| Arc::strong_count(slot) == 1);
            let mut times: Vec<Millis> =
                unheld.map(|slot| slot.used_at.load(Ordering::Relaxed)).collect();
            times.sort_unstable();
            if let Some(time) = times.get(times.len() / 10) {
                self.evict_before(time + 1);
            }
        }
        self.slots.len() < self.settings.games_in_memory
    }

    /// Moves running time on, as if the server had been up that long.
    #[cfg(test)]
    pub fn skip(&self, millis: Millis) {
        self.time.skipped.fetch_add(millis, Ordering::Relaxed);
        self.alarm.mind(Some(Millis::MIN));
    }
}
