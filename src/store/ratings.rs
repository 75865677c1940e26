//! Accounts' ratings, and the games that moved them.

use std::collections::BTreeMap;

use sqlx::{AnyConnection, AssertSqlSafe};

use super::accounts::name_from;
use super::{Store, StoreError, tables};
use crate::game::{GameId, RatedResult};
use crate::player::{PlayerId, PlayerName};
use crate::rating::{PROVISIONAL_FROM, Pool, Rating, Score};
use crate::rules::{ByColor, Color};
use crate::time::WallTime;

#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub rating: Rating,
    pub games: i64,
}

/// A rated game, for one of its players.
pub struct RatedGame {
    pub game: GameId,
    pub pool: Pool,
    /// None once their account has gone.
    pub opponent: Option<PlayerName>,
    pub score: Score,
    /// After the game.
    pub rating: i64,
    pub gain: i64,
    pub finished: WallTime,
}

type StandingRow = (String, f64, f64, f64, i64, i64);

const STANDINGS: &str =
    "SELECT pool, rating, deviation, volatility, rated_at, games FROM ratings WHERE player = $1";

/// The row's first column, and its standing.
fn decode((key, value, deviation, volatility, at, games): StandingRow) -> (String, Standing) {
    let rating = Rating { value, deviation, volatility, at: WallTime::from_millis(at) };
    (key, Standing { rating, games })
}

fn by_pool(rows: Vec<StandingRow>) -> BTreeMap<Pool, Standing> {
    rows.into_iter().map(decode).filter_map(|(pool, it)| Some((pool.parse().ok()?, it))).collect()
}

impl Store {
    /// In the pools in which they have played.
    pub async fn standings(
        &self,
        player: PlayerId,
    ) -> Result<BTreeMap<Pool, Standing>, StoreError> {
        Ok(by_pool(self.rows_of(player, STANDINGS).await?))
    }

    pub async fn rated_count(&self, player: PlayerId) -> Result<i64, StoreError> {
        self.count(player, "SELECT count(*) FROM rated_games WHERE player = $1").await
    }

    /// A player's wins, draws and losses against another.
    pub async fn scores_against(
        &self,
        player: PlayerId,
        opponent: PlayerId,
    ) -> Result<Vec<(Score, u32)>, StoreError> {
        let reading = self.large_reads.read(|mut db| async move {
            let sql = "SELECT score, count(*) FROM rated_games
                       WHERE player = $1 AND opponent = $2 GROUP BY score";
            let query = sqlx::query_as(sql).bind(player.to_string()).bind(opponent.to_string());
            Ok::<Vec<(String, i64)>, _>(query.fetch_all(&mut *db).await?)
        });
        let rows = reading.await?.into_iter();
        Ok(rows.filter_map(|(score, games)| Some((score.parse().ok()?, games as u32))).collect())
    }

    /// Up to `count`, in one pool or in any, after the latest `skip`.
    pub async fn rated_games(
        &self,
        player: PlayerId,
        pool: Option<Pool>,
        skip: usize,
        count: usize,
    ) -> Result<Vec<RatedGame>, StoreError> {
        let in_pool = pool.map(|pool| format!("AND pool = '{pool}'")).unwrap_or_default();
        let sql = &format!(
            "SELECT game, pool, username, bot, score, rating, gain, finished_at
             FROM rated_games LEFT JOIN accounts ON accounts.player = opponent
             WHERE rated_games.player = $1 {in_pool}
             ORDER BY finished_at DESC, game LIMIT {count} OFFSET {skip}"
        );
        type Row = (String, String, Option<String>, Option<i64>, String, i64, i64, i64);
        let game = |(game, pool, username, bot, score, rating, gain, finished): Row| {
            Some(RatedGame {
                game: game.parse().ok()?,
                pool: pool.parse().ok()?,
                opponent: username.zip(bot).map(name_from),
                score: score.parse().ok()?,
                rating,
                gain,
                finished: WallTime::from_millis(finished),
            })
        };
        let reading = self.large_reads.read(|mut db| async move {
            let query = sqlx::query_as(AssertSqlSafe(sql.as_str())).bind(player.to_string());
            Ok(query.fetch_all(&mut *db).await?)
        });
        Ok(reading.await?.into_iter().filter_map(game).collect())
    }

    /// A player's rating after a game, and what that added to it.
    pub async fn rating_after(
        &self,
        player: PlayerId,
        game: GameId,
    ) -> Result<Option<(i64, i64)>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let sql = "SELECT rating, gain FROM rated_games WHERE player = $1 AND game = $2";
            let query = sqlx::query_as(sql).bind(player.to_string()).bind(game.to_string());
            Ok(query.fetch_optional(&mut *db).await?)
        });
        reading.await
    }

    /// The people with the highest ratings that were settled at their last game, if that was after
    /// `since`. Each comes with their username.
    pub async fn leaders(
        &self,
        pool: Pool,
        since: WallTime,
    ) -> Result<Vec<(String, Standing)>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let sql = "SELECT username, rating, deviation, volatility, rated_at, games
                       FROM ratings JOIN accounts USING (player)
                       WHERE pool = $1 AND rated_at > $2 AND deviation < $3 AND bot = 0 AND closed = 0
                       ORDER BY rating DESC LIMIT 100";
            let query = sqlx::query_as(sql).bind(pool.name()).bind(since.millis());
            Ok::<Vec<StandingRow>, _>(query.bind(PROVISIONAL_FROM).fetch_all(&mut *db).await?)
        });
        Ok(reading.await?.into_iter().map(decode).collect())
    }
}

/// Moves both ratings. The caller must be alone with both players.
pub async fn apply(db: &mut AnyConnection, result: &RatedResult) -> sqlx::Result<()> {
    let &RatedResult { game, pool, players, at, .. } = result;
    let mut before = ByColor::from_fn(|_| Rating::unknown(at));
    for color in Color::BOTH {
        let rows =
            sqlx::query_as(STANDINGS).bind(players[color].to_string()).fetch_all(&mut *db).await?;
        before[color] = by_pool(rows).get(&pool).map_or(before[color], |it| it.rating);
    }
    for color in Color::BOTH {
        let player = players[color].to_string();
        let score = result.score(color);
        let after = before[color].after(score, before[color.opponent()], at);
        let sql =
            "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5, $6, 1) ON CONFLICT (player, pool)
                   DO UPDATE SET rating = $3, deviation = $4, volatility = $5, rated_at = $6,
                       games = ratings.games + 1";
        sqlx::query(sql)
            .bind(&player)
            .bind(pool.name())
            .bind(after.value)
            .bind(after.deviation)
            .bind(after.volatility)
            .bind(after.at.millis())
            .execute(&mut *db)
            .await?;
        sqlx::query("INSERT INTO rated_games VALUES ($1, $2, $3, $4, $5, $6, $7, $8)")
            .bind(&player)
            .bind(game.to_string())
            .bind(pool.name())
            .bind(players[color.opponent()].to_string())
            .bind(<&str>::from(score))
            .bind(after.points())
            .bind(after.points() - before[color].points())
            .bind(at.millis())
            .execute(&mut *db)
            .await?;
        tables::RATED_GAMES.trim(db, players[color]).await?;
    }
    Ok(())
}
