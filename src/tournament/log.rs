//! A public log of what organisers have done. It holds no names, so "Forget me" can leave it alone.

use serde::{Deserialize, Serialize};

use super::{Number, Score, Tournament, limits};
use crate::time::WallTime;

/// Rounds and boards are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LoggedChange {
    Added { players: usize },
    Withdrew(Number),
    Readmitted(Number),
    Renamed(Number),
    Removed(Number),
    GavePlaceBack(Number),
    Entries { open: bool },
    Listing { listed: bool },
    Started { round: usize, by_hand: bool },
    Undid { round: usize },
    Scored { round: usize, board: usize, before: Option<Score>, after: Score },
    Ended,
    OrganiserJoined,
    OrganisersRemoved,
}

impl Tournament {
    /// The oldest first.
    pub fn changes(&self) -> &[(WallTime, LoggedChange)] {
        &self.changes
    }

    pub(super) fn log(&mut self, change: LoggedChange) {
        if self.changes.len() == limits::CHANGES {
            self.changes.remove(0);
            self.dropped_changes += 1;
        }
        self.changes.push((self.updated, change));
    }
}
