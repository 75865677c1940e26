//! Who is on the site, as far as this node has seen.

use std::sync::Arc;

use dashmap::DashMap;

use crate::player::PlayerId;
use crate::runtime::Clock;
use crate::seek::LIVE_FOR;
use crate::time::RunningTime;

#[derive(Clone, Copy, Default)]
struct Visit {
    streams: u32,
    last: RunningTime,
}

pub struct Visits {
    clock: Arc<Clock>,
    players: DashMap<PlayerId, Visit>,
}

/// Counts a player as on the site for as long as it lives.
pub struct Visiting(Arc<Visits>, PlayerId);

impl Visit {
    fn until(self, now: RunningTime) -> RunningTime {
        (if self.streams > 0 { now } else { self.last }) + LIVE_FOR
    }
}

impl Visits {
    pub(super) fn new(clock: Arc<Clock>) -> Arc<Self> {
        Arc::new(Self { clock, players: DashMap::new() })
    }

    pub fn note_request(&self, player: PlayerId) {
        self.players.entry(player).or_default().last = self.clock.now().running;
    }

    pub fn note_stream(self: &Arc<Self>, player: PlayerId) -> Visiting {
        self.players.entry(player).or_default().streams += 1;
        Visiting(Arc::clone(self), player)
    }

    /// Until when they count as on the site, if they do now.
    pub(super) fn until(&self, player: PlayerId, now: RunningTime) -> Option<RunningTime> {
        Some(self.players.get(&player)?.until(now)).filter(|&until| now < until)
    }

    pub(super) fn has_more_than_two(&self, now: RunningTime) -> bool {
        self.players.iter().filter(|visit| now < visit.until(now)).nth(2).is_some()
    }

    pub(super) fn forget_those_gone(&self, now: RunningTime) {
        self.players.retain(|_, visit| now < visit.until(now));
    }
}

impl Drop for Visiting {
    fn drop(&mut self) {
        if let Some(mut visit) = self.0.players.get_mut(&self.1) {
            *visit = Visit { streams: visit.streams - 1, last: self.0.clock.now().running };
        }
    }
}
