//! The library: the games that a player has saved. Saving is in `import`.

pub mod export;
pub mod game;
pub mod list;
mod query;

pub use query::SavedQuery;
