//! The trained evaluation: a small network over patterns of squares, in integers.
//!
//! The contents of each pattern select a row of [`WIDTH`] weights, and so do the empty squares
//! and each side's moves, by where they lie around each corner and by their number. The rows are
//! summed, clipped and squared, pass through a layer of [`HIDDEN`] units that belongs to the phase
//! of the game, and give a margin in discs.
//!
//! All rotations and reflections of a pattern share its weights: see [`symmetry`].

mod cache;
mod features;
mod network;
pub mod patterns;
pub mod symmetry;

pub use cache::Evaluator;
#[cfg(feature = "lab")]
pub use features::{COUNT_ROWS, Features, TURN_ROWS};
#[cfg(any(test, feature = "lab"))]
pub use network::Weights;
#[cfg(feature = "lab")]
pub use network::{HEADS, OUTPUT_SHIFT, phase};
pub use network::{HIDDEN, HIDDEN_SHIFT, Head, Inputs, Network, Row, WIDTH, activation};
