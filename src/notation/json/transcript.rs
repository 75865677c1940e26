//! A game whose moves are one string, as in Outflank's JSON: `{"moves": "f5d6", "black": "Ann"}`.

use serde_json::Value;

use crate::notation::replay::Replay;
use crate::notation::{BadGame, Date, Ending, Record, clean_name, plain};
use crate::rules::ByColor;

const KEYS: [&str; 3] = ["moves", "transcript", "kifu"];

/// Whether a text has a key that such a game has, with a string for its value.
pub fn has_key(text: &str) -> bool {
    KEYS.iter().any(|key| {
        let quoted = format!("\"{key}\"");
        let mut values =
            text.split(&quoted).skip(1).filter_map(|it| it.trim_start().strip_prefix(':'));
        values.any(|value| value.trim_start().starts_with('"'))
    })
}

/// None if the object is something else.
pub fn read(game: &Value) -> Option<Result<Record, BadGame>> {
    let moves = KEYS.iter().find_map(|key| game[key].as_str())?;
    let from = |start| {
        let replay = plain::replay_fields(start, Some(moves), Replay::new)?;
        replay.finish(|record| describe(game, record))
    };
    Some(match (game["start"].as_str().filter(|it| is_board(it)), game["board"].as_str()) {
        (Some(start), _) => from(Some(start)),
        (None, Some(board)) if moves.is_empty() => from(Some(board)),
        // `board` is the last position for some programs, and the first for others.
        (None, Some(board)) => from(None).or_else(|fault| from(Some(board)).or(Err(fault))),
        (None, None) => from(None),
    })
}

/// `start` may also be the time at which the game began.
fn is_board(text: &str) -> bool {
    text.len() >= 64 || text.matches('/').count() == 7
}

fn describe(game: &Value, record: &mut Record) {
    let text = |value: &Value| match value {
        Value::Number(number) => Some(number.to_string()),
        value => value.as_str().and_then(clean_name),
    };
    record.names = ByColor::from_fn(|side| {
        let places = [&game[side.name()], &game[side.name()]["name"], &game["names"][side.name()]];
        places.into_iter().find_map(|name| clean_name(name.as_str()?))
    });
    record.event = text(&game["event"]);
    record.round = text(&game["round"]);
    record.date = text(&game["date"]).as_deref().and_then(Date::parse);
    record.ending = game["result"].as_str().and_then(|result| result.parse::<Ending>().ok());
}
