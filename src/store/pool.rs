//! Connections, and the deadline on everything that is done with one.
//!
//! sqlx's own pool pings a connection as it comes back, with no deadline, so one that has gone
//! silent keeps its place for good; and its pings triple the round trips of a query. Here a
//! connection is kept only if its last use ended in order.

use std::sync::Arc;
use std::time::Duration;

use futures_util::TryFutureExt;
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use sqlx::any::AnyConnectOptions;
use sqlx::{AnyConnection, AssertSqlSafe, ConnectOptions, Connection, Executor};
use tokio::sync::{OwnedMutexGuard, Semaphore};
use tokio::time::{Instant, timeout};

use super::StoreError;
use super::bus::{Bus, News};
use super::database::Dialect;
use super::error::{Failure, is_locked, is_lost};
use super::notices;
use super::receipts::CommitReceipt;

/// The wait for a lock is short, and made again after this pause, so that work that is locked out
/// does not keep a connection from work that is not.
const LOCK_WAIT: Duration = Duration::from_millis(100);

/// How many times the usual deadline a change to any number of rows may take.
const BULK: u32 = 10;

/// What every commit relies on, whatever the database's defaults are: that a statement sees what
/// others have committed, and that an acknowledged change is on disk.
pub const POSTGRES_PROMISES: &str = "SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";

/// A connection, lent to one piece of work.
pub struct Db {
    connection: OwnedMutexGuard<AnyConnection>,
    pub dialect: Dialect,
    news: Noted,
}

impl Db {
    pub fn sql(&mut self) -> &mut AnyConnection {
        &mut self.connection
    }

    /// Says what the work has changed. It reaches the bus once that is stored, and after a
    /// transaction the other nodes too.
    pub fn note(&self, news: impl Into<News>) {
        self.news.lock().push(news.into());
    }
}

/// Work may be run more than once. In a transaction it takes effect at most once, but a single
/// statement must be safe to repeat after it took effect.
pub trait DatabaseWork<T>: Fn(Db) -> Self::Future + Send + Sync {
    type Future: Future<Output = Result<T, Failure>> + Send;
}

impl<T, F, W> DatabaseWork<T> for W
where
    F: Future<Output = Result<T, Failure>> + Send,
    W: Fn(Db) -> F + Send + Sync,
{
    type Future = F;
}

/// Work of any type, so that what runs it is compiled once and not for every query.
type AnyWork<'a> = dyn Fn(Db) -> BoxFuture<'a, Result<(), Failure>> + Sync + 'a;

/// The news of the latest try at some work.
type Noted = Arc<Mutex<Vec<News>>>;

type Pending<'a, T> = BoxFuture<'a, Result<T, StoreError>>;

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
    Lost { cause: String, sent: MaybeStored },
}

/// What the database may have stored without another word from here.
enum MaybeStored {
    Nothing,
    Statement,
    Commit(CommitReceipt),
}

struct Idle {
    connection: AnyConnection,
    /// For its next transaction.
    receipt: CommitReceipt,
}

pub struct ConnectionPool {
    pub dialect: Dialect,
    options: AnyConnectOptions,
    idle: Mutex<Vec<Idle>>,
    places: Semaphore,
    size: u32,
    pub timeout: Duration,
    bus: Arc<Bus>,
    node: Arc<str>,
}

impl ConnectionPool {
    pub fn new(
        options: AnyConnectOptions,
        dialect: Dialect,
        size: u32,
        timeout: Duration,
        bus: Arc<Bus>,
        node: Arc<str>,
    ) -> Self {
        let places = Semaphore::new(size as usize);
        Self { dialect, options, idle: Mutex::default(), places, size, timeout, bus, node }
    }

