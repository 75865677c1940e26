//! Weighing opening positions by how often people have lately reached them.

use std::collections::HashMap;

use super::games::Game;
use crate::engine::board::Board;
use crate::engine::human::familiar::{FEWEST_EMPTIES, Record, key};
use crate::engine::human::math::{exp, ln};

/// A position that fewer games reach is left out.
const FEWEST_GAMES: u32 = 5;
/// Openings go out of fashion: a game counts half as much after this many years.
const HALF_LIFE: f64 = 6.0;

#[derive(Default)]
struct Visits {
    games: u32,
    /// The same, with older games counting less.
    recent: f64,
}

/// The records of the positions that were familiar when a year began, in order.
pub fn weigh(games: &[Game], year: u16) -> Vec<Record> {
    let mut visits = HashMap::<_, Visits>::new();
    for game in games.iter().filter(|game| game.year < year) {
        let share = exp(-ln(2.0) * f64::from(year - game.year) / HALF_LIFE);
        let boards = game.line.plies().map(|ply| Board::from(&ply.after));
        for board in boards.take_while(|board| board.empties() >= FEWEST_EMPTIES) {
            let visits = visits.entry(key(board)).or_default();
            visits.games += 1;
            visits.recent += share;
        }
    }
    let record = |([a, b, c, d], visits): ([u8; 4], Visits)| {
        let doublings = ln(1.0 + visits.recent) / ln(2.0);
        [a, b, c, d, (16.0 * doublings).round() as u8]
    };
    let common = visits.into_iter().filter(|(_, visits)| visits.games >= FEWEST_GAMES);
    let mut records: Vec<_> = common.map(record).collect();
    records.sort_unstable();
    records
}
