//! Finding games.

use super::format::{Row, decode};
use super::{Store, StoreError};
use crate::game::{Game, GameId, Millis, PlayerId, Rev};

/// One page of a player's games.
#[derive(Default)]
pub struct Listing {
    /// Unfinished games, those waiting on the player first; then finished ones, latest first.
    pub games: Vec<Game>,
    pub more: bool,
}

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<Game>, StoreError> {
        let query = sqlx::query_as("SELECT id, rev, state FROM games WHERE id = $1");
        query
            .bind(id.to_string())
            .fetch_optional(&self.reads)
            .await?
            .as_ref()
            .map(decode)
            .transpose()
    }

    pub async fn revision(&self, id: GameId) -> Result<Option<Rev>, StoreError> {
        let query = sqlx::query_scalar("SELECT rev FROM games WHERE id = $1");
        Ok(query.bind(id.to_string()).fetch_optional(&self.reads).await?)
    }

    /// The games that have something due at the running time `now`, the longest overdue first.
    pub async fn due(&self, now: Millis) -> Result<Vec<GameId>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games WHERE due_at <= $1 ORDER BY due_at LIMIT 5000",
        );
        Ok(ids(&query.bind(now).fetch_all(&self.reads).await?))
    }

    /// The listed invitations whose makers were seen after a running time, latest first.
    pub async fn listed(&self, seen_after: Millis) -> Result<Vec<GameId>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games WHERE listed = 1 AND EXISTS (SELECT 1 FROM sightings WHERE game = id AND seen_at > $1)
             ORDER BY filed_at DESC",
        );
        Ok(ids(&query.bind(seen_after).fetch_all(&self.reads).await?))
    }

    pub async fn game_ids_of(&self, player: PlayerId) -> Result<Vec<GameId>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games WHERE black = $1 UNION ALL SELECT id FROM games WHERE white = $1",
        );
        Ok(ids(&query.bind(player.to_string()).fetch_all(&self.reads).await?))
    }

    pub async fn unfinished_count(&self, player: PlayerId) -> Result<i64, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT (SELECT count(*) FROM games WHERE black = $1 AND finished = 0)
                  + (SELECT count(*) FROM games WHERE white = $1 AND finished = 0)",
        );
        Ok(query.bind(player.to_string()).fetch_one(&self.reads).await?)
    }

    /// Up to `count` of a player's games, after the first `skip`.
    pub async fn games_of(
        &self,
        player: PlayerId,
        skip: i64,
        count: i64,
    ) -> Result<Listing, StoreError> {
        let unfinished = "SELECT id, rev, state FROM (
                SELECT * FROM games WHERE black = $1 AND finished = 0
                UNION ALL SELECT * FROM games WHERE white = $1 AND finished = 0
            ) AS mine ORDER BY CASE WHEN waiting_on = $1 THEN 0 ELSE 1 END, updated_at DESC, id LIMIT $2 OFFSET $3";
        let finished = "SELECT id, rev, state FROM (
                SELECT * FROM (SELECT * FROM games WHERE black = $1 AND finished = 1 ORDER BY filed_at DESC LIMIT $2 + $3) AS b
                UNION ALL
                SELECT * FROM (SELECT * FROM games WHERE white = $1 AND finished = 1 ORDER BY filed_at DESC LIMIT $2 + $3) AS w
            ) AS mine ORDER BY filed_at DESC, id LIMIT $2 OFFSET $3";
        let mut rows: Vec<Row> = Vec::new();
        for (sql, skip) in
            [(unfinished, skip), (finished, (skip - self.unfinished_count(player).await?).max(0))]
        {
            let query = sqlx::query_as(sql)
                .bind(player.to_string())
                .bind(count + 1 - rows.len() as i64)
                .bind(skip);
            rows.extend(query.fetch_all(&self.reads).await?);
        }
        let more = rows.len() > count as usize;
        // One damaged game must not hide the rest.
        let readable = |row| decode(row).inspect_err(|error| tracing::error!("{error}")).ok();
        Ok(Listing { games: rows.iter().take(count as usize).filter_map(readable).collect(), more })
    }
}

fn ids(texts: &[String]) -> Vec<GameId> {
    texts.iter().filter_map(|text| text.parse().ok()).collect()
}
