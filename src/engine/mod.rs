//! Chooses and values moves, and solves endgames. [`Engine`] is the way in.
//!
//! The best move, and the value of every move. A search ends early if `stop` is set:
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use outflank::engine::{Engine, Limits};
//! use outflank::rules::Position;
//!
//! let engine = Engine::new(16);
//! let position = Position::START.play("f5".parse()?)?;
//! let limits = Limits::new(8, 16);
//! let stop = AtomicBool::new(false);
//!
//! let best = engine.best(&position, limits, &stop).expect("White has a move").moves[0];
//! assert!(position.legal().contains(best.square));
//!
//! let every = engine.analyse(&position, limits, &stop).expect("White has a move").moves;
//! assert_eq!(every.len(), 3);
//! assert_eq!(every[2].square.name(), "f4");
//! assert!(every[2].value.discs() < best.value.discs());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An endgame, under perfect play:
//!
//! ```
//! use outflank::engine::Engine;
//!
//! let board = "OOOOOOO-XOXOOOOOXXOXOXXOXXXOXOXOXXOXOOOOXXXOOOOOXXOXXXX-XOXXXX-- X";
//! let solution = Engine::new(16).solve(&board.parse()?);
//! assert_eq!(solution.square, Some("h7".parse()?));
//! assert!(solution.margin > 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod board;
mod classic;
pub(crate) mod draft;
pub(crate) mod endgame;
pub(crate) mod eval;
mod facade;
pub(crate) mod human;
pub(crate) mod kernel;
pub(crate) mod memory;
mod openings;
mod perft;
mod progress;
pub(crate) mod search;
mod stability;
#[cfg(any(test, feature = "lab"))]
pub(crate) mod styles;
pub(crate) mod table;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
pub(crate) mod value;

pub(crate) use facade::THINK;
pub use facade::{Engine, Solution};
#[cfg(feature = "lab")]
pub(crate) use openings::even_openings;
pub(crate) use openings::random_opening;
pub(crate) use perft::perft;
pub(crate) use progress::{Progress, Stage};
pub(crate) use stability::stable_discs;
pub use value::{Analysis, Limits, MoveValue, Value};
