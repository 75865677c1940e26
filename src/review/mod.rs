//! Turns engine values into a judged game.

mod chance;
mod coach;
mod conclusion;
mod cost;
mod english;
mod grade;
mod judged;
mod merit;
mod part;
mod people;
mod reason;
mod remark;
mod report;
mod retry;
mod reviewer;
mod running_count;
mod sequel;
pub mod shape;
mod stored;
mod summary;
#[cfg(test)]
mod tests;
mod variation;

#[cfg(feature = "lab")]
pub use chance::ChanceCurve;
pub use chance::winning_chance;
pub use coach::find_note;
#[cfg(test)]
pub use conclusion::Conclusion;
pub use cost::swing;
pub use english::{SIDES, english};
pub use grade::{ChangedResult, Grade, rounded_loss};
pub use judged::Judged;
pub use merit::Merit;
pub use part::ReviewPart;
pub use people::{Choices, Ratings};
pub use reason::{Branch, Reason, ReasonKind, Scene};
pub use remark::{Detail, Remark};
pub use report::{Discs, Report};
pub use retry::{RetryVerdict, judge};
pub use reviewer::Reviewer;
pub use running_count::RunningCount;
pub use summary::Review;
pub use variation::Variation;

/// Goes up whenever a game's review changes, so that stored ones can be told from current ones.
pub const VERSION: u32 = 6;

/// Each part of a review and each verdict searches with a table of its own, of this size, so that it
/// neither depends on live games' searches nor evicts them.
const TABLE_MEGABYTES: usize = 2;
