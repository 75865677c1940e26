//! Why a file, or one game in it, cannot be read. These are facts, which pages put into the
//! reader's language. They print in English, for the command line.

use std::fmt;

use super::Record;
use crate::rules::{Color, IllegalMove, Square};

/// Why no game at all can be read from a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant is")]
pub enum ReadError {
    #[error("this text is in UTF-16 with no byte order mark; save it as UTF-8")]
    UnmarkedUtf16,
    #[error(
        "this is a binary file, and the only binary format read here is WTHOR (.wtb); \
         unpack it if it is an archive, or export the game as text"
    )]
    Binary,
    #[error("this is a WTHOR file of names, and the games are in the .wtb files that go with it")]
    NamesAlone,
    #[error("no game was found; give a transcript such as f5d6c3, a board, GGF, PGN or SGF")]
    NoGame,
}

/// A game that cannot be read. It prints as the cause, in lower case and with no full stop.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct BadGame {
    pub(crate) cause: Cause,
    /// The game up to the fault, if the fault is in its moves.
    pub partial: Option<Box<Record>>,
}

impl BadGame {
    /// How many games it stands for: the end of a file that is cut short is one fault.
    pub const fn games(&self) -> usize {
        if let Cause::Missing(games) = self.cause { games } else { 1 }
    }
}

impl From<Cause> for BadGame {
    fn from(cause: Cause) -> Self {
        Self { cause, partial: None }
    }
}

/// Why a game cannot be read. A move's `number` counts discs placed, from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("move {number}, {square}, {reason}")]
    Illegal { number: u8, square: Square, reason: IllegalMove },
    #[error("move {number}, {square}, is given to {} on {}'s turn", side(.turn.opponent()), side(*.turn))]
    OutOfTurn { number: u8, square: Square, turn: Color },
    #[error("move {number} is a pass, but {} has a legal move", side(*.turn))]
    FalsePass { number: u8, turn: Color },
    #[error("move {number}, {text}, is not a square from a1 to h8")]
    NotAMove { number: u8, text: Quote },
    #[error(
        "it is unclear whether {square} is move {number} or part of the text around {word}; \
         put the moves on lines of their own, with no words between them"
    )]
    Unclear { number: u8, square: Square, word: Quote },
    #[error("the board is {0}x{1}, and only 8x8 is played here")]
    Size(u16, u16),
    #[error("a board has 64 squares, and this one has {0}")]
    BoardLength(usize),
    #[error("a board has eight rows of eight squares, and row {row} of this one has {length}")]
    RowLength { row: usize, length: usize },
    #[error("a square of a board is X, O or -, not {0:?}")]
    Cell(char),
    #[error("the board has both {0:?} and {1:?}, so it is unclear which discs are {side}'s", side = side(*.2))]
    MixedCells(char, char, Color),
    #[error("the side to move is X or O, not {0}")]
    Turn(Quote),
    #[error("{0} is not a board of 64 squares, each X, O or -")]
    NotABoard(Quote),
    #[error("the grid has no move {0}, though it has later ones")]
    MissingNumber(u8),
    #[error("the grid has move {0} on two squares")]
    RepeatedNumber(u8),
    #[error("the game is \"chess\", not Reversi")]
    Chess,
    #[error("the game is {0}, not Reversi")]
    OtherGame(Quote),
    #[error("the game is anti-Reversi, in which the fewest discs win, and that is not played here")]
    Anti,
    #[error("the record {0}")]
    Malformed(Flaw),
    #[error("the file is cut short, and lacks {0} of the games that it announces")]
    Missing(usize),
}

/// What is wrong with the form of a record. It prints as the end of "the record …".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[strum(serialize_all = "kebab-case")]
pub enum Flaw {
    #[error("has a value with no name before it")]
    ValueWithoutName,
    #[error("has text outside its square brackets")]
    TextOutsideBrackets,
    #[error("is too long to be one game")]
    TooLong,
    #[error("stops before its closing bracket")]
    CutShort,
    #[error("adds or removes discs in the middle of the game")]
    SetupInGame,
    #[error("has a board size that is not a number")]
    SizeNotNumber,
    #[error("sets up a disc off the board")]
    DiscOffBoard,
    #[error("has more moves after its result")]
    MovesAfterResult,
    #[error("has a tag that is never closed")]
    OpenTag,
    #[error("has a variation that is never closed")]
    OpenVariation,
    #[error("has a comment that is never closed")]
    OpenComment,
    #[error("has two boards on one line")]
    TwoBoards,
    #[error("has a board whose rows are numbered out of order")]
    RowsOutOfOrder,
    #[error("is JSON that is damaged or cut short")]
    DamagedJson,
    #[error("is JSON with no moves that can be read here")]
    ForeignJson,
}

fn side(color: Color) -> &'static str {
    match color {
        Color::Black => "Black",
        Color::White => "White",
    }
}

/// The start of some text from the input. It prints in quotes, with control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote(Box<str>);

impl Quote {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Quote {
    fn from(text: &str) -> Self {
        Self(match text.char_indices().nth(24) {
            Some((end, _)) => format!("{}…", &text[..end]).into(),
            None => text.into(),
        })
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.0)
    }
}
