//! A review, an analysis and the explorer are three panels beside one board.

use crate::web::address::Href;

/// The address of each, with the same position on the board.
pub struct Panels {
    /// None if there is no move to review.
    pub review: Option<Href>,
    pub analysis: Href,
    pub explorer: Href,
}
