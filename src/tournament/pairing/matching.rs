//! The pairing with the least penalty in all.

use integer_blossom::min_weight_perfect_matching;

pub type Penalty = i32;

/// More than the penalties of any pairing together.
const FORBIDDEN: i64 = 1 << 44;

/// Two players by their indices, or one and the bye.
pub type Match = (usize, Option<usize>);

/// Pairs `players` players, with a bye if they are odd. `penalty` gives none for what is forbidden,
/// and the answer is none if that leaves no way.
pub fn least_penalty(
    players: usize,
    penalty: impl Fn(Match) -> Option<Penalty>,
) -> Option<Vec<Match>> {
    let vertices = players.next_multiple_of(2);
    let as_match = |first, second| (first, Some(second).filter(|&it| it < players));
    let mut costs = vec![0; vertices * vertices];
    for first in 0..vertices {
        for second in first + 1..vertices {
            costs[first * vertices + second] =
                penalty(as_match(first, second)).map_or(FORBIDDEN, i64::from);
        }
    }
    let mates = min_weight_perfect_matching(&costs, vertices);
    let pairs = mates.into_iter().enumerate().filter(|(vertex, mate)| vertex < mate);
    let allowed = |(first, second)| {
        (costs[first * vertices + second] < FORBIDDEN).then(|| as_match(first, second))
    };
    pairs.map(allowed).collect()
}
