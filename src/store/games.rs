//! Finding games.

use std::collections::HashMap;
use std::sync::Arc;

use sqlx::AssertSqlSafe;

use super::StoreError;
use super::batch::{Batch, json};
use super::connections::{Connections, store_part};
use super::game_row::{GameRow, decode};
use super::pool::off_thread;
use crate::game::{Game, GameId, Rev, Setup};
use crate::player::PlayerId;
use crate::time::RunningTime;

/// The unfinished games of the player bound to `$1`, as a table.
macro_rules! unfinished {
    () => {
        "(SELECT * FROM games WHERE black = $1 AND finished = 0
          UNION ALL SELECT * FROM games WHERE white = $1 AND finished = 0) AS unfinished"
    };
}

pub(super) use unfinished;

/// Of those, the ones in which another person waits for that player's move.
macro_rules! waiting {
    () => {
        concat!(unfinished!(), " WHERE waiting_on = $1 AND black IS NOT NULL AND white IS NOT NULL")
    };
}

/// One page of a player's games.
#[derive(Default)]
pub struct Listing {
    /// Unfinished games, those waiting on the player first and then by their deadlines; then
    /// finished ones, latest first.
    pub games: Vec<Game>,
    pub more: bool,
}

/// What a returning player can go on with.
#[derive(Default)]
pub struct Summary {
    /// The most urgent game in which somebody waits for their move.
    pub waiting: Option<Game>,
    /// Their latest unfinished game against the computer or on one screen.
    pub solo: Option<Game>,
    /// The setup of their latest such game, finished or not.
    pub last_setup: Option<Setup>,
}

store_part!(GameStore, revisions: Batch<GameId, Option<Rev>> = start_revisions);

impl GameStore {
    pub async fn game(&self, id: GameId) -> Result<Option<Game>, StoreError> {
        self.first_game("SELECT id, rev, state FROM games WHERE id = $1", &id.to_string()).await
    }

    /// Those of these that are kept and can be read.
    pub async fn games(&self, ids: &[GameId]) -> Result<HashMap<GameId, Game>, StoreError> {
        let mut games = HashMap::new();
        for ids in ids.chunks(500) {
            let reading = self.large_reads.read(|mut db| async move {
                let sql =
                    format!("SELECT id, rev, state FROM games WHERE id {}", self.dialect.in_list());
                let query = sqlx::query_as(AssertSqlSafe(sql)).bind(json(ids));
                Ok::<Vec<GameRow>, _>(query.fetch_all(db.sql()).await?)
            });
            let rows = reading.await?;
            games.extend(decode_all(rows).await?.into_iter().map(|it| (it.id(), it)));
        }
        Ok(games)
    }

