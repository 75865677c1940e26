//! The way of every change: decide, store, and only then show.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;

use super::Games;
use super::memory::GameSlot;
use crate::engine;
use crate::game::{Game, Opponent, Refusal};
use crate::services::ServiceError;
use crate::services::changes::Change;
use crate::store::{Effect, GameCommit, StoreError};
use crate::time::{Moment, RunningTime};

/// The pause between looks at a game whose last change the store failed.
const RECOVERY_PAUSE: Duration = Duration::from_millis(250);

/// A commit that is quicker than this costs nobody anything worth giving back.
const SLOW_COMMIT: Duration = Duration::from_millis(400);

/// So that the games which end within such a time wake the scheduler once.
const REVIEW_AFTER: Duration = Duration::from_secs(1);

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

/// A decision about a game. Lost time and a fallen flag are stored first, each as a try of its own.
struct GameChange<D> {
    games: Arc<Games>,
    slot: Arc<GameSlot>,
    decide: D,
    /// Whether the slot has been seen to hold the stored revision. A commit checks that by itself, so
    /// only an answer without one needs a look first.
    has_looked: bool,
    /// A conflict may be with our own commit, sent again after its answer was lost.
    may_be_stored: bool,
}

impl<D: Decide> Change for GameChange<D> {
    type Answer = Arc<Game>;

    const TRIES: usize = 8;

    async fn try_once(&mut self) -> Result<Option<Arc<Game>>, ServiceError> {
        let Self { games, slot, decide, has_looked, may_be_stored } = self;
        let is_uncertain = *may_be_stored;
        let failed =
            move |error: StoreError| if is_uncertain { error.unconfirmed() } else { error };
        let now = games.runtime.clock.settled().await.map_err(failed)?;
        let needs_a_look = !*has_looked && games.may_be_behind(slot);
        let game = slot.game()?;
        let blocked = *slot.blocked_since.lock();
        let owed =
            blocked.and_then(|since| game.refund_time(since, now)).or_else(|| game.expire(now));
        let is_owed = owed.is_some();
        let edit = if is_owed { Ok(owed.into()) } else { decide(&game, now) };
        let after = match edit {
            Ok(Edit::Replace(after)) => Some(Arc::from(after)),
            Ok(Edit::Delete) => None,
            Ok(Edit::Keep) | Err(_) if needs_a_look => {
                games.refresh(slot).await.map_err(failed)?;
                *has_looked = true;
                return Ok(None);
            }
            answer => {
                *slot.blocked_since.lock() = None;
                return Ok(Some(answer.map(|_| game)?));
            }
        };
        *has_looked = true;
        match games.store_change(slot, &game, after.clone(), now).await {
            Ok(()) if is_owed => Ok(None),
            Ok(()) => Ok(Some(match after {
                Some(after) => games.make_up_for_delay(slot, &after, now).await.unwrap_or(after),
                None => game,
            })),
            Err(StoreError::Conflict) => {
                games.refresh(slot).await.map_err(StoreError::unconfirmed)?;
                let stored = slot.game()?;
                if stored.rev() == game.rev() {
                    // It was the player who had gone, and trying again would not bring them back.
                    return Err(StoreError::Conflict.into());
                }
                *may_be_stored = true;
                Ok(after.is_some_and(|after| stored.includes_action_of(&after)).then_some(stored))
            }
            Err(error) => {
                games.start_recovery(slot, now);
                Err(failed(error).into())
            }
        }
    }

    fn finish(&self) {
        self.games.start_any_reply(&self.slot);
    }
}

impl Games {
    /// Applies `decide` to the game's latest revision, and gives the last revision that there was.
    pub(super) async fn change(
        self: &Arc<Self>,
        slot: Arc<GameSlot>,
        decide: impl Decide,
    ) -> Result<Arc<Game>, ServiceError> {
        let change = GameChange {
            games: Arc::clone(self),
            slot: Arc::clone(&slot),
            decide,
            has_looked: false,
            may_be_stored: false,
        };
        slot.changes.make(&self.runtime.tasks, change).await
    }

    /// Gives back lost time, drops a flag or starts a reply, whichever is owed.
    pub(super) async fn settle(self: &Arc<Self>, slot: Arc<GameSlot>) -> Result<(), ServiceError> {
        self.change(slot, |_, _| Ok(Edit::Keep)).await.map(drop)
    }

    /// The next player's time counts from when a change was decided, but they see it only once it
    /// is stored. If that took a hundredth of what they have, it is given back in the next revision.
    async fn make_up_for_delay(
        self: &Arc<Self>,
        slot: &GameSlot,
        stored: &Arc<Game>,
        decided: Moment,
    ) -> Option<Arc<Game>> {
        let left = stored.deadline()?.since(decided.running);
        let now = self.runtime.clock.settled().await.ok()?;
        if now.running.since(decided.running) < SLOW_COMMIT.max(left / 100) {
            return None;
        }
        let refunded = Arc::new(stored.refund_time(decided.running, now)?);
        self.store_change(slot, stored, Some(Arc::clone(&refunded)), now)
            .await
            .ok()
            .map(|()| refunded)
    }

    async fn store_change(
        self: &Arc<Self>,
        slot: &GameSlot,
        before: &Arc<Game>,
        after: Option<Arc<Game>>,
        now: Moment,
    ) -> Result<(), StoreError> {
        let agreed = after.as_ref().filter(|after| after.rematched() && !before.rematched());
        let opening = || engine::random_opening(rand::random());
        let rematch = match agreed {
            Some(after) => Some(Arc::new(self.matched(after.rematch(opening, now)).await?)),
            None => None,
        };
        let commit = match after.clone() {
            Some(after) => GameCommit::update(Arc::clone(before), after),
            None => GameCommit::delete(Arc::clone(before)),
        };
        let ended =
            after.as_deref().filter(|it| it.outcome().is_some() && before.outcome().is_none());
        let is_reviewed = self.asks_for_reviews && ended.is_some_and(is_worth_reviewing);
        let review = is_reviewed.then_some(Effect::Review(now.running + REVIEW_AFTER));
        let strength = match ended {
            Some(ended) => Box::pin(self.strength_effect(ended)).await,
            None => None,
        };
        let effects = [rematch.clone().map(Effect::NewGame), review, strength];
        self.commit(commit.with(effects.into_iter().flatten())).await?;
        *slot.blocked_since.lock() = None;
        if let Some(rematch) = rematch {
            let next = self.admit(rematch);
            *next.address.lock() = *slot.address.lock();
            self.start_any_reply(&next);
        }
        if after.is_none() {
            self.drop_deleted(slot);
        }
        Ok(())
    }

    pub(super) async fn commit(&self, commit: GameCommit) -> Result<(), StoreError> {
        let result = self.commits.commit(commit).await;
        self.runtime.clock.note_commit(&result);
        self.runtime.traffic.note_commit(self.runtime.clock.now().wall);
        result
    }

    /// After a failed commit: keeps looking until the store answers, to tell the watchers if the
    /// change was stored after all, and to give the clock back the time that this has cost.
    fn start_recovery(self: &Arc<Self>, slot: &Arc<GameSlot>, now: Moment) {
        slot.mark_stale();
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
    fn recover(self: Arc<Self>, slot: Arc<GameSlot>, since: RunningTime) -> BoxFuture<'static, ()> {
        Box::pin(async move {
            while let Err(ServiceError::Store(_)) = self.settle(Arc::clone(&slot)).await
                && *slot.blocked_since.lock() == Some(since)
            {
                tokio::time::sleep(RECOVERY_PAUSE).await;
            }
        })
    }
}
