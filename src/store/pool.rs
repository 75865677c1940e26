//! Connections, and the deadline on everything that is done with one.
//!
//! sqlx's own pool pings a connection as it comes back, with no deadline, so one that has gone
//! silent keeps its place for good; and its pings triple the round trips of a query. Here a
//! connection is kept only if its last use ended in order.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use sqlx::any::AnyConnectOptions;
use sqlx::{AnyConnection, AssertSqlSafe, ConnectOptions, Connection, Executor};
use tokio::sync::{OwnedMutexGuard, Semaphore};
use tokio::time::{Instant, timeout};

use super::StoreError;
use super::database::Dialect;
use super::error::sqlite_code;

/// The wait for a lock is short, and made again after this pause, so that work that is locked out
/// does not keep a connection from work that is not.
const LOCK_WAIT: Duration = Duration::from_millis(100);

/// How many times the usual deadline a change to any number of rows may take.
const BULK: u32 = 10;

/// A connection, lent to one piece of work.
pub type Db = OwnedMutexGuard<AnyConnection>;

/// How work on a connection fails.
pub enum Failure {
    Conflict,
    Sql(sqlx::Error),
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        Self::Sql(error)
    }
}

/// Work may be run more than once, even after it took effect, so it must be safe to repeat.
pub trait Work<T>: Fn(Db) -> Self::Future {
    type Future: Future<Output = Result<T, Failure>>;
}

impl<T, F: Future<Output = Result<T, Failure>>, W: Fn(Db) -> F> Work<T> for W {
    type Future = F;
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Read,
    Write,
    Transaction,
    BulkTransaction,
}

/// What became of one try.
enum Setback {
    /// The database answered, and nothing has changed.
    Refused(StoreError),
    /// The connection broke or went silent.
    Lost { cause: String, may_be_stored: bool },
}

pub struct Pool {
    pub dialect: Dialect,
    options: AnyConnectOptions,
    idle: Mutex<Vec<AnyConnection>>,
    places: Semaphore,
    size: u32,
    pub timeout: Duration,
}

impl Pool {
    pub fn new(options: AnyConnectOptions, dialect: Dialect, size: u32, timeout: Duration) -> Self {
        let places = Semaphore::new(size as usize);
        Self { dialect, options, idle: Mutex::default(), places, size, timeout }
    }

    pub async fn read<T>(&self, work: impl Work<T>) -> Result<T, StoreError> {
        self.run(Mode::Read, work).await
    }

    /// For a single statement, which commits itself. On SQLite it must be read to its end.
    pub async fn write<T>(&self, work: impl Work<T>) -> Result<T, StoreError> {
        self.run(Mode::Write, work).await
    }

    /// Stores all that `work` does, or none of it if that fails.
    pub async fn transaction<T>(&self, work: impl Work<T>) -> Result<T, StoreError> {
        self.run(Mode::Transaction, work).await
    }

    /// A transaction over any number of rows, which is given longer.
    pub async fn bulk_transaction<T>(&self, work: impl Work<T>) -> Result<T, StoreError> {
        self.run(Mode::BulkTransaction, work).await
    }

    /// Tries again while the data is locked, until the deadline; and once on a new connection.
    async fn run<T>(&self, mode: Mode, work: impl Work<T>) -> Result<T, StoreError> {
        let give_up = Instant::now() + self.timeout;
        let (mut lost_one, mut unconfirmed) = (false, false);
        let error = loop {
            // Boxed, so that every caller does not carry the space of a connection being made.
            match Box::pin(self.attempt(mode, &work)).await {
                Ok(value) => return Ok(value),
                Err(Setback::Refused(StoreError::Locked)) if Instant::now() < give_up => {
                    tokio::time::sleep(LOCK_WAIT).await;
                }
                Err(Setback::Refused(error)) => break error,
                Err(Setback::Lost { cause, may_be_stored }) => {
                    unconfirmed |= may_be_stored;
                    // What cut one connection has most likely cut the others.
                    self.idle.lock().clear();
                    if std::mem::replace(&mut lost_one, true) {
                        break StoreError::Unavailable(cause);
                    }
                }
            }
        };
        Err(if unconfirmed { error.in_doubt() } else { error })
    }

