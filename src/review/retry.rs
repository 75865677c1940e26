//! Judges a second try at a move.

use std::sync::atomic::AtomicBool;

use super::shape::corners_open;
use super::{ChangedResult, Judged, Merit, Remark, TABLE_MEGABYTES, Variation, rounded_loss};
use crate::engine::{Engine, Limits};
use crate::rules::{Line, Position, Square};

/// What a second try was worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RetryVerdict {
    /// Whether it is about as good as the best move.
    pub accepted: bool,
    /// The discs that it gives away. Never negative.
    pub loss: f32,
    /// The review's best move.
    pub best: Square,
    /// The answer and the best play after it, which refutes it if it is not accepted.
    pub line: Variation,
}

impl RetryVerdict {
    /// The most discs that an accepted move loses. It is below every grade's threshold.
    pub const TOLERANCE: f32 = 2.0;

    /// The loss in whole discs, as a sentence gives it.
    pub fn discs_lost(&self) -> u8 {
        rounded_loss(self.loss, 0) as u8
    }

    /// Why a refused answer fails, in the position `before` it.
    pub fn refutation(&self, before: &Position) -> Vec<Remark> {
        if self.accepted { Vec::new() } else { refutation(self.line.moves(), before) }
    }
}

impl Judged {
    /// Why the move played fails, as for a refused answer.
    pub fn refutation(&self) -> Vec<Remark> {
        refutation(self.played_line.moves(), &self.ply.before)
    }
}

/// The other side's reply to the first of some moves, and what is good about that reply. Unlike a
/// reason, this does not name the best move.
fn refutation(moves: &[Square], before: &Position) -> Vec<Remark> {
    let [answer, sequel @ ..] = moves else { return Vec::new() };
    let other = before.turn().opponent();
    let mut line = Line::new(*before);
    let is_answered = line.play(*answer).is_ok() && line.turn() == Some(other);
    let Some(&reply) = sequel.first().filter(|_| is_answered) else { return Vec::new() };
    let replied = Remark::new("refutation-reply").with("played", *answer).with("reply", reply);
    let open = corners_open(line.position(), other);
    if let Some(corner) = open.iter().next().filter(|_| !open.contains(reply)) {
        let remark = Remark::new("refutation-corner").with("played", *answer);
        return vec![remark.with("corner", corner).about(before.turn())];
    }
    let merit = Merit::of(line.position(), sequel).filter(|&merit| merit != Merit::OnlyMove);
    let why = merit.map(|merit| merit.remark(other, reply));
    [replied.about(before.turn())].into_iter().chain(why).collect()
}

/// Judges `answer` in the position before a reviewed move. The review's best move is always
/// accepted, and a graded move never. None if the answer is illegal, or if stopped.
pub fn judge(judged: &Judged, answer: Square, stop: &AtomicBool) -> Option<RetryVerdict> {
    let position = &judged.ply.before;
    position.play(answer).ok()?;
    let (loss, line) = if answer == judged.best {
        (0.0, judged.best_line)
    } else if answer == judged.ply.square {
        (judged.loss, judged.played_line)
    } else {
        let limits = Limits::repeating(position, judged.depth, judged.exact);
        let found = Engine::new(TABLE_MEGABYTES).analyse_move(position, answer, limits, stop)?;
        let loss = judged.value - found.moves[0].value.discs();
        (loss.max(0.0), Variation::new(answer, &found.line[1..]))
    };
    let spoils_result =
        judged.exact && ChangedResult::between(judged.value, judged.value - loss).is_some();
    let accepted = loss <= RetryVerdict::TOLERANCE && !spoils_result;
    Some(RetryVerdict { accepted, loss, best: judged.best, line })
}
