//! Chooses and values moves. [`Engine`] is the way in; the public modules serve the lab.

pub mod board;
mod classic;
pub mod draft;
pub mod endgame;
pub mod eval;
mod facade;
pub mod kernel;
pub mod memory;
mod openings;
mod perft;
mod progress;
pub mod search;
mod stability;
#[cfg(any(test, feature = "lab"))]
pub mod styles;
pub mod table;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod value;

pub use facade::{Engine, Solution, THINK};
#[cfg(feature = "lab")]
pub use openings::even_openings;
pub use openings::random_opening;
pub use perft::perft;
pub use progress::{Progress, Stage};
pub use stability::stable_discs;
pub use value::{Analysis, Limits, MoveValue, Value};
