//! Bringing players together: the lobby.

use std::cmp::Reverse;
use std::sync::Arc;

use super::presence::LONGEST_SIGN;
use super::{Games, Presence, ServiceError, Whereabouts};
use crate::game::{Game, GameId, Status};
use crate::runtime::Runtime;

/// The most invitations that the lobby shows.
const SHOWN: usize = 50;

pub struct Pairing {
    runtime: Runtime,
    games: Arc<Games>,
    presence: Arc<Presence>,
}

impl Pairing {
    pub(super) const fn new(runtime: Runtime, games: Arc<Games>, presence: Arc<Presence>) -> Self {
        Self { runtime, games, presence }
    }

    /// The listed invitations whose makers are still there, latest first.
    pub async fn lobby(&self) -> Result<Vec<Arc<Game>>, ServiceError> {
        let mut shown = Vec::new();
        for id in self.listed().await? {
            let Ok(game) = self.games.get(id).await else { continue };
            let Some(open) = game.open_seat() else { continue };
            if self.presence.attendance(&game).await?.seats[open.opponent()] == Whereabouts::Here {
                shown.push(game);
            }
            if shown.len() == SHOWN {
                break;
            }
        }
        Ok(shown)
    }

    /// The listed invitations whose makers have been seen lately.
    async fn listed(&self) -> Result<Vec<GameId>, ServiceError> {
        let lately = self.runtime.clock.now().running - LONGEST_SIGN;
        if self.runtime.store.is_shared() {
            return Ok(self.runtime.store.listed(lately).await?);
        }
        let attended = self.presence.seen_after(lately).into_iter();
        let mut listed: Vec<_> = attended.filter_map(|id| self.games.peek(id)).collect();
        listed.retain(|game| game.status() == Status::Waiting { listed: true });
        listed.sort_by_key(|game| Reverse(game.created()));
        Ok(listed.iter().map(|game| game.id()).collect())
    }
}
