//! Locks on players.
//!
//! A transaction locks players, then tournaments, then games, each in the order of their ids.
//! Whatever gives a player something holds a share of their row, so it cannot cross with their being
//! forgotten or merged.

use std::collections::BTreeSet;

use sqlx::AssertSqlSafe;

use super::batch::json;
use super::bus::Topic;
use super::error::Failure;
use super::pool::Db;
use crate::player::PlayerId;

pub enum Lock {
    /// Keeps them from being deleted.
    Share,
    /// That, and keeps out other work that asks to be alone with them.
    Alone,
    /// Keeps anything from being given to them. It is for a change to who they are, and so wakes
    /// their topics.
    Exclusive,
}

/// Locks players for the rest of the transaction, and gives those that exist.
pub async fn lock(
    db: &mut Db,
    players: &[PlayerId],
    lock: Lock,
) -> sqlx::Result<BTreeSet<PlayerId>> {
    if players.is_empty() {
        return Ok(BTreeSet::new());
    }
    if matches!(lock, Lock::Exclusive) {
        for &player in players {
            db.note(Topic::Player(player));
            db.note(Topic::Agenda(player));
        }
    }
    let locking = db.dialect.locking(match lock {
        Lock::Share => "FOR KEY SHARE",
        Lock::Alone => "FOR NO KEY UPDATE",
        Lock::Exclusive => "FOR UPDATE",
    });
    let sql =
        format!("SELECT id FROM players WHERE id {} ORDER BY id {locking}", db.dialect.in_list());
    let query = sqlx::query_scalar(AssertSqlSafe(sql)).bind(json(players));
    let existing: Vec<String> = query.fetch_all(db.sql()).await?;
    Ok(existing.iter().filter_map(|id| id.parse().ok()).collect())
}

/// Before a player is given anything. A conflict if they have been forgotten or merged.
pub async fn hold(db: &mut Db, player: PlayerId, kind: Lock) -> Result<(), Failure> {
    if lock(db, &[player], kind).await?.is_empty() { Err(Failure::CONFLICT) } else { Ok(()) }
}
