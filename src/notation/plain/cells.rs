//! The symbols that boards are written in.

use crate::notation::error::Cause;
use crate::notation::spelling;
use crate::rules::{ByColor, Color, Position};

/// The fewest squares that can be meant as a board: four by four.
pub(super) const SMALLEST: usize = 16;

/// What a character says is on a square, if it is a square at all.
pub(super) fn cell(c: char) -> Option<Option<Color>> {
    match c {
        'X' | 'x' | '*' | 'B' | 'b' | '●' | '⚫' => Some(Some(Color::Black)),
        'O' | 'o' | 'W' | 'w' | '○' | '〇' | '◯' | '⚪' => Some(Some(Color::White)),
        '-' | '.' | '_' | '·' | '・' => Some(None),
        _ => None,
    }
}

pub(super) fn is_cell(c: char) -> bool {
    cell(c).is_some()
}

/// Counts of what some squares hold.
#[derive(Clone, Copy, Default)]
pub(super) struct CellCounts {
    pub squares: usize,
    has_disc: ByColor<bool>,
    has_letter: bool,
}

impl CellCounts {
    pub fn of(cells: &str) -> Self {
        let has = |color| cells.chars().any(|c| cell(c) == Some(Some(color)));
        Self {
            squares: cells.chars().count(),
            has_disc: ByColor::from_fn(has),
            has_letter: cells.contains(char::is_alphabetic),
        }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            squares: self.squares + other.squares,
            has_disc: ByColor::from_fn(|color| self.has_disc[color] || other.has_disc[color]),
            has_letter: self.has_letter || other.has_letter,
        }
    }

    /// Whether the squares are surely a board, and not a line such as `-----` or `xoxoxo`.
    pub fn looks_played(self) -> bool {
        self.squares >= SMALLEST && self.has_disc.black && self.has_disc.white
            || self.squares >= 60 && self.has_letter
    }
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
    let symbol = word.parse().ok().and_then(cell).flatten();
    symbol.or_else(|| Color::named(word)).or_else(|| spelling::side::named(word))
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

/// Squares in groups of one length, such as eight groups of eight, and what follows them.
pub(super) fn groups(text: &str) -> (String, &str) {
    let mut cells = String::new();
    let mut rest = text;
    let mut width = None;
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
