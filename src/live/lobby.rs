use std::cmp::Reverse;
use std::sync::Arc;

use super::{Live, LiveError, Presence, Seen};
use crate::game::{Game, GameId, Status};

/// The most invitations that the lobby shows.
const SHOWN: usize = 50;

impl Live {
    /// The listed invitations whose makers are still there, latest first.
    pub async fn lobby(self: &Arc<Self>) -> Result<Vec<Arc<Game>>, LiveError> {
        let mut games = Vec::new();
        for id in self.listed().await? {
            let Ok(slot) = self.slot(id).await else { continue };
            let (Ok(game), Ok(attendance)) = (slot.game(), self.attendance(&slot).await) else {
                continue;
            };
            if game
                .open_seat()
                .is_some_and(|open| attendance.seats[open.opponent()] == Presence::Here)
            {
                games.push(game);
            }
            if games.len() == SHOWN {
                break;
            }
        }
        Ok(games)
    }

    /// The listed invitations whose makers have been seen lately.
    async fn listed(&self) -> Result<Vec<GameId>, LiveError> {
        let lately = self.now().running - Seen::Poll.lasts();
        if self.store.is_shared() {
            return Ok(self.store.listed(lately).await?);
        }
        let games = self
            .slots
            .iter()
            .filter(|slot| slot.seen_after(lately))
            .filter_map(|slot| slot.game().ok());
        let mut listed: Vec<_> =
            games.filter(|game| game.status == Status::Waiting { listed: true }).collect();
        listed.sort_by_key(|game| Reverse(game.created));
        Ok(listed.iter().map(|game| game.id).collect())
    }
}
