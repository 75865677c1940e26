use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use super::{ByColor, Color, Square, Squares, bits};

/// The discs on the board and the side to move, which may have no move.
///
/// It prints and parses as a *board string*: 64 of `X` (Black), `O` and `-` from a1 to h8 row by
/// row, then a space and `X` or `O` for the side to move (Black if left out).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    player: u64,
    opponent: u64,
    turn: Color,
}

/// Why a disc cannot be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// A disc is already there.
    Occupied,
    /// It would flip nothing.
    NoFlips,
    /// Neither side can move.
    GameOver,
}

impl Position {
    /// The standard start: White on d4 and e5, Black on d5 and e4, Black to move.
    pub const START: Self =
        Self { player: 1 << 28 | 1 << 35, opponent: 1 << 27 | 1 << 36, turn: Color::Black };

    /// The position with these contents.
    pub fn from_fn(turn: Color, mut disc: impl FnMut(Square) -> Option<Color>) -> Self {
        let mut discs = ByColor::<u64>::default();
        for square in Square::all() {
            if let Some(color) = disc(square) {
                discs[color] |= square.bit();
            }
        }
        Self { player: discs[turn], opponent: discs[turn.opponent()], turn }
    }

    /// The side to move.
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The bitboards of the side to move and of the other side.
    pub(crate) const fn bitboards(&self) -> (u64, u64) {
        (self.player, self.opponent)
    }

    /// The discs of one side.
    pub fn discs(&self, color: Color) -> Squares {
        Squares(if color == self.turn { self.player } else { self.opponent })
    }

    /// The disc on a square.
    pub fn disc(&self, square: Square) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.discs(color).contains(square))
    }

    /// The empty squares.
    pub const fn empties(&self) -> Squares {
        Squares(!(self.player | self.opponent))
    }

    /// The squares open to the side to move.
    pub fn legal(&self) -> Squares {
        Squares(bits::moves(self.player, self.opponent))
    }

    /// The discs that a move would flip: none if it is illegal.
    pub fn flips(&self, square: Square) -> Squares {
        if !self.empties().contains(square) {
            return Squares::default();
        }
        Squares(bits::flips(self.player, self.opponent, square.bit()))
    }

    /// The position after a move, with the other side to move even if it must pass.
    ///
    /// # Errors
    /// The reason, if the move is illegal.
    pub fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        match self.flips(square).0 {
            0 if self.is_over() => Err(IllegalMove::GameOver),
            0 if self.empties().contains(square) => Err(IllegalMove::NoFlips),
            0 => Err(IllegalMove::Occupied),
            flips => Ok(self.play_unchecked(square, Squares(flips))),
        }
    }

    pub(super) const fn play_unchecked(&self, square: Square, flips: Squares) -> Self {
        Self {
            player: self.opponent ^ flips.0,
            opponent: self.player | flips.0 | square.bit(),
            turn: self.turn.opponent(),
        }
    }

    /// The same discs with the other side to move.
    #[must_use]
    pub const fn passed(&self) -> Self {
        Self { player: self.opponent, opponent: self.player, turn: self.turn.opponent() }
    }

    /// Whether the side to move has no move while the other side has one.
    pub fn must_pass(&self) -> bool {
        self.legal().is_empty() && !self.passed().legal().is_empty()
    }

    /// Whether neither side can move.
    pub fn is_over(&self) -> bool {
        self.legal().is_empty() && self.passed().legal().is_empty()
    }

    /// How many discs each side has.
    pub fn counts(&self) -> ByColor<u8> {
        ByColor::from_fn(|color| self.discs(color).len() as u8)
    }

    /// The side with more discs.
    pub fn leader(&self) -> Option<Color> {
        let counts = self.counts();
        match counts.black.cmp(&counts.white) {
            Ordering::Greater => Some(Color::Black),
            Ordering::Less => Some(Color::White),
            Ordering::Equal => None,
        }
    }

    /// The score if the game ends here: empty squares go to the winner, and are split in a draw.
    pub fn tournament_score(&self) -> ByColor<u8> {
        let Some(winner) = self.leader() else {
            return ByColor { black: 32, white: 32 };
        };
        let mut score = self.counts();
        score[winner] = 64 - score[winner.opponent()];
        score
    }

    /// The position under one of the eight symmetries of the board, numbered from 0.
    pub(crate) const fn symmetry(&self, which: u8) -> Self {
        Self {
            player: bits::symmetry(self.player, which),
            opponent: bits::symmetry(self.opponent, which),
            turn: self.turn,
        }
    }

    /// The canonical one of its rotations and reflections, and the symmetry that gives it.
    pub(crate) fn canonical(&self) -> (Self, u8) {
        let images = (0..8).map(|which| (self.symmetry(which), which));
        images.min_by_key(|(image, _)| image.bitboards()).expect("there are eight")
    }

    /// A symmetry that takes it to `other`, if there is one.
    pub(crate) fn symmetry_to(&self, other: &Self) -> Option<u8> {
        (0..8).find(|&which| self.symmetry(which) == *other)
    }

    /// The board string without the side to move.
    pub(crate) fn cells(&self) -> String {
        Square::all().map(|square| self.disc(square).map_or('-', symbol)).collect()
    }
}

const fn symbol(color: Color) -> char {
    match color {
        Color::Black => 'X',
        Color::White => 'O',
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.cells(), symbol(self.turn))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why text is not a board string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// It has this many squares and not 64.
    Length(usize),
    /// A square holds this character.
    Cell(char),
    /// The side to move is not `X` or `O`.
    Turn,
}

impl FromStr for Position {
    type Err = ParseBoardError;

    /// Reads a board string in either letter case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let (cells, turn) = text.split_once(char::is_whitespace).unwrap_or((text, "X"));
        let discs = cells
            .chars()
            .map(|cell| match cell {
                'X' | 'x' => Ok(Some(Color::Black)),
                'O' | 'o' => Ok(Some(Color::White)),
                '-' => Ok(None),
                other => Err(ParseBoardError::Cell(other)),
            })
            .collect::<Result<Vec<_>, _>>()?;
        if discs.len() != 64 {
            return Err(ParseBoardError::Length(discs.len()));
        }
        let turn = match turn.trim() {
            "X" | "x" => Color::Black,
            "O" | "o" => Color::White,
            _ => return Err(ParseBoardError::Turn),
        };
        Ok(Self::from_fn(turn, |square| discs[square.index()]))
    }
}

impl fmt::Display for ParseBoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length(length) => write!(f, "a board has 64 squares, and this one has {length}"),
            Self::Cell(cell) => write!(f, "a square is X, O or -, not {cell:?}"),
            Self::Turn => f.write_str("the side to move is X or O"),
        }
    }
}

impl std::error::Error for ParseBoardError {}

impl fmt::Display for IllegalMove {
    /// Worded to follow the move's name: "d4 is on an occupied square".
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Occupied => "is on an occupied square",
            Self::NoFlips => "flips no discs",
            Self::GameOver => "comes after the end of the game",
        })
    }
}

impl std::error::Error for IllegalMove {}
