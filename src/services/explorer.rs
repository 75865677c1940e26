//! What was played from a position: in the host's archive, or in a player's own games.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use super::ServiceError;
use crate::archive::{self, Archive, Explored, GameFilter, Listed};
use crate::game::{Game, GameId, Role};
use crate::player::PlayerId;
use crate::rules::{Line, Position};
use crate::runtime::{Asker, Runtime};
use crate::store::{GameStore, LibraryStore, Store};
use crate::training::{Saved, Selection};

/// How many of the latest games that somebody played here count as theirs.
const PLAYED: i64 = 1000;

pub struct Explorer {
    runtime: Runtime,
    game_store: GameStore,
    library_store: LibraryStore,
    archive: Option<Arc<Archive>>,
}

/// Where one of a player's own games is kept.
#[derive(Clone, Copy)]
pub enum Home {
    Played(GameId),
    Saved(GameId),
}

impl Explorer {
    pub(super) fn new(runtime: &Runtime, store: &Store, archive: Option<Arc<Archive>>) -> Self {
        Self {
            runtime: runtime.clone(),
            game_store: store.games.clone(),
            library_store: store.library.clone(),
            archive,
        }
    }

    pub fn archive(&self) -> Option<&Archive> {
        self.archive.as_deref()
    }

    /// With no archive, there are no games.
    pub async fn in_archive(
        &self,
        line: Line,
        filter: GameFilter,
    ) -> Result<Explored, ServiceError> {
        let Some(archive) = self.archive.clone() else { return Ok(Explored::default()) };
        let found = tokio::task::spawn_blocking(move || archive.explore(&line, &filter)).await?;
        found
            .inspect_err(|error| tracing::error!("the archive cannot be read: {error}"))
            .or(Err(ServiceError::Archive))
    }

    /// In a player's library and the games that they finished here. Also gives where each of the
    /// latest games is.
    pub async fn in_own_games(
        &self,
        player: PlayerId,
        position: Position,
        filter: GameFilter,
        asker: Asker,
    ) -> Result<(Explored, Vec<Home>), ServiceError> {
        let turn = self.runtime.queue.turn_to_read(asker).await;
        let played = self.game_store.games_of(player, 0, PLAYED).await?.games;
        let saved =
            self.library_store.saved_games(player, &Selection::default(), 0, Saved::MOST).await?;
        let exploring = turn.run(move |_| {
            let (homes, games) = together(player, &played, saved);
            let explored = archive::explore_list(&games, &position, &filter);
            let homes = explored.latest.iter().map(|game| homes[game.number]).collect();
            (explored, homes)
        });
        Ok(exploring.await?)
    }
}

/// The latest first. A game that was played here and also saved counts once.
fn together(player: PlayerId, played: &[Game], saved: Vec<Saved>) -> (Vec<Home>, Vec<Listed>) {
    let played = || played.iter().filter(|game| game.result().is_some());
    let known: HashSet<_> =
        played().map(|game| (game.line().clone(), game.to_record().date)).collect();
    let own = played().map(|game| {
        let side = if let Role::Plays(side) = game.role(Some(player)) { Some(side) } else { None };
        (Home::Played(game.id()), Listed { record: game.to_record(), side })
    });
    let saved =
        saved.into_iter().filter(|it| !known.contains(&(it.record.line.clone(), it.record.date)));
    let saved = saved.map(|it| (Home::Saved(it.id), Listed { record: it.record, side: it.side }));
    let mut all: Vec<_> = own.chain(saved).collect();
    all.sort_by_key(|(_, game)| Reverse(game.record.date));
    all.into_iter().unzip()
}
