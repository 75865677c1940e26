//! One move with its cost.

use super::{ChangedResult, Grade, Reason, Remark, Scene, Variation};
use super::{english, rounded_loss, winning_chance};
use crate::rules::{ByColor, Color, Ply, Square};

/// The value of losing every disc. An estimate never reaches it.
const WIPED_OUT: f32 = -64.0;

/// A move, compared with the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judged {
    pub ply: Ply,
    /// The best move, which is the one played if none is better.
    pub best: Square,
    /// The final margin in discs that the mover could expect before the move.
    pub value: f32,
    /// How much of `value` the move gave away. Never negative.
    pub loss: f32,
    /// Whether `value` and `loss` are those of perfect play.
    pub exact: bool,
    /// The plies looked ahead for them.
    pub depth: u8,
    pub grade: Option<Grade>,
    /// Known only where values are exact.
    pub changed_result: Option<ChangedResult>,
    /// A fact that sets a graded move apart from the best one, if there is one.
    pub reason: Option<Reason>,
    /// The move played, and what it allows.
    pub played_line: Variation,
    /// The best move, and what it gives.
    pub best_line: Variation,
}

impl Judged {
    /// Judges a move worth `played` against the engine's choice, `best`, which is worth `value`.
    pub(super) fn new(
        ply: Ply,
        played: f32,
        best: Square,
        value: f32,
        exact: bool,
        depth: u8,
    ) -> Self {
        let (best, value) = if played >= value { (ply.square, played) } else { (best, value) };
        let loss = value - played;
        let changed_result = ChangedResult::between(value, played).filter(|_| exact);
        let by_loss = Grade::ALL.into_iter().rfind(|grade| loss >= grade.threshold());
        Self {
            ply,
            best,
            value,
            loss,
            exact,
            depth,
            grade: by_loss.max(changed_result.map(|_| Grade::Mistake)),
            changed_result,
            reason: None,
            played_line: Variation::new(ply.square, &[]),
            best_line: Variation::new(best, &[]),
        }
    }

    /// Adds the best play after the move played and after the engine's choice, and the reason
    /// that they show.
    pub(super) fn followed_by(self, played: &[Square], best: &[Square]) -> Self {
        let best = if self.best == self.ply.square { played } else { best };
        let played_line = Variation::new(self.ply.square, played);
        let best_line = Variation::new(self.best, best);
        // A wipe-out may take more moves than a line has.
        let wipe_out = (self.value_after() == WIPED_OUT).then_some(Reason::WipeOut);
        let seen = || Reason::between(&self.ply.before, played_line.moves(), best_line.moves());
        let reason = self.grade.and_then(|_| wipe_out.or_else(seen));
        Self { played_line, best_line, reason, ..self }
    }

    /// The same move as part of a given opening, for which its player is not blamed.
    pub(super) fn imposed(self) -> Self {
        Self { grade: None, changed_result: None, reason: None, ..self }
    }

    /// With only as many moves of each line as `kept` says. A reason rests on whole lines.
    pub fn with_lines_cut(self, kept: impl Fn(&[Square]) -> usize) -> Self {
        let lines = [self.played_line, self.best_line];
        let cut = lines.map(|line| {
            let moves = line.moves();
            Variation::new(moves[0], &moves[1..kept(moves).max(1)])
        });
        let [played_line, best_line] = cut;
        Self { played_line, best_line, reason: self.reason.filter(|_| cut == lines), ..self }
    }

    /// The final margin that the mover could expect after the move.
    pub fn value_after(&self) -> f32 {
        self.value - self.loss
    }

    /// The loss in whole discs, as a sentence gives it.
    pub fn discs_lost(&self) -> u8 {
        rounded_loss(self.loss, 0) as u8
    }

    /// The mover's chance of winning before the move and after it, from 0 to 1.
    pub fn chances(&self) -> (f32, f32) {
        let chance = |value| winning_chance(value, self.ply.before.empties().len());
        (chance(self.value), chance(self.value_after()))
    }

    pub(super) fn chance_lost(&self) -> f32 {
        let (before, after) = self.chances();
        before - after
    }

    /// The board on which to mark the reason's squares.
    pub fn scene(&self) -> Option<Scene> {
        Some(self.reason?.scene(self.played_line.moves(), self.best_line.moves()))
    }

    /// The value before the move, for Black.
    pub(super) fn value_for_black(&self) -> f32 {
        for_black(self.value, self.ply.mover())
    }

    /// What was wrong with a graded move: a changed result and the reason, or else just its cost.
    pub fn remarks(&self) -> Vec<Remark> {
        let result = self.changed_result.filter(|_| self.reason != Some(Reason::WipeOut));
        let result = result.map(|result| {
            let remark = Remark::new(result.into()).with("kept", self.value.abs() as u8);
            remark.with("left", self.value_after().abs() as u8)
        });
        let reason = self.reason.zip(self.scene());
        let reason = reason.map(|(reason, scene)| reason.remark().with("step", scene.moves as u8));
        let mut remarks: Vec<_> = result.into_iter().chain(reason).collect();
        if let Some(Reason::GaveCorner { corner }) = self.reason
            && self.played_line.moves().get(1).is_some_and(|&reply| reply != corner)
        {
            remarks.push(Remark::new("why-corner-can-wait").with("corner", corner));
        }
        if self.reason.is_some_and(Reason::counts_safe_moves) {
            remarks.push(Remark::new("why-safe-means"));
        }
        if self.grade.is_some() && remarks.is_empty() {
            let id = if self.exact { "why-cost" } else { "why-cost-about" };
            remarks.push(Remark::new(id).with("discs", self.discs_lost()));
        }
        let complete = |remark: Remark| {
            remark.with("played", self.ply.square).with("best", self.best).about(self.ply.mover())
        };
        remarks.into_iter().map(complete).collect()
    }

    /// Those remarks in English, calling the sides by `names`.
    pub fn explanation(&self, names: ByColor<&str>) -> Option<String> {
        self.grade.map(|_| english(&self.remarks(), names))
    }
}

/// Turns a side's value into Black's, or Black's into that side's. It never gives negative zero.
pub(super) fn for_black(value: f32, side: Color) -> f32 {
    if side == Color::Black { value } else { 0.0 - value }
}
