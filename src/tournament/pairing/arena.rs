//! Pairing whoever is free in an arena.

use super::matching::{Penalty, least_penalty};
use super::{colors, shuffled};
use crate::rules::ByColor;
use crate::time::{RunningTime, millis};
use crate::tournament::{Number, Pair, Tournament};

/// For each place in the standings between two opponents.
const RANK_GAP: Penalty = 10;
const LAST_OPPONENT: Penalty = 100_000;

/// For leaving out somebody who has waited this many milliseconds or more. It outweighs the other
/// penalties, so with an odd number a recent arrival is the one who waits.
const LONGEST_WAIT: i64 = 5000;
const WAITED_A_MILLISECOND: Penalty = 1000;

struct ArenaPlayer {
    number: Number,
    rank: usize,
    last_opponent: Option<Number>,
    colors: ByColor<Penalty>,
    waited: Penalty,
}

pub fn pair(tournament: &Tournament, free: &[Number], now: RunningTime) -> Vec<Pair> {
    let standings = tournament.standings();
    let player = |number| {
        let standing = standings.iter().find(|standing| standing.number == number)?;
        let waited = millis(now.since(tournament.entrant(number).free_since)).min(LONGEST_WAIT);
        Some(ArenaPlayer {
            number,
            rank: standing.rank,
            last_opponent: standing.card.lines.last().and_then(|line| line.opponent()),
            colors: colors::penalties(&standing.card),
            waited: waited as Penalty,
        })
    };
    let players: Vec<_> =
        shuffled(tournament, free.to_vec()).into_iter().filter_map(player).collect();
    let best_color = |a: &ArenaPlayer, b: &ArenaPlayer| {
        colors::cheaper(|color| a.colors[color] + b.colors[color.opponent()])
    };
    let matches = least_penalty(players.len(), |(first, second)| {
        let a = &players[first];
        let Some(b) = second.map(|second| &players[second]) else {
            return Some(a.waited * WAITED_A_MILLISECOND);
        };
        let just_met = a.last_opponent == Some(b.number) || b.last_opponent == Some(a.number);
        let again = if just_met { LAST_OPPONENT } else { 0 };
        Some(RANK_GAP * a.rank.abs_diff(b.rank) as Penalty + again + best_color(a, b).1)
    });
    let pair = |(first, second): (usize, Option<usize>)| {
        let a = &players[first];
        let b = &players[second?];
        Some(colors::seated(a.number, best_color(a, b).0, b.number))
    };
    matches.into_iter().flatten().filter_map(pair).collect()
}
