//! A stretch of a game under review.

use std::sync::atomic::AtomicBool;

use super::judged::for_black;
use super::{Judged, Review, TABLE_MEGABYTES};
use crate::engine::{Analysis, Engine, Limits};
use crate::rules::{Ply, Position};

/// Each further empty square about triples a solve. After one of this many nodes, a review
/// settles for estimates of the last [`SPARED`] positions that it would have solved.
const HARD_SOLVE: u64 = 4_000_000;
const SPARED: u8 = 2;

/// Consecutive positions of a game, valued one at a time. It works backwards, so that an exact
/// value serves for the move that led to it.
pub struct Part {
    /// Held only from the first step to the last, so that a waiting part takes little memory.
    engine: Option<Engine>,
    limits: Limits,
    is_sparing: bool,
    /// The moves still to judge, in the order played.
    plies: Vec<Ply>,
    /// The game's last position, if it belongs to this part and is not yet valued.
    end: Option<Position>,
    /// Black's advantage in that position.
    last: Option<f32>,
    /// Black's advantage after the next move to judge, if it is exact.
    exact_after: Option<f32>,
    /// The last move first.
    judged: Vec<Judged>,
}

impl Part {
    pub(super) fn new(plies: &[Ply], end: Option<Position>, limits: Limits) -> Self {
        Self {
            engine: None,
            limits,
            is_sparing: false,
            plies: plies.to_vec(),
            end,
            last: None,
            exact_after: None,
            judged: Vec::new(),
        }
    }

    /// The positions still to value.
    pub fn remaining(&self) -> usize {
        self.plies.len() + usize::from(self.end.is_some())
    }

    /// Values one more position, if one is left. A step that is stopped can be taken again.
    pub fn step(&mut self, stop: &AtomicBool) {
        if self.remaining() == 0 {
            return;
        }
        let engine = self.engine.get_or_insert_with(|| Engine::new(TABLE_MEGABYTES));
        let sparing = Limits { exact_empties: self.limits.exact_empties - SPARED, ..self.limits };
        if let Some(end) = self.end {
            if end.is_over() {
                let score = end.tournament_score();
                self.last = Some(f32::from(score.black) - f32::from(score.white));
                self.exact_after = self.last;
            } else {
                // Nothing tells how hard the end of an unfinished game is, so it is spared too.
                let Some(analysis) = engine.best(&end, sparing, stop) else { return };
                self.last = Some(for_black(analysis.moves[0].value.discs(), end.turn()));
                self.is_sparing = ends_solving(&analysis);
            }
            self.end = None;
        } else if let Some(&ply) = self.plies.last() {
            let limits = if self.is_sparing { sparing } else { self.limits };
            let Some(analysis) = engine.best(&ply.before, limits, stop) else { return };
            let Some(judged) =
                judge_ply(engine, ply, &analysis, self.exact_after, self.judged.last(), stop)
            else {
                return;
            };
            self.plies.pop();
            self.judged.push(judged);
            self.exact_after = judged.exact.then(|| judged.value_for_black());
            self.is_sparing |= ends_solving(&analysis);
        }
        if self.remaining() == 0 {
            self.engine = None;
        }
    }
}

impl Review {
    /// Joins the parts of one line, in the order that [`Reviewer::parts`](super::Reviewer::parts)
    /// gave them. None unless all are done.
    pub fn from_parts(parts: Vec<Part>) -> Option<Self> {
        let last =
            parts.first()?.last.filter(|_| parts.iter().all(|part| part.remaining() == 0))?;
        Some(Self::new(parts.into_iter().flat_map(|part| part.judged).rev().collect(), last))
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
    next: Option<&Judged>,
    stop: &AtomicBool,
) -> Option<Judged> {
    let (best, value) = (analysis.moves[0].square, analysis.moves[0].value.discs());
    let (played, sequel) = match exact_after {
        _ if best == ply.square => (value, analysis.line[1..].to_vec()),
        Some(after) if analysis.exact => {
            let sequel = next.map_or(Vec::new(), |next| next.best_line.moves().to_vec());
            (for_black(after, ply.mover()), sequel)
        }
        _ => {
            let limits = Limits::matching(analysis.depth);
            let found = engine.analyse_move(&ply.before, ply.square, limits, stop)?;
            (found.moves[0].value.discs(), found.line[1..].to_vec())
        }
    };
    let judged = Judged::new(ply, played, best, value, analysis.exact, analysis.depth);
    Some(judged.followed_by(&sequel, &analysis.line[1..]))
}
