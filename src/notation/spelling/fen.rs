//! A position as FEN, in which a digit counts empty squares. There are two dialects.
//!
//! | Of | Example | First row | Black's disc | Black to move |
//! |---|---|---|---|---|
//! | Edax | `8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1` | 8 | `p` | `b` |
//! | PlayStrategy | `8/8/8/3pP3/3Pp3/8/8/8[PPpp] w - - 0 1` | 1 | `P` | `w` |
//!
//! Only PlayStrategy has the pocket of spare discs, in square brackets.

/// The line with its FEN as a board string. A row of the wrong length makes that the wrong length.
pub fn respell(line: &str) -> Option<String> {
    let is_gap = |c: char| c.is_whitespace() || c == '"';
    let fen = line.split(is_gap).find(|word| is_board(without_pocket(word)))?;
    let (before, after) = line.split_once(fen)?;
    let board = without_pocket(fen);
    let mut words = after.split(is_gap).filter(|word| !word.is_empty());
    let turn = words.next().unwrap_or_default();
    let position = if board == fen {
        format!("{} {turn}", cells(board.rsplit('/'), 'p'))
    } else {
        let turn = match turn {
            "w" => "X",
            "b" => "O",
            other => other,
        };
        format!("{} {turn}", cells(board.split('/'), 'P'))
    };
    // Castling, en passant and two counters, which come from chess.
    let is_unused = |word: &&str| *word == "-" || word.parse::<u8>().is_ok();
    let rest: Vec<_> = words.skip_while(is_unused).collect();
    Some(format!("{before}{position} {}", rest.join(" ")))
}

fn cells<'a>(rows: impl Iterator<Item = &'a str>, black: char) -> String {
    let mut cells = String::new();
    for c in rows.flat_map(str::chars) {
        match c.to_digit(10) {
            Some(empty) => cells += &"-".repeat(empty as usize),
            None => cells.push(if c == black { 'X' } else { 'O' }),
        }
    }
    cells
}

fn without_pocket(word: &str) -> &str {
    let opened = word.strip_suffix(']').map(|it| it.trim_end_matches(['p', 'P']));
    opened.and_then(|it| it.strip_suffix('[')).unwrap_or(word)
}

fn is_board(word: &str) -> bool {
    word.len() <= 80
        && word.matches('/').count() == 7
        && word.contains(['p', 'P'])
        && word.chars().all(|c| matches!(c, 'p' | 'P' | '1'..='8' | '/'))
}
