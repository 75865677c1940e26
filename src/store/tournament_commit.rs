//! The one way to change a tournament: together with the games that it starts and stops.

use std::collections::BTreeSet;
use std::sync::Arc;

use sqlx::{AnyConnection, AssertSqlSafe};

use super::batch::json;
use super::database::Dialect;
use super::game_row::{self, Row, Statement, change_one};
use super::notices::Subject;
use super::players::{self, Lock};
use super::pool::Failure;
use super::tournaments::Rows;
use super::{Commit, Store, StoreError, Touched, commit, results};
use crate::game::{Game, GameId, Order, TournamentId};
use crate::player::PlayerId;
use crate::time::{Moment, RunningTime};
use crate::tournament::{Finished, Status, Tournament};

/// A tournament's next revision and what must be true with it. All of it is stored, or none.
pub struct TournamentCommit {
    pub after: Arc<Tournament>,
    /// None for a new tournament.
    before: Option<Arc<Tournament>>,
    /// Those that `after` has taken in.
    results: Vec<Finished>,
    pub new_games: Vec<Game>,
    pub orders: Vec<(GameId, Order)>,
    now: Moment,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Committed {
    Stored,
    /// A game refused its order, and nothing was stored.
    GameRefused,
}

impl TournamentCommit {
    /// A conflict if the id is taken.
    pub fn create(tournament: Tournament, now: Moment) -> Self {
        let after = Arc::new(tournament);
        let results = vec![];
        let new_games = vec![];
        let orders = vec![];
        Self { after, before: None, results, new_games, orders, now }
    }

    /// A conflict unless `before` is the stored revision.
    pub fn update(
        before: Arc<Tournament>,
        after: Tournament,
        results: Vec<Finished>,
        now: Moment,
    ) -> Self {
        let new_games = after.new_games(&before, now);
        let orders = after.orders(&before);
        Self { after: Arc::new(after), before: Some(before), results, new_games, orders, now }
    }

    /// Those who enter, and those whose games it may start, stop or move.
    pub fn concerns(&self) -> Vec<PlayerId> {
        let mut players: BTreeSet<_> = self.new_games.iter().flat_map(Game::players).collect();
        let old = self.before.as_deref().map(Tournament::members).unwrap_or_default();
        players.extend(&self.after.members() - &old);
        if let Some(before) = self.before.as_deref().filter(|_| !self.orders.is_empty()) {
            let ordered = self.orders.iter().map(|&(game, _)| game).collect();
            players.extend(self.after.players_under_way(before, &ordered));
        }
        Vec::from_iter(players)
    }
}

impl Store {
    pub async fn commit_tournament(
        &self,
        commit: &TournamentCommit,
    ) -> Result<Committed, StoreError> {
        let before = commit.before.as_deref();
        let after = &*commit.after;
        let old_members = before.map(Tournament::members).unwrap_or_default();
        let mut given: BTreeSet<_> = &after.members() - &old_members;
        given.extend(commit.new_games.iter().flat_map(Game::players));
        let given = &Vec::from_iter(given);
        let storing = self.writes.transaction(|mut db| async move {
            if players::lock(&mut db, self.dialect, given, Lock::Share).await?.len() < given.len() {
                return Err(Failure::Conflict);
            }
            self.lock_tournament(&mut db, after.id()).await?;
            let Some(changes) = self.obey(&mut db, &commit.orders, commit.now).await? else {
                return Ok(Committed::GameRefused);
            };
            write(&mut db, self.dialect, before, after).await?;
            results::remove(&mut db, &commit.results).await?;
            game_row::insert(&mut db, self.dialect, &Vec::from_iter(&commit.new_games)).await?;
            for change in &changes {
                commit::write(&mut db, self.dialect, &[change]).await?;
            }
            let ordered: Vec<_> = commit.orders.iter().map(|&(game, _)| game).collect();
            self.announce(&mut db, Subject::Games, &ordered).await?;
            self.announce(&mut db, Subject::Agendas, &commit.concerns()).await?;
            self.announce(&mut db, Subject::Tournaments, &[after.id()]).await?;
            Ok(Committed::Stored)
        });
        storing.await
    }

    /// Deletes a tournament with all its games, and says whether there was one.
    pub async fn delete_tournament(&self, id: TournamentId) -> Result<bool, StoreError> {
        let deleting = self.writes.bulk_transaction(|mut db| async move {
            let query = sqlx::query_scalar("DELETE FROM tournaments WHERE id = $1 RETURNING state");
            let deleted: Vec<String> = query.bind(id.to_string()).fetch_all(&mut *db).await?;
            let games = deleted.first().and_then(|head| Tournament::stored_games(head));
            let games = games.unwrap_or_default();
            let sql = format!("DELETE FROM games WHERE id {}", self.dialect.in_list());
            sqlx::query(AssertSqlSafe(sql)).bind(json(&games)).execute(&mut *db).await?;
            self.announce(&mut db, Subject::Games, &games).await?;
            self.announce(&mut db, Subject::Tournaments, &[id]).await?;
            Ok(!deleted.is_empty())
        });
        deleting.await
    }

