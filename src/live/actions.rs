//! The way of every change: decide, store, and only then show.

use std::sync::Arc;

use super::{Live, LiveError, Seen, Slot};
use crate::engine;
use crate::game::{Action, Game, Moment, PlayerId, PlayerName, Refusal};
use crate::store::Change;

/// Tries at a change that keeps losing to other nodes.
const TRIES: usize = 8;

pub(super) enum Edit {
    Keep,
    Replace(Box<Game>),
    Delete,
}

impl From<Option<Game>> for Edit {
    fn from(next: Option<Game>) -> Self {
        next.map_or(Self::Keep, |game| Self::Replace(Box::new(game)))
    }
}

impl Live {
    /// Stores a new game for `maker`. If its id is taken, that game is the answer.
    pub async fn create(
        self: &Arc<Self>,
        maker: PlayerId,
        game: Game,
    ) -> Result<Arc<Slot>, LiveError> {
        if let Some(slot) = self.in_memory(game.id) {
            return Ok(slot);
        }
        if let Some(limit) = self.settings.games_per_player
            && self.store.unfinished_count(maker).await? >= limit
        {
            return Err(LiveError::TooManyGames(limit));
        }
        if game.setup.opponent.level().is_some() && self.thinker.owed() >= self.settings.replies {
            return Err(LiveError::Busy);
        }
        let (live, game) = (Arc::clone(self), Arc::new(game));
        let create = async move {
            if !live.store.commit(Change::Create(Arc::clone(&game))).await? {
                return live.slot(game.id).await;
            }
            let slot = live.admit(game);
            live.see(&slot, Some(maker), Seen::Page);
            live.think(&slot);
            Ok(slot)
        };
        self.changes.spawn(create).await?
    }

    /// Refuses if the server has no room for another game, and otherwise gives the time to start it.
    pub async fn room_for_a_game(&self) -> Result<Moment, LiveError> {
        if !self.make_room() || self.store.size().await? >= self.settings.data_bytes {
            return Err(LiveError::Full);
        }
        Ok(self.time.settled(&self.store).await?)
    }

    pub async fn act(
        self: &Arc<Self>,
        slot: &Arc<Slot>,
        player: PlayerId,
        action: Action,
    ) -> Result<(), LiveError> {
        self.change(slot, move |game, now| Ok(game.act(player, action, now)?.into())).await
    }

    /// Agrees to the open offer that `action` answers, if it is still open.
    pub async fn accept(
        self: &Arc<Self>,
        slot: &Arc<Slot>,
        player: PlayerId,
        action: Action,
    ) -> Result<(), LiveError> {
        self.change(slot, move |game, now| Ok(game.accept(player, action, now)?.into())).await
    }

    pub async fn join(
        self: &Arc<Self>,
        slot: &Arc<Slot>,
        player: PlayerId,
        name: Option<PlayerName>,
    ) -> Result<(), LiveError> {
        self.change(slot, move |game, now| Ok(game.join(player, name.clone(), now)?.into())).await
    }

    /// Applies `decide` to the game's latest revision, after settling any deadline that has passed.
    pub(super) async fn change(
        self: &Arc<Self>,
        slot: &Arc<Slot>,
        decide: impl Fn(&Game, Moment) -> Result<Edit, Refusal> + Send + 'static,
    ) -> Result<(), LiveError> {
        let (live, slot) = (Arc::clone(self), Arc::clone(slot));
        let change = async move {
            let _turn = slot.turn.lock().await;
            for _ in 0..TRIES {
                let now = live.time.settled(&live.store).await?;
                let game = slot.game()?;
                if let Some(expired) = game.expire(now) {
                    live.store_edit(&slot, game, Some(expired).into(), now).await?;
                    continue;
                }
                let edit = decide(&game, now)?;
                if live.store_edit(&slot, game, edit, now).await? {
                    live.think(&slot);
                    return Ok(());
                }
            }
            Err(LiveError::Busy)
        };
        self.changes.spawn(change).await?
    }

    /// False if the stored game had moved on, in which case the slot now has it.
    async fn store_edit(
        self: &Arc<Self>,
        slot: &Slot,
        before: Arc<Game>,
        edit: Edit,
        now: Moment,
    ) -> Result<bool, LiveError> {
        let after: Option<Arc<Game>> = match edit {
            Edit::Keep => return Ok(true),
            Edit::Replace(game) => Some(game.into()),
            Edit::Delete => None,
        };
        let rematch = after.as_ref().filter(|after| after.rematched && !before.rematched);
        let rematch = rematch
            .map(|after| Arc::new(after.rematch(|| engine::random_opening(rand::random()), now)));
        let change = match after.clone() {
            Some(after) => Change::Update { before, after, rematch: rematch.clone() },
            None => Change::Delete(before),
        };
        if !self.store.commit(change).await.inspect_err(|_| self.time.doubt())? {
            self.refresh(slot).await?;
            return Ok(false);
        }
        if let Some((player, ..)) = after.as_ref().and_then(|game| game.record()) {
            self.players.changed(Some(player));
        }
        if let Some(rematch) = rematch {
            self.think(&self.admit(rematch));
        }
        self.publish(slot, after);
        Ok(true)
    }
}
