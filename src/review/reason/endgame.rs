//! Who moves last in a region, and who keeps discs for good.

use super::{MoveChoice, Reason};
use crate::review::sequel::Sequel;
use crate::review::shape;
use crate::rules::{Color, Ply, Square, Squares};

/// The least by which the balance of stable discs must differ between the lines.
const STABLE_DIFFERENCE: isize = 4;

/// The least of that difference which must be one side's.
const STABLE_GAIN: isize = 3;

pub fn wipe_out(MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    (played.wipes_out(played.mover()) && !best.wipes_out(best.mover())).then_some(Reason::WipeOut)
}

pub fn swindle(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let other = played.other();
    let (first, second) = played.swindle(other)?;
    let is_avoided = best.swindle(other).is_none()
        && played.swindle(played.mover()).is_none()
        && played.denies(played.mover(), second)
        && choice.lasting_mobility() >= 0;
    (is_avoided && !choice.best_costs_corner()).then_some(Reason::Swindle { first, second })
}

pub fn missed_swindle(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let mover = played.mover();
    let (first, second) = best.swindle(mover)?;
    let is_missed = played.swindle(mover).is_none() && best.swindle(best.other()).is_none();
    (is_missed && !choice.best_costs_corner()).then_some(Reason::MissedSwindle { first, second })
}

pub fn even_region(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let regions = played.regions();
    let opened = |line: &Sequel| regions.iter().copied().find(|it| it.contains(line.square()));
    let even = opened(played)?;
    let odd = opened(best)?;
    let is_wrong_region = even.len() % 2 == 0
        && odd.len() % 2 == 1
        && played.last_in(even)?.mover() == played.other()
        && best.last_in(odd)?.mover() == best.mover()
        && best.last_in(even).is_none_or(|last| last.mover() == best.mover());
    (is_wrong_region && !choice.best_costs_corner()).then_some(Reason::EvenRegion { even, odd })
}

/// The last move in one region is not lost if that in another is won for it.
pub fn parity(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let changes_hands = |region, from: &Sequel, to: &Sequel| {
        let kept = from.last_in(region)?;
        let lost = to.last_in(region)?;
        (kept.mover() == from.mover() && lost.mover() == to.other()).then_some(lost.square)
    };
    let regions = played.regions();
    let is_traded = regions.iter().any(|&region| changes_hands(region, played, best).is_some());
    let lost = regions.into_iter().filter(|region| region.len() > 1).find_map(|region| {
        Some(Reason::Parity { region, last: changes_hands(region, best, played)? })
    });
    lost.filter(|_| !is_traded && !choice.best_costs_corner())
}

/// A square with no empty neighbour is a free move, since whoever fills it opens nothing.
pub fn lone_square(choice @ MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let lone = |line: &Sequel| {
        let is_lone = |&square: &Square| shape::region(&line.after, square).len() == 1;
        line.after.legal().iter().filter(is_lone).collect::<Squares>()
    };
    let left = lone(played);
    let anyway = lone(best);
    let square = Squares(left.0 & !anyway.0 & played.taken_by(played.other()).0).iter().next()?;
    (left.len() > anyway.len() && choice.is_positional()).then_some(Reason::LoneSquare { square })
}

pub fn gave_stable(choice: &MoveChoice) -> Option<Reason> {
    let step = stable_step(choice).filter(|step| step.given >= step.missed)?;
    let other = choice.played.other();
    Some(Reason::GaveStable {
        after: step.played.square,
        discs: made_stable(choice, step.played, other),
        could: made_stable(choice, step.best, other).len() as u8,
    })
}

pub fn missed_stable(choice: &MoveChoice) -> Option<Reason> {
    let step = stable_step(choice).filter(|step| step.given < step.missed)?;
    let mover = choice.played.mover();
    Some(Reason::MissedStable {
        after: step.best.square,
        discs: made_stable(choice, step.best, mover),
        keeps: made_stable(choice, step.played, mover).len() as u8,
    })
}

/// Both lines must reach the end of the game.
pub fn count(MoveChoice { played, best }: &MoveChoice) -> Option<Reason> {
    let [discs, could] = [played, best].map(|line| line.end().tournament_score()[line.mover()]);
    (discs < could).then_some(Reason::Count { discs, could })
}

/// The two lines, compared after the same number of moves.
struct Step<'a> {
    played: &'a Ply,
    best: &'a Ply,
    /// How many more stable discs the other side has in the line played.
    given: isize,
    /// How many more the mover has in the best line.
    missed: isize,
}

/// The first step at which the lines clearly differ in stable discs, if they do from there on and
/// for a move of each side. The last two squares are left out: by then nearly every disc is
/// stable, and to count them would only repeat the result.
fn stable_step(MoveChoice { played, best }: &MoveChoice) -> Option<Step<'_>> {
    let mover = played.mover();
    let other = played.other();
    let count = |ply: &Ply, side| shape::stable(&ply.after, side).len() as isize;
    let steps = played.plies.iter().zip(&best.plies).map(|(played, best)| Step {
        played,
        best,
        given: count(played, other) - count(best, other),
        missed: count(best, mover) - count(played, mover),
    });
    let lasting: Vec<_> = (steps.rev())
        .filter(|step| step.played.after.empties().len() >= 2)
        .take_while(|step| step.given + step.missed >= STABLE_DIFFERENCE)
        .collect();
    let is_lasting = lasting.len() >= 2;
    lasting.into_iter().rfind(|step| is_lasting && step.given.max(step.missed) >= STABLE_GAIN)
}

/// A side's discs that are stable after a move of either line, and were not before the choice.
fn made_stable(choice: &MoveChoice, ply: &Ply, side: Color) -> Squares {
    let already = shape::stable(&choice.played.first.before, side);
    Squares(shape::stable(&ply.after, side).0 & !already.0)
}
