//! Games in memory: one action at a time, stored before anyone sees it.

mod actions;
mod error;
mod hub;
mod identity;
mod lobby;
mod presence;
mod replies;
mod slot;
mod study;
mod sweeper;
mod time;

pub use error::LiveError;
pub use hub::{Live, Settings};
pub use presence::{Attendance, Presence, Seen, Watcher};
pub use slot::Slot;
pub use study::Progress;
