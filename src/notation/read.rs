//! Recognises the format of a file and reads its games.

use super::replay::Sink;
use super::{BadGame, ReadError, Record, WthorNames, decode};
use super::{grid, json, link, pgn, plain, sensei, spelling, tree, wthor, zebra};

/// The games of a file of any format and encoding. One that cannot be read does not hide the rest.
///
/// # Errors
/// The reason, if the file has no game at all.
pub fn read(bytes: &[u8]) -> Result<Vec<Result<Record, BadGame>>, ReadError> {
    let mut games = Vec::new();
    read_each(bytes, |game| games.push(game))?;
    Ok(games)
}

/// Passes on the games of a file of any format one at a time, and returns their number.
pub fn read_each(
    bytes: &[u8],
    take: impl FnMut(Result<Record, BadGame>),
) -> Result<usize, ReadError> {
    read_each_with(bytes, &WthorNames::default(), take)
}

/// As [`read_each`], with the names that a WTHOR file refers to by number.
pub fn read_each_with(
    bytes: &[u8],
    names: &WthorNames,
    mut take: impl FnMut(Result<Record, BadGame>),
) -> Result<usize, ReadError> {
    let mut found = 0;
    let mut sink = |game| {
        found += 1;
        take(game);
    };
    if wthor::holds_games(bytes) {
        wthor::read(bytes, names, &mut sink);
    } else {
        let text = decode(bytes);
        // Old editors pad the end of a file.
        let text = text.trim_end_matches(['\0', '\x1a']);
        if text.contains('\0') {
            return Err(why_not_text(bytes));
        }
        read_text(text, &mut sink);
    }
    if found == 0 { Err(ReadError::NoGame) } else { Ok(found) }
}

fn why_not_text(bytes: &[u8]) -> ReadError {
    let is_text = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let (pairs, _) = bytes.as_chunks::<2>();
    let letters = pairs.iter().filter(|pair| pair.contains(&0) && pair.iter().any(is_text));
    if wthor::holds_names(bytes) {
        ReadError::NamesAlone
    } else if letters.count() * 4 > pairs.len() * 3 {
        ReadError::UnmarkedUtf16
    } else {
        ReadError::Binary
    }
}

type Reader = fn(&str, Sink);

fn read_text(text: &str, sink: Sink) {
    // A name or a comment may look like another format, so the earliest match decides.
    let signs: [(Option<usize>, Reader); 5] = [
        (pgn::find(text), pgn::read),
        (tree::find(text), tree::read),
        (json::find(text), json::read),
        (sensei::find(text), sensei::read),
        (zebra::find(text), zebra::read),
    ];
    let found = signs.into_iter().filter_map(|(at, read)| Some((at?, read)));
    let earliest = found.min_by_key(|(at, _)| *at);
    // A grid takes the longest to look for.
    let grid = grid::find(&text[..earliest.map_or(text.len(), |(at, _)| at)]);
    match grid.map(|at| (at, grid::read as Reader)).or(earliest) {
        Some((at, read)) => read(&text[at..], sink),
        None => {
            if !plain::read(&spelling::usual(text), sink) {
                link::read(&plain::fold(text), sink);
            }
        }
    }
}
