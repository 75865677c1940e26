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
    is_sparing: bool,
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
        Self { engine: None, limits, is_sparing: false, plies, end, last: None, judged: Vec::new() }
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
        let sparing = Limits { exact_empties: self.limits.exact_empties - SPARED, ..self.limits };
        // Nothing tells beforehand how hard the end of an unfinished game is, so it is spared too.
        let Some(last) = self.last else {
            if self.end.is_over() {
                let score = self.end.tournament_score();
                self.last = Some(f32::from(score.black) - f32::from(score.white));
            } else if let Some(analysis) = engine.best(&self.end, sparing, stop) {
                self.last = Some(for_black(analysis.moves[0].value.discs(), self.end.turn()));
                self.is_sparing = ends_solving(&analysis);
            }
            return;
        };
        let ply = self.plies[self.plies.len() - 1 - self.judged.len()];
        let exact_after = match self.judged.last() {
            Some(next) => next.exact.then(|| next.value_for_black()),
            None => self.end.is_over().then_some(last),
        };
        let limits = if self.is_sparing { sparing } else { self.limits };
        let Some(analysis) = engine.best(&ply.before, limits, stop) else { return };
        let Some(judged) = judge_ply(engine, ply, &analysis, exact_after, stop) else { return };
        self.judged.push(judged);
        self.is_sparing |= ends_solving(&analysis);
    }

    /// The review, once every position is valued.
    pub fn finish(&self) -> Option<Review> {
        let last = self.last.filter(|_| self.is_done())?;
        Some(Review::new(self.judged.iter().rev().copied().collect(), last))
    }
}

/// Whether the positions before this one are too hard to solve, unless they must be.
fn ends_solving(analysis: &Analysis) -> bool {
    !analysis.exact || analysis.nodes >= HARD_SOLVE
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
