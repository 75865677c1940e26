//! Writes a grid as Edax and WZebra print it, with what is known of the game below.

use crate::notation::{Record, labels};
use crate::rules::{Color, Square};

const COLUMNS: &str = "    A  B  C  D  E  F  G  H\n";

pub(in crate::notation) fn write(record: &Record) -> String {
    let start = record.line.start();
    let moves = record.line.moves();
    let cell = |square| match (start.disc(square), moves.iter().position(|&it| it == square)) {
        (Some(Color::Black), _) => "##|".to_owned(),
        (Some(Color::White), _) => "()|".to_owned(),
        (None, Some(index)) => format!("{:2}|", index + 1),
        (None, None) => "  |".to_owned(),
    };
    let row = |row: u8| {
        let cells: String = Square::all().filter(|it| it.row() == row).map(cell).collect();
        format!("{0} |{cells} {0}\n", row + 1)
    };
    let rows: String = (0..8).map(row).collect();
    let first = if start.turn() == Color::White { "First move: White\n" } else { "" };
    [COLUMNS, &rows, COLUMNS, first, &labels::write(record)].concat()
}
