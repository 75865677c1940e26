//! A review in progress.

use std::sync::atomic::AtomicBool;

use super::judged::for_black;
use super::{Judged, Review, TABLE_MEGABYTES};
use crate::engine::{Analysis, Engine, Limits};
use crate::rules::{Line, Ply, Position};

/// Each further empty square about triples a solve. After one of this many nodes, a review
/// settles for estimates of the last [`SPARED`] positions that it would have solved.
const HARD_SOLVE: u64 = 4_000_000;
const SPARED: u8 = 2;

/// Reviews a game one position at a time. It works backwards, so that an exact value serves for
/// the move that led to it. The same line always gives the same review.
pub struct Reviewer {
    /// Made by the first step, so that a review waiting its turn takes little memory.
    engine: Option<Engine>,
    limits: Limits,
    is_hard: bool,
    plies: Vec<Ply>,
    end: Position,
    /// Black's advantage at the end, once the first step has found it.
    last: Option<f32>,
    /// The last move first.
    judged: Vec<Judged>,
}

impl Reviewer {
    pub fn new(line: Line) -> Self {
        Self::with_limits(line, Limits::REVIEW)
    }

    pub(super) fn with_limits(line: Line, limits: Limits) -> Self {
        let (plies, end) = (line.plies().collect(), *line.position());
        Self { engine: None, limits, is_hard: false, plies, end, last: None, judged: Vec::new() }
    }

    /// The positions valued so far, and their number in all: one more than there are moves.
    pub fn progress(&self) -> (usize, usize) {
        (self.judged.len() + usize::from(self.last.is_some()), self.plies.len() + 1)
    }

    pub fn is_done(&self) -> bool {
        let (done, total) = self.progress();
        done == total
    }

    /// Values one more position, if one is left. A step that is stopped can be taken again.
    pub fn step(&mut self, stop: &AtomicBool) {
        if self.is_done() {
            return;
        }
        let engine = self.engine.get_or_insert_with(|| Engine::new(TABLE_MEGABYTES));
        let Some(last) = self.last else {
            self.last = advantage(engine, &self.end, self.limits, stop);
            return;
        };
        let ply = self.plies[self.plies.len() - 1 - self.judged.len()];
        let exact_after = match self.judged.last() {
            Some(next) => next.exact.then(|| next.value_for_black()),
            None => self.end.is_over().then_some(last),
        };
        let exact_empties = self.limits.exact_empties - if self.is_hard { SPARED } else { 0 };
        let limits = Limits { exact_empties, ..self.limits };
        let Some(analysis) = engine.best(&ply.before, limits, stop) else { return };
        let Some(judged) = judge_ply(engine, ply, &analysis, exact_after, stop) else { return };
        self.judged.push(judged);
        self.is_hard |= analysis.exact && analysis.nodes >= HARD_SOLVE;
    }

    /// The review, once every position is valued.
    pub fn finish(&self) -> Option<Review> {
        let last = self.last.filter(|_| self.is_done())?;
        Some(Review::new(self.judged.iter().rev().copied().collect(), last))
    }
}

/// Black's advantage in a position in which any pass has been made.
fn advantage(
    engine: &Engine,
    position: &Position,
    limits: Limits,
    stop: &AtomicBool,
) -> Option<f32> {
    if position.is_over() {
        let score = position.tournament_score();
        return Some(f32::from(score.black) - f32::from(score.white));
    }
    let best = engine.best(position, limits, stop)?.moves[0];
    Some(for_black(best.value.discs(), position.turn()))
}

/// An estimated loss is the difference between two searches of one depth from one position. The
/// next position's value looks a move further, and would charge the player for what it finds.
fn judge_ply(
    engine: &Engine,
    ply: Ply,
    analysis: &Analysis,
    exact_after: Option<f32>,
    stop: &AtomicBool,
) -> Option<Judged> {
    let (best, value) = (analysis.moves[0].square, analysis.moves[0].value.discs());
    let played = match exact_after {
        _ if best == ply.square => value,
        Some(after) if analysis.exact => for_black(after, ply.mover()),
        _ => engine
            .value_of(&ply.before, ply.square, Limits::matching(analysis.depth), stop)?
            .discs(),
    };
    Some(Judged::new(ply, played, best, value, analysis.exact, analysis.depth))
}
