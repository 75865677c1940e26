//! Corners, and the squares and diagonals that lead to them.

use super::{MoveChoice, Reason};
use crate::review::shape;
use crate::rules::{Square, Squares};

/// With fewer empty squares than this, somebody has to play the X-squares and C-squares.
const RISKY_EMPTIES: usize = 16;

/// With fewer than this, a long line reaches the last moves, where a corner is just a disc.
const DISTANT_EMPTIES: usize = 14;

/// Does not apply if the best move gives up another corner, if best play does not take the corner,
/// or if it is lost in both lines.
pub fn gave_corner(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let other = played.other();
    let [given, anyway] = [played, best].map(|line| shape::corners_open(&line.after, other).0);
    let corner = Squares(given & !anyway).iter().find(|&corner| {
        corner != best.square()
            && played.reaches(other, corner)
            && !best.corners_of(other).contains(corner)
    })?;
    (anyway & !given == 0 && !choice.best_costs_corner()).then_some(Reason::GaveCorner { corner })
}

/// A corner that the mover takes later, or still could, was only put off.
pub fn missed_corner(MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let corner = best.square();
    let mover = best.mover();
    let is_put_off = played.corners_of(mover).contains(corner)
        || played.plies.len() > 1 && shape::moves(played.end(), mover).contains(corner);
    let is_missed = Squares::CORNERS.contains(corner)
        && !Squares::CORNERS.contains(played.square())
        && played.corner_balance() < best.corner_balance();
    (is_missed && !is_put_off).then_some(Reason::MissedCorner { corner })
}

pub fn forced_corner(choice: &MoveChoice) -> Option<Reason> {
    Some(Reason::ForcedCorner { corner: corner_lost(choice)? })
}

pub fn missed_forced_corner(choice: &MoveChoice) -> Option<Reason> {
    Some(Reason::MissedForcedCorner { corner: corner_missed(choice)? })
}

pub fn diagonal_cut(MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let corner = played.corner_won(played.other(), best)?;
    let (after, discs) = played.cut(played.other(), corner)?;
    (played.corner_balance() < best.corner_balance()).then_some(Reason::DiagonalCut {
        after,
        discs,
        corner,
    })
}

pub fn x_square_falls(MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let corner = shape::corner_behind(&played.after, played.square())?;
    let falls = played.corners_of(played.other()).contains(corner)
        && best.denies(best.other(), corner)
        && played.corner_balance() < best.corner_balance();
    falls.then_some(Reason::XSquareFalls { corner })
}

pub fn x_square(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let corner = shape::corner_behind(&played.after, played.square())?;
    let is_risk = shape::corner_behind(&best.after, best.square()).is_none()
        && played.after.empties().len() >= RISKY_EMPTIES
        && !played.corners_of(played.mover()).contains(corner);
    (is_risk && !choice.best_costs_corner()).then_some(Reason::XSquare { corner })
}

/// A C-square that extends the mover's own discs along the edge is ordinary play.
pub fn c_square(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let corner = shape::corner_beside(&played.after, played.square())?;
    let is_risk = shape::flanks(played.square())?.0 & played.after.discs(played.mover()).0 == 0
        && shape::corner_beside(&best.after, best.square()).is_none()
        && played.after.empties().len() >= RISKY_EMPTIES
        && !played.corners_of(played.mover()).contains(corner);
    (is_risk && !choice.best_costs_corner()).then_some(Reason::CSquare { corner })
}

/// [`forced_corner`], in long lines.
pub fn distant_corner(choice: &MoveChoice) -> Option<Reason> {
    let corner = corner_lost(choice)?;
    (choice.played.after.empties().len() >= DISTANT_EMPTIES)
        .then_some(Reason::DistantCorner { corner })
}

/// [`missed_forced_corner`], in long lines, unless the corner is paid for in moves.
pub fn missed_distant_corner(choice: &MoveChoice) -> Option<Reason> {
    let corner = corner_missed(choice)?;
    let is_won = choice.played.after.empties().len() >= DISTANT_EMPTIES
        && choice.average_gain(shape::safe_moves) >= 0.0;
    is_won.then_some(Reason::MissedDistantCorner { corner })
}

/// A corner that is given in exchange for another is not lost.
fn corner_lost(MoveChoice { played, best }: &MoveChoice) -> Option<Square> {
    let corner = played.corner_won(played.other(), best)?;
    (played.corner_balance() < best.corner_balance().min(0)).then_some(corner)
}

fn corner_missed(MoveChoice { played, best }: &MoveChoice) -> Option<Square> {
    let corner = best.corner_won(best.mover(), played).filter(|&corner| corner != best.square())?;
    (best.corner_balance() > played.corner_balance().max(0)).then_some(corner)
}
