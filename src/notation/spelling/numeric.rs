//! Squares with the row first: as 10 × row + column, `56 64`, or as `5f 6d`.

use crate::notation::replay::is_pass;
use crate::rules::Square;

/// A line of fewer squares may be a score or a date, unless it carries on from the line above.
const FEWEST: usize = 3;

/// The line as a transcript, if it has nothing but such squares, passes and move numbers. The
/// first line of a game must also start as a game can.
pub fn respell(line: &str, carries_on: bool) -> Option<String> {
    let moves = line.split_once(':').map_or(line, |(_, moves)| moves);
    let words = moves.split(|c: char| c.is_whitespace() || ",;[]".contains(c));
    let is_number =
        |word: &&str| word.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u8>().is_ok());
    let mut transcript = String::new();
    let mut squares = 0;
    for word in words.filter(|word| !is_number(word)) {
        if is_pass(word) || matches!(word, "0" | "パス") {
            transcript += "pass ";
            continue;
        }
        for pair in word.split('-').flat_map(|word| word.as_bytes().chunks(2)) {
            transcript += &name(pair)?;
            transcript.push(' ');
            squares += 1;
        }
    }
    let is_enough = squares >= FEWEST || line.trim_start().starts_with("1.");
    (squares > 0 && carries_on || is_enough && opens(&transcript)).then_some(transcript)
}

/// Whether a text is one such game and nothing else, however few squares each line has.
pub fn is_all_of(text: &str) -> bool {
    let mut lines =
        text.lines().filter(|line| !line.trim().is_empty()).map(|line| respell(line, true));
    lines
        .next()
        .flatten()
        .is_some_and(|first| opens(&first) && text.trim().contains([' ', ',', '\n']))
        && lines.all(|line| line.is_some())
}

/// From the standard start or its mirror image.
fn opens(transcript: &str) -> bool {
    ["f5", "e6", "d3", "c4", "f4", "e3", "d6", "c5"].iter().any(|it| transcript.starts_with(it))
}

/// A pair that is off the board keeps its digits, so that the error can quote it.
fn name(pair: &[u8]) -> Option<String> {
    let (row, column) = match *pair {
        [row @ b'0'..=b'9', column @ b'0'..=b'9'] => (row, column.wrapping_sub(b'1')),
        [row @ b'0'..=b'9', column @ (b'a'..=b'h' | b'A'..=b'H')] => (row, (column | 0x20) - b'a'),
        [digit @ b'0'..=b'9'] => return Some(format!("n{}", char::from(digit))),
        _ => return None,
    };
    Some(match Square::at(column, row.wrapping_sub(b'1')) {
        Some(square) => square.name().to_owned(),
        None if pair == b"00" => "pass".to_owned(),
        None => format!("n{}", String::from_utf8_lossy(pair)),
    })
}
