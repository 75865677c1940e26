//! Engine work that no game is waiting for: reviews and analysis.

mod analysis;
mod deep;
mod mistakes;
mod stored;
mod workload;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use analysis::Known;
pub use analysis::Valued;
pub use deep::Deepening;
use futures_util::future::{try_join, try_join_all};
use parking_lot::Mutex;
use quick_cache::sync::Cache;
use tokio::sync::watch;
use workload::Workload;

use super::backlog::Backlog;
use super::games::ClosedGames;
use super::{Games, ServiceError, Space};
use crate::engine::Engine;
use crate::review::{self, Choices, Judged, RetryVerdict, Review, Reviewer};
use crate::rules::{Line, Position, Square};
use crate::runtime::{Asker, Class, Place, Runtime, Turn};
use crate::store::{GameStore, LibraryStore, ReviewStore, Store};
use crate::time::{MINUTE, WallTime};

const REVIEWS_KEPT: usize = 500;
const ANALYSES_KEPT: usize = 5000;

/// A review that nobody has asked after for this long is dropped when its turn comes.
const ABANDONED_AFTER: Duration = MINUTE;

/// Each applies apart to reviews, to analyses and imports, to deep analyses and to exercises; waiting or under way.
#[derive(Clone, Copy)]
pub struct StudyLimits {
    pub in_all: usize,
    pub per_address: Option<usize>,
}

#[derive(Clone)]
pub enum Progress {
    /// Its place in the queue, from 1.
    Queued {
        place: usize,
    },
    /// Positions valued so far.
    Working {
        done: usize,
        total: usize,
    },
    Done(Arc<Review>),
}

impl Progress {
    pub(super) fn without(self, closed: &ClosedGames) -> Self {
        match self {
            Self::Done(review) => Self::Done(closed.hide_in(review)),
            unfinished => unfinished,
        }
    }
}

struct UnfinishedReview {
    place: Place,
    progress: watch::Receiver<Progress>,
    asked_at: WallTime,
}

pub struct Study {
    runtime: Runtime,
    store: ReviewStore,
    game_store: GameStore,
    library_store: LibraryStore,
    engine: Arc<Engine>,
    games: Arc<Games>,
    space: Arc<Space>,
    reviewer: Reviewer,
    limits: StudyLimits,
    unfinished: Mutex<HashMap<Line, UnfinishedReview>>,
    reviews: Cache<Line, Arc<Review>>,
    choices: Cache<Line, Arc<Choices>>,
    /// These two are by the canonical position.
    analyses: Cache<Position, Known>,
    deepening: Mutex<HashMap<Position, deep::Job>>,
    /// By the position, the move played, the bits of its value in the review, and the answer.
    verdicts: Cache<(Position, Square, u32, Square), RetryVerdict>,
    backlog: Backlog,
}

impl Study {
    pub(super) fn new(
        runtime: &Runtime,
        store: &Store,
        engine: Arc<Engine>,
        games: Arc<Games>,
        space: Arc<Space>,
        limits: StudyLimits,
    ) -> Self {
        Self {
            runtime: runtime.clone(),
            store: store.reviews.clone(),
            game_store: store.games.clone(),
            library_store: store.library.clone(),
            engine,
            games,
            space,
            backlog: Backlog::default(),
            reviewer: Reviewer::new(),
            limits,
            unfinished: Mutex::default(),
            reviews: Cache::new(REVIEWS_KEPT),
            choices: Cache::new(REVIEWS_KEPT),
            analyses: Cache::new(ANALYSES_KEPT),
            deepening: Mutex::default(),
            verdicts: Cache::new(ANALYSES_KEPT),
        }
    }

    /// How far the review of a line is, after waiting up to `patience` for it to end. It is started
    /// if need be.
    pub async fn review(
        self: &Arc<Self>,
        line: &Line,
        asker: Asker,
        patience: Duration,
    ) -> Result<Progress, ServiceError> {
        let closed = self.gate_line(line, asker).await?;
        Ok(self.whole_review(line, asker, patience).await?.without(&closed))
    }

    /// As [`Self::review`], for a caller that has passed the gate and will keep the review.
    pub(super) async fn whole_review(
        self: &Arc<Self>,
        line: &Line,
        asker: Asker,
        patience: Duration,
    ) -> Result<Progress, ServiceError> {
        let (place, mut progress) = {
            let mut unfinished = self.unfinished.lock();
            if let Some(review) = self.reviews.get(line) {
                return Ok(Progress::Done(review));
            }
            if !unfinished.contains_key(line) {
                unfinished.insert(line.clone(), self.start_review(line, asker)?);
            }
            let entry = unfinished.get_mut(line).ok_or(ServiceError::Panicked)?;
            entry.asked_at = self.runtime.clock.now().wall;
            (entry.place, entry.progress.clone())
        };
        tokio::select! {
            _ = progress.wait_for(|progress| matches!(progress, Progress::Done(_))) => {}
            () = self.runtime.clock.sleep(patience) => {}
        }
        Ok(match self.runtime.queue.ahead_of(place) {
            Some(ahead) => Progress::Queued { place: ahead + 1 },
            None => progress.borrow().clone(),
        })
    }

