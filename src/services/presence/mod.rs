//! Who is there: at the board of an online game, on the site, or in the lobby's list of bots.
//! A stream counts for as long as it holds its [`Attending`], and a request for a while after it.

mod bots;
mod seats;
mod visits;

use std::collections::HashMap;

use dashmap::DashMap;
use parking_lot::Mutex;
pub use seats::{Attendance, LONGEST_SIGN, Whereabouts};
use seats::{Seats, Sign};
use tokio::sync::Notify;
use visits::Visit;

use crate::game::GameId;
use crate::player::PlayerId;
use crate::rules::Color;
use crate::runtime::Runtime;
use crate::store::{ProfileStore, SightingStore, Store};

pub struct Presence {
    runtime: Runtime,
    store: SightingStore,
    profiles: ProfileStore,
    games: DashMap<GameId, Seats>,
    visits: DashMap<PlayerId, Visit>,
    /// Signs that have yet to be stored.
    outbox: Mutex<HashMap<(GameId, Color), Sign>>,
    outbox_filled: Notify,
}

impl Presence {
    pub(super) fn new(runtime: &Runtime, store: &Store) -> Self {
        Self {
            runtime: runtime.clone(),
            store: store.sightings.clone(),
            profiles: store.profiles.clone(),
            games: DashMap::new(),
            visits: DashMap::new(),
            outbox: Mutex::default(),
            outbox_filled: Notify::new(),
        }
    }
}

/// Counts somebody as there for as long as it lives.
pub struct Attending(Box<dyn Fn() + Send + Sync>);

impl Attending {
    fn until_dropped(leave: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Box::new(leave))
    }
}

impl Drop for Attending {
    fn drop(&mut self) {
        (self.0)();
    }
}
