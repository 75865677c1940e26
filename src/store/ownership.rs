//! Changes to everything that a player owns.

use std::collections::BTreeSet;
use std::sync::Arc;

use parking_lot::Mutex;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::game_row::{self, Row};
use super::notices::Subject;
use super::players::{self, Lock};
use super::pool::{Db, Failure};
use super::{Commit, NewDevice, Store, StoreError, accounts, codes, commit, devices, tables};
use crate::game::{Game, GameId, TournamentId};
use crate::player::{Code, PlayerId, Token};
use crate::time::Moment;
use crate::tournament::Tournament;

/// Rows that Forget me takes in one transaction, which on SQLite holds up every move.
const STEP: usize = 100;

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
    /// tournaments. What they have much of goes first, a little at a time, so after a failure some of
    /// it may be gone. The player is there until the end, to ask again.
    pub async fn forget(
        &self,
        player: PlayerId,
        now: Moment,
        touched: &Touched,
    ) -> Result<(), StoreError> {
        touched.players.lock().insert(player);
        let leave_game =
            |game: &Game| game.expire(now).as_ref().unwrap_or(game).without(player, now);
        let mut has_begun = false;
        let failed =
            |error: StoreError, has_begun| if has_begun { error.in_doubt() } else { error };
        while self
            .forget_some(player, leave_game, touched)
            .await
            .map_err(|it| failed(it, has_begun))?
        {
            has_begun = true;
        }
        let forgetting = self.writes.bulk_transaction(|mut db| async move {
            players::lock(&mut db, self.dialect, &[player], Lock::Exclusive).await?;
            let leave = |tournament: &Tournament| tournament.without(player, now);
            self.rewrite_tournaments(&mut db, player, leave, touched).await?;
            self.rewrite_games(&mut db, player, leave_game, touched).await?;
            Ok(erase(&mut db, player).await?)
        });
        forgetting.await.map_err(|error| failed(error, has_begun))
    }

    /// Takes a step's worth from anything of which a player has that much. False if there is none.
    async fn forget_some(
        &self,
        player: PlayerId,
        leave: impl Fn(&Game) -> Option<Game> + Copy + Send + Sync,
        touched: &Touched,
    ) -> Result<bool, StoreError> {
        let forgetting = self.writes.transaction(|mut db| async move {
            players::lock(&mut db, self.dialect, &[player], Lock::Exclusive).await?;
            for (table, owned) in tables::owned() {
                let Some(key) = owned.many else { continue };
                let sql = format!(
                    "DELETE FROM {table} WHERE player = $1 AND {key} <
                         (SELECT {key} FROM {table} WHERE player = $1 ORDER BY {key} LIMIT 1 OFFSET {STEP})"
                );
                let query = sqlx::query(AssertSqlSafe(sql)).bind(player.to_string());
                if query.execute(&mut *db).await?.rows_affected() > 0 {
                    return Ok(true);
                }
            }
            let sql = format!(
                "SELECT id, rev, state FROM games WHERE id IN (
                     SELECT id FROM games WHERE black = $1 AND finished = 1
                     UNION ALL SELECT id FROM games WHERE white = $1 AND finished = 1 LIMIT {STEP}
                 ) ORDER BY id {}",
                self.dialect.locking("FOR UPDATE")
            );
            let query = sqlx::query_as(AssertSqlSafe(sql)).bind(player.to_string());
            let rows: Vec<Row> = query.fetch_all(&mut *db).await?;
            if rows.len() < STEP {
                return Ok(false);
            }
            self.rewrite_rows(&mut db, player, &rows, leave, touched).await.map(|()| true)
        });
        forgetting.await
    }

    /// Uses up a code to give a device, with all that its player owns, to whoever issued the code,
    /// and gives the device's token from now on. None if the code is wrong, old, used by another
    /// device or the device's own.
    ///
    /// If the issuer has an account, this is a sign-in: the token changes, and the player's other
    /// devices do not follow. `presented` is the token that a second tap would come with too.
    pub async fn join_device(
        &self,
        code: &Code,
        presented: Token,
        device: &NewDevice,
        now: Moment,
        touched: &Touched,
    ) -> Result<Option<Token>, StoreError> {
        let joining = |db| self.join_in(db, code, presented, device, now, touched);
        self.writes.bulk_transaction(joining).await
    }

    async fn join_in(
        &self,
        mut db: Db,
        code: &Code,
        presented: Token,
        device: &NewDevice,
        now: Moment,
        touched: &Touched,
    ) -> Result<Option<Token>, Failure> {
        let code_hash = code.hash();
        let used_hash = code.hash_once_used(presented);
        let issuer = codes::issuer(&mut db, &code_hash, now.wall).await?;
        let from = players::owner_of_device(&mut db, &device.token.hash()).await?;
        let Some(into) = issuer.filter(|_| issuer != from) else {
            // A second tap finds the work of the first.
            let Some(into) = codes::issuer(&mut db, &used_hash, now.wall).await? else {
                return Ok(None);
            };
            let signs_in = has_account(&mut db, into).await?;
            return Ok(Some(if signs_in { presented.after(code) } else { device.token }));
        };
        let players: Vec<_> = from.into_iter().chain([into]).collect();
        let locked = players::lock(&mut db, self.dialect, &players, Lock::Exclusive).await?;
        if locked.len() < players.len() {
            return Err(Failure::Conflict);
        }
        let signs_in = has_account(&mut db, into).await?;
        if let Some(from) = from
            && has_account(&mut db, from).await?
        {
            return Ok(None);
        }
        touched.players.lock().extend(players);
        codes::use_up(&mut db, &code_hash, &used_hash).await?;
        if let Some(from) = from {
            if signs_in {
                devices::end_all(&mut db, from, None).await?;
            }
            self.merge(&mut db, from, into, now, touched).await?;
        }
        if !signs_in {
            players::insert_device(&mut db, &device.token.hash(), into, now.wall).await?;
            return Ok(Some(device.token));
        }
        let signed_in =
            NewDevice { token: presented.after(code), label: device.label.clone(), ..*device };
        devices::add(&mut db, into, &signed_in).await?;
        Ok(Some(signed_in.token))
    }

    /// Gives all that a guest owns to another player, and erases the guest. Both must be locked.
    pub(super) async fn merge(
        &self,
        db: &mut AnyConnection,
        from: PlayerId,
        into: PlayerId,
        now: Moment,
        touched: &Touched,
    ) -> Result<(), Failure> {
        touched.players.lock().extend([from, into]);
        let reassign = |tournament: &Tournament| tournament.reassign(from, into, now);
        self.rewrite_tournaments(db, from, reassign, touched).await?;
        let reassign = |game: &Game| Some(game.reassign(from, into, now));
        self.rewrite_games(db, from, reassign, touched).await?;
        super::library::fold(db, from, into, now.running).await?;
        super::puzzles::join_ratings(db, from, into).await?;
        for &merge in tables::owned().flat_map(|(_, owned)| owned.merge) {
            sqlx::query(merge)
                .bind(from.to_string())
                .bind(into.to_string())
                .execute(&mut *db)
                .await?;
        }
        for (table, most) in tables::MOST_WHEN_JOINED {
            let sql = AssertSqlSafe(format!("SELECT count(*) FROM {table} WHERE player = $1"));
            let query = sqlx::query_scalar::<_, i64>(sql).bind(into.to_string());
            if query.fetch_one(&mut *db).await? as usize > most {
                return Err(Failure::TooMuch);
            }
        }
        for bounded in tables::BOUNDED {
            bounded.trim(db, into).await?;
        }
        Ok(erase(db, from).await?)
    }

    /// Replaces each of a player's games, or deletes it where `rewrite` gives none.
    pub(super) async fn rewrite_games(
        &self,
        db: &mut AnyConnection,
        player: PlayerId,
        rewrite: impl Fn(&Game) -> Option<Game>,
        touched: &Touched,
    ) -> Result<(), Failure> {
        let sql = format!(
            "SELECT id, rev, state FROM games WHERE black = $1 OR white = $1 OR challenged = $1
             ORDER BY id {}",
            self.dialect.locking("FOR UPDATE")
        );
        let query = sqlx::query_as(AssertSqlSafe(sql)).bind(player.to_string());
        let rows: Vec<Row> = query.fetch_all(&mut *db).await?;
        self.rewrite_rows(db, player, &rows, rewrite, touched).await
    }

    async fn rewrite_rows(
        &self,
        db: &mut AnyConnection,
        player: PlayerId,
        rows: &[Row],
        rewrite: impl Fn(&Game) -> Option<Game>,
        touched: &Touched,
    ) -> Result<(), Failure> {
        let mut concerned = BTreeSet::from([player]);
        let mut changes = Vec::new();
        for row @ (id, rev, _) in rows {
            // A damaged game can be neither shown nor rewritten, and may hold their name.
            let game = game_row::decode(row).inspect_err(|error| tracing::error!("{error}"));
            let Ok(game) = game.map(Arc::new) else {
                game_row::delete(db, id, *rev).await?;
                continue;
            };
            let change = match rewrite(&game) {
                Some(after) => Commit::update(game, Arc::new(after)),
                None => Commit::delete(game),
            };
            concerned.extend(change.concerns());
            changes.push(change);
        }
        commit::write(db, self.dialect, &Vec::from_iter(&changes)).await?;
        let ids: Vec<GameId> = rows.iter().filter_map(|(id, ..)| id.parse().ok()).collect();
        touched.games.lock().extend(&ids);
        touched.players.lock().extend(&concerned);
        self.announce(db, Subject::Agendas, &Vec::from_iter(concerned)).await?;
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

async fn has_account(db: &mut AnyConnection, player: PlayerId) -> sqlx::Result<bool> {
    Ok(accounts::find(db, "player", player.to_string()).await?.is_some())
}