    /// The gate, for all that a review of a line tells.
    pub(super) async fn gate_line(
        &self,
        line: &Line,
        asker: Asker,
    ) -> Result<ClosedGames, ServiceError> {
        let reached = line.plies().map(|ply| ply.after);
        let positions: Vec<_> = std::iter::once(*line.start()).chain(reached).collect();
        self.games.engine_gate(asker.player, &positions).await
    }

    fn start_review(
        self: &Arc<Self>,
        line: &Line,
        asker: Asker,
    ) -> Result<UnfinishedReview, ServiceError> {
        let turn = self.join(Class::Review, asker)?;
        let place = turn.place();
        let workload = Workload::new(self.reviewer.parts(line));
        let progress = workload.progress.subscribe();
        let study = Arc::clone(self);
        let line = line.clone();
        self.runtime.tasks.in_background(async move {
            if let Some(review) = study.run_review(&line, &workload, turn, asker).await {
                study.reviews.insert(line.clone(), Arc::clone(&review));
                workload.progress.send_replace(Progress::Done(review));
            }
            study.unfinished.lock().remove(&line);
        });
        Ok(UnfinishedReview { place, progress, asked_at: self.runtime.clock.now().wall })
    }

    /// None if nobody wants the review any more, or if it panicked.
    async fn run_review(
        &self,
        line: &Line,
        workload: &Workload,
        mut turn: Turn,
        asker: Asker,
    ) -> Option<Arc<Review>> {
        turn.come().await;
        let asked_at = self.unfinished.lock().get(line)?.asked_at;
        if self.runtime.clock.now().wall.since(asked_at) > ABANDONED_AFTER {
            return None;
        }
        let in_turn = async {
            while let Some(part) = workload.take() {
                turn = workload.complete(part, turn).await?;
            }
            drop(turn);
            Ok(())
        };
        let on_idle_threads =
            (1..self.runtime.queue.threads()).map(|_| self.assist(workload, asker));
        try_join(in_turn, try_join_all(on_idle_threads)).await.ok()?;
        workload.review()
    }

    /// Takes a part whenever a thread has nothing else to do.
    async fn assist(&self, workload: &Workload, asker: Asker) -> Result<(), ServiceError> {
        loop {
            let mut turn = self.runtime.queue.join(Class::Idle, asker);
            workload.all_taken.run_until_cancelled(turn.come()).await;
            let Some(part) = workload.take() else { return Ok(()) };
            workload.complete(part, turn).await?;
        }
    }

    /// How people see each position of a line, for a caller that has had its review.
    pub async fn choices(&self, line: &Line, asker: Asker) -> Result<Arc<Choices>, ServiceError> {
        let owned = line.clone();
        let working = self.compute(asker, move |_| Arc::new(Choices::of(&owned)));
        self.choices.get_or_insert_async(line, working).await
    }

    /// Judges a second try at a reviewed move. None if the answer is illegal.
    pub async fn judge(
        &self,
        judged: Judged,
        answer: Square,
        asker: Asker,
    ) -> Result<Option<RetryVerdict>, ServiceError> {
        self.games.engine_gate(asker.player, &[judged.ply.before]).await?;
        let key = (judged.ply.before, judged.ply.square, judged.value.to_bits(), answer);
        if let Some(verdict) = self.verdicts.get(&key) {
            return Ok(Some(verdict));
        }
        let verdict = self.compute(asker, move |stop| review::judge(&judged, answer, stop)).await?;
        Ok(verdict.inspect(|&verdict| self.verdicts.insert(key, verdict)))
    }

    /// Reviews a line of one move, in its turn among the analyses.
    pub async fn review_move(&self, line: Line, asker: Asker) -> Result<Judged, ServiceError> {
        let closed = self.gate_line(&line, asker).await?;
        let reviewing = line.clone();
        let reviewing = self.compute(asker, move |_| Arc::new(Reviewer::new().review(&reviewing)));
        let review = self.reviews.get_or_insert_async(&line, reviewing).await?;
        closed.hide_in(review).moves.last().copied().ok_or(ServiceError::Panicked)
    }

    /// Runs blocking work in its turn among the analyses.
    pub async fn compute<T: Send + 'static>(
        &self,
        asker: Asker,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Result<T, ServiceError> {
        Ok(self.join(Class::Page, asker)?.run(work).await?)
    }

    /// Runs a search of a few milliseconds in a lesson or a puzzle, ahead of the analyses.
    pub async fn exercise<T: Send + 'static>(
        &self,
        asker: Asker,
        work: impl FnOnce(&Engine) -> T + Send + 'static,
    ) -> Result<T, ServiceError> {
        self.games.engine_gate(asker.player, &[]).await?;
        let engine = Arc::clone(&self.engine);
        Ok(self.join(Class::Exercise, asker)?.run(move |_| work(&engine)).await?)
    }

    fn join(&self, class: Class, asker: Asker) -> Result<Turn, ServiceError> {
        let queue = &self.runtime.queue;
        if self.limits.per_address.is_some_and(|most| queue.len_for(class, asker.address) >= most) {
            Err(ServiceError::TooManyStudies)
        } else if queue.len(class) >= self.limits.in_all {
            Err(ServiceError::Busy)
        } else {
            Ok(queue.join(class, asker))
        }
    }
}
