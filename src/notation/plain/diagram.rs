//! Boards drawn a row to a line.

use std::collections::VecDeque;

use super::cells::{CellCounts, first_line, groups, is_gap, word};
use crate::notation::error::{Cause, Flaw};

/// The most lines that a diagram is taken to have.
const TALLEST: usize = 20;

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
    let (mut cells, mut rest) = groups(unnumbered);
    // The `O` of an `O to move` beside the row is no square.
    if cells.chars().count() == 9
        && (rest.starts_with([':', '\'']) || word(rest).0 == "to")
        && let Some(side) = cells.pop()
    {
        rest = &unnumbered[unnumbered.len() - rest.len() - side.len_utf8()..];
    }
    match word(rest) {
        (again, rest) if again == number => (cells, rest),
        _ => (cells, rest),
    }
}

/// A line, read as a row.
struct DiagramRow<'a> {
    line: &'a str,
    cells: String,
    counts: CellCounts,
    /// How much of the line follows the squares.
    tail: usize,
    is_border: bool,
    is_blank: bool,
}

impl<'a> DiagramRow<'a> {
    fn read(line: &'a str) -> Self {
        let (cells, after) = row(line);
        Self {
            line,
            counts: CellCounts::of(&cells),
            cells,
            tail: after.len(),
            is_border: is_border(line),
            is_blank: line.trim().is_empty(),
        }
    }

    fn number(&self) -> Option<u32> {
        word(self.line.trim_start_matches('>')).0.chars().next()?.to_digit(10)
    }
}

/// Looks for diagrams down one text. Any line may start one, so it keeps the lines that it has read
/// ahead, and reads each only once.
#[derive(Default)]
pub(super) struct Diagrams<'a> {
    ahead: VecDeque<DiagramRow<'a>>,
}

impl<'a> Diagrams<'a> {
    /// What is written beside the rows of the diagram that was just found, and is `length` long.
    pub fn margin(&self, length: usize) -> String {
        let mut start = 0;
        let rows = self.ahead.iter().take_while(|row| {
            start += row.line.len() + 1;
            start <= length
        });
        rows.map(|row| &row.line[row.line.len() - row.tail..]).collect::<Vec<_>>().join(" ; ")
    }

    /// The squares of the diagram that `text` starts with, and the text after it.
    pub fn at(&mut self, text: &'a str) -> Option<(Result<String, Cause>, &'a str)> {
        while self.ahead.pop_front_if(|row| row.line.as_ptr() != text.as_ptr()).is_some() {}
        let mut counts = CellCounts::default();
        let mut rows = 0;
        let mut lines = 0;
        let mut start = 0;
        let mut end = 0;
        while lines < TALLEST && start <= text.len() {
            if lines == self.ahead.len() {
                self.ahead.push_back(DiagramRow::read(first_line(&text[start..]).0));
            }
            let row = &self.ahead[lines];
            let line_end = start + row.line.len();
            if row.is_border {
                // A blank line may stand between rows, and also between two boards.
                if rows == 0 || rows >= 8 && row.is_blank {
                    break;
                }
                if text[end..].starts_with('\n') && !row.is_blank {
                    end = line_end;
                }
            } else if (4..=32).contains(&row.counts.squares) {
                counts = counts.plus(row.counts);
                rows += 1;
                end = line_end - row.tail;
            } else {
                break;
            }
            start = line_end + 1;
            lines += 1;
        }
        let found = self.ahead.range(..lines).filter(|row| !row.is_border);
        (rows >= 2 && counts.looks_played()).then(|| (squares(found.collect()), &text[end..]))
    }
}

/// The squares of a diagram's rows, from the top.
fn squares(mut rows: Vec<&DiagramRow>) -> Result<String, Cause> {
    // Numbered as in chess, from the bottom up.
    if rows.iter().filter_map(|row| row.number()).eq((1..=8).rev()) {
        rows.reverse();
    }
    // The last row may carry the side to move.
    let widths: Vec<_> = rows.iter().map(|row| row.counts.squares).collect();
    let is_even = widths[..widths.len() - 1].iter().all(|&width| width == widths[0]);
    match widths.iter().position(|&width| width != 8).filter(|_| !is_even) {
        Some(at) => Err(Cause::RowLength { row: at + 1, length: widths[at] }),
        None if rows.len() == 8 && !rows.iter().filter_map(|row| row.number()).is_sorted() => {
            Err(Cause::Malformed(Flaw::RowsOutOfOrder))
        }
        None => Ok(rows.iter().map(|row| row.cells.as_str()).collect()),
    }
}
