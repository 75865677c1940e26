//! The one row that all servers of a database share.

use super::{Store, StoreError};
use crate::game::Millis;

/// What a sweeper needs to plan its next round.
pub struct Outlook {
    /// The earliest running time at which a game is due, which may have passed.
    pub first_due: Option<Millis>,
    /// The earliest that has not passed.
    pub next_due: Option<Millis>,
    /// Rises whenever something is deleted behind a server's back.
    pub purges: i64,
}

impl Store {
    /// Notes that a server is up at the wall time `now`, and promises another beat by `next_by`.
    /// If the last promise was broken, or if `was_down`, the time since the last beat is added to
    /// the downtime. Returns the total.
    pub async fn beat(
        &self,
        now: Millis,
        next_by: Millis,
        was_down: bool,
    ) -> Result<Millis, StoreError> {
        let query = sqlx::query_scalar(
            "UPDATE server SET
                 beat_at = CASE WHEN $4 = 1 AND beat_at > $1 THEN beat_at ELSE $1 END,
                 next_beat_by = CASE WHEN $4 = 1 AND next_beat_by > $2 THEN next_beat_by ELSE $2 END,
                 downtime = downtime +
                 CASE WHEN beat_at > 0 AND $1 > beat_at AND ($1 > next_beat_by OR $3 = 1) THEN $1 - beat_at ELSE 0 END
             RETURNING downtime",
        );
        // A node that is late must not take back another's promise.
        let query = query
            .bind(now)
            .bind(next_by)
            .bind(i64::from(was_down))
            .bind(i64::from(self.is_shared()));
        // Reading to the end is what commits the statement.
        let totals: Vec<Millis> = query.fetch_all(&self.writes).await?;
        totals.first().copied().ok_or_else(|| sqlx::Error::RowNotFound.into())
    }

    /// When the last beat was, when it promised the next, and the downtime so far.
    pub async fn last_beat(&self) -> Result<(Millis, Millis, Millis), StoreError> {
        Ok(sqlx::query_as("SELECT beat_at, next_beat_by, downtime FROM server")
            .fetch_one(&self.reads)
            .await?)
    }

    pub async fn outlook(&self, now: Millis) -> Result<Outlook, StoreError> {
        let query = sqlx::query_as(
            "SELECT (SELECT min(due_at) FROM games WHERE due_at IS NOT NULL),
                    (SELECT min(due_at) FROM games WHERE due_at > $1), purges FROM server",
        );
        let (first_due, next_due, purges) = query.bind(now).fetch_one(&self.reads).await?;
        Ok(Outlook { first_due, next_due, purges })
    }

    /// Tells every server to check what it holds in memory.
    pub async fn note_purge(&self) -> Result<(), StoreError> {
        sqlx::query("UPDATE server SET purges = purges + 1").execute(&self.writes).await?;
        Ok(())
    }
}
