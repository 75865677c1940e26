//! Copying a whole SQLite database: to a backup, or into PostgreSQL.

use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, Executor};

use super::open::private_file;
use super::{Store, StoreError};

const TABLES: [&str; 6] = ["games", "players", "devices", "records", "codes", "server"];

impl Store {
    /// Writes a consistent copy of a SQLite database to a new file, while it stays in use.
    pub async fn back_up(&self, file: &Path) -> Result<(), StoreError> {
        let unwritable = |error: std::io::Error| StoreError(error.to_string());
        let path = std::path::absolute(file).map_err(unwritable)?;
        let name =
            path.to_str().ok_or_else(|| StoreError("the file's name is not Unicode".into()))?;
        let copy = private_file().write(true).create_new(true).open(file).map_err(unwritable)?;
        let copied = sqlx::query("VACUUM INTO $1").bind(name).execute(&self.reads).await;
        let copied =
            copied.map_err(StoreError::from).and_then(|_| copy.sync_all().map_err(unwritable));
        copied.inspect_err(|_| drop(std::fs::remove_file(file)))
    }

    /// Copies everything from SQLite into an unused PostgreSQL database, in one transaction, and
    /// returns the number of games.
    pub async fn copy_into(&self, target: &Self) -> Result<i64, StoreError> {
        let (mut from, mut to) = (self.reads.begin().await?, target.writes.begin().await?);
        let used = "SELECT 1 FROM games UNION ALL SELECT 1 FROM players LIMIT 1";
        if to.fetch_optional(used).await?.is_some() {
            return Err(StoreError(
                "it already holds games or players; use an empty database".into(),
            ));
        }
        to.execute("SET LOCAL idle_in_transaction_session_timeout = 0; DELETE FROM server").await?;
        for table in TABLES {
            // Rows travel as JSON objects, so neither side's columns are spelled out here.
            let fields = sqlx::query_scalar(
                "SELECT group_concat(quote(name) || ', ' || name) FROM pragma_table_info($1)",
            );
            let fields: String = fields.bind(table).fetch_one(&mut *from).await?;
            let select = AssertSqlSafe(format!("SELECT json_object({fields}) FROM {table}"));
            let insert = format!(
                "INSERT INTO {table} SELECT * FROM json_populate_recordset(NULL::{table}, $1::json)"
            );
            let mut chunks =
                sqlx::query_scalar::<_, String>(select).fetch(&mut *from).try_chunks(1000);
            while let Some(rows) = chunks.try_next().await.map_err(|error| error.1)? {
                let rows = format!("[{}]", rows.join(","));
                sqlx::query(AssertSqlSafe(insert.as_str())).bind(rows).execute(&mut *to).await?;
            }
        }
        let games = sqlx::query_scalar("SELECT count(*) FROM games").fetch_one(&mut *to).await?;
        to.commit().await?;
        Ok(games)
    }
}
