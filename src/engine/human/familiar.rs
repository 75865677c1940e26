//! How well known an opening position is. People play what they have seen played.
//!
//! The file has a record for each position, in order of key: four bytes of its hash, big-endian, and
//! a weight.

use crate::engine::board::Board;

/// No position with fewer empty squares is familiar.
pub const FEWEST_EMPTIES: u32 = 36;

pub type Record = [u8; 5];

#[derive(Clone, Copy)]
pub struct Familiar<'a>(pub &'a [Record]);

impl Familiar<'_> {
    pub fn built_in() -> Self {
        Self(include_bytes!("familiar.bin").as_chunks().0)
    }

    /// Sixteen for each doubling of how often the position is reached, and zero if it is rare.
    pub fn weight(self, board: Board) -> u8 {
        if board.empties() < FEWEST_EMPTIES {
            return 0;
        }
        let key = key(board);
        let found = self.0.binary_search_by(|record| record[..4].cmp(&key));
        found.map_or(0, |index| self.0[index][4])
    }
}

/// The same for all rotations and reflections.
pub fn key(board: Board) -> [u8; 4] {
    (board.canonical().hashes()[1] as u32).to_be_bytes()
}
