//! The reviews of stored games, made and still to be made.

use base64::prelude::{BASE64_STANDARD, Engine};
use sqlx::AssertSqlSafe;

use super::batch::json;
use super::bus::News;
use super::connections::store_part;
use super::error::Failure;
use super::locks::{self, Lock};
use super::pool::Db;
use super::{StoreError, mistakes, performances};
use crate::game::GameId;
use crate::player::PlayerId;
use crate::time::{RunningTime, WallTime};
use crate::training::{Mistake, Performance};

/// A game's review, with what its players take from it.
pub struct Reviewed {
    pub game: GameId,
    pub finished: WallTime,
    pub bytes: Vec<u8>,
    pub takeaways: Vec<Takeaway>,
}

pub struct Takeaway {
    pub player: PlayerId,
    pub performance: Option<Performance>,
    pub mistakes: Vec<Mistake>,
}

/// Asks for each game's review to be made from that time on.
pub async fn ask_for(db: &mut Db, games: &[(GameId, RunningTime)]) -> sqlx::Result<()> {
    if games.is_empty() {
        return Ok(());
    }
    games.iter().for_each(|&(_, due)| db.note(News::Due(due)));
    let sql = format!(
        "INSERT INTO reviews (game, due_at) SELECT value->>0, CAST(value->>1 AS BIGINT) FROM {}
         WHERE TRUE ON CONFLICT DO NOTHING",
        db.dialect.each_in_list()
    );
    sqlx::query(AssertSqlSafe(sql)).bind(json(games)).execute(db.sql()).await.map(drop)
}

store_part!(ReviewStore);

impl ReviewStore {
    pub async fn review(&self, game: GameId) -> Result<Option<Vec<u8>>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let query = sqlx::query_scalar(
                "SELECT state FROM reviews WHERE game = $1 AND state IS NOT NULL",
            );
            Ok::<Option<String>, _>(query.bind(game.to_string()).fetch_optional(db.sql()).await?)
        });
        Ok(reading.await?.and_then(|state| BASE64_STANDARD.decode(state).ok()))
    }

    /// Takes the latest review that is due, which no node then starts on before `until`.
    pub async fn claim_review(
        &self,
        now: RunningTime,
        until: RunningTime,
    ) -> Result<Option<GameId>, StoreError> {
        let claiming = self.writes.write(|mut db| async move {
            let sql = format!(
                "UPDATE reviews SET due_at = $2 WHERE game =
                     (SELECT game FROM reviews WHERE due_at <= $1 ORDER BY due_at DESC LIMIT 1 {})
                 RETURNING game",
                self.dialect.locking("FOR UPDATE SKIP LOCKED")
            );
            let query =
                sqlx::query_scalar(AssertSqlSafe(sql)).bind(now.millis()).bind(until.millis());
            Ok::<Vec<String>, _>(query.fetch_all(db.sql()).await?)
        });
        Ok(claiming.await?.first().and_then(|id| id.parse().ok()))
    }

    pub async fn next_review_due(&self) -> Result<Option<RunningTime>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let query =
                sqlx::query_scalar("SELECT min(due_at) FROM reviews WHERE due_at IS NOT NULL");
            Ok::<Option<i64>, _>(query.fetch_one(db.sql()).await?)
        });
        Ok(reading.await?.map(RunningTime::from_millis))
    }

    /// Stores a review, unless its game has gone. Only a game's first review gives its players
    /// anything. A conflict if one of them has been forgotten or merged.
    pub async fn put_review(&self, reviewed: &Reviewed) -> Result<(), StoreError> {
        self.writes.transaction(|db| self.write_review(db, reviewed)).await
    }

    async fn write_review(&self, mut db: Db, reviewed: &Reviewed) -> Result<(), Failure> {
        let Reviewed { game, finished, bytes, takeaways } = reviewed;
        let wanted: Vec<_> = takeaways.iter().map(|it| it.player).collect();
        if locks::lock(&mut db, &wanted, Lock::Share).await?.len() < wanted.len() {
            return Err(Failure::CONFLICT);
        }
        // Holding the game's row makes two nodes take turns.
        let lock =
            format!("SELECT 1 FROM games WHERE id = $1 {}", self.dialect.locking("FOR UPDATE"));
        let query = sqlx::query(AssertSqlSafe(lock)).bind(game.to_string());
        if query.fetch_optional(db.sql()).await?.is_none() {
            return Ok(());
        }
        let query = sqlx::query("SELECT 1 FROM reviews WHERE game = $1 AND state IS NOT NULL");
        let is_first = query.bind(game.to_string()).fetch_optional(db.sql()).await?.is_none();
        let query = sqlx::query(
            "INSERT INTO reviews VALUES ($1, NULL, $2) ON CONFLICT (game)
             DO UPDATE SET due_at = NULL, state = excluded.state",
        );
        query.bind(game.to_string()).bind(BASE64_STANDARD.encode(bytes)).execute(db.sql()).await?;
        for Takeaway { player, performance, mistakes } in takeaways.iter().filter(|_| is_first) {
            if let Some(performance) = performance {
                performances::add(&mut db, *player, *game, *finished, performance).await?;
            }
            mistakes::add(&mut db, *player, *finished, mistakes).await?;
        }
        Ok(())
    }
}
