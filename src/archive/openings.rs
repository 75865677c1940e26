//! Which named openings each game of an index went through.

use std::io;

use super::layout::discs;
use super::{Archive, GameFilter};
use crate::notation::OPENINGS;
use crate::rules::Position;

/// Openings, with a bit for each one's number.
#[derive(Clone, Copy, Default)]
pub(super) struct OpeningSet(u128);

impl OpeningSet {
    /// Those with more discs than a position has.
    pub fn beyond(position: &Position) -> Self {
        let passed = OPENINGS.partition_point(|(named, _)| discs(named) <= discs(position));
        Self(u128::MAX << passed)
    }

    /// The number of the earliest opening that is in both sets.
    pub fn first_among(self, others: Self) -> Option<usize> {
        let both = self.0 & others.0;
        (both != 0).then(|| both.trailing_zeros() as usize)
    }
}

impl Archive {
    /// A set for each game. They are not in the file, so that an index outlives a change of names.
    pub(super) fn find_openings(&self) -> io::Result<Vec<OpeningSet>> {
        assert!(OPENINGS.len() < u128::BITS as usize, "a set has a bit for each opening");
        let mut sets = vec![OpeningSet::default(); self.players.len()];
        for (number, (position, _)) in OPENINGS.iter().enumerate() {
            self.each_entry(self.entries_of(position, &GameFilter::default())?, |entry| {
                if let Some(set) = sets.get_mut(entry.game() as usize) {
                    set.0 |= 1 << number;
                }
            })?;
        }
        Ok(sets)
    }
}