    async fn attempt<T>(&self, mode: Mode, work: &impl Work<T>) -> Result<T, Setback> {
        let Ok(Ok(_place)) = timeout(self.timeout, self.places.acquire()).await else {
            return Err(Setback::Refused(StoreError::timed_out()));
        };
        let idle = self.idle.lock().pop();
        let connection = match idle {
            Some(connection) => connection,
            None => self.connect().await.map_err(Setback::Refused)?,
        };
        let connection = Arc::new(tokio::sync::Mutex::new(connection));
        let mut sent = mode == Mode::Write;
        let limit = if mode == Mode::BulkTransaction { self.timeout * BULK } else { self.timeout };
        let done = timeout(limit, self.perform(&connection, mode, work, &mut sent)).await;
        let lost = |cause: String| Setback::Lost { cause, may_be_stored: sent };
        let result = match done.map_err(|_| lost(StoreError::timed_out().to_string()))? {
            Ok(value) => Ok(value),
            Err(Failure::Conflict) => Err(StoreError::Conflict),
            Err(Failure::Sql(error)) if is_locked(&error) => Err(StoreError::Locked),
            Err(Failure::Sql(error)) if is_lost(&error) => return Err(lost(error.to_string())),
            Err(Failure::Sql(error)) => return Err(Setback::Refused(error.into())),
        };
        self.idle.lock().extend(Arc::into_inner(connection).map(|it| it.into_inner()));
        result.map_err(Setback::Refused)
    }

    /// Sets `sent` once the database may store something without another word from here.
    async fn perform<T>(
        &self,
        connection: &Arc<tokio::sync::Mutex<AnyConnection>>,
        mode: Mode,
        work: &impl Work<T>,
        sent: &mut bool,
    ) -> Result<T, Failure> {
        let mut db = Arc::clone(connection).lock_owned().await;
        if matches!(mode, Mode::Read | Mode::Write) {
            return work(db).await;
        }
        db.execute(if self.dialect == Dialect::Sqlite { "BEGIN IMMEDIATE" } else { "BEGIN" })
            .await?;
        let result = work(db).await;
        let mut db = connection.lock().await;
        match &result {
            Ok(_) => {
                *sent = true;
                db.execute("COMMIT").await?;
            }
            // The connection is about to be closed, which undoes everything.
            Err(Failure::Sql(error)) if !is_locked(error) => {}
            Err(_) => _ = db.execute("ROLLBACK").await?,
        }
        result
    }

    /// A connection outside the pool, on which nothing has a deadline unless the caller sets one.
    pub async fn connect(&self) -> Result<AnyConnection, StoreError> {
        let wait = LOCK_WAIT.as_millis();
        let session = match self.dialect {
            Dialect::Sqlite => format!(
                "PRAGMA busy_timeout = {wait}; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
                 PRAGMA temp_store = MEMORY; PRAGMA secure_delete = FAST;
                 PRAGMA journal_size_limit = 16777216"
            ),
            // A node that freezes in a transaction must not hold its rows for long. Every query
            // has an index, and a plan made while the tables were empty would go on ignoring it.
            Dialect::Postgres => format!(
                "SET lock_timeout = {wait}; SET statement_timeout = {};
                 SET idle_in_transaction_session_timeout = {};
                 SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
                 SET jit = off",
                (self.timeout * BULK).as_millis(),
                self.timeout.as_millis(),
            ),
        };
        let connecting = async {
            let mut connection = self.options.connect().await?;
            connection.execute(AssertSqlSafe(session)).await?;
            Ok(connection)
        };
        timeout(self.timeout, connecting).await.map_err(|_| StoreError::timed_out())?
    }

    /// Waits for work under way, and refuses any more.
    pub async fn close(&self) {
        let _all = self.places.acquire_many(self.size).await;
        self.places.close();
        let idle = std::mem::take(&mut *self.idle.lock());
        for connection in idle {
            connection.close().await.ok();
        }
    }
}

/// PostgreSQL's codes: <https://www.postgresql.org/docs/current/errcodes-appendix.html>.
fn postgres_code(error: &sqlx::Error) -> Option<&str> {
    let error = error.as_database_error()?.try_downcast_ref::<sqlx::postgres::PgDatabaseError>()?;
    Some(error.code())
}

fn is_locked(error: &sqlx::Error) -> bool {
    const SQLITE_BUSY: i32 = 5;
    const LOCK_NOT_AVAILABLE: &str = "55P03";
    sqlite_code(error) == Some(SQLITE_BUSY) || postgres_code(error) == Some(LOCK_NOT_AVAILABLE)
}

/// Whether the session has ended, be it with a last word such as "shutting down".
fn is_lost(error: &sqlx::Error) -> bool {
    let ends_session = |code: &str| ["08", "57P", "25P03"].iter().any(|it| code.starts_with(it));
    matches!(error, sqlx::Error::Io(_) | sqlx::Error::Tls(_) | sqlx::Error::Protocol(_))
        || postgres_code(error).is_some_and(ends_session)
}
