//! Who a cookie is, and what hangs on that: a name, records, games and other devices.

mod directory;
mod secret;

pub use crate::store::{Listing, Profile};
pub use directory::Players;
pub use secret::{Code, Token};
