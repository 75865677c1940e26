//! How the levels measure against each other.

use crate::level::Level;

/// The percentage of the points that a level took from the one below in `lab match`, over 200
/// games (40 for `grandmaster`). None for the lowest.
pub fn ladder_score(level: Level) -> Option<u8> {
    match level {
        Level::Easy => None,
        Level::Medium => Some(81),
        Level::Steady => Some(88),
        Level::Tricky => Some(82),
        Level::Sharp => Some(86),
        Level::Hard => Some(81),
        Level::Expert => Some(65),
        Level::Master => Some(79),
        Level::Champion => Some(88),
        Level::Grandmaster => Some(100),
    }
}
