//! Writes PGN as PlayOK does: Black's moves first, passes as `--`, Black's score first.

use super::{NO_EVENT, NO_ROUND};
use crate::notation::replay::turns;
use crate::notation::{Date, Ending, Record};
use crate::rules::{Color, Position, Square};

const LINE_LENGTH: usize = 79;

pub(in crate::notation) fn write(record: &Record) -> String {
    let (result, termination) = result(record);
    let name = |color| record.name(color).unwrap_or_else(|| "?".to_owned());
    let mut text = String::new();
    let mut tag = |name: &str, value: &str| {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"");
        text += &format!("[{name} \"{value}\"]\n");
    };
    let (event, round) = record.occasion();
    tag("Event", event.as_deref().unwrap_or(NO_EVENT));
    tag("Site", "Outflank");
    tag("Date", &record.date.map_or("????.??.??".to_owned(), Date::dotted));
    tag("Round", round.as_deref().unwrap_or(NO_ROUND));
    tag("Black", &name(Color::Black));
    tag("White", &name(Color::White));
    tag("Result", &result);
    if let Some(termination) = termination {
        tag("Termination", termination);
    }
    if record.given > 0 {
        tag("Given", &record.given.to_string());
    }
    let start = record.line.start();
    if *start != Position::START {
        tag("SetUp", "1");
        tag("FEN", &start.to_string());
    }

    let skipped = usize::from(start.turn() == Color::White);
    let moves = turns(&record.line).enumerate().map(|(index, (color, square))| {
        let name = square.map_or("--", Square::name);
        match color {
            Color::Black => format!("{}. {name}", (index + skipped) / 2 + 1),
            Color::White if index == 0 => format!("1... {name}"),
            Color::White => name.to_owned(),
        }
    });
    let mut column = LINE_LENGTH;
    for word in moves.chain([result]) {
        let fits = column + 1 + word.len() <= LINE_LENGTH;
        column = if fits { column + 1 + word.len() } else { word.len() };
        text.push(if fits { ' ' } else { '\n' });
        text += &word;
    }
    text + "\n"
}

fn result(record: &Record) -> (String, Option<&'static str>) {
    let ending = match record.result() {
        None => return ("*".to_owned(), None),
        Some(Ending::Score { black }) => {
            let is_awarded =
                record.line.turn().is_none() && record.ending_off_the_board().is_some();
            return (format!("{black}-{}", 64 - black), is_awarded.then_some("adjudication"));
        }
        Some(ending) => ending,
    };
    let result = match ending.winner() {
        Some(Color::Black) => "1-0",
        Some(Color::White) => "0-1",
        None => "1/2-1/2",
    };
    let termination = match ending {
        Ending::Resignation { .. } => Some("resignation"),
        Ending::Time { .. } => Some("time forfeit"),
        Ending::Draw => Some("agreement"),
        Ending::Other { .. } | Ending::Score { .. } => None,
    };
    (result.to_owned(), termination)
}
