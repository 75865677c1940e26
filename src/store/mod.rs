//! Games and players in SQLite or PostgreSQL, through one set of queries.

mod cluster;
mod error;
mod format;
mod games;
mod heartbeat;
mod open;
mod players;
mod schema;
mod sightings;
#[cfg(test)]
mod tests;
mod transfer;
mod upkeep;
mod writer;

pub use cluster::{Notice, Notices};
pub use error::{OpenError, StoreError};
pub use games::Listing;
pub use open::{Database, Store};
pub use players::Profile;
pub use writer::Change;
