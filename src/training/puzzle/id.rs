//! A puzzle's name in addresses and in the store.

use std::fmt;
use std::str::FromStr;

use crate::rules::{Color, Position, Square};

/// The characters of an id. 36^20 is above 2 × 3^64, the number of positions.
const LENGTH: u32 = 20;
const RADIX: u32 = 36;

/// What a digit in base 3 stands for.
const CELLS: [Option<Color>; 3] = [None, Some(Color::Black), Some(Color::White)];

/// A position as a short word, which is the same in every set.
///
/// The word is a number in base 36, in lower case. In base 3 that number has a digit for each
/// square, a1 lowest, and above them one for the side to move: 0 for Black and 1 for White.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleId(Position);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a puzzle's id is {LENGTH} digits and lower-case letters that stand for a position")]
pub struct ParsePuzzleIdError;

impl PuzzleId {
    pub const fn new(position: Position) -> Self {
        Self(position)
    }

    pub const fn position(self) -> Position {
        self.0
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = |square| self.0.disc(square).map_or(0, |color| 1 + color as u128);
        let turn = self.0.turn() as u128;
        let number = Square::all().rev().fold(turn, |number, square| number * 3 + digit(square));
        (0..LENGTH).rev().try_for_each(|place| {
            let digit = number / u128::from(RADIX).pow(place) % u128::from(RADIX);
            write!(f, "{}", char::from_digit(digit as u32, RADIX).expect("it is below the radix"))
        })
    }
}

impl FromStr for PuzzleId {
    type Err = ParsePuzzleIdError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_digit = |byte: u8| byte.is_ascii_digit() || byte.is_ascii_lowercase();
        if text.len() != LENGTH as usize || !text.bytes().all(is_digit) {
            return Err(ParsePuzzleIdError);
        }
        let mut number = u128::from_str_radix(text, RADIX).map_err(|_| ParsePuzzleIdError)?;
        let mut cells = [None; 64];
        for cell in &mut cells {
            *cell = CELLS[(number % 3) as usize];
            number /= 3;
        }
        let turn = *Color::BOTH.get(number as usize).ok_or(ParsePuzzleIdError)?;
        Ok(Self(Position::from_fn(turn, |square| cells[square.index()])))
    }
}
