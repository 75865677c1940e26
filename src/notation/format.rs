//! The formats in which a game can be written.

use super::{Record, pgn, tree};
use crate::rules::{Line, Position};

/// A way to write a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Transcript, Self::Board, Self::Ggf, Self::Pgn, Self::Sgf];

    /// Its name in addresses and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Transcript => "transcript",
            Self::Board => "board",
            Self::Ggf => "ggf",
            Self::Pgn => "pgn",
            Self::Sgf => "sgf",
        }
    }

    /// The format of a name in either letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.name().eq_ignore_ascii_case(name))
    }

    /// The extension of its files, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Transcript | Self::Board => "txt",
            _ => self.name(),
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
        Format::Sgf => tree::sgf::write(record),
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
