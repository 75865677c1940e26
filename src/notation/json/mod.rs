//! Games as JSON objects: one, an array of them, or one on each line.

mod egaroucid;
mod quest;

use serde_json::{Deserializer, Value};

use super::error::{Cause, Flaw};
use super::replay::Sink;

/// Many times what one game takes. It bounds the memory that an object is read into.
const LONGEST: usize = 256 << 10;

/// Where the first object starts, in a text that has the keys of either program.
pub(super) fn find(text: &str) -> Option<usize> {
    let has = |key| text.contains(key);
    next_object(text).filter(|_| has("\"position\"") && has("\"moves\"") || has("\"board_player\""))
}

fn next_object(text: &str) -> Option<usize> {
    let has_key = |at: &usize| text[at + 1..].trim_start().starts_with('"');
    text.match_indices('{').map(|(at, _)| at).find(has_key)
}

pub(super) fn read(mut text: &str, sink: Sink) {
    while let Some(start) = next_object(text) {
        text = &text[start..];
        let window = &text[..text.floor_char_boundary(LONGEST)];
        let mut objects = Deserializer::from_str(window).into_iter::<Value>();
        let Some(object) = objects.next() else { return };
        text = match object {
            Ok(object) => {
                let game = quest::read(&object).or_else(|| egaroucid::read(&object));
                sink(game.unwrap_or_else(|| Err(Cause::Malformed(Flaw::ForeignJson).into())));
                &text[objects.byte_offset()..]
            }
            Err(error) => {
                let is_too_long = error.is_eof() && window.len() < text.len();
                let flaw = if is_too_long { Flaw::TooLong } else { Flaw::DamagedJson };
                sink(Err(Cause::Malformed(flaw).into()));
                after_damage(text, error.line())
            }
        };
    }
}

/// The text from the next line that starts with an object, at or after the line of a fault.
fn after_damage(text: &str, line: usize) -> &str {
    let before = text.split_inclusive('\n').take(line.saturating_sub(1).max(1));
    let rest = &text[before.map(str::len).sum()..];
    let skipped = rest.split_inclusive('\n').take_while(|line| !line.starts_with('{'));
    &rest[skipped.map(str::len).sum()..]
}
