//! Splits a review into parts that can run at the same time.

use std::sync::atomic::AtomicBool;

use parking_lot::Mutex;

use super::part::OPENING_EMPTIES;
use super::{Review, ReviewPart};
use crate::engine::Limits;
use crate::rules::{Line, Ply};

/// The most empty squares of each part but the opening. They do not depend on the machine, so
/// neither does a review.
const PART_ENDS: [usize; 3] = [28, 39, OPENING_EMPTIES];

/// Reviews games. The same line always gives the same review.
pub struct Reviewer {
    limits: Limits,
}

impl Default for Reviewer {
    fn default() -> Self {
        Self::new()
    }
}

impl Reviewer {
    pub fn new() -> Self {
        Self::with_limits(Limits::REVIEW)
    }

    pub(super) fn with_limits(limits: Limits) -> Self {
        Self { limits }
    }

    /// The work of a review, for [`Review::from_parts`]. The parts may run on any threads in any
    /// order. The end of the game, which usually costs most, comes first.
    pub fn parts(&self, line: &Line) -> Vec<ReviewPart> {
        let plies: Vec<Ply> = line.plies().collect();
        let stage = |ply: &Ply| PART_ENDS.partition_point(|&end| end < ply.before.empties().len());
        let mut stages = plies.chunk_by(|a, b| stage(a) == stage(b)).rev();
        let last =
            ReviewPart::new(stages.next().unwrap_or(&[]), Some(*line.position()), self.limits);
        std::iter::once(last)
            .chain(stages.map(|plies| ReviewPart::new(plies, None, self.limits)))
            .collect()
    }

    /// Reviews a line on every core, and waits for the result.
    pub fn review(&self, line: &Line) -> Review {
        let mut parts = self.parts(line);
        let never = AtomicBool::new(false);
        let threads = std::thread::available_parallelism().map_or(1, usize::from).min(parts.len());
        let waiting = Mutex::new(parts.iter_mut());
        let next = || waiting.lock().next();
        std::thread::scope(|scope| {
            for _ in 0..threads {
                scope.spawn(|| {
                    while let Some(part) = next() {
                        while part.remaining() > 0 {
                            part.step(&never);
                        }
                    }
                });
            }
        });
        Review::from_parts(parts).expect("every part was run to its end")
    }
}
