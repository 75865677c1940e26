//! Boards on one line or on eight.

use super::turn::{stated_turn, take_turn, turn_further_down};
use crate::notation::error::Cause;
use crate::rules::{ByColor, Color, Position};

/// The fewest squares that can be meant as a board: four by four.
const SMALLEST: usize = 16;

/// The most lines that a diagram is taken to have.
const TALLEST: usize = 20;

/// What a character says is on a square, if it is a square at all.
fn cell(c: char) -> Option<Option<Color>> {
    match c {
        'X' | 'x' | '*' | 'B' | 'b' | '●' | '⚫' => Some(Some(Color::Black)),
        'O' | 'o' | 'W' | 'w' | '○' | '⚪' => Some(Some(Color::White)),
        '-' | '.' | '_' | '·' | '・' => Some(None),
        _ => None,
    }
}

fn is_cell(c: char) -> bool {
    cell(c).is_some()
}

fn has(cells: &str, color: Color) -> bool {
    cells.chars().any(|c| cell(c) == Some(Some(color)))
}

/// Whether squares are surely a board, and not a rule across the page or a row of kisses.
fn looks_played(cells: &str) -> bool {
    let count = cells.chars().count();
    count >= SMALLEST && Color::BOTH.iter().all(|&color| has(cells, color))
        || count >= 60 && cells.contains(char::is_alphabetic)
}

pub(super) fn is_gap(c: char) -> bool {
    c.is_whitespace() || "|/,:=\"'`()[]".contains(c)
}

/// The first word of a text and what follows it.
pub(super) fn word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_gap);
    text.split_at(text.find(|c| is_gap(c) || c == ';').unwrap_or(text.len()))
}

pub(super) fn first_line(text: &str) -> (&str, &str) {
    text.split_at(text.find('\n').unwrap_or(text.len()))
}

/// The side that a word names: `X`, `*`, `w`, `White`.
pub(in crate::notation) fn side(word: &str) -> Option<Color> {
    let mut chars = word.chars();
    match (chars.next()?, chars.next()) {
        (symbol, None) => cell(symbol)?,
        _ => Color::BOTH.into_iter().find(|color| word.eq_ignore_ascii_case(color.name())),
    }
}

/// The position of exactly 64 squares.
pub(in crate::notation) fn position(cells: &str, turn: Color) -> Result<Position, Cause> {
    // Diagrams with X and O use a star to mark a legal move, so a side may have only one symbol.
    let mut symbols = ByColor::<Option<char>>::default();
    let mut discs = Vec::new();
    for c in cells.chars() {
        let disc = cell(c).ok_or(Cause::Cell(c))?;
        if let Some(color) = disc
            && let Some(other) = symbols[color].replace(c).filter(|other| *other != c)
        {
            return Err(Cause::MixedCells(other, c, color));
        }
        discs.push(disc);
    }
    match (discs.len(), discs.len().isqrt()) {
        (64, _) => Ok(Position::from_fn(turn, |square| discs[square.index()])),
        (length, size @ 4..=26) if size * size == length => {
            Err(Cause::Size(size as u16, size as u16))
        }
        (length, _) => Err(Cause::BoardLength(length)),
    }
}

/// A board within a text.
pub(super) struct Found<'a> {
    /// What precedes it on its first line.
    pub before: &'a str,
    pub position: Result<Position, Cause>,
    /// What follows it and its side to move.
    pub rest: &'a str,
}

