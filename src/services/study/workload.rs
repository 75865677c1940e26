use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use parking_lot::Mutex;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::Progress;
use crate::review::{Review, ReviewPart};
use crate::runtime::Turn;
use crate::services::ServiceError;

/// The parts of one review, which any number of threads work through.
pub struct Workload {
    /// The next to take is last. Each has its index in the review.
    waiting: Mutex<Vec<(usize, ReviewPart)>>,
    pub all_taken: CancellationToken,
    finished: Mutex<Vec<(usize, ReviewPart)>>,
    pub progress: watch::Sender<Progress>,
}

impl Workload {
    pub fn new(parts: Vec<ReviewPart>) -> Self {
        let total = parts.iter().map(ReviewPart::remaining).sum();
        Self {
            waiting: Mutex::new(parts.into_iter().enumerate().rev().collect()),
            all_taken: CancellationToken::new(),
            finished: Mutex::default(),
            progress: watch::Sender::new(Progress::Working { done: 0, total }),
        }
    }

    /// The review, once every part is complete.
    pub fn review(&self) -> Option<Arc<Review>> {
        let mut parts = std::mem::take(&mut *self.finished.lock());
        parts.sort_by_key(|(index, _)| *index);
        Review::from_parts(parts.into_iter().map(|(_, part)| part).collect()).map(Arc::new)
    }

    pub fn take(&self) -> Option<(usize, ReviewPart)> {
        let mut waiting = self.waiting.lock();
        let part = waiting.pop();
        if waiting.is_empty() {
            self.all_taken.cancel();
        }
        part
    }

    /// Values a part's positions one by one, giving way to more urgent work in between.
    pub async fn complete(
        &self,
        (index, mut part): (usize, ReviewPart),
        mut turn: Turn,
    ) -> Result<Turn, ServiceError> {
        while let before @ 1.. = part.remaining() {
            turn.give_way().await;
            let step = move |stop: &AtomicBool| {
                part.step(stop);
                part
            };
            (turn, part) = turn.step(step).await?;
            self.progress.send_modify(|progress| {
                if let Progress::Working { done, .. } = progress {
                    *done += before - part.remaining();
                }
            });
        }
        self.finished.lock().push((index, part));
        Ok(turn)
    }
}
