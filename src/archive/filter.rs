//! Which games count, and exploring a list of games that has no index.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::explored::{LATEST, MoveTally};
use super::{Explored, Reached};
use crate::notation::{Record, searchable};
use crate::rules::{Color, Position};

#[derive(Clone, Debug, Default)]
pub struct GameFilter {
    /// The first and the last year. With either, games with no date are left out.
    pub from: Option<u16>,
    pub to: Option<u16>,
    /// A player's whole name or, if no name matches exactly, parts of one.
    pub player: Option<String>,
    /// The side that the player had. In a list with no player named, the side that its owner had.
    pub side: Option<Color>,
}

impl GameFilter {
    pub(super) fn years(&self) -> Option<RangeInclusive<u16>> {
        self.from.or(self.to).map(|_| self.from.unwrap_or(1).max(1)..=self.to.unwrap_or(u16::MAX))
    }

    /// Whether a game counts, given whether Black and White are the player.
    pub(super) fn takes(&self, is_player: [bool; 2]) -> bool {
        self.side.map_or(is_player[0] || is_player[1], |side| is_player[side as usize])
    }
}

/// Names, ready to be searched.
pub(super) struct Names(Vec<String>);

impl Names {
    pub fn new<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        Self(names.map(searchable).collect())
    }

    /// For each name, whether it is meant by what was typed.
    pub fn matching(&self, typed: &str) -> Vec<bool> {
        let typed = searchable(typed);
        let is_whole = self.0.contains(&typed);
        let words = typed.split(' ').collect::<Vec<_>>();
        let is_meant = |name: &String| match is_whole {
            true => *name == typed,
            false => words.iter().all(|word| name.contains(word)),
        };
        self.0.iter().map(|name| !name.is_empty() && is_meant(name)).collect()
    }
}

/// One of somebody's games, with the side that they had in it.
pub struct Listed {
    pub record: Record,
    pub side: Option<Color>,
}

/// `games` are the latest first.
pub fn explore_list(games: &[Listed], position: &Position, filter: &GameFilter) -> Explored {
    let names =
        games.iter().flat_map(|game| Color::BOTH.map(|side| game.record.names[side].as_deref()));
    let names: Vec<_> = names.flatten().collect::<BTreeSet<_>>().into_iter().collect();
    let chosen =
        filter.player.as_deref().map(|typed| Names::new(names.iter().copied()).matching(typed));
    let is_wanted = |Listed { record, side }: &Listed| {
        let is_player = |color| match (&chosen, record.names[color].as_deref()) {
            (Some(chosen), name) => {
                name.and_then(|it| names.binary_search(&it).ok()).is_some_and(|at| chosen[at])
            }
            (None, _) => filter.side.is_none() || *side == Some(color),
        };
        filter.takes(Color::BOTH.map(is_player))
            && filter
                .years()
                .is_none_or(|years| record.date.is_some_and(|it| years.contains(&it.year())))
    };
    let mut tally = MoveTally::new(position);
    let mut latest = Vec::new();
    let wanted = games.iter().enumerate().filter(|(_, game)| is_wanted(game));
    for reached in wanted.filter_map(|(number, game)| Reached::of(number, &game.record, position)) {
        tally.add_game(&reached);
        latest.extend((latest.len() < LATEST).then_some(reached));
    }
    tally.finish(latest, names.iter().copied().zip(chosen.unwrap_or_default()))
}
