//! How and when servers last saw the players of online games.

use super::cluster::CHANNEL;
use super::{Store, StoreError};
use crate::game::{GameId, Millis};
use crate::rules::Color;

impl Store {
    /// Stores this server's sightings, each seat at most once. With `announce`, any other nodes are told.
    pub async fn put_sightings(
        &self,
        seen: &[(GameId, Color, &str, Millis)],
        announce: bool,
    ) -> Result<(), StoreError> {
        let rows: Vec<_> = seen
            .iter()
            .map(|(id, color, kind, at)| (id.to_string(), color.name(), kind, at))
            .collect();
        let rows = serde_json::json!(rows).to_string();
        let query = if self.is_shared() {
            let sql = "WITH stored AS (
                    INSERT INTO sightings SELECT seen->>0, seen->>1, $2, seen->>2, (seen->>3)::bigint
                    FROM jsonb_array_elements($1::jsonb) AS seen
                    ON CONFLICT (game, color, node) DO UPDATE SET kind = excluded.kind, seen_at = excluded.seen_at
                    RETURNING game
                ) SELECT pg_notify($3, $2 || ' presence ' || game) FROM stored WHERE $4";
            sqlx::query(sql).bind(rows).bind(&self.node).bind(CHANNEL).bind(announce)
        } else {
            // A lone server writes for its successor, so it leaves out its own name.
            sqlx::query("REPLACE INTO sightings SELECT value->>0, value->>1, '', value->>2, value->>3 FROM json_each($1)").bind(rows)
        };
        query.execute(&self.writes).await?;
        Ok(())
    }

    /// The colour, kind and running time of what other servers last saw of a game's players.
    pub async fn sightings(&self, id: GameId) -> Result<Vec<(String, String, Millis)>, StoreError> {
        let query = sqlx::query_as(
            "SELECT color, kind, seen_at FROM sightings WHERE game = $1 AND node <> $2",
        );
        Ok(query.bind(id.to_string()).bind(&self.node).fetch_all(&self.reads).await?)
    }
}
