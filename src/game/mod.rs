//! One game as a pure state machine. It is handed the time and does no I/O.

mod action;
mod clock;
mod id;
mod name;
mod offer;
mod outcome;
mod play;
mod seats;
mod setup;
mod state;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use action::{Action, Receipt, Refusal};
pub use clock::{Clock, Millis, Moment, TimeControl};
pub use id::{GameId, PlayerId};
pub use name::{NameError, PlayerName};
pub use offer::{Offer, OfferKind};
pub use outcome::{Outcome, Reason, Tally};
pub use seats::{Role, Seat};
pub use setup::{Opening, Opponent, Setup, Side};
pub use state::{Game, Origin, Rev, Status};
