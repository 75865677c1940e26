//! What makes a position a puzzle.

use std::ops::RangeInclusive;

use super::{ENDGAME_SIZES, Goal, Puzzle, difficulty};
use crate::engine::{Engine, MoveValue};
use crate::review::{Reason, ReasonKind};
use crate::rules::{Position, Square, Squares};
use crate::training::best_play::{played_on, ranked};

/// The empty squares of a tactic.
pub const TACTIC_SIZES: RangeInclusive<usize> = 20..=48;

impl Puzzle {
    pub(super) fn new(
        position: Position,
        goal: Goal,
        moves: &[MoveValue],
        engine: &Engine,
    ) -> Self {
        let answer = moves[0].square;
        let decoy = decoy(&position, moves, engine).unwrap_or(moves[1].square);
        let theme = theme(&position, decoy, answer, engine);
        let mut puzzle = Self { position, goal, answer, rating: 0, theme };
        puzzle.rating = difficulty::rating(puzzle.chance(engine));
        puzzle
    }

    /// The panel's chance of finding a right move at every turn of the solution.
    pub(super) fn chance(&self, engine: &Engine) -> f64 {
        let first = difficulty::chance(&self.position, Squares(self.answer.bit()), engine);
        if self.goal == Goal::Best {
            return first;
        }
        let mut line = self.line_after_answer();
        let mut chance = first;
        while let Some(turn) = line.turn() {
            let moves = ranked(line.position(), engine);
            if turn == self.position.turn() {
                let right = moves.iter().filter(|found| self.goal.is_kept_by(found.value.discs()));
                let right = right.map(|found| found.square).collect();
                chance *= difficulty::chance(line.position(), right, engine);
            }
            line.play(moves[0].square).expect("the engine's move is legal");
        }
        chance
    }
}

/// The moves of a position that has a puzzle's size and a choice, best first.
pub(super) fn candidates(position: &Position, engine: &Engine) -> Option<Vec<MoveValue>> {
    let empties = position.empties().len();
    let fits = ENDGAME_SIZES.contains(&empties) || TACTIC_SIZES.contains(&empties);
    (fits && position.legal().len() > 1).then(|| ranked(position, engine))
}

/// The goal that the best move reaches and no other.
pub(super) fn goal(position: &Position, moves: &[MoveValue]) -> Option<Goal> {
    let best = moves[0].value.discs();
    let second = moves[1].value.discs();
    if TACTIC_SIZES.contains(&position.empties().len()) {
        return (best > second).then_some(Goal::Best);
    }
    let goal = [Goal::Win, Goal::Draw].into_iter().find(|goal| goal.is_kept_by(best))?;
    (!goal.is_kept_by(second)).then_some(goal)
}

/// The best of the wrong moves that look sensible: a level that looks ahead would play it, and it
/// offers no corner, unless the answer offers one too.
pub(super) fn decoy(position: &Position, moves: &[MoveValue], engine: &Engine) -> Option<Square> {
    let offers_corner =
        |square| position.play(square).is_ok_and(|after| after.legal().0 & Squares::CORNERS.0 != 0);
    let chosen = difficulty::choices(position, engine);
    moves[1..].iter().map(|found| found.square).find(|&square| {
        chosen[1..].contains(&square) && (!offers_corner(square) || offers_corner(moves[0].square))
    })
}

/// The reason that a review would give against the decoy. The count is that of every endgame, and
/// so no theme.
fn theme(before: &Position, decoy: Square, answer: Square, engine: &Engine) -> Option<ReasonKind> {
    let [worse, best] = [decoy, answer].map(|square| played_on(before, square, engine));
    let kind = Reason::between(before, worse.moves(), best.moves())?.kind();
    (kind != ReasonKind::Counting).then_some(kind)
}
