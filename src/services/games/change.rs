//! The way of every change: decide, store, and only then show.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;

use super::Games;
use super::memory::Slot;
use crate::engine;
use crate::game::{Game, Opponent, Refusal};
use crate::runtime::Topic;
use crate::services::ServiceError;
use crate::store::{Commit, Effect, StoreError};
use crate::time::{Moment, RunningTime};

/// Tries at a change that keeps losing to other nodes.
const TRIES: usize = 8;

/// The pause between looks at a game whose last change the store failed.
const RECOVERY_PAUSE: Duration = Duration::from_millis(250);

/// A commit that is quicker than this costs nobody anything worth giving back.
const SLOW_COMMIT: Duration = Duration::from_millis(400);

/// So that the games which end within such a time wake the scheduler once.
const REVIEW_AFTER: Duration = Duration::from_secs(1);
const WORK_AFTER: Duration = Duration::from_millis(200);

pub enum Edit {
    Keep,
    Replace(Box<Game>),
    Delete,
}

impl From<Option<Game>> for Edit {
    fn from(next: Option<Game>) -> Self {
        next.map_or(Self::Keep, |game| Self::Replace(Box::new(game)))
    }
}

pub trait Decide: Fn(&Game, Moment) -> Result<Edit, Refusal> + Send + Sync + 'static {}

impl<F: Fn(&Game, Moment) -> Result<Edit, Refusal> + Send + Sync + 'static> Decide for F {}

/// Whether a game is over, and somebody can learn from their own moves in it.
fn is_worth_reviewing(game: &Game) -> bool {
    game.result().is_some() && game.started() && game.setup().opponent != Opponent::Local
}

impl Games {
    /// Applies `decide` to the game's latest revision, and gives the last revision that there was.
    pub(super) async fn change(
        self: &Arc<Self>,
        slot: Arc<Slot>,
        decide: impl Decide,
    ) -> Result<Arc<Game>, ServiceError> {
        let games = Arc::clone(self);
        let changing = async move {
            let _alone = slot.changing.lock().await;
            let changed = games.keep_trying(&slot, decide).await;
            games.start_any_reply(&slot);
            changed
        };
        self.runtime.tasks.to_the_end(changing).await?
    }

    /// Gives back lost time, drops a flag or starts a reply, whichever is owed.
    pub(super) async fn settle(self: &Arc<Self>, slot: Arc<Slot>) -> Result<(), ServiceError> {
        self.change(slot, |_, _| Ok(Edit::Keep)).await.map(drop)
    }

    async fn keep_trying(
        self: &Arc<Self>,
        slot: &Arc<Slot>,
        decide: impl Decide,
    ) -> Result<Arc<Game>, ServiceError> {
        // A commit checks the revision by itself, so only an answer without one needs a look first.
        let mut is_current = !self.may_be_behind(slot);
        // A conflict may be with our own commit, sent again after its answer was lost.
        let mut may_be_stored = false;
        for _ in 0..TRIES {
            let failed =
                move |error: StoreError| if may_be_stored { error.in_doubt() } else { error };
            let now = self.runtime.clock.settled().await.map_err(failed)?;
            let game = slot.game()?;
            let blocked = *slot.blocked_since.lock();
            let excused = blocked.and_then(|since| game.excuse(since, now));
            let (is_owed, edit) = match excused.or_else(|| game.expire(now)) {
                Some(owed) => (true, Ok(Some(owed).into())),
                None => (false, decide(&game, now)),
            };
            let after = match edit {
                Ok(Edit::Replace(after)) => Some(Arc::from(after)),
                Ok(Edit::Delete) => None,
                Ok(Edit::Keep) | Err(_) if !is_current => {
                    self.refresh(slot).await.map_err(failed)?;
                    is_current = true;
                    continue;
                }
                answer => {
                    *slot.blocked_since.lock() = None;
                    return Ok(answer.map(|_| game)?);
                }
            };
            match self.store_change(slot, &game, after.clone(), now).await {
                Ok(()) if is_owed => is_current = true,
                Ok(()) => {
                    let Some(after) = after else { return Ok(game) };
                    return Ok(self.make_up_for_delay(slot, &after, now).await.unwrap_or(after));
                }
                Err(StoreError::Conflict) => {
                    self.refresh(slot).await.map_err(StoreError::in_doubt)?;
                    let stored = slot.game()?;
                    if after.is_some_and(|after| stored.includes_action_of(&after)) {
                        return Ok(stored);
                    }
                    if stored.rev() == game.rev() {
                        // It was the player who had gone, and trying again would not bring them back.
                        break;
                    }
                    is_current = true;
                    may_be_stored = true;
                }
                Err(error) => {
                    self.start_recovery(slot, now);
                    return Err(failed(error).into());
                }
            }
        }
        Err(StoreError::Conflict.into())
    }

