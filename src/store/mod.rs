//! Games and players in SQLite or PostgreSQL: a file for each kind of row, and one way to commit.

mod accounts;
mod agenda;
mod batch;
mod blocks;
mod codes;
mod commit;
mod database;
mod devices;
mod dump;
mod error;
mod expiry;
mod game_row;
mod games;
mod heartbeat;
mod lessons;
mod mistakes;
mod notices;
mod open;
mod ownership;
mod performances;
mod players;
mod pool;
mod puzzles;
mod ratings;
mod records;
mod results;
mod reviews;
mod schema;
mod seeks;
mod sightings;
mod tables;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tournament_commit;
mod tournaments;
mod transfer;

pub use accounts::{Account, Credentials};
pub use agenda::Agenda;
pub use commit::{Commit, Effect};
pub use database::Database;
pub use devices::{Device, NewDevice};
pub use error::{OpenError, StoreError};
pub use games::{Listing, Summary};
pub use heartbeat::Beat;
pub use notices::Notice;
pub use open::{Format, Store};
pub use ownership::Touched;
pub use puzzles::{Attempt, Attempted};
pub use ratings::{RatedGame, Standing};
pub use reviews::{Reviewed, Takeaway};
pub use sightings::{Seen, Sighting};
pub use tournament_commit::{Committed, TournamentCommit};
