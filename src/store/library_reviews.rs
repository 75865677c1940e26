//! The reviews of saved games, made and still to be made.

use base64::prelude::{BASE64_STANDARD, Engine};
use sqlx::AssertSqlSafe;

use super::library::{COLUMNS, SavedRow};
use super::locks::{self, Lock};
use super::pool::Db;
use super::{LibraryStore, StoreError, mistakes, performances};
use crate::game::GameId;
use crate::player::PlayerId;
use crate::review::Review;
use crate::rules::Color;
use crate::time::RunningTime;
use crate::training::{Mistake, Performance, Saved};

async fn saved_game(db: &mut Db, player: PlayerId, id: GameId) -> sqlx::Result<Option<Saved>> {
    let sql = format!("SELECT {COLUMNS} FROM library WHERE player = $1 AND game = $2");
    let query = sqlx::query_as(AssertSqlSafe(sql)).bind(player.to_string()).bind(id.to_string());
    Ok(query.fetch_optional(db.sql()).await?.and_then(SavedRow::decode))
}

impl LibraryStore {
    pub async fn saved_game(
        &self,
        player: PlayerId,
        id: GameId,
    ) -> Result<Option<Saved>, StoreError> {
        self.reads.read(|mut db| async move { Ok(saved_game(&mut db, player, id).await?) }).await
    }

    /// None if there is none of this version of the engine.
    pub async fn saved_review(
        &self,
        player: PlayerId,
        game: &Saved,
    ) -> Result<Option<Review>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let sql =
                "SELECT review FROM library WHERE player = $1 AND game = $2 AND review IS NOT NULL";
            let query = sqlx::query_scalar(sql).bind(player.to_string()).bind(game.id.to_string());
            Ok::<Option<String>, _>(query.fetch_optional(db.sql()).await?)
        });
        let bytes = reading.await?.and_then(|text| BASE64_STANDARD.decode(text).ok());
        Ok(bytes.and_then(|bytes| Review::from_stored(&game.record.line, &bytes)))
    }

    /// Takes the game that became due last, which no node then starts on before `until`. So a few
    /// games do not wait behind somebody's thousands.
    pub async fn claim_saved(
        &self,
        now: RunningTime,
        until: RunningTime,
    ) -> Result<Option<(PlayerId, GameId)>, StoreError> {
        let claiming = self.writes.write(|mut db| async move {
            let sql = format!(
                "UPDATE library SET due_at = $2 WHERE (player, game) =
                     (SELECT player, game FROM library WHERE due_at <= $1 ORDER BY due_at DESC LIMIT 1 {})
                 RETURNING player, game",
                self.dialect.locking("FOR UPDATE SKIP LOCKED")
            );
            let query = sqlx::query_as(AssertSqlSafe(sql)).bind(now.millis()).bind(until.millis());
            Ok::<Vec<(String, String)>, _>(query.fetch_all(db.sql()).await?)
        });
        Ok(claiming
            .await?
            .first()
            .and_then(|(player, game)| player.parse().ok().zip(game.parse().ok())))
    }

    pub async fn next_saved_due(&self) -> Result<Option<RunningTime>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let query =
                sqlx::query_scalar("SELECT min(due_at) FROM library WHERE due_at IS NOT NULL");
            Ok::<Option<i64>, _>(query.fetch_one(db.sql()).await?)
        });
        Ok(reading.await?.map(RunningTime::from_millis))
    }

    /// Stores a game's review, unless the game has gone. If it was pending, it now counts in its
    /// owner's progress, for the side that they then have in it.
    pub async fn put_saved_review(
        &self,
        player: PlayerId,
        id: GameId,
        review: &Review,
    ) -> Result<(), StoreError> {
        let writing = self.writes.transaction(|mut db| async move {
            locks::hold(&mut db, player, Lock::Alone).await?;
            let Some(game) = saved_game(&mut db, player, id).await? else { return Ok(()) };
            let chosen = review.with_given(game.record.given);
            let [black, white] = Color::BOTH
                .map(|side| chosen.average_loss[side].map(|loss| (loss * 1000.0).round() as i64));
            let sql =
                "UPDATE library SET due_at = NULL, review = $3, black_loss = $4, white_loss = $5
                       WHERE player = $1 AND game = $2";
            let query = sqlx::query(sql).bind(player.to_string()).bind(id.to_string());
            let query =
                query.bind(BASE64_STANDARD.encode(review.to_stored())).bind(black).bind(white);
            query.execute(db.sql()).await?;
            if let Some(side) = game.side.filter(|_| game.is_pending) {
                let played = game.played_at();
                if let Some(performance) = Performance::of(&chosen, side) {
                    if performances::was_played_here(&mut db, player, &performance).await? {
                        return Ok(());
                    }
                    performances::add(&mut db, player, id, played, &performance).await?;
                }
                mistakes::add(
                    &mut db,
                    player,
                    played,
                    &Mistake::all_in(&chosen, side, id, played.day()),
                )
                .await?;
            }
            Ok(())
        });
        writing.await
    }
}
