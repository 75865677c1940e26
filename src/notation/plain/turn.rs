//! The side to move, wherever around a board it is written.

use super::cells::{first_line, is_gap, side, word};
use super::diagram::{Diagrams, is_border};
use super::one_line::string;
use super::words::is_moves;
use crate::notation::error::Cause;
use crate::notation::spelling;
use crate::rules::Color;

/// How many lines from a board its side to move may be stated.
pub(super) const CAPTION_LINES: usize = 3;

/// Takes the side to move from just after a board: on its last line, or on the next with words.
pub(super) fn take_turn(rest: &mut &str) -> Result<Option<Color>, Cause> {
    let (line, below) = first_line(rest);
    let is_below = line.chars().all(is_gap);
    let text = if is_below { below.trim_start() } else { *rest };
    let text = text
        .trim_start_matches(' ')
        .strip_prefix([';', '-'])
        .filter(|after| side(first_line(after).0.trim()).is_some())
        .unwrap_or(text);
    let (line, below) = first_line(text);
    let (first, after) = word(line);
    let (second, _) = word(after);
    let stands_alone = second.is_empty() || is_moves(second) || second.starts_with("1.");
    if let Some(turn) = side(first.trim_end_matches('.')).filter(|_| stands_alone) {
        *rest = &text[line.len() - after.len()..];
        return Ok(Some(turn));
    }
    // The next line may be another board, with a side of its own.
    if let Some(turn) = stated_turn(line).filter(|_| string(line).is_none()) {
        // Moves may follow the statement.
        *rest = match line.rsplit_once(':') {
            Some((_, moves)) if is_moves(word(moves).0) => &text[line.len() - moves.len()..],
            _ if has_moves(line) => text,
            _ => below,
        };
        return Ok(Some(turn));
    }
    match side(first) {
        _ if is_below => Ok(None),
        Some(turn) if first.chars().count() == 1 => {
            *rest = &text[line.len() - after.len()..];
            Ok(Some(turn))
        }
        _ if first.chars().count() == 1 && stands_alone => Err(Cause::Turn(first.into())),
        _ => Ok(None),
    }
}

/// The side that a line says is to move: "White to play", "Black's turn", "to move: O".
pub(super) fn stated_turn(line: &str) -> Option<Color> {
    let is = |word: &str, any: &[&str]| any.iter().any(|known| word.eq_ignore_ascii_case(known));
    let is_verb = |word| is(word, &["move", "moves", "play", "plays", "turn", "next"]);
    let words =
        line.split(|c| is_gap(c) || ".!?’".contains(c)).filter(|word| !is(word, &["", "s", "is"]));
    let mut words: Vec<_> = std::iter::once("").chain(words).collect();
    let plainly = words
        .array_windows()
        .find_map(|&[who, to, verb]| side(who).filter(|_| is(to, &["to"]) && is_verb(verb)));
    words.retain(|word| !is(word, &["to"]));
    plainly.or_else(|| spelling::side::to_move(line)).or_else(|| {
        let mut phrases = words
            .array_windows::<3>()
            .filter(|[lead, ..]| !is(lead, &["last", "previous", "after"]));
        phrases.find_map(|&[_, first, second]| {
            side(first).filter(|_| is_verb(second)).or(side(second).filter(|_| is_verb(first)))
        })
    })
}

/// The side to move in a caption a little below a board, unless it heads the next board.
pub(super) fn turn_further_down(mut text: &str) -> Option<Color> {
    let starts_board = |text: &str| {
        is_border(first_line(text).0) && !text.is_empty()
            || Diagrams::default().at(text).is_some()
            || string(text).is_some()
    };
    for _ in 0..CAPTION_LINES {
        text = first_line(text).1.trim_start();
        let (line, below) = first_line(text);
        if starts_board(text) || has_moves(line) {
            break;
        }
        if let Some(turn) = stated_turn(line) {
            return Some(turn).filter(|_| !starts_board(below.trim_start()));
        }
    }
    None
}

pub(super) fn has_moves(line: &str) -> bool {
    line.split(|c: char| !c.is_ascii_alphanumeric()).any(is_moves)
}
