//! Writing games. Changes that arrive together share one transaction, and so one flush to disk.

use std::sync::Arc;
use std::time::Duration;

use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AnyPool};
use tokio::sync::{mpsc, oneshot};

use super::{Store, StoreError, cluster, format, players};
use crate::game::{Game, GameId, Millis, Moment, PlayerId, Status};
use crate::rules::Color;

/// A batch's ids must fit in one PostgreSQL notification, of 8,000 bytes.
const BATCH: usize = 200;

/// Longer than any wait for a lock, so it ends only a connection that has gone silent.
const DEADLINE: Duration = Duration::from_secs(10);

pub enum Change {
    /// Stored unless the id is taken.
    Create(Arc<Game>),
    /// Stored if the revision is still that of `before`, along with any record and rematch.
    Update { before: Arc<Game>, after: Arc<Game>, rematch: Option<Arc<Game>> },
    /// Done if the revision is still this one.
    Delete(Arc<Game>),
}

type Job = (Change, oneshot::Sender<Result<bool, StoreError>>);

pub(super) struct Writer(mpsc::UnboundedSender<Job>);

impl Store {
    /// Makes a change durable. False, with nothing changed, if its condition no longer holds.
    pub async fn commit(&self, change: Change) -> Result<bool, StoreError> {
        let (answer, answered) = oneshot::channel();
        self.writer.0.send((change, answer)).ok();
        answered.await.unwrap_or_else(|_| Err(StoreError("the writer has stopped".into())))
    }
}

impl Writer {
    /// With a `node`, each batch also tells the other nodes which games changed.
    pub(super) fn start(pool: AnyPool, node: Option<String>) -> Self {
        let (sender, mut receiver) = mpsc::unbounded_channel::<Job>();
        tokio::spawn(async move {
            let mut jobs = Vec::new();
            while receiver.recv_many(&mut jobs, BATCH).await > 0 {
                // Nodes that lock games in the same order cannot deadlock over them.
                jobs.sort_by_key(|(change, _)| change.id());
                let written =
                    tokio::time::timeout(DEADLINE, write(&pool, &jobs, node.as_deref())).await;
                let written =
                    written.unwrap_or(Err(sqlx::Error::PoolTimedOut)).map_err(StoreError::from);
                if written.is_err() {
                    // Whatever queued up behind a failure is refused now, not after its own wait.
                    jobs.extend(std::iter::from_fn(|| receiver.try_recv().ok()));
                }
                for (index, (_, answer)) in jobs.drain(..).enumerate() {
                    answer
                        .send(written.as_ref().map(|stored| stored[index]).map_err(Clone::clone))
                        .ok();
                }
            }
        });
        Self(sender)
    }
}

async fn write(pool: &AnyPool, jobs: &[Job], node: Option<&str>) -> sqlx::Result<Vec<bool>> {
    let mut db = pool.acquire().await?;
    let written = async {
        let mut transaction = sqlx::Connection::begin(&mut *db).await?;
        let mut stored = Vec::with_capacity(jobs.len());
        for (change, _) in jobs {
            stored.push(change.write(&mut transaction).await?);
        }
        if let Some(node) = node {
            cluster::announce_games(
                &mut transaction,
                node,
                jobs.iter().map(|(change, _)| change.id()),
            )
            .await?;
        }
        transaction.commit().await.map(|()| stored)
    }
    .await;
    if written.is_err() {
        // SQLite rolls back by itself on some faults, and sqlx then miscounts open transactions.
        db.close_on_drop();
    }
    written
}

impl Change {
    fn id(&self) -> GameId {
        match self {
            Self::Create(game) | Self::Update { after: game, .. } | Self::Delete(game) => game.id,
        }
    }

