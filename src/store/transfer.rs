//! Copying a whole SQLite database: to or from a backup, or into PostgreSQL. These have no deadline.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, Connection, Executor};

use super::open::{claim_folder, create_data_file, private_file};
use super::tables::TABLES;
use super::{Database, Format, OpenError, Store, StoreError};

impl Store {
    /// Writes a consistent copy of a SQLite database to a new file, while it stays in use.
    pub async fn back_up(&self, file: &Path) -> Result<(), StoreError> {
        let unwritable = |error: std::io::Error| StoreError::Unavailable(error.to_string());
        let path = std::path::absolute(file).map_err(unwritable)?;
        let name = path
            .to_str()
            .ok_or_else(|| StoreError::Unavailable("the file's name is not Unicode".into()))?;
        let mut db = self.reads.connect().await?;
        let copy = private_file().write(true).create_new(true).open(file).map_err(unwritable)?;
        let copied = sqlx::query("VACUUM INTO $1").bind(name).execute(&mut db).await;
        db.close().await.ok();
        let copied =
            copied.map_err(StoreError::from).and_then(|_| copy.sync_all().map_err(unwritable));
        copied.inspect_err(|_| drop(std::fs::remove_file(file)))
    }

    /// Puts a backup in the place of a stopped server's `file`, once it is known to open. What was
    /// there is kept, at the path that this gives.
    pub async fn restore(mut backup: std::fs::File, file: &Path) -> Result<PathBuf, OpenError> {
        let _lock = claim_folder(file)?;
        let (staged, replaced) =
            (file.with_extension("restoring"), file.with_extension("replaced"));
        let staging = async {
            let mut copy = create_data_file(&staged)?;
            let copied = copy.set_len(0).and_then(|()| std::io::copy(&mut backup, &mut copy));
            copied.and_then(|_| copy.sync_all()).map_err(OpenError::unwritable(&staged))?;
            Self::attach(&Database::Sqlite(staged.clone()), Format::Any).await
        };
        staging.await.inspect_err(|_| drop(std::fs::remove_file(&staged)))?.close().await;
        for suffix in ["", "-wal", "-shm"] {
            let [from, to] = [file, &replaced].map(|path| {
                let mut name = path.as_os_str().to_owned();
                name.push(suffix);
                name
            });
            std::fs::remove_file(&to).ok();
            match std::fs::rename(from, to) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                moved => moved.map_err(OpenError::unwritable(file))?,
            }
        }
        std::fs::rename(&staged, file).map_err(OpenError::unwritable(file))?;
        Ok(replaced)
    }

    /// Copies everything from SQLite into an unused PostgreSQL database, in one transaction, and
    /// returns the number of games.
    pub async fn copy_into(&self, target: &Self) -> Result<i64, StoreError> {
        let (mut source, mut target) =
            (self.reads.connect().await?, target.writes.connect().await?);
        let (mut from, mut to) = (source.begin().await?, target.begin().await?);
        let used = "SELECT 1 FROM games UNION ALL SELECT 1 FROM players LIMIT 1";
        if to.fetch_optional(used).await?.is_some() {
            return Err(StoreError::Unavailable(
                "it already holds games or players; use an empty database".into(),
            ));
        }
        to.execute("RESET ALL; DELETE FROM server").await?;
        for table in TABLES.iter().map(|table| table.name) {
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
        drop(from);
        source.close().await?;
        Ok(games)
    }
}
