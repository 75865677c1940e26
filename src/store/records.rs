//! A player's results against each level and character.

use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde::de::value::{Error, StrDeserializer};

use super::bus::Topic;
use super::pool::Db;
use crate::level::{Character, Level};
use crate::player::{PlayerId, Rival, Tally};

const OTHER: &str = "other";

/// The end of an `INSERT` that adds to any record which is there.
macro_rules! adding {
    () => {
        " ON CONFLICT (player, level) DO UPDATE SET wins = records.wins + excluded.wins,
              losses = records.losses + excluded.losses, draws = records.draws + excluded.draws,
              best_margin = CASE WHEN excluded.best_margin > records.best_margin
                                 THEN excluded.best_margin ELSE records.best_margin END"
    };
}

/// Adds the records of the player `$1` to those of `$2`.
pub const MERGE: &str = concat!(
    "INSERT INTO records
     SELECT $2, level, wins, losses, draws, best_margin FROM records WHERE player = $1",
    adding!()
);

pub async fn add(
    db: &mut Db,
    player: PlayerId,
    rival: Rival,
    Tally { wins, losses, draws, best_margin }: Tally,
) -> sqlx::Result<()> {
    db.note(Topic::Player(player));
    sqlx::query(concat!("INSERT INTO records VALUES ($1, $2, $3, $4, $5, $6)", adding!()))
        .bind(player.to_string())
        .bind(name_of(rival))
        .bind(wins)
        .bind(losses)
        .bind(draws)
        .bind(best_margin)
        .execute(db.sql())
        .await
        .map(drop)
}

/// What the column `level` holds. A character is stored as its rating.
fn name_of(rival: Rival) -> String {
    match rival {
        Rival::Level(level) => level.name().to_owned(),
        Rival::Character(character) => character.rating().to_string(),
        Rival::Other => OTHER.to_owned(),
    }
}

pub fn stored_rival(name: &str) -> Option<Rival> {
    let level = Level::deserialize::<StrDeserializer<Error>>(name.into_deserializer());
    let character = name.parse().ok().and_then(Character::at).map(Rival::Character);
    level.ok().map(Rival::Level).or(character).or((name == OTHER).then_some(Rival::Other))
}
