//! A line played out on the board, and what each side achieves in it.

use super::shape;
use crate::rules::{Color, Line, Ply, Position, Square, Squares};

/// Regions and their parity matter from this many empty squares.
const ENDGAME_EMPTIES: usize = 18;

/// Nobody counts out who will move last in a region of more squares.
const LARGEST_REGION: usize = 5;

/// Selects some of a side's discs or moves on a board, to be counted.
pub type Counted = fn(&Position, Color) -> Squares;

/// A move and the play that follows it.
pub struct Sequel {
    pub first: Ply,
    /// The board after the first move, with the other side to move even if it must pass.
    pub after: Position,
    /// Every move, the first included.
    pub plies: Vec<Ply>,
}

/// A move between two `discs` on an edge, and the corner that it wins.
pub struct Wedge {
    pub square: Square,
    pub discs: Squares,
    pub corner: Square,
}

/// A move against the `discs` of an unbalanced edge, and the corner that it wins.
pub struct Attack {
    pub square: Square,
    pub discs: Squares,
    pub corner: Square,
}

impl Sequel {
    /// None if there is no move, or one is illegal.
    pub fn new(before: &Position, moves: &[Square]) -> Option<Self> {
        let after = before.play(*moves.first()?).ok()?;
        let mut line = Line::new(*before);
        moves.iter().try_for_each(|&square| line.play(square)).ok()?;
        let plies: Vec<Ply> = line.plies().collect();
        Some(Self { first: plies[0], after, plies })
    }

    pub fn square(&self) -> Square {
        self.first.square
    }

    pub fn mover(&self) -> Color {
        self.first.mover()
    }

    pub fn other(&self) -> Color {
        self.mover().opponent()
    }

    /// The board after the last move.
    pub fn end(&self) -> &Position {
        &self.plies[self.plies.len() - 1].after
    }

    pub fn moves_of(&self, side: Color) -> impl Iterator<Item = &Ply> {
        self.plies.iter().filter(move |ply| ply.mover() == side)
    }

    /// The other side's answer to the first move, unless it passes or the line stops.
    pub fn reply(&self) -> Option<&Ply> {
        self.plies.get(1).filter(|ply| ply.mover() == self.other())
    }

    /// The squares on which a side plays.
    pub fn taken_by(&self, side: Color) -> Squares {
        self.moves_of(side).map(|ply| ply.square).collect()
    }

    /// The count for the mover on a board, and that for the other side.
    pub fn counts(&self, board: &Position, of: Counted) -> (u8, u8) {
        (of(board, self.mover()).len() as u8, of(board, self.other()).len() as u8)
    }

    /// The safe moves that the first move gives the other side, on squares that were closed to it.
    pub fn opens(&self) -> Squares {
        let open_before = shape::moves(&self.first.before, self.other());
        Squares(shape::safe_moves(&self.after, self.other()).0 & !open_before.0)
    }

    pub fn corners_of(&self, side: Color) -> Squares {
        Squares(self.taken_by(side).0 & Squares::CORNERS.0)
    }

    /// Whether a side takes a corner, or is to move at the end and can.
    pub fn reaches(&self, side: Color, corner: Square) -> bool {
        let is_next = self.end().turn() == side && self.end().legal().contains(corner);
        is_next || self.corners_of(side).contains(corner)
    }

    /// Whether a side neither takes a corner nor ever has it within reach.
    pub fn denies(&self, side: Color, corner: Square) -> bool {
        let is_open = |ply: &Ply| shape::moves(&ply.after, side).contains(corner);
        !self.corners_of(side).contains(corner) && !self.plies.iter().any(is_open)
    }

    /// A corner that a side takes in this line, and is denied in another.
    pub fn corner_won(&self, side: Color, without: &Self) -> Option<Square> {
        self.corners_of(side).iter().find(|&corner| without.denies(side, corner))
    }

    /// How many more corners the mover takes than the other side.
    pub fn corner_balance(&self) -> isize {
        self.corners_of(self.mover()).len() as isize - self.corners_of(self.other()).len() as isize
    }

