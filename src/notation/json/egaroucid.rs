//! A game saved by Egaroucid: each position under its number of discs. It numbers the squares, and
//! the bits of a board, from 63 (a1) to 0 (h8).

use serde_json::Value;

use crate::notation::error::{Cause, Flaw};
use crate::notation::replay::Replay;
use crate::notation::{BadGame, Date, Record, clean_name};
use crate::rules::{ByColor, Color, Position, Square};

/// None if the object is something else.
pub fn read(game: &Value) -> Option<Result<Record, BadGame>> {
    let mut entries = (0..=64).filter_map(|discs| game.get(discs.to_string())).peekable();
    let mut replay = Replay::new(position(entries.peek()?)?);
    for entry in entries {
        let reached = *replay.position();
        if position(entry).is_none_or(|stated| stated != reached && stated.passed() != reached) {
            replay.fail(Cause::Malformed(Flaw::SetupInGame));
        }
        if let Some(index @ 0..64) = entry["next_policy"].as_u64() {
            replay.play(Square::from_index(63 - index as u32), None);
        }
    }
    let text = |key| game[key].as_str().and_then(clean_name);
    Some(replay.finish(|record| {
        record.names = ByColor { black: text("black_player"), white: text("white_player") };
        record.date = text("date").as_deref().and_then(Date::parse);
    }))
}

fn position(entry: &Value) -> Option<Position> {
    let turn = *Color::BOTH.get(entry["player"].as_u64()? as usize)?;
    let bits = |key| entry[key].as_u64().map(u64::reverse_bits);
    let sides = [(turn, bits("board_player")?), (turn.opponent(), bits("board_opponent")?)];
    Some(Position::from_fn(turn, |square| {
        sides.iter().find(|(_, discs)| discs & square.bit() != 0).map(|(color, _)| *color)
    }))
}
