//! The layout of the weights.
//!
//! The file is rows of 64 bytes:
//!
//! | Rows | Contents |
//! |---|---|
//! | one for each index of each pattern | signed bytes |
//! | 4096 each | the same, for a region's moves, its replies and its empty squares |
//! | 64, 32 and 32 | the same, for the numbers of empty squares, of moves and of replies |
//! | 36 for each phase | a [`Head`] |

use std::sync::LazyLock;

use super::patterns::{Indices, PATTERNS, REGION_ROWS, STARTS};
use crate::engine::board::Board;
use crate::engine::kernel::Kernel;
use crate::engine::memory::Pages;
use crate::engine::value::DISC;

/// Units in the first layer.
pub const WIDTH: usize = 64;
/// Units in the second layer.
pub const HIDDEN: usize = 32;
/// The bits dropped from a second-layer sum, so that the output fits in 32.
pub const HIDDEN_SHIFT: i32 = 3;
/// The bits dropped from the output to give a score.
pub const OUTPUT_SHIFT: i32 = 10;

pub const HEADS: usize = 12;
const HEAD_ROWS: usize = 36;
pub const FEATURE_ROWS: usize = STARTS[PATTERNS] + REGIONS * REGION_ROWS + 128;
const ROWS: usize = FEATURE_ROWS + HEADS * HEAD_ROWS;
/// The rows that any 16-bit index could reach. With room for them, no index needs checking.
const REACH: usize = STARTS[PATTERNS - 1] + (1 << 16);

pub type Row = [u8; WIDTH];

/// Which head judges a board.
#[inline(always)]
pub fn phase(empties: u32) -> usize {
    (empties as usize / 5).min(HEADS - 1)
}

/// The rows of the first layer that a board selects.
pub struct Features {
    patterns: Indices,
    regions: [u64; REGIONS],
    counts: [usize; 3],
}

const REGIONS: usize = 3;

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
            counts: [count(board.empty(), 63), 64 + count(moves, 31), 96 + count(replies, 31)],
        }
    }

    /// The numbers of the rows whose weights are moved on by `turn` quarters of the width. The last
    /// turn has no count, and ends with a row of zeros.
    #[inline(always)]
    fn padded(&self, turn: usize) -> [usize; MOST_ROWS] {
        let count = self.counts.get(turn).map_or(ROWS, |count| FEATURE_ROWS - 128 + count);
        let mut rows = [count; MOST_ROWS];
        for pattern in 0..PATTERNS {
            rows[pattern] = STARTS[pattern] + usize::from(self.patterns[turn * PATTERNS + pattern]);
        }
        for set in 0..REGIONS {
            let index = (self.regions[set] >> (16 * turn)) as usize % REGION_ROWS;
            rows[PATTERNS + set] = STARTS[PATTERNS] + set * REGION_ROWS + index;
        }
        rows
    }

    /// The same without the row of zeros.
    #[cfg(feature = "lab")]
    #[inline(always)]
    pub fn turned(&self, turn: usize) -> impl Iterator<Item = usize> {
        self.padded(turn).into_iter().take(MOST_ROWS - usize::from(turn == 3))
    }
}

/// The most rows for one quarter turn.
pub const MOST_ROWS: usize = PATTERNS + REGIONS + 1;

/// The first layer's weights for one board.
pub struct Inputs<'a> {
    rows: &'a [Row; REACH],
    features: Features,
}

impl Inputs<'_> {
    /// The rows whose weights are moved on by `turn` quarters of the width.
    #[inline(always)]
    pub fn turned(&self, turn: usize) -> [&Row; MOST_ROWS] {
        // Written out, since as a loop the compiler neither unrolls it nor drops its checks.
        let ([a, b, c, d, e, f, g, h, i, j, k, l], r) = (self.features.padded(turn), self.rows);
        [&r[a], &r[b], &r[c], &r[d], &r[e], &r[f], &r[g], &r[h], &r[i], &r[j], &r[k], &r[l]]
    }
}

/// The second layer and the output, for one phase.
#[derive(Clone, Copy)]
pub struct Head<'a>(&'a [[Row; 2]; HEAD_ROWS / 2]);

impl<'a> Head<'a> {
    /// For each four first-layer units, for each second-layer unit: four signed bytes.
    #[inline(always)]
    pub fn weights(self) -> &'a [[Row; 2]] {
        &self.0[..WIDTH / 4]
    }

    /// A little-endian `i32` for each second-layer unit.
    #[inline(always)]
    pub fn biases(self) -> &'a [Row; 2] {
        &self.0[WIDTH / 4]
    }

    /// Each second-layer unit's weight in the output, also an `i32`.
    #[inline(always)]
    pub fn outputs(self) -> &'a [Row; 2] {
        &self.0[WIDTH / 4 + 1]
    }
}

/// A set of weights to evaluate with.
#[derive(Clone, Copy)]
pub struct Network<'a>(&'a [Row; REACH]);

impl<'a> Network<'a> {
    pub fn built_in() -> Self {
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
            let bytes: &[u8; ROWS * WIDTH] = include_bytes!("weights.bin");
            let mut weights = Weights::zeroed();
            weights.rows_mut().as_flattened_mut().copy_from_slice(bytes);
            weights
        });
        WEIGHTS.network()
    }

    /// The score for the side to move, which may have to pass. A finished game is scored exactly.
    #[inline(always)]
    pub fn evaluate(self, kernel: impl Kernel, mut board: Board) -> i32 {
        let (mut moves, mut replies) = (kernel.moves(board), kernel.moves(board.passed()));
        let mut sign = 1;
        if moves == 0 {
            std::hint::cold_path();
            if replies == 0 {
                return board.margin() * DISC;
            }
            (board, moves, replies, sign) = (board.passed(), replies, 0, -1);
        }
        let inputs =
            Inputs { rows: self.0, features: Features::new(kernel, board, moves, replies) };
        let heads = self.0[FEATURE_ROWS..].as_chunks().0.as_chunks().0;
        let output = kernel.infer(&inputs, Head(&heads[phase(board.empties())]));
        // Short of 64 discs, so that a certain wipe-out is preferred to a likely one.
        sign * (output >> OUTPUT_SHIFT).clamp(-63 * DISC, 63 * DISC)
    }
}

/// Weights in memory, each row in one cache line.
pub struct Weights(Pages<u8>);

impl Weights {
    pub fn zeroed() -> Self {
        Self(Pages::zeroed(REACH * WIDTH))
    }

    pub fn rows_mut(&mut self) -> &mut [Row] {
        &mut self.0.as_chunks_mut().0[..ROWS]
    }

    pub fn network(&self) -> Network<'_> {
        Network(self.0.as_chunks().0.first_chunk().expect("the bytes hold every row"))
    }
}
