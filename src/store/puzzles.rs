//! Attempts at puzzles, and the ratings that they move.

use std::collections::HashMap;
use std::net::IpAddr;

use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AssertSqlSafe, FromRow, Row};

use super::error::Failure;
use super::locks::{self, Lock};
use super::pool::Db;
use super::row::row;
use super::{StoreError, TrainingStore, tables};
use crate::player::PlayerId;
use crate::rating::{GameResult, Rating};
use crate::time::WallTime;
use crate::training::PuzzleRating;

/// The end of somebody's try at a puzzle.
pub struct Attempt {
    pub player: PlayerId,
    pub address: IpAddr,
    pub puzzle: String,
    /// The rating that the puzzle starts with.
    pub difficulty: u16,
    pub score: GameResult,
    pub at: WallTime,
}

/// What a first attempt came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempted {
    pub solved: bool,
    /// The points by which it changed the solver's rating.
    pub gain: i64,
}

row! {
    struct RatingRow {
        rating: f64,
        deviation: f64,
        volatility: f64,
        rated_at: i64,
    }
}

const SOLVER: &str =
    "SELECT rating, deviation, volatility, rated_at FROM solvers WHERE player = $1";

const fn decode(row: RatingRow) -> Rating {
    let RatingRow { rating: value, deviation, volatility, rated_at } = row;
    Rating { value, deviation, volatility, at: WallTime::from_millis(rated_at) }
}

/// Binds a key as `$1`, and a rating as `$2` to `$5`.
fn with_rating(
    sql: &'static str,
    key: String,
    rating: Rating,
) -> Query<'static, Any, AnyArguments> {
    let Rating { value, deviation, volatility, at } = rating;
    sqlx::query(sql).bind(key).bind(value).bind(deviation).bind(volatility).bind(at.millis())
}

const PUT_SOLVER: &str = "INSERT INTO solvers VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player)
     DO UPDATE SET rating = $2, deviation = $3, volatility = $4, rated_at = $5";

/// Before two players' attempts are joined: gives `into` a rating that rests on those of both. It is
/// that of whoever has tried more puzzles, moved by each attempt that only the other can show.
pub async fn join_ratings(db: &mut Db, from: PlayerId, into: PlayerId) -> sqlx::Result<()> {
    let sql = "SELECT player FROM solvers WHERE player IN ($1, $2)
               ORDER BY (SELECT count(*) FROM attempts WHERE player = solvers.player) DESC, deviation";
    let query = sqlx::query_scalar(sql).bind(from.to_string()).bind(into.to_string());
    let solvers: Vec<String> = query.fetch_all(db.sql()).await?;
    let Some(established) = solvers.first() else { return Ok(()) };
    let mut rating = decode(sqlx::query_as(SOLVER).bind(established).fetch_one(db.sql()).await?);
    if let Some(other) = solvers.get(1) {
        let sql = "SELECT rating, deviation, volatility, made_at AS rated_at, solved
                   FROM attempts JOIN puzzles ON id = puzzle
                   WHERE player = $1 AND NOT EXISTS (
                       SELECT 1 FROM attempts AS known
                       WHERE player = $2 AND puzzle = attempts.puzzle AND solved >= attempts.solved)
                   ORDER BY made_at, puzzle";
        for row in sqlx::query(sql).bind(other).bind(established).fetch_all(db.sql()).await? {
            let puzzle = decode(RatingRow::from_row(&row)?);
            let score = if row.try_get::<i64, _>("solved")? > 0 {
                GameResult::Win
            } else {
                GameResult::Loss
            };
            rating = rating.after(score, puzzle, puzzle.at);
        }
    }
    with_rating(PUT_SOLVER, into.to_string(), rating).execute(db.sql()).await.map(drop)
}

impl TrainingStore {
    /// None before their first attempt.
    pub async fn solver_rating(&self, player: PlayerId) -> Result<Option<Rating>, StoreError> {
        Ok(self.reads.rows_of(player, SOLVER).await?.pop().map(decode))
    }

