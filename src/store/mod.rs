//! Games and players in SQLite or PostgreSQL: a file for each kind of row, and one way to commit.

mod batch;
mod codes;
mod commit;
mod database;
mod drills;
mod error;
mod expiry;
mod game_row;
mod games;
mod heartbeat;
mod lessons;
mod library;
mod library_reviews;
mod line_columns;
mod mistakes;
mod notices;
mod open;
mod ownership;
mod performances;
mod players;
mod pool;
mod puzzles;
mod records;
mod reviews;
mod schema;
mod sightings;
mod tables;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod transfer;

pub use commit::{Commit, Effect};
pub use database::Database;
pub use error::{OpenError, StoreError};
pub use games::{Listing, Summary};
pub use heartbeat::Beat;
pub use library::Saving;
pub use notices::Notice;
pub use open::{Format, Store};
pub use ownership::Touched;
pub use puzzles::{Attempt, Attempted};
pub use reviews::{Reviewed, Takeaway};
pub use sightings::{Seen, Sighting};
