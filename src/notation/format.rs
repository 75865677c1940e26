//! The formats in which a game can be written.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::tree::sgf::Spelling;
use super::{Record, grid, pgn, tree};
use crate::rules::{Line, Position};

/// A way to write a game. Its name, in addresses and on the command line, is in either letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Format {
    /// The squares in a row, after a board string if they do not tell the start.
    Transcript,
    /// The last position, as a board string.
    Board,
    /// The Generic Game Format of GGS and NBoard.
    Ggf,
    /// Portable Game Notation, as Reversi sites write it.
    Pgn,
    /// The Smart Game Format, version 4.
    Sgf,
    /// The same with squares as `f5` and no passes, which is how Edax reads it.
    #[strum(serialize = "sgf-edax")]
    SgfEdax,
    /// The numbered grid.
    Grid,
}

impl Format {
    /// The extension of its files, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Transcript | Self::Board | Self::Grid => "txt",
            Self::SgfEdax => "sgf",
            _ => self.into(),
        }
    }
}

/// Writes a game. The text ends with a line break, and texts in a row make a file of many games.
pub fn write(record: &Record, format: Format) -> String {
    let mut text = match format {
        Format::Transcript => transcript(&record.line),
        Format::Board => record.line.position().to_string(),
        Format::Ggf => tree::ggf::write(record),
        Format::Pgn => pgn::write(record),
        Format::Sgf => tree::sgf::write(record, Spelling::Standard),
        Format::SgfEdax => tree::sgf::write(record, Spelling::Edax),
        Format::Grid => grid::write(record),
    };
    text.push('\n');
    text
}

fn transcript(line: &Line) -> String {
    match (line.start(), line.transcript()) {
        (start, moves) if moves.is_empty() => start.to_string(),
        (&Position::START, moves) => moves,
        (start, moves) => format!("{start} {moves}"),
    }
}
