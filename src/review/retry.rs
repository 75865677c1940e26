//! Judges a second try at a move.

use std::sync::atomic::AtomicBool;

use super::{Judged, Reason, TABLE_MEGABYTES};
use crate::engine::{Engine, Limits};
use crate::rules::Square;

/// What a second try was worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// Whether it is about as good as the best move.
    pub accepted: bool,
    /// The discs that it gives away. Never negative.
    pub loss: f32,
    /// The review's best move.
    pub best: Square,
}

impl Verdict {
    /// The most discs that an accepted move loses. It is below every grade's threshold.
    pub const TOLERANCE: f32 = 2.0;
}

/// Judges `answer` in the position before a reviewed move. The review's best move is always
/// accepted, and a graded move never. None if the answer is illegal, or if stopped.
pub fn judge(judged: &Judged, answer: Square, stop: &AtomicBool) -> Option<Verdict> {
    let position = &judged.ply.before;
    position.play(answer).ok()?;
    let loss = if answer == judged.best {
        0.0
    } else if answer == judged.ply.square {
        judged.loss
    } else {
        let limits = Limits::repeating(position, judged.depth, judged.exact);
        let value = Engine::new(TABLE_MEGABYTES).value_of(position, answer, limits, stop)?;
        (judged.value - value.discs()).max(0.0)
    };
    let spoils_result =
        judged.exact && Reason::changed_result(judged.value, judged.value - loss).is_some();
    Some(Verdict {
        accepted: loss <= Verdict::TOLERANCE && !spoils_result,
        loss,
        best: judged.best,
    })
}
