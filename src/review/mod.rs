//! Turns engine values into a judged game.

mod judged;
mod part;
mod reason;
mod report;
mod retry;
mod reviewer;
mod summary;
#[cfg(test)]
mod tests;
mod variation;

pub use judged::{Grade, Judged};
pub use part::Part;
pub use reason::Reason;
pub use report::{Discs, Report};
pub use retry::{Verdict, judge};
pub use reviewer::Reviewer;
pub use summary::Review;
pub use variation::Variation;

/// Goes up whenever a game's review changes, so that stored ones can be told from current ones.
pub const VERSION: u32 = 2;

/// Each part of a review and each verdict searches with a table of its own, of this size, so that it
/// neither depends on live games' searches nor evicts them.
const TABLE_MEGABYTES: usize = 2;
