//! Turns engine values into a judged game.

mod judged;
mod part;
mod reason;
mod retry;
mod reviewer;
mod summary;
#[cfg(test)]
mod tests;

pub use judged::{Grade, Judged};
pub use part::Part;
pub use reason::Reason;
pub use retry::{Verdict, judge};
pub use reviewer::Reviewer;
pub use summary::Review;

/// Each review and each verdict searches with a table of its own, of this size, so that it
/// neither depends on live games' searches nor evicts them.
const TABLE_MEGABYTES: usize = 8;
