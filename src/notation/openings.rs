//! The customary names of openings.

use std::sync::LazyLock;

use super::read_line;
use crate::rules::{Line, Position};

/// A line for each opening, indented under the opening that it continues: the further moves, then
/// the name.
const TREE: &str = include_str!("openings.txt");

/// The named positions in every orientation, sorted for searching.
static NAMED: LazyLock<Vec<(Key, &str)>> = LazyLock::new(|| {
    let mut named: Vec<_> = openings()
        .flat_map(|(line, name)| (0..8).map(move |n| (key(&line.position().symmetry(n)), name)))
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

/// The name of the last named position that a line reached, in any orientation and by any order
/// of moves.
pub fn opening_name(line: &Line) -> Option<&'static str> {
    let named = &*NAMED;
    std::iter::once(*line.start())
        .chain(line.plies().map(|ply| ply.after))
        .take_while(|position| 64 - position.empties().len() <= *MOST_DISCS)
        .filter_map(|position| named.binary_search_by_key(&key(&position), |(key, _)| *key).ok())
        .last()
        .map(|at| named[at].1)
}

/// Each position on the way to a named one, in its canonical form, with the moves that are still to
/// come and the name. They are sorted for searching.
static ON_THE_WAY: LazyLock<Vec<(Key, usize, &str)>> = LazyLock::new(|| {
    let mut found = Vec::new();
    for (line, name) in openings() {
        let left = (0..line.moves().len()).rev();
        found.extend(
            line.plies().zip(left).map(|(ply, left)| (key(&ply.after.canonical().0), left, name)),
        );
    }
    found.sort_unstable();
    found
});

/// The name of a position or, if it has none, the nearest names that it leads to.
pub fn openings_ahead(position: &Position) -> Vec<&'static str> {
    let (all, wanted) = (&*ON_THE_WAY, key(&position.canonical().0));
    let found = &all[all.partition_point(|(key, ..)| *key < wanted)..];
    let nearest = found.iter().take_while(|(key, left, _)| *key == wanted && *left == found[0].1);
    nearest.map(|(.., name)| *name).collect()
}
