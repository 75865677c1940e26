//! Finds the rows of a numbered grid, between bars, tabs, commas or spaces.

use crate::notation::error::Cause;
use crate::notation::plain;
use crate::rules::Color;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Move(u8),
    /// A disc of the start.
    Disc(Color),
    /// A disc of the standard start, whose colour is not shown.
    Centre,
}

/// Lines that are meant as a grid, from byte `start` of a text to byte `end`.
pub struct Block {
    pub start: usize,
    pub end: usize,
    pub cells: Result<Vec<Cell>, Cause>,
}

/// No row of a grid is this long, so longer lines are passed over unread.
const LONGEST_ROW: usize = 240;

const BARS: [char; 3] = ['|', '│', '┃'];

fn cell(text: &str) -> Option<Cell> {
    match text.trim().trim_matches('"') {
        "" | "." | ".." | "-" | "--" | "_" | "__" | "·" | "・" => Some(Cell::Empty),
        "##" | "#" | "><" | "XX" => Some(Cell::Disc(Color::Black)),
        "()" | "OO" => Some(Cell::Disc(Color::White)),
        "0" | "00" => Some(Cell::Centre),
        text if text.starts_with(|c: char| c.is_ascii_digit()) => text.parse().ok().map(Cell::Move),
        text => plain::side(text).map(Cell::Disc),
    }
}

/// The cells of the row of that number, which may stand at either end of it. A caption may
/// follow the eight squares.
fn row(line: &str, number: u8) -> Option<Vec<Cell>> {
    let line = line.trim_start_matches(['>', ' ']).trim_end_matches([' ', '\n']);
    let fields: Vec<_> = if line.contains(BARS) {
        let line = line.trim();
        let line = line.strip_prefix(BARS).unwrap_or(line);
        line.strip_suffix(BARS).unwrap_or(line).split(BARS).collect()
    } else if let Some(mark) = ['\t', ',', ';'].into_iter().find(|&it| line.matches(it).count() > 4)
    {
        line.split(mark).collect()
    } else {
        line.split_whitespace().collect()
    };
    let mut cells: Vec<_> = fields.iter().copied().map_while(cell).collect();
    if cells.len() < fields.len() {
        let is_numbered = cells.len() > 8 && cells[0] == Cell::Move(number);
        return cells.get(usize::from(is_numbered)..)?.get(..8).map(<[Cell]>::to_vec);
    }
    let has_margins = line.contains(BARS) && !line.starts_with(BARS) && cells.len() > 1;
    if has_margins && [cells[0], cells[cells.len() - 1]] == [Cell::Move(number); 2] {
        cells.pop();
        cells.remove(0);
    } else if cells.len() > 8 && cells[0] == Cell::Move(number) {
        cells.remove(0);
    }
    while cells.len() > 8 && [Cell::Empty, Cell::Move(number)].contains(&cells[cells.len() - 1]) {
        cells.pop();
    }
    (cells.len() >= 6).then_some(cells)
}

/// Whether a line may stand between two rows.
fn is_rule(line: &str) -> bool {
    let is_drawn = |c| matches!(c, '-' | '+' | '=' | '|' | ':' | '\u{2500}'..='\u{257f}');
    let is_barred = line.contains(['+', '┼', '╋']) || line.contains("---");
    line.trim().is_empty() && !line.contains('\t')
        || is_barred && line.chars().all(|c| is_drawn(c) || c.is_whitespace())
}

/// The next grid that starts at byte `from` or later.
pub fn next_block(text: &str, from: usize) -> Option<Block> {
    let mut rows = Vec::new();
    let mut start = from;
    let mut end = from;
    let mut at = from;
    for line in text[from..].split_inclusive(['\n', '\r']).chain(["end"]) {
        let folded = if line.len() <= LONGEST_ROW { plain::fold(line) } else { "long".to_owned() };
        if !is_rule(&folded) {
            let cells = row(&folded, rows.len() as u8 + 1);
            // A spreadsheet may number its columns.
            let is_heading = |cells: &Vec<Cell>| cells.iter().copied().eq((1..=8).map(Cell::Move));
            if let Some(cells) = cells.clone().filter(|cells| !is_heading(cells)) {
                start = if rows.is_empty() { at } else { start };
                end = at + line.len();
                rows.push(cells);
            }
            if cells.is_none() || rows.len() == 8 {
                if rows.len() >= 6 && is_grid(&rows, &text[start..end]) {
                    return Some(Block { start, end, cells: squares(&rows) });
                }
                rows.clear();
            }
        }
        at += line.len();
    }
    None
}

/// Tells a grid from a board (no numbers) and from squares as numbers (no discs, no move 1).
fn is_grid(rows: &[Vec<Cell>], text: &str) -> bool {
    let cells = || rows.iter().flatten();
    let has_start = cells().any(|cell| matches!(cell, Cell::Disc(_) | Cell::Centre));
    let has_moves =
        rows.iter().any(|row| row[1..row.len() - 1].iter().any(|it| matches!(it, Cell::Move(_))));
    let is_drawn_as_one = ["()", "##", "|  |  |  |"].iter().any(|mark| text.contains(mark));
    let starts_in_the_middle =
        rows.len() == 8 && rows[2..6].iter().any(|row| row[2..6].contains(&Cell::Move(1)));
    has_start && has_moves || is_drawn_as_one || starts_in_the_middle
}

fn squares(rows: &[Vec<Cell>]) -> Result<Vec<Cell>, Cause> {
    match rows.iter().position(|row| row.len() != 8) {
        Some(at) => Err(Cause::RowLength { row: at + 1, length: rows[at].len() }),
        None if rows.len() != 8 => Err(Cause::BoardLength(rows.len() * 8)),
        None => Ok(rows.concat()),
    }
}
