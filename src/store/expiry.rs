//! Keeping the database's size in bounds.

use sqlx::{AnyConnection, AssertSqlSafe};

use super::batch::json;
use super::database::Dialect;
use super::players::{self, Lock};
use super::tables::{Owned, Owner, TABLES};
use super::{Store, StoreError, ownership};
use crate::player::PlayerId;
use crate::time::{DAY, Moment, WallTime};

/// Rows looked at in one transaction, which on SQLite holds up every move.
const STEP: usize = 100;

impl Store {
    /// The bytes that the data takes.
    pub async fn size(&self) -> Result<i64, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let query = match self.dialect {
                Dialect::Sqlite => sqlx::query_scalar(
                    "SELECT (page_count - freelist_count) * page_size
                     FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
                ),
                Dialect::Postgres => sqlx::query_scalar(
                    "SELECT sum(pg_total_relation_size(name::regclass))::bigint
                     FROM json_array_elements_text($1::json) AS name",
                )
                .bind(json(&TABLES.iter().map(|table| table.name).collect::<Vec<_>>())),
            };
            Ok(query.fetch_one(&mut *db).await?)
        });
        reading.await
    }

    /// Deletes some of the games, brief or not, that last changed more than `days` before `now`. A
    /// game whose clock is running stays. Returns how many went: call it until that is 0.
    pub async fn expire_games(
        &self,
        brief: bool,
        days: u32,
        now: WallTime,
    ) -> Result<u64, StoreError> {
        let deleting = self.writes.write(|mut db| async move {
            let sql = format!(
                "DELETE FROM games WHERE id IN (
                     SELECT id FROM games WHERE brief = $1 AND updated_day < $2 AND due_at IS NULL
                     LIMIT {STEP} {})",
                self.dialect.locking("FOR UPDATE SKIP LOCKED")
            );
            let first_day_kept = now.day() - i64::from(days);
            let query = sqlx::query(AssertSqlSafe(sql)).bind(i64::from(brief)).bind(first_day_kept);
            Ok(query.execute(&mut *db).await?.rows_affected())
        });
        deleting.await
    }

    /// As [`Self::expire_games`], for tournaments. A brief one never had two players.
    pub async fn expire_tournaments(
        &self,
        brief: bool,
        days: u32,
        now: WallTime,
    ) -> Result<u64, StoreError> {
        let deleting = self.writes.write(|mut db| async move {
            let sql = format!(
                "DELETE FROM tournaments WHERE id IN (
                     SELECT id FROM tournaments WHERE brief = $1 AND updated_at < $2 AND due_at IS NULL
                     LIMIT 10 {})",
                self.dialect.locking("FOR UPDATE SKIP LOCKED")
            );
            let query = sqlx::query(AssertSqlSafe(sql)).bind(i64::from(brief));
            Ok(query.bind((now - DAY * days).millis()).execute(&mut *db).await?.rows_affected())
        });
        deleting.await
    }

    /// Looks at some of the players whose ids come after `after`, and erases those who have nothing
    /// of their own, or only progress from before `kept_since`, and came before `new_since`.
    /// Gives the erased, and where to go on, if anywhere.
    pub async fn expire_players(
        &self,
        after: Option<PlayerId>,
        new_since: WallTime,
        kept_since: WallTime,
    ) -> Result<(Vec<PlayerId>, Option<PlayerId>), StoreError> {
        let looking = self.reads.read(|mut db| async move {
            let query =
                sqlx::query_scalar("SELECT id FROM players WHERE id > $1 ORDER BY id LIMIT $2");
            let after = after.map(|id| id.to_string()).unwrap_or_default();
            let ids: Vec<String> = query.bind(after).bind(STEP as i64).fetch_all(&mut *db).await?;
            let ids: Vec<PlayerId> = ids.iter().filter_map(|id| id.parse().ok()).collect();
            let unused = self.unused(&mut db, &ids, new_since, kept_since).await?;
            Ok((unused, ids.get(STEP - 1).copied()))
        });
        let (candidates, next) = looking.await?;
        if candidates.is_empty() {
            return Ok((candidates, next));
        }
        let candidates = &candidates;
        let erasing = self.writes.transaction(|mut db| async move {
            players::lock(&mut db, self.dialect, candidates, Lock::Exclusive).await?;
            let unused = self.unused(&mut db, candidates, new_since, kept_since).await?;
            for &player in &unused {
                ownership::erase(&mut db, player).await?;
            }
            Ok(unused)
        });
        Ok((erasing.await?, next))
    }

    /// Those of `players` whom no table gives a reason to keep.
    async fn unused(
        &self,
        db: &mut AnyConnection,
        players: &[PlayerId],
        new_since: WallTime,
        kept_since: WallTime,
    ) -> sqlx::Result<Vec<PlayerId>> {
        let mut sql = format!("SELECT id FROM players AS it WHERE id {}", self.dialect.in_list());
        for table in TABLES {
            let name = table.name;
            sql += &match &table.owner {
                Owner::Nobody => continue,
                Owner::Seats => format!(
                    " AND NOT EXISTS (SELECT 1 FROM {name} WHERE black = it.id)
                      AND NOT EXISTS (SELECT 1 FROM {name} WHERE white = it.id)"
                ),
                Owner::Player(Owned { keeps: None, .. }) => continue,
                Owner::Player(Owned { keeps: Some(keeps), column, .. }) => {
                    format!(" AND (SELECT {keeps} FROM {name} WHERE {column} = it.id) IS NOT TRUE")
                }
            };
        }
        let query = sqlx::query_scalar(AssertSqlSafe(sql)).bind(json(players));
        let unused: Vec<String> =
            query.bind(new_since.millis()).bind(kept_since.millis()).fetch_all(db).await?;
        Ok(unused.iter().filter_map(|id| id.parse().ok()).collect())
    }

    /// Deletes codes that have run out, sightings more than a day old, and requests for a review
    /// that the engine has had no time for in a week.
    pub async fn expire_short_lived(&self, now: Moment) -> Result<(), StoreError> {
        for (sql, time) in [
            ("DELETE FROM codes WHERE expires_at <= $1", now.wall.millis()),
            ("DELETE FROM sightings WHERE seen_at < $1", (now.running - DAY).millis()),
            ("DELETE FROM reviews WHERE due_at < $1", (now.running - DAY * 7).millis()),
        ] {
            let deleting = self.writes.write(|mut db| async move {
                Ok(sqlx::query(sql).bind(time).execute(&mut *db).await?)
            });
            deleting.await?;
        }
        Ok(())
    }
}
