//! The lines that a player is learning.

use super::locks::{self, Lock};
use super::row::row;
use super::{StoreError, TrainingStore, line_columns};
use crate::game::GameId;
use crate::player::PlayerId;
use crate::rules::Color;
use crate::time::WallTime;
use crate::training::Drill;

row! {
    struct DrillRow {
        board: Option<String>,
        moves: String,
        side: String,
        streak: i64,
        due_day: i64,
    }
}

fn decode(DrillRow { board, moves, side, streak, due_day }: DrillRow) -> Option<Drill> {
    let line = line_columns::decode(board.as_deref(), &moves)?;
    Some(Drill { line, side: Color::named(&side)?, streak: streak.try_into().ok()?, due_day })
}

impl TrainingStore {
    /// The first to be due comes first.
    pub async fn drills(&self, player: PlayerId) -> Result<Vec<Drill>, StoreError> {
        let sql = "SELECT board, moves, side, streak, due_day FROM drills WHERE player = $1
                   ORDER BY due_day, made_at, drill";
        Ok(self.large_reads.rows_of(player, sql).await?.into_iter().filter_map(decode).collect())
    }

    /// False if the player has no room for it. One that they have stays as it is.
    pub async fn add_drill(
        &self,
        player: PlayerId,
        drill: &Drill,
        now: WallTime,
    ) -> Result<bool, StoreError> {
        let adding = self.writes.transaction(|mut db| async move {
            locks::hold(&mut db, player, Lock::Alone).await?;
            let query = sqlx::query_scalar("SELECT drill FROM drills WHERE player = $1");
            let known: Vec<String> = query.bind(player.to_string()).fetch_all(db.sql()).await?;
            let id = drill.id().to_string();
            if known.contains(&id) || known.len() >= Drill::LIMIT {
                return Ok(known.contains(&id));
            }
            sqlx::query("INSERT INTO drills VALUES ($1, $2, $3, $4, $5, $6, $7, $8)")
                .bind(player.to_string())
                .bind(id)
                .bind(line_columns::board(&drill.line))
                .bind(drill.line.transcript())
                .bind(drill.side.name())
                .bind(drill.streak as i64)
                .bind(drill.due_day)
                .bind(now.millis())
                .execute(db.sql())
                .await?;
            Ok(true)
        });
        adding.await
    }

    /// Puts a line off, unless it has been answered since it was read. Practice keeps it from expiring.
    pub async fn reschedule_drill(
        &self,
        player: PlayerId,
        before: &Drill,
        after: &Drill,
        now: WallTime,
    ) -> Result<(), StoreError> {
        let writing = self.writes.write(|mut db| async move {
            let sql = "UPDATE drills SET streak = $4, due_day = $5, made_at = $6
                       WHERE player = $1 AND drill = $2 AND due_day = $3";
            let query = sqlx::query(sql).bind(player.to_string()).bind(before.id().to_string());
            let query = query.bind(before.due_day).bind(after.streak as i64).bind(after.due_day);
            query.bind(now.millis()).execute(db.sql()).await?;
            Ok(())
        });
        writing.await
    }

    pub async fn remove_drill(&self, player: PlayerId, id: GameId) -> Result<(), StoreError> {
        let writing = self.writes.write(|mut db| async move {
            let query = sqlx::query("DELETE FROM drills WHERE player = $1 AND drill = $2");
            query.bind(player.to_string()).bind(id.to_string()).execute(db.sql()).await?;
            Ok(())
        });
        writing.await
    }
}
