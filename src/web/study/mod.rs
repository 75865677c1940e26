//! Learning from a game or a position: analysis, the editor, reviews, and exports.

pub mod analysis;
pub mod editor;
pub mod export;
mod graph;
mod judgement;
mod moment;
mod report;
mod retry;
pub mod review;
mod subject;

pub use subject::{Place, Subject};
