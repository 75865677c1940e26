//! Reads and writes game records, and names openings.

mod date;
mod error;
mod format;
mod openings;
mod pgn;
mod plain;
mod read;
mod record;
mod replay;
#[cfg(test)]
mod tests;
mod tree;

pub use date::Date;
#[cfg(test)]
pub use error::Flaw;
pub use error::{BadGame, Cause, ReadError};
pub use format::{Format, write};
pub use openings::opening_name;
pub use plain::read_line;
pub use read::read_each;
pub use record::{Ending, Record, clean_name};
