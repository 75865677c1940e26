//! The pairing with the least penalty in all.

use mwmatching::{Matching, SENTINEL};

/// One must stay under 2²⁷, or the library's sums could overflow.
pub type Penalty = i32;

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
    let all = (0..vertices).flat_map(|first| (first + 1..vertices).map(move |it| (first, it)));
    let mut edges: Vec<_> =
        all.filter_map(|(a, b)| Some((a, b, penalty(as_match(a, b))?))).collect();
    let ceiling = edges.iter().map(|&(.., penalty)| penalty).max().unwrap_or(0) + 1;
    edges.iter_mut().for_each(|(.., weight)| *weight = ceiling - *weight);
    let mates = Matching::new(edges).max_cardinality().solve();
    let is_perfect = mates.len() == vertices && !mates.contains(&SENTINEL);
    let pairs = mates.into_iter().enumerate().filter(|(vertex, mate)| vertex < mate);
    is_perfect.then(|| pairs.map(|(first, second)| as_match(first, second)).collect())
}
