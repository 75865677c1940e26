//! Weighing opening positions by how often people reach them.

use std::collections::BTreeMap;

use super::games::Game;
use crate::engine::board::Board;
use crate::engine::human::familiar::{FEWEST_EMPTIES, Record, key};
use crate::engine::human::math::ln;

/// A position that no more games reach is left out. Just above this a weight is near zero, so
/// that no single game shows in the weights that it is then trained with.
const RARE: u32 = 10;

/// The records of the familiar positions, in order.
pub fn weigh(games: &[Game]) -> Vec<Record> {
    let mut counts = BTreeMap::new();
    for game in games {
        let boards = game.line.plies().map(|ply| Board::from(&ply.after));
        for board in boards.take_while(|board| board.empties() >= FEWEST_EMPTIES) {
            *counts.entry(key(board)).or_insert(0) += 1;
        }
    }
    let record = |([a, b, c, d], count): ([u8; 4], u32)| {
        let doublings = ln(f64::from(count) / f64::from(RARE)) / ln(2.0);
        [a, b, c, d, (16.0 * doublings).round() as u8]
    };
    counts.into_iter().filter(|&(_, count)| count > RARE).map(record).collect()
}
