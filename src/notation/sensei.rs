//! Othello Sensei's files: a transcript on one line, and labelled lines below it.

use super::labels::{self, Labels};
use super::plain::{is_moves, is_name, play_strictly};
use super::replay::{Replay, Sink};
use crate::rules::Position;

fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}

/// The start, if the text is such a file. A score sheet, `f5` and then `White: d6`, is not.
pub(super) fn find(text: &str) -> Option<usize> {
    let mut lines = lines(text);
    let transcript = lines.next().filter(|first| is_moves(first))?;
    let mut facts = lines.map_while(labels::split).peekable();
    facts.peek()?;
    let is_no_move = |(label, value)| !matches!(label, "black" | "white") || is_name(value);
    (transcript.len() > 40 || facts.any(is_no_move)).then_some(0)
}

pub(super) fn read(text: &str, sink: Sink) {
    let mut lines = lines(text).peekable();
    let mut next = lines.next();
    while let Some(transcript) = next.take() {
        let mut replay = Replay::new(Position::START);
        let mut labels = Labels::default();
        play_strictly(&mut replay, transcript);
        while let Some(line) = lines.next() {
            // Notes may run over several lines, and quote moves.
            let has_labels = lines.peek().is_some_and(|below| labels::split(below).is_some());
            if is_moves(line) && (has_labels || labels.get("notes").is_none()) {
                next = Some(line);
                break;
            }
            labels.add(line);
        }
        sink(replay.finish(|record| labels.describe(record)));
    }
}
