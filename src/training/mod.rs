//! Getting better: lessons, puzzles, one's own mistakes, and progress.

mod best_play;
pub mod lesson;
mod mistake;
mod progress;
pub mod puzzle;
mod standing;

pub use mistake::Mistake;
pub use progress::{FEWEST_GAMES, GAMES_A_POINT, Performance, Phase, Progress, streak};
pub use standing::Standing;
