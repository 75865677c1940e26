//! The rules of Reversi: squares, colours, positions, and a line of play with its passes.

pub(crate) mod bits;
mod color;
mod line;
mod position;
mod square;
mod squares;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub use color::{ByColor, Color};
pub use line::{Line, Ply};
pub use position::{IllegalMove, ParseBoardError, Position};
pub use square::{ParseSquareError, Square};
pub use squares::Squares;
