//! The games that a player has saved.

use sqlx::{AnyConnection, AssertSqlSafe};

use super::batch::json;
use super::players::{self, Lock};
use super::pool::{Db, Failure};
use super::{Store, StoreError, line_columns};
use crate::game::GameId;
use crate::notation::Record;
use crate::player::PlayerId;
use crate::rules::{ByColor, Color};
use crate::time::{RunningTime, WallTime};
use crate::training::Saved;

/// Games changed in one transaction, which on SQLite holds up every move.
const STEP: usize = 50;

pub(super) const COLUMNS: &str = "game, board, moves, black, white, event, round, played_on, ending, given, side, added_at, due_at, black_loss, white_loss";

type Text = Option<String>;
type Number = Option<i64>;
pub(super) type Row = (
    String,
    Text,
    String,
    Text,
    Text,
    Text,
    Text,
    Text,
    Text,
    i64,
    Text,
    i64,
    Number,
    Number,
    Number,
);

/// None if it is damaged.
pub(super) fn decode(row: Row) -> Option<Saved> {
    let (
        game,
        board,
        moves,
        black,
        white,
        event,
        round,
        date,
        ending,
        given,
        side,
        added,
        due,
        black_loss,
        white_loss,
    ) = row;
    let record = Record {
        line: line_columns::decode(board.as_deref(), &moves)?,
        names: ByColor { black, white },
        event,
        round,
        date: date.and_then(|date| date.parse().ok()),
        ending: ending.and_then(|ending| ending.parse().ok()),
        awarded: None,
        given: given.try_into().ok()?,
    };
    let discs = |loss: Number| loss.map(|thousandths| thousandths as f32 / 1000.0);
    Some(Saved {
        id: game.parse().ok()?,
        record,
        side: side.as_deref().and_then(Color::named),
        added: WallTime::from_millis(added),
        losses: ByColor { black: discs(black_loss), white: discs(white_loss) },
        is_pending: due.is_some(),
    })
}

/// What became of some games that were to be saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Saving {
    pub added: usize,
    /// Those that were there already.
    pub known: usize,
    /// Those that the library had no room for.
    pub refused: usize,
    /// The last of those that are now there.
    pub last: Option<GameId>,
}

impl Store {
    /// In no order.
    pub async fn library(&self, player: PlayerId) -> Result<Vec<Saved>, StoreError> {
        let reading = self.reads.read(|mut db| async move {
            let sql = AssertSqlSafe(format!("SELECT {COLUMNS} FROM library WHERE player = $1"));
            Ok::<Vec<Row>, _>(
                sqlx::query_as(sql).bind(player.to_string()).fetch_all(&mut *db).await?,
            )
        });
        let rows = reading.await?;
        // Playing thousands of games through would hold up other requests.
        let decoding =
            tokio::task::spawn_blocking(|| rows.into_iter().filter_map(decode).collect());
        decoding.await.map_err(|error| StoreError::Unavailable(error.to_string()))
    }

    /// Adds games, a few at a time, and asks for their reviews from `now` on. After a failure some
    /// may be there, and saving them all again adds the rest.
    pub async fn save_games(
        &self,
        player: PlayerId,
        games: &[Saved],
        now: RunningTime,
    ) -> Result<Saving, StoreError> {
        let mut saving = Saving::default();
        for some in games.chunks(STEP) {
            saving =
                self.writes.transaction(|db| self.save_some(db, player, some, now, saving)).await?;
        }
        Ok(saving)
    }

    async fn save_some(
        &self,
        mut db: Db,
        player: PlayerId,
        games: &[Saved],
        now: RunningTime,
        mut saving: Saving,
    ) -> Result<Saving, Failure> {
        self.lock_library(&mut db, player).await?;
        let query = sqlx::query_scalar("SELECT count(*) FROM library WHERE player = $1");
        let mut count: i64 = query.bind(player.to_string()).fetch_one(&mut *db).await?;
        let sql = format!(
            "SELECT {COLUMNS} FROM library WHERE player = $2 AND moves {}",
            self.dialect.in_list()
        );
        let moves: Vec<_> =
            games.iter().flat_map(Saved::images).map(|line| line.transcript()).collect();
        let query = sqlx::query_as(AssertSqlSafe(sql)).bind(json(&moves)).bind(player.to_string());
        let mut known: Vec<_> =
            query.fetch_all(&mut *db).await?.into_iter().filter_map(decode).collect();
        for game in games {
            if let Some(same) = known.iter_mut().find(|it| it.is_same_game(game)) {
                let completed = same.completed_by(game);
                if completed != *same {
                    put(&mut db, player, &completed, now).await?;
                }
                (saving.known, saving.last, *same) = (saving.known + 1, Some(same.id), completed);
            } else if count < Saved::LIMIT as i64 {
                put(&mut db, player, game, now).await?;
                (saving.added, saving.last, count) = (saving.added + 1, Some(game.id), count + 1);
                known.push(game.clone());
            } else {
                saving.refused += 1;
            }
        }
        Ok(saving)
    }

