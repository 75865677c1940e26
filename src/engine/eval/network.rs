//! The weights, and the way from a board to its score.
//!
//! The file is rows of [`WIDTH`] bytes: the first layer's stored rows, as signed bytes, and then a
//! [`Head`] for each phase.

use std::sync::LazyLock;

use super::features::{FEATURE_ROWS, Features, TURN_ROWS};
use super::patterns::{PATTERNS, STARTS};
use super::symmetry::{BLOCK, Mirror, SHARING};
use crate::engine::board::Board;
use crate::engine::kernel::Kernel;
use crate::engine::memory::Pages;
use crate::engine::value::DISC;

/// Units in the first layer.
pub const WIDTH: usize = 128;
/// Units in the second layer.
pub const HIDDEN: usize = 32;
/// The bits dropped from a second-layer sum, so that the output fits in 32.
pub const HIDDEN_SHIFT: i32 = 3;
/// The bits dropped from the output to give a score.
pub const OUTPUT_SHIFT: i32 = 10;

pub const HEADS: usize = 12;
const HEAD_ROWS: usize = WIDTH / 4 + 2;
/// The rows that any 16-bit index could reach. With room for them, no index needs checking.
const REACH: usize = STARTS[PATTERNS - 1] + (1 << 16);

pub type Row = [u8; WIDTH];

/// The phase of the game, which selects the [`Head`] that evaluates a board.
#[inline(always)]
pub fn phase(empties: u32) -> usize {
    (empties as usize / 5).min(HEADS - 1)
}

/// What a first-layer unit passes on: its square, scaled back to at most 126. Kernels add rows as
/// bytes that saturate, each quarter turn in order, then opposite turns, and then the two halves.
#[inline(always)]
pub const fn activation(sum: i8) -> u8 {
    let clipped = if sum < 0 { 0 } else { sum as u16 };
    ((clipped * clipped + 64) >> 7) as u8
}

/// The first layer's weights for one board.
pub struct Inputs<'a> {
    rows: &'a [Row; REACH],
    features: Features,
}

impl Inputs<'_> {
    /// The rows whose weights are rotated by `turn` quarters of the width.
    #[inline(always)]
    pub fn turned(&self, turn: usize) -> [&Row; TURN_ROWS] {
        // Written out, since as a loop the compiler neither unrolls it nor drops its checks.
        let [a, b, c, d, e, f, g, h, i, j, k, l] = self.features.turned(turn);
        let r = self.rows;
        [&r[a], &r[b], &r[c], &r[d], &r[e], &r[f], &r[g], &r[h], &r[i], &r[j], &r[k], &r[l]]
    }
}

/// The second layer and the output, for one phase.
#[derive(Clone, Copy)]
pub struct Head<'a>(&'a [Row; HEAD_ROWS]);

impl<'a> Head<'a> {
    /// For each four first-layer units, for each second-layer unit: four signed bytes.
    #[inline(always)]
    pub fn weights(self) -> &'a [Row] {
        &self.0[..WIDTH / 4]
    }

    /// A little-endian `i32` for each second-layer unit.
    #[inline(always)]
    pub fn biases(self) -> &'a Row {
        &self.0[WIDTH / 4]
    }

    /// Each second-layer unit's weight in the output, also an `i32`.
    #[inline(always)]
    pub fn outputs(self) -> &'a Row {
        &self.0[WIDTH / 4 + 1]
    }
}

/// A set of weights to evaluate with.
#[derive(Clone, Copy)]
pub struct Network<'a>(&'a [Row; REACH]);

impl<'a> Network<'a> {
    pub fn built_in() -> Self {
        static WEIGHTS: LazyLock<Weights> =
            LazyLock::new(|| Weights::load(include_bytes!("weights.bin")));
        WEIGHTS.network()
    }

    /// The score for the side to move, which may have to pass. A finished game is scored exactly.
    #[inline(always)]
    pub fn evaluate(self, kernel: impl Kernel, mut board: Board) -> i32 {
        let mut moves = kernel.moves(board);
        let mut replies = kernel.moves(board.passed());
        let mut sign = 1;
        if moves == 0 {
            std::hint::cold_path();
            if replies == 0 {
                return board.margin() * DISC;
            }
            board = board.passed();
            moves = replies;
            replies = 0;
            sign = -1;
        }
        let features = Features::new(kernel, board, moves, replies);
        let inputs = Inputs { rows: self.0, features };
        let heads = self.0[FEATURE_ROWS..].as_chunks().0;
        let output = kernel.infer(&inputs, Head(&heads[phase(board.empties())]));
        // Short of 64 discs, so that a certain wipe-out is preferred to a likely one.
        sign * (output >> OUTPUT_SHIFT).clamp(-63 * DISC, 63 * DISC)
    }
}

/// Weights in memory, each row in two cache lines.
pub struct Weights(Pages<u8>);

impl Weights {
    /// The length of a file of weights.
    pub fn file_size() -> usize {
        (SHARING.stored_rows + HEADS * HEAD_ROWS) * WIDTH
    }

    /// Reads a file of weights, and fills in the rows that are mirror images of stored ones.
    pub fn load(file: &[u8]) -> Self {
        assert_eq!(file.len(), Self::file_size(), "the weights are for another network");
        let (stored, heads) = file.as_chunks::<WIDTH>().0.split_at(SHARING.stored_rows);
        let mut bytes = Pages::zeroed(REACH * WIDTH);
        let rows = bytes.as_chunks_mut::<WIDTH>().0;
        let orders = Mirror::ALL.map(|mirror| mirror.sources(0));
        for (row, source) in rows.iter_mut().zip(&SHARING.sources) {
            let blocks = stored[usize::from(source.row)].as_chunks::<BLOCK>().0;
            let order = orders[source.mirror.index()];
            row.copy_from_slice(order.map(|block| blocks[usize::from(block)]).as_flattened());
        }
        rows[FEATURE_ROWS..][..heads.len()].copy_from_slice(heads);
        Self(bytes)
    }

    pub fn network(&self) -> Network<'_> {
        Network(self.0.as_chunks().0.first_chunk().expect("the bytes hold every row"))
    }
}
