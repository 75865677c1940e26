//! The numbered grid, in which games are printed: each square holds the number of its move.

mod read;
mod rows;
mod write;

pub(super) use read::{find, read};
pub(super) use write::write;