    async fn write(&self, db: &mut AnyConnection) -> sqlx::Result<bool> {
        match self {
            Self::Create(game) => insert(db, game).await,
            Self::Update { before, after, rematch } => {
                if !update(db, before, after).await? {
                    return Ok(false);
                }
                if let (None, Some((player, level, tally))) = (before.outcome(), after.record()) {
                    players::add_record(db, &player.to_string(), level.name(), tally).await?;
                }
                if let Some(rematch) = rematch {
                    insert(db, rematch).await?;
                }
                Ok(true)
            }
            Self::Delete(game) => {
                let query = sqlx::query("DELETE FROM games WHERE id = $1 AND rev = $2");
                Ok(query
                    .bind(game.id.to_string())
                    .bind(game.rev)
                    .execute(db)
                    .await?
                    .rows_affected()
                    > 0)
            }
        }
    }
}

async fn insert(db: &mut AnyConnection, game: &Game) -> sqlx::Result<bool> {
    let sql = "INSERT INTO games (id, rev, due_at, waiting_on, updated_at, state,
                                  black, white, finished, filed_at, listed, brief, updated_day)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) ON CONFLICT DO NOTHING";
    Ok(Filing::of(game).bind(with_state(sql, game)).execute(db).await?.rows_affected() > 0)
}

async fn update(db: &mut AnyConnection, before: &Game, after: &Game) -> sqlx::Result<bool> {
    let filing = Filing::of(after);
    // SQLite rewrites the index entries of every column that is assigned, changed or not.
    let query = if filing == Filing::of(before) {
        let sql =
            "UPDATE games SET rev = $2, due_at = $3, waiting_on = $4, updated_at = $5, state = $6
                   WHERE id = $1 AND rev = $7";
        with_state(sql, after)
    } else {
        let sql = "UPDATE games SET rev = $2, due_at = $3, waiting_on = $4, updated_at = $5, state = $6, black = $7,
                       white = $8, finished = $9, filed_at = $10, listed = $11, brief = $12, updated_day = $13
                   WHERE id = $1 AND rev = $14";
        filing.bind(with_state(sql, after))
    };
    Ok(query.bind(before.rev).execute(db).await?.rows_affected() > 0)
}

type Statement = Query<'static, Any, AnyArguments>;

/// Binds the six columns that change with every move.
fn with_state(sql: &'static str, game: &Game) -> Statement {
    let to_move = game.turn().filter(|_| game.open_seat().is_none());
    sqlx::query(sql)
        .bind(game.id.to_string())
        .bind(game.rev)
        .bind(game.due())
        .bind(to_move.and_then(|color| game.seats[color].player()).map(|player| player.to_string()))
        .bind(game.updated)
        .bind(format::encode(game))
}

/// The indexed columns that change only a few times in a game.
#[derive(PartialEq)]
struct Filing {
    /// A player with both seats is filed under Black alone, so that lists show the game once.
    players: [Option<PlayerId>; 2],
    finished: bool,
    filed_at: Millis,
    listed: bool,
    /// Never really played, and so not worth keeping for long.
    brief: bool,
    updated_day: i64,
}

impl Filing {
    fn of(game: &Game) -> Self {
        let [black, white] = Color::BOTH.map(|color| game.seats[color].player());
        let finished = game.outcome().is_some();
        Self {
            players: [black, white.filter(|_| white != black)],
            finished,
            filed_at: if finished { game.updated } else { game.created },
            listed: game.status == Status::Waiting { listed: true },
            brief: match game.status {
                Status::Waiting { .. } => true,
                Status::Playing | Status::Paused if game.is_online() => false,
                _ => game.line.moves().len() < game.given + 4,
            },
            updated_day: Moment::day(game.updated),
        }
    }

    fn bind(&self, query: Statement) -> Statement {
        let [black, white] = self.players.map(|player| player.map(|id| id.to_string()));
        query
            .bind(black)
            .bind(white)
            .bind(i64::from(self.finished))
            .bind(self.filed_at)
            .bind(i64::from(self.listed))
            .bind(i64::from(self.brief))
            .bind(self.updated_day)
    }
}
