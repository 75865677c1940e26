//! Changes to everything that a player owns. Each is one transaction.

use std::collections::BTreeSet;
use std::sync::Arc;

use parking_lot::Mutex;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::game_row::{self, Row};
use super::notices::Subject;
use super::players::{self, Lock};
use super::pool::{Db, Failure};
use super::{Commit, Store, StoreError, codes, commit, tables};
use crate::game::{Game, GameId, TournamentId};
use crate::player::{Code, PlayerId, Token};
use crate::time::Moment;
use crate::tournament::Tournament;

/// What a change touched in any of its tries, whether or not that is known to have been stored.
/// Anything kept of it in memory must be read again.
#[derive(Debug, Default)]
pub struct Touched {
    pub players: Mutex<BTreeSet<PlayerId>>,
    pub games: Mutex<BTreeSet<GameId>>,
    pub tournaments: Mutex<BTreeSet<TournamentId>>,
}

impl Store {
    /// Deletes a player with all that is theirs alone, and takes them out of shared games and
    /// tournaments.
    pub async fn forget(
        &self,
        player: PlayerId,
        now: Moment,
        touched: &Touched,
    ) -> Result<(), StoreError> {
        touched.players.lock().insert(player);
        let forgetting = self.writes.bulk_transaction(|mut db| async move {
            players::lock(&mut db, self.dialect, &[player], Lock::Exclusive).await?;
            let leave = |tournament: &Tournament| tournament.without(player, now);
            self.rewrite_tournaments(&mut db, player, leave, touched).await?;
            let leave =
                |game: &Game| game.expire(now).as_ref().unwrap_or(game).without(player, now);
            self.rewrite_games(&mut db, player, leave, touched).await?;
            Ok(erase(&mut db, player).await?)
        });
        forgetting.await
    }

    /// Uses up a code to give a device, with all that its player owns, to whoever issued the code.
    /// False if the code is wrong, old, used by another device or the device's own.
    pub async fn join_device(
        &self,
        code: &Code,
        device: Token,
        now: Moment,
        touched: &Touched,
    ) -> Result<bool, StoreError> {
        self.writes.bulk_transaction(|db| self.join_in(db, code, device, now, touched)).await
    }

    async fn join_in(
        &self,
        mut db: Db,
        code: &Code,
        device: Token,
        now: Moment,
        touched: &Touched,
    ) -> Result<bool, Failure> {
        let (code_hash, used_hash) = (code.hash(), code.hash_once_used(device));
        let issuer = codes::issuer(&mut db, &code_hash, now.wall).await?;
        let from = players::owner_of_device(&mut db, &device.hash()).await?;
        let Some(into) = issuer.filter(|_| issuer != from) else {
            // A second tap finds the work of the first.
            return Ok(codes::issuer(&mut db, &used_hash, now.wall).await?.is_some());
        };
        let players: Vec<_> = from.into_iter().chain([into]).collect();
        let locked = players::lock(&mut db, self.dialect, &players, Lock::Exclusive).await?;
        if locked.len() < players.len() {
            return Err(Failure::Conflict);
        }
        touched.players.lock().extend(players);
        codes::use_up(&mut db, &code_hash, &used_hash).await?;
        let Some(from) = from else {
            players::insert_device(&mut db, &device.hash(), into, now.wall).await?;
            return Ok(true);
        };
        let reassign = |tournament: &Tournament| tournament.reassign(from, into, now);
        self.rewrite_tournaments(&mut db, from, reassign, touched).await?;
        let reassign = |game: &Game| Some(game.reassign(from, into, now));
        self.rewrite_games(&mut db, from, reassign, touched).await?;
        for merge in tables::owned().filter_map(|(_, owned)| owned.merge) {
            sqlx::query(merge)
                .bind(from.to_string())
                .bind(into.to_string())
                .execute(&mut *db)
                .await?;
        }
        for bounded in tables::BOUNDED {
            bounded.trim(&mut db, into).await?;
        }
        erase(&mut db, from).await?;
        Ok(true)
    }

    /// Replaces each of a player's games, or deletes it where `rewrite` gives none.
    async fn rewrite_games(
        &self,
        db: &mut AnyConnection,
        player: PlayerId,
        rewrite: impl Fn(&Game) -> Option<Game>,
        touched: &Touched,
    ) -> Result<(), Failure> {
        let sql = format!(
            "SELECT id, rev, state FROM games WHERE black = $1 OR white = $1 ORDER BY id {}",
            self.dialect.locking("FOR UPDATE")
        );
        let query = sqlx::query_as(AssertSqlSafe(sql)).bind(player.to_string());
        let rows: Vec<Row> = query.fetch_all(&mut *db).await?;
        for row @ (id, rev, _) in &rows {
            // A damaged game can be neither shown nor rewritten, and may hold their name.
            let game = game_row::decode(row).inspect_err(|error| tracing::error!("{error}"));
            touched.players.lock().extend(game.iter().flat_map(Game::players));
            let Ok(game) = game.map(Arc::new) else {
                game_row::delete(db, id, *rev).await?;
                continue;
            };
            let change = match rewrite(&game) {
                Some(after) => Commit::update(game, Arc::new(after)),
                None => Commit::delete(game),
            };
            commit::write(db, self.dialect, &change).await?;
        }
        let ids: Vec<GameId> = rows.iter().filter_map(|(id, ..)| id.parse().ok()).collect();
        touched.games.lock().extend(&ids);
        Ok(self.announce(db, Subject::Games, &ids).await?)
    }
}

/// Deletes a player and every row that is theirs alone, other than games.
pub async fn erase(db: &mut AnyConnection, player: PlayerId) -> sqlx::Result<()> {
    for (table, owned) in tables::owned() {
        let sql = format!("DELETE FROM {table} WHERE {} = $1", owned.column);
        sqlx::query(AssertSqlSafe(sql)).bind(player.to_string()).execute(&mut *db).await?;
    }
    Ok(())
}
