//! Wakes whoever waits on a topic. It carries no state: whoever is woken reads that.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use parking_lot::{Mutex, RwLock};
use tokio::sync::Notify;

use crate::game::{GameId, TournamentId};
use crate::player::PlayerId;
use crate::store::{Notice, Store};

/// How often a lone server asks whether a host's command has deleted anything.
const PURGE_CHECK: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Game(GameId),
    /// Whether a game's players are there.
    Presence(GameId),
    /// A player's name, records or devices.
    Player(PlayerId),
    /// Which games and challenges a player has, their seek, and whether they are still signed in.
    Agenda(PlayerId),
    Tournament(TournamentId),
}

/// Told of a topic whose stored state has changed, or of none if anything may have.
type Observer = Box<dyn Fn(Option<Topic>) + Send + Sync>;

#[derive(Default)]
pub struct Bus {
    subscribers: DashMap<Topic, Vec<Arc<Inbox>>>,
    observers: RwLock<Vec<Observer>>,
}

#[derive(Default)]
struct Inbox {
    woken: Mutex<Vec<Topic>>,
    filled: Notify,
}

/// Any number of topics, for one listener.
pub struct Subscription {
    bus: Arc<Bus>,
    topics: Vec<Topic>,
    inbox: Arc<Inbox>,
}

impl Bus {
    /// Subscribe before reading the state, so that no change falls between the two.
    pub fn subscribe(self: &Arc<Self>, topics: impl IntoIterator<Item = Topic>) -> Subscription {
        let topics: Vec<_> = topics.into_iter().collect();
        let inbox: Arc<Inbox> = Arc::default();
        for &topic in &topics {
            self.subscribers.entry(topic).or_default().push(Arc::clone(&inbox));
        }
        Subscription { bus: Arc::clone(self), topics, inbox }
    }

    /// For a service that keeps stored state in memory: `observer` hears of each
    /// [`Self::invalidate`] before anybody is woken.
    pub fn observe(&self, observer: impl Fn(Option<Topic>) + Send + Sync + 'static) {
        self.observers.write().push(Box::new(observer));
    }

    /// From the service that owns a topic, once its memory is up to date.
    pub fn wake(&self, topic: Topic) {
        if let Some(inboxes) = self.subscribers.get(&topic) {
            inboxes.iter().for_each(|inbox| inbox.put(topic));
        }
    }

    /// From anybody else who has changed a topic in the store.
    pub fn invalidate(&self, topic: Topic) {
        self.observers.read().iter().for_each(|observer| observer(Some(topic)));
        self.wake(topic);
    }

    pub fn invalidate_all(&self) {
        self.observers.read().iter().for_each(|observer| observer(None));
        for entry in &self.subscribers {
            entry.value().iter().for_each(|inbox| inbox.put(*entry.key()));
        }
    }

    /// Passes on what other processes do to the store, for as long as the server runs.
    pub async fn follow(self: Arc<Self>, store: Arc<Store>) {
        let Some(mut notices) = store.notices() else {
            return self.follow_purges(&store).await;
        };
        loop {
            match notices.next().await {
                Notice::Games(ids) => {
                    ids.into_iter().for_each(|id| self.invalidate(Topic::Game(id)))
                }
                Notice::Presence(ids) => {
                    ids.into_iter().for_each(|id| self.wake(Topic::Presence(id)))
                }
                Notice::Tournaments(ids) => {
                    ids.into_iter().for_each(|id| self.wake(Topic::Tournament(id)))
                }
                Notice::Agendas(ids) => ids.into_iter().for_each(|id| self.wake(Topic::Agenda(id))),
                Notice::Everything => self.invalidate_all(),
            }
        }
    }

    /// SQLite has no notices, so the host's commands count their deletions instead.
    async fn follow_purges(&self, store: &Store) {
        let mut seen = None;
        loop {
            if let Ok(purges) = store.purges().await
                && seen.replace(purges) != Some(purges)
            {
                self.invalidate_all();
            }
            tokio::time::sleep(PURGE_CHECK).await;
        }
    }
}

impl Inbox {
    fn put(&self, topic: Topic) {
        let mut woken = self.woken.lock();
        if !woken.contains(&topic) {
            woken.push(topic);
        }
        self.filled.notify_one();
    }
}

impl Subscription {
    /// Each topic that has had news since it was last given.
    pub fn take(&mut self) -> Vec<Topic> {
        std::mem::take(&mut *self.inbox.woken.lock())
    }

    /// As [`Self::take`], once there is any.
    pub async fn next(&mut self) -> Vec<Topic> {
        loop {
            let woken = self.take();
            if !woken.is_empty() {
                return woken;
            }
            self.inbox.filled.notified().await;
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        for topic in &self.topics {
            self.bus.subscribers.remove_if_mut(topic, |_, inboxes| {
                inboxes.retain(|inbox| !Arc::ptr_eq(inbox, &self.inbox));
                inboxes.is_empty()
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn one_subscription_hears_each_of_its_topics_once_and_leaves_nothing_behind() {
        let [game, other] = ["game", "other"].map(GameId::derived);
        let bus = Arc::new(Bus::default());
        let mut subscription = bus.subscribe([Topic::Game(game), Topic::Presence(game)]);
        bus.wake(Topic::Game(other));
        assert_eq!(subscription.next().now_or_never(), None);
        [Topic::Presence(game), Topic::Game(game), Topic::Presence(game)]
            .into_iter()
            .for_each(|topic| bus.wake(topic));
        let heard = subscription.next().now_or_never();
        assert_eq!(heard, Some(vec![Topic::Presence(game), Topic::Game(game)]));
        assert_eq!(subscription.next().now_or_never(), None);
        drop(subscription);
        assert!(bus.subscribers.is_empty());
    }
}
