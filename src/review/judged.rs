//! One move with its cost.

use super::variation::USUAL_MOVES;
use super::{ChangedResult, Grade, Reason, Remark, Scene, Variation};
use super::{english, rounded_loss, winning_chance};
use crate::rules::{ByColor, Color, Line, Ply, Square};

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
    /// Whether a reason was found, even if it is now withheld with the lines that show it.
    pub(super) is_explained: bool,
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
            is_explained: false,
            played_line: Variation::new(ply.square, &[]),
            best_line: Variation::new(best, &[]),
        }
    }

    /// Judges the first move of one line against that of a better one from the same position. Each
    /// comes with its value. None if a line is empty.
    pub fn comparing(
        (played, worth): (&Line, f32),
        (best, value): (&Line, f32),
        exact: bool,
    ) -> Option<Self> {
        let ply = played.plies().next()?;
        let (&square, sequel) = best.moves().split_first()?;
        let judged = Self::new(ply, worth, square, value, exact, played.moves().len() as u8);
        Some(judged.followed_by(&played.moves()[1..], sequel))
    }

    /// Adds the best play after the move played and after the engine's choice, and the reason
    /// that they show. The lines are longer than usual only if the reason rests on that.
    pub(super) fn followed_by(self, played: &[Square], best: &[Square]) -> Self {
        let best = if self.best == self.ply.square { played } else { best };
        let played_line = Variation::new(self.ply.square, played);
        let best_line = Variation::new(self.best, best);
        let found = self.grade.and_then(|grade| {
            // A wipe-out may take more moves than a line has.
            if self.value_after() == WIPED_OUT {
                return Some((Reason::WipeOut, USUAL_MOVES));
            }
            Reason::for_grade(grade, &self.ply.before, played_line.moves(), best_line.moves())
        });
        let kept = found.map_or(USUAL_MOVES, |(_, moves)| moves);
        Self {
            played_line: played_line.cut(kept),
            best_line: best_line.cut(kept),
            reason: found.map(|(reason, _)| reason),
            is_explained: found.is_some(),
            ..self
        }
    }

    /// The same judgement under one of the eight symmetries of the board.
    pub fn symmetry(self, which: u8) -> Self {
        let played_line = self.played_line.symmetry(which);
        let line = played_line.played_from(&self.ply.before.symmetry(which));
        Self {
            ply: line.plies().next().expect("a line starts with its move"),
            best: self.best.symmetry(which),
            reason: self.reason.map(|reason| reason.symmetry(which)),
            played_line,
            best_line: self.best_line.symmetry(which),
            ..self
        }
    }

    /// The same move as part of a given opening, for which its player is not blamed.
    pub(super) fn imposed(self) -> Self {
        Self { grade: None, changed_result: None, reason: None, is_explained: false, ..self }
    }

    /// With only as many moves of each line as `kept` says. A reason rests on whole lines.
    pub fn with_lines_cut(self, kept: impl Fn(&[Square]) -> usize) -> Self {
        let lines = [self.played_line, self.best_line];
        let cut = lines.map(|line| line.cut(kept(line.moves())));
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

    /// What was wrong with a graded move: the reason, what to do differently, and the cost.
    pub fn remarks(&self) -> Vec<Remark> {
        let mut remarks = Vec::new();
        match self.reason.zip(self.scene()) {
            _ if self.grade.is_none() => {}
            None if self.exact => remarks.push(self.cost()),
            None => remarks.extend([Remark::new("why-better"), self.cost()]),
            Some((reason @ Reason::WipeOut, _)) => {
                remarks.extend([reason.remark(), reason.advice()]);
            }
            Some((reason @ Reason::Count { .. }, _)) => {
                remarks.push(if self.exact { self.cost() } else { reason.remark() });
                remarks.extend(self.running_counts());
                remarks.push(reason.advice());
            }
            Some((reason, scene)) => {
                remarks.push(reason.remark().with("step", scene.moves as u8));
                remarks.extend(self.corner_that_waits());
                remarks.extend([self.cost(), reason.advice()]);
            }
        }
        let complete = |remark: Remark| {
            remark.with("played", self.ply.square).with("best", self.best).about(self.ply.mover())
        };
        remarks.into_iter().map(complete).collect()
    }

    /// Says so if the line does not at once take a corner that the move gave.
    fn corner_that_waits(&self) -> Option<Remark> {
        let Some(Reason::GaveCorner { corner }) = self.reason else { return None };
        let reply = *self.played_line.moves().get(1)?;
        (reply != corner).then(|| Remark::new("why-corner-can-wait"))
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
