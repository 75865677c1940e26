//! The numbers in a lesson's sentences, counted on its board.

use std::collections::BTreeSet;

use crate::review::shape;
use crate::rules::{Line, Ply, Position, Square, Squares};

/// Each number under the name of its argument in `lessons.ftl`.
pub type Figures = Vec<(&'static str, usize)>;

/// `line` starts with the learner's move. "Own" is the learner's side, and a reply is a move of the
/// other side.
pub(super) fn count(line: &Line, marks: Squares) -> Figures {
    let plies: Vec<Ply> = line.plies().collect();
    let first = &plies[0];
    let last = &plies[plies.len() - 1];
    let reply = plies.iter().find(|ply| ply.mover() != first.mover());
    let start = line.start();
    let end = line.position();
    let own = first.mover();
    let other = own.opponent();
    let replies = |position| shape::moves(position, other);
    let risky = |position| beside_empty_corners(position, replies(position));
    let regions = || start.empties().iter().map(|square| shape::region(start, square).len());
    vec![
        ("marked", marks.len()),
        ("choices", start.legal().len()),
        ("empties", start.empties().len()),
        ("largest-region", regions().max().unwrap_or(0)),
        ("smallest-region", regions().min().unwrap_or(0)),
        // Discs at the start, after the learner's move, after the reply and at the line's end.
        ("own", start.discs(own).len()),
        ("other", start.discs(other).len()),
        ("own-after", first.after.discs(own).len()),
        ("own-after-reply", reply.unwrap_or(first).after.discs(own).len()),
        ("own-end", end.discs(own).len()),
        ("other-end", end.discs(other).len()),
        // A gain includes the disc that is placed.
        ("flips", first.flips().len()),
        ("gain", first.flips().len() + 1),
        ("directions", directions(first)),
        ("reply-flips", reply.map_or(0, |reply| reply.flips().len())),
        ("last-flips", last.flips().len()),
        ("last-gain", last.flips().len() + 1),
        ("own-moves", plies.iter().filter(|ply| ply.mover() == own).count()),
        // The other side's moves before the learner's, and after it.
        ("replies-before", replies(start).len()),
        ("risky-before", risky(start)),
        ("replies", replies(&first.after).len()),
        ("safe-replies", replies(&first.after).len() - risky(&first.after)),
        // At the line's end.
        ("stable", shape::stable(end, own).len()),
        ("row", row_through(first.square, end.discs(own))),
        ("reply-row", reply.map_or(0, |reply| row_through(reply.square, end.discs(other)))),
    ]
}

fn beside_empty_corners(position: &Position, squares: Squares) -> usize {
    squares.iter().filter(|&square| shape::corner_beside(position, square).is_some()).count()
}

/// In how many directions a move flips.
fn directions(ply: &Ply) -> usize {
    let towards =
        |disc: Square| (disc.column().cmp(&ply.square.column()), disc.row().cmp(&ply.square.row()));
    ply.flips().iter().map(towards).collect::<BTreeSet<_>>().len()
}

/// The length of the unbroken run of `discs` across the board through a square.
fn row_through(square: Square, discs: Squares) -> usize {
    let is_held =
        |&column: &u8| Square::at(column, square.row()).is_some_and(|it| discs.contains(it));
    let left = (0..square.column()).rev().take_while(is_held).count();
    left + (square.column()..8).take_while(is_held).count()
}
