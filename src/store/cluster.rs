//! What nodes on one PostgreSQL tell each other. A notice only says where to look: the rows are
//! the truth. Its payload is the sender, `games` or `presence`, and game ids, between spaces.

use std::time::Duration;

use sqlx::AnyConnection;
use sqlx::postgres::PgListener;

use super::{Database, Store, StoreError};
use crate::game::{GameId, Millis};
use crate::rules::Color;

const CHANNEL: &str = "outflank";

/// A connection that has been quiet for this long is asked whether it is still there.
const QUIET: Duration = Duration::from_secs(10);

#[derive(Debug, PartialEq, Eq)]
pub enum Notice {
    Games(Vec<GameId>),
    Presence(Vec<GameId>),
    /// Listening has just begun, or begun again, so anything may have been missed.
    Everything,
}

/// The notices of the other nodes.
pub struct Notices {
    url: String,
    node: String,
    listener: Option<PgListener>,
}

pub(super) async fn announce_games(
    db: &mut AnyConnection,
    node: &str,
    ids: impl Iterator<Item = GameId>,
) -> sqlx::Result<()> {
    let payload = ids.fold(format!("{node} games"), |payload, id| payload + " " + &id.to_string());
    sqlx::query("SELECT pg_notify($1, $2)").bind(CHANNEL).bind(payload).execute(db).await.map(drop)
}

impl Store {
    /// None unless the database is shared.
    pub fn notices(&self) -> Option<Notices> {
        let Database::Postgres(url) = &self.database else {
            return None;
        };
        Some(Notices { url: url.clone(), node: self.node.clone(), listener: None })
    }

    /// Stores how and when this node last saw seats' players, each seat at most once. With
    /// `announce`, the other nodes are told.
    pub async fn put_sightings(
        &self,
        seen: &[(GameId, Color, &str, Millis)],
        announce: bool,
    ) -> Result<(), StoreError> {
        let rows: Vec<_> = seen
            .iter()
            .map(|(id, color, kind, at)| (id.to_string(), color.name(), kind, at))
            .collect();
        let query = sqlx::query(
            "WITH stored AS (
                 INSERT INTO sightings SELECT seen->>0, seen->>1, $1, seen->>2, (seen->>3)::bigint
                 FROM jsonb_array_elements($2::jsonb) AS seen
                 ON CONFLICT (game, color, node) DO UPDATE SET kind = excluded.kind, seen_at = excluded.seen_at
                 RETURNING game
             ) SELECT pg_notify($3, $1 || ' presence ' || game) FROM stored WHERE $4",
        );
        let rows = serde_json::json!(rows).to_string();
        query
            .bind(&self.node)
            .bind(rows)
            .bind(CHANNEL)
            .bind(announce)
            .execute(&self.writes)
            .await?;
        Ok(())
    }

    /// The colour, kind and running time of what the other nodes last saw of a game's players.
    pub async fn sightings(&self, id: GameId) -> Result<Vec<(String, String, Millis)>, StoreError> {
        let query = sqlx::query_as(
            "SELECT color, kind, seen_at FROM sightings WHERE game = $1 AND node <> $2",
        );
        Ok(query.bind(id.to_string()).bind(&self.node).fetch_all(&self.reads).await?)
    }
}

impl Notices {
    /// Waits for the next notice, connecting again for as long as it takes.
    pub async fn next(&mut self) -> Notice {
        loop {
            match self.receive().await {
                Ok(Some(notice)) => return notice,
                Ok(None) => {}
                Err(error) => {
                    if self.listener.take().is_some() {
                        tracing::warn!("lost the connection that listens to other nodes: {error}");
                    }
                    tokio::time::sleep(Duration::from_millis(300)).await;
                }
            }
        }
    }

    async fn receive(&mut self) -> sqlx::Result<Option<Notice>> {
        let silent = |_| sqlx::Error::PoolTimedOut;
        let Some(listener) = &mut self.listener else {
            let mut listener = tokio::time::timeout(QUIET / 5, PgListener::connect(&self.url))
                .await
                .map_err(silent)??;
            listener.eager_reconnect(false);
            listener.listen(CHANNEL).await?;
            self.listener = Some(listener);
            return Ok(Some(Notice::Everything));
        };
        let Ok(received) = tokio::time::timeout(QUIET, listener.try_recv()).await else {
            tokio::time::timeout(QUIET, sqlx::query("SELECT 1").execute(listener))
                .await
                .map_err(silent)??;
            return Ok(None);
        };
        // `recv` would reconnect here without a word, and lose what was sent meanwhile.
        let notification =
            received?.ok_or_else(|| std::io::Error::from(std::io::ErrorKind::ConnectionReset))?;
        let mut words = notification.payload().split(' ');
        let (sender, subject) = (words.next(), words.next());
        let ids = words.filter_map(|id| id.parse().ok()).collect();
        let notice =
            if subject == Some("presence") { Notice::Presence(ids) } else { Notice::Games(ids) };
        Ok((sender != Some(&self.node)).then_some(notice))
    }
}
