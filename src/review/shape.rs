//! The shapes that players see on a board: regions, walls, edges and diagonals.

use crate::engine::stable_discs;
use crate::rules::{Color, Ply, Position, Square, Squares};

const NOT_COLUMN_A: u64 = 0xfefe_fefe_fefe_fefe;
const NOT_COLUMN_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;
const X_SQUARES: u64 = 0x0042_0000_0000_4200;
const LONG_DIAGONALS: [u64; 2] = [0x8040_2010_0804_0201, 0x0102_0408_1020_4080];

/// Columns a and h, and rows 1 and 8.
const EDGES: [u64; 4] = [0x0101_0101_0101_0101, 0x8080_8080_8080_8080, 0xff, 0xff << 56];

fn widened(set: u64) -> u64 {
    set | (set << 1 & NOT_COLUMN_A) | (set >> 1 & NOT_COLUMN_H)
}

/// The set, and the squares within a king's step of it.
fn around(set: u64) -> u64 {
    let row = widened(set);
    row | row << 8 | row >> 8
}

/// The set, and the squares that share a side with it.
fn beside(set: u64) -> u64 {
    widened(set) | set << 8 | set >> 8
}

/// The squares of `within` that repeated steps reach from `seed`.
fn connected(seed: u64, within: u64, step: fn(u64) -> u64) -> Squares {
    let mut reached = seed & within;
    while step(reached) & within != reached {
        reached = step(reached) & within;
    }
    Squares(reached)
}

/// The empty squares that are joined to an empty square, diagonals included.
pub fn region(position: &Position, square: Square) -> Squares {
    connected(square.bit(), position.empties().0, around)
}

/// A side's discs that touch an empty square.
pub fn frontier(position: &Position, side: Color) -> Squares {
    Squares(position.discs(side).0 & around(position.empties().0))
}

/// The longest unbroken run of a side's frontier discs, off the edges, through one of some discs.
pub fn wall(position: &Position, side: Color, through: Squares) -> Squares {
    let inner = EDGES.iter().fold(frontier(position, side).0, |discs, edge| discs & !edge);
    let runs = through.iter().map(|disc| connected(disc.bit(), inner, beside));
    runs.max_by_key(|run| run.len()).unwrap_or_default()
}

/// A side's discs that can never be flipped.
pub fn stable(position: &Position, side: Color) -> Squares {
    Squares(stable_discs(position).0 & position.discs(side).0)
}

/// The squares open to a side, were it to move.
pub fn moves(position: &Position, side: Color) -> Squares {
    if position.turn() == side { position.legal() } else { position.passed().legal() }
}

/// The corners open to a side, were it to move.
pub fn corners_open(position: &Position, side: Color) -> Squares {
    Squares(moves(position, side).0 & Squares::CORNERS.0)
}

/// The empty corner that a square touches, if it is an X-square or a C-square.
pub fn corner_beside(position: &Position, square: Square) -> Option<Square> {
    let touched = around(square.bit()) & !square.bit();
    Squares(touched & Squares::CORNERS.0 & position.empties().0).iter().next()
}

/// The empty corner of which a square is the X-square.
pub fn corner_behind(position: &Position, square: Square) -> Option<Square> {
    corner_beside(position, square).filter(|_| X_SQUARES & square.bit() != 0)
}

/// A side's moves that neither open a corner to the other nor take an empty corner's X-square.
pub fn safe_moves(position: &Position, side: Color) -> Squares {
    let position = if position.turn() == side { *position } else { position.passed() };
    let offered = |board: &Position| corners_open(board, side.opponent()).0;
    let is_safe = |&square: &Square| {
        corner_behind(&position, square).is_none()
            && position.play(square).is_ok_and(|after| offered(&after) & !offered(&position) == 0)
    };
    position.legal().iter().filter(is_safe).collect()
}

/// The discs that a move flips which touch an empty square. A quiet move has none.
pub fn exposed(ply: &Ply) -> Squares {
    Squares(ply.flips().0 & around(ply.after.empties().0))
}

/// The edge that a square is on, unless it is a corner.
pub fn edge(square: Square) -> Option<Squares> {
    let edge = EDGES.into_iter().find(|edge| edge & !Squares::CORNERS.0 & square.bit() != 0);
    edge.map(Squares)
}

/// The two squares beside an edge square on its edge.
pub fn flanks(square: Square) -> Option<Squares> {
    Some(Squares(edge(square)?.0 & beside(square.bit()) & !square.bit()))
}

/// The discs on the long diagonal from a corner, if all are one side's.
pub fn diagonal_held(position: &Position, side: Color, corner: Square) -> Option<Squares> {
    let diagonal = LONG_DIAGONALS.into_iter().find(|diagonal| diagonal & corner.bit() != 0)?;
    (position.discs(side.opponent()).0 & diagonal == 0)
        .then_some(Squares(position.discs(side).0 & diagonal))
}

/// Five discs in a row on an edge whose corners are empty.
pub struct UnbalancedEdge {
    pub discs: Squares,
    /// The empty C-square at one end of them.
    pub gap: Square,
    pub corners: Squares,
}

/// A side's unbalanced edges.
pub fn unbalanced_edges(position: &Position, side: Color) -> impl Iterator<Item = UnbalancedEdge> {
    let own = position.discs(side).0;
    let empty = position.empties().0;
    EDGES.into_iter().filter_map(move |edge| {
        let discs = Squares(own & edge);
        let corners = Squares::CORNERS.0 & edge;
        let gap = Squares(empty & edge & beside(corners) & !corners).iter().next()?;
        let is_unbalanced = discs.len() == 5 && empty & corners == corners;
        is_unbalanced.then_some(UnbalancedEdge { discs, gap, corners: Squares(corners) })
    })
}
