//! The one way to change a game.
//!
//! Every transaction in the store locks players, then tournaments, then games, each in the order
//! of their ids. Whatever gives a player something holds a share of their row, so it cannot cross with their
//! being forgotten or merged.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use serde::Serialize;
use sqlx::AnyConnection;

use super::batch::{Batch, json};
use super::database::Dialect;
use super::game_row::{self, Keys};
use super::notices::{CHANNEL, Subject};
use super::players::{self, Lock};
use super::pool::{Db, Failure, Pool};
use super::small_write::SmallWrite;
use super::{Store, StoreError, ratings, records, results, reviews, seeks};
use crate::game::{Game, GameId, RatedResult, Rev};
use crate::level::Level;
use crate::player::{PlayerId, Tally};
use crate::seek::Seek;
use crate::time::RunningTime;
use crate::tournament::Finished;

/// A game's next revision and what must be true with it. All of it is stored, or none.
#[derive(Clone)]
pub struct Commit {
    change: Change,
    effects: Vec<Effect>,
}

#[derive(Clone)]
enum Change {
    Create(Arc<Game>),
    Update { before: Arc<Game>, after: Arc<Game> },
    Delete(Arc<Game>),
}

#[derive(Clone)]
pub enum Effect {
    NewGame(Arc<Game>),
    /// Adds to a player's record against a level.
    Record(PlayerId, Level, Tally),
    /// Asks for the game to be reviewed, from that time on.
    Review(RunningTime),
    /// Tells the game's tournament its score.
    Result(Finished),
    /// Moves both players' ratings.
    Rating(RatedResult),
    /// Uses up a seek, and is a conflict if that has gone.
    TakeSeek(Seek),
    /// Opens a seek again.
    Seek(Seek),
}

impl Commit {
    /// A conflict if the id is taken.
    pub fn create(game: Arc<Game>) -> Self {
        Self { change: Change::Create(game), effects: Vec::new() }
    }

    /// A conflict unless `before` is the stored revision. The end of a game brings what follows from it.
    pub fn update(before: Arc<Game>, after: Arc<Game>) -> Self {
        let record = after.record().filter(|_| before.outcome().is_none());
        let effects = [
            record.map(|(player, level, tally)| Effect::Record(player, level, tally)),
            Finished::of(&before, Some(&after)).map(Effect::Result),
            RatedResult::of(&before, &after).map(Effect::Rating),
            Seek::after_no_show(&before, &after).map(Effect::Seek),
        ];
        let effects = effects.into_iter().flatten().collect();
        Self { change: Change::Update { before, after }, effects }
    }

    /// A conflict unless this is the stored revision.
    pub fn delete(game: Arc<Game>) -> Self {
        let result = Finished::of(&game, None).map(Effect::Result);
        Self { change: Change::Delete(game), effects: Vec::new() }.with(result)
    }

    /// Whether it leaves a result or a seek for the scheduler to see to.
    pub fn leaves_work(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Result(_) | Effect::Seek(_)))
    }

    /// Those whose list of games or challenges it may change.
    pub fn concerns(&self) -> Vec<PlayerId> {
        let games = match &self.change {
            Change::Update { .. } if self.is_move() => return Vec::new(),
            Change::Update { before, after } => vec![before, after],
            Change::Create(game) | Change::Delete(game) => vec![game],
        };
        let people =
            games.into_iter().flat_map(|it| it.players().chain(it.challenged().map(|it| it.id)));
        Vec::from_iter(people.collect::<BTreeSet<_>>())
    }

    /// Its game, unless that is new, so that nobody can be watching it.
    pub(super) fn watched(&self) -> Option<GameId> {
        (!matches!(self.change, Change::Create(_))).then(|| self.game().id())
    }

    pub fn with(mut self, effects: impl IntoIterator<Item = Effect>) -> Self {
        self.effects.extend(effects);
        self
    }

    fn game(&self) -> &Game {
        let (Change::Create(game) | Change::Update { after: game, .. } | Change::Delete(game)) =
            &self.change;
        game
    }

    /// Those whom it gives a seat. It is a conflict if one of them no longer exists.
    fn newly_seated(&self) -> BTreeSet<PlayerId> {
        let mut seated: BTreeSet<_> = match &self.change {
            Change::Create(game) => {
                game.players().chain(game.challenged().map(|it| it.id)).collect()
            }
            Change::Update { before, after } => {
                after.players().filter(|&id| before.players().all(|old| old != id)).collect()
            }
            Change::Delete(_) => BTreeSet::new(),
        };
        for effect in &self.effects {
            if let Effect::NewGame(game) = effect {
                seated.extend(game.players());
            }
        }
        seated
    }

    /// Most commits are a move and no more, which leaves the game's keys as they were.
    fn is_move(&self) -> bool {
        let Change::Update { before, after } = &self.change else { return false };
        self.effects.is_empty() && Keys::of(before) == Keys::of(after)
    }

    fn as_move(&self) -> Option<Move> {
        let Change::Update { before, after } = &self.change else { return None };
        self.is_move().then(|| Move {
            id: after.id(),
            before: before.rev(),
            rev: after.rev(),
            due_at: after.due().map(RunningTime::millis),
            waiting_on: after.waiting_on(),
            updated_at: after.updated().millis(),
            state: after.to_stored(),
        })
    }
}

