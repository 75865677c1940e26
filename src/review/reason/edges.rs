//! Weak edges. Each counts only if it is seen to cost a corner, or moves.

use super::{MoveChoice, Reason};
use crate::review::sequel::{Attack, Wedge};
use crate::review::shape;

pub fn wedge(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let other = played.other();
    let Wedge { square: after, discs, corner } = played.wedge(other)?;
    (best.denies(other, corner) && best.wedge(other).is_none() && !choice.best_costs_corner())
        .then_some(Reason::Wedge { after, discs, corner })
}

pub fn missed_wedge(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let mover = played.mover();
    let Wedge { square: after, discs, corner } = best.wedge(mover)?;
    (played.denies(mover, corner) && played.wedge(mover).is_none() && !choice.best_costs_corner())
        .then_some(Reason::MissedWedge { after, discs, corner })
}

/// A side with no good move may attack an edge anyway. That is no fault of the edge's owner, so the
/// attack must leave the attacker ahead.
pub fn unbalanced_edge(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let Attack { square: after, discs, corner } = played.attack(played.other())?;
    let succeeds = best.denies(best.other(), corner)
        && played.corner_balance() < best.corner_balance()
        && choice.lasting_mobility() >= 0;
    succeeds.then_some(Reason::UnbalancedEdge { after, discs, corner })
}

pub fn edge_reply(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let reply = played.reply()?;
    let is_allowed = shape::flanks(played.square())?.contains(reply.square)
        && !best.after.legal().contains(reply.square)
        && choice.average_gain(shape::safe_moves) > 0.0;
    let retakes = reply.flips().contains(played.square());
    (is_allowed && !choice.best_costs_corner())
        .then_some(Reason::EdgeReply { after: reply.square, retakes })
}
