//! Having moves, and giving them to the other side.

use super::choice::Shares;
use super::{MoveChoice, Reason};
use crate::review::sequel::Sequel;
use crate::review::shape;
use crate::rules::{Color, Ply, Position, Square, Squares};

/// The least by which a lead in moves must differ between two lines to be worth a mention.
const CLEAR_LEAD: i16 = 3;

/// The same for one side's count of safe moves.
pub const CLEAR_COUNT: usize = 2;

/// With fewer empty squares than this, having few safe moves is normal.
const SQUEEZE_EMPTIES: usize = 8;

pub fn missed_pass(MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    (best.after.must_pass() && !played.after.legal().is_empty()).then_some(Reason::MissedPass)
}

pub fn must_pass(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let after = played.pass_forced(played.other())?;
    (best.pass_forced(best.other()).is_none() && !choice.best_costs_corner())
        .then_some(Reason::MustPass { after })
}

pub fn missed_later_pass(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let after = best.pass_forced(best.mover()).filter(|&after| after != best.square())?;
    (played.pass_forced(played.mover()).is_none() && !choice.best_costs_corner())
        .then_some(Reason::MissedLaterPass { after })
}

pub fn few_moves(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let replies = played.after.legal();
    let [played, best] = [played, best].map(|line| line.counts(&line.after, shape::moves));
    let is_starved = played.0 * 3 <= played.1 * 2 && -lead(played) >= CLEAR_LEAD;
    (is_starved && lead(best) - lead(played) >= CLEAR_LEAD && choice.is_positional())
        .then_some(Reason::FewMoves { replies, played, best })
}

/// The lead must show before the last move of the lines as well as after it.
pub fn later_few_moves(choice: &MoveChoice) -> Option<Reason> {
    let (after, [before, last]) = choice.last_two_steps(shape::safe_moves)?;
    let moves = shape::safe_moves(choice.played.end(), choice.played.mover());
    let is_clear = |[played, best]: Shares| lead(best) - lead(played) >= CLEAR_LEAD;
    (is_clear(before) && is_clear(last) && choice.is_positional() && !choice.best_costs_corner())
        .then_some(Reason::LaterFewMoves { after, moves, played: last[0], best: last[1] })
}

pub fn lead((own, other): (u8, u8)) -> i16 {
    i16::from(own) - i16::from(other)
}

pub fn no_safe_moves(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let (after, left, could) = runs_out(played.mover(), played, best)?;
    let needed = if choice.best_costs_corner() { 2 } else { 1 };
    (choice.lasting_mobility() >= needed).then_some(Reason::NoSafeMoves { after, left, could })
}

pub fn missed_squeeze(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let (after, left, keeps) = runs_out(played.other(), best, played)?;
    (choice.lasting_mobility() >= 1).then_some(Reason::MissedSqueeze { after, left, keeps })
}

/// The first move that leaves a side one safe move or none, while at that turn of the other line
/// it has clearly more. It comes with the moves left, and that other count.
fn runs_out(side: Color, line: &Sequel, without: &Sequel) -> Option<(Square, Squares, u8)> {
    let safe = |board: &Position| shape::safe_moves(board, side);
    let mut turns = line.moves_of(side.opponent()).zip(without.moves_of(side.opponent()));
    turns.find_map(|(ply, instead)| {
        let left = safe(&ply.after);
        let could = safe(&instead.after).len();
        let runs_out = ply.after.empties().len() >= SQUEEZE_EMPTIES
            && left.len() <= 1
            && could >= left.len() + CLEAR_COUNT;
        runs_out.then_some((ply.square, left, could as u8))
    })
}

pub fn lost_tempo(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let is_unsafe = |ply: &&Ply| !shape::safe_moves(&ply.before, ply.mover()).contains(ply.square);
    let [own, theirs] = [played, best].map(|line| line.plies[1..].iter().find(is_unsafe));
    let own = own?;
    let theirs = theirs?;
    (own.mover() == played.mover() && theirs.mover() == best.other() && choice.is_positional())
        .then_some(Reason::LostTempo { after: own.square })
}

pub fn opened_moves(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let opens = played.opens();
    let could = best.opens().len();
    let safe = |line: &Sequel| shape::safe_moves(&line.after, line.other()).len();
    let is_generous =
        opens.len() >= could + CLEAR_COUNT && safe(played) >= safe(best) + CLEAR_COUNT;
    (is_generous && choice.is_confirmed_by_lines() && !choice.best_costs_corner())
        .then_some(Reason::OpenedMoves { opens, could: could as u8 })
}

/// If the other side takes the square played in the best line, the two are merely exchanged.
pub fn key_square(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let square = played.moves_of(played.other()).next()?.square;
    let is_key = square == best.square() && !best.taken_by(best.other()).contains(played.square());
    (is_key && choice.is_positional() && !choice.best_costs_corner())
        .then_some(Reason::KeySquare { square })
}
