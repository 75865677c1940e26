//! How the levels measure against each other.

use crate::level::Level;

/// The percentage of the points that a level took from the one below, if that has been measured.
pub fn ladder_score(_level: Level) -> Option<u8> {
    None
}
