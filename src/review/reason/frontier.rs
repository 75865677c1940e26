//! Walls, and the discs beside empty squares that give the other side its moves.

use super::choice::Shares;
use super::mobility::{CLEAR_COUNT, lead};
use super::{MoveChoice, Reason};
use crate::review::sequel::Sequel;
use crate::review::shape;

/// The least by which a count of discs must differ between two moves to be worth a mention.
const CLEAR_DISCS: usize = 3;

/// The least by which the shares of the frontier must differ at the end of two lines.
const CLEAR_SHARE: i16 = 4;

/// With fewer empty squares than this, keeping a small frontier is no longer sound advice.
pub const MIDGAME_EMPTIES: usize = 20;

/// With fewer than this, nearly every move is quiet.
const QUIET_EMPTIES: usize = 14;

/// The length from which breaking a wall is a fault, and that from which building one is.
const SHUT_WALL: usize = 4;
const LONG_WALL: usize = 5;

pub fn broke_wall(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let discs = shape::wall(&played.first.before, played.other(), played.first.flips());
    let opens = played.opens();
    let is_broken = discs.len() >= SHUT_WALL
        && best.first.flips().0 & discs.0 == 0
        && opens.len() >= best.opens().len() + CLEAR_COUNT;
    (is_broken && choice.is_positional() && !choice.best_costs_corner())
        .then_some(Reason::BrokeWall { discs, opens })
}

/// The move must flip two discs of the wall or more, and not merely touch one that was there.
pub fn built_wall(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let wall = |line: &Sequel| shape::wall(&line.after, line.mover(), line.first.flips());
    let frontier = |line: &Sequel| shape::frontier(&line.after, line.mover()).len();
    let discs = wall(played);
    let is_built = played.after.empties().len() >= MIDGAME_EMPTIES
        && discs.len() >= LONG_WALL.max(wall(best).len() + CLEAR_DISCS)
        && (discs.0 & played.first.flips().0).count_ones() >= 2
        && frontier(played) > frontier(best);
    (is_built && choice.is_confirmed_by_lines()).then_some(Reason::BuiltWall { discs })
}

pub fn large_frontier(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let frontier = |line: &Sequel| shape::frontier(&line.after, line.mover());
    let discs = frontier(played);
    let could = frontier(best).len();
    let is_large =
        played.after.empties().len() >= MIDGAME_EMPTIES && discs.len() >= could + CLEAR_DISCS;
    (is_large && !choice.best_is_early_x_square() && !choice.best_costs_corner())
        .then_some(Reason::Frontier { discs, could: could as u8 })
}

pub fn loud_move(MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let discs = shape::exposed(&played.first);
    let is_loud = played.after.empties().len() >= QUIET_EMPTIES
        && !discs.is_empty()
        && shape::exposed(&best.first).is_empty()
        && shape::corner_beside(&best.after, best.square()).is_none();
    is_loud.then_some(Reason::LoudMove { discs })
}

pub fn greedy(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let discs = shape::exposed(&played.first);
    let could = shape::exposed(&best.first).len();
    let is_greedy =
        played.after.empties().len() >= QUIET_EMPTIES && discs.len() >= could + CLEAR_COUNT;
    (is_greedy && choice.is_confirmed_by_lines())
        .then_some(Reason::Greedy { discs, could: could as u8 })
}

pub fn quiet_reply(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let other = played.other();
    let reply = played.moves_of(other).next()?;
    let instead = best.moves_of(other).next()?;
    let is_allowed = played.after.empties().len() >= QUIET_EMPTIES
        && shape::exposed(reply).is_empty()
        && !shape::exposed(instead).is_empty()
        && !best.taken_by(other).contains(reply.square);
    (is_allowed && choice.is_positional() && !choice.best_costs_corner())
        .then_some(Reason::QuietReply { after: reply.square })
}

/// The difference must show before the last move of the lines as well as after it.
pub fn later_frontier(choice: &MoveChoice) -> Option<Reason> {
    let (after, [before, last]) = choice.last_two_steps(shape::frontier)?;
    let discs = shape::frontier(choice.played.end(), choice.played.mover());
    let is_clear = |[played, best]: Shares| lead(played) - lead(best) >= CLEAR_SHARE;
    let is_larger =
        choice.played.end().empties().len() >= QUIET_EMPTIES && is_clear(before) && is_clear(last);
    (is_larger && !choice.best_is_early_x_square() && !choice.best_costs_corner())
        .then_some(Reason::LaterFrontier { after, discs, played: last[0], best: last[1] })
}
