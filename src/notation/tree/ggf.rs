//! The Generic Game Format, written by the GGS server and by NBoard.

use super::properties::{check_game, close, color, letter, names};
use super::syntax::Tree;
use crate::notation::error::Cause;
use crate::notation::record::clean_name;
use crate::notation::replay::{Replay, is_pass, turns};
use crate::notation::{BadGame, Date, Ending, Record, plain};
use crate::rules::{Color, Position};

/// GGF has no escapes, so these are percent-encoded in names. Other programs then show a slightly
/// odd name, where a backslash would let the name end early and pass for moves.
const ENCODED: [(&str, &str); 6] =
    [("%", "%25"), ("[", "%5B"), ("]", "%5D"), (";", "%3B"), ("\\", "%5C"), (ROUND, "%2C round ")];

/// NBoard refuses a property that it does not know, so the event and the round share the place:
/// `PC[Club evening, round 3]`.
const ROUND: &str = ", round ";

/// The places that name only the program that wrote the record.
const PROGRAMS: [&str; 3] = ["Outflank", "NBoard", "Edax"];

pub(super) fn read(tree: &Tree) -> Result<Record, BadGame> {
    tree.get("GM").map_or(Ok(()), check_game)?;
    tree.get("TY").map_or(Ok(()), check_type)?;
    let mut replay = Replay::new(tree.get("BO").map_or(Ok(Position::START), start)?);
    // A komi game's bids are KB and KW, and the move that won the bidding is repeated as a B.
    for (key, value) in &tree.properties {
        let Some(mover) = color(key) else { continue };
        // A move is `square/evaluation/time`.
        let name = value.split('/').next().unwrap_or_default().trim();
        match name.parse() {
            Ok(square) => replay.play(square, Some(mover)),
            Err(_) if is_pass(name) => replay.pass(),
            Err(_) => replay.refuse(name),
        }
    }
    close(tree, replay).finish(|record| {
        record.names = names(tree, |name| clean_name(&decode(name)));
        let place = tree.get("PC").unwrap_or_default();
        let (event, round) = place.split_once(ROUND).unwrap_or((place, ""));
        record.event = clean_name(&decode(event)).filter(|event| !PROGRAMS.contains(&&**event));
        record.round = clean_name(&decode(round));
        record.date = tree.get("DT").and_then(date);
        record.ending = tree.get("RE").and_then(ending);
    })
}

/// A type is the board's size among letters: `s8r18` is synchronous with 18 random discs, `8k`
/// has komi, and `8a` is anti-Reversi.
fn check_type(kind: &str) -> Result<(), Cause> {
    let size = kind.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
    match size.and_then(|size| size.parse().ok()) {
        Some(88) => Err(Cause::OtherGame("Octagon".into())),
        Some(size) if size != 8 => Err(Cause::Size(size, size)),
        _ if kind.contains(['a', 'A']) => Err(Cause::Anti),
        _ => Ok(()),
    }
}

/// A board is its size, its squares and the side to move, with spaces anywhere.
fn start(board: &str) -> Result<Position, Cause> {
    let cells = board.trim_start_matches(|c: char| c.is_ascii_digit());
    match board[..board.len() - cells.len()].parse() {
        Ok(size) if size != 8 => return Err(Cause::Size(size, size)),
        _ => {}
    }
    let mut cells: String = cells.split_whitespace().collect();
    let turn = cells.pop().ok_or(Cause::BoardLength(0))?.to_string();
    plain::position(&cells, plain::side(&turn).ok_or_else(|| Cause::Turn(turn.as_str().into()))?)
}

/// The oldest records give a Unix time.
fn date(text: &str) -> Option<Date> {
    Date::parse(text).or_else(|| Date::from_unix(text.parse().ok().filter(|_| text.len() > 8)?))
}

/// Black's margin, then `:r` for a resignation, `:t` for time or `:s` for an agreed score.
fn ending(result: &str) -> Option<Ending> {
    let (margin, reason) = result.split_once(':').unwrap_or((result, ""));
    // Edax gives an unfinished game -127.
    Ending::from_margin(margin.parse().ok().filter(|margin: &f32| margin.abs() < 127.0)?, reason)
}

fn encode(name: String) -> String {
    ENCODED.iter().fold(name, |name, (plain, code)| name.replace(plain, code))
}

fn decode(name: &str) -> String {
    ENCODED.iter().rfold(name.to_owned(), |name, (plain, code)| name.replace(code, plain))
}

pub(in crate::notation) fn write(record: &Record) -> String {
    let (event, round) = record.occasion();
    let event = event.map_or(PROGRAMS[0].to_owned(), encode);
    let round = round.map(|round| format!("{ROUND}{}", encode(round))).unwrap_or_default();
    let mut text = format!("(;GM[Othello]PC[{event}{round}]");
    if let Some(date) = record.date {
        text += &format!("DT[{date}]");
    }
    for color in Color::BOTH {
        let name = record.name(color).map_or("?".to_owned(), encode);
        text += &format!("P{}[{name}]", letter(color));
    }
    let start = record.line.start().to_string().replace('X', "*");
    text += &format!("RE[{}]TI[0//0]TY[8]BO[8 {start}]", result(record));
    for (color, square) in turns(&record.line) {
        let name = square.map_or("PA".to_owned(), |square| square.name().to_uppercase());
        text += &format!("{}[{name}]", letter(color));
    }
    text + ";)"
}

fn result(record: &Record) -> String {
    let whole = |winner| if winner == Color::Black { 64 } else { -64 };
    let (margin, reason) = match record.result() {
        None => return "?".to_owned(),
        Some(Ending::Score { black }) => (2 * i16::from(black) - 64, ""),
        Some(Ending::Resignation { winner }) => (whole(winner), ":r"),
        Some(Ending::Time { winner }) => (whole(winner), ":t"),
        Some(Ending::Other { winner }) => (whole(winner), ""),
        // NBoard refuses the `:s` of an agreed score.
        Some(Ending::Draw) => (0, ""),
    };
    format!("{margin:+}.000{reason}")
}
