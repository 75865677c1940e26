//! How a player played each of their latest games.

use super::pool::Db;
use super::{StoreError, TrainingStore, tables};
use crate::game::GameId;
use crate::player::PlayerId;
use crate::time::WallTime;
use crate::training::Performance;

pub async fn add(
    db: &mut Db,
    player: PlayerId,
    game: GameId,
    finished: WallTime,
    performance: &Performance,
) -> sqlx::Result<()> {
    sqlx::query("INSERT INTO performances VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING")
        .bind(player.to_string())
        .bind(game.to_string())
        .bind(finished.millis())
        .bind(state(performance))
        .execute(db.sql())
        .await?;
    tables::PERFORMANCES.trim(db, player).await
}

/// Whether a game that the player had on this server went exactly so. A saved copy adds nothing.
pub async fn was_played_here(
    db: &mut Db,
    player: PlayerId,
    performance: &Performance,
) -> sqlx::Result<bool> {
    let sql = "SELECT game FROM performances WHERE player = $1 AND state = $2
                   AND game NOT IN (SELECT game FROM library WHERE player = $1)";
    let query = sqlx::query(sql).bind(player.to_string()).bind(state(performance));
    Ok(!query.fetch_all(db.sql()).await?.is_empty())
}

fn state(performance: &Performance) -> String {
    serde_json::to_string(performance).expect("numbers and strings always serialise")
}

impl TrainingStore {
    /// The latest first.
    pub async fn performances(&self, player: PlayerId) -> Result<Vec<Performance>, StoreError> {
        let sql = "SELECT state FROM performances WHERE player = $1 ORDER BY finished_at DESC";
        let rows: Vec<(String,)> = self.large_reads.rows_of(player, sql).await?;
        Ok(rows.iter().filter_map(|(state,)| serde_json::from_str(state).ok()).collect())
    }
}
