//! The devices that are signed in to an account.

use sqlx::{AnyConnection, AssertSqlSafe};

use super::notices::Subject;
use super::{Store, StoreError, codes};
use crate::player::{PlayerId, Token};
use crate::time::WallTime;

/// Past this many, the oldest sign-in ends.
const MOST: u32 = 20;
const API_LABEL: &str = "api";

pub struct NewDevice {
    pub token: Token,
    /// Its browser and system, as far as they are known.
    pub label: String,
    pub at: WallTime,
}

pub struct Device {
    /// Its token's hash.
    pub id: String,
    /// None for a bot's token.
    pub label: Option<String>,
    pub added: WallTime,
}

impl Store {
    /// The latest first.
    pub async fn devices(&self, player: PlayerId) -> Result<Vec<Device>, StoreError> {
        let sql = "SELECT token_hash, label, added_at FROM devices WHERE player = $1 ORDER BY added_at DESC";
        let device = |(id, label, added): (String, String, i64)| Device {
            id,
            label: (label != API_LABEL).then_some(label),
            added: WallTime::from_millis(added),
        };
        Ok(self.rows_of(player, sql).await?.into_iter().map(device).collect())
    }

    pub async fn end_device(&self, player: PlayerId, id: &str) -> Result<(), StoreError> {
        let ending = self.writes.transaction(|mut db| async move {
            end(&mut db, player, id).await?;
            Ok(self.announce(&mut db, Subject::Agendas, &[player]).await?)
        });
        ending.await
    }
}

/// An API token replaces any earlier one.
pub async fn add(db: &mut AnyConnection, player: PlayerId, device: &NewDevice) -> sqlx::Result<()> {
    let is_api = matches!(device.token, Token::Api(_));
    let sql = format!(
        "DELETE FROM devices WHERE player = $1 AND label = $2 AND $3 = 1 OR token_hash IN (
             SELECT token_hash FROM devices WHERE player = $1 AND label <> $2
             ORDER BY added_at DESC LIMIT 1000 OFFSET {})",
        MOST - 1
    );
    let query = sqlx::query(AssertSqlSafe(sql)).bind(player.to_string()).bind(API_LABEL);
    query.bind(i64::from(is_api)).execute(&mut *db).await?;
    sqlx::query("INSERT INTO devices VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING")
        .bind(device.token.hash())
        .bind(player.to_string())
        .bind(device.at.millis())
        .bind(if is_api { API_LABEL } else { &device.label })
        .execute(db)
        .await
        .map(drop)
}

pub async fn end(db: &mut AnyConnection, player: PlayerId, id: &str) -> sqlx::Result<()> {
    let query = sqlx::query("DELETE FROM devices WHERE player = $1 AND token_hash = $2");
    query.bind(player.to_string()).bind(id).execute(db).await.map(drop)
}

/// Ends every sign-in but one, and voids any code that would add another.
pub async fn end_all(
    db: &mut AnyConnection,
    player: PlayerId,
    except: Option<Token>,
) -> sqlx::Result<()> {
    let query = sqlx::query("DELETE FROM devices WHERE player = $1 AND token_hash <> $2");
    query
        .bind(player.to_string())
        .bind(except.map(Token::hash).unwrap_or_default())
        .execute(&mut *db)
        .await?;
    codes::void(db, player).await
}
