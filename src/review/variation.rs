//! A few moves of expected play.

use std::fmt;

use crate::rules::{Line, Position, Square};

/// The moves usually kept of a line: enough to see its point, and few enough to follow on a board.
pub const USUAL_MOVES: usize = 7;

/// The most that are kept: a whole endgame, from where a review first searches to the end.
pub const MOST_MOVES: usize = 24;

/// A move and the best play after it, passes left out. It is written as a transcript.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variation {
    squares: [Square; MOST_MOVES],
    length: u8,
}

impl Variation {
    pub(super) fn new(first: Square, rest: &[Square]) -> Self {
        let mut squares = [first; MOST_MOVES];
        let kept = rest.len().min(MOST_MOVES - 1);
        squares[1..=kept].copy_from_slice(&rest[..kept]);
        Self { squares, length: 1 + kept as u8 }
    }

    /// Its first so many moves, and one at least.
    pub(super) fn cut(self, most: usize) -> Self {
        let moves = self.moves();
        Self::new(moves[0], &moves[1..most.clamp(1, moves.len())])
    }

    /// The line under one of the eight symmetries of the board.
    pub(super) fn symmetry(self, which: u8) -> Self {
        Self { squares: self.squares.map(|square| square.symmetry(which)), ..self }
    }

    /// Never empty.
    pub fn moves(&self) -> &[Square] {
        &self.squares[..self.length.into()]
    }

    /// Its moves, played from the position that it was found in.
    pub fn played_from(&self, position: &Position) -> Line {
        let mut line = Line::new(*position);
        self.moves()
            .iter()
            .for_each(|&square| line.play(square).expect("the engine's line is legal"));
        line
    }
}

impl fmt::Display for Variation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.moves().iter().try_for_each(|square| f.write_str(square.name()))
    }
}
