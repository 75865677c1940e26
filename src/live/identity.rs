//! Forgetting, merging and deleting: changes that no seat makes in the course of play.

use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::actions::Edit;
use super::{Live, LiveError};
use crate::game::{Game, GameId, Moment, PlayerId, Refusal, Role};
use crate::rules::Color;

impl Live {
    /// Deletes a player with their records and solo games, and takes them out of shared games.
    pub async fn forget(self: &Arc<Self>, player: PlayerId) -> Result<(), LiveError> {
        let leave = move |game: &Game, now| {
            game.without(player, now).map_or(Edit::Delete, |game| Some(game).into())
        };
        self.edit_games_of(player, leave).await?;
        self.store.delete_player(player).await?;
        self.players.changed(Some(player));
        Ok(())
    }

    /// Makes two players one, with the games, records and devices of both.
    pub async fn merge(self: &Arc<Self>, from: PlayerId, into: PlayerId) -> Result<(), LiveError> {
        if from == into {
            return Ok(());
        }
        self.edit_games_of(from, move |game, now| Some(game.reassign(from, into, now)).into())
            .await?;
        self.store.merge_players(from, into).await?;
        self.players.changed(Some(from));
        self.players.changed(Some(into));
        Ok(())
    }

    /// For the host: deletes any game.
    pub async fn delete_game(self: &Arc<Self>, id: GameId) -> Result<(), LiveError> {
        self.change(&self.slot(id).await?, |_, _| Ok(Edit::Delete)).await?;
        Ok(self.store.note_purge().await?)
    }

    /// For the host: forgets whoever holds a seat.
    pub async fn delete_player(
        self: &Arc<Self>,
        id: GameId,
        color: Color,
    ) -> Result<(), LiveError> {
        let player = self.slot(id).await?.game()?.seats[color].player();
        self.forget(player.ok_or(Refusal::NoSeat)?).await?;
        Ok(self.store.note_purge().await?)
    }

    async fn edit_games_of(
        self: &Arc<Self>,
        player: PlayerId,
        edit: impl Fn(&Game, Moment) -> Edit + Copy + Send + Sync + 'static,
    ) -> Result<(), LiveError> {
        let decide = move |game: &Game, now| match game.role(Some(player)) {
            Role::Spectator => Ok(Edit::Keep),
            Role::Plays(_) | Role::Both => Ok(edit(game, now)),
        };
        let edit_one = |id| async move {
            match async { self.change(&self.slot(id).await?, decide).await }.await {
                Err(LiveError::NoGame) => Ok(()),
                other => other,
            }
        };
        stream::iter(self.store.game_ids_of(player).await?)
            .map(Ok)
            .try_for_each_concurrent(32, edit_one)
            .await
    }
}