    pub fn wipes_out(&self, side: Color) -> bool {
        self.end().discs(side).is_empty()
    }

    /// A side's first move after which the other must pass.
    pub fn pass_forced(&self, side: Color) -> Option<Square> {
        self.moves_of(side).find(|ply| ply.forces_pass()).map(|ply| ply.square)
    }

    /// A side's first move between two of the other's discs on an edge, if it stays there and
    /// leads to a corner of that edge.
    pub fn wedge(&self, side: Color) -> Option<Wedge> {
        self.moves_of(side).find_map(|ply| {
            let square = ply.square;
            let discs = shape::flanks(ply.square)?;
            let corners = shape::edge(square)?.0 & Squares::CORNERS.0 & ply.before.empties().0;
            let corner = Squares(corners).iter().find(|&corner| self.reaches(side, corner))?;
            let is_wedge = discs.0 & !ply.after.discs(side.opponent()).0 == 0
                && self.end().discs(side).contains(square);
            is_wedge.then_some(Wedge { square, discs, corner })
        })
    }

    /// A side's first move into the gap of an unbalanced edge or on the X-square beside it, if it
    /// leads to a corner of that edge.
    pub fn attack(&self, side: Color) -> Option<Attack> {
        self.moves_of(side).find_map(|ply| {
            let square = ply.square;
            let near = shape::corner_beside(&ply.before, ply.square)?;
            let is_x_square = shape::corner_behind(&ply.before, square).is_some();
            let edge = shape::unbalanced_edges(&ply.before, side.opponent()).find(|edge| {
                square == edge.gap
                    || is_x_square && shape::corner_beside(&ply.before, edge.gap) == Some(near)
            })?;
            let corner = edge.corners.iter().find(|&corner| self.reaches(side, corner))?;
            Some(Attack { square, discs: edge.discs, corner })
        })
    }

    /// A side's move on to a diagonal that was all the other's, X-square included, by which it
    /// then takes `corner`. It comes with the discs that held the diagonal.
    pub fn cut(&self, side: Color, corner: Square) -> Option<(Square, Squares)> {
        let taking = self.moves_of(side).find(|ply| ply.square == corner)?;
        let is_x_square = |&disc: &Square| shape::corner_behind(&taking.before, disc).is_some();
        let x_square = taking.flips().iter().find(is_x_square)?;
        self.moves_of(side).take_while(|ply| ply.square != corner).find_map(|ply| {
            let held = |board| shape::diagonal_held(board, side.opponent(), corner);
            let discs = held(&ply.before).filter(|discs| discs.contains(x_square))?;
            held(&ply.after).is_none().then_some((ply.square, discs))
        })
    }

    /// A region of two squares that a side fills alone, because its first move there leaves the
    /// other side unable to play the second.
    pub fn swindle(&self, side: Color) -> Option<(Square, Square)> {
        self.moves_of(side).find_map(|ply| {
            let region = shape::region(&ply.before, ply.square);
            let second = region.iter().find(|&square| square != ply.square)?;
            let is_swindle = region.len() == 2
                && ply.before.play(ply.square).ok()?.flips(second).is_empty()
                && self.taken_by(side).contains(second);
            is_swindle.then_some((ply.square, second))
        })
    }

    /// The small regions of an endgame, as they are before the first move.
    pub fn regions(&self) -> Vec<Squares> {
        let before = &self.first.before;
        let starts = before.empties().iter().filter(|_| before.empties().len() <= ENDGAME_EMPTIES);
        let region = |square| {
            let region = shape::region(before, square);
            (region.len() <= LARGEST_REGION && region.iter().next() == Some(square))
                .then_some(region)
        };
        starts.filter_map(region).collect()
    }

    /// The move that fills the last square of a region, if the line gets so far.
    pub fn last_in(&self, region: Squares) -> Option<&Ply> {
        self.plies.iter().find(|ply| region.0 & ply.after.empties().0 == 0)
    }
}
