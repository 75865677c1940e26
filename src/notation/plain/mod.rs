//! Transcripts and boards as people type them.

mod board;
mod fields;
mod message;
mod runs;
mod turn;
mod words;

pub(super) use board::{position, side};
pub(super) use fields::play_strictly;
pub use fields::read_line;
pub(super) use message::read;
pub(super) use words::is_moves;
