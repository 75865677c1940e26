//! A line as two columns: `board`, unless its start is the standard one, and `moves`.

use crate::rules::{Line, Position};

pub fn board(line: &Line) -> Option<String> {
    (*line.start() != Position::START).then(|| line.start().to_string())
}

/// None if they are damaged.
pub fn decode(board: Option<&str>, moves: &str) -> Option<Line> {
    let mut line = Line::new(board.map(str::parse).transpose().ok()?.unwrap_or_default());
    for at in (0..moves.len()).step_by(2) {
        line.play(moves.get(at..at + 2)?.parse().ok()?).ok()?;
    }
    Some(line)
}
