//! Reads and writes game records, and names openings.

mod anti;
mod date;
mod encoding;
mod error;
mod format;
mod grid;
mod json;
mod labels;
mod link;
mod openings;
mod pgn;
mod plain;
mod read;
mod record;
mod replay;
mod sensei;
mod spelling;
#[cfg(test)]
mod tests;
mod tree;
mod variations;
mod wthor;
mod zebra;

pub use date::Date;
pub use encoding::decode;
#[cfg(test)]
pub use error::Flaw;
pub use error::{BadGame, Cause, ReadError};
pub use format::{Format, write};
pub use openings::{OPENINGS, opening_name, openings_among};
pub use plain::read_line;
pub use read::{read_each, read_each_with};
pub use record::{Ending, Record, clean_name, searchable};
pub use variations::{BadVariations, Branch, Variations, shared_moves};
pub use wthor::WthorNames;
