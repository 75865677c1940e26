//! The WTHOR database of the Fédération Française d'Othello: a binary file of games for each year,
//! and two of the names that the games refer to by number. Numbers are little-endian.

use super::error::Cause;
use super::replay::{Replay, Sink};
use super::{BadGame, Date, Ending, Record, clean_name};
use crate::rules::{ByColor, Position, Square};

const HEADER: usize = 16;
const GAME: usize = 68;
const PLAYER: usize = 20;
const TOURNAMENT: usize = 26;

struct Header {
    /// Whether it starts with a century, a year, a month and a day.
    is_dated: bool,
    games: usize,
    names: usize,
    year: u16,
    /// The board's size, or 0 for 8.
    size: u8,
    is_of_puzzles: bool,
}

fn number(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

fn split(bytes: &[u8]) -> Option<(Header, &[u8])> {
    let (head, body) = bytes.split_first_chunk::<HEADER>()?;
    let header = Header {
        is_dated: matches!(head, [19..=21, 0..=99, 1..=12, 1..=31, ..]),
        games: usize::from(number(head, 4)) | usize::from(number(head, 6)) << 16,
        names: number(head, 8).into(),
        year: number(head, 10),
        size: head[12],
        is_of_puzzles: head[13] == 1,
    };
    Some((header, body))
}

/// The format has no signature, so a file is known by its length or, if it is cut short, its date.
pub(super) fn holds_games(bytes: &[u8]) -> bool {
    split(bytes).is_some_and(|(header, body)| {
        let is_whole = header.games > 0 && header.games.checked_mul(GAME) == Some(body.len());
        matches!(header.size, 0 | 8 | 10)
            && !header.is_of_puzzles
            && (is_whole || header.is_dated && header.names == 0)
    })
}

pub(super) fn holds_names(bytes: &[u8]) -> bool {
    WthorNames::default().add(bytes)
}

pub(super) fn read(bytes: &[u8], names: &WthorNames, sink: Sink) {
    let Some((header, body)) = split(bytes) else { return };
    if header.size == 10 {
        return sink(Err(Cause::Size(10, 10).into()));
    }
    let (games, _) = body.as_chunks::<GAME>();
    let date = Date::of_year(header.year);
    let mut found = 0;
    for bytes in games.iter().filter(|bytes| **bytes != [0; GAME]) {
        sink(game(bytes, date, names));
        found += 1;
    }
    if found < header.games {
        sink(Err(Cause::Missing(header.games - found).into()));
    }
}

/// The tournament, Black and White by number; Black's score; one byte that is not used here; and
/// the moves as 10 × row + column, with zeros after the last.
fn game(bytes: &[u8; GAME], date: Option<Date>, names: &WthorNames) -> Result<Record, BadGame> {
    let score = bytes[6];
    let moves = &bytes[8..];
    let length = moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    let mut replay = Replay::new(Position::START);
    for &code in &moves[..length] {
        match Square::at((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1)) {
            Some(square) => replay.play(square, None),
            None => replay.refuse(&code.to_string()),
        }
    }
    let name = |list: &[Option<String>], at| list.get(usize::from(number(bytes, at)))?.clone();
    replay.finish(|record| {
        record.event = name(&names.tournaments, 0);
        record.names = ByColor { black: name(&names.players, 2), white: name(&names.players, 4) };
        record.date = date;
        record.ending = (score <= 64).then_some(Ending::Score { black: score });
    })
}

/// The contents of `WTH.JOU` and `WTH.TRN`.
#[derive(Clone, Default)]
pub struct WthorNames {
    players: Vec<Option<String>>,
    tournaments: Vec<Option<String>>,
}

impl WthorNames {
    /// Takes the names of a file, and says whether it was one of the two.
    pub fn add(&mut self, bytes: &[u8]) -> bool {
        let Some((header, body)) = split(bytes).filter(|(header, _)| header.games == 0) else {
            return false;
        };
        let (list, width) = match body.len().checked_div(header.names) {
            Some(PLAYER) => (&mut self.players, PLAYER),
            Some(TOURNAMENT) => (&mut self.tournaments, TOURNAMENT),
            _ => return false,
        };
        *list = body.chunks_exact(width).map(name).collect();
        true
    }
}

/// Latin-1, padded with NUL. The first name of each file, `???`, stands for an unknown one.
fn name(padded: &[u8]) -> Option<String> {
    let letters = padded.split(|&byte| byte == 0).next()?;
    let (text, _) = encoding_rs::WINDOWS_1252.decode_without_bom_handling(letters);
    clean_name(&text).filter(|name| name != "???")
}
