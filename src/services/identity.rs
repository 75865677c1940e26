//! Who a cookie is, and what hangs on that: a name, other devices, and being forgotten.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use quick_cache::sync::Cache;
use uuid::Uuid;

use super::ServiceError;
use crate::player::{Code, PlayerId, PlayerName, Profile, Token};
use crate::runtime::{Runtime, Topic};
use crate::store::{NewDevice, StoreError, Touched};
use crate::time::MINUTE;

/// The most devices, and the most profiles, that are remembered.
const KEPT: usize = 50_000;

/// Tries at joining a device while other requests change the same players.
const TRIES: usize = 4;

pub struct Identity {
    runtime: Runtime,
    /// Used only by a lone server, which sees every change.
    remembered: Arc<Remembered>,
    /// The day on which this node last stored each player's visit.
    visit_days: Cache<PlayerId, i64>,
}

struct Remembered {
    devices: Cache<Token, PlayerId>,
    profiles: Cache<PlayerId, Arc<Profile>>,
    /// Rises before devices are dropped from here, so that a lookup under way cannot bring one back.
    revocations: AtomicU64,
}

impl Identity {
    pub(super) fn new(runtime: Runtime) -> Arc<Self> {
        let remembered = Arc::new(Remembered {
            devices: Cache::new(KEPT),
            profiles: Cache::new(KEPT),
            revocations: AtomicU64::new(0),
        });
        let observed = Arc::clone(&remembered);
        runtime.bus.observe(move |topic| match topic {
            Some(Topic::Player(player)) => drop(observed.profiles.remove(&player)),
            Some(_) => {}
            None => {
                observed.revocations.fetch_add(1, Ordering::SeqCst);
                observed.devices.clear();
                observed.profiles.clear();
            }
        });
        Arc::new(Self { runtime, remembered, visit_days: Cache::new(KEPT) })
    }

    pub async fn identify(&self, token: Token) -> Result<Option<Arc<Profile>>, ServiceError> {
        let Remembered { devices, profiles, .. } = &*self.remembered;
        match devices.get(&token).and_then(|player| profiles.get(&player)) {
            Some(profile) => Ok(Some(profile)),
            None => Ok(Box::pin(self.look_up(token)).await?),
        }
    }

    /// Stores that a player has come, once a day. If that fails, their next request tries again.
    pub fn note_visit(self: &Arc<Self>, player: PlayerId) {
        let today = self.runtime.clock.now().wall.day();
        if self.visit_days.get(&player) == Some(today) {
            return;
        }
        self.visit_days.insert(player, today);
        let identity = Arc::clone(self);
        self.runtime.tasks.to_the_end(async move {
            if identity.runtime.store.note_visit(player, today).await.is_err() {
                identity.visit_days.remove(&player);
            }
        });
    }

    /// A profile is remembered only if its place in the cache was held before it was read, since
    /// a change in between gives that place up. So a device's first lookup only learns whose it is.
    async fn look_up(&self, token: Token) -> Result<Option<Arc<Profile>>, StoreError> {
        let Remembered { devices, profiles, .. } = &*self.remembered;
        let store = &self.runtime.store;
        let revocations = || self.remembered.revocations.load(Ordering::SeqCst);
        let expected = devices.get(&token);
        let revoked_before = revocations();
        let place = match &expected {
            Some(player) => profiles.get_value_or_guard_async(player).await.err(),
            None => None,
        };
        let profile = store.profile(&token.hash()).await?.map(Arc::new);
        match (&profile, place) {
            (Some(found), Some(place)) if Some(found.id) == expected => {
                place.insert(Arc::clone(found)).ok();
            }
            (Some(found), _) if !store.is_shared() => devices.insert(token, found.id),
            _ => drop(devices.remove(&token)),
        }
        if revocations() != revoked_before {
            devices.remove(&token);
        }
        Ok(profile)
    }

