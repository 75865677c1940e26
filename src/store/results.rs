//! The scores of tournament games, on their way from the game's commit to the tournament's.

use sqlx::AnyConnection;

use super::{Store, StoreError};
use crate::game::TournamentId;
use crate::tournament::Finished;

impl Store {
    /// Those that a tournament has not taken in yet.
    pub async fn results(&self, tournament: TournamentId) -> Result<Vec<Finished>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let query = sqlx::query_as("SELECT serial, score FROM results WHERE tournament = $1");
            Ok(query.bind(tournament.to_string()).fetch_all(&mut *db).await?)
        });
        let decode = |(serial, score): (i64, String)| {
            let (serial, score) = (serial.try_into().ok()?, serde_json::from_str(&score).ok()?);
            Some(Finished { tournament, serial, score })
        };
        Ok(reading.await?.into_iter().filter_map(decode).collect())
    }

    /// For results that change nothing, or whose tournament has gone.
    pub async fn discard_results(&self, results: &[Finished]) -> Result<(), StoreError> {
        self.writes.transaction(|mut db| async move { Ok(remove(&mut db, results).await?) }).await
    }
}

pub async fn add(db: &mut AnyConnection, result: &Finished) -> sqlx::Result<()> {
    let score = serde_json::to_string(&result.score).expect("strings and numbers always serialise");
    let query = sqlx::query("INSERT INTO results VALUES ($1, $2, $3)");
    let query = query.bind(result.tournament.to_string()).bind(i64::from(result.serial));
    query.bind(score).execute(db).await.map(drop)
}

pub async fn remove(db: &mut AnyConnection, results: &[Finished]) -> sqlx::Result<()> {
    for result in results {
        let query = sqlx::query("DELETE FROM results WHERE tournament = $1 AND serial = $2");
        let query = query.bind(result.tournament.to_string()).bind(i64::from(result.serial));
        query.execute(&mut *db).await?;
    }
    Ok(())
}
