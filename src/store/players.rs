//! Players and their devices. Tokens arrive here already hashed.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, FromRow};

use super::accounts::name_from;
use super::batch::{Batch, json};
use super::database::Dialect;
use super::pool::{Failure, Pool};
use super::small_write::SmallWrite;
use super::{Store, StoreError, accounts, records};
use crate::player::{PlayerId, PlayerName, Profile, Tally};
use crate::time::WallTime;

/// A device, its player, their name, and any username and whether it is a bot's; then a level, or
/// nothing, and the tally against it.
type ProfileRow =
    (String, String, Option<String>, Option<String>, Option<i64>, String, i64, i64, i64, i64);

pub enum Lock {
    /// Keeps them from being deleted.
    Share,
    /// That, and keeps out other work that asks to be alone with them.
    Alone,
    /// Keeps anything from being given to them.
    Exclusive,
}

impl Store {
    pub async fn profile(&self, token_hash: &str) -> Result<Option<Profile>, StoreError> {
        self.profiles.ask(token_hash.to_owned()).await
    }

    /// The rows of a query whose `$1` is a player.
    pub(super) async fn rows_of<T: for<'r> FromRow<'r, AnyRow> + Send + Unpin>(
        &self,
        player: PlayerId,
        sql: &'static str,
    ) -> Result<Vec<T>, StoreError> {
        rows_of(&self.reads, player, sql).await
    }

    /// As [`Self::rows_of`], where there may be hundreds.
    pub(super) async fn many_rows_of<T: for<'r> FromRow<'r, AnyRow> + Send + Unpin>(
        &self,
        player: PlayerId,
        sql: &'static str,
    ) -> Result<Vec<T>, StoreError> {
        rows_of(&self.large_reads, player, sql).await
    }

    /// The one number that a query gives, whose `$1` is a player.
    pub(super) async fn count(
        &self,
        player: PlayerId,
        sql: &'static str,
    ) -> Result<i64, StoreError> {
        Ok(self.rows_of::<(i64,)>(player, sql).await?.first().map_or(0, |row| row.0))
    }

    /// Adds a device, and its player if they are new. A known device stays as it is. A conflict if
    /// the player has since made an account, which only signing in may add a device to.
    pub async fn add_device(
        &self,
        token_hash: &str,
        player: PlayerId,
        now: WallTime,
    ) -> Result<(), StoreError> {
        self.write_small(SmallWrite::Device { token_hash: token_hash.to_owned(), player, now })
            .await
    }

    /// When a device was added. If the player that it would make has an account, that was long ago.
    pub async fn device_added_at(&self, token_hash: &str) -> Result<Option<WallTime>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let sql = "SELECT added_at FROM devices WHERE token_hash = $1
                       UNION ALL SELECT 0 FROM accounts WHERE player = $2 ORDER BY 1";
            let query = sqlx::query_scalar(sql).bind(token_hash);
            Ok(query
                .bind(PlayerId::derived(token_hash).to_string())
                .fetch_optional(&mut *db)
                .await?)
        });
        Ok(reading.await?.map(WallTime::from_millis))
    }

    /// Notes that a player has come on a day, which keeps what is theirs from expiring.
    pub async fn note_visit(&self, player: PlayerId, day: i64) -> Result<(), StoreError> {
        self.write_small(SmallWrite::Visit { player, day }).await
    }

    pub async fn rename(
        &self,
        player: PlayerId,
        name: Option<&PlayerName>,
    ) -> Result<(), StoreError> {
        let renaming = self.writes.write(|mut db| async move {
            let query = sqlx::query("UPDATE players SET name = $2 WHERE id = $1");
            query
                .bind(player.to_string())
                .bind(name.map(PlayerName::as_str))
                .execute(&mut *db)
                .await?;
            Ok(())
        });
        renaming.await
    }
}

async fn rows_of<T: for<'r> FromRow<'r, AnyRow> + Send + Unpin>(
    pool: &Pool,
    player: PlayerId,
    sql: &'static str,
) -> Result<Vec<T>, StoreError> {
    let reading = pool.read(|mut db| async move {
        Ok(sqlx::query_as(sql).bind(player.to_string()).fetch_all(&mut *db).await?)
    });
    reading.await
}

/// Unless they exist.
pub async fn insert(db: &mut AnyConnection, player: PlayerId) -> sqlx::Result<()> {
    let query = sqlx::query("INSERT INTO players (id) VALUES ($1) ON CONFLICT DO NOTHING");
    query.bind(player.to_string()).execute(db).await.map(drop)
}

