//! The file that `solve` is given: a board on each line, or anything else that `convert` reads.

use anyhow::{Context, ensure};

use crate::notation::{self, BadGame};
use crate::rules::{Line, Position};

/// Each position with the number of its line, or of the first line of the text that it is in. All
/// are read first, so that a slip shows at once.
pub fn parse(text: &str) -> anyhow::Result<Vec<(usize, Position)>> {
    let lines: Vec<_> = (1..).zip(text.lines().flat_map(|line| line.split('\r'))).collect();
    let mut positions = Vec::new();
    for part in lines.chunk_by(|(_, above), (_, line)| !is_whole(above) && !is_whole(line)) {
        let boards = part.iter().map(|&(number, line)| (number, without_comment(line)));
        let boards = boards.filter(|(_, board)| !board.is_empty());
        let one = |(number, board)| {
            Ok((number, on_one_line(board).with_context(|| format!("line {number}"))?))
        };
        match boards.map(one).collect::<anyhow::Result<Vec<_>>>() {
            Ok(found) => positions.extend(found),
            Err(fault) => positions.extend(across_lines(part, fault)?),
        }
    }
    ensure!(!positions.is_empty(), "it has no board string");
    Ok(positions)
}

fn without_comment(line: &str) -> &str {
    line.split([';', '%']).next().unwrap_or_default().trim()
}

/// Whether a line has both a board and its side to move, and so needs no other.
fn is_whole(line: &str) -> bool {
    let board = without_comment(line);
    board.contains(char::is_whitespace) && on_one_line(board).is_ok()
}

fn on_one_line(board: &str) -> Result<Position, BadGame> {
    notation::read_line(Some(board), None).map(|line| reached(&line))
}

/// A board with no moves is kept as it is, so that a pass is reported.
fn reached(line: &Line) -> Position {
    *if line.moves().is_empty() { line.start() } else { line.position() }
}

/// Reads the lines as one text. `fault` is why they could not be read as a board each.
fn across_lines(
    part: &[(usize, &str)],
    fault: anyhow::Error,
) -> anyhow::Result<Vec<(usize, Position)>> {
    let is_text =
        |(_, line): &&(usize, &str)| !line.trim().is_empty() && !line.trim().starts_with('%');
    let first = part.iter().find(is_text).map_or(0, |(number, _)| *number);
    let uncommented = |(_, line): &(usize, &str)| match line.trim_start().starts_with('%') {
        true => "\n".to_owned(),
        false => format!("{}\n", line.split(" %").next().unwrap_or_default()),
    };
    let mut games = Vec::new();
    let text: String = part.iter().map(uncommented).collect();
    let found = notation::read_each(text.as_bytes(), |game| {
        games.push(game.map(|it| (first, reached(&it.line))))
    });
    let is_a_list = part.iter().any(|(_, line)| {
        without_comment(line).len() >= 64 && on_one_line(without_comment(line)).is_ok()
    });
    match games.into_iter().collect::<Result<Vec<_>, _>>() {
        Ok(positions) if found.is_ok() => Ok(positions),
        Err(bad) if !is_a_list => Err(bad).with_context(|| format!("line {first}")),
        _ => Err(fault),
    }
}
