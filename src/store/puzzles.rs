//! Attempts at puzzles, and the ratings that they move.

use std::collections::HashMap;
use std::net::IpAddr;

use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AssertSqlSafe};

use super::players::{self, Lock};
use super::pool::{Db, Failure};
use super::{Store, StoreError, tables};
use crate::player::PlayerId;
use crate::rating::{Rating, Score};
use crate::time::WallTime;
use crate::training::Standing;

/// The end of somebody's try at a puzzle.
pub struct Attempt {
    pub player: PlayerId,
    pub address: IpAddr,
    pub puzzle: String,
    /// The rating that the puzzle starts with.
    pub difficulty: u16,
    pub score: Score,
    pub at: WallTime,
}

/// What a first attempt came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempted {
    pub solved: bool,
    /// The points by which it changed the solver's rating.
    pub gain: i64,
}

type RatingRow = (f64, f64, f64, i64);

const SOLVER: &str =
    "SELECT rating, deviation, volatility, rated_at FROM solvers WHERE player = $1";

const fn decode((value, deviation, volatility, at): RatingRow) -> Rating {
    Rating { value, deviation, volatility, at: WallTime::from_millis(at) }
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
pub async fn join_ratings(
    db: &mut AnyConnection,
    from: PlayerId,
    into: PlayerId,
) -> sqlx::Result<()> {
    let sql = "SELECT player FROM solvers WHERE player IN ($1, $2)
               ORDER BY (SELECT count(*) FROM attempts WHERE player = solvers.player) DESC, deviation";
    let query = sqlx::query_scalar(sql).bind(from.to_string()).bind(into.to_string());
    let solvers: Vec<String> = query.fetch_all(&mut *db).await?;
    let Some(established) = solvers.first() else { return Ok(()) };
    let mut rating = decode(sqlx::query_as(SOLVER).bind(established).fetch_one(&mut *db).await?);
    if let Some(other) = solvers.get(1) {
        let sql = "SELECT rating, deviation, volatility, made_at, solved
                   FROM attempts JOIN puzzles ON id = puzzle
                   WHERE player = $1 AND NOT EXISTS (
                       SELECT 1 FROM attempts AS known
                       WHERE player = $2 AND puzzle = attempts.puzzle AND solved >= attempts.solved)
                   ORDER BY made_at, puzzle";
        let attempts =
            sqlx::query_as(sql).bind(other).bind(established).fetch_all(&mut *db).await?;
        for (value, deviation, volatility, made_at, solved) in attempts {
            let puzzle = decode((value, deviation, volatility, made_at));
            let score = if i64::is_positive(solved) { Score::Win } else { Score::Loss };
            rating = rating.after(score, puzzle, puzzle.at);
        }
    }
    with_rating(PUT_SOLVER, into.to_string(), rating).execute(db).await.map(drop)
}

impl Store {
    /// None before their first attempt.
    pub async fn solver_rating(&self, player: PlayerId) -> Result<Option<Rating>, StoreError> {
        Ok(self.rows_of(player, SOLVER).await?.pop().map(decode))
    }

    /// The rating of every puzzle that has been tried.
    pub async fn puzzle_ratings(&self) -> Result<HashMap<String, f64>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            Ok(sqlx::query_as("SELECT id, rating FROM puzzles").fetch_all(&mut *db).await?)
        });
        Ok(Vec::into_iter(reading.await?).collect())
    }

    /// The puzzles that a player has tried.
    pub async fn attempted_puzzles(&self, player: PlayerId) -> Result<Vec<String>, StoreError> {
        let rows =
            self.many_rows_of(player, "SELECT puzzle FROM attempts WHERE player = $1").await?;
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
                .fetch_optional(&mut *db)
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
        if players::lock(&mut db, self.dialect, &[player], Lock::Alone).await?.is_empty() {
            return Err(Failure::Conflict);
        }
        let sql = "INSERT INTO puzzles VALUES ($1, $2, $3, $4, $5, '{}') ON CONFLICT DO NOTHING";
        with_rating(sql, puzzle.clone(), Standing::new(difficulty, at).rating)
            .execute(&mut *db)
            .await?;
        let sql = format!(
            "SELECT rating, deviation, volatility, rated_at, moved FROM puzzles WHERE id = $1 {}",
            self.dialect.locking("FOR UPDATE")
        );
        let (value, deviation, volatility, rated_at, moved): (_, _, _, _, String) =
            sqlx::query_as(AssertSqlSafe(sql)).bind(puzzle).fetch_one(&mut *db).await?;
        let rating = decode((value, deviation, volatility, rated_at));
        let mut standing =
            Standing { rating, moved: serde_json::from_str(&moved).unwrap_or_default() };
        let before =
            sqlx::query_as(SOLVER).bind(player.to_string()).fetch_optional(&mut *db).await?;
        let before = before.map_or(Rating::unknown(at), decode);
        let after = before.after(score, Rating { at, ..rating }, at);
        standing.meet(before, score, address, at);

        let first =
            sqlx::query("INSERT INTO attempts VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING")
                .bind(player.to_string())
                .bind(puzzle)
                .bind(i64::from(score == Score::Win))
                .bind((after.value.round() - before.value.round()) as i64)
                .bind(at.millis());
        if first.execute(&mut *db).await?.rows_affected() == 0 {
            return Ok(());
        }
        with_rating(PUT_SOLVER, player.to_string(), after).execute(&mut *db).await?;
        let sql = "UPDATE puzzles SET rating = $2, deviation = $3, volatility = $4, rated_at = $5,
                   moved = $6 WHERE id = $1";
        let moved = serde_json::to_string(&standing.moved).expect("numbers always serialise");
        with_rating(sql, puzzle.clone(), standing.rating).bind(moved).execute(&mut *db).await?;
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
            players::hold(&mut db, self.dialect, player).await?;
            let sql = "INSERT INTO tries VALUES ($1, $2, $3)
                       ON CONFLICT (player) DO UPDATE SET puzzle = $2, moves = $3";
            let query = sqlx::query(sql).bind(player.to_string()).bind(puzzle).bind(moves);
            query.execute(&mut *db).await?;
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
        let latest = self.rows_of::<(String, String)>(player, sql).await?.pop();
        Ok(latest.filter(|(tried, _)| tried == puzzle).map(|(_, moves)| moves))
    }

    /// The days on which a player solved that day's puzzle, the latest first.
    pub async fn dailies(&self, player: PlayerId) -> Result<Vec<i64>, StoreError> {
        let sql = "SELECT day FROM dailies WHERE player = $1 ORDER BY day DESC";
        Ok(self.many_rows_of(player, sql).await?.into_iter().map(|(day,)| day).collect())
    }

    pub async fn put_daily(&self, player: PlayerId, day: i64) -> Result<(), StoreError> {
        let putting = self.writes.transaction(|mut db| async move {
            players::hold(&mut db, self.dialect, player).await?;
            let query = sqlx::query("INSERT INTO dailies VALUES ($1, $2) ON CONFLICT DO NOTHING");
            query.bind(player.to_string()).bind(day).execute(&mut *db).await?;
            Ok(tables::DAILIES.trim(&mut db, player).await?)
        });
        putting.await
    }
}
