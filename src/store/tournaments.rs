//! Finding tournaments.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use sqlx::AssertSqlSafe;

use super::StoreError;
use super::batch::{Batch, json};
use super::bus::Topic;
use super::connections::{Connections, store_part};
use super::game_row;
use super::pool::Db;
use super::results::{self, ResultRow};
use crate::game::{Rev, TournamentId};
use crate::player::PlayerId;
use crate::time::RunningTime;
use crate::tournament::{PartKey, StoredPart, Tournament};

/// Enough to tell whether a copy in memory is current.
#[derive(Clone, Copy)]
pub struct TournamentHead {
    pub rev: Rev,
    pub has_results: bool,
}

/// What the scheduler has to do for tournaments.
pub struct Due {
    /// Those with something due, or a result to take in.
    pub tournaments: BTreeSet<TournamentId>,
    pub damaged_results: Vec<ResultRow>,
    /// When the next is due.
    pub next: Option<RunningTime>,
}

/// The rows of one tournament.
pub(super) struct Rows {
    head: String,
    parts: Vec<StoredPart>,
}

impl Rows {
    /// One statement reads them all, so that they are of one revision.
    pub async fn read(db: &mut Db, id: &str) -> sqlx::Result<Option<Self>> {
        let sql = "SELECT list, place, items FROM tournament_parts WHERE tournament = $1
                   UNION ALL SELECT '', rev, state FROM tournaments WHERE id = $1";
        let rows = sqlx::query_as(sql).bind(id).fetch_all(db.sql()).await?;
        let part = |(list, place, items)| StoredPart { key: PartKey { list, place }, items };
        let mut parts: Vec<_> = rows.into_iter().map(part).collect();
        let head = parts.iter().position(|part| part.key.list.is_empty());
        let head = head.map(|index| parts.swap_remove(index).items);
        Ok(head.map(|head| Self { head, parts }))
    }

    pub fn decode(self) -> Result<Tournament, StoreError> {
        let damaged = || StoreError::Unavailable("a stored tournament is damaged".into());
        Tournament::from_stored(&self.head, self.parts).ok_or_else(damaged)
    }
}

store_part!(TournamentStore, heads: Batch<TournamentId, Option<TournamentHead>> = start_heads);

impl TournamentStore {
    pub async fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>, StoreError> {
        let reading = self
            .reads
            .read(|mut db| async move { Ok(Rows::read(&mut db, &id.to_string()).await?) });
        reading.await?.map(Rows::decode).transpose()
    }

    pub async fn tournament_head(
        &self,
        id: TournamentId,
    ) -> Result<Option<TournamentHead>, StoreError> {
        self.heads.ask(id).await
    }

    pub async fn due_tournaments(&self, now: RunningTime) -> Result<Due, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let timed =
                sqlx::query_scalar("SELECT id FROM tournaments WHERE due_at <= $1 LIMIT 1000");
            let timed = timed.bind(now.millis()).fetch_all(db.sql()).await?;
            let next = sqlx::query_scalar("SELECT min(due_at) FROM tournaments WHERE due_at > $1");
            let next: Option<i64> = next.bind(now.millis()).fetch_one(db.sql()).await?;
            let mut due = Due {
                tournaments: parsed(timed).into_iter().collect(),
                damaged_results: Vec::new(),
                next: next.map(RunningTime::from_millis),
            };
            for row in results::all(&mut db).await? {
                match row.decode() {
                    Some(result) => _ = due.tournaments.insert(result.tournament),
                    None => due.damaged_results.push(row),
                }
            }
            Ok(due)
        });
        reading.await
    }

    /// The latest that are listed and not over.
    pub async fn listed_tournaments(&self) -> Result<Vec<TournamentId>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let sql = "SELECT id FROM tournaments WHERE listed = 1 AND finished = 0
                       ORDER BY updated_at DESC LIMIT 20";
            Ok(sqlx::query_scalar(sql).fetch_all(db.sql()).await?)
        });
        Ok(parsed(reading.await?))
    }

    /// The latest that a player is in or organises, the unfinished first.
    pub async fn tournaments_of(&self, player: PlayerId) -> Result<Vec<TournamentId>, StoreError> {
        let sql = "SELECT id FROM members JOIN tournaments ON id = tournament WHERE player = $1
                   ORDER BY finished, updated_at DESC LIMIT 60";
        let rows: Vec<(String,)> = self.reads.rows_of(player, sql).await?;
        Ok(parsed(rows.into_iter().map(|row| row.0).collect()))
    }

    /// Deletes a tournament with all its games, and says whether there was one.
    pub async fn delete_tournament(&self, id: TournamentId) -> Result<bool, StoreError> {
        let deleting = self.writes.bulk_transaction(|mut db| async move {
            let query = sqlx::query_scalar("DELETE FROM tournaments WHERE id = $1 RETURNING state");
            let deleted: Vec<String> = query.bind(id.to_string()).fetch_all(db.sql()).await?;
            let games = deleted.first().and_then(|head| Tournament::stored_games(head));
            game_row::delete_all(
                &mut db,
                &Vec::from_iter(games.iter().flatten().map(ToString::to_string)),
            )
            .await?;
            db.note(Topic::Tournament(id));
            Ok(!deleted.is_empty())
        });
        deleting.await
    }

    pub async fn unfinished_tournaments(&self, player: PlayerId) -> Result<i64, StoreError> {
        let sql = "SELECT count(*) FROM members JOIN tournaments ON id = tournament
                   WHERE player = $1 AND finished = 0";
        self.reads.count(player, sql).await
    }
}

fn parsed(ids: Vec<String>) -> Vec<TournamentId> {
    ids.iter().filter_map(|id| id.parse().ok()).collect()
}

fn start_heads(connections: &Connections) -> Batch<TournamentId, Option<TournamentHead>> {
    let pool = Arc::clone(&connections.reads);
    let sql: Arc<str> = Arc::from(format!(
        "SELECT id, rev, (SELECT count(*) FROM results WHERE tournament = id)
         FROM tournaments WHERE id {}",
        pool.dialect.in_list()
    ));
    Batch::start(move |ids: Vec<TournamentId>| {
        let pool = Arc::clone(&pool);
        let sql = Arc::clone(&sql);
        async move {
            let ids = &ids;
            let sql = &sql;
            let reading = pool.read(|mut db| async move {
                let query = sqlx::query_as(AssertSqlSafe(Arc::clone(sql))).bind(json(ids));
                Ok::<Vec<(String, Rev, i64)>, _>(query.fetch_all(db.sql()).await?)
            });
            let head = |(id, rev, results)| (id, TournamentHead { rev, has_results: results > 0 });
            let heads: HashMap<_, _> = reading.await?.into_iter().map(head).collect();
            Ok(ids.iter().map(|id| heads.get(&id.to_string()).copied()).collect())
        }
    })
}
