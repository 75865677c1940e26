//! Event streams, and the waits that stand in for them without the script. Every `state` event is
//! the whole state, so a client that reconnects is right.

mod agenda;
mod event;
mod feed;
mod open;
pub mod patch;
pub mod shared;

pub use event::Event;
pub use feed::{ClockUpdate, Feed, HEARTBEAT, RETRY};
pub use open::Streams;
