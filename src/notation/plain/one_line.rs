//! Boards on one line.

use super::cells::{CellCounts, SMALLEST, first_line, groups, is_cell, is_gap, side, word};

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
                cells = board.to_owned();
                after = next;
            } else if is_damaged_board(odd) {
                cells = odd.to_owned();
                after = next;
            } else {
                after = next;
            }
        }
        if CellCounts::of(&cells).looks_played()
            || cells.len() == 64 && side(word(after).0).is_some()
        {
            return Some((before, cells, &text[line.len() - after.len()..]));
        }
        rest = after;
    }
}

/// Whether a word is a board string with a few wrong characters in it.
fn is_damaged_board(word: &str) -> bool {
    let length = word.chars().count();
    length >= 2 * SMALLEST && word.chars().filter(|&c| is_cell(c)).count() * 3 >= length * 2
}
