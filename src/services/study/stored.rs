//! The reviews of stored games, which are kept, and made unasked when the engine has nothing to do.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;

use super::{Progress, Study, Workload};
use crate::game::{Game, Role};
use crate::review::Review;
use crate::rules::{Color, Line};
use crate::runtime::{Asker, Class, Duty};
use crate::services::ServiceError;
use crate::services::backlog::LEASE;
use crate::store::{Reviewed, StoreError, Takeaway};
use crate::time::RunningTime;
use crate::training::{Mistake, Performance};

impl Study {
    /// As [`Self::review`], for a finished game. It is kept.
    pub async fn review_game(
        self: &Arc<Self>,
        game: &Game,
        asker: Asker,
        patience: Duration,
    ) -> Result<Progress, ServiceError> {
        let closed = self.gate_line(game.line(), asker).await?;
        let stored = self.store.review(game.id()).await?;
        if let Some(review) = stored.and_then(|bytes| Review::from_stored(game.line(), &bytes)) {
            return Ok(Progress::Done(Arc::new(review)).without(&closed));
        }
        let progress = self.whole_review(game.line(), asker, patience).await?;
        if let Progress::Done(review) = &progress {
            // The reader has their review, whether or not it can be kept.
            self.keep(game, review).await.ok();
        }
        Ok(progress.without(&closed))
    }

    async fn keep(&self, game: &Game, review: &Review) -> Result<(), ServiceError> {
        self.space.room_for_extras().await?;
        let id = game.id();
        let finished = game.updated();
        let chosen = review.with_given(game.given());
        let takeaway = |side: Color| {
            // Where one player has both seats, nobody knows whose moves were whose.
            let player =
                game.seat(side).player().filter(|&it| game.role(Some(it)) != Role::Both)?;
            let mistakes = Mistake::all_in(&chosen, side, id, finished.day());
            Some(Takeaway { player, performance: Performance::of(&chosen, side), mistakes })
        };
        let takeaways = Color::BOTH.into_iter().filter_map(takeaway).collect();
        let reviewed = Reviewed { game: id, finished, bytes: review.to_stored(), takeaways };
        Ok(self.store.put_review(&reviewed).await?)
    }

    /// Reviews a line when the engine has nothing else to do.
    pub async fn review_unasked(&self, line: &Line) -> Result<Arc<Review>, ServiceError> {
        if let Some(review) = self.reviews.get(line) {
            return Ok(review);
        }
        let workload = Workload::new(self.reviewer.parts(line));
        while let Some(part) = workload.take() {
            let turn = self.runtime.queue.join(Class::Background, Asker::default());
            workload.complete(part, turn).await?;
        }
        workload.review().ok_or(ServiceError::Panicked)
    }

    /// Makes the reviews that are due, one at a time. One that fails is left to its lease.
    async fn work_off(self: Arc<Self>) -> Result<(), ServiceError> {
        let store = &self.store;
        let clock = &self.runtime.clock;
        loop {
            while self.runtime.traffic.is_heavy(clock.now().wall) {
                clock.sleep(Duration::from_secs(1)).await;
            }
            self.space.room_for_extras().await?;
            let now = clock.now().running;
            let Some(id) = store.claim_review(now, now + LEASE).await? else { return Ok(()) };
            let Some(game) = self.game_store.game(id).await? else { continue };
            let review = self.review_unasked(game.line()).await?;
            // Its players may have changed meanwhile.
            if let Some(game) = self.game_store.game(id).await? {
                self.keep(&game, &review).await?;
            }
        }
    }
}

impl Duty for Study {
    fn run_due(
        self: Arc<Self>,
        now: RunningTime,
    ) -> BoxFuture<'static, Result<Option<RunningTime>, StoreError>> {
        Box::pin(async move {
            let runtime = &self.runtime;
            let work_off = Arc::clone(&self).work_off();
            self.backlog.run_due(runtime, now, self.store.next_review_due(), work_off).await
        })
    }
}
