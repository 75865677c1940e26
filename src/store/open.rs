use std::fmt;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, AnyPool, ConnectOptions, Connection, Executor};
use uuid::Uuid;

use super::writer::Writer;
use super::{OpenError, schema};

/// The longest wait for a connection, after which a request is refused.
const PATIENCE: Duration = Duration::from_secs(3);

const SQLITE_SESSION: &str =
    "PRAGMA busy_timeout = 1500; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
    PRAGMA temp_store = MEMORY; PRAGMA secure_delete = FAST; PRAGMA journal_size_limit = 16777216";

/// A node that freezes in a transaction must not hold its games' rows for long.
const POSTGRES_SESSION: &str =
    "SET idle_in_transaction_session_timeout = '10s'; SET lock_timeout = '3s'";

/// Where the data is kept.
#[derive(Clone)]
pub enum Database {
    Memory,
    Sqlite(PathBuf),
    Postgres(String),
}

pub struct Store {
    pub(super) database: Database,
    pub(super) reads: AnyPool,
    /// One connection on SQLite, so that writers queue here and not on the file's lock.
    pub(super) writes: AnyPool,
    pub(super) writer: Writer,
    /// Tells this process's notices and sightings from those of other nodes.
    pub(super) node: String,
    /// A database in memory lasts only while some connection to it is open.
    _anchor: Option<tokio::sync::Mutex<AnyConnection>>,
    _folder_lock: Option<File>,
}

impl Database {
    pub fn in_folder(folder: &Path) -> Self {
        Self::Sqlite(folder.join("outflank.db"))
    }

    fn options(&self) -> Result<AnyConnectOptions, sqlx::Error> {
        let url = match self {
            Self::Memory => format!("sqlite:///outflank-{}?vfs=memdb&mode=rwc", Uuid::new_v4()),
            Self::Sqlite(file) => {
                // The URL that sqlx builds would take the start of a relative path for a host.
                let options = SqliteConnectOptions::new().filename(std::path::absolute(file)?);
                options.to_url_lossy().to_string()
            }
            Self::Postgres(url) => url.clone(),
        };
        Ok(url.parse::<AnyConnectOptions>()?.disable_statement_logging())
    }
}

impl FromStr for Database {
    type Err = &'static str;

    /// The error leaves the URL out, because it may hold a password.
    fn from_str(url: &str) -> Result<Self, Self::Err> {
        match url.split_once(':') {
            None if url.eq_ignore_ascii_case("memory") => Ok(Self::Memory),
            Some(("sqlite", ":memory:")) => Ok(Self::Memory),
            Some(("sqlite", _)) => SqliteConnectOptions::from_str(url)
                .map(|options| Self::Sqlite(options.get_filename().to_owned()))
                .map_err(|_| "the SQLite URL is malformed; write it as sqlite:///path/to/outflank.db"),
            Some(("postgres" | "postgresql", _)) => PgConnectOptions::from_str(url)
                .map(|_| Self::Postgres(url.to_owned()))
                .map_err(|_| "the PostgreSQL URL is malformed; write it as postgres://user:password@host/database"),
            _ => Err("a database URL is `memory`, or starts with sqlite: or postgres://"),
        }
    }
}

impl fmt::Display for Database {
    /// Safe to log.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory => f.write_str("memory"),
            Self::Sqlite(file) => file.display().fmt(f),
            Self::Postgres(url) => {
                let options = PgConnectOptions::from_str(url).unwrap_or_default();
                let name = options.get_database().unwrap_or(options.get_username());
                write!(f, "PostgreSQL at {}:{}/{name}", options.get_host(), options.get_port())
            }
        }
    }
}

impl Store {
    /// Opens the database for a server, creating or upgrading it as needed.
    pub async fn serve(database: &Database) -> Result<Self, OpenError> {
        let lock = match database {
            Database::Sqlite(file) => claim(file)?,
            Database::Memory | Database::Postgres(_) => None,
        };
        Ok(Self { _folder_lock: lock, ..Self::connect(database).await? })
    }