    /// The next player's time counts from when a change was decided, but they see it only once it
    /// is stored. If that took a hundredth of what they have, it is given back in the next revision.
    async fn make_up_for_delay(
        self: &Arc<Self>,
        slot: &Slot,
        stored: &Arc<Game>,
        decided: Moment,
    ) -> Option<Arc<Game>> {
        let left = stored.deadline()?.since(decided.running);
        let now = self.runtime.clock.settled().await.ok()?;
        if now.running.since(decided.running) < SLOW_COMMIT.max(left / 100) {
            return None;
        }
        let excused = Arc::new(stored.excuse(decided.running, now)?);
        self.store_change(slot, stored, Some(Arc::clone(&excused)), now)
            .await
            .ok()
            .map(|()| excused)
    }

    async fn store_change(
        self: &Arc<Self>,
        slot: &Slot,
        before: &Arc<Game>,
        after: Option<Arc<Game>>,
        now: Moment,
    ) -> Result<(), StoreError> {
        let agreed = after.as_ref().filter(|after| after.rematched() && !before.rematched());
        let opening = || engine::random_opening(rand::random());
        let rematch = agreed.map(|after| Arc::new(after.rematch(opening, now)));
        let commit = match after.clone() {
            Some(after) => Commit::update(Arc::clone(before), after),
            None => Commit::delete(Arc::clone(before)),
        };
        let has_ended =
            before.outcome().is_none() && after.as_deref().is_some_and(is_worth_reviewing);
        let review = (has_ended && self.asks_for_reviews).then_some(now.running + REVIEW_AFTER);
        let effects = [rematch.clone().map(Effect::NewGame), review.map(Effect::Review)];
        let commit = commit.with(effects.into_iter().flatten());
        self.commit(&commit).await?;
        if let Some(due) = review {
            self.runtime.scheduler.expect(due);
        }
        if commit.leaves_work() {
            self.runtime.scheduler.expect(now.running + WORK_AFTER);
        }
        *slot.blocked_since.lock() = None;
        if let Some(rematch) = rematch {
            let next = self.admit(rematch);
            *next.address.lock() = *slot.address.lock();
            self.start_any_reply(&next);
        }
        self.publish(slot, after);
        Ok(())
    }

    pub(super) async fn commit(&self, commit: &Commit) -> Result<(), StoreError> {
        let result = self.runtime.store.commit(commit).await;
        // Whatever the answer, since a commit that failed may have been stored.
        commit.concerns().into_iter().for_each(|it| self.runtime.bus.invalidate(Topic::Agenda(it)));
        self.runtime.clock.note_commit(&result);
        self.runtime.traffic.note_commit(self.runtime.clock.now().wall);
        result
    }

    /// After a failed commit: keeps looking until the store answers, to tell the watchers if the
    /// change was stored after all, and to give the clock back the time that this has cost.
    fn start_recovery(self: &Arc<Self>, slot: &Arc<Slot>, now: Moment) {
        slot.doubt();
        let mut blocked_since = slot.blocked_since.lock();
        if blocked_since.is_some() {
            return;
        }
        *blocked_since = Some(now.running);
        let games = Arc::clone(self);
        let slot = Arc::clone(slot);
        self.runtime.tasks.in_background(games.recover(slot, now.running));
    }

    /// Ends when the game no longer is blocked `since` that time; a later failure has its own task.
    /// Boxed, because a change that fails in it may start it again.
    fn recover(self: Arc<Self>, slot: Arc<Slot>, since: RunningTime) -> BoxFuture<'static, ()> {
        Box::pin(async move {
            while let Err(ServiceError::Store(_)) = self.settle(Arc::clone(&slot)).await
                && *slot.blocked_since.lock() == Some(since)
            {
                tokio::time::sleep(RECOVERY_PAUSE).await;
            }
        })
    }
}
