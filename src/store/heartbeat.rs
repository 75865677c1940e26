//! The one row that all servers of a database share.

use std::time::Duration;

use super::StoreError;
use super::connections::store_part;
use super::database::Dialect;
use crate::time::WallTime;

/// A sign that a move could be stored.
#[derive(Clone, Copy, Debug, Default)]
pub struct Beat {
    pub at: WallTime,
    /// When the next one is promised.
    pub next_by: WallTime,
    /// All the time until now in which no move could be stored.
    pub downtime: Duration,
}

/// A node that is late must not take back another's promise, hence `$4` on a shared database.
macro_rules! beat {
    () => {
        "UPDATE server SET
             beat_at = CASE WHEN $4 = 1 AND beat_at > $1 THEN beat_at ELSE $1 END,
             next_beat_by = CASE WHEN $4 = 1 AND next_beat_by > $2 THEN next_beat_by ELSE $2 END,
             downtime = downtime + CASE
                 WHEN beat_at > 0 AND $1 > beat_at AND ($1 > next_beat_by OR $3 = 1)
                 THEN $1 - beat_at ELSE 0 END
         RETURNING downtime"
    };
}

fn duration(millis: i64) -> Duration {
    Duration::from_millis(millis.unsigned_abs())
}

store_part!(HeartbeatStore);

impl HeartbeatStore {
    /// Notes that moves can be stored now, and promises another beat `within` that time. If the
    /// last promise was broken, or if `was_down`, the time since the last beat is added to the
    /// downtime. The time is read for each try, so that a wait for a lock is not taken for uptime.
    pub async fn beat(
        &self,
        now: impl Fn() -> WallTime + Sync,
        within: Duration,
        was_down: bool,
    ) -> Result<Beat, StoreError> {
        let sql = match self.dialect {
            Dialect::Sqlite => beat!(),
            // These change nothing, but need the same locks and rights as a move does.
            Dialect::Postgres => concat!(
                "WITH games AS (UPDATE games SET rev = rev WHERE false),
                      records AS (UPDATE records SET wins = wins WHERE false),
                      reviews AS (UPDATE reviews SET due_at = due_at WHERE false),
                      players AS (SELECT FROM devices, players WHERE false) ",
                beat!()
            ),
        };
        let now = &now;
        let beating = self.urgent_writes.write(|mut db| async move {
            let at = now();
            let query = sqlx::query_scalar(sql).bind(at.millis()).bind((at + within).millis());
            let query = query.bind(i64::from(was_down)).bind(i64::from(self.is_shared()));
            let totals: Vec<i64> = query.fetch_all(db.sql()).await?;
            let downtime = duration(*totals.first().ok_or(sqlx::Error::RowNotFound)?);
            Ok(Beat { at, next_by: at + within, downtime })
        });
        beating.await
    }

    pub async fn last_beat(&self) -> Result<Beat, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let query = sqlx::query_as("SELECT beat_at, next_beat_by, downtime FROM server");
            Ok(query.fetch_one(db.sql()).await?)
        });
        let (at, next_by, downtime) = reading.await?;
        let [at, next_by] = [at, next_by].map(WallTime::from_millis);
        Ok(Beat { at, next_by, downtime: duration(downtime) })
    }

    /// A count that rises whenever something is deleted behind a server's back.
    pub async fn purges(&self) -> Result<i64, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            Ok(sqlx::query_scalar("SELECT purges FROM server").fetch_one(db.sql()).await?)
        });
        reading.await
    }

    /// Tells every server to check what it holds in memory.
    pub async fn note_purge(&self) -> Result<(), StoreError> {
        let noting = self.writes.write(|mut db| async move {
            sqlx::query("UPDATE server SET purges = purges + 1").execute(db.sql()).await?;
            Ok(())
        });
        noting.await
    }
}