    /// The rating of every puzzle that has been tried.
    pub async fn puzzle_ratings(&self) -> Result<HashMap<String, f64>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            Ok(sqlx::query_as("SELECT id, rating FROM puzzles").fetch_all(db.sql()).await?)
        });
        Ok(Vec::into_iter(reading.await?).collect())
    }

    /// The puzzles that a player has tried.
    pub async fn attempted_puzzles(&self, player: PlayerId) -> Result<Vec<String>, StoreError> {
        let rows = self
            .large_reads
            .rows_of(player, "SELECT puzzle FROM attempts WHERE player = $1")
            .await?;
        Ok(rows.into_iter().map(|(puzzle,)| puzzle).collect())
    }

    pub async fn attempted(
        &self,
        player: PlayerId,
        puzzle: &str,
    ) -> Result<Option<Attempted>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let sql = "SELECT solved, gain FROM attempts WHERE player = $1 AND puzzle = $2";
            Ok(sqlx::query_as(sql)
                .bind(player.to_string())
                .bind(puzzle)
                .fetch_optional(db.sql())
                .await?)
        });
        let row: Option<(i64, i64)> = reading.await?;
        Ok(row.map(|(solved, gain)| Attempted { solved: solved > 0, gain }))
    }

    /// Moves both ratings, if this is the player's first attempt at the puzzle.
    pub async fn put_attempt(&self, attempt: &Attempt) -> Result<(), StoreError> {
        self.writes.transaction(|db| self.write_attempt(db, attempt)).await
    }

    async fn write_attempt(&self, mut db: Db, attempt: &Attempt) -> Result<(), Failure> {
        let &Attempt { player, address, ref puzzle, difficulty, score, at } = attempt;
        locks::hold(&mut db, player, Lock::Alone).await?;
        let sql = "INSERT INTO puzzles VALUES ($1, $2, $3, $4, $5, '{}') ON CONFLICT DO NOTHING";
        with_rating(sql, puzzle.clone(), PuzzleRating::new(difficulty, at).rating)
            .execute(db.sql())
            .await?;
        let sql = format!(
            "SELECT rating, deviation, volatility, rated_at, moved FROM puzzles WHERE id = $1 {}",
            self.dialect.locking("FOR UPDATE")
        );
        let row = sqlx::query(AssertSqlSafe(sql)).bind(puzzle).fetch_one(db.sql()).await?;
        let mut standing = PuzzleRating {
            rating: decode(RatingRow::from_row(&row)?),
            moved: serde_json::from_str(&row.try_get::<String, _>("moved")?).unwrap_or_default(),
        };
        let solver =
            sqlx::query_as(SOLVER).bind(player.to_string()).fetch_optional(db.sql()).await?;
        let (after, gain) = standing.rate_attempt(solver.map(decode), score, address, at);

        let first =
            sqlx::query("INSERT INTO attempts VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING")
                .bind(player.to_string())
                .bind(puzzle)
                .bind(i64::from(score == GameResult::Win))
                .bind(gain)
                .bind(at.millis());
        if first.execute(db.sql()).await?.rows_affected() == 0 {
            return Ok(());
        }
        with_rating(PUT_SOLVER, player.to_string(), after).execute(db.sql()).await?;
        let sql = "UPDATE puzzles SET rating = $2, deviation = $3, volatility = $4, rated_at = $5,
                   moved = $6 WHERE id = $1";
        let moved = serde_json::to_string(&standing.moved).expect("numbers always serialise");
        with_rating(sql, puzzle.clone(), standing.rating).bind(moved).execute(db.sql()).await?;
        Ok(tables::ATTEMPTS.trim(&mut db, player).await?)
    }

    /// Keeps how far a player has got in a puzzle, in place of any other.
    pub async fn put_try(
        &self,
        player: PlayerId,
        puzzle: &str,
        moves: &str,
    ) -> Result<(), StoreError> {
        let putting = self.writes.transaction(|mut db| async move {
            locks::hold(&mut db, player, Lock::Share).await?;
            let sql = "INSERT INTO tries VALUES ($1, $2, $3)
                       ON CONFLICT (player) DO UPDATE SET puzzle = $2, moves = $3";
            let query = sqlx::query(sql).bind(player.to_string()).bind(puzzle).bind(moves);
            query.execute(db.sql()).await?;
            Ok(())
        });
        putting.await
    }

    /// The moves of their latest try, if that was at this puzzle.
    pub async fn try_at(
        &self,
        player: PlayerId,
        puzzle: &str,
    ) -> Result<Option<String>, StoreError> {
        let sql = "SELECT puzzle, moves FROM tries WHERE player = $1";
        let latest = self.reads.rows_of::<(String, String)>(player, sql).await?.pop();
        Ok(latest.filter(|(tried, _)| tried == puzzle).map(|(_, moves)| moves))
    }

    /// The days on which a player solved that day's puzzle, the latest first.
    pub async fn dailies(&self, player: PlayerId) -> Result<Vec<i64>, StoreError> {
        let sql = "SELECT day FROM dailies WHERE player = $1 ORDER BY day DESC";
        Ok(self.large_reads.rows_of(player, sql).await?.into_iter().map(|(day,)| day).collect())
    }

    pub async fn put_daily(&self, player: PlayerId, day: i64) -> Result<(), StoreError> {
        let putting = self.writes.transaction(|mut db| async move {
            locks::hold(&mut db, player, Lock::Share).await?;
            let query = sqlx::query("INSERT INTO dailies VALUES ($1, $2) ON CONFLICT DO NOTHING");
            query.bind(player.to_string()).bind(day).execute(db.sql()).await?;
            Ok(tables::DAILIES.trim(&mut db, player).await?)
        });
        putting.await
    }
}
