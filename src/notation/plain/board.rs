//! A board with its side to move, on one line or on eight.

use super::cells::{cell, first_line, is_cell, is_gap, position, side, word};
use super::diagram::{Diagrams, is_border};
use super::one_line::string;
use super::turn::{stated_turn, take_turn, turn_further_down};
use crate::notation::error::Cause;
use crate::rules::{Color, Position};

/// A board within a text.
pub(super) struct Found<'a> {
    /// What precedes it on its first line.
    pub before: &'a str,
    pub position: Result<Position, Cause>,
    /// What follows it and its side to move.
    pub rest: &'a str,
}

/// The board that starts on the first line of `text`. The line `above` may say who is to move.
pub(super) fn find<'a>(
    text: &'a str,
    above: &str,
    diagrams: &mut Diagrams<'a>,
) -> Option<Found<'a>> {
    let mut margin = String::new();
    let (before, cells, mut rest) = match diagrams.at(text) {
        Some((cells, rest)) => {
            margin = diagrams.margin(text.len() - rest.len());
            ("", cells, rest)
        }
        None => string(text).map(|(before, cells, rest)| (before, Ok(cells), rest))?,
    };
    let position = cells.and_then(|mut cells| {
        let mut turn = take_turn(&mut rest)?.or_else(|| stated_turn(&margin));
        if turn.is_none() && cells.chars().count() == 65 {
            turn = cells.chars().next_back().and_then(|last| cell(last)?);
            turn.inspect(|_| _ = cells.pop());
        }
        let turn =
            turn.or_else(|| side(before.trim_matches(is_gap)).or_else(|| stated_turn(before)));
        let turn = turn.or_else(|| stated_turn(above)).or_else(|| turn_further_down(rest));
        position(&cells, turn.unwrap_or(Color::Black))
    });
    Some(Found { before, position, rest })
}

/// What follows a board, without the value of each move that a file of test positions lists after
/// a semicolon.
pub(super) fn without_values(after: &str) -> &str {
    let parts = after.split_once(';').filter(|(_, values)| values.contains(':'));
    parts.map_or(after, |(moves, _)| moves)
}

/// The board that a text must start with, and what follows it.
pub(super) fn whole(text: &str) -> Result<(Position, &str), Cause> {
    let (first, rest) = first_line(text);
    let board = if is_border(first) { &rest[rest.len().min(1)..] } else { text };
    match find(board, "", &mut Diagrams::default()) {
        Some(found) if found.before.chars().all(is_gap) => Ok((found.position?, found.rest)),
        _ => match word(text) {
            (cells, "") if cells.chars().all(is_cell) => Ok((position(cells, Color::Black)?, "")),
            _ => Err(Cause::NotABoard(text.into())),
        },
    }
}
