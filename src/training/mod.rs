//! Getting better: lessons, puzzles, one's own mistakes, and progress.

mod best_play;
mod drill;
pub mod lesson;
mod library;
mod mistake;
mod progress;
pub mod puzzle;
mod spacing;
mod standing;

pub use drill::Drill;
pub use library::{OwnResult, Saved, Selection, Sort};
pub use mistake::Mistake;
pub use progress::{FEWEST_GAMES, GAMES_A_POINT, Performance, PerformanceSummary, Phase, streak};
pub use standing::PuzzleRating;
