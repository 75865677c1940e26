//! What was played from a position: in an index of other people's games, or in a list of one's own.

mod build;
mod explored;
mod filter;
mod index;
mod layout;
mod lookup;
mod openings;
#[cfg(test)]
mod tests;

pub use build::Builder;
pub use explored::{Explored, Reached, Results, representative};
pub use filter::{GameFilter, Listed, explore_list};
pub use index::{Archive, ArchiveError};
pub use layout::LAST_MOVE;
