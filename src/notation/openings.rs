//! The customary names of openings.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::read_line;
use crate::rules::{Line, Position};

/// A line for each opening, indented under the opening that it continues: the further moves, then
/// the name.
const TREE: &str = include_str!("openings.txt");

/// Each named position with its name, those with the fewest discs first. An opening's *number* is
/// its place here.
pub static OPENINGS: LazyLock<Vec<(Position, &str)>> = LazyLock::new(|| {
    let mut all: Vec<_> = openings().map(|(line, name)| (*line.position(), name)).collect();
    all.sort_by_key(|(position, _)| Reverse(position.empties().len()));
    all
});

/// The named positions in every orientation, with their numbers, sorted for searching.
static NAMED: LazyLock<Vec<(Key, usize)>> = LazyLock::new(|| {
    let numbered = OPENINGS.iter().enumerate();
    let mut named: Vec<_> = numbered
        .flat_map(|(number, (position, _))| {
            (0..8).map(move |n| (key(&position.symmetry(n)), number))
        })
        .collect();
    named.sort_unstable();
    named
});

/// The most discs in any named position.
static MOST_DISCS: LazyLock<usize> = LazyLock::new(|| {
    NAMED.iter().map(|((a, b), _)| (a | b).count_ones() as usize).max().unwrap_or(0)
});

type Key = (u64, u64);

fn key(position: &Position) -> Key {
    position.bitboards()
}

/// Each opening with all its moves.
pub(super) fn openings() -> impl Iterator<Item = (Line, &'static str)> {
    let mut path = Vec::new();
    TREE.lines().map(move |row| {
        let entry = row.trim_start();
        let (moves, name) = entry.split_once(' ').expect("a row is moves and a name");
        path.truncate((row.len() - entry.len()) / 2);
        path.push(moves);
        (read_line(None, Some(&path.concat())).expect("the openings are legal"), name)
    })
}

/// The numbers of the openings among a game's positions, in any orientation.
pub fn openings_among(positions: impl Iterator<Item = Position>) -> impl Iterator<Item = usize> {
    let named = &*NAMED;
    positions
        .take_while(|position| 64 - position.empties().len() <= *MOST_DISCS)
        .filter_map(move |position| {
            named.binary_search_by_key(&key(&position), |(key, _)| *key).ok()
        })
        .map(move |at| named[at].1)
}

/// The name of the last named position that a line reached, in any orientation and by any order
/// of moves.
pub fn opening_name(line: &Line) -> Option<&'static str> {
    let positions = std::iter::once(*line.start()).chain(line.plies().map(|ply| ply.after));
    openings_among(positions).last().map(|number| OPENINGS[number].1)
}
