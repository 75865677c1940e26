//! Counting a short endgame, as a player does: their own discs after each move.

use std::fmt;

use super::Variation;
use super::variation::USUAL_MOVES;
use crate::rules::Position;

/// The mover's discs after each move of a line that ends the game. It is written `34→28→31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunningCount {
    discs: [u8; USUAL_MOVES],
    length: u8,
}

impl RunningCount {
    /// None if the line is too long to follow in a sentence, or does not fill the board: empty
    /// squares would make the score differ from the last count.
    pub(super) fn along(line: Variation, before: &Position) -> Option<Self> {
        let line = line.played_from(before);
        let length = line.moves().len();
        if length > USUAL_MOVES || !line.position().empties().is_empty() {
            return None;
        }
        let mut discs = [0; USUAL_MOVES];
        for (count, ply) in discs.iter_mut().zip(line.plies()) {
            *count = ply.after.counts()[before.turn()];
        }
        Some(Self { discs, length: length as u8 })
    }
}

impl fmt::Display for RunningCount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let counts: Vec<_> = self.discs[..self.length.into()].iter().map(u8::to_string).collect();
        f.write_str(&counts.join("→"))
    }
}
