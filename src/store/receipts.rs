//! Finding out whether a transaction was committed, when the answer to its COMMIT was lost.
//!
//! Each connection has a row that its transactions count up. A connection that loses an answer is
//! never used again, so its row then says whether that last transaction was stored.

use sqlx::{AnyConnection, AssertSqlSafe, Executor};
use uuid::Uuid;

use super::database::Dialect;

/// Names one transaction of one connection.
#[derive(Clone, Copy)]
pub struct CommitReceipt {
    connection: Uuid,
    commits: i64,
}

impl CommitReceipt {
    /// For a new connection's first transaction.
    pub fn first() -> Self {
        Self { connection: Uuid::new_v4(), commits: 1 }
    }

    pub const fn next(self) -> Self {
        Self { commits: self.commits + 1, ..self }
    }

    /// Begins the transaction, in one round trip.
    pub async fn begin(self, db: &mut AnyConnection, dialect: Dialect) -> sqlx::Result<()> {
        let Self { connection, commits } = self;
        let begin = match dialect {
            Dialect::Sqlite => "BEGIN IMMEDIATE",
            Dialect::Postgres => "BEGIN",
        };
        let sql = format!(
            "{begin}; INSERT INTO receipts VALUES ('{connection}', {commits}, (SELECT beat_at FROM server))
             ON CONFLICT (connection) DO UPDATE SET commits = excluded.commits, used_at = excluded.used_at"
        );
        db.execute(AssertSqlSafe(sql)).await.map(drop)
    }

    /// It writes the row, so it is locked out for as long as the transaction is still open.
    pub async fn was_committed(self, db: &mut AnyConnection) -> sqlx::Result<bool> {
        let sql = "INSERT INTO receipts VALUES ($1, 0, 0)
                   ON CONFLICT (connection) DO UPDATE SET commits = receipts.commits RETURNING commits";
        let query = sqlx::query_scalar::<_, i64>(sql).bind(self.connection.to_string());
        Ok(query.fetch_all(db).await?.contains(&self.commits))
    }
}
