/// The store could not do what was asked, and is as it was before.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(pub(super) String);

impl StoreError {
    pub fn timed_out() -> Self {
        Self("it did not answer in time".into())
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self(error.to_string())
    }
}

/// Why a database cannot be used, and what the host should do about it.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "cannot write to {place} ({cause}). Give this user write access and free space there, or choose another --data-dir"
    )]
    Unwritable { place: String, cause: String },
    #[error(
        "{place} is damaged, or is not Outflank's ({cause}). It was left as it is. Restore a backup, or move it away to start afresh"
    )]
    Damaged { place: String, cause: String },
    #[error(
        "{place} was written by a newer version of Outflank (format {format}). It was left as it is. Upgrade Outflank, or restore an older backup"
    )]
    Newer { place: String, format: i64 },
    #[error(
        "another Outflank is serving from {place}. Stop it, or choose another --data-dir; several servers can share only PostgreSQL"
    )]
    InUse { place: String },
    #[error("there is no database at {place}. Name the server's own --data-dir or --database-url")]
    Missing { place: String },
    #[error(
        "cannot use {place} ({cause}). Check --database-url, and that the database is running and not locked"
    )]
    Unreachable { place: String, cause: String },
}

impl OpenError {
    /// Sorts a failure by SQLite's primary result code: <https://www.sqlite.org/rescode.html>.
    pub(super) fn from_sqlx(place: &str, error: &sqlx::Error) -> Self {
        let sqlite = error
            .as_database_error()
            .and_then(|it| it.try_downcast_ref::<sqlx::sqlite::SqliteError>());
        let code = sqlite.and_then(|it| sqlx::error::DatabaseError::code(it)?.parse::<i32>().ok());
        let (place, cause) = (place.to_owned(), error.to_string());
        match code.map(|code| code & 0xff) {
            Some(3 | 8 | 10 | 13 | 14) => Self::Unwritable { place, cause },
            Some(1 | 11 | 26) => Self::Damaged { place, cause },
            _ => Self::Unreachable { place, cause },
        }
    }
}
