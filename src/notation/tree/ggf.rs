//! The Generic Game Format, written by the GGS server and by NBoard.

use super::properties::{check_game, close, color, letter, names};
use super::syntax::Tree;
use crate::notation::error::Cause;
use crate::notation::record::{Outcome, clean_name};
use crate::notation::replay::{Replay, is_pass, turns};
use crate::notation::{BadGame, Date, Ending, Record, plain};
use crate::rules::{Color, Position};

/// GGF has no escapes, so a name carries these as an address would. Other programs then show a
/// slightly odd name, where a backslash would let the name end early and pass for moves.
const ENCODED: [(&str, &str); 5] =
    [("%", "%25"), ("[", "%5B"), ("]", "%5D"), (";", "%3B"), ("\\", "%5C")];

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
    Ending::from_margin(margin.parse().ok()?, reason)
}

fn encode(name: String) -> String {
    ENCODED.iter().fold(name, |name, (plain, code)| name.replace(plain, code))
}

fn decode(name: &str) -> String {
    ENCODED.iter().rfold(name.to_owned(), |name, (plain, code)| name.replace(code, plain))
}

pub(in crate::notation) fn write(record: &Record) -> String {
    let mut text = String::from("(;GM[Othello]PC[Outflank]");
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
    let (margin, reason) = match record.outcome() {
        Outcome::Unfinished => return "?".to_owned(),
        Outcome::Score(score) => (i16::from(score.black) - i16::from(score.white), ""),
        Outcome::Early(Ending::Resignation { winner }) => (whole(winner), ":r"),
        Outcome::Early(Ending::Time { winner }) => (whole(winner), ":t"),
        Outcome::Early(Ending::Other { winner }) => (whole(winner), ""),
        Outcome::Early(Ending::Draw) => (0, ":s"),
    };
    format!("{margin:+}.000{reason}")
}
