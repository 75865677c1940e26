//! Finding a position's games in an index.

use std::collections::VecDeque;
use std::io;
use std::ops::Range;

use super::explored::{LATEST, MoveTally};
use super::layout::{FEWEST_DISCS, IndexEntry, LAST_MOVE, discs, hash};
use super::openings::OpeningSet;
use super::{Archive, Explored, GameFilter, Reached};
use crate::rules::{Line, Position};

impl Archive {
    /// The games that reached the end of a line. After [`LAST_MOVE`], they are those that also had
    /// the line's position at that move.
    pub fn explore(&self, line: &Line, filter: &GameFilter) -> io::Result<Explored> {
        let position = line.position();
        let beyond = discs(position).saturating_sub(FEWEST_DISCS + LAST_MOVE);
        let indexed = *line.prefix(line.moves().len().saturating_sub(beyond)).position();
        let chosen = filter.player.as_deref().map(|name| self.names.matching(name));
        let is_wanted = |game: u32| {
            chosen.as_ref().is_none_or(|chosen| {
                let is_chosen = |name: u32| chosen.get(name as usize) == Some(&true);
                self.players
                    .get(game as usize)
                    .is_some_and(|players| filter.takes(players.map(is_chosen)))
            })
        };
        let mut tally = MoveTally::new(position);
        let mut games = VecDeque::new();
        let ahead = OpeningSet::beyond(position);
        self.each_entry(self.entries_of(&indexed, filter)?, |entry| {
            if is_wanted(entry.game()) {
                if beyond == 0 {
                    let reached = self.openings.get(entry.game() as usize);
                    let opening = reached.and_then(|reached| reached.first_among(ahead));
                    tally.add(Some(entry.square()), entry.outcome(), opening);
                    if games.len() == LATEST {
                        games.pop_front();
                    }
                }
                games.push_back(entry.game());
            }
        })?;
        let mut latest = Vec::new();
        for &game in games.iter().rev() {
            let Some(reached) = Reached::of(game as usize, &self.record(game)?, position) else {
                continue;
            };
            if beyond > 0 {
                tally.add_game(&reached);
            }
            latest.extend((latest.len() < LATEST).then_some(reached));
        }
        let names = self.contents.names.iter().map(String::as_str);
        Ok(tally.finish(latest, names.zip(chosen.unwrap_or_default())))
    }

    /// The entries of a position's games in the filter's years.
    pub(super) fn entries_of(
        &self,
        position: &Position,
        filter: &GameFilter,
    ) -> io::Result<Range<u64>> {
        let tables = &self.contents.tables;
        let table = discs(position).checked_sub(FEWEST_DISCS).and_then(|at| tables.get(at..at + 2));
        let Some(&[start, end]) = table else { return Ok(0..0) };
        let mut key = hash(&position.canonical().0);
        loop {
            let first = self.first_from(IndexEntry::first_of(key, 0), start..end)?;
            let run = first..self.first_from(IndexEntry::first_of(key + 1, 0), first..end)?;
            if run.is_empty() {
                return Ok(run);
            }
            if Reached::of(0, &self.record(self.entry(first)?.game())?, position).is_some() {
                let Some(years) = filter.years() else { return Ok(run) };
                let from = |year| {
                    self.first_from(
                        IndexEntry::first_of(key, self.first_game_from(year)),
                        run.clone(),
                    )
                };
                return Ok(from(*years.start())?..from(years.end().saturating_add(1))?);
            }
            key += 1;
        }
    }

    /// The number of the first game of that year or a later one.
    fn first_game_from(&self, year: u16) -> u32 {
        let found = self.contents.years.iter().find(|(it, _)| *it >= year);
        found.map_or(self.games(), |(_, game)| *game)
    }

    /// The first entry of a sorted range that is not below `least`, or else the range's end.
    fn first_from(&self, least: IndexEntry, mut range: Range<u64>) -> io::Result<u64> {
        while !range.is_empty() {
            let middle = range.start.midpoint(range.end);
            range = if self.entry(middle)? < least {
                middle + 1..range.end
            } else {
                range.start..middle
            };
        }
        Ok(range.start)
    }
}
