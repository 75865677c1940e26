//! The codes that join a second device to a player. They arrive here already hashed.

use super::error::Failure;
use super::locks::{self, Lock};
use super::pool::Db;
use super::{PlayerStore, StoreError};
use crate::player::PlayerId;
use crate::time::WallTime;

impl PlayerStore {
    /// Stores a player's code in place of any earlier one.
    pub async fn put_code(
        &self,
        player: PlayerId,
        code_hash: &str,
        expires: WallTime,
    ) -> Result<(), StoreError> {
        let putting = self.writes.transaction(|mut db| async move {
            locks::hold(&mut db, player, Lock::Share).await?;
            let query = sqlx::query(
                "INSERT INTO codes VALUES ($1, $2, $3) ON CONFLICT (player)
                 DO UPDATE SET code_hash = excluded.code_hash, expires_at = excluded.expires_at",
            );
            let query = query.bind(player.to_string()).bind(code_hash).bind(expires.millis());
            query.execute(db.sql()).await?;
            Ok(())
        });
        putting.await
    }
}

/// Who issued a code that has not run out.
pub async fn issuer(db: &mut Db, code_hash: &str, now: WallTime) -> sqlx::Result<Option<PlayerId>> {
    let query =
        sqlx::query_scalar("SELECT player FROM codes WHERE code_hash = $1 AND expires_at > $2");
    let issuer: Option<String> =
        query.bind(code_hash).bind(now.millis()).fetch_optional(db.sql()).await?;
    Ok(issuer.and_then(|id| id.parse().ok()))
}

/// Leaves another hash in a code's place. A conflict if it has just been used or replaced.
pub async fn use_up(db: &mut Db, code_hash: &str, used_hash: &str) -> Result<(), Failure> {
    let query = sqlx::query("UPDATE codes SET code_hash = $2 WHERE code_hash = $1");
    let used = query.bind(code_hash).bind(used_hash).execute(db.sql()).await?.rows_affected();
    if used > 0 { Ok(()) } else { Err(Failure::CONFLICT) }
}

pub async fn void(db: &mut Db, player: PlayerId) -> sqlx::Result<()> {
    let query = sqlx::query("DELETE FROM codes WHERE player = $1");
    query.bind(player.to_string()).execute(db.sql()).await.map(drop)
}