    pub fn read<'a, T: Send + 'a>(&'a self, work: impl DatabaseWork<T> + 'a) -> Pending<'a, T> {
        self.run(Mode::Read, work)
    }

    /// For a single statement, which commits itself. On SQLite it must be read to its end.
    pub fn write<'a, T: Send + 'a>(&'a self, work: impl DatabaseWork<T> + 'a) -> Pending<'a, T> {
        self.run(Mode::Write, work)
    }

    /// Stores all that `work` does, or none of it if that fails.
    pub fn transaction<'a, T: Send + 'a>(
        &'a self,
        work: impl DatabaseWork<T> + 'a,
    ) -> Pending<'a, T> {
        self.run(Mode::Transaction, work)
    }

    /// A transaction over any number of rows, which is given longer.
    pub fn bulk_transaction<'a, T: Send + 'a>(
        &'a self,
        work: impl DatabaseWork<T> + 'a,
    ) -> Pending<'a, T> {
        self.run(Mode::BulkTransaction, work)
    }

    fn run<'a, T: Send + 'a>(
        &'a self,
        mode: Mode,
        work: impl DatabaseWork<T> + 'a,
    ) -> Pending<'a, T> {
        Box::pin(async move {
            let latest = Mutex::new(None);
            let keep = |value| *latest.lock() = Some(value);
            self.run_and_publish(mode, &|db| Box::pin(work(db).map_ok(keep))).await?;
            Ok(latest.into_inner().expect("work that succeeded has left its value"))
        })
    }

    async fn run_and_publish(&self, mode: Mode, work: &AnyWork<'_>) -> Result<(), StoreError> {
        let news = Arc::default();
        let result = self.keep_trying(mode, work, &news).await;
        let news = std::mem::take(&mut *news.lock());
        match result {
            Ok(()) => self.bus.publish(&news),
            Err(StoreError::Unknown(_)) => {
                self.bus.publish(&Vec::from_iter(news.into_iter().flat_map(News::unconfirmed)));
            }
            Err(_) => {}
        }
        result
    }

    /// Tries again while the data is locked, until the deadline; and once on a new connection.
    async fn keep_trying(
        &self,
        mode: Mode,
        work: &AnyWork<'_>,
        news: &Noted,
    ) -> Result<(), StoreError> {
        let give_up = Instant::now() + self.timeout;
        let mut lost_one = false;
        let mut may_be_stored = false;
        let error = loop {
            // Boxed, so that every caller does not carry the space of a connection being made.
            match Box::pin(self.attempt(mode, work, news)).await {
                Ok(()) => return Ok(()),
                Err(Setback::Refused(StoreError::Locked)) if Instant::now() < give_up => {
                    tokio::time::sleep(LOCK_WAIT).await;
                }
                Err(Setback::Refused(error)) => break error,
                Err(Setback::Lost { cause, sent }) => {
                    // What cut one connection has most likely cut the others.
                    self.idle.lock().clear();
                    match sent {
                        MaybeStored::Nothing => {}
                        MaybeStored::Statement => may_be_stored = true,
                        MaybeStored::Commit(receipt) => {
                            let asking = self.write(|mut db| async move {
                                Ok(receipt.was_committed(db.sql()).await?)
                            });
                            if asking.await.map_err(StoreError::unconfirmed)? {
                                return Ok(());
                            }
                        }
                    }
                    if std::mem::replace(&mut lost_one, true) {
                        break StoreError::Unavailable(cause);
                    }
                }
            }
        };
        Err(if may_be_stored { error.unconfirmed() } else { error })
    }

    async fn attempt(&self, mode: Mode, work: &AnyWork<'_>, news: &Noted) -> Result<(), Setback> {
        let Ok(Ok(_place)) = timeout(self.timeout, self.places.acquire()).await else {
            return Err(Setback::Refused(StoreError::timed_out()));
        };
        let idle = self.idle.lock().pop();
        let Idle { connection, receipt } = match idle {
            Some(idle) => idle,
            None => Idle {
                connection: self.connect().await.map_err(Setback::Refused)?,
                receipt: CommitReceipt::first(),
            },
        };
        let connection = Arc::new(tokio::sync::Mutex::new(connection));
        let mut sent =
            if mode == Mode::Write { MaybeStored::Statement } else { MaybeStored::Nothing };
        let limit = if mode == Mode::BulkTransaction { self.timeout * BULK } else { self.timeout };
        let performing = self.perform(&connection, mode, work, receipt, news, &mut sent);
        let result = match timeout(limit, performing).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(Failure::Refused(error))) => Err(error),
            Ok(Err(Failure::Sql(error))) if is_locked(&error) => Err(StoreError::Locked),
            Ok(Err(Failure::Sql(error))) if is_lost(&error) => {
                return Err(Setback::Lost { cause: error.to_string(), sent });
            }
            Ok(Err(Failure::Sql(error))) => return Err(Setback::Refused(error.into())),
            Err(_) => {
                return Err(Setback::Lost { cause: StoreError::timed_out().to_string(), sent });
            }
        };
        let idle = Arc::into_inner(connection)
            .map(|it| Idle { connection: it.into_inner(), receipt: receipt.next() });
        self.idle.lock().extend(idle);
        result.map_err(Setback::Refused)
    }

    /// Keeps `sent` up to date, for when this fails or is cut short.
    async fn perform(
        &self,
        connection: &Arc<tokio::sync::Mutex<AnyConnection>>,
        mode: Mode,
        work: &AnyWork<'_>,
        receipt: CommitReceipt,
        news: &Noted,
        sent: &mut MaybeStored,
    ) -> Result<(), Failure> {
        news.lock().clear();
        let lent = Arc::clone(connection).lock_owned().await;
        let mut db = Db { connection: lent, dialect: self.dialect, news: Arc::clone(news) };
        if matches!(mode, Mode::Read | Mode::Write) {
            return work(db).await;
        }
        let begun = receipt.begin(db.sql(), self.dialect).await;
        let result = match begun {
            Ok(()) => work(db).await,
            // It is SQLite's BEGIN that is locked out, so there is nothing to undo.
            Err(error) if self.dialect == Dialect::Sqlite => return Err(error.into()),
            Err(error) => {
                drop(db);
                Err(error.into())
            }
        };
        let mut db = connection.lock().await;
        match &result {
            Ok(()) => {
                *sent = MaybeStored::Commit(receipt);
                let notices = match self.dialect {
                    Dialect::Sqlite => String::new(),
                    Dialect::Postgres => notices::statements(&self.node, &news.lock()),
                };
                db.execute(AssertSqlSafe(notices + "COMMIT")).await?;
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
                 SET jit = off; {POSTGRES_PROMISES}",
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
        for Idle { connection, .. } in idle {
            connection.close().await.ok();
        }
    }
}

/// For playing many games through, which on a server's own threads would hold up other requests.
pub async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, StoreError> {
    let working = tokio::task::spawn_blocking(work);
    working.await.map_err(|error| StoreError::Unavailable(error.to_string()))
}
