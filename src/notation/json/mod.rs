//! Games as JSON objects: one, an array of them, one on each line, or any of these inside another.

mod egaroucid;
mod quest;
mod transcript;

use serde_json::{Deserializer, Value};

use super::error::{Cause, Flaw};
use super::replay::Sink;

/// Far more bytes than one game needs. It bounds the memory that an object is read into.
const LONGEST: usize = 256 << 10;

/// Where the first object starts, in a text that has the keys of a game.
pub(super) fn find(text: &str) -> Option<usize> {
    let has = |key| text.contains(key);
    next_object(text).filter(|_| {
        has("\"position\"") && has("\"moves\"")
            || has("\"board_player\"")
            || transcript::has_key(text)
    })
}

fn next_object(text: &str) -> Option<usize> {
    let has_key = |at: &usize| text[at + 1..].trim_start().starts_with('"');
    text.match_indices('{').map(|(at, _)| at).find(has_key)
}

pub(super) fn read(mut text: &str, sink: Sink) {
    let mut is_first = true;
    while let Some(start) = next_object(text) {
        text = &text[start..];
        let window = &text[..text.floor_char_boundary(LONGEST)];
        let mut objects = Deserializer::from_str(window).into_iter::<Value>();
        let Some(object) = objects.next() else { return };
        text = match object {
            Ok(object) => {
                if read_within(&object, sink) == 0 {
                    sink(Err(Cause::Malformed(Flaw::ForeignJson).into()));
                }
                &text[objects.byte_offset()..]
            }
            // An object around a long list is read a game at a time.
            Err(error) if is_first && error.is_eof() && window.matches("\"moves\"").count() > 1 => {
                &text[1..]
            }
            Err(error) => {
                let is_too_long = error.is_eof() && window.len() < text.len();
                let flaw = if is_too_long { Flaw::TooLong } else { Flaw::DamagedJson };
                sink(Err(Cause::Malformed(flaw).into()));
                after_damage(text, error.line())
            }
        };
        is_first = false;
    }
}

/// Reads the game that a value is, or else those inside it, and gives their number.
fn read_within(value: &Value, sink: Sink) -> usize {
    let readers = [quest::read, egaroucid::read, transcript::read];
    if let Some(game) = readers.iter().find_map(|read| read(value)) {
        sink(game);
        return 1;
    }
    match value {
        Value::Array(items) => items.iter().map(|item| read_within(item, sink)).sum(),
        Value::Object(fields) => fields.values().map(|field| read_within(field, sink)).sum(),
        _ => 0,
    }
}

/// The text from the next line that starts with an object, at or after the line of a fault.
fn after_damage(text: &str, line: usize) -> &str {
    let before = text.split_inclusive('\n').take(line.saturating_sub(1).max(1));
    let rest = &text[before.map(str::len).sum()..];
    let skipped = rest.split_inclusive('\n').take_while(|line| !line.starts_with('{'));
    &rest[skipped.map(str::len).sum()..]
}
