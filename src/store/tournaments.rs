//! Finding tournaments.

use std::collections::HashMap;
use std::sync::Arc;

use sqlx::AssertSqlSafe;

use super::batch::{Batch, json};
use super::pool::Pool;
use super::{Store, StoreError};
use crate::game::{Rev, TournamentId};
use crate::player::PlayerId;
use crate::time::RunningTime;
use crate::tournament::Tournament;

/// Enough to tell whether a copy in memory is current.
#[derive(Clone, Copy)]
pub struct Head {
    pub rev: Rev,
    pub has_results: bool,
}

pub(super) fn decode(state: &str) -> Result<Tournament, StoreError> {
    let damaged = || StoreError::Unavailable("a stored tournament is damaged".into());
    Tournament::from_stored(state).ok_or_else(damaged)
}

impl Store {
    pub async fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let query = sqlx::query_scalar("SELECT state FROM tournaments WHERE id = $1");
            Ok::<Option<String>, _>(query.bind(id.to_string()).fetch_optional(&mut *db).await?)
        });
        reading.await?.as_deref().map(decode).transpose()
    }

    pub async fn tournament_head(&self, id: TournamentId) -> Result<Option<Head>, StoreError> {
        self.heads.ask(id).await
    }

    /// Those with something due at `now` or a result to take in, and when the next is due.
    pub async fn due_tournaments(
        &self,
        now: RunningTime,
    ) -> Result<(Vec<TournamentId>, Option<RunningTime>), StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let due = "SELECT id FROM tournaments WHERE due_at <= $1
                       UNION SELECT tournament FROM results LIMIT 1000";
            let due = sqlx::query_scalar(due).bind(now.millis()).fetch_all(&mut *db).await?;
            let next = sqlx::query_scalar("SELECT min(due_at) FROM tournaments WHERE due_at > $1");
            Ok::<(_, Option<i64>), _>((due, next.bind(now.millis()).fetch_one(&mut *db).await?))
        });
        let (due, next) = reading.await?;
        Ok((parsed(due), next.map(RunningTime::from_millis)))
    }

    /// The latest that are listed and not over.
    pub async fn listed_tournaments(&self) -> Result<Vec<TournamentId>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let sql = "SELECT id FROM tournaments WHERE listed = 1 AND finished = 0
                       ORDER BY updated_at DESC LIMIT 20";
            Ok(sqlx::query_scalar(sql).fetch_all(&mut *db).await?)
        });
        Ok(parsed(reading.await?))
    }

    /// The latest that a player is in or organises, the unfinished first.
    pub async fn tournaments_of(&self, player: PlayerId) -> Result<Vec<TournamentId>, StoreError> {
        let sql = "SELECT id FROM members JOIN tournaments ON id = tournament WHERE player = $1
                   ORDER BY finished, updated_at DESC LIMIT 60";
        let rows: Vec<(String,)> = self.rows_of(player, sql).await?;
        Ok(parsed(rows.into_iter().map(|row| row.0).collect()))
    }

    pub async fn unfinished_tournaments(&self, player: PlayerId) -> Result<i64, StoreError> {
        let sql = "SELECT count(*) FROM members JOIN tournaments ON id = tournament
                   WHERE player = $1 AND finished = 0";
        self.count(player, sql).await
    }
}

fn parsed(ids: Vec<String>) -> Vec<TournamentId> {
    ids.iter().filter_map(|id| id.parse().ok()).collect()
}

pub fn start_heads(pool: Arc<Pool>) -> Batch<TournamentId, Option<Head>> {
    let sql: Arc<str> = Arc::from(format!(
        "SELECT id, rev, (SELECT count(*) FROM results WHERE tournament = id)
         FROM tournaments WHERE id {}",
        pool.dialect.in_list()
    ));
    Batch::start(move |ids: Vec<TournamentId>| {
        let (pool, sql) = (Arc::clone(&pool), Arc::clone(&sql));
        async move {
            let (ids, sql) = (&ids, &sql);
            let reading = pool.read(|mut db| async move {
                let query = sqlx::query_as(AssertSqlSafe(Arc::clone(sql))).bind(json(ids));
                Ok::<Vec<(String, Rev, i64)>, _>(query.fetch_all(&mut *db).await?)
            });
            let head = |(id, rev, results)| (id, Head { rev, has_results: results > 0 });
            let heads: HashMap<_, _> = reading.await?.into_iter().map(head).collect();
            Ok(ids.iter().map(|id| heads.get(&id.to_string()).copied()).collect())
        }
    })
}
