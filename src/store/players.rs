//! Players, their devices and their records. Tokens and codes arrive here already hashed.

use std::collections::BTreeMap;

use sqlx::AnyConnection;

use super::{Store, StoreError};
use crate::game::{Millis, PlayerId, PlayerName, Tally};
use crate::level::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub id: PlayerId,
    /// The name they last played under.
    pub name: Option<PlayerName>,
    pub records: BTreeMap<Level, Tally>,
}

/// A level and its tally; in a profile, after the player's id and name.
type RecordRow = (String, i64, i64, i64, i64);
type ProfileRow = (String, Option<String>, String, i64, i64, i64, i64);

impl Store {
    pub async fn profile(&self, token_hash: &str) -> Result<Option<Profile>, StoreError> {
        let query = sqlx::query_as(
            "SELECT players.id, name, coalesce(level, ''),
                    coalesce(wins, 0), coalesce(losses, 0), coalesce(draws, 0), coalesce(best_margin, 0)
             FROM devices JOIN players ON players.id = devices.player LEFT JOIN records ON records.player = players.id
             WHERE token_hash = $1",
        );
        let rows: Vec<ProfileRow> = query.bind(token_hash).fetch_all(&self.reads).await?;
        let records =
            rows.iter().filter_map(|&(_, _, ref level, wins, losses, draws, best_margin)| {
                Some((Level::named(level)?, Tally { wins, losses, draws, best_margin }))
            });
        Ok(rows.first().and_then(|(id, name, ..)| {
            let name = name.as_deref().and_then(|name| PlayerName::parse(name).ok()?);
            Some(Profile { id: id.parse().ok()?, name, records: records.collect() })
        }))
    }

    /// Adds a device, and its player if they are new. A known device stays as it is.
    pub async fn add_device(
        &self,
        token_hash: &str,
        player: PlayerId,
        now: Millis,
    ) -> Result<(), StoreError> {
        let (mut db, player) = (self.writes.begin().await?, player.to_string());
        sqlx::query("INSERT INTO players (id) VALUES ($1) ON CONFLICT DO NOTHING")
            .bind(&player)
            .execute(&mut *db)
            .await?;
        let device = sqlx::query("INSERT INTO devices VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        device.bind(token_hash).bind(&player).bind(now).execute(&mut *db).await?;
        Ok(db.commit().await?)
    }

    pub async fn device_added_at(&self, token_hash: &str) -> Result<Option<Millis>, StoreError> {
        let query = sqlx::query_scalar("SELECT added_at FROM devices WHERE token_hash = $1");
        Ok(query.bind(token_hash).fetch_optional(&self.reads).await?)
    }

    pub async fn rename(
        &self,
        player: PlayerId,
        name: Option<&PlayerName>,
    ) -> Result<(), StoreError> {
        let query =
            sqlx::query("UPDATE players SET name = $2 WHERE id = $1").bind(player.to_string());
        query.bind(name.map(PlayerName::as_str)).execute(&self.writes).await?;
        Ok(())
    }

    /// Deletes a player with their devices and records, but not their games.
    pub async fn delete_player(&self, player: PlayerId) -> Result<(), StoreError> {
        let mut db = self.writes.begin().await?;
        erase(&mut db, &player.to_string()).await?;
        Ok(db.commit().await?)
    }

    /// Gives the devices and records of `from` to `into`, and deletes `from`.
    pub async fn merge_players(&self, from: PlayerId, into: PlayerId) -> Result<(), StoreError> {
        let (from, into) = (from.to_string(), into.to_string());
        let mut db = self.writes.begin().await?;
        for sql in [
            "UPDATE devices SET player = $2 WHERE player = $1",
            "UPDATE players SET name = (SELECT name FROM players WHERE id = $1) WHERE id = $2 AND name IS NULL",
        ] {
            sqlx::query(sql).bind(&from).bind(&into).execute(&mut *db).await?;
        }
        let taken = sqlx::query_as(
            "DELETE FROM records WHERE player = $1 RETURNING level, wins, losses, draws, best_margin",
        );
        let records: Vec<RecordRow> = taken.bind(&from).fetch_all(&mut *db).await?;
        for (level, wins, losses, draws, best_margin) in records {
            add_record(&mut db, &into, &level, Tally { wins, losses, draws, best_margin }).await?;
        }
        erase(&mut db, &from).await?;
        Ok(db.commit().await?)
    }

    /// Stores a player's code in place of any earlier one.
    pub async fn put_code(
        &self,
        player: PlayerId,
        code_hash: &str,
        expires_at: Millis,
    ) -> Result<(), StoreError> {
        let query = sqlx::query(
            "INSERT INTO codes VALUES ($1, $2, $3)
             ON CONFLICT (player) DO UPDATE SET code_hash = excluded.code_hash, expires_at = excluded.expires_at",
        );
        query
            .bind(player.to_string())
            .bind(code_hash)
            .bind(expires_at)
            .execute(&self.writes)
            .await?;
        Ok(())
    }

    /// Uses up a code that `taker` did not issue, and gives its player.
    pub async fn take_code(
        &self,
        code_hash: &str,
        taker: Option<PlayerId>,
        now: Millis,
    ) -> Result<Option<PlayerId>, StoreError> {
        let query = sqlx::query_scalar(
            "DELETE FROM codes WHERE code_hash = $1 AND expires_at > $2 AND player <> $3 RETURNING player",
        );
        // Reading to the end is what commits the statement.
        let players: Vec<String> = query
            .bind(code_hash)
            .bind(now)
            .bind(taker.map(|id| id.to_string()).unwrap_or_default())
            .fetch_all(&self.writes)
            .await?;
        Ok(players.first().and_then(|player| player.parse().ok()))
    }
}

pub(super) async fn add_record(
    db: &mut AnyConnection,
    player: &str,
    level: &str,
    tally: Tally,
) -> sqlx::Result<()> {
    let query = sqlx::query(
        "INSERT INTO records VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (player, level) DO UPDATE SET
             wins = records.wins + $3, losses = records.losses + $4, draws = records.draws + $5,
             best_margin = CASE WHEN $6 > records.best_margin THEN $6 ELSE records.best_margin END",
    );
    let Tally { wins, losses, draws, best_margin } = tally;
    query
        .bind(player)
        .bind(level)
        .bind(wins)
        .bind(losses)
        .bind(draws)
        .bind(best_margin)
        .execute(db)
        .await
        .map(drop)
}

pub(super) async fn erase(db: &mut AnyConnection, player: &str) -> sqlx::Result<()> {
    for sql in [
        "DELETE FROM devices WHERE player = $1",
        "DELETE FROM records WHERE player = $1",
        "DELETE FROM codes WHERE player = $1",
        "DELETE FROM players WHERE id = $1",
    ] {
        sqlx::query(sql).bind(player).execute(&mut *db).await?;
    }
    Ok(())
}