impl Store {
    /// Makes a commit durable, and tells any other nodes.
    pub async fn commit(&self, commit: &Commit) -> Result<(), StoreError> {
        let write = || SmallWrite::Commit(commit.clone());
        let Some(only_a_move) = commit.as_move() else { return self.write_small(write()).await };
        match self.moves.ask(only_a_move).await {
            Ok(Batched::Stored) => Ok(()),
            Ok(Batched::PassedOver) | Err(StoreError::Unavailable(_)) => {
                self.write_alone(&write()).await
            }
            Ok(Batched::Unconfirmed) => {
                self.write_alone(&write()).await.map_err(StoreError::in_doubt)
            }
            Err(error) => Err(error),
        }
    }
}

/// Stores commits of different games. What is common takes the same few statements however many
/// there are, since on a busy server each round trip waits behind every other task.
pub(super) async fn write(
    db: &mut AnyConnection,
    dialect: Dialect,
    commits: &[&Commit],
) -> Result<(), Failure> {
    let existing = lock_players(db, dialect, commits).await?;
    let mut created = Vec::new();
    let mut updated = Vec::new();
    let mut to_review = Vec::new();
    for commit in commits {
        match &commit.change {
            Change::Create(game) => created.push(&**game),
            Change::Update { before, after } => updated.push((before.rev(), &**after)),
            Change::Delete(game) => {
                game_row::delete(db, &game.id().to_string(), game.rev()).await?
            }
        }
    }
    updated.sort_by_key(|(_, game)| game.id());
    game_row::update(db, dialect, &updated).await?;
    for commit in commits {
        for effect in &commit.effects {
            match effect {
                Effect::NewGame(game) => created.push(game),
                Effect::Review(due) => to_review.push((commit.game().id(), *due)),
                Effect::Record(player, level, tally) if existing.contains(player) => {
                    records::add(db, *player, *level, *tally).await?;
                }
                Effect::Seek(seek) if existing.contains(&seek.player) => {
                    seeks::insert(db, seek).await?
                }
                Effect::Record(..) | Effect::Seek(_) => {}
                Effect::Rating(result) => ratings::apply(db, result).await?,
                Effect::TakeSeek(seek) => seeks::take(db, seek).await?,
                Effect::Result(result) => results::add(db, result).await?,
            }
        }
    }
    game_row::insert(db, dialect, &created).await?;
    Ok(reviews::ask_for(db, dialect, &to_review).await?)
}

/// Locks those who are given anything, and gives those of them that exist.
async fn lock_players(
    db: &mut AnyConnection,
    dialect: Dialect,
    commits: &[&Commit],
) -> Result<BTreeSet<PlayerId>, Failure> {
    let seated: BTreeSet<_> = commits.iter().flat_map(|commit| commit.newly_seated()).collect();
    let mut wanted = Vec::from_iter(seated.clone());
    let mut lock = Lock::Share;
    for effect in commits.iter().flat_map(|commit| &commit.effects) {
        match effect {
            &(Effect::Record(player, ..) | Effect::Seek(Seek { player, .. })) => {
                wanted.push(player)
            }
            Effect::Rating(RatedResult { players, .. }) => {
                wanted.extend([players.black, players.white]);
                // One player may be ending two games at once.
                lock = Lock::Alone;
            }
            Effect::NewGame(_) | Effect::Review(_) | Effect::Result(_) | Effect::TakeSeek(_) => {}
        }
    }
    let existing = players::lock(db, dialect, &wanted, lock).await?;
    if existing.is_superset(&seated) { Ok(existing) } else { Err(Failure::Conflict) }
}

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

pub fn start_moves(pool: Arc<Pool>, node: Arc<str>) -> Moves {
    Batch::start(move |moves: Vec<Move>| {
        let pool = Arc::clone(&pool);
        let node = Arc::clone(&node);
        async move {
            // Of two moves in one game, only the first takes part.
            let mut games = HashSet::new();
            let firsts: Vec<_> = moves.iter().filter(|it| games.insert(it.id)).collect();
            let rows = json(&firsts);
            let sent = AtomicU32::new(0);
            let storing = pool.write(|db| {
                sent.fetch_add(1, Ordering::Relaxed);
                store_moves(db, pool.dialect, &rows, &node)
            });
            let mut stored: HashSet<GameId> =
                storing.await?.iter().filter_map(|id| id.parse().ok()).collect();
            let left =
                if sent.into_inner() > 1 { Batched::Unconfirmed } else { Batched::PassedOver };
            let fate = |it: &Move| if stored.remove(&it.id) { Batched::Stored } else { left };
            Ok(moves.iter().map(fate).collect())
        }
    })
}

/// One statement, so a node that freezes holds no lock; and it passes over rows that are locked,
/// so it waits for nobody.
async fn store_moves(
    mut db: Db,
    dialect: Dialect,
    rows: &str,
    node: &str,
) -> Result<Vec<String>, Failure> {
    let query = match dialect {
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
        .bind(Subject::Games.prefix(node)),
    };
    Ok(query.fetch_all(&mut *db).await?)
}
