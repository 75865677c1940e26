//! What a player has done of the lessons. A row holds the id of a step, or of a whole lesson.

use std::collections::BTreeSet;

use super::locks::{self, Lock};
use super::{StoreError, TrainingStore};
use crate::player::PlayerId;
use crate::time::WallTime;

impl TrainingStore {
    pub async fn completed_lessons(
        &self,
        player: PlayerId,
    ) -> Result<BTreeSet<String>, StoreError> {
        let rows =
            self.reads.rows_of(player, "SELECT lesson FROM lessons WHERE player = $1").await?;
        Ok(rows.into_iter().map(|(lesson,)| lesson).collect())
    }

    /// `id` is a lesson's, or one step's.
    pub async fn complete_lesson(
        &self,
        player: PlayerId,
        id: &str,
        now: WallTime,
    ) -> Result<(), StoreError> {
        let completing = self.writes.transaction(|mut db| async move {
            locks::hold(&mut db, player, Lock::Share).await?;
            let query =
                sqlx::query("INSERT INTO lessons VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
            query.bind(player.to_string()).bind(id).bind(now.millis()).execute(db.sql()).await?;
            Ok(())
        });
        completing.await
    }
}
