//! Engine work that no game is waiting for: reviews and analysis. It gives way to replies.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};

use super::{Live, LiveError, Settings};
use crate::engine::{Analysis, Limits};
use crate::review::{self, Judged, Review, Reviewer, Verdict};
use crate::rules::{Line, Position, Square};

const REVIEWS_KEPT: usize = 500;
const ANALYSES_KEPT: usize = 5000;

/// A review that nobody has asked after for this long loses its place in the queue.
const FORSAKEN: Duration = Duration::from_secs(60);

/// The longest that a step of a review waits for replies, so that it ends on a busy server too.
const DEFERENCE: Duration = Duration::from_millis(60);

/// Analyses share their time out so that the last in the queue waits about this long.
const QUEUE_TIME: Duration = Duration::from_millis(1500);

#[derive(Clone)]
pub enum Progress {
    /// Positions valued so far, of a total.
    Working(usize, usize),
    Done(Arc<Review>),
}

struct ReviewEntry {
    progress: watch::Receiver<Progress>,
    asked: Instant,
}

/// A bounded queue before a few threads.
struct Lane {
    places: Arc<Semaphore>,
    threads: Arc<Semaphore>,
}

pub(super) struct Study {
    reviews: Mutex<HashMap<Line, ReviewEntry>>,
    analyses: Mutex<HashMap<Position, Arc<Analysis>>>,
    reviewing: Lane,
    analysing: Lane,
}

/// Stops a search when the task that wanted it is dropped.
#[derive(Default)]
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

async fn search<T: Send + 'static>(
    work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
) -> Result<T, LiveError> {
    let guard = StopOnDrop::default();
    let stop = Arc::clone(&guard.0);
    Ok(tokio::task::spawn_blocking(move || work(&stop)).await?)
}

impl Lane {
    fn new(settings: &Settings) -> Self {
        let threads = settings.engine_threads.div_ceil(2);
        Self {
            places: Arc::new(Semaphore::new(settings.studies)),
            threads: Arc::new(Semaphore::new(threads)),
        }
    }

    fn enter(&self) -> Result<OwnedSemaphorePermit, LiveError> {
        Arc::clone(&self.places).try_acquire_owned().map_err(|_| LiveError::Busy)
    }
}

impl Study {
    pub fn new(settings: &Settings) -> Self {
        Self {
            reviews: Mutex::default(),
            analyses: Mutex::default(),
            reviewing: Lane::new(settings),
            analysing: Lane::new(settings),
        }
    }

    fn reviews(&self) -> MutexGuard<'_, HashMap<Line, ReviewEntry>> {
        self.reviews.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Live {
    /// Follows the review of a line. If it has to be started, `admit` is asked first, and what it
    /// gives is held until the review ends.
    pub fn review<Pass: Send + 'static, E: From<LiveError>>(
        self: &Arc<Self>,
        line: &Line,
        admit: impl FnOnce() -> Result<Pass, E>,
    ) -> Result<watch::Receiver<Progress>, E> {
        let is_done = |entry: &ReviewEntry| matches!(*entry.progress.borrow(), Progress::Done(_));
        let mut reviews = self.study.reviews();
        if let Some(entry) = reviews.get_mut(line) {
            entry.asked = Instant::now();
            return Ok(entry.progress.clone());
        }
        let held = (admit()?, self.study.reviewing.enter()?);
        if reviews.len() >= REVIEWS_KEPT {
            let oldest =
                reviews.values().filter(|entry| is_done(entry)).map(|entry| entry.asked).min();
            reviews.retain(|_, entry| Some(entry.asked) != oldest);
        }
        let (sender, progress) = watch::channel(Progress::Working(0, line.moves().len() + 1));
        reviews.insert(
            line.clone(),
            ReviewEntry { progress: progress.clone(), asked: Instant::now() },
        );
        let (live, line) = (Arc::clone(self), line.clone());
        self.in_background(async move {
            match live.work_through(&line, &sender).await {
                Some(review) => drop(sender.send_replace(Progress::Done(Arc::new(review)))),
                None => drop(live.study.reviews().remove(&line)),
            }
            drop(held);
        });
        Ok(progress)
    }

    async fn work_through(
        &self,
        line: &Line,
        progress: &watch::Sender<Progress>,
    ) -> Option<Review> {
        let _thread = self.study.reviewing.threads.acquire().await;
        self.study.reviews().get(line).filter(|entry| entry.asked.elapsed() < FORSAKEN)?;
        let (mut parts, mut owed) = (Vec::new(), self.thinker.owed.subscribe());
        let (mut done, total) = (0, line.moves().len() + 1);
        for mut part in Reviewer::new().parts(line) {
            while part.remaining() > 0 {
                tokio::time::timeout(DEFERENCE, owed.wait_for(|&owed| owed == 0)).await.ok();
                let step = move |stop: &AtomicBool| {
                    part.step(stop);
                    part
                };
                part = search(step).await.ok()?;
                done += 1;
                progress.send_replace(Progress::Working(done, total));
            }
            parts.push(part);
        }
        Review::from_parts(parts)
    }

    /// The value of every legal move, or none if there is no legal move.
    pub async fn analyse(&self, position: Position) -> Result<Option<Arc<Analysis>>, LiveError> {
        let known = || self.study.analyses.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(analysis) = known().get(&position) {
            return Ok(Some(Arc::clone(analysis)));
        }
        let lane = &self.study.analysing;
        let _held = (lane.enter()?, lane.threads.acquire().await);
        let share = QUEUE_TIME / (self.settings.studies - lane.places.available_permits()) as u32;
        let limits =
            Limits { time: Limits::ANALYSIS.time.map(|time| time.min(share)), ..Limits::ANALYSIS };
        let engine = Arc::clone(&self.thinker.engine);
        let analysis =
            search(move |stop| engine.analyse(&position, limits, stop)).await?.map(Arc::new);
        // A hurried analysis is not worth keeping.
        if let Some(analysis) = analysis.clone().filter(|_| limits == Limits::ANALYSIS) {
            let mut known = known();
            if known.len() >= ANALYSES_KEPT {
                known.clear();
            }
            known.insert(position, analysis);
        }
        Ok(analysis)
    }

    /// Judges a second try at a reviewed move. None if the answer is illegal.
    pub async fn judge(
        &self,
        judged: Judged,
        answer: Square,
    ) -> Result<Option<Verdict>, LiveError> {
        self.compute(move |stop| review::judge(&judged, answer, stop)).await
    }

    /// Runs blocking work in its turn among the analyses.
    pub async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Result<T, LiveError> {
        let lane = &self.study.analysing;
        let held = (lane.enter()?, Arc::clone(&lane.threads).acquire_owned().await);
        search(move |stop| (work(stop), held).0).await
    }
}
