//! Plays a grid's squares in the order of their numbers.

use super::rows::{Cell, next_block};
use crate::notation::error::Cause;
use crate::notation::labels::Labels;
use crate::notation::replay::{Replay, Sink};
use crate::notation::{BadGame, Record, plain};
use crate::rules::{Color, Position, Square};

/// Where the first grid starts, or the labelled lines that head it.
pub(in crate::notation) fn find(text: &str) -> Option<usize> {
    let start = next_block(text, 0)?.start;
    Some(if Labels::of(&text[..start]).is_empty() { start } else { 0 })
}

/// Labelled lines belong to the grid below them if the first grid has any, and else to the one above.
pub(in crate::notation) fn read(text: &str, sink: Sink) {
    let mut next = next_block(text, 0);
    let mut above = 0;
    let are_headed = next.as_ref().is_some_and(|it| !Labels::of(&text[..it.start]).is_empty());
    while let Some(block) = next {
        next = next_block(text, block.end);
        let below = next.as_ref().map_or(text.len(), |next| next.start);
        let caption = if are_headed { above..block.start } else { block.end..below };
        above = block.end;
        let labels = Labels::of(&text[caption]);
        sink(block.cells.map_err(BadGame::from).and_then(|cells| game(&cells, &labels)));
    }
}

/// A grid does not show who began, so unless a label says, it is whoever makes the moves legal.
fn game(cells: &[Cell], labels: &Labels) -> Result<Record, BadGame> {
    let play = |first| replay(cells, first).finish(|record| labels.describe(record));
    match labels.get("first move").and_then(plain::side) {
        Some(first) => play(first),
        None => play(Color::Black).or_else(|fault| play(Color::White).map_err(|_| fault)),
    }
}

fn replay(cells: &[Cell], first: Color) -> Replay {
    let has_start = cells.iter().any(|cell| matches!(cell, Cell::Disc(_)));
    let has_moves = cells.iter().any(|cell| matches!(cell, Cell::Move(_)));
    let disc = |square: Square| match cells[square.index()] {
        Cell::Disc(color) => Some(color),
        Cell::Centre => Position::START.disc(square),
        Cell::Empty if has_moves && !has_start => Position::START.disc(square),
        Cell::Empty | Cell::Move(_) => None,
    };
    let mut replay = Replay::new(Position::from_fn(first, disc));
    let numbered = Square::all().filter_map(|square| match cells[square.index()] {
        Cell::Move(number) => Some((number, square)),
        _ => None,
    });
    let mut moves: Vec<_> = numbered.collect();
    moves.sort_unstable();
    // In a diagram of an endgame, the numbering may continue from the discs already placed.
    let discs = cells.iter().filter(|cell| matches!(cell, Cell::Disc(_))).count() as u8;
    let goes_on = discs > 4 && moves.first().is_some_and(|&(number, _)| number == discs - 3);
    for (index, &(number, square)) in moves.iter().enumerate() {
        let due = index as u8 + if goes_on { discs - 3 } else { 1 };
        if number > due {
            replay.fail(Cause::MissingNumber(due));
        } else if moves.get(index + 1).is_some_and(|(next, _)| *next == number) {
            replay.fail(Cause::RepeatedNumber(number));
        }
        replay.play(square, None);
    }
    replay
}
