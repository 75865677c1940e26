//! A change to a tournament, together with the games that it starts and stops.

use std::sync::Arc;

use sqlx::AssertSqlSafe;

use super::batch::json;
use super::bus::{News, Topic};
use super::error::Failure;
use super::game_commit::{self, GameCommit};
use super::game_row::{self, GameRow, Statement, change_one};
use super::locks::{self, Lock};
use super::pool::Db;
use super::tournaments::Rows;
use super::{StoreError, results};
use crate::game::{GameId, Order};
use crate::player::PlayerId;
use crate::time::{Moment, RunningTime};
use crate::tournament::{Finished, Status, Tournament};

/// A tournament's next revision and what must be true with it. All of it is stored, or none.
pub struct TournamentCommit {
    pub after: Arc<Tournament>,
    /// None for a new tournament.
    before: Option<Arc<Tournament>>,
    /// Those that `after` has taken in.
    results: Vec<Finished>,
    new_games: Vec<GameCommit>,
    orders: Vec<(GameId, Order)>,
    now: Moment,
}

impl TournamentCommit {
    /// A conflict if the id is taken.
    pub fn create(tournament: Tournament, now: Moment) -> Self {
        let after = Arc::new(tournament);
        let results = vec![];
        let new_games = vec![];
        let orders = vec![];
        Self { after, before: None, results, new_games, orders, now }
    }

    /// A conflict unless `before` is the stored revision.
    pub fn update(
        before: Arc<Tournament>,
        after: Tournament,
        results: Vec<Finished>,
        now: Moment,
    ) -> Self {
        let new_games = after.new_games(&before, now).into_iter();
        let new_games = new_games.map(|game| GameCommit::create(Arc::new(game))).collect();
        let orders = after.orders(&before);
        Self { after: Arc::new(after), before: Some(before), results, new_games, orders, now }
    }
}

/// [`StoreError::GameRefused`] if a game refuses its order.
pub(super) async fn write(db: &mut Db, commit: &TournamentCommit) -> Result<(), Failure> {
    let before = commit.before.as_deref();
    let after = &*commit.after;
    let mut given = &after.members() - &before.map(Tournament::members).unwrap_or_default();
    given.extend(commit.new_games.iter().flat_map(GameCommit::newly_seated));
    let given = Vec::from_iter(given);
    if locks::lock(db, &given, Lock::Share).await?.len() < given.len() {
        return Err(Failure::CONFLICT);
    }
    write_rows(db, before, after).await?;
    results::remove(db, &commit.results).await?;
    carry_out(db, &commit.orders, commit.now).await?;
    game_commit::write(db, &Vec::from_iter(&commit.new_games)).await
}

/// Replaces each of a player's tournaments for which `rewrite` gives a revision.
pub(super) async fn rewrite_all(
    db: &mut Db,
    player: PlayerId,
    rewrite: impl Fn(&Tournament) -> Option<Tournament>,
) -> Result<(), Failure> {
    let sql = format!(
        "SELECT id FROM tournaments
         WHERE id IN (SELECT tournament FROM members WHERE player = $1) ORDER BY id {}",
        db.dialect.locking("FOR NO KEY UPDATE")
    );
    let query = sqlx::query_scalar(AssertSqlSafe(sql)).bind(player.to_string());
    let ids: Vec<String> = query.fetch_all(db.sql()).await?;
    for id in ids {
        let Some(Ok(before)) = Rows::read(db, &id).await?.map(Rows::decode) else { continue };
        if let Some(after) = rewrite(&before) {
            write_rows(db, Some(&before), &after).await?;
        }
    }
    Ok(())
}

/// Locks the games, and gives each its orders as it is now, so that no move can come in between.
async fn carry_out(db: &mut Db, orders: &[(GameId, Order)], now: Moment) -> Result<(), Failure> {
    if orders.is_empty() {
        return Ok(());
    }
    let sql = format!(
        "SELECT id, rev, state FROM games WHERE id {} ORDER BY id {}",
        db.dialect.in_list(),
        db.dialect.locking("FOR UPDATE")
    );
    let ids: Vec<_> = orders.iter().map(|&(game, _)| game).collect();
    let query = sqlx::query_as(AssertSqlSafe(sql)).bind(json(&ids));
    let rows: Vec<GameRow> = query.fetch_all(db.sql()).await?;
    for mut game in rows.iter().filter_map(|row| game_row::decode(row).ok()).map(Arc::new) {
        let id = game.id();
        for (_, order) in orders.iter().filter(|&&(ordered, _)| ordered == id) {
            let next =
                game.apply_order(order, now).or(Err(Failure::Refused(StoreError::GameRefused)))?;
            if let Some(next) = next.map(Arc::new) {
                game_commit::write(db, &[&GameCommit::update(game, Arc::clone(&next))]).await?;
                game = next;
            }
        }
    }
    Ok(())
}

/// The tournament's row, and those of its parts and members that have changed.
async fn write_rows(
    db: &mut Db,
    before: Option<&Tournament>,
    after: &Tournament,
) -> Result<(), Failure> {
    let insert = "INSERT INTO tournaments (id, rev, due_at, listed, finished, updated_at, state)
                  VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING";
    let update = "UPDATE tournaments SET rev = $2, due_at = $3, listed = $4, finished = $5,
                      updated_at = $6, state = $7
                  WHERE id = $1 AND rev = $8";
    let statement = match before {
        Some(before) => with_columns(update, after).bind(before.rev()),
        None => with_columns(insert, after),
    };
    change_one(db, statement).await?;
    write_parts(db, before, after).await?;
    db.note(Topic::Tournament(after.id()));
    after.due().into_iter().for_each(|due| db.note(News::Due(due)));
    let old = before.map(Tournament::members).unwrap_or_default();
    let new = after.members();
    for (sql, players) in [
        ("INSERT INTO members VALUES ($1, $2)", &new - &old),
        ("DELETE FROM members WHERE player = $1 AND tournament = $2", &old - &new),
    ] {
        for player in players {
            db.note(Topic::Agenda(player));
            let query = sqlx::query(sql).bind(player.to_string()).bind(after.id().to_string());
            query.execute(db.sql()).await?;
        }
    }
    Ok(())
}

async fn write_parts(
    db: &mut Db,
    before: Option<&Tournament>,
    after: &Tournament,
) -> sqlx::Result<()> {
    let id = after.id().to_string();
    for key in after.dropped_parts(before) {
        let sql = "DELETE FROM tournament_parts WHERE tournament = $1 AND list = $2 AND place = $3";
        sqlx::query(sql).bind(&id).bind(key.list).bind(key.place).execute(db.sql()).await?;
    }
    // Without a WHERE, SQLite takes the ON for a join's.
    let sql = format!(
        "INSERT INTO tournament_parts
         SELECT $2, value->>'list', CAST(value->>'place' AS BIGINT), value->>'items' FROM {} WHERE TRUE
         ON CONFLICT (tournament, list, place) DO UPDATE SET items = excluded.items",
        db.dialect.each_in_list()
    );
    let parts = json(&after.changed_parts(before));
    sqlx::query(AssertSqlSafe(sql)).bind(parts).bind(&id).execute(db.sql()).await.map(drop)
}

fn with_columns(sql: &'static str, tournament: &Tournament) -> Statement {
    sqlx::query(sql)
        .bind(tournament.id().to_string())
        .bind(tournament.rev())
        .bind(tournament.due().map(RunningTime::millis))
        .bind(i64::from(tournament.is_listed()))
        .bind(i64::from(tournament.status() == Status::Over))
        .bind(tournament.updated().millis())
        .bind(tournament.stored_head())
}
