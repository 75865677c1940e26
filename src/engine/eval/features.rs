//! The rows of the first layer that a board selects.
//!
//! | Rows | Selected by |
//! |---|---|
//! | one for each index of each pattern | the discs on it |
//! | 4096 each | a region's moves, its replies and its empty squares |
//! | 64, 32 and 32 | the numbers of empty squares, of moves and of replies |
//! | 256 | the two sides' numbers of discs, each up to 15 |

use super::patterns::{Indices, PATTERNS, REGION_ROWS, STARTS};
use crate::engine::board::Board;
use crate::engine::kernel::Kernel;

/// The sets of squares that are read in each region.
pub const REGION_SETS: usize = 3;
const COUNTS_START: usize = STARTS[PATTERNS] + REGION_SETS * REGION_ROWS;
pub const COUNT_ROWS: usize = 128 + 256;
pub const FEATURE_ROWS: usize = COUNTS_START + COUNT_ROWS;
/// The rows for each quarter turn.
pub const TURN_ROWS: usize = PATTERNS + REGION_SETS + 1;

pub struct Features {
    patterns: Indices,
    regions: [u64; REGION_SETS],
    counts: [usize; 4],
}

impl Features {
    /// `moves` are the player's, and `replies` those that the opponent would have.
    #[inline(always)]
    pub fn new(kernel: impl Kernel, board: Board, moves: u64, replies: u64) -> Self {
        let count = |squares: u64, most: u32| squares.count_ones().min(most) as usize;
        Self {
            patterns: kernel.indices(board),
            regions: [
                kernel.regions(moves),
                kernel.regions(replies),
                kernel.regions(board.empty()),
            ],
            counts: [
                count(board.empty(), 63),
                64 + count(moves, 31),
                96 + count(replies, 31),
                128 + 16 * count(board.player, 15) + count(board.opponent, 15),
            ],
        }
    }

    /// The rows whose weights are rotated by `turn` quarters of the width.
    #[inline(always)]
    pub fn turned(&self, turn: usize) -> [usize; TURN_ROWS] {
        let mut rows = [COUNTS_START + self.counts[turn]; TURN_ROWS];
        for pattern in 0..PATTERNS {
            rows[pattern] = STARTS[pattern] + usize::from(self.patterns[turn * PATTERNS + pattern]);
        }
        for set in 0..REGION_SETS {
            let index = (self.regions[set] >> (16 * turn)) as usize % REGION_ROWS;
            rows[PATTERNS + set] = STARTS[PATTERNS] + set * REGION_ROWS + index;
        }
        rows
    }
}
