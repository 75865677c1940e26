//! The games that count for a player's strength, and the strength that follows from them.

use super::bus::Topic;
use super::locks::{self, Lock};
use super::pool::Db;
use super::row::row;
use super::{GameStore, ProfileStore, StoreError, players, tables};
use crate::game::{Game, GameId};
use crate::player::PlayerId;
use crate::rating::{Belief, CountedGame, Strength};
use crate::time::WallTime;

const GAMES: &str = "SELECT game, opponent_rating, result, moves_rating, moves_deviation
                     FROM counted_games WHERE player = $1 ORDER BY finished_at, game";

row! {
    struct CountedRow {
        game: String,
        opponent_rating: i64,
        result: String,
        moves_rating: Option<i64>,
        moves_deviation: Option<i64>,
    }
}

fn decode(row: CountedRow) -> Option<(GameId, CountedGame)> {
    let belief = |(mean, deviation)| Belief { mean: mean as f64, deviation: deviation as f64 };
    let counted = CountedGame {
        opponent: row.opponent_rating.try_into().ok()?,
        result: row.result.parse().ok()?,
        moves: row.moves_rating.zip(row.moves_deviation).map(belief),
    };
    Some((row.game.parse().ok()?, counted))
}

/// Each game with the strength after it, in the order played.
fn history(rows: Vec<CountedRow>) -> Vec<(GameId, Strength)> {
    let (ids, games): (Vec<_>, Vec<_>) = rows.into_iter().filter_map(decode).unzip();
    ids.into_iter().zip(Strength::history(games)).collect()
}

/// The player must be locked alone. A game that counted when it was left counts anew at its end.
pub async fn add(
    db: &mut Db,
    player: PlayerId,
    game: &Game,
    counted: CountedGame,
) -> sqlx::Result<()> {
    let sql = "INSERT INTO counted_games VALUES ($1, $2, $3, $4, $5, $6, $7)
               ON CONFLICT (player, game) DO UPDATE
               SET finished_at = $3, result = $5, moves_rating = $6, moves_deviation = $7
               WHERE counted_games.finished_at < $3";
    sqlx::query(sql)
        .bind(player.to_string())
        .bind(game.id().to_string())
        .bind(game.updated().millis())
        .bind(i64::from(counted.opponent))
        .bind(<&str>::from(counted.result))
        .bind(counted.moves.map(|it| it.mean.round() as i64))
        .bind(counted.moves.map(|it| it.deviation.ceil() as i64))
        .execute(db.sql())
        .await?;
    tables::COUNTED_GAMES.trim(db, player).await?;
    recount(db, player).await
}

/// Works a player's strength out again, after their games have changed.
pub async fn recount(db: &mut Db, player: PlayerId) -> sqlx::Result<()> {
    let rows = sqlx::query_as(GAMES).bind(player.to_string()).fetch_all(db.sql()).await?;
    let Some((_, strength)) = history(rows).pop() else { return Ok(()) };
    db.note(Topic::Player(player));
    let sql = "UPDATE players SET strength = $2, strength_deviation = $3, strength_games = $4
               WHERE id = $1";
    sqlx::query(sql)
        .bind(player.to_string())
        .bind(strength.rating)
        .bind(strength.deviation)
        .bind(i64::from(strength.games))
        .execute(db.sql())
        .await
        .map(drop)
}

impl GameStore {
    pub async fn strength(&self, player: PlayerId) -> Result<Option<Strength>, StoreError> {
        let sql = "SELECT strength, strength_deviation, strength_games FROM players WHERE id = $1";
        Ok(self.reads.rows_of(player, sql).await?.pop().and_then(players::strength_from))
    }

    /// When the latest game that counted was played.
    pub async fn last_counted(&self, player: PlayerId) -> Result<Option<WallTime>, StoreError> {
        let sql = "SELECT max(finished_at) FROM counted_games WHERE player = $1";
        let rows: Vec<(Option<i64>,)> = self.reads.rows_of(player, sql).await?;
        Ok(rows.first().and_then(|row| row.0).map(WallTime::from_millis))
    }

    /// Counts a game that is not over.
    pub async fn count_left_game(
        &self,
        player: PlayerId,
        game: &Game,
        counted: CountedGame,
    ) -> Result<(), StoreError> {
        let counting = self.writes.transaction(|mut db| async move {
            locks::hold(&mut db, player, Lock::Alone).await?;
            Ok(add(&mut db, player, game, counted).await?)
        });
        counting.await
    }
}

impl ProfileStore {
    /// Each game that counted with the strength after it, in the order played.
    pub async fn strengths(&self, player: PlayerId) -> Result<Vec<(GameId, Strength)>, StoreError> {
        Ok(history(self.reads.rows_of(player, GAMES).await?))
    }
}
