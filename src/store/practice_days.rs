//! Each day's practice, and how far a player has got with it.

use super::locks::{self, Lock};
use super::{StoreError, TrainingStore, tables};
use crate::player::PlayerId;
use crate::training::PracticeDay;

impl TrainingStore {
    pub async fn practice_day(
        &self,
        player: PlayerId,
        day: i64,
    ) -> Result<Option<PracticeDay>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let sql = "SELECT steps, remaining FROM practice_days WHERE player = $1 AND day = $2";
            let query = sqlx::query_as(sql).bind(player.to_string()).bind(day);
            Ok::<Option<(String, i64)>, _>(query.fetch_optional(db.sql()).await?)
        });
        let decode = |(steps, remaining): (String, i64)| {
            let steps = serde_json::from_str(&steps).ok()?;
            Some(PracticeDay { steps, remaining: remaining.try_into().ok()? })
        };
        Ok(reading.await?.and_then(decode))
    }

    /// The days on which it was finished, the latest first.
    pub async fn practised_days(&self, player: PlayerId) -> Result<Vec<i64>, StoreError> {
        let sql =
            "SELECT day FROM practice_days WHERE player = $1 AND remaining = 0 ORDER BY day DESC";
        Ok(self.reads.rows_of(player, sql).await?.into_iter().map(|(day,)| day).collect())
    }

    /// Stores a day's practice. If it is there already its steps stay, and it only ever moves on.
    pub async fn put_practice_day(
        &self,
        player: PlayerId,
        day: i64,
        practice: &PracticeDay,
    ) -> Result<(), StoreError> {
        let putting = self.writes.transaction(|mut db| async move {
            locks::hold(&mut db, player, Lock::Share).await?;
            let sql = "INSERT INTO practice_days VALUES ($1, $2, $3, $4) ON CONFLICT (player, day)
                       DO UPDATE SET remaining = $4
                       WHERE practice_days.remaining > $4 AND practice_days.steps = $3";
            sqlx::query(sql)
                .bind(player.to_string())
                .bind(day)
                .bind(serde_json::to_string(&practice.steps).expect("names always serialise"))
                .bind(practice.remaining as i64)
                .execute(db.sql())
                .await?;
            Ok(tables::PRACTICE_DAYS.trim(&mut db, player).await?)
        });
        putting.await
    }
}