/// The board that starts on the first line of `text`. The line `above` may say who is to move.
pub(super) fn find<'a>(text: &'a str, above: &str) -> Option<Found<'a>> {
    let (before, cells, mut rest) = match diagram(text) {
        Some((cells, rest)) => ("", cells, rest),
        None => string(text).map(|(before, cells, rest)| (before, Ok(cells), rest))?,
    };
    let position = cells.and_then(|mut cells| {
        let mut turn = take_turn(&mut rest)?;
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

/// The board that a text must start with, and what follows it.
pub(super) fn whole(text: &str) -> Result<(Position, &str), Cause> {
    let (first, rest) = first_line(text);

    match find(if is_border(first) { &rest[rest.len().min(1)..] } else { text }, "") {
        Some(found) if found.before.chars().all(is_gap) => Ok((found.position?, found.rest)),
        _ => match word(text) {
            (cells, "") if cells.chars().all(is_cell) => Ok((position(cells, Color::Black)?, "")),
            _ => Err(Cause::NotABoard(text.into())),
        },
    }
}

/// Squares in groups of one length, such as eight groups of eight, and what follows them.
fn groups(text: &str) -> (String, &str) {
    let (mut cells, mut rest, mut width) = (String::new(), text, None);
    loop {
        let (group, after) = word(rest);
        let length = group.chars().count();
        if length == 0 || *width.get_or_insert(length) != length || !group.chars().all(is_cell) {
            return (cells, rest);
        }
        cells += group;
        rest = after;
        if length >= 64 {
            return (cells, rest);
        }
    }
}

/// A board on one line: the text before it, its squares, and the text after them.
pub(super) fn string(text: &str) -> Option<(&str, String, &str)> {
    let (line, _) = first_line(text);
    let mut rest = line;
    loop {
        rest = rest.trim_start_matches(|c| is_gap(c) || c == ';');
        let before = &line[..line.len() - rest.len()];
        let (mut cells, mut after) = groups(rest);
        if cells.is_empty() {
            let (odd, next) = word(rest);
            let squares = odd.len() - odd.trim_start_matches(is_cell).len();
            if odd.is_empty() {
                return None;
            } else if odd[..squares].chars().count() >= 64 {
                // Moves follow with no space, and the first may be in column b.
                let is_b = odd[squares..].starts_with(|c: char| c.is_ascii_digit())
                    && odd[..squares].ends_with(['b', 'B']);
                let (board, next) = rest.split_at(squares - usize::from(is_b));
                (cells, after) = (board.to_owned(), next);
            } else if is_spoilt(odd) {
                (cells, after) = (odd.to_owned(), next);
            } else {
                after = next;
            }
        }
        if looks_played(&cells) || cells.len() == 64 && side(word(after).0).is_some() {
            return Some((before, cells, &text[line.len() - after.len()..]));
        }
        rest = after;
    }
}

/// Whether a word is a board string with a few wrong characters in it.
fn is_spoilt(word: &str) -> bool {
    let length = word.chars().count();
    length >= 2 * SMALLEST && word.chars().filter(|&c| is_cell(c)).count() * 3 >= length * 2
}

/// Whether a line is a diagram's column letters, or a rule that is too long or short to be a row.
pub(super) fn is_border(line: &str) -> bool {
    let marks = || line.chars().filter(|&c| !is_gap(c));
    marks().map(|c| c.to_ascii_lowercase()).eq('a'..='h')
        || marks().all(|c| c == '-' || c == '+') && !(4..=12).contains(&row(line).0.len())
}

/// A row of a diagram, which may be numbered at both ends, and the text after it.
fn row(line: &str) -> (String, &str) {
    let line = line.trim_start_matches(|c| is_gap(c) || c == '>');
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = &line[..line.len() - unnumbered.len()];
    let (cells, rest) = groups(unnumbered);
    match word(rest) {
        (again, rest) if again == number => (cells, rest),
        _ => (cells, rest),
    }
}

/// A board drawn a row to a line, and the text after it.
pub(super) fn diagram(text: &str) -> Option<(Result<String, Cause>, &str)> {
    let (mut rows, mut rest, mut start) = (Vec::<String>::new(), text, 0);
    let mut numbers = Vec::new();
    for line in text.split('\n').take(TALLEST) {
        let (cells, after) = row(line);
        let (width, end) = (cells.chars().count(), start + line.len());
        start = end + 1;
        if is_border(line) {
            // A blank line may stand between rows, and also between two boards.
            if rows.is_empty() || rows.len() >= 8 && line.trim().is_empty() {
                break;
            }
            if rest.starts_with('\n') && !line.trim().is_empty() {
                rest = &text[end..];
            }
            continue;
        }
        if !(4..=32).contains(&width) {
            break;
        }
        rows.push(cells);
        numbers.extend(
            word(line.trim_start_matches('>')).0.chars().next().and_then(|c| c.to_digit(10)),
        );
        rest = &text[end - after.len()..];
    }
    // Numbered as in chess, from the bottom up.
    if numbers.iter().copied().eq((1..=8).rev()) {
        rows.reverse();
        numbers.reverse();
    }
    let cells = rows.concat();
    if rows.len() < 2 || !looks_played(&cells) {
        return None;
    }
    // The last row may carry the side to move.
    let widths: Vec<_> = rows.iter().map(|row| row.chars().count()).collect();
    let is_even = |width| widths[..widths.len() - 1].iter().all(|&other| other == width);
    let odd_row = widths.iter().position(|&width| width != 8).filter(|_| !is_even(widths[0]));
    let cells = match odd_row {
        Some(at) => Err(Cause::RowLength { row: at + 1, length: widths[at] }),
        None if rows.len() == 8 && !numbers.is_sorted() => {
            Err(Cause::Malformed("has a board whose rows are numbered out of order"))
        }
        None => Ok(cells),
    };
    Some((cells, rest))
}
