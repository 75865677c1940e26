//! The scores of tournament games, on their way from the game's commit to the tournament's.

use sqlx::AssertSqlSafe;

use super::bus::News;
use super::connections::store_part;
use super::database::Dialect;
use super::pool::Db;
use super::{StoreError, game_row};
use crate::game::TournamentId;
use crate::tournament::{Finished, Score};

/// A row as it is stored, which may be damaged. SQLite lets a column hold any type, so each is
/// read as the bytes of its text, which cannot fail.
pub struct ResultRow {
    tournament: Vec<u8>,
    serial: Vec<u8>,
    score: Vec<u8>,
}

/// Those of a [`ResultRow`].
fn columns(dialect: Dialect) -> String {
    let as_bytes = |column| match dialect {
        Dialect::Sqlite => format!("CAST({column} AS BLOB)"),
        Dialect::Postgres => format!("convert_to({column}::text, 'UTF8')"),
    };
    ["tournament", "serial", "score"].map(as_bytes).join(", ")
}

impl ResultRow {
    fn new((tournament, serial, score): (Vec<u8>, Vec<u8>, Vec<u8>)) -> Self {
        Self { tournament, serial, score }
    }

    pub(super) fn decode(&self) -> Option<Finished> {
        let score =
            serde_json::from_slice(&self.score).ok().filter(|it: &Score| it.is_possible())?;
        self.with_score(score)
    }

    /// None unless the row names a game.
    fn with_score(&self, score: Score) -> Option<Finished> {
        let tournament: TournamentId = str::from_utf8(&self.tournament).ok()?.parse().ok()?;
        let serial = str::from_utf8(&self.serial).ok()?.parse().ok()?;
        // Spelt in another way, it would never be found again.
        let is_found = tournament.to_string().as_bytes() == self.tournament;
        is_found.then_some(Finished { tournament, serial, score })
    }
}

store_part!(ResultStore);

impl ResultStore {
    /// Those that a tournament has not taken in yet, but for any that await [`Self::repair_result`].
    pub async fn results(&self, tournament: TournamentId) -> Result<Vec<Finished>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let sql =
                format!("SELECT {} FROM results WHERE tournament = $1", columns(self.dialect));
            let query = sqlx::query_as(AssertSqlSafe(sql));
            Ok(query.bind(tournament.to_string()).fetch_all(db.sql()).await?)
        });
        Ok(reading.await?.into_iter().filter_map(|row| ResultRow::new(row).decode()).collect())
    }

    /// Replaces a damaged row with what its game says, if it names a game that is over or lost, and
    /// gives that. Otherwise the row is only deleted.
    pub async fn repair_result(&self, row: &ResultRow) -> Result<Option<Finished>, StoreError> {
        let repairing = self.writes.transaction(|mut db| async move {
            let sql =
                format!("DELETE FROM results WHERE ({}) = ($1, $2, $3)", columns(self.dialect));
            let query = sqlx::query(AssertSqlSafe(sql))
                .bind(&row.tournament)
                .bind(&row.serial)
                .bind(&row.score);
            let was_there = query.execute(db.sql()).await?.rows_affected() > 0;
            let Some(void) = row.with_score(Score::Void).filter(|_| was_there) else {
                return Ok(None);
            };
            let query = sqlx::query_as("SELECT id, rev, state FROM games WHERE id = $1");
            let id = void.tournament.game(void.serial).to_string();
            let game: Option<game_row::GameRow> = query.bind(id).fetch_optional(db.sql()).await?;
            let game = game.and_then(|game| game_row::decode(&game).ok());
            let result = game.as_ref().map_or(Some(void), Finished::of_past);
            if let Some(result) = &result {
                add(&mut db, result).await?;
            }
            Ok(result)
        });
        repairing.await
    }

    /// For results that change nothing, or whose tournament has gone.
    pub async fn discard_results(&self, results: &[Finished]) -> Result<(), StoreError> {
        self.writes.transaction(|mut db| async move { Ok(remove(&mut db, results).await?) }).await
    }
}

pub async fn all(db: &mut Db) -> sqlx::Result<Vec<ResultRow>> {
    let sql = AssertSqlSafe(format!("SELECT {} FROM results", columns(db.dialect)));
    Ok(sqlx::query_as(sql).fetch_all(db.sql()).await?.into_iter().map(ResultRow::new).collect())
}

/// A damaged row in its place does not keep a game from ending.
pub async fn add(db: &mut Db, result: &Finished) -> sqlx::Result<()> {
    db.note(News::WorkLeft);
    let score = serde_json::to_string(&result.score).expect("strings and numbers always serialise");
    let query = sqlx::query(
        "INSERT INTO results VALUES ($1, $2, $3)
         ON CONFLICT (tournament, serial) DO UPDATE SET score = excluded.score",
    );
    let query = query.bind(result.tournament.to_string()).bind(i64::from(result.serial));
    query.bind(score).execute(db.sql()).await.map(drop)
}

pub async fn remove(db: &mut Db, results: &[Finished]) -> sqlx::Result<()> {
    for result in results {
        let query = sqlx::query("DELETE FROM results WHERE tournament = $1 AND serial = $2");
        let query = query.bind(result.tournament.to_string()).bind(i64::from(result.serial));
        query.execute(db.sql()).await?;
    }
    Ok(())
}

#[cfg(test)]
impl ResultStore {
    /// For a test that damages rows, or counts them. Gives how many were changed.
    pub async fn run_sql(&self, sql: &str) -> u64 {
        let running = self.writes.write(|mut db| async move {
            Ok(sqlx::query(AssertSqlSafe(sql)).execute(db.sql()).await?.rows_affected())
        });
        running.await.unwrap()
    }
}
