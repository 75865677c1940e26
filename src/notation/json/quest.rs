//! A game of Othello Quest.

use serde_json::Value;

use crate::notation::error::Cause;
use crate::notation::replay::{Replay, is_pass};
use crate::notation::{BadGame, Date, Ending, Record, clean_name, plain, read_line};
use crate::rules::{ByColor, Color, Position};

/// None if the object is something else.
pub fn read(game: &Value) -> Option<Result<Record, BadGame>> {
    let position = &game["position"];
    let entries = position["moves"].as_array()?;
    if let Some(size) = position["size"].as_u64().filter(|&size| size != 8) {
        return Some(Err(Cause::Size(size as u16, size as u16).into()));
    }
    let mut replay = imposed(position["startPos"].as_str().unwrap_or_default());
    let given = usize::from(replay.number()) - 1;
    for entry in entries {
        match &entry["m"] {
            // A resignation is an entry with no move.
            Value::Null if entry.is_object() => {}
            Value::String(name) => match name.parse() {
                Ok(square) => replay.play(square, None),
                Err(_) if matches!(&**name, "-" | "") || is_pass(name) => replay.pass(),
                Err(_) => replay.refuse(name),
            },
            _ => replay.refuse(&entry.to_string()),
        }
    }
    let name =
        |player: &Value| ["name", "id"].iter().find_map(|key| clean_name(player[key].as_str()?));
    Some(replay.finish(|record| {
        let players = &game["players"];
        record.names = ByColor { black: name(&players[0]), white: name(&players[1]) };
        record.event = Some("Othello Quest".to_owned());
        record.date = game["created"].as_str().and_then(Date::parse);
        record.given = given;
        let status = entries.last().and_then(|last| last["s"].as_str());
        record.ending = status.zip(record.line.turn()).and_then(ending);
    }))
}

/// The game after its imposed moves, which come before the listed ones.
fn imposed(start: &str) -> Replay {
    match read_line(Some(start), None) {
        Ok(board) if board.moves().is_empty() => Replay::new(*board.start()),
        _ => {
            let mut replay = Replay::new(Position::START);
            plain::play_strictly(&mut replay, start);
            replay
        }
    }
}

/// Othello Quest gives the status from the view of the side to move.
fn ending((status, turn): (&str, Color)) -> Option<Ending> {
    let winner = turn.opponent();
    match status.split_once(':').unwrap_or((status, "")) {
        ("LOSE", "RESIGN") => Some(Ending::Resignation { winner }),
        ("LOSE", "TIMEUP") => Some(Ending::Time { winner }),
        ("LOSE", _) => Some(Ending::Other { winner }),
        ("DRAW", _) => Some(Ending::Draw),
        _ => None,
    }
}
