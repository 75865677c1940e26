use std::fmt;
use std::str::FromStr;

/// A square of the board, from `a1` (top left) to `h8`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

/// Every square's name in a row, so that a name is a slice and needs no formatting.
const NAMES: &str = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4\
                     a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";

impl Square {
    /// The square at a column and a row, each counted from 0, if that is on the board.
    pub const fn at(column: u8, row: u8) -> Option<Self> {
        if column < 8 && row < 8 { Some(Self(row * 8 + column)) } else { None }
    }

    /// The square of a bit's index, of which only the low six bits count.
    pub(crate) const fn from_index(index: u32) -> Self {
        Self((index & 63) as u8)
    }

    /// All 64 squares, row by row.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..64).map(Self)
    }

    /// 0 for `a1`, 7 for `h1`, 63 for `h8`.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// 0 for column a to 7 for column h.
    pub const fn column(self) -> u8 {
        self.0 % 8
    }

    /// 0 for row 1 to 7 for row 8.
    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    /// The lower-case name, such as `d3`.
    pub fn name(self) -> &'static str {
        &NAMES[self.index() * 2..][..2]
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << self.0
    }

    /// Where one of the eight symmetries of the board, numbered from 0, takes it.
    pub(crate) const fn symmetry(self, which: u8) -> Self {
        Self(super::bits::symmetry(1 << self.0, which).trailing_zeros() as u8)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The text was not a letter from a to h and a digit from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseSquareError;

impl fmt::Display for ParseSquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a square is a letter from a to h and a digit from 1 to 8")
    }
}

impl std::error::Error for ParseSquareError {}

impl FromStr for Square {
    type Err = ParseSquareError;

    /// Reads a name in either letter case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let &[letter, digit] = text.as_bytes() else {
            return Err(ParseSquareError);
        };
        Self::at(letter.to_ascii_lowercase().wrapping_sub(b'a'), digit.wrapping_sub(b'1'))
            .ok_or(ParseSquareError)
    }
}