    /// Makes changes to one library take turns. A conflict if its player has been forgotten or merged.
    pub(super) async fn lock_library(
        &self,
        db: &mut AnyConnection,
        player: PlayerId,
    ) -> Result<(), Failure> {
        let locked = players::lock(db, self.dialect, &[player], Lock::Alone).await?;
        if locked.is_empty() { Err(Failure::Conflict) } else { Ok(()) }
    }

    /// Says which side the player had in some games. What those gave to their progress is made anew.
    pub async fn set_side(
        &self,
        player: PlayerId,
        games: &[GameId],
        side: Option<Color>,
        now: RunningTime,
    ) -> Result<(), StoreError> {
        let side = side.map_or("NULL".to_owned(), |side| format!("'{}'", side.name()));
        let update = format!("UPDATE library SET side = {side}, due_at = {}", now.millis());
        self.change_games(player, games, &update, &format!("side IS DISTINCT FROM {side}")).await
    }

    /// Deletes games, with what they gave to the player's progress.
    pub async fn remove_games(&self, player: PlayerId, games: &[GameId]) -> Result<(), StoreError> {
        self.change_games(player, games, "DELETE FROM library", "TRUE").await
    }

    async fn change_games(
        &self,
        player: PlayerId,
        games: &[GameId],
        change: &str,
        condition: &str,
    ) -> Result<(), StoreError> {
        for some in games.chunks(STEP) {
            let changing = self.writes.transaction(|mut db| async move {
                self.lock_library(&mut db, player).await?;
                // A game that was played here is not in the library, and keeps what it gave.
                let chosen = format!(
                    "SELECT game FROM library WHERE player = $2 AND {condition} AND game {}",
                    self.dialect.in_list()
                );
                for statement in ["DELETE FROM performances", "DELETE FROM mistakes", change] {
                    let sql = format!("{statement} WHERE player = $2 AND game IN ({chosen})");
                    let query = sqlx::query(AssertSqlSafe(sql)).bind(json(some));
                    query.bind(player.to_string()).execute(&mut *db).await?;
                }
                Ok(())
            });
            changing.await?;
        }
        Ok(())
    }
}

/// Before two players are joined: takes from the first each game that the second has too.
pub(super) async fn fold(
    db: &mut AnyConnection,
    from: PlayerId,
    into: PlayerId,
    now: RunningTime,
) -> sqlx::Result<()> {
    let (coming, mut kept) = (shared(db, from, into).await?, shared(db, into, from).await?);
    for game in coming {
        let Some(same) = kept.iter_mut().find(|it| it.is_same_game(&game)) else { continue };
        let completed = same.completed_by(&game);
        if completed != *same {
            put(db, into, &completed, now).await?;
            *same = completed;
        }
        for table in ["performances", "mistakes", "library"] {
            let sql = AssertSqlSafe(format!("DELETE FROM {table} WHERE player = $1 AND game = $2"));
            sqlx::query(sql)
                .bind(from.to_string())
                .bind(game.id.to_string())
                .execute(&mut *db)
                .await?;
        }
    }
    Ok(())
}

/// One player's games whose moves are also in another's library.
async fn shared(
    db: &mut AnyConnection,
    own: PlayerId,
    other: PlayerId,
) -> sqlx::Result<Vec<Saved>> {
    let sql = format!(
        "SELECT {COLUMNS} FROM library
         WHERE player = $1 AND moves IN (SELECT moves FROM library WHERE player = $2)"
    );
    let query = sqlx::query_as(AssertSqlSafe(sql)).bind(own.to_string()).bind(other.to_string());
    Ok(query.fetch_all(db).await?.into_iter().filter_map(decode).collect())
}

/// Writes a game, and keeps any review that it has.
async fn put(
    db: &mut AnyConnection,
    player: PlayerId,
    game: &Saved,
    now: RunningTime,
) -> sqlx::Result<()> {
    let Record { line, names, event, round, date, ending, awarded: _, given } = &game.record;
    let query = sqlx::query(
        "INSERT INTO library VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, NULL, NULL, NULL)
         ON CONFLICT (player, game) DO UPDATE SET black = excluded.black, white = excluded.white,
             event = excluded.event, round = excluded.round, played_on = excluded.played_on,
             ending = excluded.ending, given = excluded.given, side = excluded.side,
             due_at = excluded.due_at",
    );
    query
        .bind(player.to_string())
        .bind(game.id.to_string())
        .bind(line_columns::board(line))
        .bind(line.transcript())
        .bind(names.black.clone())
        .bind(names.white.clone())
        .bind(event.clone())
        .bind(round.clone())
        .bind(date.map(|date| date.to_string()))
        .bind(ending.map(|ending| ending.to_string()))
        .bind(*given as i64)
        .bind(game.side.map(|side| side.name().to_owned()))
        .bind(game.added.millis())
        .bind(now.millis())
        .execute(db)
        .await
        .map(drop)
}
