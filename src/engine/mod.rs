//! Chooses and values moves.

mod board;
mod classic;
mod facade;
mod perft;
mod stability;
#[cfg(test)]
mod testing;
mod value;

#[allow(unused_imports)]
pub use {
    facade::{Engine, THINK, ladder_score, random_opening},
    perft::perft,
    stability::stable_discs,
    value::{Analysis, Limits, MoveValue, Value},
};