    async fn first_game(&self, sql: &'static str, key: &str) -> Result<Option<Game>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            Ok(sqlx::query_as(sql).bind(key).fetch_optional(db.sql()).await?)
        });
        reading.await?.as_ref().map(decode).transpose()
    }

    pub async fn revision(&self, id: GameId) -> Result<Option<Rev>, StoreError> {
        self.revisions.ask(id).await
    }

    /// The games that have something due at `now`, the longest overdue first.
    pub async fn due(&self, now: RunningTime) -> Result<Vec<GameId>, StoreError> {
        self.ids("SELECT id FROM games WHERE due_at <= $1 ORDER BY due_at LIMIT 5000", now.millis())
            .await
    }

    /// When something is next due after `now`.
    pub async fn next_due(&self, now: RunningTime) -> Result<Option<RunningTime>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let query = sqlx::query_scalar("SELECT min(due_at) FROM games WHERE due_at > $1");
            Ok::<Option<i64>, _>(query.bind(now.millis()).fetch_one(db.sql()).await?)
        });
        Ok(reading.await?.map(RunningTime::from_millis))
    }

    /// The listed invitations whose makers were seen after a time, latest first.
    pub async fn listed(&self, seen_after: RunningTime) -> Result<Vec<GameId>, StoreError> {
        let sql = "SELECT id FROM games WHERE listed = 1
                       AND EXISTS (SELECT 1 FROM sightings WHERE game = id AND seen_at > $1)
                   ORDER BY filed_at DESC";
        self.ids(sql, seen_after.millis()).await
    }

    async fn ids(&self, sql: &'static str, number: i64) -> Result<Vec<GameId>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            Ok(sqlx::query_scalar(sql).bind(number).fetch_all(db.sql()).await?)
        });
        let ids: Vec<String> = reading.await?;
        Ok(ids.iter().filter_map(|id| id.parse().ok()).collect())
    }

    pub async fn unfinished_count(&self, player: PlayerId) -> Result<i64, StoreError> {
        self.reads.count(player, concat!("SELECT count(*) FROM ", unfinished!())).await
    }

    /// The latest games under way that anybody may find.
    pub async fn public_games(&self, count: i64) -> Result<Vec<GameId>, StoreError> {
        self.ids("SELECT id FROM games WHERE public = 1 ORDER BY filed_at DESC LIMIT $1", count)
            .await
    }

    /// The unfinished game against the computer or on one screen that a player last moved in.
    pub async fn solo_game(&self, player: PlayerId) -> Result<Option<GameId>, StoreError> {
        let sql = concat!(
            "SELECT id FROM ",
            unfinished!(),
            " WHERE (black IS NULL OR white IS NULL) AND invitation = 0
              ORDER BY updated_at DESC LIMIT 1"
        );
        let rows: Vec<(String,)> = self.reads.rows_of(player, sql).await?;
        Ok(rows.first().and_then(|(id,)| id.parse().ok()))
    }

    pub async fn summary(&self, player: PlayerId) -> Result<Summary, StoreError> {
        let waiting = concat!(
            "SELECT id, rev, state FROM ",
            waiting!(),
            " ORDER BY due_at NULLS LAST, updated_at DESC LIMIT 1"
        );
        let solo = concat!(
            "SELECT id, rev, state FROM ",
            unfinished!(),
            " WHERE waiting_on = $1 AND (black IS NULL OR white IS NULL)
              ORDER BY updated_at DESC LIMIT 1"
        );
        // An online game that nobody joined, or that the opponent left, has one player too.
        let finished_solo = r#"SELECT id, rev, state FROM (
                SELECT * FROM (SELECT * FROM games WHERE black = $1 AND finished = 1 AND white IS NULL
                                   AND state NOT LIKE '%"opponent":"online"%'
                               ORDER BY filed_at DESC LIMIT 1) AS as_black
                UNION ALL
                SELECT * FROM (SELECT * FROM games WHERE white = $1 AND finished = 1 AND black IS NULL
                                   AND state NOT LIKE '%"opponent":"online"%'
                               ORDER BY filed_at DESC LIMIT 1) AS as_white
            ) AS finished ORDER BY filed_at DESC LIMIT 1"#;
        let player = player.to_string();
        let waiting = self.first_game(waiting, &player).await?;
        let solo = self.first_game(solo, &player).await?;
        let finished = self.first_game(finished_solo, &player).await?;
        let last_setup =
            solo.iter().chain(&finished).max_by_key(|game| game.updated()).map(Game::setup);
        Ok(Summary { waiting, solo, last_setup })
    }

    /// Up to `count` of a player's games, after the first `skip`.
    pub async fn games_of(
        &self,
        player: PlayerId,
        skip: i64,
        count: i64,
    ) -> Result<Listing, StoreError> {
        let unfinished = concat!(
            "SELECT id, rev, state FROM ",
            unfinished!(),
            " ORDER BY CASE WHEN waiting_on = $1 THEN 0 ELSE 1 END, due_at NULLS LAST,
                  updated_at DESC, id
              LIMIT $2 OFFSET $3"
        );
        let finished = "SELECT id, rev, state FROM games WHERE id IN (SELECT id FROM (
                SELECT * FROM (SELECT id, filed_at FROM games WHERE black = $1 AND finished = 1
                               ORDER BY filed_at DESC LIMIT $2 + $3) AS as_black
                UNION ALL
                SELECT * FROM (SELECT id, filed_at FROM games WHERE white = $1 AND finished = 1
                               ORDER BY filed_at DESC LIMIT $2 + $3) AS as_white
            ) AS finished ORDER BY filed_at DESC, id LIMIT $2 OFFSET $3) ORDER BY filed_at DESC, id";
        let finished_to_skip = (skip - self.unfinished_count(player).await?).max(0);
        let mut rows: Vec<GameRow> = Vec::new();
        for (sql, skip) in [(unfinished, skip), (finished, finished_to_skip)] {
            let wanted = count + 1 - rows.len() as i64;
            let reading = self.large_reads.read(|mut db| async move {
                let query = sqlx::query_as(sql).bind(player.to_string()).bind(wanted).bind(skip);
                Ok::<Vec<GameRow>, _>(query.fetch_all(db.sql()).await?)
            });
            rows.extend(reading.await?);
        }
        let more = rows.len() > count as usize;
        rows.truncate(count as usize);
        Ok(Listing { games: decode_all(rows).await?, more })
    }
}

/// Those that can be read, since one damaged game must not hide the rest.
async fn decode_all(rows: Vec<GameRow>) -> Result<Vec<Game>, StoreError> {
    off_thread(move || {
        let readable = |row| decode(row).inspect_err(|error| tracing::error!("{error}")).ok();
        rows.iter().filter_map(readable).collect()
    })
    .await
}

fn start_revisions(connections: &Connections) -> Batch<GameId, Option<Rev>> {
    let pool = Arc::clone(&connections.reads);
    let sql: Arc<str> =
        format!("SELECT id, rev FROM games WHERE id {}", pool.dialect.in_list()).into();
    Batch::start(move |ids: Vec<GameId>| {
        let pool = Arc::clone(&pool);
        let sql = Arc::clone(&sql);
        async move {
            let ids = &ids;
            let sql = &sql;
            let reading = pool.read(|mut db| async move {
                let query = sqlx::query_as(AssertSqlSafe(Arc::clone(sql))).bind(json(ids));
                Ok::<Vec<(String, Rev)>, _>(query.fetch_all(db.sql()).await?)
            });
            let revisions: HashMap<_, _> = reading.await?.into_iter().collect();
            Ok(ids.iter().map(|id| revisions.get(&id.to_string()).copied()).collect())
        }
    })
}
