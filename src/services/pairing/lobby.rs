//! What the lobby shows besides seeks.

use std::cmp::Reverse;
use std::sync::Arc;

use super::Pairing;
use crate::game::{Game, GameId, Status};
use crate::services::presence::LONGEST_SIGN;
use crate::services::{ServiceError, Whereabouts};

/// The most invitations that the lobby shows, and the most games.
const SHOWN: usize = 50;
const GAMES_SHOWN: usize = 12;

impl Pairing {
    /// The latest games from seeks and rated games, and then some of `others`, while they go on.
    pub async fn games_to_watch(
        &self,
        others: Vec<GameId>,
    ) -> Result<Vec<Arc<Game>>, ServiceError> {
        let room = GAMES_SHOWN - others.len().min(GAMES_SHOWN / 2);
        let mut ids = self.game_store.public_games(room as i64).await?;
        ids.extend(others.into_iter().filter(|id| !ids.contains(id)).collect::<Vec<_>>());
        let mut games = Vec::new();
        for id in ids.into_iter().take(GAMES_SHOWN) {
            games.extend(self.games.get(id).await);
        }
        Ok(games)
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
        if self.game_store.is_shared() {
            return Ok(self.game_store.listed(lately).await?);
        }
        let attended = self.presence.seen_after(lately).into_iter();
        let mut listed: Vec<_> = attended.filter_map(|id| self.games.peek(id)).collect();
        listed.retain(|game| game.status() == Status::Waiting { listed: true });
        listed.sort_by_key(|game| Reverse(game.created()));
        Ok(listed.iter().map(|game| game.id()).collect())
    }
}
