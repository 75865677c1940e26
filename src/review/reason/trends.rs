//! Habits of the midgame. Each counts only if long lines show it to cost moves.

use super::frontier::MIDGAME_EMPTIES;
use super::{MoveChoice, Reason};
use crate::review::shape;
use crate::rules::Squares;

/// The average gain in safe moves that bears out a habit, and that which is a reason by itself.
const SOME_MOVES: f32 = 0.5;
const CLEAR_MOVES: f32 = 1.5;

/// The average by which the shares of the frontier must differ.
const CLEAR_FRONTIER: f32 = 2.0;

/// With this many empty squares, it is early to go to an edge or a corner.
const EARLY_EMPTIES: usize = 30;

/// The least by which the discs that two moves flip must differ.
const MORE_FLIPS: usize = 2;

/// In the best line the mover takes the corner later, or still can at its end.
pub fn hasty_corner(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let corner = played.square();
    let mover = played.mover();
    let is_kept = best.corners_of(mover).contains(corner)
        || shape::corners_open(best.end(), mover).contains(corner);
    let could_wait = is_kept
        && !Squares::CORNERS.contains(best.square())
        && best.corners_of(best.other()).len() <= played.corners_of(played.other()).len()
        && played.after.empties().len() >= EARLY_EMPTIES;
    (could_wait && choice.average_gain(shape::safe_moves) >= CLEAR_MOVES)
        .then_some(Reason::HastyCorner)
}

pub fn early_edge(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let is_early = played.first.before.empties().len() >= EARLY_EMPTIES
        && shape::edge(played.square()).is_some()
        && shape::edge(best.square()).is_none()
        && !Squares::CORNERS.contains(best.square());
    (is_early && costs_moves(choice, SOME_MOVES)).then_some(Reason::EarlyEdge)
}

pub fn many_flips(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let discs = played.first.flips();
    let could = best.first.flips().len();
    (discs.len() >= could + MORE_FLIPS && costs_moves(choice, SOME_MOVES))
        .then_some(Reason::ManyFlips { discs, could: could as u8 })
}

/// The move played must still be there after the best move and its reply.
pub fn spare_move(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let contested = shape::moves(&played.first.before, played.other());
    let could_wait = !contested.contains(played.square())
        && contested.contains(best.square())
        && shape::moves(&best.reply()?.after, best.mover()).contains(played.square())
        && !best.taken_by(best.other()).contains(played.square());
    (could_wait && costs_moves(choice, SOME_MOVES)).then_some(Reason::SpareMove)
}

pub fn best_reply(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let after = played.reply()?.square;
    let is_ruled_out = !best.after.legal().contains(after);
    (is_ruled_out && costs_moves(choice, SOME_MOVES)).then_some(Reason::BestReply { after })
}

pub fn cramped(choice: &MoveChoice) -> Option<Reason> {
    costs_moves(choice, CLEAR_MOVES).then_some(Reason::Cramped)
}

pub fn outside(choice: &MoveChoice) -> Option<Reason> {
    let is_outside = choice.average_gain(shape::frontier) <= -CLEAR_FRONTIER;
    (is_outside && is_midgame_choice(choice)).then_some(Reason::Outside)
}

fn costs_moves(choice: &MoveChoice, least: f32) -> bool {
    is_midgame_choice(choice) && choice.average_gain(shape::safe_moves) >= least
}

fn is_midgame_choice(choice: &MoveChoice) -> bool {
    choice.played.after.empties().len() >= MIDGAME_EMPTIES && !choice.best_costs_corner()
}
