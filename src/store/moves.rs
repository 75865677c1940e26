//! Most commits are a move and no more. Those that arrive together share one statement.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use serde::Serialize;

use super::batch::{Batch, json};
use super::bus::News;
use super::connections::Connections;
use super::database::Dialect;
use super::error::Failure;
use super::notices::{CHANNEL, NoticeKind};
use super::pool::Db;
use crate::game::{Game, GameId, Rev};
use crate::player::PlayerId;
use crate::time::RunningTime;

/// The columns that change with every move, and the revision that it follows.
#[derive(Serialize)]
pub struct Move {
    id: GameId,
    before: Rev,
    rev: Rev,
    due_at: Option<i64>,
    waiting_on: Option<PlayerId>,
    updated_at: i64,
    state: String,
    #[serde(skip)]
    game: Arc<Game>,
}

impl Move {
    pub fn new(before: Rev, after: &Arc<Game>) -> Self {
        Self {
            id: after.id(),
            before,
            rev: after.rev(),
            due_at: after.due().map(RunningTime::millis),
            waiting_on: after.waiting_on(),
            updated_at: after.updated().millis(),
            state: after.to_stored(),
            game: Arc::clone(after),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Batched {
    Stored,
    /// Its game had moved on, or was locked.
    PassedOver,
    /// Passed over by a batch that was sent again, and may have stored it the first time.
    Unconfirmed,
}

pub type Moves = Batch<Move, Batched>;

pub fn start(connections: &Arc<Connections>) -> Moves {
    let connections = Arc::clone(connections);
    Batch::start(move |moves: Vec<Move>| {
        let connections = Arc::clone(&connections);
        async move {
            // Of two moves in one game, only the first takes part.
            let mut games = HashSet::new();
            let firsts: Vec<_> = moves.iter().filter(|it| games.insert(it.id)).collect();
            let sent = AtomicU32::new(0);
            let storing = connections.urgent_writes.write(|db| {
                sent.fetch_add(1, Ordering::Relaxed);
                write(db, &firsts, &connections.node)
            });
            let mut stored = storing.await?;
            let left =
                if sent.into_inner() > 1 { Batched::Unconfirmed } else { Batched::PassedOver };
            let fate = |it: &Move| if stored.remove(&it.id) { Batched::Stored } else { left };
            Ok(moves.iter().map(fate).collect())
        }
    })
}

/// One statement, so a node that freezes holds no lock; and it passes over rows that are locked,
/// so it waits for nobody.
async fn write(mut db: Db, moves: &[&Move], node: &str) -> Result<HashSet<GameId>, Failure> {
    let rows = json(moves);
    let query = match db.dialect {
        Dialect::Sqlite => sqlx::query_scalar(
            "UPDATE games SET rev = value->>'rev', due_at = value->>'due_at',
                 waiting_on = value->>'waiting_on', updated_at = value->>'updated_at',
                 state = value->>'state'
             FROM json_each($1) WHERE games.id = value->>'id' AND games.rev = value->>'before'
             RETURNING id",
        )
        .bind(rows),
        Dialect::Postgres => sqlx::query_scalar(
            "WITH free AS (
                 SELECT move.* FROM json_to_recordset($1::json) AS move (id text, before bigint,
                     rev bigint, due_at bigint, waiting_on text, updated_at bigint, state text),
                 LATERAL (SELECT FROM games WHERE id = move.id AND rev = move.before
                          FOR NO KEY UPDATE SKIP LOCKED) AS locked
             ), stored AS (
                 UPDATE games SET rev = free.rev, due_at = free.due_at, waiting_on = free.waiting_on,
                     updated_at = free.updated_at, state = free.state
                 FROM free WHERE games.id = free.id RETURNING games.id
             )
             SELECT id FROM stored,
                 (SELECT pg_notify($2, $3 || string_agg(id, ' ')) FROM stored) AS announced",
        )
        .bind(rows)
        .bind(CHANNEL)
        .bind(NoticeKind::Games.prefix(node)),
    };
    let stored: Vec<String> = query.fetch_all(db.sql()).await?;
    let stored: HashSet<_> = stored.iter().filter_map(|id| id.parse().ok()).collect();
    for stored_move in moves.iter().filter(|it| stored.contains(&it.id)) {
        db.note(News::GameStored(Arc::clone(&stored_move.game)));
    }
    Ok(stored)
}
