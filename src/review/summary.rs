//! A whole judged game, and what can be said about it.

use super::{Grade, Judged};
use crate::rules::{ByColor, Color};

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
    /// How many moves at the start were imposed. They have no grade, and count against nobody.
    pub given: usize,
}

impl Review {
    /// Sums up judged moves, after which Black's advantage is `last`.
    pub(super) fn new(moves: Vec<Judged>, last: f32) -> Self {
        let values = moves.iter().map(Judged::value_for_black).chain([last]);
        Self {
            average_loss: ByColor::from_fn(|color| average_loss(&moves, color)),
            advantage: values.skip(1).collect(),
            given: 0,
            moves,
        }
    }

    /// The same review, if nobody chose the first `given` moves. More than there are means all.
    pub fn with_given(&self, given: usize) -> Self {
        let mut moves = self.moves.clone();
        let given = given.min(self.moves.len());
        for judged in &mut moves[..given] {
            *judged = judged.imposed();
        }
        Self {
            average_loss: ByColor::from_fn(|color| average_loss(&moves[given..], color)),
            advantage: self.advantage.clone(),
            given,
            moves,
        }
    }

    /// Three of a side's graded moves at most: any that decided the game, and then those that cost
    /// the most of its chance of winning. A slip with no reason is left out, but not a blunder.
    /// They are indices into [`Self::moves`], in the order played.
    pub fn key_moments(&self, side: Color) -> Vec<usize> {
        let deciding = self.turning_point();
        let is_fault = |&index: &usize| {
            let judged = &self.moves[index];
            let is_worth_showing = judged.is_explained
                || judged.grade == Some(Grade::Blunder)
                || Some(index) == deciding;
            judged.ply.mover() == side && is_worth_showing
        };
        let mut faults: Vec<_> = (0..self.moves.len()).filter(is_fault).collect();
        // Where the chance is all or nothing before and after, the larger loss comes first.
        faults.sort_by(|&a, &b| {
            let a = &self.moves[a];
            let b = &self.moves[b];
            b.chance_lost().total_cmp(&a.chance_lost()).then(b.loss.total_cmp(&a.loss))
        });
        faults.sort_by_key(|&index| Some(index) != deciding);
        faults.truncate(MOST_KEY_MOMENTS);
        faults.sort_unstable();
        faults
    }
}

fn average_loss(moves: &[Judged], color: Color) -> Option<f32> {
    let own = || moves.iter().filter(|judged| judged.ply.mover() == color);
    let count = own().count();
    (count > 0).then(|| own().map(|judged| judged.loss).sum::<f32>() / count as f32)
}
