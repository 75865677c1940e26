//! A game as a row of `games`. Its `state` is the whole game, and the other columns find it.

use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection};

use super::StoreError;
use super::pool::Failure;
use crate::game::{Game, Rev, Status};
use crate::player::PlayerId;
use crate::rules::Color;
use crate::time::{RunningTime, WallTime};

/// `id`, `rev` and `state`.
pub type Row = (String, Rev, String);

pub fn decode((id, rev, state): &Row) -> Result<Game, StoreError> {
    let game = id.parse().ok().and_then(|id| Game::from_stored(id, *rev, state));
    game.ok_or_else(|| StoreError::Unavailable(format!("the stored game {id} is damaged")))
}

/// The indexed columns that change only a few times in a game.
#[derive(PartialEq)]
pub struct Keys {
    /// A player with both seats is under Black alone, so that lists show the game once.
    players: [Option<PlayerId>; 2],
    finished: bool,
    filed_at: WallTime,
    listed: bool,
    /// Never really played, and so not worth keeping for long.
    brief: bool,
    wanted_day: i64,
    closes_engine: bool,
    invitation: bool,
    challenged: Option<PlayerId>,
    public: bool,
    awaited: [bool; 2],
}

impl Keys {
    pub fn of(game: &Game) -> Self {
        let [black, white] = Color::BOTH.map(|color| game.seat(color).player());
        let finished = game.outcome().is_some();
        Self {
            players: [black, white.filter(|_| white != black)],
            finished,
            filed_at: if finished { game.updated() } else { game.created() },
            listed: game.status() == Status::Waiting { listed: true },
            brief: match game.status() {
                // A tournament links to it for as long as that is kept.
                _ if game.tournament().is_some() => false,
                Status::Waiting { .. } => true,
                Status::Over(_) if game.line().turn().is_none() => false,
                Status::Playing | Status::Paused if game.is_online() => false,
                _ => game.line().moves().len() < game.given() + 4,
            },
            wanted_day: game.updated().day(),
            closes_engine: game.closes_the_engine(),
            invitation: game.open_seat().is_some(),
            challenged: game.challenged().map(|challenged| challenged.id),
            public: game.is_public(),
            awaited: Color::BOTH.map(|color| game.awaits(color)),
        }
    }
}

/// A conflict if the id is taken.
pub async fn insert(db: &mut AnyConnection, game: &Game) -> Result<(), Failure> {
    let sql = "INSERT INTO games (id, rev, due_at, waiting_on, updated_at, state,
                                  black, white, finished, filed_at, listed, brief, wanted_day,
                                  closes_engine, invitation, challenged, public, awaited)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)
               ON CONFLICT DO NOTHING";
    change_one(db, with_columns(sql, game)).await
}

/// A conflict unless the stored revision is `before`.
pub async fn update(db: &mut AnyConnection, before: Rev, after: &Game) -> Result<(), Failure> {
    let sql =
        "UPDATE games SET rev = $2, due_at = $3, waiting_on = $4, updated_at = $5, state = $6,
                   black = $7, white = $8, finished = $9, filed_at = $10, listed = $11, brief = $12,
                   wanted_day = $13, closes_engine = $14, invitation = $15, challenged = $16,
                   public = $17, awaited = $18
               WHERE id = $1 AND rev = $19";
    change_one(db, with_columns(sql, after).bind(before)).await
}

/// A conflict unless the stored revision is `rev`.
pub async fn delete(db: &mut AnyConnection, id: &str, rev: Rev) -> Result<(), Failure> {
    change_one(db, sqlx::query("DELETE FROM games WHERE id = $1 AND rev = $2").bind(id).bind(rev))
        .await
}

pub type Statement = Query<'static, Any, AnyArguments>;

/// A conflict if it changes no row.
pub async fn change_one(db: &mut AnyConnection, statement: Statement) -> Result<(), Failure> {
    if statement.execute(db).await?.rows_affected() > 0 { Ok(()) } else { Err(Failure::Conflict) }
}

fn with_columns(sql: &'static str, game: &Game) -> Statement {
    let (keys, text) = (Keys::of(game), |id: Option<PlayerId>| id.map(|id| id.to_string()));
    sqlx::query(sql)
        .bind(game.id().to_string())
        .bind(game.rev())
        .bind(game.due().map(RunningTime::millis))
        .bind(text(game.waiting_on()))
        .bind(game.updated().millis())
        .bind(game.to_stored())
        .bind(text(keys.players[0]))
        .bind(text(keys.players[1]))
        .bind(i64::from(keys.finished))
        .bind(keys.filed_at.millis())
        .bind(i64::from(keys.listed))
        .bind(i64::from(keys.brief))
        .bind(keys.wanted_day)
        .bind(i64::from(keys.closes_engine))
        .bind(i64::from(keys.invitation))
        .bind(text(keys.challenged))
        .bind(i64::from(keys.public))
        .bind(i64::from(keys.awaited[0]) + 2 * i64::from(keys.awaited[1]))
}
