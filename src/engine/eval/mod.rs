//! The trained evaluation: a small network over patterns of squares, in integers.
//!
//! The contents of each pattern select a row of [`WIDTH`] weights, and so do the empty squares
//! and each side's moves, by where they lie around each corner and by their number. The rows are
//! summed and clipped, pass through a layer of [`HIDDEN`] units that belongs to the phase of the
//! game, and give a margin in discs.
//!
//! The four rotations of a pattern share its rows. Each quarter turn of the board moves a row's
//! weights on by a quarter of its width, so that the sum still tells where things are.

mod cache;
mod network;
pub mod patterns;

pub use cache::Evaluator;
#[cfg(any(target_arch = "x86_64", feature = "lab"))]
pub use network::MOST_ROWS;
#[cfg(any(test, feature = "lab"))]
pub use network::Weights;
#[cfg(feature = "lab")]
pub use network::{FEATURE_ROWS, Features, HEADS, OUTPUT_SHIFT, phase};
pub use network::{HIDDEN, HIDDEN_SHIFT, Head, Inputs, Network, Row, WIDTH};
