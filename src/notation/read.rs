//! Recognises the format of a file and reads its games.

use super::{BadGame, ReadError, Record, pgn, plain, tree};

/// Hands over the games of a file of any format one at a time, and returns their number.
pub fn read_each(
    bytes: &[u8],
    mut take: impl FnMut(Result<Record, BadGame>),
) -> Result<usize, ReadError> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    // Old editors pad the end of a file.
    let text = text.trim_end_matches(['\0', '\x1a']);
    if text.contains('\0') {
        return Err(ReadError::NotText);
    }
    let mut found = 0;
    let mut sink = |game| {
        found += 1;
        take(game);
    };
    // A name or a comment may look like another format, so the earliest sign decides.
    match (tree::find(text), pgn::find(text)) {
        (Some(tree), pgn) if pgn.is_none_or(|pgn| tree < pgn) => {
            tree::read(&text[tree..], &mut sink)
        }
        (_, Some(pgn)) => pgn::read(&text[pgn..], &mut sink),
        _ => plain::read(text, &mut sink),
    }
    if found == 0 { Err(ReadError::NoGame) } else { Ok(found) }
}
