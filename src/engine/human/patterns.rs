//! The shapes around a move, each of which selects a row of the network's weights.

use super::candidate::Candidate;
use super::situation::Situation;
use crate::engine::board::Board;
use crate::rules::{Ply, Square};

/// The kinds of square, which are those of the triangle a1, d1, d4.
const KINDS: usize = 10;
/// The kinds in rows 1 and 2.
const OUTER_KINDS: usize = 7;
/// The ways to fill a1 to e1.
const EDGE_SHAPES: usize = 3_usize.pow(5);
/// The distances between two squares, in columns and rows in either order, and one for no square.
const OFFSETS: usize = 37;

/// The rows of each pattern, in the order of [`rows`].
const SIZES: [usize; PATTERNS] =
    [KINDS * 7, 4 * 256, 2 * 256, 2 * 256, OUTER_KINDS * EDGE_SHAPES + 1, OFFSETS, OFFSETS];
pub const PATTERNS: usize = 7;
pub const ROWS: usize = SIZES[0] + SIZES[1] + SIZES[2] + SIZES[3] + SIZES[4] + SIZES[5] + SIZES[6];

/// The row that each pattern selects. It is the same in every orientation of the board.
pub fn rows(candidate: &Candidate, situation: &Situation) -> [u16; PATTERNS] {
    let Candidate { square, before, flips, .. } = turned(candidate);
    let ring = usize::from(square.row());
    let kind = [0, 3, 5, 6][ring] + usize::from(square.column());
    let indices = [
        kind * 7 + before.empties() as usize / 10,
        ring * 256 + around(square, flips),
        ring.min(1) * 256 + around(square, before.empty()),
        ring.min(1) * 256 + around(square, before.opponent & !flips),
        if kind < OUTER_KINDS { 1 + kind * EDGE_SHAPES + edge_shape(before) } else { 0 },
        offset(candidate, situation.their_last),
        offset(candidate, situation.own_last),
    ];
    std::array::from_fn(|at| (SIZES[..at].iter().sum::<usize>() + indices[at]) as u16)
}

/// The same move, with the board turned so that it lies in the triangle a1, d1, d4.
fn turned(candidate: &Candidate) -> Candidate {
    let in_triangle = |&which: &u8| {
        let square = candidate.square.symmetry(which);
        square.row() <= square.column() && square.column() < 4
    };
    let images = (0..8).filter(in_triangle).map(|which| (candidate.before.symmetry(which), which));
    let (board, which) = images.min().expect("every square has an image in the triangle");
    Candidate::new(board, candidate.square.symmetry(which).index() as u32)
}

/// A bit for each of the eight neighbours that is among `squares`.
fn around(square: Square, squares: u64) -> usize {
    const STEPS: [(i8, i8); 8] =
        [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
    STEPS.iter().fold(0, |bits, &(right, down)| {
        let column = square.column().wrapping_add_signed(right);
        let neighbour = Square::at(column, square.row().wrapping_add_signed(down));
        2 * bits + usize::from(neighbour.is_some_and(|it| it.bit() & squares != 0))
    })
}

fn edge_shape(board: Board) -> usize {
    let content = |square: u32| (board.player >> square & 1) + 2 * (board.opponent >> square & 1);
    (0..5).fold(0, |shape, square| 3 * shape + content(square) as usize)
}

fn offset(candidate: &Candidate, other: Option<Ply>) -> usize {
    let Some(other) = other else { return OFFSETS - 1 };
    let [columns, rows] = candidate.offset(other).map(usize::from);
    let far = columns.max(rows);
    far * (far + 1) / 2 + columns.min(rows)
}
