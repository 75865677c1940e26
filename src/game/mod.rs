//! One game as a pure state machine. It is handed the time and does no I/O.

mod action;
mod clock;
mod draft;
mod id;
mod offer;
mod outcome;
mod permissions;
mod play;
mod policy;
mod record;
mod seats;
mod setup;
mod state;
mod stored;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod timing;

pub use action::{Action, ActionKind};
pub use clock::{Clock, TimeControl};
pub use draft::Draft;
pub use id::GameId;
pub use offer::{Declined, Offer, OfferKind};
pub use outcome::{AbortCause, Outcome, Reason};
pub use permissions::{Permissions, Refusal};
pub use policy::{Policy, Source};
pub use seats::{Role, Seat};
pub use setup::{Opening, Opponent, Setup, Side, Terms};
pub use state::{Game, NewGame, Origin, Rev, Status};
