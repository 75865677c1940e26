//! How and when servers last saw the players of online games.

use std::sync::Arc;

use sqlx::AssertSqlSafe;
use strum::{EnumString, IntoStaticStr};

use super::StoreError;
use super::batch::{Batch, json};
use super::connections::{Connections, store_part};
use super::database::Dialect;
use super::notices::{CHANNEL, NoticeKind};
use crate::game::GameId;
use crate::rules::Color;
use crate::time::RunningTime;

/// A sign of life from a seat's player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Seen {
    /// An event stream is open.
    Stream,
    /// Their last stream closed.
    Left,
    /// A tab with no stream of its own asked for news.
    Poll,
    /// They moved, or the like.
    Action,
    /// They loaded a page, and no script has spoken since.
    Page,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub game: GameId,
    pub color: Color,
    pub seen: Seen,
    pub at: RunningTime,
}

store_part!(SightingStore, sightings: Batch<GameId, Vec<Sighting>> = start_lookups);

impl SightingStore {
    /// Stores this server's sightings, each seat at most once. With `announce`, any other nodes
    /// are told.
    pub async fn put_sightings(
        &self,
        sightings: &[Sighting],
        announce: bool,
    ) -> Result<(), StoreError> {
        let row = |it: &Sighting| (it.game, it.color.name(), <&str>::from(it.seen), it.at.millis());
        let rows = &json(&sightings.iter().map(row).collect::<Vec<_>>());
        let putting = self.writes.write(|mut db| async move {
            let query = match self.dialect {
                // A lone server writes for its successor, so it leaves out its own name.
                Dialect::Sqlite => sqlx::query(
                    "REPLACE INTO sightings
                     SELECT value->>0, value->>1, '', value->>2, value->>3 FROM json_each($1)",
                )
                .bind(rows),
                Dialect::Postgres => sqlx::query(
                    "WITH stored AS (
                         INSERT INTO sightings
                         SELECT seen->>0, seen->>1, $2, seen->>2, (seen->>3)::bigint
                         FROM jsonb_array_elements($1::jsonb) AS seen
                         ON CONFLICT (game, color, node)
                         DO UPDATE SET kind = excluded.kind, seen_at = excluded.seen_at
                         RETURNING game
                     ) SELECT pg_notify($3, $5 || game) FROM stored WHERE $4",
                )
                .bind(rows)
                .bind(&*self.node)
                .bind(CHANNEL)
                .bind(announce)
                .bind(NoticeKind::Presence.prefix(&self.node)),
            };
            query.execute(db.sql()).await?;
            Ok(())
        });
        putting.await
    }

    /// What other servers last saw of a game's players.
    pub async fn sightings(&self, id: GameId) -> Result<Vec<Sighting>, StoreError> {
        self.sightings.ask(id).await
    }
}

fn start_lookups(connections: &Connections) -> Batch<GameId, Vec<Sighting>> {
    let pool = Arc::clone(&connections.reads);
    let node = Arc::clone(&connections.node);
    let sql: Arc<str> = Arc::from(format!(
        "SELECT game, color, kind, seen_at FROM sightings WHERE game {} AND node <> $2",
        pool.dialect.in_list()
    ));
    Batch::start(move |games: Vec<GameId>| {
        let pool = Arc::clone(&pool);
        let sql = Arc::clone(&sql);
        let node = Arc::clone(&node);
        async move {
            let games = &games;
            let sql = &sql;
            let node = &*node;
            let reading = pool.read(|mut db| async move {
                let query = sqlx::query_as(AssertSqlSafe(Arc::clone(sql)));
                Ok(query.bind(json(games)).bind(node).fetch_all(db.sql()).await?)
            });
            let all: Vec<Sighting> = reading.await?.into_iter().filter_map(decode).collect();
            let of = |&game: &GameId| all.iter().filter(|it| it.game == game).copied().collect();
            Ok(games.iter().map(of).collect())
        }
    })
}

fn decode((game, color, seen, at): (String, String, String, i64)) -> Option<Sighting> {
    Some(Sighting {
        game: game.parse().ok()?,
        color: Color::BOTH.into_iter().find(|it| it.name() == color)?,
        seen: seen.parse().ok()?,
        at: RunningTime::from_millis(at),
    })
}
