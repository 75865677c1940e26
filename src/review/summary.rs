//! A whole judged game, and what can be said about it.

use super::Judged;
use super::judged::for_black;
use crate::rules::{ByColor, Color};

/// An estimate must be this many discs to count as a lead. An exact lead is never smaller.
const CLEAR_LEAD: f32 = 2.0;

const MOST_KEY_MOMENTS: usize = 3;

/// A game with every move judged.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// An entry for each disc placed.
    pub moves: Vec<Judged>,
    /// Black's expected final margin after each move. After the last move of a finished game, it
    /// is the tournament margin.
    pub advantage: Vec<f32>,
    /// The discs that each side lost in a move, on average. None for a side that never moved.
    pub average_loss: ByColor<Option<f32>>,
    /// None if the game ends level, or if the side ahead at the end was ahead from the start.
    pub decided: Option<Decided>,
    /// How many moves at the start were imposed. They have no grade, and count against nobody.
    pub given: usize,
}

/// The move on which a game was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decided {
    /// An index into [`Review::moves`].
    pub index: usize,
    /// The side that is ahead on the board at the end, even if it then resigned or lost on time.
    pub leader: Color,
}

impl Review {
    /// Sums up judged moves, after which Black's advantage is `last`.
    pub(super) fn new(moves: Vec<Judged>, last: f32) -> Self {
        let values: Vec<_> = moves.iter().map(Judged::value_for_black).chain([last]).collect();
        Self {
            average_loss: ByColor::from_fn(|color| average_loss(&moves, color)),
            decided: decided(&moves, &values),
            advantage: values[1..].to_vec(),
            given: 0,
            moves,
        }
    }

    /// The same review, if nobody chose the first `given` moves. More than there are means all.
    pub fn with_given(&self, given: usize) -> Self {
        let (mut moves, given) = (self.moves.clone(), given.min(self.moves.len()));
        for judged in &mut moves[..given] {
            (judged.grade, judged.reason) = (None, None);
        }
        let last = self.advantage.last().copied().unwrap_or_default();
        let chosen = Self::new(moves[given..].to_vec(), last);
        Self {
            moves,
            advantage: self.advantage.clone(),
            average_loss: chosen.average_loss,
            decided: chosen.decided.map(|found| Decided { index: given + found.index, ..found }),
            given,
        }
    }

    /// The graded moves, three at most, that cost a side the most of its chance of winning. They
    /// are indices into [`Self::moves`], in the order played.
    pub fn key_moments(&self, side: Color) -> Vec<usize> {
        let is_fault = |judged: &Judged| judged.ply.mover() == side && judged.grade.is_some();
        let mut faults: Vec<_> =
            (0..self.moves.len()).filter(|&index| is_fault(&self.moves[index])).collect();
        let cost = |index: usize| chance_lost(&self.moves[index]);
        faults.sort_by(|&a, &b| cost(b).total_cmp(&cost(a)));
        faults.truncate(MOST_KEY_MOMENTS);
        faults.sort_unstable();
        faults
    }
}

/// The chance of winning is a logistic curve of the value, which steepens as the board fills. Its
/// scale is fitted to the results of tournament games.
fn chance_lost(judged: &Judged) -> f64 {
    let empties = judged.ply.before.empties().len() as f64;
    let scale = (9.3 * (1.0 - ((3.0 - empties) / 13.0).exp())).max(1.0);
    let chance = |value: f32| 1.0 / (1.0 + (-f64::from(value) / scale).exp());
    chance(judged.value) - chance(judged.value - judged.loss)
}

fn average_loss(moves: &[Judged], color: Color) -> Option<f32> {
    let own = || moves.iter().filter(|judged| judged.ply.mover() == color);
    let count = own().count();
    (count > 0).then(|| own().map(|judged| judged.loss).sum::<f32>() / count as f32)
}

/// Finds the move after which one side led to the end. Estimates drift, so that may be a move
/// with no fault; the blame then goes to the other side's last loss before it.
fn decided(moves: &[Judged], values: &[f32]) -> Option<Decided> {
    let leads = |color, value: &f32| for_black(*value, color) >= CLEAR_LEAD;
    let last = values.last()?;
    let leader = Color::BOTH.into_iter().find(|&color| leads(color, last))?;
    let turned = values.iter().rposition(|value| !leads(leader, value))?;
    let is_to_blame = |judged: &Judged| judged.ply.mover() != leader && judged.loss > 0.0;
    Some(Decided {
        index: moves[..=turned].iter().rposition(is_to_blame).unwrap_or(turned),
        leader,
    })
}