    /// Opens an existing database beside any server that is using it.
    pub async fn visit(database: &Database) -> Result<Self, OpenError> {
        match database {
            Database::Sqlite(file) if file.is_file() => Self::connect(database).await,
            Database::Postgres(_) => Self::connect(database).await,
            Database::Sqlite(_) | Database::Memory => {
                Err(OpenError::Missing { place: database.to_string() })
            }
        }
    }

    async fn connect(database: &Database) -> Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        let place = database.to_string();
        let failed = |error| OpenError::from_sqlx(&place, &error);
        let options = database.options().map_err(failed)?;
        let connecting = tokio::time::timeout(PATIENCE * 3, options.connect());
        let mut first =
            connecting.await.unwrap_or(Err(sqlx::Error::PoolTimedOut)).map_err(failed)?;
        if let Err(error) = prepare(&mut first, database, &place).await {
            // Closing removes the side files that SQLite made in order to look.
            first.close().await.ok();
            return Err(error);
        }

        let shared = matches!(database, Database::Postgres(_));
        let session = if shared { POSTGRES_SESSION } else { SQLITE_SESSION };
        let pool = |size| {
            AnyPoolOptions::new()
                .max_connections(size)
                .acquire_timeout(PATIENCE)
                .test_before_acquire(shared)
                .idle_timeout(None)
                .max_lifetime(None)
                .after_connect(move |db, _| {
                    Box::pin(async move { db.execute(session).await.map(drop) })
                })
                .connect_lazy_with(options.clone())
        };
        let writes = pool(if shared { 3 } else { 1 });
        let (reads, anchor) = match database {
            Database::Memory => (writes.clone(), Some(first.into())),
            Database::Sqlite(_) | Database::Postgres(_) => {
                first.close().await.map_err(failed)?;
                (pool(if shared { 8 } else { 3 }), None)
            }
        };
        let node = Uuid::new_v4().simple().to_string();
        let writer = Writer::start(writes.clone(), shared.then(|| node.clone()));
        Ok(Self {
            database: database.clone(),
            reads,
            writes,
            writer,
            node,
            _anchor: anchor,
            _folder_lock: None,
        })
    }

    /// Whether other nodes may be changing the data too.
    pub fn is_shared(&self) -> bool {
        matches!(self.database, Database::Postgres(_))
    }

    /// Closes every connection, which leaves a SQLite database as one file.
    pub async fn close(&self) {
        self.reads.close().await;
        self.writes.close().await;
    }
}

async fn prepare(
    db: &mut AnyConnection,
    database: &Database,
    place: &str,
) -> Result<(), OpenError> {
    if let Database::Sqlite(_) = database {
        schema::inspect_sqlite(db, place).await?;
        db.execute("PRAGMA journal_mode = WAL")
            .await
            .map_err(|error| OpenError::from_sqlx(place, &error))?;
    }
    schema::migrate(db, place).await
}

/// Creates the folder and the file, and keeps a second server out: each would trust its own memory.
fn claim(file: &Path) -> Result<Option<File>, OpenError> {
    let folder =
        file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let place = folder.display().to_string();
    let unwritable = |error: std::io::Error| OpenError::Unwritable {
        place: place.clone(),
        cause: error.to_string(),
    };
    std::fs::create_dir_all(folder).map_err(unwritable)?;
    // Only Unix can lock a folder. Locking the file itself would shut SQLite out on other systems.
    let lock = cfg!(unix).then(|| File::open(folder)).transpose().map_err(unwritable)?;
    if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
        return Err(OpenError::InUse { place });
    }
    private_file().append(true).create(true).open(file).map_err(unwritable)?;
    Ok(lock)
}

/// Options for a new file that only its owner can read.
pub(super) fn private_file() -> std::fs::OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}
