//! Outflank is a Reversi server in one binary. The library offers its [`rules`], and [`run`],
//! which is the `outflank` program itself.
//!
//! ```
//! use outflank::rules::{Color, Line};
//!
//! let mut line = Line::default();
//! for square in ["f5", "d6"] {
//!     line.play(square.parse()?)?;
//! }
//! assert_eq!(line.turn(), Some(Color::Black));
//! assert_eq!(line.position().legal().len(), 5);
//! assert_eq!(line.transcript(), "f5d6");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod rules;

mod archive;
mod cli;
mod engine;
mod game;
mod gtp;
#[cfg(feature = "lab")]
mod lab;
mod level;
mod notation;
mod player;
mod rating;
mod review;
mod runtime;
mod seek;
mod services;
mod store;
mod time;
mod tournament;
mod training;
mod web;

pub use cli::run;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub use lab::run as run_lab;
