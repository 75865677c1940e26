//! The mistakes that a player is practising.

use super::pool::Db;
use super::row::row;
use super::{StoreError, TrainingStore, tables};
use crate::player::PlayerId;
use crate::time::WallTime;
use crate::training::Mistake;

row! {
    struct MistakeRow {
        game: String,
        number: i64,
        board: String,
        played: String,
        streak: i64,
        due_day: i64,
    }
}

fn decode(
    MistakeRow { game, number, board, played, streak, due_day }: MistakeRow,
) -> Option<Mistake> {
    Some(Mistake {
        game: game.parse().ok()?,
        number: number.try_into().ok()?,
        position: board.parse().ok()?,
        played: played.parse().ok()?,
        streak: streak.try_into().ok()?,
        due_day,
    })
}

/// A position that the player is already practising is not added again.
pub async fn add(
    db: &mut Db,
    player: PlayerId,
    made: WallTime,
    mistakes: &[Mistake],
) -> sqlx::Result<()> {
    for mistake in mistakes {
        sqlx::query(
            "INSERT INTO mistakes VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING",
        )
        .bind(player.to_string())
        .bind(mistake.game.to_string())
        .bind(mistake.number as i64)
        .bind(mistake.position.to_string())
        .bind(mistake.played.name())
        .bind(mistake.streak as i64)
        .bind(mistake.due_day)
        .bind(made.millis())
        .execute(db.sql())
        .await?;
    }
    tables::MISTAKES.trim(db, player).await
}

impl TrainingStore {
    /// The first to be due comes first.
    pub async fn mistakes(&self, player: PlayerId) -> Result<Vec<Mistake>, StoreError> {
        let sql =
            "SELECT game, number, board, played, streak, due_day FROM mistakes WHERE player = $1
                   ORDER BY due_day, made_at, number";
        Ok(self.large_reads.rows_of(player, sql).await?.into_iter().filter_map(decode).collect())
    }

    /// Puts a mistake off, unless it has been answered since it was read.
    pub async fn reschedule(
        &self,
        player: PlayerId,
        before: &Mistake,
        after: &Mistake,
    ) -> Result<(), StoreError> {
        let writing = self.writes.write(|mut db| async move {
            let sql = "UPDATE mistakes SET streak = $4, due_day = $5
                       WHERE player = $1 AND board = $2 AND due_day = $3";
            let query = sqlx::query(sql).bind(player.to_string()).bind(before.position.to_string());
            let query = query.bind(before.due_day).bind(after.streak as i64).bind(after.due_day);
            query.execute(db.sql()).await?;
            Ok(())
        });
        writing.await
    }
}
