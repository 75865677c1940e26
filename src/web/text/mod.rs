//! Everything that a player reads, from the Fluent catalogues in `locales`.

mod catalogue;
mod html;
mod message;
mod phrases;
#[cfg(test)]
mod tests;

pub use catalogue::Words;
pub use html::Html;
pub use message::{Argument, Decimal, Message};

pub use crate::language::Language;