    /// Replaces each of a player's tournaments for which `rewrite` gives a revision.
    pub(super) async fn rewrite_tournaments(
        &self,
        db: &mut AnyConnection,
        player: PlayerId,
        rewrite: impl Fn(&Tournament) -> Option<Tournament>,
        touched: &Touched,
    ) -> Result<(), Failure> {
        let sql = format!(
            "SELECT id FROM tournaments
             WHERE id IN (SELECT tournament FROM members WHERE player = $1) ORDER BY id {}",
            self.dialect.locking("FOR NO KEY UPDATE")
        );
        let query = sqlx::query_scalar(AssertSqlSafe(sql)).bind(player.to_string());
        let ids: Vec<String> = query.fetch_all(&mut *db).await?;
        for id in ids {
            let Some(Ok(before)) = Rows::read(db, &id).await?.map(Rows::decode) else { continue };
            let Some(after) = rewrite(&before) else { continue };
            touched.tournaments.lock().insert(after.id());
            write(db, self.dialect, Some(&before), &after).await?;
            self.announce(db, Subject::Tournaments, &[after.id()]).await?;
        }
        Ok(())
    }

    async fn lock_tournament(&self, db: &mut AnyConnection, id: TournamentId) -> sqlx::Result<()> {
        let locking = self.dialect.locking("FOR NO KEY UPDATE");
        let sql = format!("SELECT id FROM tournaments WHERE id = $1 {locking}");
        sqlx::query(AssertSqlSafe(sql)).bind(id.to_string()).fetch_all(db).await.map(drop)
    }

    /// Locks the games, and gives what the orders make of them as they are now; or none if one refuses.
    async fn obey(
        &self,
        db: &mut AnyConnection,
        orders: &[(GameId, Order)],
        now: Moment,
    ) -> sqlx::Result<Option<Vec<Commit>>> {
        if orders.is_empty() {
            return Ok(Some(Vec::new()));
        }
        let sql = format!(
            "SELECT id, rev, state FROM games WHERE id {} ORDER BY id {}",
            self.dialect.in_list(),
            self.dialect.locking("FOR UPDATE")
        );
        let ids: Vec<_> = orders.iter().map(|&(game, _)| game).collect();
        let rows: Vec<Row> =
            sqlx::query_as(AssertSqlSafe(sql)).bind(json(&ids)).fetch_all(db).await?;
        let mut changes = Vec::new();
        for game in rows.iter().filter_map(|row| game_row::decode(row).ok()).map(Arc::new) {
            let mut latest = Arc::clone(&game);
            for (_, order) in orders.iter().filter(|&&(id, _)| id == game.id()) {
                let Ok(after) = latest.obey(order, now) else { return Ok(None) };
                if let Some(after) = after.map(Arc::new) {
                    changes.push(Commit::update(latest, Arc::clone(&after)));
                    latest = after;
                }
            }
        }
        Ok(Some(changes))
    }
}

/// The tournament's row, and those of its parts and members that have changed.
async fn write(
    db: &mut AnyConnection,
    dialect: Dialect,
    before: Option<&Tournament>,
    after: &Tournament,
) -> Result<(), Failure> {
    let insert = "INSERT INTO tournaments (id, rev, due_at, listed, finished, updated_at, state)
                  VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING";
    let update = "UPDATE tournaments SET rev = $2, due_at = $3, listed = $4, finished = $5,
                      updated_at = $6, state = $7
                  WHERE id = $1 AND rev = $8";
    let statement = match before {
        Some(before) => with_columns(update, after).bind(before.rev()),
        None => with_columns(insert, after),
    };
    change_one(db, statement).await?;
    write_parts(db, dialect, before, after).await?;
    let old = before.map(Tournament::members).unwrap_or_default();
    let new = after.members();
    for (sql, players) in [
        ("INSERT INTO members VALUES ($1, $2)", &new - &old),
        ("DELETE FROM members WHERE player = $1 AND tournament = $2", &old - &new),
    ] {
        for player in players {
            let query = sqlx::query(sql).bind(player.to_string()).bind(after.id().to_string());
            query.execute(&mut *db).await?;
        }
    }
    Ok(())
}

async fn write_parts(
    db: &mut AnyConnection,
    dialect: Dialect,
    before: Option<&Tournament>,
    after: &Tournament,
) -> sqlx::Result<()> {
    let id = after.id().to_string();
    for key in after.dropped_parts(before) {
        let sql = "DELETE FROM tournament_parts WHERE tournament = $1 AND list = $2 AND place = $3";
        sqlx::query(sql).bind(&id).bind(key.list).bind(key.place).execute(&mut *db).await?;
    }
    // Without a WHERE, SQLite takes the ON for a join's.
    let sql = format!(
        "INSERT INTO tournament_parts
         SELECT $2, value->>'list', CAST(value->>'place' AS BIGINT), value->>'items' FROM {} WHERE TRUE
         ON CONFLICT (tournament, list, place) DO UPDATE SET items = excluded.items",
        dialect.each_in_list()
    );
    let parts = json(&after.changed_parts(before));
    sqlx::query(AssertSqlSafe(sql)).bind(parts).bind(&id).execute(db).await.map(drop)
}

fn with_columns(sql: &'static str, tournament: &Tournament) -> Statement {
    sqlx::query(sql)
        .bind(tournament.id().to_string())
        .bind(tournament.rev())
        .bind(tournament.due().map(RunningTime::millis))
        .bind(i64::from(tournament.is_listed()))
        .bind(i64::from(tournament.status() == Status::Over))
        .bind(tournament.updated().millis())
        .bind(tournament.stored_head())
}
