//! A model of how people play: the chance of each legal move for a player of a given rating.
//!
//! A small network scores each move from shallow engine values and from what a person sees on the
//! board. [`Choice`] turns the scores into chances, [`choose`] draws a move from them, and
//! [`Estimate`] finds the rating that best explains a side's moves.
//!
//! Nothing here depends on the kernel, the machine, the time or earlier calls.

mod beginner;
mod candidate;
mod choice;
mod estimate;
pub mod familiar;
pub mod habit;
pub mod inputs;
pub mod math;
pub mod network;
mod opponent;
pub mod patterns;
pub mod situation;
#[cfg(test)]
mod tests;
pub mod values;

pub use choice::Choice;
pub use estimate::{Estimate, Evidence};
pub use opponent::choose;
