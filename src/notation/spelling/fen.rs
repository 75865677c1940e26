//! A position in Edax's FEN: `8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1`. Row 8 comes first, `p` is Black,
//! `P` is White, and a digit counts empty squares.

/// The line with its FEN as a board string. A row of the wrong length makes that the wrong length.
pub fn respell(line: &str) -> Option<String> {
    let is_gap = |c: char| c.is_whitespace() || c == '"';
    let rows = line.split(is_gap).find(|word| is_fen(word))?;
    let (before, after) = line.split_once(rows)?;
    let mut cells = String::new();
    for c in rows.rsplit('/').flat_map(str::chars) {
        match c.to_digit(10) {
            Some(empty) => cells += &"-".repeat(empty as usize),
            None => cells.push(if c == 'p' { 'X' } else { 'O' }),
        }
    }
    let mut words = after.split(is_gap).filter(|word| !word.is_empty());
    let turn = words.next().unwrap_or_default();
    // Castling, en passant and two counters, which chess has and Edax keeps.
    let is_unused = |word: &&str| *word == "-" || word.parse::<u8>().is_ok();
    let rest: Vec<_> = words.skip_while(is_unused).collect();
    Some(format!("{before}{cells} {turn} {}", rest.join(" ")))
}

fn is_fen(word: &str) -> bool {
    word.len() <= 80
        && word.matches('/').count() == 7
        && word.contains(['p', 'P'])
        && word.chars().all(|c| matches!(c, 'p' | 'P' | '1'..='8' | '/'))
}