    /// The token for a form's key. A key that made a device more than a minute ago no longer stands
    /// for it, or a page left in a shared browser's history would be as good as the cookie.
    pub async fn token_for(&self, key: Uuid) -> Result<Token, ServiceError> {
        let added = self.runtime.store.device_added_at(&Token::from_key(key).hash()).await?;
        let is_spent = added.is_some_and(|at| self.runtime.clock.now().wall.since(at) > MINUTE);
        Ok(Token::from_key(if is_spent { Uuid::new_v4() } else { key }))
    }

    /// The player of a token, who is created if there is none.
    pub async fn enrol(&self, token: Token) -> Result<Arc<Profile>, ServiceError> {
        if let Some(profile) = self.identify(token).await? {
            return Ok(profile);
        }
        let id = PlayerId::derived(&token.hash());
        let now = self.runtime.clock.now().wall;
        self.runtime.store.add_device(&token.hash(), id, now).await?;
        self.visit_days.insert(id, now.day());
        Ok(Arc::new(Profile { id, name: None, records: [].into() }))
    }

    /// Remembers the name to offer for a player's next online game.
    pub async fn rename(
        &self,
        player: &Profile,
        name: Option<&PlayerName>,
    ) -> Result<(), ServiceError> {
        if player.name.as_ref() == name || player.username().is_some() {
            return Ok(());
        }
        let runtime = self.runtime.clone();
        let player = player.id;
        let name = name.cloned();
        let renaming = async move {
            let renamed = runtime.store.rename(player, name.as_ref()).await;
            runtime.bus.invalidate(Topic::Player(player));
            renamed
        };
        Ok(self.runtime.tasks.to_the_end(renaming).await??)
    }

    pub async fn issue_code(&self, player: PlayerId) -> Result<Code, ServiceError> {
        let code = Code::random();
        let expires = self.runtime.clock.now().wall + Code::LIFETIME;
        self.runtime.store.put_code(player, &code.hash(), expires).await?;
        Ok(code)
    }

    /// Makes a device, known or new, one of those of the player who issued the code, who gets the
    /// games and records of both. Gives its token from now on. Doing it twice, with the same
    /// `presented` token, is doing it once.
    pub async fn join_device(
        self: &Arc<Self>,
        code: Code,
        presented: Token,
        device: NewDevice,
    ) -> Result<Token, ServiceError> {
        let identity = Arc::clone(self);
        let joining = async move {
            let store = &identity.runtime.store;
            let touched = Touched::default();
            let now = identity.runtime.clock.settled().await?;
            let mut joined = Err(StoreError::Conflict);
            for _ in 0..TRIES {
                if joined == Err(StoreError::Conflict) {
                    joined = store.join_device(&code, presented, &device, now, &touched).await;
                }
            }
            identity.announce(touched);
            joined?.ok_or(ServiceError::BadCode)
        };
        self.runtime.tasks.to_the_end(joining).await?
    }

    /// Deletes a player with their records and solo games, and takes them out of shared games.
    pub async fn forget(self: &Arc<Self>, player: PlayerId) -> Result<(), ServiceError> {
        let identity = Arc::clone(self);
        let forgetting = async move {
            let now = identity.runtime.clock.settled().await?;
            let touched = Touched::default();
            let forgotten = identity.runtime.store.forget(player, now, &touched).await;
            identity.announce(touched);
            forgotten
        };
        Ok(self.runtime.tasks.to_the_end(forgetting).await??)
    }

    /// Makes everything that is kept in memory of these be read again.
    pub(super) fn announce(&self, touched: Touched) {
        let Runtime { bus, scheduler, clock, .. } = &self.runtime;
        let players = touched.players.into_inner();
        if !players.is_empty() {
            self.remembered.revocations.fetch_add(1, Ordering::SeqCst);
            self.remembered.devices.retain(|_, player| !players.contains(player));
            // A seek may have gone, and a game that they gave up may have left a result.
            scheduler.expect(clock.now().running);
        }
        let topics = players.into_iter().flat_map(|it| [Topic::Player(it), Topic::Agenda(it)]);
        let topics = topics.chain(touched.games.into_inner().into_iter().map(Topic::Game));
        let topics =
            topics.chain(touched.tournaments.into_inner().into_iter().map(Topic::Tournament));
        topics.for_each(|topic| bus.invalidate(topic));
    }
}
