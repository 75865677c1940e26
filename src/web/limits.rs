//! What one request, player or address may take.

use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::problem::{Excess, Problem};
use super::viewer::Viewer;
use crate::game::PlayerId;

#[derive(Clone)]
pub struct Limits {
    pub form_bytes: usize,
    pub upload_bytes: usize,
    pub header_time: Duration,
    pub body_time: Duration,
    pub streams: u32,
    pub uploads: u32,
    /// Whether the limits below apply.
    pub per_client: bool,
    pub games_a_minute: NonZeroU32,
    pub streams_per_player: u32,
    pub streams_per_address: u32,
    pub studies_per_address: u32,
}

/// A limit on how often something happens for each key.
struct Rate<K: Hash + Eq + Clone>(DefaultKeyedRateLimiter<K>, Excess);

impl<K: Hash + Eq + Clone> Rate<K> {
    /// A minute's worth may come at once, and `reserve` times that after a quiet spell.
    fn new(a_minute: NonZeroU32, reserve: u32, excess: Excess) -> Self {
        let burst = a_minute.saturating_mul(NonZeroU32::new(reserve).unwrap_or(NonZeroU32::MIN));
        Self(RateLimiter::keyed(Quota::per_minute(a_minute).allow_burst(burst)), excess)
    }

    fn check(&self, key: &K) -> Result<(), Problem> {
        let refuse = |wait| Problem::TooMany(self.1, wait);
        self.0.check_key(key).map_err(|until| refuse(until.wait_time_from(self.0.clock().now())))
    }
}

/// A limit on how many things each key holds at once.
struct Count<K>(Arc<DashMap<K, u32>>, u32);

/// One of those things, given back when dropped.
pub struct Held<K: Hash + Eq>(Arc<DashMap<K, u32>>, K);

impl<K: Hash + Eq + Copy> Count<K> {
    fn new(limit: u32) -> Self {
        Self(Arc::default(), limit)
    }

    fn take(&self, key: K) -> Option<Held<K>> {
        let mut count = self.0.entry(key).or_default();
        (*count < self.1).then(|| {
            *count += 1;
            Held(Arc::clone(&self.0), key)
        })
    }
}

impl<K: Hash + Eq> Drop for Held<K> {
    fn drop(&mut self) {
        self.0.remove_if_mut(&self.1, |_, count| {
            *count -= 1;
            *count == 0
        });
    }
}

pub struct Guards {
    per_client: bool,
    games: Rate<IpAddr>,
    codes_by_address: Rate<IpAddr>,
    /// Keyed by the player, or by the address for a client that sends no cookies at all.
    codes_by_client: Rate<Result<PlayerId, IpAddr>>,
    streams: Count<()>,
    streams_by_player: Count<PlayerId>,
    streams_by_address: Count<IpAddr>,
    studies: Count<IpAddr>,
    uploads: Count<()>,
}

const SOON: Duration = Duration::from_secs(5);

impl Guards {
    pub fn new(limits: &Limits) -> Self {
        let each = |limit| if limits.per_client { limit } else { u32::MAX };
        Self {
            per_client: limits.per_client,
            games: Rate::new(limits.games_a_minute, 3, Excess::Games),
            codes_by_address: Rate::new(const { NonZeroU32::new(10).unwrap() }, 9, Excess::Codes),
            codes_by_client: Rate::new(NonZeroU32::MIN, 10, Excess::Codes),
            streams: Count::new(limits.streams),
            streams_by_player: Count::new(each(limits.streams_per_player)),
            streams_by_address: Count::new(each(limits.streams_per_address)),
            studies: Count::new(each(limits.studies_per_address)),
            uploads: Count::new(limits.uploads),
        }
    }

    /// Before anything that adds a game or a player to the store.
    pub fn new_game(&self, viewer: &Viewer) -> Result<(), Problem> {
        if self.per_client { self.games.check(&viewer.client.network) } else { Ok(()) }
    }

    pub fn code_guess(&self, viewer: &Viewer) -> Result<(), Problem> {
        if !self.per_client {
            return Ok(());
        }
        if viewer.player().is_some() || !viewer.cookies.any {
            self.codes_by_client.check(&viewer.player().ok_or(viewer.client.network))?;
        }
        self.codes_by_address.check(&viewer.client.network)
    }

    /// Before an event stream or a wait for a move, for as long as it lasts.
    pub fn stream(&self, viewer: &Viewer) -> Result<impl Send + Sync + use<>, Problem> {
        let too_many = || Problem::TooMany(Excess::Streams, SOON);
        let player = viewer
            .player()
            .map(|id| self.streams_by_player.take(id).ok_or_else(too_many))
            .transpose()?;
        let address = self.streams_by_address.take(viewer.client.network).ok_or_else(too_many)?;
        Ok((player, address, self.streams.take(()).ok_or(Problem::Crowded)?))
    }

    /// Before a review, an analysis or an import, for as long as it lasts.
    pub fn study(&self, viewer: &Viewer) -> Result<Held<IpAddr>, Problem> {
        self.studies.take(viewer.client.network).ok_or(Problem::TooMany(Excess::Studies, SOON))
    }

    /// Before an upload is read into memory, for as long as it is there.
    pub fn upload(&self) -> Result<Held<()>, Problem> {
        self.uploads.take(()).ok_or(Problem::Crowded)
    }

    pub fn open_streams(&self) -> u32 {
        self.streams.0.get(&()).map_or(0, |count| *count)
    }

    /// Forgets the clients that are back to a clean slate.
    pub fn tidy(&self) {
        self.games.0.retain_recent();
        self.codes_by_address.0.retain_recent();
        self.codes_by_client.0.retain_recent();
    }
}