pub async fn add_guest_device(
    db: &mut AnyConnection,
    dialect: Dialect,
    token_hash: &str,
    player: PlayerId,
    now: WallTime,
) -> Result<(), Failure> {
    insert(db, player).await?;
    hold(db, dialect, player).await?;
    if accounts::find(db, "player", player.to_string()).await?.is_some() {
        return Err(Failure::Conflict);
    }
    Ok(insert_device(db, token_hash, player, now).await?)
}

pub async fn insert_device(
    db: &mut AnyConnection,
    token_hash: &str,
    player: PlayerId,
    now: WallTime,
) -> sqlx::Result<()> {
    let query = sqlx::query("INSERT INTO devices VALUES ($1, $2, $3, '') ON CONFLICT DO NOTHING");
    query.bind(token_hash).bind(player.to_string()).bind(now.millis()).execute(&mut *db).await?;
    note_visit(db, player, now.day()).await
}

pub async fn note_visit(db: &mut AnyConnection, player: PlayerId, day: i64) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE players SET seen_day = $2 WHERE id = $1 AND seen_day < $2");
    query.bind(player.to_string()).bind(day).execute(db).await.map(drop)
}

pub async fn owner_of_device(
    db: &mut AnyConnection,
    token_hash: &str,
) -> sqlx::Result<Option<PlayerId>> {
    let query = sqlx::query_scalar("SELECT player FROM devices WHERE token_hash = $1");
    let owner: Option<String> = query.bind(token_hash).fetch_optional(db).await?;
    Ok(owner.and_then(|id| id.parse().ok()))
}

/// Locks players for the rest of the transaction, and gives those that exist.
pub async fn lock(
    db: &mut AnyConnection,
    dialect: Dialect,
    players: &[PlayerId],
    lock: Lock,
) -> sqlx::Result<BTreeSet<PlayerId>> {
    if players.is_empty() {
        return Ok(BTreeSet::new());
    }
    let locking = dialect.locking(match lock {
        Lock::Share => "FOR KEY SHARE",
        Lock::Alone => "FOR NO KEY UPDATE",
        Lock::Exclusive => "FOR UPDATE",
    });
    let sql =
        format!("SELECT id FROM players WHERE id {} ORDER BY id {locking}", dialect.in_list());
    let query = sqlx::query_scalar(AssertSqlSafe(sql)).bind(json(players));
    let existing: Vec<String> = query.fetch_all(db).await?;
    Ok(existing.iter().filter_map(|id| id.parse().ok()).collect())
}

/// Before a player is given anything. A conflict if they have been forgotten or merged.
pub async fn hold(
    db: &mut AnyConnection,
    dialect: Dialect,
    player: PlayerId,
) -> Result<(), Failure> {
    if lock(db, dialect, &[player], Lock::Share).await?.is_empty() {
        Err(Failure::Conflict)
    } else {
        Ok(())
    }
}

pub fn start_profiles(pool: Arc<Pool>) -> Batch<String, Option<Profile>> {
    let sql: Arc<str> = Arc::from(format!(
        "SELECT token_hash, players.id, name, username, bot, coalesce(level, ''),
             coalesce(wins, 0), coalesce(losses, 0), coalesce(draws, 0), coalesce(best_margin, 0)
         FROM devices JOIN players ON players.id = devices.player
             LEFT JOIN accounts ON accounts.player = players.id
             LEFT JOIN records ON records.player = players.id
         WHERE token_hash {}",
        pool.dialect.in_list()
    ));
    Batch::start(move |devices: Vec<String>| {
        let pool = Arc::clone(&pool);
        let sql = Arc::clone(&sql);
        async move {
            let devices = &devices;
            let sql = &sql;
            let reading = pool.read(|mut db| async move {
                let query = sqlx::query_as(AssertSqlSafe(Arc::clone(sql))).bind(json(devices));
                Ok(query.fetch_all(&mut *db).await?)
            });
            let profiles = by_device(reading.await?);
            Ok(devices.iter().map(|device| profiles.get(device).cloned()).collect())
        }
    })
}

fn by_device(rows: Vec<ProfileRow>) -> HashMap<String, Profile> {
    let mut profiles = HashMap::new();
    for (device, id, name, username, bot, level, wins, losses, draws, best_margin) in rows {
        let Ok(id) = id.parse() else { continue };
        let name = username.zip(bot).map(name_from).or(name.map(PlayerName::Guest));
        let profile = profiles.entry(device).or_insert(Profile { id, name, records: [].into() });
        let tally = Tally { wins, losses, draws, best_margin };
        profile.records.extend(records::stored_level(&level).map(|level| (level, tally)));
    }
    profiles
}
