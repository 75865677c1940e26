use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};

use uuid::Uuid;

use super::{Code, Listing, Profile, Token};
use crate::game::{Millis, PlayerId, PlayerName};
use crate::store::{Store, StoreError};

/// The most devices remembered. Past it the cache starts again, at one query for each.
const CACHED: usize = 50_000;

/// The stored players, with those seen lately in memory unless other nodes can change them.
pub struct Players {
    store: Arc<Store>,
    cache: RwLock<Cache>,
}

#[derive(Default)]
struct Cache {
    devices: HashMap<Token, PlayerId>,
    profiles: HashMap<PlayerId, Arc<Profile>>,
    /// Rises with every change, so that a profile read before one is not kept after it.
    changes: u64,
}

impl Players {
    pub const PAGE: i64 = 20;

    pub fn new(store: Arc<Store>) -> Self {
        Self { store, cache: RwLock::default() }
    }

    pub async fn identify(&self, token: Token) -> Result<Option<Arc<Profile>>, StoreError> {
        let changes = {
            let cache = self.cache.read().unwrap_or_else(PoisonError::into_inner);
            if let Some(profile) = cache.devices.get(&token).and_then(|id| cache.profiles.get(id)) {
                return Ok(Some(Arc::clone(profile)));
            }
            cache.changes
        };
        let profile = self.store.profile(&token.hash()).await?.map(Arc::new);
        let mut cache = self.cache.write().unwrap_or_else(PoisonError::into_inner);
        if let Some(profile) =
            profile.as_ref().filter(|_| cache.changes == changes && !self.store.is_shared())
        {
            if cache.devices.len() >= CACHED {
                *cache = Cache { changes, ..Cache::default() };
            }
            cache.devices.insert(token, profile.id);
            cache.profiles.insert(profile.id, Arc::clone(profile));
        }
        Ok(profile)
    }

    /// Drops what is remembered of one player, or of all, once the store has changed.
    pub fn changed(&self, player: Option<PlayerId>) {
        let mut cache = self.cache.write().unwrap_or_else(PoisonError::into_inner);
        cache.changes += 1;
        match player {
            Some(player) => drop(cache.profiles.remove(&player)),
            None => *cache = Cache { changes: cache.changes, ..Cache::default() },
        }
    }

    /// The token for a form's key. A key that made a device more than a minute ago no longer stands
    /// for it, or a page left in a shared browser's history would be as good as the cookie.
    pub async fn token_for(&self, key: Uuid, now: Millis) -> Result<Token, StoreError> {
        let spent = self
            .store
            .device_added_at(&Token::from_key(key).hash())
            .await?
            .is_some_and(|at| now - at > 60_000);
        Ok(Token::from_key(if spent { Uuid::new_v4() } else { key }))
    }

    /// The player of a token, who is created if there is none.
    pub async fn enrol(&self, token: Token, now: Millis) -> Result<Arc<Profile>, StoreError> {
        if let Some(profile) = self.identify(token).await? {
            return Ok(profile);
        }
        let id = PlayerId::derived(&token.hash());
        self.store.add_device(&token.hash(), id, now).await?;
        Ok(Arc::new(Profile { id, name: None, records: Default::default() }))
    }

    /// Remembers the name to offer for a player's next online game.
    pub async fn rename(
        &self,
        player: &Profile,
        name: Option<&PlayerName>,
    ) -> Result<(), StoreError> {
        if player.name.as_ref() != name {
            self.store.rename(player.id, name).await?;
            self.changed(Some(player.id));
        }
        Ok(())
    }

    /// A page of a player's games, counted from 1.
    pub async fn games(&self, player: PlayerId, page: u32) -> Result<Listing, StoreError> {
        self.store
            .games_of(player, i64::from(page.saturating_sub(1)) * Self::PAGE, Self::PAGE)
            .await
    }

    pub async fn issue_code(&self, player: PlayerId, now: Millis) -> Result<Code, StoreError> {
        let code = Code::random();
        self.store.put_code(player, &code.hash(), now + Code::LIFETIME).await?;
        Ok(code)
    }

    /// Uses up somebody else's code, and gives the player who issued it.
    pub async fn redeem(
        &self,
        code: &Code,
        taker: Option<PlayerId>,
        now: Millis,
    ) -> Result<Option<PlayerId>, StoreError> {
        self.store.take_code(&code.hash(), taker, now).await
    }
}
