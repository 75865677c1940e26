//! Keeping the database's size in bounds.

use super::{Store, StoreError, players};
use crate::game::{Millis, Moment};

impl Store {
    /// The bytes that the data takes.
    pub async fn size(&self) -> Result<i64, StoreError> {
        let sql = if self.is_shared() {
            "SELECT pg_total_relation_size('games') + pg_total_relation_size('players') + pg_total_relation_size('devices')"
        } else {
            "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        };
        Ok(sqlx::query_scalar(sql).fetch_one(&self.reads).await?)
    }

    /// Deletes some of the games, brief or not, that last changed more than `days` before the wall
    /// time `now`, and the players that this leaves with nothing of their own. A game whose
    /// clock is running stays. Returns how many went: call it until that is 0.
    pub async fn expire(&self, brief: bool, days: u32, now: Millis) -> Result<usize, StoreError> {
        let mut db = self.writes.begin().await?;
        let query = sqlx::query_as(
            "DELETE FROM games WHERE updated_day < $2 AND id IN (
                 SELECT id FROM games WHERE brief = $1 AND updated_day < $2 AND due_at IS NULL LIMIT 100
             ) RETURNING black, white",
        );
        let first_day_kept = Moment::day(now) - i64::from(days);
        let seats: Vec<(Option<String>, Option<String>)> =
            query.bind(i64::from(brief)).bind(first_day_kept).fetch_all(&mut *db).await?;
        let seated: Vec<String> =
            seats.iter().flat_map(|(black, white)| [black, white]).flatten().cloned().collect();
        for player in &seated {
            let remains = sqlx::query(
                "SELECT 1 FROM games WHERE black = $1 UNION ALL SELECT 1 FROM games WHERE white = $1
                 UNION ALL SELECT 1 FROM records WHERE player = $1
                 UNION ALL SELECT 1 FROM players WHERE id = $1 AND name IS NOT NULL
                 UNION ALL SELECT 1 FROM devices WHERE player = $1 GROUP BY player HAVING count(*) > 1 LIMIT 1",
            );
            if remains.bind(player).fetch_optional(&mut *db).await?.is_none() {
                players::erase(&mut db, player).await?;
            }
        }
        db.commit().await?;
        Ok(seats.len())
    }

    /// Deletes codes that have run out, and sightings more than a day old.
    pub async fn tidy(&self, now: Moment) -> Result<(), StoreError> {
        sqlx::query("DELETE FROM codes WHERE expires_at <= $1")
            .bind(now.wall)
            .execute(&self.writes)
            .await?;
        let old = sqlx::query("DELETE FROM sightings WHERE seen_at < $1 - 86400000");
        old.bind(now.running).execute(&self.writes).await?;
        Ok(())
    }
}
