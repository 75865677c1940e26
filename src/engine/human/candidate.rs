//! A legal move, and what a person can see about it without reading ahead.

use crate::engine::board::{Board, CORNERS};
use crate::engine::endgame::neighbours;
use crate::rules::{Ply, Square, bits};

pub const EDGES: u64 = 0xff81_8181_8181_81ff;
pub const CENTRE: u64 = 0x0000_3c3c_3c3c_0000;
pub const X_SQUARES: u64 = 0x0042_0000_0000_4200;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub square: Square,
    pub before: Board,
    pub flips: u64,
    /// With the other side to move, even if it must pass.
    pub after: Board,
}

impl Candidate {
    pub fn new(before: Board, square: u32) -> Self {
        let flips = bits::flips(before.player, before.opponent, 1 << square);
        Self {
            square: Square::from_index(square),
            before,
            flips,
            after: before.after(square, flips),
        }
    }

    pub fn is_in(&self, squares: u64) -> bool {
        self.square.bit() & squares != 0
    }

    /// The flipped discs that end up beside an empty square. A quiet move has none.
    pub fn loud_flips(&self) -> u64 {
        self.flips & neighbours(self.after.empty())
    }

    /// Whether every flipped disc lies on a diagonal from the move.
    pub fn is_diagonal(&self) -> bool {
        let row = 0xff << (8 * self.square.row());
        let column = 0x0101_0101_0101_0101 << self.square.column();
        self.flips & (row | column) == 0
    }

    /// The columns and the rows between it and another move.
    pub fn offset(&self, other: Ply) -> [u8; 2] {
        let columns = self.square.column().abs_diff(other.square.column());
        [columns, self.square.row().abs_diff(other.square.row())]
    }

    /// The steps that a king would take to another move.
    pub fn distance(&self, other: Ply) -> u8 {
        let [columns, rows] = self.offset(other);
        columns.max(rows)
    }

    /// The empty squares that are joined to the move's square, and that square.
    pub fn region(&self) -> u64 {
        let mut region = self.square.bit();
        loop {
            let grown = region | (neighbours(region) & self.before.empty());
            if grown == region {
                return region;
            }
            region = grown;
        }
    }
}

/// The squares beside an empty corner.
pub fn risky_squares(board: Board) -> u64 {
    neighbours(board.empty() & CORNERS)
}
