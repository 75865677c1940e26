//! Chooses and values moves. [`Engine`] is the way in; the public modules serve the lab.

pub mod board;
mod classic;
pub mod draft;
mod endgame;
pub mod eval;
mod facade;
pub mod kernel;
mod ladder;
pub mod memory;
mod openings;
mod perft;
pub mod search;
mod stability;
pub mod table;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod value;

#[cfg(feature = "lab")]
pub use openings::even_openings;
#[allow(unused_imports)]
pub use {
    facade::{Engine, Solution, THINK},
    ladder::ladder_score,
    openings::random_opening,
    perft::perft,
    stability::stable_discs,
    value::{Analysis, Limits, MoveValue, Value},
};
