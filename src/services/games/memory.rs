//! The games in memory. They are a cache, and the store is the record.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering};

use dashmap::DashMap;
use parking_lot::Mutex;
use tokio_util::sync::DropGuard;

use crate::game::{Game, GameId, Rev};
use crate::runtime::Topic;
use crate::services::ServiceError;
use crate::services::changes::ChangeQueue;
use crate::store::News;
use crate::time::{RunningTime, WallTime};

/// A game's place in memory. It stays there while anybody holds it.
pub struct GameSlot {
    pub id: GameId,
    pub changes: ChangeQueue,
    /// The last revision known to be stored, or none once the game is deleted.
    game: Mutex<Option<Arc<Game>>>,
    /// How often this copy has been marked as stale, and how many of those marks a check has cleared.
    stale_marks: AtomicU64,
    cleared_marks: AtomicU64,
    /// Since when the store has been failing this game's changes.
    pub blocked_since: Mutex<Option<RunningTime>>,
    /// The position that the computer is thinking about here. Dropping the guard stops it.
    pub search: Mutex<Option<(Rev, DropGuard)>>,
    /// Whose turn in the engine's queue the computer's replies take.
    pub address: Mutex<Option<IpAddr>>,
    used_at: AtomicI64,
}

impl GameSlot {
    pub fn game(&self) -> Result<Arc<Game>, ServiceError> {
        self.game.lock().clone().ok_or(ServiceError::NoGame)
    }

    /// Takes a stored revision, unless it has a later one; or a deletion. True if that is news.
    pub fn update(&self, stored: Option<Arc<Game>>) -> bool {
        let mut search = self.search.lock();
        let mut known = self.game.lock();
        let is_news = match (&*known, &stored) {
            (Some(known), Some(stored)) => stored.rev() > known.rev(),
            (known, _) => known.is_some(),
        };
        if is_news {
            // A search whose answer is no longer wanted stops.
            let owed = stored.as_ref().filter(|game| game.owed_reply().is_some());
            search.take_if(|(rev, _)| owed.is_none_or(|game| game.position_rev() != *rev));
            *known = stored;
        }
        is_news
    }

    pub fn mark_stale(&self) {
        self.stale_marks.fetch_add(1, Ordering::SeqCst);
    }

    pub fn is_stale(&self) -> bool {
        self.stale_marks.load(Ordering::SeqCst) > self.cleared_marks.load(Ordering::SeqCst)
    }

    /// Runs a check against the store, which clears the marks that came before it.
    pub async fn check<E>(&self, check: impl Future<Output = Result<(), E>>) -> Result<(), E> {
        let stale_marks = self.stale_marks.load(Ordering::SeqCst);
        check.await?;
        self.cleared_marks.fetch_max(stale_marks, Ordering::SeqCst);
        Ok(())
    }
}

pub struct Memory {
    slots: DashMap<GameId, Arc<GameSlot>>,
    capacity: usize,
}

impl Memory {
    pub fn new(capacity: usize) -> Self {
        Self { slots: DashMap::new(), capacity }
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// A game's slot, without counting that as a use.
    pub fn peek(&self, id: GameId) -> Option<Arc<GameSlot>> {
        self.slots.get(&id).map(|slot| Arc::clone(&slot))
    }

    pub fn get(&self, id: GameId, now: WallTime) -> Option<Arc<GameSlot>> {
        self.peek(id).inspect(|slot| slot.used_at.store(now.millis(), Ordering::Relaxed))
    }

    /// The slot of a stored game. A new one starts as stale, since any change that came between
    /// the store and here found no slot to tell.
    pub fn admit(&self, game: Arc<Game>, now: WallTime) -> Arc<GameSlot> {
        let new = || GameSlot {
            id: game.id(),
            changes: ChangeQueue::default(),
            game: Mutex::new(Some(Arc::clone(&game))),
            stale_marks: AtomicU64::new(1),
            cleared_marks: AtomicU64::new(0),
            blocked_since: Mutex::default(),
            search: Mutex::default(),
            address: Mutex::default(),
            used_at: AtomicI64::new(now.millis()),
        };
        Arc::clone(&self.slots.entry(game.id()).or_insert_with(|| Arc::new(new())))
    }

    pub fn remove(&self, id: GameId) {
        self.slots.remove(&id);
    }

    pub fn hear(&self, news: &News) {
        match news {
            News::GameStored(game) => {
                self.peek(game.id())
                    .iter()
                    .for_each(|slot| _ = slot.update(Some(Arc::clone(game))));
            }
            News::Changed(Topic::Game(id)) => {
                self.peek(*id).iter().for_each(|slot| slot.mark_stale())
            }
            News::Everything => self.slots.iter().for_each(|slot| slot.mark_stale()),
            _ => {}
        }
    }

    /// Drops the games that nobody holds and that were last used no later than `time`.
    pub fn evict_until(&self, time: WallTime) {
        self.slots.retain(|_, slot| {
            Arc::strong_count(slot) > 1 || slot.used_at.load(Ordering::Relaxed) > time.millis()
        });
    }

    /// Whether there is room for another game, after dropping the least used tenth if need be.
    pub fn make_room(&self) -> bool {
        if self.slots.len() >= self.capacity {
            let unheld = self.slots.iter().filter(|slot| Arc::strong_count(slot) == 1);
            let mut times: Vec<_> =
                unheld.map(|slot| slot.used_at.load(Ordering::Relaxed)).collect();
            times.sort_unstable();
            if let Some(&time) = times.get(times.len() / 10) {
                self.evict_until(WallTime::from_millis(time));
            }
        }
        self.slots.len() < self.capacity
    }
}
