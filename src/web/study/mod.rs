//! Learning from a game or a position: analysis, the editor, reviews, and exports.

pub mod analysis;
pub mod editor;
pub mod export;
mod graph;
mod judgement;
mod panels;
mod report;
mod retry;
pub mod review;
mod reviewed_move;
mod strength;
mod subject;

pub use subject::{LibraryPosition, Subject};
